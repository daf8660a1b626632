#include "events/exchange/history.hpp"

#include "core/text.hpp"
#include "events/rounds.hpp"
#include "formats/fitting.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Turns one stage of a fit into the event's matches.
class StageImport {
public:
    StageImport(Change& change, const EventReplay& replay, std::span<const Given> history,
                const Fit& fit)
        : change_(&change), replay_(&replay), history_(history), fit_(&fit) {}

    void take_rounds(std::size_t index, LeftOver left_over) const {
        const StageHistory& stage = fit_->history.stages[index];
        auto absence = std::ranges::find(fit_->absences, index, &Absence::stage);
        const auto say_absences_before = [&](std::uint32_t round) {
            for (; absence != fit_->absences.end() && absence->stage == index &&
                   absence->round < round;
                 ++absence) {
                if (left_over == LeftOver::may_have_bye) {
                    say_absent(*change_, replay_->ids_of(absence->entrants), absence->round);
                }
            }
        };
        for (std::size_t taken = 0; taken < stage.results.size(); ++taken) {
            const Result& result = stage.results[taken];
            say_absences_before(result.round);
            if (const std::size_t row = fit_->rows[index][taken]; row != Fit::no_row) {
                change_->event.add(history_[row].match, result.round);
            } else {
                reseat(*change_, {replay_->id(result.first)}, result.round);
            }
        }
        say_absences_before(UINT32_MAX);
        change_->event.stages.back().rounds = stage.rounds_closed;
    }

    /// Fixtures are left out, since a match that is open holds up the next round.
    void take_results(std::size_t index) const {
        RoundCounter counter(change_->event);
        const bool keeps_rounds = index == 0 && replay_->rules().table != nullptr;
        for (const std::size_t row : fit_->rows[index]) {
            if (const Match& match = history_[row].match; match.has_result()) {
                const std::uint32_t round = keeps_rounds ? match.round : 0;
                counter.add(
                    change_->event.add(match, round != 0 ? round : counter.next_for(match)));
            }
        }
    }

private:
    Change* change_;
    const EventReplay* replay_;
    std::span<const Given> history_;
    const Fit* fit_;
};

}  // namespace

void take_history(Change& change, std::span<const Given> history, LeftOver left_over) {
    const EventReplay replay(change.event);
    const Competition& competition = replay.machine().competition();
    std::vector<Result> rows;
    rows.reserve(history.size());
    for (const Given& given : history) {
        rows.push_back(replay.result(given.match));
    }
    // A file that gives every seat may also have rounds that the organiser added.
    const bool extra_rounds =
        left_over == LeftOver::absent || competition.stages.back().rules->is_open_ended();
    const Fit fit = fit_results(replay.machine(), rows,
                                {left_over == LeftOver::may_have_bye, extra_rounds}, replay.lots());
    if (fit.misfit) {
        const auto& [match, line] = history[fit.misfit->row];
        throw BadInput(
            fmt::format("line {}: {}", line, explain(fit.misfit->why, match, change.names)));
    }
    const StageImport stages(change, replay, history, fit);
    const auto has_rows = [](const std::vector<std::size_t>& stage) { return !stage.empty(); };
    for (std::size_t index = 0; std::ranges::any_of(std::span(fit.rows).subspan(index), has_rows);
         ++index) {
        if (index > 0) {
            open_next_stage(change, replay.draw_of(fit.history.stages[index].placing));
        }
        if (competition.rules(index).rounds != nullptr) {
            stages.take_rounds(index, left_over);
        } else {
            stages.take_results(index);
        }
    }
    const auto left_out =
        std::ranges::count_if(history, [](const Given& given) { return given.match.is_open(); }) -
        std::ranges::count_if(change.event.matches, &Match::is_open);
    if (left_out > 0) {
        change.warnings.push_back("left out " +
                                  counted(static_cast<std::uint64_t>(left_out), "fixture") +
                                  " with no result; `event pair` makes the rounds to come");
    }
}

}  // namespace tourney::events
