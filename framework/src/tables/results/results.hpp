/// Tables of results: matches that were played, fixtures to come, byes and heats.
#pragma once

#include "core/result.hpp"
#include "tables/results/seasons.hpp"
#include "tables/roster.hpp"

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tourney {

/// What the files may leave open. Only a job whose answer depends on it refuses them.
enum class Question : std::uint8_t {
    event,              // whether the rows are the matches of one event
    days,               // on which day each match was played
    order_of_rounds,    // in which order an entrant played its matches
    order_of_meetings,  // in which order two entrants played their matches with each other
    ground,             // whether a match was on neutral ground
    series,             // whether the rows are the games of series
    odds                // what the market's odds of each match were
};

/// Decimal odds on the first side, a tie and the second side. Those on a tie are 0 if there are
/// none.
using MarketOdds = std::array<double, 3>;

struct Results {
    /// The words of a refusal, and the line that it is about.
    struct Objection {
        std::uint32_t file = 0;
        std::uint32_t line = 0;
        std::string why;
    };

    std::string source;                // all the files, as in "groups.csv and final.csv"
    std::vector<std::string> sources;  // by Result::file
    std::vector<std::string> names;    // by entrant, where no players were given

    /// Both are in the order of the files and their rows.
    std::vector<Result> played;     // matches that are decided, by a forfeit too
    std::vector<Result> announced;  // byes, and fixtures between known entrants

    /// Those that were played and those to come, in the order of the files and their first rows.
    std::vector<Result> heats;

    std::size_t unplayed = 0;  // fixtures, also those against a side that is not known yet
    bool has_colours = false;  // the sides are White and Black

    std::map<Question, Objection> open_questions;

    std::map<std::uint32_t, MarketOdds> odds;  // by Result::sequence, for the rows that have them

    /// False where the user or the files show that an overtime earns nothing in a table.
    bool overtime_may_score = false;

    /// For each Result::sequence with a cell that may change its points and cannot be read, the
    /// words of a refusal.
    std::map<std::uint32_t, std::string> unread_points;

    /// Where `cut_results` has made these: the results before that. They serve only to tell which
    /// fixtures were known at the cut.
    std::shared_ptr<const Results> uncut;

    /// "final.csv, line 3"
    [[nodiscard]] std::string place_of(const Result& result) const;

    /// Refuses the files if they leave the question open.
    void require(Question question) const;

    /// Refuses the files if they have a heat. `job` names what cannot use it, as in "a backtest".
    void refuse_heats(std::string_view job) const;

    [[noreturn]] void refuse(const Objection& objection) const;
};

/// All the results, with the heats, fixtures and byes. docs/results.md says what decides their
/// order.
std::vector<Result> in_order_of_play(const Results& results);

/// Every column that a table of results may have.
std::vector<std::string> result_columns();

/// Opens a table of results, a workbook or a PGN file.
Table read_results_table(const std::string& file, const TableOptions& options);

/// Refuses a file that is named twice. If the options name a season, only its rows are kept.
std::vector<Table> read_results_tables(std::span<const std::string> files,
                                       const TableOptions& options);

/// The same files season by season, up to the one that the options name, or else up to the last.
std::vector<Season> read_seasons(std::span<const std::string> files, const TableOptions& options);

/// Reads all the tables as one list of results. "bye" is a bye, unless a player has that name. Any
/// other name that is not among the players is refused.
Results read_results(std::span<const Table> tables, const std::vector<std::string>& players);
Results read_results(std::span<const Table> tables, const Roster& roster);
Results read_results(const Table& table, const Roster& roster);

/// Every name is an entrant, numbered in the order of the rows. One that seems misspelt is refused.
Results read_results(std::span<const Table> tables);

}  // namespace tourney
