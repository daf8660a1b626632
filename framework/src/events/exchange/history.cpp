#include "events/exchange/history.hpp"

#include "core/text.hpp"
#include "events/rounds.hpp"
#include "formats/fitting.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

/// Turns one stage of a fit into the event's matches.
class StageImport {
public:
    StageImport(Change& change, const EventReplay& replay, std::span<const Given> history,
                const Fit& fit)
        : change_(&change), replay_(&replay), history_(history), fit_(&fit) {}

    void take_rounds(std::size_t index, LeftOver left_over) {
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
                add(result, row, result.round);
            } else {
                reseat(*change_, {replay_->id(result.first)}, result.round);
            }
        }
        say_absences_before(UINT32_MAX);
        change_->event.stages.back().rounds = stage.rounds_closed;
    }

    /// Fixtures are left out, since a match that is open holds up the next round.
    void take_results(std::size_t index) {
        RoundCounter counter(change_->event);
        const bool keeps_rounds = index == 0 && replay_->rules().table != nullptr;
        const std::vector<Result>& results = fit_->history.stages[index].results;
        for (std::size_t taken = 0; taken < results.size(); ++taken) {
            const Result& result = results[taken];
            const std::size_t row = fit_->rows[index][taken];
            if (result.is_decided()) {
                const bool has_round = keeps_rounds && result.round != 0;
                counter.add(add(result, row,
                                has_round ? result.round : counter.next_for(history_[row].match)));
            } else {
                warn_of_series(result, row);
            }
        }
    }

    /// Names the rows that the event has no match for.
    void warn_of_the_rest() const {
        const auto warn = [&](std::size_t count, const char* what, const char* why) {
            if (count > 0) {
                change_->warnings.push_back("left out " + counted(count, what) + why);
            }
        };
        const auto fixtures = std::ranges::count_if(history_, &Match::is_open, &Given::match);
        warn(static_cast<std::size_t>(fixtures) - fixtures_kept_, "fixture",
             " with no result; `event pair` makes the rounds to come");
        const auto byes = std::ranges::count_if(
            fit_->unused, [&](std::size_t row) { return history_[row].match.is_bye(); });
        if (replay_->rules().table != nullptr) {
            warn(static_cast<std::size_t>(byes), "bye", ", as only a round of a Swiss scores one");
        }
    }

private:
    /// The result may be that of a whole series, of which the row is the last game.
    const Match& add(const Result& result, std::size_t row, std::uint32_t round) {
        Match match = match_of(result, replay_->id(result.first), replay_->id(result.second));
        match.rated = history_[row].match.rated;
        fixtures_kept_ += match.is_open() && history_[row].match.is_open() ? 1U : 0U;
        warn_of_series(result, row);
        return change_->event.add(std::move(match), round);
    }

    void warn_of_series(const Result& result, std::size_t row) const {
        if (result.kind == Result::Kind::fixture && result.outcome.scored) {
            change_->warnings.push_back(fmt::format(
                "line {}: the series of {} and {} is under way at {}, and its games are left out; "
                "`event report` takes its result",
                history_[row].line, change_->names.quoted(replay_->id(result.first)),
                change_->names.quoted(replay_->id(result.second)),
                score_text({result.outcome.first_score, result.outcome.second_score})));
        }
    }

    Change* change_;
    const EventReplay* replay_;
    std::span<const Given> history_;
    const Fit* fit_;
    std::size_t fixtures_kept_ = 0;
};

/// Whether everyone in the latest stage has a match there.
bool shows_all_members(const Event& event) {
    std::set<Id> shown{no_one};
    for (const Match& match : event.matches) {
        if (match.stage == event.current_stage()) {
            shown.insert({match.first, match.second});
        }
    }
    return shown.size() > event.stages.back().ranking.size();
}

}  // namespace

void take_history(Change& change, std::span<const Given> history, LeftOver left_over) {
    const EventReplay replay(change.event);
    const Competition& competition = replay.machine().competition();
    std::vector<Result> rows;
    rows.reserve(history.size());
    for (const Given& given : history) {
        rows.push_back(replay.result(given.match));
        rows.back().game = given.game;
    }
    // A file that gives every seat may also have rounds that the organiser added.
    const bool extra_rounds =
        left_over == LeftOver::absent || competition.stages.back().rules->is_open_ended();
    const Fit fit = fit_results(replay.machine(), rows,
                                {left_over == LeftOver::may_have_bye, extra_rounds}, replay.lots());
    if (fit.misfit) {
        const Given& given = history[fit.misfit->row];
        throw BadInput(fmt::format("line {}: {}", given.line,
                                   explain(fit.misfit->why, given.match, change.names)));
    }
    StageImport stages(change, replay, history, fit);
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
    stages.warn_of_the_rest();
    if (fit.open_lot && *fit.open_lot < change.event.current_stage() &&
        !shows_all_members(change.event)) {
        change.warnings.push_back(fmt::format(
            "the results do not show how a lot fell in stage {}, so the event's seed has drawn it",
            *fit.open_lot + 1));
    }
}

}  // namespace tourney::events
