/// What the matches alone tell of a format and its draw.
#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/exchange/history.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney::events {
namespace {

constexpr auto remedy = "import our JSON, or a table of results with --players FILE and the draw "
                        "in its column slot or group";

/// Gives each player a bye, to make a part of a bracket one level deeper.
void deepen(std::vector<Id>& leaves, std::size_t size) {
    if (size > std::size_t{1} << (max_levels - 1)) {
        throw BadInput(fmt::format("these results make no bracket; {}", remedy));
    }
    std::vector<Id> spread(size, no_one);
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
        spread[leaf * (size / leaves.size())] = leaves[leaf];
    }
    leaves = std::move(spread);
}

/// A match between two who are unbeaten joins the parts of the bracket that they have won.
std::vector<Id> infer_bracket(Change& change, std::span<const Given> history) {
    std::map<Id, std::vector<Id>> won;
    for (const Player& player : change.event.players) {
        won[player.id] = {player.id};
    }
    const auto join = [&](Id winner, Id loser) {
        const std::size_t size = std::max(won[winner].size(), won[loser].size());
        deepen(won[winner], size);
        deepen(won[loser], size);
        // The earlier entrant goes on top, as a table in the bracket's order has it.
        std::vector<Id>& own = won[winner];
        own.insert(own[0] < won[loser][0] ? own.end() : own.begin(), won[loser].begin(),
                   won[loser].end());
        won.erase(loser);
    };
    for (const auto& [match, line] : history) {
        if (!match.is_bye() && match.winner() != no_one && won.contains(match.first) &&
            won.contains(match.second)) {
            join(match.winner(), match.opponent_of(match.winner()));
        }
    }
    if (won.size() > 2) {
        throw BadInput(fmt::format("these results leave {} unbeaten, and do not say who meets whom "
                                   "next; {}",
                                   counted(won.size(), "player"), remedy));
    }
    if (won.size() == 2) {
        join(won.begin()->first, won.rbegin()->first);
    }
    return won.begin()->second;
}

/// The early matches link the members of each group, and the later ones would link the groups.
std::vector<Id> infer_groups(const Event& event, std::uint32_t count,
                             std::span<const Given> history) {
    std::vector<std::size_t> leader(event.players.size());
    std::iota(leader.begin(), leader.end(), 0U);
    const auto find = [&](Id player) {
        std::size_t index = event.index_of(player);
        for (; leader[index] != index; index = leader[index]) {
            leader[index] = leader[leader[index]];
        }
        return index;
    };
    std::size_t parts = leader.size();
    for (const auto& [match, line] : history) {
        if (parts > count && !match.is_bye() && find(match.first) != find(match.second)) {
            const auto [low, high] = std::minmax({find(match.first), find(match.second)});
            leader[high] = low;
            --parts;
        }
    }
    if (parts != count) {
        throw BadInput(fmt::format("these results do not yet show the groups; {}", remedy));
    }
    std::map<std::size_t, std::vector<Id>> groups;
    std::size_t width = 0;
    for (const Player& player : event.players) {
        std::vector<Id>& group = groups[find(player.id)];
        group.push_back(player.id);
        width = std::max(width, group.size());
    }
    if (width * count > std::size_t{1} << max_levels) {
        throw BadInput(fmt::format("these results make no groups; {}", remedy));
    }
    std::vector<Id> places;
    for (auto& [first, group] : groups) {
        group.resize(width, no_one);
        places.insert(places.end(), group.begin(), group.end());
    }
    return places;
}

}  // namespace

StageDraw infer_draw(Change& change, std::span<const Given> history) {
    StageDraw stage;
    for (const Player& player : change.event.players) {
        stage.ranking.push_back(player.id);
    }
    if (stage.ranking.size() < 2) {
        throw BadInput("it has " + counted(stage.ranking.size(), "player") +
                       ", and an event needs at least 2");
    }
    const Frame frame = current_rules(change.event)->frame;
    if (frame.shape == Shape::bracket) {
        stage.places = infer_bracket(change, history);
    } else if (frame.shape == Shape::groups) {
        stage.places = infer_groups(change.event, frame.groups, history);
    } else {
        stage.places = stage.ranking;
    }
    return stage;
}

std::string infer_round_robin(std::size_t players, std::span<const Given> history) {
    std::map<std::pair<Id, Id>, std::size_t> meetings;
    for (const auto& [match, line] : history) {
        if (!match.is_bye()) {
            ++meetings[std::minmax(match.first, match.second)];
        }
    }
    const std::size_t legs = meetings.empty() ? 0 : meetings.begin()->second;
    if (legs == 0 || 2 * meetings.size() != players * (players - 1) ||
        std::ranges::any_of(meetings, [&](const auto& pair) { return pair.second != legs; })) {
        return "";
    }
    return legs == 1 ? "round-robin" : fmt::format("round-robin:legs={}", legs);
}

}  // namespace tourney::events
