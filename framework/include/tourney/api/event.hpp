/// A real event, saved step by step in SQLite or PostgreSQL.
#pragma once

#include <tourney/api/commands.hpp>

namespace tourney {

/// The result of a board or a match, such as "1-0", "=", "+/-" or "3-2", the first side's first.
struct NumberedResult {
    std::uint64_t number = 0;
    std::string result = {};
};

// NOLINTBEGIN(modernize-use-nodiscard): the report of a step only says what was done

/// It has a member for each verb of `tourney event`; <tourney/api/commands.hpp> lists them. Each
/// opens the database, makes one transaction, and leaves no trace if it throws. So any number of
/// threads and programs may share an event.
///
/// In a database that has no event, `add` first makes a Swiss. `reset` and `erase` do not ask
/// first.
class Event : public detail::EventVerbs {
public:
    /// A file or a postgresql:// URL; by default TOURNEY_DB, or else tourney.db. It opens nothing.
    explicit Event(std::string db = {}, EventOptions options = {})
        : EventVerbs(std::move(db), std::move(options)) {}

    // Short ways to call `add`, `report` and `unreport`.

    Report add_players(const TableSource& players, PlayerOptions options = {}) const {
        options.players = players;
        return add(options);
    }

    /// These two take all of the results, or none.
    Report report_boards(const std::vector<NumberedResult>& results,
                         const ResultOptions& options = {}) const {
        return report_numbered(&ResultOptions::board, results, options);
    }

    Report report_matches(const std::vector<NumberedResult>& results,
                          const ResultOptions& options = {}) const {
        return report_numbered(&ResultOptions::match, results, options);
    }

    Report unreport_board(std::uint64_t board, UnreportOptions options = {}) const {
        options.board = board;
        return unreport(options);
    }

    Report unreport_match(std::uint64_t id, UnreportOptions options = {}) const {
        options.match = id;
        return unreport(options);
    }

private:
    Report report_numbered(std::vector<std::uint64_t> ResultOptions::* numbers,
                           const std::vector<NumberedResult>& results,
                           ResultOptions options) const {
        for (const NumberedResult& one : results) {
            (options.*numbers).push_back(one.number);
            options.result.push_back(one.result);
        }
        return report(options);
    }
};

// NOLINTEND(modernize-use-nodiscard)

}  // namespace tourney
