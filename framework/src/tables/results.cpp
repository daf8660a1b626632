#include "tables/results.hpp"

#include "core/text.hpp"
#include "tables/input.hpp"
#include "tables/result_rows.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace tourney {
namespace {

std::pair<Entrant, Entrant> pair_of(const Result& result) {
    return std::minmax(result.first, result.second);
}

/// Many files number all their matches under `game`. In a series, every pair has a game 1.
void drop_running_numbers(std::span<ResultRow> rows, Results& results) {
    std::vector<std::tuple<std::pair<Entrant, Entrant>, std::uint32_t, const Result*>> games;
    for (const auto& row : rows) {
        if (row.result.game != 0 && row.result.second != bye) {
            games.emplace_back(pair_of(row.result), row.result.game, &row.result);
        }
    }
    std::ranges::sort(games);
    for (std::size_t index = 0; index < games.size(); ++index) {
        const auto& [pair, game, result] = games[index];
        if (game != 1 && (index == 0 || std::get<0>(games[index - 1]) != pair)) {
            results.notes.push_back({Note::Topic::rows, results.sources[result->file], result->line,
                                     "these two have no game 1, so the column game is not read as "
                                     "the games of a series"});
            for (ResultRow& row : rows) {
                row.result.game = 0;
            }
            return;
        }
    }
}

/// Files add up, so those that overlap would count a match twice.
void note_overlaps(std::span<const ResultRow> rows, Results& results) {
    std::vector<const Result*> timed;
    for (const ResultRow& row : rows) {
        if (row.result.is_decided() && (row.result.date != no_date || row.result.round != 0)) {
            timed.push_back(&row.result);
        }
    }
    const auto key = [](const Result* one) {
        return std::tie(one->first, one->second, one->date, one->round, one->game,
                        one->outcome.winner, one->outcome.first_score, one->outcome.second_score);
    };
    std::ranges::stable_sort(timed, {}, key);
    for (std::size_t index = 1; index < timed.size(); ++index) {
        const Result* earlier = timed[index - 1];
        const Result* again = timed[index];
        if (key(earlier) == key(again) && earlier->file != again->file) {
            add_note(results.notes, {Note::Topic::rows, results.sources[again->file], again->line,
                                     fmt::format("{} has the same result, and both count",
                                                 results.sources[earlier->file])});
        }
    }
}

/// Gives each result its place in the order of play.
void put_in_sequence(std::span<ResultRow> rows, const std::vector<std::string>& doubts,
                     Results& results) {
    const PlayOrder order = find_play_order(rows, &ResultRow::moment);
    for (std::uint32_t place = 0; place < rows.size(); ++place) {
        rows[order.rows[place]].result.sequence = place;
    }
    for (const std::uint32_t file : order.doubtful) {
        results.notes.push_back({Note::Topic::order, results.sources[file], 0,
                                 "the rounds mostly fall, so the rows are read from the last to "
                                 "the first; a column called date would settle the order"});
    }
    const bool matters = !results.doubt_of_dates.empty() &&
                         find_play_order(rows, &ResultRow::rival_moment).rows != order.rows;
    for (std::size_t file = 0; matters && file < doubts.size(); ++file) {
        if (!doubts[file].empty()) {
            results.notes.push_back({Note::Topic::order, results.sources[file], 0,
                                     doubts[file] + "; the order of play depends on which is the "
                                                    "day and which the month, so write dates with "
                                                    "the year first"});
        }
    }
}

}  // namespace

std::string Results::place_of(const Result& result) const {
    return fmt::format("{}, line {}", result.file < sources.size() ? sources[result.file] : source,
                       result.line);
}

std::vector<std::string> result_columns() {
    using namespace columns;
    return {winner,         loser,          home,    away,   home_score, away_score,
            columns::round, score,          date,    game,   stage,      shootout_winner,
            home_penalties, away_penalties, neutral, forfeit};
}

Table read_results_table(const std::string& file, const TableOptions& options) {
    return Table::read(file, result_columns(), options);
}

std::vector<Table> read_results_tables(std::span<const std::string> files,
                                       const TableOptions& options) {
    std::vector<Table> tables;
    for (const std::string& file : files) {
        if (std::ranges::count(files, file) > 1) {
            throw BadInput(source_name(file) +
                           " is given twice, and its results would count twice");
        }
        tables.push_back(read_results_table(file, options));
    }
    return tables;
}

Results read_results(std::span<const Table> tables, const Identify& identify,
                     const std::vector<std::string>& known) {
    Results results;
    std::vector<ResultRow> rows;
    std::vector<std::string> doubts;
    for (const Table& table : tables) {
        const bool had_stranger = !results.stranger.empty();
        doubts.push_back(read_result_rows(table, identify, known, rows, results));
        if (tables.size() > 1 && !had_stranger && !results.stranger.empty()) {
            results.stranger.insert(0, "in " + table.source() + ", ");
        }
        if (results.doubt_of_dates.empty() && !doubts.back().empty()) {
            results.doubt_of_dates = table.source() + ": " + doubts.back();
        }
    }
    results.source = tables.size() == 1 ? tables[0].source() : list_of(results.sources, "and");
    settle_round_labels(rows);
    drop_running_numbers(rows, results);
    if (tables.size() > 1) {
        note_overlaps(rows, results);
    }
    put_in_sequence(rows, doubts, results);
    for (const ResultRow& row : rows) {
        (row.result.is_decided() ? results.played : results.announced).push_back(row.result);
    }
    return results;
}

Results read_results(const Table& table, const Identify& identify,
                     const std::vector<std::string>& known) {
    return read_results({&table, 1}, identify, known);
}

Results read_results(std::span<const Table> tables, const Roster& roster) {
    const auto identify = [&](std::string_view name) { return roster.find(name).value_or(nobody); };
    return read_results(tables, identify, roster.names());
}

Results read_results(const Table& table, const Roster& roster) {
    return read_results({&table, 1}, roster);
}

std::vector<Result> in_order_of_play(const Results& results) {
    std::vector<Result> all = results.played;
    all.insert(all.end(), results.announced.begin(), results.announced.end());
    std::ranges::stable_sort(all, {}, &Result::sequence);
    return all;
}

}  // namespace tourney
