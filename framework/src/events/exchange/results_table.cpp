#include "events/exchange/results_table.hpp"

#include "core/text.hpp"
#include "rules/match/series.hpp"
#include "tables/read/cell_text.hpp"

#include <set>

namespace tourney::events {
namespace {

/// A reader gives the bye to the only player without a row in a round of a Swiss. So one who was
/// absent instead gets a row, as a bye for no points.
void add_lone_absences(const Event& event, std::uint32_t stage, std::vector<Match>& matches) {
    const StageDraw& draw = event.stages[stage];
    std::vector<std::set<Id>> seated(draw.rounds + 1);
    std::set<std::uint32_t> with_bye;
    for (const Match& match : event.matches) {
        if (match.stage == stage && match.round <= draw.rounds) {
            seated[match.round].insert({match.first, match.second, no_one});
            with_bye.insert(match.kind == Result::Kind::pairing_bye ? match.round : 0);
        }
    }
    for (std::uint32_t round = 1; round <= draw.rounds; ++round) {
        if (seated[round].size() == draw.ranking.size() && !with_bye.contains(round)) {
            const auto absent = std::ranges::find_if(
                draw.ranking, [&](Id player) { return !seated[round].contains(player); });
            matches.push_back(new_match(*absent, no_one, Result::Kind::requested_bye));
            matches.back().stage = stage;
            matches.back().round = round;
        }
    }
}

/// The matches stage by stage, and in a Swiss round by round.
std::vector<Match> in_order_of_rows(const EventState& state) {
    std::vector<Match> matches = state.event().matches;
    for (std::uint32_t stage = 0; stage < state.event().stages.size(); ++stage) {
        if (state.rules(stage).lets_leave()) {
            add_lone_absences(state.event(), stage, matches);
        }
    }
    std::ranges::stable_sort(matches, {}, [&](const Match& match) {
        return std::pair(match.stage,
                         state.rules(match.stage).pairs_by_standings() ? match.round : 0);
    });
    return matches;
}

/// A match, or one of its games, with the two cells that only its stage can fill.
struct TableRow : Result {
    std::array<std::string, 2> scores;
    const char* ground = "";  // in the column `neutral`
};

/// Makes the rows from which a reader gets the same matches again.
class RowMaker {
public:
    explicit RowMaker(const EventState& state)
        : state_(&state), has_series_(state.is_drawn() && state.competition()->has_series()) {
        for (Match& match : in_order_of_rows(state)) {
            if (match.is_open() && is_tied_series(match, state.rule_of(match))) {
                spell_out_games(match);
            }
            const bool has_rows_of_games = !match.games.empty() && !is_forfeit(match) &&
                                           std::ranges::count(match.games, 0U, &Result::game) == 0;
            has_rows_of_games ? add_games(match) : add_whole(match);
        }
        // A reader takes a score for a series' only in a file that numbers its single games.
        for (const std::size_t row :
             has_series_score_ ? single_games_ : std::vector<std::size_t>()) {
            rows[row].game = 1;
        }
    }

    std::vector<TableRow> rows;

private:
    /// A level score in one row would end the series, so this gives each side its games in turn.
    static void spell_out_games(Match& match) {
        if (std::ranges::count(match.games, 0U, &Result::game) == 0) {
            return;
        }
        match.games.clear();
        while (match.games.size() < games_played(match)) {
            const Winner winner = match.games.size() % 2 == 0 ? Winner::first : Winner::second;
            match.games.push_back({match.first, match.second, {winner}});
            match.games.back().game = next_game;
        }
    }

    void add_games(const Match& match) {
        for (std::uint32_t number = 1; Result game : match.games) {
            if (number == match.games.size() && game.legs > 0 && !match.is_open() &&
                match.outcome.first_score == match.outcome.second_score) {
                game.shootout = match.outcome.winner;
                game.shootout_score = match.shootout_score;
            }
            const std::optional home = state_->home_in(match, number - 1);
            game = home == game.second ? turned(game) : game;
            game.game = number++;
            game.first_at_home = home == game.first;
            game.neutral = home == no_one;
            add(game, match);
        }
    }

    void add_whole(const Match& match) {
        Result row = match;
        row.legs = 0;
        if (!match.is_bye() && !is_forfeit(match) && match.outcome.scored) {
            const MatchRule& rule = state_->rule_of(match);
            if (match.is_open()) {
                row.kind = Result::Kind::played;
                row.outcome = higher_wins(match.outcome.first_score, match.outcome.second_score);
            } else if (!is_final_score(match, rule)) {
                set_score(row, std::nullopt);  // an earlier release let any score end a series
            }
            if (rule.games == 1) {
                single_games_.push_back(rows.size());
            }
            has_series_score_ = has_series_score_ || (rule.games > 1 && row.outcome.scored);
        }
        row.neutral = match.is_open() ? state_->fixture(match).start.neutral : match.neutral;
        add(row, match);
    }

    void add(const Result& result, const Match& match) {
        TableRow& row = rows.emplace_back(TableRow{result, score_cells(result, match.stage)});
        row.round = state_->round_of(match);
        if (row.first_at_home || match.is_bye()) {
            return;
        }
        // Where neither side was at home in a result, only a table cares.
        const std::optional home = state_->home_in(match, row.game - (row.game > 0 ? 1 : 0));
        if (row.neutral ||
            (match.is_open() ? home == no_one : state_->rules(match.stage).has_table())) {
            row.ground = "yes";
        } else if (match.is_open() && home != row.first) {
            row.ground = "unknown";
        }
    }

    /// Without a score of its own, a result is written as in chess, and so is a bye for a tie's
    /// points. But a win stays without one where 1-0 could be taken for a game or for a goal.
    [[nodiscard]] std::array<std::string, 2> score_cells(const Result& row,
                                                         std::uint32_t stage) const {
        const StageRules& rules = state_->rules(stage);
        if (row.kind == Result::Kind::requested_bye) {
            const bool is_half = row.points != 0 && row.points == rules.table->points[1];
            return {is_half ? "0.5" : points_text(row.points), "0"};
        }
        if (row.kind == Result::Kind::both_absent) {
            return {"FF", "FF"};
        }
        if (row.no_result) {
            return {};
        }
        const bool may_mislead = has_series_ || state_->competition()->uses_scores();
        if (!row.outcome.scored &&
            (row.kind != Result::Kind::played || (may_mislead && winner_of(row) != no_one))) {
            return {};
        }
        const Score score = score_of(row).value_or(chess_score(row));
        return {to_text(score[0]), to_text(score[1])};
    }

    const EventState* state_;
    bool has_series_;
    bool has_series_score_ = false;
    std::vector<std::size_t> single_games_;
};

/// A column that a table has only where a row fills it.
struct ExtraColumn {
    std::string header;
    std::function<std::string(const TableRow&)> cell;
};

/// A winner beside empty scores is read as a forfeit, unless the row says otherwise.
std::string forfeit_cell(const TableRow& row, bool has_scores) {
    if (is_forfeit(row)) {
        return "yes";
    }
    const bool was_won = row.is_decided() && row.second != no_one && winner_of(row) != no_one;
    return has_scores && was_won && row.scores[0].empty() ? "no" : "";
}

/// The winner of a level score needs no word for its shoot-out.
std::string decided_cell(const TableRow& row) {
    return std::array{"", "OT", "SO"}.at(static_cast<std::size_t>(row.decided));
}

std::string status_cell(const TableRow& row) {
    if (row.is_void) {
        return "Void";
    }
    return row.no_result ? "No result" : "";
}

std::vector<ExtraColumn> extra_columns(const Names& names, bool has_scores) {
    const auto penalties = [](std::size_t side) {
        return [side](const TableRow& row) {
            const std::optional score = penalties_of(row);
            return score ? to_text((*score)[side]) : "";
        };
    };
    return {
        {"forfeit", [=](const TableRow& row) { return forfeit_cell(row, has_scores); }},
        {"neutral", [](const TableRow& row) { return row.ground; }},
        {"game", [](const TableRow& row) { return row.game > 0 ? std::to_string(row.game) : ""; }},
        {"shootout_winner",
         [&](const TableRow& row) {
             const Id winner = row.shootout == Winner::first ? row.first : row.second;
             return row.shootout && row.legs > 0 ? csv_text(names(winner)) : "";
         }},
        {"home_penalties", penalties(0)},
        {"away_penalties", penalties(1)},
        {"decided", decided_cell},
        {"status", status_cell},
        {"drawn_games", [](const TableRow& row) {
             return row.drawn_games > 0 ? std::to_string(row.drawn_games) : "";
         }}};
}

void add_count_columns(std::span<const TableRow> rows, std::vector<ExtraColumn>& columns) {
    std::set<std::string> names;
    for (const TableRow& row : rows) {
        for (const NamedCounts::Count& count : row.counts.all()) {
            names.insert(count.name);
        }
    }
    for (const std::string& name : names) {
        for (const std::size_t side : {0U, 1U}) {
            std::string header = (side == 0 ? "home_" : "away_") + name;
            std::ranges::replace(header, ' ', '_');
            columns.push_back({csv_text(header), [=](const TableRow& row) {
                                   const std::optional amounts = row.counts.find(name);
                                   return amounts ? to_text((*amounts)[side]) : "";
                               }});
        }
    }
}

std::vector<std::string> main_cells(const TableRow& row, const Names& names, bool has_scores) {
    const bool is_turned = !has_scores && winner_of(row) != row.first;
    const Id second = is_turned ? row.first : row.second;
    std::vector<std::string> cells{std::to_string(row.round),
                                   csv_text(names(is_turned ? row.second : row.first)),
                                   second == no_one ? "bye" : csv_text(names(second))};
    if (has_scores) {
        const bool names_winner =
            row.second != no_one && winner_of(row) != no_one && (!row.shootout || row.legs == 0);
        cells.insert(cells.end(), {row.scores[0], row.scores[1],
                                   names_winner ? csv_text(names(winner_of(row))) : ""});
    }
    return cells;
}

}  // namespace

std::string results_table(const EventState& state, char separator,
                          std::vector<std::string>& warnings) {
    const Names& names = state.names();
    for (const Player& player : state.event().players) {
        if (fold(names(player.id)) == "bye") {
            throw BadInput(
                quote(player.name) +
                " would be read as a bye in a table of results; export JSON, or rename the player");
        }
    }
    if (std::ranges::any_of(state.event().players, &Player::withdrawn)) {
        warnings.emplace_back("a table of results holds no withdrawal; JSON loses nothing");
    }
    const std::vector rows = RowMaker(state).rows;
    const bool has_scores = std::ranges::any_of(rows, [](const TableRow& row) {
        return row.outcome.scored || winner_of(row) == no_one || row.game > 0 ||
               !row.counts.empty();
    });
    std::vector extras = extra_columns(names, has_scores);
    add_count_columns(rows, extras);
    std::erase_if(extras, [&](const ExtraColumn& column) {
        return (!has_scores && column.header == "neutral") ||
               std::ranges::all_of(rows, &std::string::empty, column.cell);
    });
    std::string text;
    const auto add_line = [&](std::vector<std::string> cells, const TableRow* row) {
        for (const ExtraColumn& column : extras) {
            cells.push_back(row != nullptr ? column.cell(*row) : column.header);
        }
        for (const std::string& cell : cells) {
            text += cell + separator;
        }
        text.back() = '\n';
    };
    add_line(
        split(has_scores ? "round,home,away,home_score,away_score,winner" : "round,winner,loser",
              ','),
        nullptr);
    for (const TableRow& row : rows) {
        add_line(main_cells(row, names, has_scores), &row);
    }
    return text;
}

}  // namespace tourney::events
