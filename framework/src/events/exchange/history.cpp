#include "events/exchange/history.hpp"

#include "core/text.hpp"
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

    /// A fixture that `pair` would make anyway is left out, since an open match holds up the next
    /// round. A file's bracket keeps its fixtures, which may show who is at home.
    void take_results(std::uint32_t index) {
        const StageRules& rules = replay_->rules(index);
        RoundCounter counter(change_->event, index);
        const bool keeps_rounds = index == 0 && rules.table != nullptr;
        const bool keeps_fixtures =
            is_fixture_list(rules) || (change_->event.has_file() && rules.table == nullptr);
        const std::vector<Result>& results = fit_->history.stages[index].results;
        for (std::size_t taken = 0; taken < results.size(); ++taken) {
            const Result& result = results[taken];
            if (result.is_decided() || result.outcome.scored || keeps_fixtures) {
                const Match& given = history_[fit_->rows[index][taken]].match;
                const bool has_round = keeps_rounds && result.round != 0;
                counter.add(add(index, taken, has_round ? result.round : counter.next_for(given)));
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
        if (replay_->rules(0).table != nullptr) {
            warn(static_cast<std::size_t>(byes), "bye", ", as only a round of a Swiss scores one");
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
            fixtures_kept_ += given.match.is_open() ? 1U : 0U;
            if (given.match.has_result() && !is_forfeit(given.match.status)) {
                match.games.push_back(game_of(given.match, match.first, result.legs > 0));
            }
        }
        keep_games(match, result, rows.size() > 1);
        return change_->event.add(std::move(match), index, round);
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
    std::size_t fixtures_kept_ = 0;
    std::set<std::size_t> used_rows_;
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

void take_history(Change& change, std::span<const Given> history, LeftOver left_over) {
    const EventReplay replay(change.event);
    const Competition& competition = replay.machine().competition();
    std::vector<Result> rows;
    rows.reserve(history.size());
    for (const Given& given : history) {
        rows.push_back(replay.result(given.match));
        rows.back().game = given.facts.game;
        rows.back().shootout = given.facts.shootout;
    }
    // A file that gives every seat may also have rounds that the organiser added.
    const bool extra_rounds =
        !competition.file &&
        (left_over == LeftOver::absent || competition.stages.back().rules->is_open_ended());
    const Fit fit = fit_results(replay.machine(), rows,
                                {left_over == LeftOver::may_have_bye, extra_rounds}, replay.lots());
    if (fit.misfit) {
        const Given& given = history[fit.misfit->row];
        throw MisplacedRow(given.facts.file,
                           fmt::format("line {}: {}", given.line,
                                       explain(fit.misfit->why, given.match, change.names)));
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
    stages.warn_of_the_rest();
    if (competition.file) {
        label_matches(change.event);
        std::ranges::copy(competition.file->notes, std::back_inserter(change.warnings));
    }
    if (fit.open_lot && *fit.open_lot < change.event.current_stage() &&
        !shows_all_members(change.event)) {
        change.warnings.push_back(fmt::format(
            "the results do not show how a lot fell in {}, so the event's seed has drawn it",
            stage_title(change.event, static_cast<std::uint32_t>(*fit.open_lot))));
    }
}

}  // namespace tourney::events
