#include "events/exchange/fitting.hpp"

#include "competitions/results_check.hpp"
#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/steps/rounds.hpp"
#include "rules/fitting/fitting.hpp"
#include "rules/match/series.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

/// Turns the results of a fit into the event's matches.
class FitImport {
public:
    FitImport(Change& change, Event& event, std::span<const Match> rows, const Fit& fit)
        : change_(&change),
          event_(&event),
          rows_(rows),
          fit_(&fit),
          count_names_(counts_named_by(*change.state.competition())) {}

    void take_rounds(std::uint32_t index, LeftOver left_over) {
        const StageHistory& stage = fit_->history.stages[index];
        auto absence = std::ranges::find(fit_->absences, index, &Absence::stage);
        const auto say_absences_before = [&](std::uint32_t round) {
            for (; absence != fit_->absences.end() && absence->stage == index &&
                   absence->round < round;
                 ++absence) {
                if (left_over == LeftOver::may_have_bye) {
                    say_absent(*change_, change_->state.ids_of(absence->entrants), absence->round);
                }
            }
        };
        for (std::size_t taken = 0; taken < stage.results.size(); ++taken) {
            const std::uint32_t round = stage.results[taken].round;
            say_absences_before(round);
            const Match& match = event_->add(match_of(index, taken), index, round);
            if (fit_->rows[index][taken] == Fit::no_row) {
                change_->say(fmt::format("Now {} in round {}", change_->names.tell(match), round));
            }
        }
        say_absences_before(UINT32_MAX);
        event_->stages[index].rounds = stage.rounds_closed;
    }

    void take_results(std::uint32_t index) {
        RoundCounter counter(change_->state, index);
        const bool keeps_rounds = index == 0 && !change_->state.rules(index).knocks_out();
        const std::vector<Result>& results = fit_->history.stages[index].results;
        for (std::size_t taken = 0; taken < results.size(); ++taken) {
            const Match match = match_of(index, taken);
            const std::uint32_t given = keeps_rounds ? results[taken].round : 0;
            counter.add(event_->add(match, index, given != 0 ? given : counter.next_for(match)));
        }
    }

    /// The machine has also seated the heats to come that the rows leave empty.
    void take_heats(std::uint32_t index) {
        const EventState& state = change_->state;
        const Machine machine = replay_history(state.competition(), fit_->history).machine;
        for (const Result& heat : machine.stage(index).heats()) {
            event_->add(new_heat(renumbered(*heat.heat, [&](Entrant one) { return state.id(one); }),
                                 heat.kind),
                        index, heat.round);
        }
        event_->stages[index].rounds = fit_->history.stages[index].rounds_closed;
    }

private:
    /// Keeps what an event stores of a result, and not such things as its line.
    [[nodiscard]] Match match_of(std::uint32_t index, std::size_t taken) const {
        const Result& result = fit_->history.stages[index].results[taken];
        const std::size_t row = fit_->rows[index][taken];
        Match match = new_match(change_->state.id(result.first), change_->state.id(result.second));
        take_outcome(match, result);
        match.counts = match.is_decided() ? match.counts.among(count_names_) : NamedCounts();
        match.first_at_home = result.first_at_home && !result.neutral && !match.is_bye();
        match.neutral = result.neutral;
        match.points = result.points;
        match.rated = row == Fit::no_row || rows_[row].rated;
        if (const auto games = fit_->games[index].find(taken);
            games != fit_->games[index].end() && (match.is_open() || games->second.size() > 1)) {
            for (const Result& game : games->second) {
                take_outcome(add_game(match, game_kind_of(game)), game);
                match.games.back().counts = game.counts.among(count_names_);
            }
        }
        if (match.is_bye() || (match.is_open() && match.games.empty())) {
            set_score(match, std::nullopt);
        }
        if (match.kind != Result::Kind::played || match.shootout != match.outcome.winner) {
            match.shootout.reset();
        }
        // An export that marked the overtime would be refused for this table.
        if (const TableRules* table = change_->state.rules(index).table;
            table != nullptr && leaves_overtime_open(*table)) {
            match.decided = Decided::regulation;
        }
        // A last row may name the winner of a series, and so end it at a score that is not known.
        if (match.kind == Result::Kind::played && !match.outcome.scored) {
            match.games.clear();
            match.legs = 0;
        }
        return match;
    }

    Change* change_;
    Event* event_;
    std::span<const Match> rows_;
    const Fit* fit_;
    std::vector<std::string> count_names_;
};

/// A side of a match that is ready in a stage with rows, and that no row of that stage names.
std::optional<Entrant> first_unlisted(const Machine& machine, const Fit& fit) {
    for (std::size_t stage = 1; stage < fit.rows.size(); ++stage) {
        std::set<Entrant> listed;
        for (const Result& result : fit.history.stages[stage].results) {
            listed.insert({result.first, result.second});
        }
        if (listed.empty()) {
            continue;
        }
        for (const ListedMatch& match : machine.stage(stage).matches()) {
            for (const Side& side : match.sides) {
                if (match.can_be_played() && !listed.contains(side.entrant)) {
                    return side.entrant;
                }
            }
        }
    }
    return std::nullopt;
}

/// An event has one draw, so the rows must show every lot that a further row could show.
std::optional<Misfit> open_draw(const Fit& fit, const CompetitionPointer& competition) {
    if (!fit.is_draw_open) {
        return std::nullopt;
    }
    const std::size_t last = fit.rows_taken().back();
    if (fit.shown_draw == 0U) {
        return Misfit{last, "the results do not fit a seeded draw, and do not yet say who meets "
                            "whom after {0} and {1}: give the draw in the players' column slot"};
    }
    const std::optional unlisted =
        first_unlisted(replay_history(competition, fit.history).machine, fit);
    if (!unlisted) {
        return std::nullopt;
    }
    return Misfit{
        last,
        "a lot has placed those who went through, and the results do not show how it "
        "fell: add the stage's other fixtures as rows without a score, such as that of {2}",
        *unlisted};
}

FitOptions options_for(const EventState& state, LeftOver left_over) {
    const bool is_table = left_over == LeftOver::may_have_bye;
    const bool presumes_draw = is_table && state.event().draw.empty() &&
                               draw_of(state) == "seeded" &&
                               state.rules(0).frame.shape == Shape::bracket;
    // A file that gives every seat may also have rounds that the organiser added.
    return {.left_over_has_bye = is_table,
            .extra_rounds = !is_table || state.all_rules().back()->is_open_ended(),
            .first_draw = presumes_draw ? FirstDraw::presumed : FirstDraw::stated,
            .has_goals = state.has_goals()};
}

/// Whether the lots may still fall in several ways that give the same matches so far.
bool leaves_next_draw_open(const Fit& fit) {
    return std::ranges::any_of(fit.positions,
                               [](const Position& position) { return position.falls.size() > 1; });
}

/// Says how the rows were read, where they could have meant something else.
void say_readings(Change& change, const Fit& fit) {
    if (fit.shown_draw) {
        change.say(
            fmt::format("The draw of {} is the one that the results show",
                        change.state.stage_title(static_cast<std::uint32_t>(*fit.shown_draw))));
    }
    if (std::string drops = shown_drops_sentence(fit); !drops.empty()) {
        change.say(std::move(drops));
    }
    if (fit.is_draw_open || leaves_next_draw_open(fit)) {
        change.say("The event's seed has drawn the lots that the results do not show");
    }
    if (std::string reading = games_or_series(fit); !reading.empty()) {
        change.say(std::move(reading));
    }
}

/// By stage: whether it has rows, or leads to one that has.
std::vector<bool> stages_shown(const Fit& fit, const Competition& competition) {
    std::vector<bool> shown(fit.rows.size());
    for (std::size_t index = shown.size(); index-- > 0;) {
        shown[index] = shown[index] || !fit.rows[index].empty();
        for (const std::uint32_t earlier : stages_before(competition, index)) {
            shown[earlier] = shown[earlier] || shown[index];
        }
    }
    return shown;
}

}  // namespace

std::vector<Result> rows_to_fit(const EventState& state, std::span<const Match> rows) {
    std::vector<Result> results(rows.size());
    std::ranges::transform(rows, results.begin(),
                           [&](const Match& row) { return state.for_machine(row); });
    return results;
}

void take_rows(Change& change, std::span<const Match> rows, LeftOver left_over) {
    EventState& state = change.state;
    const Fit fit = fit_results(state.machine(), rows_to_fit(state, rows),
                                options_for(state, left_over), state.lots());
    if (const std::optional misfit =
            fit.misfit ? fit.misfit : open_draw(fit, state.competition())) {
        const Match& row = rows[misfit->row];
        const auto name = [&](Id player) {
            return player == no_one || player == nobody ? "a bye" : change.names.quoted(player);
        };
        const Id other = misfit->other == nobody ? no_one : state.id(misfit->other);
        throw MisplacedRow(row.file, fmt::format("line {}: ", row.line) +
                                         fmt::format(fmt::runtime(misfit->why), name(row.first),
                                                     name(row.second), name(other)));
    }
    const std::vector<bool> shown = stages_shown(fit, *state.competition());
    state.rewrite([&](Event& event) {
        FitImport stages(change, event, rows, fit);
        for (std::uint32_t index = 0; index < shown.size(); ++index) {
            if (!shown[index]) {
                continue;
            }
            if (index > 0 || fit.shown_draw == 0U || fit.options.finds_drops) {
                event.stages.resize(index + 1);
                event.stages[index] = state.draw_of(fit.history.stages[index].placing);
            }
            if (index > 0) {
                say_qualifiers(change, index);
            }
            if (state.rules(index).plays_heats()) {
                stages.take_heats(index);
            } else if (state.rules(index).pairs_by_standings()) {
                stages.take_rounds(index, left_over);
            } else {
                stages.take_results(index);
            }
        }
    });
    state.label_matches();
    say_readings(change, fit);
    say_assumptions(change);
}

}  // namespace tourney::events
