#include "events/soundness.hpp"

#include "core/text.hpp"
#include "events/columns.hpp"
#include "rules/stages/heats/heat_table.hpp"
#include "tables/results/row_counts.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney::events {
namespace {

void require(bool holds, std::string_view what, std::size_t number, std::string_view fault) {
    if (!holds) {
        throw BadInput(fmt::format("{} {} {}", what, number, fault));
    }
}

void check_terms(const Event& event) {
    const auto is_player = [&](Id id) {
        return std::ranges::binary_search(event.players, id, {}, &Player::id);
    };
    require(event.forbidden.size() <= max_forbidden_pairs, "the limit is", max_forbidden_pairs,
            "forbidden pairs");
    ForbiddenPair before{0, 0, 0, 0};
    for (const ForbiddenPair& pair : event.forbidden) {
        require(std::tie(before.first, before.second, before.last_round) <
                        std::tie(pair.first, pair.second, pair.first_round) &&
                    pair.first < pair.second && is_player(pair.first) && is_player(pair.second) &&
                    pair.first_round > 0 && pair.first_round <= pair.last_round &&
                    pair.last_round <= no_last_round,
                "player", pair.first, "is in a forbidden pair that is out of order");
        before = pair;
    }
    std::pair<Id, std::uint32_t> latest;
    for (const auto& [player, round, points] : event.virtual_points) {
        require(latest < std::pair(player, round) && is_player(player) && round > 0 &&
                    round <= no_last_round && points > 0 && points <= 100 * one_point,
                "player", player, "has virtual points that are out of order");
        latest = {player, round};
    }
}

/// Returns the stage's players, sorted. They must all be among those `before`.
std::vector<Id> check_stage(const StageDraw& stage, std::size_t number, const StageRules& rules,
                            const std::vector<Id>& before) {
    std::vector<Id> members = stage.places;
    std::erase(members, no_one);
    std::ranges::sort(members);
    std::vector<Id> ranked = stage.ranking;
    std::ranges::sort(ranked);
    require(members.size() >= (rules.plays_nothing() ? 1 : 2), "stage", number,
            "needs at least 2 players");
    require(std::ranges::includes(before, members), "stage", number,
            "has a player twice, or one who cannot be in it");
    require(ranked == members, "stage", number, "does not seed each of its players once");
    auto seeded = stage.ranking.begin();
    for (const Id player : stage.level) {
        seeded = std::find(seeded + 1, stage.ranking.end(), player);
        require(seeded != stage.ranking.end(), "stage", number, "has a seed that cannot be shared");
    }
    const Frame frame = rules.frame;
    require(stage.places.size() % frame.groups == 0 &&
                stage.places.size() <= std::size_t{1} << max_levels &&
                (frame.shape != Shape::bracket || std::has_single_bit(stage.places.size())),
            "stage", number, "has a number of places that its format cannot have");
    require(stage.drops.empty() || rules.drops_losers, "stage", number,
            "has an order of drops, but no losers' bracket");
    require(stage.rounds <= (rules.plays_heats() ? most_heat_rounds : rules.pairing().most),
            "stage", number, "has too many rounds");
    return members;
}

void check_heat(const Event& event, const Match& match, const StageRules& rules,
                const std::vector<Id>& members) {
    const auto check = [&](bool holds, std::string_view fault) {
        require(holds, "heat", match.id, fault);
    };
    check(rules.plays_heats() && !event.stages.empty() && match.games.empty(),
          "is in no stage of heats");
    check(match.round > 0 && match.round <= most_heat_rounds, "has no round");
    check(match.heat->seats.size() >= (match.is_open() ? 2 : 1), "has too few players");
    std::uint32_t ahead = 0;
    std::uint32_t place = 1;
    for (const Seat& seat : in_order_of_finish(*match.heat)) {
        const bool has_place = match.is_decided() && seat.mark == Mark::none;
        check(std::ranges::binary_search(members, seat.entrant), "has a player of another stage");
        check(has_place ? seat.place == place || seat.place == ahead + 1 : seat.place == 0,
              "has places that do not count up from 1");
        check(std::abs(seat.score.value_or(0)) <= most_heat_score &&
                  std::abs(seat.bonus) <= most_bonus * one_point,
              "has a score or a bonus that is too large");
        place = seat.place;
        ++ahead;
    }
}

void check_match(const Event& event, const Match& match, const StageRules& rules,
                 const std::vector<Id>& members) {
    const auto check = [&](bool holds, std::string_view fault) {
        require(holds, "match", match.id, fault);
    };
    const auto is_in = [&](Id player) { return std::ranges::binary_search(members, player); };
    const auto has_numbers = [](const Result& result) {
        return std::isfinite(result.outcome.first_score + result.outcome.second_score);
    };
    const bool is_requested = match.kind == Result::Kind::requested_bye;
    const bool rests = is_requested || match.kind == Result::Kind::pairing_bye;
    check(is_in(match.first) && (rests ? match.is_bye() : is_in(match.second)) &&
              match.first != match.second,
          "is not between players of its stage");
    check(!rules.plays_heats(), "is in a stage of heats");
    check(!rests || rules.pairs_by_standings(), "is a bye, which only a Swiss records");
    check(match.round > 0 && match.round <= max_matches, "has no round");
    check(!event.stages.empty() || is_requested, "comes before the draw");
    check(has_numbers(match), "has a score that is no number");
    check(match.penalised == std::array{false, false} ||
              (!rules.needs_winner && !match.outcome.scored),
          "has a penalty, which only a game that may be tied and has no score can have");
    check(match.counts.empty() || (!rests && !match.is_open()), "has counts, but no result");
    check(match.games.empty() || (!rests && std::ranges::all_of(match.games, has_numbers)),
          "has a game that cannot have been played");
    if (rules.pairs_by_standings()) {
        check(match.round <= rules.pairing().most &&
                  (is_requested || match.round <= event.rounds_paired(match.stage) + 1),
              "is in a round that has not come");
        check(match.points >= 0 && match.points <= rules.table->points[0],
              "gives more points than a win, or fewer than none");
    }
}

}  // namespace

void check_players(const Event& event) {
    require(event.players.size() <= max_players, "the limit is", max_players, "players");
    require(event.last_player <= max_id, "the limit is", max_id, "for an id");
    Id before = 0;
    for (const Player& player : event.players) {
        require(player.id > before && player.id <= event.last_player, "player", player.id,
                "has an id that is out of order");
        require(!player.name.empty() && is_utf8(player.name), "player", player.id, "has no name");
        require(std::isfinite(player.rating.value_or(0)), "player", player.id, "has no rating");
        before = player.id;
    }
    check_terms(event);
}

void check_stages(const Event& event, std::span<const std::shared_ptr<const StageRules>> rules,
                  const Competition* competition) {
    require(event.stages.size() <= rules.size(), "stage", event.stages.size(),
            "is not in the format");
    const std::vector<Id> everyone = everyone_in(event);
    std::vector<std::vector<Id>> members(event.stages.size());
    for (std::uint32_t index = 0; index < event.stages.size(); ++index) {
        const StageDraw& stage = event.stages[index];
        if (stage == StageDraw() && index > 0 && index < event.current_stage()) {
            continue;
        }
        members[index] =
            check_stage(stage, index + 1, *rules[index], index == 0 ? everyone : members[0]);
        // Later stages take their entrants by place. A removal leaves places empty, but keeps them.
        require(index == 0 || stage.places.size() >= competition->stages[index].entry.layout.size(),
                "stage", index + 1, "has a number of places that its format cannot have");
        for (const std::uint32_t earlier : stages_before(*competition, index)) {
            require(event.stages[earlier].is_drawn(), "stage", index + 1,
                    "has been drawn before a stage that leads to it");
        }
    }
    Id before = 0;
    for (const Match& match : event.matches) {
        require(match.id > before && match.id <= max_id, "match", match.id,
                "has an id that is out of order");
        require(match.stage <= event.current_stage(), "match", match.id,
                "is in a stage that has not been drawn");
        (match.heat ? check_heat : check_match)(
            event, match, *rules[match.stage],
            event.stages.empty() ? everyone : members[match.stage]);
        before = match.id;
    }
}

}  // namespace tourney::events
