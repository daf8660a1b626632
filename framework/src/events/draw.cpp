#include "events/draw.hpp"

#include "core/text.hpp"
#include "loader/plugin_draw.hpp"
#include "simulation/design.hpp"

namespace tourney::events {

bool has_chess_order(const EventState& state) {
    const Event& event = state.event();
    return state.rules(0).pairing().is_for_chess &&
           (event.draw.empty() || event.draw == "seeded") &&
           std::ranges::none_of(event.players, [](const Player& player) {
               return player.details.contains("seed") || player.details.contains("slot");
           });
}

ChessRank chess_rank(const Player& player) {
    constexpr std::array<std::string_view, 8> titles{"gm",  "im", "wgm", "fm",
                                                     "wim", "cm", "wfm", "wcm"};
    const auto title = player.details.find("title");
    const std::string held = title != player.details.end() ? fold(title->second) : "";
    return {-player.rating.value_or(0), std::ranges::find(titles, held) - titles.begin(),
            alphabet_key(player.name)};
}

std::string draw_of(const EventState& state) {
    const Event& event = state.event();
    if (has_chess_order(state) || !event.draw.empty()) {
        return event.draw.empty() ? "seeded" : event.draw;
    }
    const std::vector<Id> players = present(event);
    return default_draw(*state.competition(), roster_of(event, players).get(),
                        !strengths_of(event, players).empty());
}

StageDraw first_draw(const EventState& state, const PluginSource& plugins) {
    const Event& event = state.event();
    const Competition& competition = *state.competition();
    std::vector<Id> players(state.ids().begin(), state.ids().end());
    if (has_chess_order(state)) {
        std::ranges::stable_sort(players, {}, [&](Id id) { return chess_rank(event.player(id)); });
        return {players, players};
    }
    const PluginPointer plugin = plugins.open_draw(draw_of(state));
    const PluginDraw draw(plugin,
                          list_entries(competition.entrants(), roster_of(event, players),
                                       strengths_of(event, players), *plugin,
                                       competition.uses_seeds(), groups_of(competition)),
                          competition.frame());
    const std::vector<Entrant>& ranking = draw.entries().ranking;
    return {state.ids_of(draw_once(draw, keyed_stream({event.seed}, 0, Purpose::draw))),
            ranking.empty() ? players : state.ids_of(ranking)};
}

EventState with_likely_draw(EventState state, const PluginSource& plugins) {
    if (state.is_drawn() || !state.rules(0).has_points()) {
        return state;
    }
    try {
        Event event = state.event();
        event.stages = {first_draw(state, plugins)};
        return EventState(std::move(event));
    } catch (const BadInput&) {
        return state;  // `pair` will say what it lacks
    }
}

}  // namespace tourney::events
