#include "events/draw.hpp"

#include "core/streams.hpp"
#include "core/text.hpp"
#include "events/names.hpp"
#include "loader/plugin_draw.hpp"

#include <set>

namespace tourney::events {
namespace {

/// Empty if nobody has a rating. The unrated come last.
std::vector<double> strengths_of(const Event& event, std::span<const Id> players) {
    std::optional<double> lowest;
    for (const Id id : players) {
        if (const std::optional rating = event.player(id).rating) {
            lowest = std::min(lowest.value_or(*rating), *rating);
        }
    }
    std::vector<double> strengths;
    for (std::size_t index = 0; lowest && index < players.size(); ++index) {
        strengths.push_back(event.player(players[index]).rating.value_or(*lowest - 1));
    }
    return strengths;
}

std::string draw_for(const Event& event, const Roster& roster, bool has_strengths) {
    return event.draw.empty() ? default_draw(&roster, has_strengths) : event.draw;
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

std::vector<Id> present(const Event& event) {
    std::vector<Id> ids;
    for (const Player& player : event.players) {
        if (!player.withdrawn) {
            ids.push_back(player.id);
        }
    }
    return ids;
}

RosterPointer roster_of(const Event& event, std::span<const Id> players,
                        std::optional<double> unrated) {
    std::set<std::string> keys;
    for (const Id id : players) {
        for (const auto& [key, value] : event.player(id).details) {
            keys.insert(key);
        }
    }
    std::vector<std::string> headers{"name", "rating", "club"};
    headers.insert(headers.end(), keys.begin(), keys.end());
    const Names names(event);
    std::vector<std::vector<std::string>> rows;
    for (const Id id : players) {
        const Player& player = event.player(id);
        const std::optional rating = player.rating ? player.rating : unrated;
        std::vector<std::string>& row =
            rows.emplace_back(std::vector{names(id), rating ? to_text(*rating) : "", player.club});
        for (const std::string& key : keys) {
            row.push_back(player.details.contains(key) ? player.details.at(key) : "");
        }
    }
    return std::make_shared<const Roster>(Table("", headers, rows), Roster::Names::registered);
}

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
    const CompetitionPointer competition = compile_spec(event.format, size, Use::live_event);
    const RosterPointer roster = roster_of(event, players);
    std::vector<double> strengths = strengths_of(event, players);
    const PluginPointer plugin = plugins.open_draw(draw_for(event, *roster, !strengths.empty()));
    const PluginDraw draw(
        plugin,
        list_entries(size, roster, std::move(strengths), *plugin, competition->uses_seeds()),
        competition->frame());
    const std::vector<Entrant>& ranking = draw.entries().ranking;
    return {ids_of(draw_once(draw, keyed_stream({event.seed}, 0, Purpose::draw)), players),
            ranking.empty() ? players : ids_of(ranking, players)};
}

}  // namespace tourney::events
