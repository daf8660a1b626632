#include "events/steps/terms.hpp"

#include "core/text.hpp"
#include "events/steps/hints.hpp"
#include "rules/stages/swiss/dutch/acceleration.hpp"

#include <set>

namespace tourney::events {
namespace {

void check_forbidden_count(std::size_t pairs) {
    if (pairs > max_forbidden_pairs) {
        throw BadInput("the limit is " + counted(max_forbidden_pairs, "forbidden pair"));
    }
}

/// Sorts the players, and returns their names as a list.
std::string checked_group(const Change& change, std::vector<Id>& players) {
    std::string names = change.names.list(players);
    std::ranges::sort(players);
    if (const auto twice = std::ranges::adjacent_find(players); twice != players.end()) {
        throw BadInput(change.names.quoted(*twice) + " is named twice");
    }
    if (players.size() < 2) {
        throw BadInput("name at least two players");
    }
    return names;
}

/// Nothing if a later round has been paired, since `unpair` would take that one back.
std::string offer_to_unpair(const Change& change, const Match& match) {
    if (std::ranges::any_of(change.event.matches, [&](const Match& other) {
            return other.kind != Result::Kind::requested_bye &&
                   change.state.round_of(other) > change.state.round_of(match);
        })) {
        return "";
    }
    return is_possible(change, [](Change& trial) { unpair(trial, Force::no); })
               ? "; `event unpair` takes the round back"
               : "; `event unpair ⟨force⟩` takes the round back, and deletes its results";
}

}  // namespace

void tidy_forbidden(std::vector<ForbiddenPair>& pairs) {
    std::ranges::sort(pairs);
    for (const ForbiddenPair& pair : std::exchange(pairs, {})) {
        if (!pairs.empty() && pairs.back().first == pair.first &&
            pairs.back().second == pair.second && pair.first_round <= pairs.back().last_round + 1) {
            pairs.back().last_round = std::max(pairs.back().last_round, pair.last_round);
        } else if (pair.first_round <= pair.last_round) {
            pairs.push_back(pair);
        }
    }
    check_forbidden_count(pairs.size());
}

void add_forbidden(std::vector<ForbiddenPair>& pairs, std::vector<Id> players,
                   std::uint32_t first_round, std::uint32_t last_round) {
    std::ranges::sort(players);
    players.erase(std::ranges::unique(players).begin(), players.end());
    check_forbidden_count(pairs.size() + (players.size() * (players.size() - 1) / 2));
    for (auto first = players.begin(); first != players.end(); ++first) {
        for (auto second = first + 1; second != players.end(); ++second) {
            pairs.push_back({*first, *second, first_round, last_round});
        }
    }
}

void forbid(Change& change, std::vector<Id> players) {
    const std::string names = checked_group(change, players);
    if (std::ranges::none_of(change.state.all_rules(), &StageRules::pairs_by_standings)) {
        throw BadInput("only a Swiss can keep players apart in its pairing; in a bracket or in "
                       "groups, the draws clubs and pots do so");
    }
    change.state.rewrite([&](Event& event) {
        add_forbidden(event.forbidden, players, event.rounds_paired(0) + 1, no_last_round);
        tidy_forbidden(event.forbidden);
    });
    change.say(names + " will not be paired with each other");
    for (const Match& match : change.event.matches) {
        if (match.is_open() && std::ranges::binary_search(players, match.first) &&
            std::ranges::binary_search(players, match.second)) {
            change.warnings.push_back(change.names.tell(match) + " has been paired already" +
                                      offer_to_unpair(change, match));
        }
    }
}

void allow(Change& change, std::vector<Id> players) {
    const std::string names = checked_group(change, players);
    std::vector pairs = change.event.forbidden;
    for (ForbiddenPair& pair : pairs) {
        if (std::ranges::binary_search(players, pair.first) &&
            std::ranges::binary_search(players, pair.second)) {
            pair.last_round = std::min(pair.last_round, change.event.rounds_paired(0));
        }
    }
    if (pairs == change.event.forbidden) {
        throw BadInput(names + " are not kept apart");
    }
    tidy_forbidden(pairs);
    change.state.rewrite([&](Event& event) { event.forbidden = pairs; });
    change.say(names + " may be paired with each other again");
}

std::vector<VirtualPoints> virtual_points_of(const EventState& state) {
    const StageRules& rules = state.rules(0);
    if (!state.event().virtual_points.empty() || !rules.pairing().is_accelerated) {
        return state.event().virtual_points;
    }
    const std::span draw(state.event().stages[0].places);
    const std::size_t group = dutch::baku_group(static_cast<std::uint32_t>(draw.size()));
    std::vector<VirtualPoints> all;
    for (const Id player : draw.first(std::min(group, draw.size()))) {
        for (std::uint32_t round = 1; dutch::baku_halves(round, rules.pairing().set) > 0; ++round) {
            all.push_back(
                {player, round,
                 dutch::baku_halves(round, rules.pairing().set) * rules.table->points[1]});
        }
    }
    std::ranges::sort(all);
    return all;
}

/// From the bottom of the draw up, each late entrant gets what the player below it has.
void accelerate_late_entries(Event& event, std::vector<VirtualPoints> before,
                             std::span<const Id> late) {
    const std::set<Id> is_late(late.begin(), late.end());
    event.virtual_points = before;
    Id below = no_one;
    const std::vector<Id>& places = event.stages[0].places;
    for (const Id player : std::vector(places.rbegin(), places.rend())) {
        if (!is_late.contains(player)) {
            below = player;
        } else if (!std::ranges::binary_search(before, player, {}, &VirtualPoints::player)) {
            for (auto next = std::ranges::lower_bound(before, below, {}, &VirtualPoints::player);
                 next != before.end() && next->player == below; ++next) {
                event.virtual_points.push_back({player, next->round, next->points});
            }
        }
    }
    std::ranges::sort(event.virtual_points);
}

void take_back_rounds(Event& event, std::uint32_t stage, std::uint32_t rounds) {
    const std::uint32_t before = event.rounds_paired(stage);
    if (rounds >= before) {
        return;
    }
    event.stages[stage].rounds = rounds;
    for (ForbiddenPair& pair :
         stage == 0 ? std::span(event.forbidden) : std::span<ForbiddenPair>()) {
        if (pair.last_round == no_last_round && pair.first_round <= before + 1) {
            pair.first_round = std::min(pair.first_round, rounds + 1);
        }
    }
    tidy_forbidden(event.forbidden);
}

void clear_draw(Event& event, const StageRules& first_rules) {
    if (first_rules.pairing().is_accelerated) {
        event.virtual_points.clear();
    }
    event.stages.clear();
}

void forget_terms_of(Event& event, Id player) {
    std::erase_if(event.forbidden, [&](const ForbiddenPair& pair) {
        return pair.first == player || pair.second == player;
    });
    std::erase_if(event.virtual_points,
                  [&](const VirtualPoints& given) { return given.player == player; });
}

}  // namespace tourney::events
