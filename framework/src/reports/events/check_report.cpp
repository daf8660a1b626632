/// What `event check` prints.
#include "core/text.hpp"
#include "events/numbering.hpp"
#include "events/sheet/grids.hpp"
#include "reports/events/event_report.hpp"
#include "reports/json/documents.hpp"
#include "reports/text_table.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Each board of the event that differs, beside one of those that the rules give instead.
Grid differences_grid(const api::EventCheck& result) {
    const Names names(result.event);
    const std::map boards = boards_of(result.event);
    const auto sides = [&](const std::vector<Match>& matches, std::size_t index) {
        if (index >= matches.size()) {
            return std::string();
        }
        const Match& match = matches[index];
        return names.tell(
            new_match(match.first, match.second, match.is_bye() ? Status::bye : Status::open));
    };
    Grid grid{
        "", {"Round", "Board", "In the event", "By the rules"}, {true, true, false, false}, {}};
    for (const auto& [round, paired, expected, is_legal] : result.audit.differences) {
        for (std::size_t index = 0; index < std::max(paired.size(), expected.size()); ++index) {
            const bool has_board = index < paired.size() && !paired[index].is_bye();
            grid.rows.push_back({std::to_string(round),
                                 has_board ? std::to_string(boards.at(paired[index].id)) : "",
                                 sides(paired, index),
                                 is_legal ? sides(expected, index) : "(no legal pairing)"});
        }
    }
    return grid;
}

}  // namespace

void write_check(const Output& output, const api::EventCheck& result) {
    if (output.form == Form::json) {
        write_json(output.stream, result);
        return;
    }
    Grid grid = differences_grid(result);
    const std::string format = printable(result.event.format);
    if (output.form == Form::csv) {
        output.stream << "round,board,paired,expected\n";
        for (const std::vector<std::string>& row : grid.rows) {
            output.stream << fmt::format("{},{},{},{}\n", row[0], row[1], csv_text(row[2]),
                                         csv_text(row[3]));
        }
    } else if (grid.rows.empty()) {
        output.stream << fmt::format("Paired {} again by {}: no board differs\n",
                                     counted(result.audit.rounds, "round"), format);
    } else {
        grid.title = fmt::format("Paired {} again by {}: boards differ in {}",
                                 counted(result.audit.rounds, "round"), format,
                                 counted(result.audit.differences.size(), "round"));
        write_grid(output, grid);
    }
}

}  // namespace tourney::events
