/// The options that commands of several families share, and the functions that read them.
#pragma once

#include "commands/arguments.hpp"
#include "core/limits.hpp"
#include "core/output_file.hpp"
#include "loader/search.hpp"
#include "tables/table.hpp"

#include <array>

namespace tourney::commands {

namespace option {

inline constexpr Parameter output =
    Parameter{"output", Type::choice, "table|json|csv", "table by default"}.only_for(
        Audience::shell);

inline constexpr Parameter players{"players", Type::table, "FILE",
                                   "a table with one entrant a row; - is standard input"};
inline constexpr Parameter entrants{
    "entrants", Type::count,
    "N",        "generates a field of so many from the seed, in place of ⟨players⟩",
    2,          max_entrants};
inline constexpr Parameter container{
    "container", Type::container, "SPEC",
    "the kind of competitor; by default the competition's, or elo"};
inline constexpr Parameter results =
    Parameter{"results", Type::table, "FILE",
              "matches so far and fixtures to come, as a table or PGN"}
        .repeated();
inline constexpr Parameter season{"season", Type::text, "S",
                                  "the one to take, where the results hold several"};
inline constexpr Parameter decay{"decay", Type::number, "XI",
                                 "in a fit, a match D days before the last weighs exp(-XI * D)"};
inline constexpr Parameter seed{"seed", Type::count, "S",
                                "repeats a result; without it, one is chosen and shown"};
inline constexpr Parameter threads{
    "threads", Type::count, "T", "all cores by default; the result is the same", 1, max_threads};
inline constexpr Parameter plugin_path =
    Parameter{"plugin-path", Type::path, "DIR", "a folder to look for plugins in first"}.repeated();
inline constexpr Parameter report{"report", Type::output_file, "FILE",
                                  "also writes a page (.html), or its main picture alone (.svg)"};
inline constexpr Parameter force =
    flag("force", "replaces an output file that this command did not write");

inline constexpr std::array reading{
    Parameter{"column", Type::pairs, "OURS=YOURS", "reads a column that has another name"}
        .repeated()
        .within(Bundle::reading),
    Parameter{"decimal", Type::choice, "auto|point|comma",
              "the decimal mark, for a table in which 1,250 could be either"}
        .within(Bundle::reading),
    Parameter{"encoding", Type::text, "NAME",
              "of the text files, if it is not UTF-8, such as windows-1252"}
        .within(Bundle::reading),
    Parameter{"sheet", Type::list, "NAME", "the sheet to read in a workbook"}.repeated().within(
        Bundle::reading)};

inline constexpr std::array location{
    Parameter{"db", Type::text, "FILE|URL",
              "an SQLite file or postgresql://...; TOURNEY_DB or tourney.db by default"}
        .within(Bundle::location),
    Parameter{"event", Type::text, "NAME", "which event, where the database holds several"}.within(
        Bundle::location),
    plugin_path.within(Bundle::location)};

}  // namespace option

/// How to read the call's tables, from the options of `option::reading`.
TableOptions table_options(const Arguments& arguments);

/// Collects ⟨force⟩ and every file that the arguments name, so that no output replaces an input.
Replacing files_to_keep(const Arguments& arguments);

SearchPath search_path(const Arguments& arguments);

/// The program first loads each plugin in a child process, so that a crash there is only an error.
/// The library does not, because it must not fork its caller.
Probe plugin_probe(const Arguments& arguments);

/// ⟨seed⟩, or else a new one.
std::uint64_t seed_or_new(const Arguments& arguments);

/// ⟨threads⟩, or else this process's share of the machine's cores.
unsigned threads_or_cores(const Arguments& arguments);

/// ⟨decay⟩, or else 0. Throws BadInput unless it is from 0 to 1.
double checked_decay(const Arguments& arguments);

}  // namespace tourney::commands
