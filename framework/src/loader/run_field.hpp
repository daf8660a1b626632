#pragma once

#include "loader/plugin_field.hpp"

#include <optional>

namespace tourney {

/// One thread's copy of a field that `keeps_state`. It serves one run after another.
class RunField {
public:
    explicit RunField(FieldPointer original);

    [[nodiscard]] const FieldPointer& original() const { return original_; }

    /// The entrants as they are now.
    [[nodiscard]] const PluginField& field() const { return copy_; }

    /// Forgets the last run. The container takes the chance for its state from `random`.
    void start_run(const Random& random);

    /// Reports one game to the container, whether the container played it or it is a known result.
    void after_match(PluginMatch match, const Outcome& outcome, const Context& context = {});

    /// Does the same for a heat. Of a known one, the scores need only give the order.
    void after_heat(std::span<const Entrant> entrants, std::span<const double> scores,
                    const Context& context = {});

private:
    FieldPointer original_;
    PluginField copy_;
    Random random_;
};

/// Plays matches outside any tournament. Where the field keeps state, each is a run of its own. One
/// thread uses it.
class LoneMatches {
public:
    explicit LoneMatches(FieldPointer field);

    /// A match's number chooses its streams, and those of the matches count up from `number`.
    void play(std::span<const PluginMatch> matches, std::uint64_t seed, std::uint64_t number,
              std::span<tourney_outcome> outcomes);
    Outcome play(PluginMatch match, std::uint64_t seed, std::uint64_t number);

    /// Whether the last match could have had another outcome.
    [[nodiscard]] bool used_chance(PluginMatch match) const;

private:
    FieldPointer field_;
    std::optional<RunField> state_;
    std::vector<tourney_random> streams_;
    std::uint32_t counter_before_ = 0;
};

}  // namespace tourney
