/// Tables of results: matches that were played, fixtures to come, and byes.
#pragma once

#include "core/result.hpp"
#include "tables/roster.hpp"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace tourney {

struct Results {
    std::string source;                // all the files, as in "groups.csv and final.csv"
    std::vector<std::string> sources;  // by Result::file

    /// Both are in the order of the files and their rows.
    std::vector<Result> played;     // matches that are decided, by a forfeit too
    std::vector<Result> announced;  // byes, and fixtures between known entrants that have no score

    std::size_t unplayed = 0;  // fixtures that have no score
    std::string stranger;  // a complaint of the first such fixture with a name that is not known
    Notes notes;           // with those of the tables

    /// Empty unless the dates could be read another way; then it gives an example. A note says so
    /// only where the order depends on it, so this is for whoever counts the days between matches.
    std::string doubt_of_dates;

    /// "final.csv, line 3"
    [[nodiscard]] std::string place_of(const Result& result) const;
};

/// All the results, with the fixtures and byes. docs/results.md says what decides their order.
std::vector<Result> in_order_of_play(const Results& results);

using Identify = std::function<Entrant(std::string_view)>;

/// Every column that a table of results may have.
std::vector<std::string> result_columns();

/// Opens a table of results, a workbook or a PGN file.
Table read_results_table(const std::string& file, const TableOptions& options);

/// Refuses a file that is named twice.
std::vector<Table> read_results_tables(std::span<const std::string> files,
                                       const TableOptions& options);

/// The tables add up. `identify` gives the entrant of a name, or `nobody`. "bye" is a bye, unless
/// that is an entrant's name; any other unknown name is refused, with the nearest of `known`.
Results read_results(std::span<const Table> tables, const Identify& identify,
                     const std::vector<std::string>& known);
Results read_results(const Table& table, const Identify& identify,
                     const std::vector<std::string>& known);

Results read_results(std::span<const Table> tables, const Roster& roster);
Results read_results(const Table& table, const Roster& roster);

}  // namespace tourney
