#pragma once

#include "loader/plugin_field.hpp"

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

}  // namespace tourney
