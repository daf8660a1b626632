#include "tables/results.hpp"

#include "core/text.hpp"
#include "tables/cell_dates.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <span>
#include <tourney/sdk/input.hpp>

namespace tourney {
namespace {

constexpr auto home_column = "home/home_team";
constexpr auto away_column = "away/away_team";
constexpr auto home_score_column = "home_score/home_goals";
constexpr auto away_score_column = "away_score/away_goals";

using ColumnPair = std::array<std::size_t, 2>;

struct Columns {
    ColumnPair sides{};
    std::optional<ColumnPair> scores;
    std::optional<std::size_t> round;
    std::optional<std::size_t> winner;
};

/// Without it, a hint of --column would lead a table such as White,Black,Result to be misread.
void refuse_other_layout(const Table& table) {
    const bool has_results = table.find("result") || table.find("score");
    const bool has_sides = table.find(home_column) || table.find("white");
    if (has_sides && !table.find(home_score_column) && !table.find("loser") &&
        (has_results || table.find("winner"))) {
        throw BadInput(table.source() +
                       ": results need the columns winner,loser or "
                       "home,away,home_score,away_score, and the header has " +
                       list_of(table.headers(), "and") +
                       "; give each side's score a column of its own");
    }
}

/// Beside winner,loser no score is read, so a tie would pass for a win.
void refuse_level_score(const Table& table, std::size_t row,
                        const std::vector<std::size_t>& columns) {
    std::vector<std::string> parts;
    for (const std::size_t column : columns) {
        std::ranges::copy(split(table.cell(row, column), '-'), std::back_inserter(parts));
    }
    if (parts.size() == 2 && is_digits(trim(parts[0])) && trim(parts[0]) == trim(parts[1])) {
        table.refuse(row, "the score is level, but winner,loser holds no tie; use the columns "
                          "home,away,home_score,away_score, with winner for a shoot-out");
    }
}

std::vector<std::size_t> unread_scores(const Table& table) {
    const std::optional own = table.find("winner_score/winner_goals");
    const std::optional other = table.find("loser_score/loser_goals");
    if (own && other) {
        return {*own, *other};
    }
    const std::optional both = table.find("score");
    return both ? std::vector{*both} : std::vector<std::size_t>();
}

Columns find_columns(const Table& table) {
    refuse_other_layout(table);
    const bool has_scores = table.find(home_column) && table.find(home_score_column);
    if (!has_scores &&
        (table.find("winner") || !(table.find(home_column) || table.find(away_column)))) {
        return {{table.require("winner"), table.require("loser")}, {}, table.find("round"), {}};
    }
    return {{table.require(home_column), table.require(away_column)},
            ColumnPair{table.require(home_score_column), table.require(away_score_column)},
            table.find("round"),
            table.find("winner")};
}

/// A cell's first number: "3", "3.0" and "Round 3" are round 3. "Final" says nothing.
std::uint32_t round_number(std::string_view cell) {
    const char* end = cell.data() + cell.size();
    std::uint32_t round = 0;
    std::from_chars(
        std::find_if(end - cell.size(), end, [](char c) { return c >= '0' && c <= '9'; }), end,
        round);
    return round;
}

bool is_blank(std::string_view cell) {
    return cell.empty() || cell == "-" || cell == "NA";
}

/// What stands in a list of fixtures for a side that is not known yet.
bool is_placeholder(std::string_view cell) {
    const std::string key = fold(cell);
    const auto opens = [&](std::string_view words) { return key.starts_with(words); };
    return is_blank(cell) || key == "tbd" || key == "tba" || key == "tbc" || key == "?" ||
           std::ranges::any_of(
               std::array{"winner ", "winners ", "loser ", "runner-up ", "runners-up "}, opens);
}

/// The column may give a name, or say which side it was.
std::optional<Winner> named_winner(const Table& table, std::size_t row, const Columns& columns) {
    if (!columns.winner || is_blank(table.cell(row, *columns.winner))) {
        return std::nullopt;
    }
    const std::string key = fold(table.cell(row, *columns.winner));
    for (const auto& [side, winner] :
         {std::pair(columns.sides[0], Winner::first), {columns.sides[1], Winner::second}}) {
        if (key == fold(table.cell(row, side))) {
            return winner;
        }
    }
    static const std::map<std::string, Winner> words{
        {"home", Winner::first}, {"h", Winner::first},  {"away", Winner::second},
        {"a", Winner::second},   {"draw", Winner::tie}, {"drawn", Winner::tie},
        {"d", Winner::tie},      {"x", Winner::tie},    {"tie", Winner::tie},
        {"tied", Winner::tie},   {"none", Winner::tie}};
    return words.contains(key) ? std::optional(words.at(key)) : std::nullopt;
}

/// A `winner` column beside the scores settles a level one, as a shoot-out does.
Outcome read_score(const Table& table, std::size_t row, const ColumnPair& scores,
                   const Columns& columns) {
    const double home = table.number(row, scores[0]);
    Outcome outcome = higher_wins(home, table.number(row, scores[1]));
    if (!columns.winner || is_blank(table.cell(row, *columns.winner))) {
        return outcome;
    }
    const std::string_view cell = table.cell(row, *columns.winner);
    const std::optional named = named_winner(table, row, columns);
    if (outcome.winner == Winner::tie && !named) {
        table.refuse(row, "the score is level, and the winner " + quote(cell) +
                              " is neither side; name one, or leave it empty for a tie");
    }
    if (outcome.winner != Winner::tie && named && named != outcome.winner) {
        table.refuse(
            row, "the score does not go with the winner " + quote(cell) + "; correct one of them");
    }
    outcome.winner = named.value_or(outcome.winner);
    return outcome;
}

/// Whether the rounds count from 1 through the whole event, with no entrant twice in one.
bool rounds_run_on(std::span<const Result> results) {
    std::vector<std::pair<std::uint32_t, Entrant>> seats;
    for (const Result& result : results) {
        seats.emplace_back(result.round, result.first);
        if (result.second != bye) {
            seats.emplace_back(result.round, result.second);
        }
    }
    std::ranges::sort(seats);
    const auto breaks = [](const auto& one, const auto& next) {
        return one == next || next.first > one.first + 1;
    };
    return !seats.empty() && seats[0].first == 1 &&
           std::ranges::adjacent_find(seats, breaks) == seats.end();
}

/// Reads the rows one by one.
class ResultReader {
public:
    ResultReader(const Table& table, const Identify& identify,
                 const std::vector<std::string>& known)
        : table_(&table),
          identify_(&identify),
          known_(&known),
          columns_(find_columns(table)),
          unread_scores_(columns_.scores ? std::vector<std::size_t>() : unread_scores(table)) {}

    void read(std::size_t row, Results& results) const {
        const auto cell = [&](std::size_t column) { return table_->cell(row, column); };
        const auto& scores = columns_.scores;
        const bool unscored =
            scores && is_blank(cell((*scores)[0])) && is_blank(cell((*scores)[1]));
        const std::optional walkover =
            unscored ? named_winner(*table_, row, columns_) : std::nullopt;
        const bool unplayed = unscored && !walkover;
        Result result{side(row, columns_.sides[0], unplayed),
                      side(row, columns_.sides[1], unplayed),
                      {Winner::first},
                      scores.has_value(),
                      columns_.round ? round_number(cell(*columns_.round)) : 0,
                      table_->line(row)};
        const std::string_view doubtful = cell(columns_.sides[result.first == nobody ? 0 : 1]);
        if ((result.first == nobody || result.second == nobody) && !is_placeholder(doubtful) &&
            results.stranger.empty()) {
            results.stranger = "line " + std::to_string(result.line) + ": " + not_known(doubtful);
        }
        if (result.first == bye) {
            std::swap(result.first, result.second);
        }
        result.kind = unplayed ? Result::Kind::fixture : Result::Kind::played;
        result.kind = result.second == bye ? Result::Kind::pairing_bye : result.kind;
        results.unplayed +=
            unplayed && result.second != bye && !is_blank(cell(columns_.sides[1])) ? 1U : 0U;
        if (result.first >= bye || result.second == nobody) {
            return;
        }
        if (result.first == result.second) {
            table_->refuse(row, quote(cell(columns_.sides[0])) + " is on both sides");
        }
        if (result.is_decided() && scores) {
            result.outcome =
                walkover ? Outcome{*walkover} : read_score(*table_, row, *scores, columns_);
        }
        read_circumstances(row, result);
        refuse_level_score(*table_, row, unread_scores_);
        (result.is_decided() ? results.played : results.announced).push_back(result);
    }

private:
    void read_circumstances(std::size_t row, Result& result) const {
        if (neutral_) {
            const std::string word = fold(table_->cell(row, *neutral_));
            result.neutral = word == "true" || word == "yes" || word == "1";
        }
        if (game_) {
            result.game = round_number(table_->cell(row, *game_));
        }
        if (const Moment moment = date_ ? read_cell_date(table_->cell(row, *date_))[0] : no_moment;
            moment != no_moment) {
            result.date = day_of(moment);
        }
        result.shootout = named_winner(*table_, row, {columns_.sides, {}, {}, shootout_});
        if (result.shootout && result.outcome.winner == Winner::tie) {
            result.outcome.winner = *result.shootout;
        }
    }

    [[nodiscard]] std::string not_known(std::string_view name) const {
        return quote(name) + " is not among the players; " + suggest(name, *known_);
    }

    /// A fixture still to come may name anything, such as "Winner of A".
    [[nodiscard]] Entrant side(std::size_t row, std::size_t column, bool unplayed) const {
        const std::string_view cell =
            unplayed ? table_->cell(row, column) : table_->text(row, column);
        if (unplayed && known_->empty() && is_placeholder(cell)) {
            return nobody;
        }
        const Entrant entrant = (*identify_)(cell);
        if (entrant == nobody && fold(cell) == "bye") {
            return bye;
        }
        if (entrant == nobody && !unplayed) {
            table_->refuse(row, not_known(cell));
        }
        return entrant;
    }

    const Table* table_;
    const Identify* identify_;
    const std::vector<std::string>* known_;
    Columns columns_;
    std::vector<std::size_t> unread_scores_;
    std::optional<std::size_t> neutral_ = table_->find("neutral");
    std::optional<std::size_t> game_ = table_->find("game");
    std::optional<std::size_t> date_ = table_->find("date");
    std::optional<std::size_t> shootout_ = table_->find("shootout_winner");
};

}  // namespace

std::vector<std::string> result_columns() {
    return {"winner",          "loser",           home_column, away_column,
            home_score_column, away_score_column, "round"};
}

Table read_results_table(const std::string& file, const TableOptions& options) {
    return Table::read(file, result_columns(), options);
}

Results read_results(const Table& table, const Identify& identify,
                     const std::vector<std::string>& known) {
    const ResultReader reader(table, identify, known);
    Results results;
    results.source = table.source();
    for (std::size_t row = 0; row < table.size(); ++row) {
        reader.read(row, results);
    }
    return results;
}

std::vector<Result> in_order_of_play(const Results& results) {
    std::vector<Result> all;
    std::ranges::merge(results.played, results.announced, std::back_inserter(all), {},
                       &Result::line, &Result::line);
    if (rounds_run_on(all)) {
        std::ranges::stable_sort(all, {}, &Result::round);
    }
    return all;
}

Results read_results(const Table& table, const Roster& roster) {
    const auto identify = [&](std::string_view name) { return roster.find(name).value_or(nobody); };
    return read_results(table, identify, roster.names());
}

}  // namespace tourney
