#include "events/draw.hpp"

#include "core/streams.hpp"
#include "core/text.hpp"
#include "loader/plugin_draw.hpp"
#include "simulation/design.hpp"

namespace tourney::events {
namespace {

std::string draw_for(const Event& event, const Roster& roster, bool has_strengths) {
    if (!event.draw.empty()) {
        return event.draw;
    }
    return event.has_file() ? default_draw(*competition_of(event), &roster, has_strengths)
                            : default_draw(&roster, has_strengths);
}

std::vector<Id> ids_of(std::span<const Entrant> entrants, std::span<const Id> ids) {
    std::vector<Id> players;
    players.reserve(entrants.size());
    for (const Entrant entrant : entrants) {
        players.push_back(entrant == bye ? no_one : ids[entrant]);
    }
    return players;
}

}  // namespace

std::string draw_of(const Event& event) {
    const std::vector<Id> players = present(event);
    return draw_for(event, *roster_of(event, players), !strengths_of(event, players).empty());
}

StageDraw first_draw(const Event& event, const PluginSource& plugins) {
    const std::vector<Id> players = present(event);
    if (players.size() < 2) {
        throw BadInput("the event has " + counted(players.size(), "player") +
                       ", and needs at least 2; `event add` registers them");
    }
    const auto size = static_cast<std::uint32_t>(players.size());
    const CompetitionPointer competition = competition_of(event);
    const RosterPointer roster = roster_of(event, players);
    std::vector<double> strengths = strengths_of(event, players);
    const PluginPointer plugin = plugins.open_draw(draw_for(event, *roster, !strengths.empty()));
    const PluginDraw draw(plugin,
                          list_entries(size, roster, std::move(strengths), *plugin,
                                       competition->uses_seeds(), groups_of(*competition)),
                          competition->frame());
    const std::vector<Entrant>& ranking = draw.entries().ranking;
    return {ids_of(draw_once(draw, keyed_stream({event.seed}, 0, Purpose::draw)), players),
            ranking.empty() ? players : ids_of(ranking, players)};
}

}  // namespace tourney::events
