#include "tables/results/results.hpp"

#include "core/text.hpp"
#include "tables/read/input.hpp"
#include "tables/results/misspelt_names.hpp"
#include "tables/results/repeated_rows.hpp"
#include "tables/results/result_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace tourney {
namespace {

/// The columns by which a header is told from a title, and a sheet of results from another.
std::vector<std::string> main_columns() {
    using namespace columns;
    return {winner,         loser,          home,    away,    home_score, away_score,
            columns::round, score,          date,    game,    stage,      shootout_winner,
            home_penalties, away_penalties, neutral, forfeit, heat,       place};
}

/// Clears the numbers of games unless every pair has a game 1, as it does in a series. Many files
/// use the column `game` to number all their matches instead.
void drop_running_numbers(std::span<ResultRow> rows, Results& results) {
    std::map<std::pair<Entrant, Entrant>, const Result*> first_games;
    std::set<std::pair<std::uint32_t, std::uint32_t>> numbers;
    bool repeats = false;
    for (const ResultRow& row : rows) {
        if (const Result& result = row.result; result.game != 0 && result.second != bye) {
            const Result*& first = first_games[std::minmax(result.first, result.second)];
            first = first == nullptr || result.game < first->game ? &result : first;
            repeats = !numbers.emplace(result.file, result.game).second || repeats;
        }
    }
    const auto late =
        std::ranges::find_if(first_games, [](const auto& pair) { return pair.second->game != 1; });
    if (late == first_games.end()) {
        return;
    }
    if (repeats || first_games.size() == 1) {
        results.open_questions[Question::series] = {
            late->second->file, late->second->line,
            "these two have no game 1; add it, or add ⟨column game=⟩ if that column does not "
            "count the games of a series"};
    }
    for (ResultRow& row : rows) {
        row.result.game = 0;
    }
}

/// Finds the questions that another possible order of play would answer differently.
void compare_orders(std::span<const ResultRow> rows, const PlayOrder& rival,
                    const Results::Objection& objection, Results& results) {
    std::map<Entrant, std::uint32_t> last_of_entrant;
    std::map<std::pair<Entrant, Entrant>, std::uint32_t> last_of_pair;
    for (const std::uint32_t row : rival.rows) {
        const Result& result = rows[row].result;
        const auto follow = [&](std::uint32_t& last, Question question) {
            if (std::exchange(last, result.sequence) > result.sequence) {
                results.open_questions.try_emplace(question, objection);
            }
        };
        for_each_entrant(result, [&](Entrant entrant) {
            follow(last_of_entrant[entrant], Question::order_of_rounds);
        });
        if (result.second != bye && !result.heat) {
            follow(last_of_pair[std::minmax(result.first, result.second)],
                   Question::order_of_meetings);
        }
    }
}

/// Gives each result its place in the order of play.
void put_in_sequence(std::span<ResultRow> rows, const std::optional<Results::Objection>& to_dates,
                     Results& results) {
    const PlayOrder order = find_play_order(rows);
    for (std::uint32_t place = 0; place < rows.size(); ++place) {
        rows[order.rows[place]].result.sequence = place;
    }
    for (std::size_t reading = 1; to_dates && reading < std::tuple_size_v<DateReadings>;
         ++reading) {
        compare_orders(rows, find_play_order(rows, reading), *to_dates, results);
    }
    if (order.reversed_by_guess) {
        const Result& top = rows[*order.reversed_by_guess].result;
        compare_orders(rows, find_play_order(rows, 0, false),
                       {top.file, top.line,
                        "the rounds both fall and rise, so this match could be the first or the "
                        "last; add a column called date, or number the rounds through the event"},
                       results);
    }
}

/// Without a table of players, every name in the rows becomes an entrant.
Results read_all(std::span<const Table> tables, ResultNames names) {
    Results results;
    std::vector<ResultLayout> layouts;
    for (const Table& table : tables) {
        results.sources.push_back(table.source());
        layouts.push_back(find_layout(table));
        names.learn_ids(table, layouts.back());
    }
    results.source = tables.size() == 1 ? tables[0].source() : list_of(results.sources, "and");
    const Dates dates = read_dates(tables, layouts);
    if (dates.ambiguous_day) {
        results.open_questions[Question::days] = *dates.ambiguous_day;
    }
    std::vector<ResultRow> rows = read_result_rows(tables, layouts, dates, names, results);
    settle_round_labels(rows);
    drop_running_numbers(rows, results);
    if (tables.size() > 1) {
        join_repeated_rows(rows, results);
    }
    if (names.is_open()) {
        if (!std::ranges::all_of(layouts, [](auto& one) { return one.export_notes.has_value(); })) {
            refuse_misspelt_names(rows, names, results);
        }
        results.names = names.all();
    }
    put_in_sequence(rows, dates.ambiguous_order, results);
    for (ResultRow& row : rows) {
        const Result& result = row.result;
        if (result.heat) {
            results.heats.push_back(result);
            continue;
        }
        (result.is_decided() ? results.played : results.announced).push_back(result);
        results.unplayed += result.kind == Result::Kind::fixture ? 1U : 0U;
        if (row.odds) {
            results.odds.emplace(result.sequence, *row.odds);
        }
        if (!row.unread_points.empty()) {
            results.unread_points.emplace(result.sequence, std::move(row.unread_points));
        }
    }
    std::ranges::sort(results.heats, {},
                      [](const Result& heat) { return std::pair(heat.file, heat.line); });
    return results;
}

std::vector<Table> read_whole_files(std::span<const std::string> files,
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

}  // namespace

std::string Results::place_of(const Result& result) const {
    return fmt::format("{}, line {}", result.file < sources.size() ? sources[result.file] : source,
                       result.line);
}

void Results::require(Question question) const {
    if (const auto open = open_questions.find(question); open != open_questions.end()) {
        refuse(open->second);
    }
}

void Results::refuse_heats(std::string_view job) const {
    if (!heats.empty()) {
        refuse(
            {heats[0].file, heats[0].line,
             fmt::format("this is a table of heats, and {} takes only matches of two sides", job)});
    }
}

void Results::refuse(const Objection& objection) const {
    refuse_at(sources.at(objection.file), objection.line, objection.why);
}

std::vector<std::string> result_columns() {
    using namespace columns;
    std::vector<std::string> all = main_columns();
    all.insert(all.end(), {winner_score, loser_score,  winner_id, loser_id, home_id,   away_id,
                           status,       comment,      finished,  overtime, shootout,  drawn_games,
                           bonus,        season,       event,     week,     home_odds, tie_odds,
                           away_odds,    heat_entrant, heat_kind});
    return all;
}

Table read_results_table(const std::string& file, const TableOptions& options) {
    return Table::read(file, main_columns(), options);
}

std::vector<Table> read_results_tables(std::span<const std::string> files,
                                       const TableOptions& options) {
    return options.season.empty() ? read_whole_files(files, options)
                                  : std::move(read_seasons(files, options).back().tables);
}

std::vector<Season> read_seasons(std::span<const std::string> files, const TableOptions& options) {
    return split_seasons(read_whole_files(files, options), options.season);
}

Results read_results(std::span<const Table> tables, const std::vector<std::string>& players) {
    return read_all(tables, ResultNames(players));
}

Results read_results(std::span<const Table> tables, const Roster& roster) {
    return read_results(tables, roster.names());
}

Results read_results(const Table& table, const Roster& roster) {
    return read_results({&table, 1}, roster);
}

Results read_results(std::span<const Table> tables) {
    return read_all(tables, ResultNames());
}

std::vector<Result> in_order_of_play(const Results& results) {
    std::vector<Result> all = results.played;
    all.insert(all.end(), results.announced.begin(), results.announced.end());
    all.insert(all.end(), results.heats.begin(), results.heats.end());
    std::ranges::stable_sort(all, {}, &Result::sequence);
    return all;
}

}  // namespace tourney
