#pragma once

#include "core/result.hpp"
#include "loader/plugin_field.hpp"

#include <string>
#include <vector>

namespace tourney::commands {

/// A job as the user asked for it, with the defaults filled in.
struct JobText {
    std::string container;
    std::string draw;
    std::string format;
    std::uint64_t seed = 0;
    bool generated = false;    // the field came from the seed
    bool regenerated = false;  // and was made anew for every run
    std::size_t results = 0;
    bool partial = false;          // it was stopped, and has fewer runs than were asked for
    std::string title = {};        // of a competition file that has one
    std::string fit = {};          // how the field was fitted, if it was
    std::int32_t as_of = no_date;  // the day after which results are left out, if there is one

    /// The defaults of the model and the readings of the input that the answer rests on. Each is a
    /// sentence of the heading, such as "A series is given by its score".
    std::vector<std::string> assumptions = {};

    bool by_shares = false;  // each run drew its field from a table of types
};

/// The name from the table, or else "entrant 3", or "rank 3" where every run has its own field.
inline std::string entrant_name(const JobText& job, const PluginField& field, Entrant entrant) {
    if (field.is_named(entrant)) {
        return field.roster()->names()[entrant];
    }
    return (job.regenerated ? "rank " : "entrant ") + std::to_string(entrant + 1);
}

}  // namespace tourney::commands
