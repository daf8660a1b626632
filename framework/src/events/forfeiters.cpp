#include "events/forfeiters.hpp"

#include "events/event_replay.hpp"

namespace tourney::events {

Status walkover(bool first_is_out, bool second_is_out) {
    if (first_is_out) {
        return second_is_out ? Status::both_forfeited : Status::second_won_by_forfeit;
    }
    return second_is_out ? Status::first_won_by_forfeit : Status::open;
}

Forfeiters::Forfeiters(const Event& event) {
    const std::vector rules = rules_of(event);
    for (const Match& match : event.matches) {
        if (rules[match.stage]->table != nullptr) {
            continue;
        }
        for (const Id player : {match.first, match.second}) {
            if (match.status == Status::both_forfeited) {
                since_.try_emplace(player, match.id);
            } else if (!is_forfeit(match.status) || match.winner() == player) {
                // A stored event may have let one of the two come back.
                since_.erase(player);
            }
        }
    }
    has_absentees_ = !since_.empty();
    for (const Player& player : event.players) {
        if (player.withdrawn) {
            since_[player.id] = 0;
        }
    }
}

Status Forfeiters::walkover_in(const Match& match) const {
    const auto is_out = [&](Id player) {
        return has(player) && (match.id == 0 || since_.at(player) < match.id);
    };
    return walkover(is_out(match.first), is_out(match.second));
}

}  // namespace tourney::events
