#include "events/soundness.hpp"

#include "core/text.hpp"
#include "events/event_replay.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney::events {
namespace {

void require(bool holds, std::string_view what, std::size_t number, std::string_view fault) {
    if (!holds) {
        throw BadInput(fmt::format("{} {} {}", what, number, fault));
    }
}

void check_players(const Event& event) {
    require(event.players.size() <= max_players, "the limit is", max_players, "players");
    require(event.last_player <= max_id, "the limit is", max_id, "for an id");
    Id before = no_one;
    for (const Player& player : event.players) {
        require(player.id > before && player.id <= event.last_player, "player", player.id,
                "has an id that is out of order");
        require(!player.name.empty() && is_utf8(player.name), "player", player.id, "has no name");
        require(std::isfinite(player.rating.value_or(0)), "player", player.id, "has no rating");
        before = player.id;
    }
}

void check_terms(const Event& event) {
    const auto is_player = [&](Id id) {
        return std::ranges::binary_search(event.players, id, {}, &Player::id);
    };
    require(event.forbidden.size() <= max_forbidden_pairs, "the limit is", max_forbidden_pairs,
            "forbidden pairs");
    ForbiddenPair before{no_one, no_one, 0, 0};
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

/// Returns who is in the stage, sorted. They must all be among those `before`.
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
    require(stage.rounds <= (rules.rounds != nullptr ? rules.rounds->most : 0), "stage", number,
            "has too many rounds");
    return members;
}

/// A file's stages take their entrants by place, so each must have just the places that it wants.
void check_places(const StageDraw& stage, std::size_t number, const Competition::Node& node) {
    require(
        stage.places.size() == node.entry.layout.size() && stage.ranking.size() == node.entrants,
        "stage", number, "has a number of places that its format cannot have");
}

void check_match(const Event& event, const Match& match, const StageRules& rules,
                 const std::vector<Id>& members, bool is_ended) {
    const auto check = [&](bool holds, std::string_view fault) {
        require(holds, "match", match.id, fault);
    };
    const auto is_in = [&](Id player) { return std::ranges::binary_search(members, player); };
    const bool rests = match.status == Status::bye || match.status == Status::requested_bye;
    check(is_in(match.first) && (rests ? match.is_bye() : is_in(match.second)) &&
              match.first != match.second,
          "is not between players of its stage");
    check(!rests || rules.rounds != nullptr, "is a bye, which only a Swiss records");
    check(match.round > 0 && match.round <= max_matches, "has no round");
    check(!match.is_open() || !is_ended, "is open, though its stage has ended");
    check(!event.stages.empty() || match.status == Status::requested_bye, "comes before the draw");
    check(!match.score || (std::isfinite((*match.score)[0]) && std::isfinite((*match.score)[1])),
          "has a score that is no number");
    check(match.status <= Status::requested_bye || (!rules.needs_winner && !match.score),
          "has a penalty, which only a game that may be tied and has no score can have");
    for (const Game& game : match.games) {
        const Score score = game.score.value_or(Score{});
        check(!rests && std::isfinite(score[0]) && std::isfinite(score[1]),
              "has a game that cannot have been played");
    }
    if (rules.rounds != nullptr) {
        check(match.round <= rules.rounds->most &&
                  (match.status == Status::requested_bye ||
                   match.round <= rounds_paired(event, match.stage) + 1),
              "is in a round that has not come");
        check(match.points >= 0 && match.points <= rules.table->points[0],
              "gives more points than a win, or fewer than none");
        check(match.status != Status::tied || !rules.needs_winner,
              "is a tie, but a match in this Swiss needs a winner");
    }
}

}  // namespace

void check_shape(const Event& event) {
    check_players(event);
    check_terms(event);
    const std::vector rules = rules_of(event);
    require(event.stages.size() <= rules.size(), "stage", event.stages.size(),
            "is not in the format");
    std::vector<std::vector<Id>> members(1);
    for (const Player& player : event.players) {
        members[0].push_back(player.id);
    }
    std::vector<bool> is_ended(rules.size());
    for (std::uint32_t index = 0; index < event.stages.size(); ++index) {
        const StageDraw& stage = event.stages[index];
        is_ended[index] = has_ended(event, index);
        if (event.has_file() && stage == StageDraw() && index < event.current_stage()) {
            members.emplace_back();
            continue;
        }
        const std::size_t earlier = event.has_file() ? std::min(index, 1U) : index;
        members.push_back(check_stage(stage, index + 1, *rules[index], members[earlier]));
        require(event.has_file() || stage.level.empty(), "stage", index + 1, "shares a seed");
        if (event.has_file() && index > 0) {
            check_places(stage, index + 1, competition_of(event)->stages[index]);
        }
    }
    Id before = 0;
    for (const Match& match : event.matches) {
        require(match.id > before && match.id <= max_id, "match", match.id,
                "has an id that is out of order");
        require(match.stage <= event.current_stage(), "match", match.id,
                "is in a stage that has not been drawn");
        check_match(event, match, *rules[match.stage],
                    members[event.stages.empty() ? 0 : match.stage + 1], is_ended[match.stage]);
        before = match.id;
    }
}

}  // namespace tourney::events
