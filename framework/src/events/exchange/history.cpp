#include "events/exchange/history.hpp"

#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/games.hpp"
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

    void take_rounds(std::uint32_t index, LeftOver left_over) {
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
            if (fit_->rows[index][taken] != Fit::no_row) {
                add(index, taken, result.round);
            } else {
                reseat(*change_, {replay_->id(result.first)}, index, result.round);
            }
        }
        say_absences_before(UINT32_MAX);
        change_->event.stages[index].rounds = stage.rounds_closed;
    }

    /// A fixture becomes an open match.
    void take_results(std::uint32_t index) {
        RoundCounter counter(change_->event, index);
        const bool keeps_rounds = index == 0 && replay_->rules(index).table != nullptr;
        const std::vector<Result>& results = fit_->history.stages[index].results;
        for (std::size_t taken = 0; taken < results.size(); ++taken) {
            const Result& result = results[taken];
            const Match& given = history_[fit_->rows[index][taken]].match;
            const bool has_round = keeps_rounds && result.round != 0;
            counter.add(add(index, taken, has_round ? result.round : counter.next_for(given)));
        }
    }

private:
    /// The rows of one result, in the order of play: several, where it is that of a whole series.
    std::vector<std::size_t> rows_of_result(std::uint32_t index, std::size_t taken) {
        const std::size_t last = fit_->rows[index][taken];
        const Match& own = history_[last].match;
        const auto is_of_pair = [&](std::size_t row) {
            return row != Fit::no_row && history_[row].match.has(own.first) &&
                   history_[row].match.has(own.second);
        };
        std::vector<std::size_t> rows;
        for (const std::size_t row : fit_->game_rows[index]) {
            if (is_of_pair(row) && !used_rows_.contains(row) &&
                (row < last || std::ranges::none_of(std::span(fit_->rows[index]).subspan(taken + 1),
                                                    is_of_pair))) {
                rows.push_back(row);
                used_rows_.insert(row);
            }
        }
        rows.push_back(last);
        return rows;
    }

    const Match& add(std::uint32_t index, std::size_t taken, std::uint32_t round) {
        const Result& result = fit_->history.stages[index].results[taken];
        const std::vector<std::size_t> rows = rows_of_result(index, taken);
        Match match = match_of(result, replay_->id(result.first), replay_->id(result.second));
        match.rated = history_[rows.back()].match.rated;
        for (const std::size_t row : rows) {
            const Given& given = history_[row];
            if (given.match.has_result() && !is_forfeit(given.match.status)) {
                match.games.push_back(game_of(given.match, match.first, result.legs > 0));
                Game& game = match.games.back();
                game.shootout = game.kind == Game::Kind::game ? shootout_of_row(given, game.status)
                                                              : std::nullopt;
            }
        }
        keep_games(match, result, rows.size() > 1);
        if (match.score && status_by(*match.score) == Status::tied) {
            match.shootout = shootout_of_row(history_[rows.back()], match.status);
        }
        return change_->event.add(std::move(match), index, round);
    }

    /// The row's shoot-out, with the sides of the match or the game that it gave this status.
    static std::optional<Score> shootout_of_row(const Given& row, Status status) {
        const double won = row.facts.shootout_score[0];
        const double lost = row.facts.shootout_score[1];
        if (won == 0 || (status != Status::first_won && status != Status::second_won)) {
            return std::nullopt;
        }
        return status == Status::first_won ? Score{won, lost} : Score{lost, won};
    }

    /// A row, with its sides as the match has them.
    static Game game_of(const Match& row, Id first, bool is_leg) {
        Game game{is_leg ? Game::Kind::leg : Game::Kind::game, Status::tied, row.score};
        if (game.score && row.first != first) {
            std::swap((*game.score)[0], (*game.score)[1]);
        }
        const bool is_level_leg = is_leg && game.score && (*game.score)[0] == (*game.score)[1];
        if (row.winner() != no_one && !is_level_leg) {
            game.status = row.winner() == first ? Status::first_won : Status::second_won;
        }
        return game;
    }

    /// Where the rows do not add up to the result, one of them gave the series' score.
    static void keep_games(Match& match, const Result& result, bool has_several_rows) {
        const Score score{result.outcome.first_score, result.outcome.second_score};
        const bool is_under_way = match.is_open() && result.outcome.scored;
        if (!is_under_way && (!has_several_rows || !match.score || is_forfeit(match.status))) {
            match.games.clear();
            return;
        }
        match.score = score;
        if (total_of(match.games) != score) {
            match.games = {{Game::Kind::series_score, status_by(score), score}};
        }
    }

    Change* change_;
    const EventReplay* replay_;
    std::span<const Given> history_;
    const Fit* fit_;
    std::set<std::size_t> used_rows_;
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

FitOptions options_for(const Event& event, const Competition& competition, LeftOver left_over) {
    const bool is_table = left_over == LeftOver::may_have_bye;
    const bool presumes_draw = is_table && event.draw.empty() && draw_of(event) == "seeded" &&
                               competition.frame().shape == Shape::bracket;
    // A file that gives every seat may also have rounds that the organiser added.
    return {.left_over_has_bye = is_table,
            .extra_rounds = !event.has_file() &&
                            (!is_table || competition.stages.back().rules->is_open_ended()),
            .first_draw = presumes_draw ? FirstDraw::presumed : FirstDraw::stated,
            .has_goals = std::ranges::any_of(event.players, [](const Player& player) {
                return player.details.contains("attack");
            })};
}

/// Says how the rows were read, where they could have meant something else.
void say_readings(Change& change, const Fit& fit) {
    if (fit.shown_draw) {
        change.say(
            fmt::format("The draw of {} is the one that the results show",
                        stage_title(change.event, static_cast<std::uint32_t>(*fit.shown_draw))));
    }
    if (fit.is_draw_open) {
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

void label_matches(Event& event) {
    const EventReplay replay(event);
    for (Match& match : event.matches) {
        const bool has_name = replay.rules(match.stage).table == nullptr;
        match.label = label_in_file(
            event, replay.competition(), match.stage, match.first,
            has_name ? replay.stage(match.stage).match_name(replay.fixture(match).id) : "");
    }
}

}  // namespace

std::vector<Result> rows_to_fit(std::span<const Given> history, std::span<const Id> ids) {
    const auto entrant = [&](Id player) {
        return player == no_one
                   ? bye
                   : static_cast<Entrant>(std::ranges::lower_bound(ids, player) - ids.begin());
    };
    std::vector<Result> rows;
    rows.reserve(history.size());
    for (const auto& [match, line, facts] : history) {
        Result& row =
            rows.emplace_back(result_of(match, entrant(match.first), entrant(match.second)));
        row.file = facts.file;
        row.game = facts.game;
        row.shootout = facts.shootout;
        row.date = facts.date;
    }
    return rows;
}

void take_history(Change& change, std::span<const Given> history, LeftOver left_over) {
    const EventReplay replay(change.event);
    const Competition& competition = replay.machine().competition();
    const Fit fit = fit_results(replay.machine(), rows_to_fit(history, replay.ids()),
                                options_for(change.event, competition, left_over), replay.lots());
    if (const std::optional misfit =
            fit.misfit ? fit.misfit : open_draw(fit, replay.machine().competition_pointer())) {
        const Given& given = history[misfit->row];
        const auto name = [&](Id player) {
            return player == no_one ? "a bye" : change.names.quoted(player);
        };
        const Id other = misfit->other == nobody ? no_one : replay.id(misfit->other);
        throw MisplacedRow(given.facts.file,
                           fmt::format("line {}: ", given.line) +
                               fmt::format(fmt::runtime(misfit->why), name(given.match.first),
                                           name(given.match.second), name(other)));
    }
    if (fit.shown_draw == 0U) {
        change.event.stages[0] = replay.draw_of(fit.history.stages[0].placing);
    }
    StageImport stages(change, replay, history, fit);
    const std::vector<bool> shown = stages_shown(fit, competition);
    for (std::uint32_t index = 0; index < shown.size(); ++index) {
        if (!shown[index]) {
            continue;
        }
        if (index > 0) {
            open_stage(change, index, replay.draw_of(fit.history.stages[index].placing));
        }
        if (competition.rules(index).rounds != nullptr) {
            stages.take_rounds(index, left_over);
        } else {
            stages.take_results(index);
        }
    }
    say_readings(change, fit);
    if (change.event.has_file()) {
        label_matches(change.event);
        for (const std::string& assumption : competition.assumptions) {
            change.say(assumption);
        }
        std::ranges::copy(competition.notes, std::back_inserter(change.warnings));
    }
}

}  // namespace tourney::events
