#pragma once

#include "events/event.hpp"
#include "events/plugin_source.hpp"
#include "formats/table/table_rules.hpp"

namespace tourney::events {

struct Standing {
    Id player = no_one;
    std::uint32_t rank = 0;  // shared by those whom nothing parts
    std::string group;       // while groups are being played; the rank is then within it
    Record record;           // over the whole event

    // From the player's latest stage with a points table. Without one, a win is a point.
    double points = 0;
    std::vector<std::pair<TieBreak, double>> tiebreaks;

    [[nodiscard]] std::optional<double> value_of(const TieBreak& tiebreak) const {
        const auto found =
            std::ranges::find(tiebreaks, tiebreak, &std::pair<TieBreak, double>::first);
        return found != tiebreaks.end() ? std::optional(found->second) : std::nullopt;
    }
};

struct Standings {
    std::vector<Standing> lines;
    bool in_pairing_order = false;
};

/// In the order of the players.
std::vector<Record> records_of(const Event& event);

/// In a bracket, a player's rank is the best place that is still within reach. Any `tiebreaks`
/// stand in for the format's, and for the pairing order of a Swiss that is not over.
Standings standings_of(const Event& event, const PluginSource& plugins,
                       const std::vector<TieBreak>& tiebreaks = {});

}  // namespace tourney::events
