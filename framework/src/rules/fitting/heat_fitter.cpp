#include "rules/fitting/heat_fitter.hpp"

namespace tourney {
namespace {

/// Notes who had no seat in a round of tables. In the latest round, two or more may yet get one.
void note_unseated(const Stage& stage, std::size_t index, Fit& fit) {
    std::map<std::uint32_t, std::set<Entrant>> seated;
    for (const Result& heat : stage.heats()) {
        for (const Seat& seat : heat.heat->seats) {
            seated[heat.round].insert(seat.entrant);
        }
    }
    for (const auto& round : seated) {
        std::vector<Entrant> absent(stage.members().begin(), stage.members().end());
        std::erase_if(absent, [&](Entrant member) { return round.second.contains(member); });
        const bool is_open =
            round.first == seated.rbegin()->first && round.first > stage.rounds_closed();
        if (absent.size() == 1 || (!absent.empty() && !is_open)) {
            fit.absences.push_back({index, round.first, std::move(absent)});
        }
    }
}

}  // namespace

bool fit_heats(Machine& machine, std::size_t index, std::span<const Result> rows,
               bool has_later_rows, RowList& offered, Fit& fit) {
    Stage& stage = machine.stage(index);
    const HeatRules& rules = *machine.competition().rules(index).heats;
    StageHistory& history = fit.history.stages[index];
    std::optional<Refusal> refusal;
    auto row = offered.begin();
    for (; row != offered.end(); ++row) {
        Result heat = rows[*row];
        // A later stage's rounds may be numbered from its own start, or from that of the event.
        heat.round = index == 0 ? heat.round : 0;
        refusal = stage.take(heat).refusal;
        if (refusal) {
            fit.misfit = {*row, refusal->why, refusal->other};
            break;
        }
        history.results.push_back(std::move(heat));
        fit.rows[index].push_back(*row);
    }
    const std::vector heats = stage.heats();
    if ((refusal || has_later_rows) && !heats.empty()) {
        stage.close_rounds(heats.back().round);
        history.rounds_closed = stage.rounds_closed();
    }
    if (rules.size > 0 && !rules.knocks_out()) {
        note_unseated(stage, index, fit);
    }
    offered.erase(offered.begin(), row);
    // A heat to come that names nobody may belong to a stage that has not begun.
    return !refusal || (refusal->for_now && index + 1 < machine.stage_count() &&
                        (stage.is_over() || rows[offered[0]].heat->seats.empty()));
}

}  // namespace tourney
