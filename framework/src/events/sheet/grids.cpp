#include "events/sheet/grids.hpp"

#include "events/rules.hpp"
#include "events/sheet/grid_columns.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

namespace tourney::events {

std::string rating_text(const Player& player) {
    return player.rating ? to_text(*player.rating) : "";
}

std::vector<TieBreak> tiebreaks_in(const Standings& standings) {
    std::vector<TieBreak> all;
    for (const Standing& line : standings.lines) {
        for (const auto& [tiebreak, value] : line.tiebreaks) {
            if (std::ranges::count(all, tiebreak) == 0) {
                all.push_back(tiebreak);
            }
        }
    }
    return all;
}

Grid standings_grid(const Event& event, const Names& names, const Standings& standings) {
    GridColumns columns(standings.in_pairing_order ? "Standings, in pairing order" : "Standings",
                        standings.lines);
    using Line = const Standing&;
    columns.add("Group", false, [](Line line) { return line.group; });
    columns.add("Rank", true, [](Line line) { return std::to_string(line.rank); });
    columns.add("Name", false, [&](Line line) {
        return names(line.player) + (event.player(line.player).withdrawn ? " (withdrawn)" : "");
    });
    columns.add("ID", true, [](Line line) { return std::to_string(line.player); });
    columns.add("Rating", true, [&, in_chess = is_chess(event)](Line line) {
        return in_chess ? rating_text(event.player(line.player)) : "";
    });
    columns.add("Played", true, [](Line line) { return std::to_string(line.record.played()); });
    columns.add("Won", true, [](Line line) { return std::to_string(line.record.wins); });
    columns.add("Tied", true, [](Line line) { return std::to_string(line.record.ties); });
    columns.add("Lost", true, [](Line line) { return std::to_string(line.record.losses); });
    columns.add("Points", true, [](Line line) { return to_text(line.points); });
    for (const TieBreak& tiebreak : tiebreaks_in(standings)) {
        const TieBreakTraits& traits = traits_of(tiebreak);
        const std::string heading =
            tiebreak.kind == TieBreak::column ? tiebreak.header : traits.heading;
        columns.add(heading, true, [&](Line line) -> std::string {
            const std::optional value = line.value_of(tiebreak);
            if (!value || heading.empty()) {
                return "";
            }
            return traits.unit == whole_rate ? fmt::format("{:.2f}%", 100 * *value)
                                             : to_text(*value);
        });
    }
    return columns.take();
}

}  // namespace tourney::events
