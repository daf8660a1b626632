#pragma once

#include "loader/run_field.hpp"
#include "rules/stages/heats/heat_stage.hpp"
#include "simulation/odds/rating_model.hpp"

namespace tourney {

/// Decides heats, one at a time: as a race of paces where there are any, and otherwise by having
/// the container play. One thread uses it.
class HeatReferee {
public:
    /// What a run plays on. Where `state` is not null, `field` is its copy.
    struct Setting {
        const PluginField* field;
        std::span<const float> paces;
        RunRatings* ratings;
        RunField* state;
        std::span<const Entrant> rows;  // by entrant: its row in the field; empty if they are equal
    };

    /// A race takes one word of `luck` for each starter, and the container a stream of its own.
    void decide(HeatStage& stage, MatchId heat, const Setting& setting, Context context,
                Random& luck, Random& lots);

    void keep_notes(bool keeps) { notes_.resize(keeps ? 1 : 0); }
    /// The container's note on the last heat, if notes are kept.
    [[nodiscard]] std::string_view note() const {
        return notes_.empty() ? std::string_view() : notes_[0];
    }

private:
    void race(const Setting& setting, Random& luck);

    std::vector<Entrant> starters_;
    std::vector<double> scores_;
    std::vector<double> points_;
    std::vector<std::string> notes_;
    std::vector<std::pair<float, std::uint32_t>> times_;  // each with its seat
};

}  // namespace tourney
