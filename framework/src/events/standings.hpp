#pragma once

#include "events/plugin_source.hpp"
#include "events/state.hpp"

namespace tourney::events {

/// A bye counts as a win if it scores as one, and otherwise as no match.
struct Record {
    std::uint32_t wins = 0;
    std::uint32_t ties = 0;
    std::uint32_t losses = 0;

    [[nodiscard]] std::uint32_t played() const { return wins + ties + losses; }
    friend bool operator==(const Record&, const Record&) = default;
};

struct Standing {
    Id player = no_one;
    std::uint32_t rank = 0;  // shared by those whom nothing parts
    std::string group;       // while groups are being played; the rank is then within it
    Record record;           // over the whole event

    // From the player's latest stage with a points table. Without one, a win is a point.
    double points = 0;
    std::vector<std::pair<TieBreak, double>> tiebreaks;
    std::string parted_by = {};  // as a StandingsLine has it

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

/// Each player's record, in the order of the players.
std::vector<Record> records_of(const EventState& state);

/// Reads a list of tie-breaks, which may name the counts of the event's tables.
std::vector<TieBreak> tiebreaks_for(const EventState& state, std::string_view text);

/// In a bracket, a player's rank is the best place that is still within reach. Any `tiebreaks`
/// stand in for the format's, and for the pairing order of a Swiss that is not over.
Standings standings_of(const EventState& state, const PluginSource& plugins,
                       const std::vector<TieBreak>& tiebreaks = {});

/// Whether no match is left to play. A Swiss without `rounds` goes on while two players are left.
bool is_over(const EventState& state);

}  // namespace tourney::events
