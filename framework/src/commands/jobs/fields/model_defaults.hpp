/// The settings of a job that the user leaves open, and that the answer depends on.
#pragma once

#include "competitions/format.hpp"
#include "loader/plugin_field.hpp"
#include "tables/results/results.hpp"

namespace tourney::commands {

/// A default that has changed since checkpoints were first saved.
struct ChangedDefault {
    std::string option;   // "container" or "format"
    std::string today;    // the option's value with today's default spelt out
    std::string earlier;  // and with the earlier one
};

struct ModelDefaults {
    std::string container;                 // the spec to play by
    std::vector<std::string> assumptions;  // for the heading
    std::vector<ChangedDefault> changed;
};

/// What is known of the sport before a run is played.
struct Evidence {
    std::span<const Result> results;
    bool is_chess = false;
    bool ties_can_stand = false;
    bool ties_go_on = false;  // to overtime or a shoot-out, in a table
};

/// Adds what the competition's stages show.
void add_evidence(Evidence& evidence, const Competition& competition);

/// Chooses the rate of ties for `elo`, and states the average side that `goals` assumes. `field`
/// must have been built with the container as the user gave it.
ModelDefaults model_defaults(const std::string& container, const PluginField& field,
                             const Evidence& evidence);

/// Returns nothing, unless the format leaves a setting to a default that has changed.
std::optional<ChangedDefault> changed_default_in(const Format& format);

}  // namespace tourney::commands
