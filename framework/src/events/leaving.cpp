/// Players who go: for a round, for the rest of the event, or without a trace.
#include "core/text.hpp"
#include "events/rounds.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney::events {
namespace {

bool has_begun_play(const Match& match) {
    return match.has_result() || !match.games.empty();
}

std::uint32_t next_round(const Event& event, Id player) {
    return (event.stages.empty() ? 0 : event.stages[stage_of(event, player)].rounds) + 1;
}

/// Whether it is the player's, in the round of a Swiss that has yet to be paired.
bool is_ahead(const Event& event, const Match& match, Id player) {
    return match.has(player) && match.stage == stage_of(event, player) &&
           match.round == next_round(event, player);
}

bool drop_requested_bye(Event& event, Id player) {
    return std::erase_if(event.matches, [&](const Match& match) {
               return match.status == Status::requested_bye && is_ahead(event, match, player);
           }) > 0;
}

void check_may_sit_out(const Change& change, Id player) {
    const Event& event = change.event;
    const std::uint32_t stage = stage_of(event, player);
    if (!rules_of(event)[stage]->lets_leave()) {
        throw BadInput("only a Swiss by rounds has byes on request; `event report ⟨forfeit⟩` "
                       "records a match that one side misses");
    }
    const std::string name = change.names.quoted(player);
    if (event.player(player).withdrawn) {
        throw BadInput(name + " has withdrawn");
    }
    if (event.stages.empty()) {
        return;
    }
    if (!event.stages[stage].has(player)) {
        throw BadInput(name + " is not in this stage");
    }
    const std::uint32_t rounds = EventReplay(event).stage(stage).rounds_planned();
    if (next_round(event, player) > rounds && !is_open_ended(event)) {
        throw BadInput(fmt::format("round {} is the last, and it has been paired", rounds));
    }
    if (std::ranges::any_of(event.matches,
                            [&](const Match& match) { return is_ahead(event, match, player); })) {
        throw BadInput(
            fmt::format("{} already has a match in round {}", name, next_round(event, player)));
    }
}

/// Takes the player out of the draw, with every match that then has no place.
void take_out_of_draw(Change& change, Id player) {
    Event& event = change.event;
    const bool by_rounds = current_rules(event)->rounds != nullptr;
    std::vector<Match> broken;
    std::ranges::copy_if(event.matches, std::back_inserter(broken), [&](const Match& match) {
        return by_rounds && match.is_open() && match.has(player);
    });
    std::erase_if(event.matches, [&](const Match& match) { return match.has(player); });
    for (StageDraw& stage : event.stages) {
        std::ranges::replace(stage.places, player, no_one);
        std::erase(stage.ranking, player);
    }
    const bool redraws = !by_rounds && std::ranges::none_of(event.matches, has_begun_play);
    const auto stages =
        static_cast<std::size_t>(std::ranges::count_if(event.stages, [&](const StageDraw& stage) {
            return !redraws && stage.ranking.size() >= 2;
        }));
    if (stages < event.stages.size()) {
        event.stages.resize(stages);
        std::erase_if(event.matches, [&](const Match& match) { return match.stage >= stages; });
        change.say("Cleared the draw; the next pairing makes it again");
        broken.clear();
    }
    for (const Match& match : broken) {
        reseat(change, {match.opponent_of(player)}, match.stage, match.round);
    }
    for (const Match& match : drop_misfits(event)) {
        change.say("Cleared, since it no longer follows: " + change.names.tell(match));
    }
}

/// A file's stages were worked out for the whole draw, so that goes with the player.
void clear_draw_of_file(Change& change, Id player) {
    Event& event = change.event;
    const auto refuse = [&](const std::string& why) {
        throw BadInput(fmt::format("the competition cannot do without {}: {}; `event withdraw` "
                                   "keeps the place, and `event reset` clears the draw",
                                   change.names.quoted(player), why));
    };
    if (std::ranges::any_of(event.matches, has_begun_play)) {
        refuse("play has begun");
    }
    event.stages.clear();
    event.matches.clear();
    event.player(player).withdrawn = true;
    try {
        competition_of(event);
    } catch (const BadInput& error) {
        refuse(error.what());
    }
    change.say("Cleared the draw; the next pairing makes it again");
}

/// Two can only withdraw one after the other. So the second gives up the walkover that it had from
/// the first in a bracket, unless another match rests on it.
void give_up_walkover(Change& change, Id player) {
    Event& event = change.event;
    const auto last = std::find_if(event.matches.rbegin(), event.matches.rend(),
                                   [&](const Match& match) { return match.has(player); });
    if (last != event.matches.rend() && is_forfeit(last->status) && last->winner() == player &&
        event.player(last->opponent_of(player)).withdrawn &&
        rules_of(event)[last->stage]->table == nullptr && !has_ended(event, last->stage) &&
        EventReplay(event).resting_on(*last).empty()) {
        last->status = Status::both_forfeited;
        last->score.reset();
        last->time = change.time;
        change.say(change.names.tell(*last));
    }
}

std::string record_text(const Record& record) {
    return fmt::format("{} won, {} tied, {} lost", record.wins, record.ties, record.losses);
}

}  // namespace

void withdraw(Change& change, Id player) {
    Event& event = change.event;
    if (std::exchange(event.player(player).withdrawn, true)) {
        throw BadInput(change.names.quoted(player) + " has already withdrawn");
    }
    change.say(change.names(player) + " withdrew");
    drop_requested_bye(event, player);
    give_up_walkover(change, player);
    for (Match& match : event.matches) {
        if (match.is_open() && match.has(player)) {
            match.status = walkover(match.first == player, match.second == player);
            match.score.reset();
            match.time = change.time;
            change.say(change.names.tell(match));
        }
    }
    give_walkovers(change);
}

void request_bye(Change& change, Id player, std::optional<double> points) {
    Event& event = change.event;
    drop_requested_bye(event, player);
    check_may_sit_out(change, player);
    const std::uint32_t stage = stage_of(event, player);
    const Points awards = rules_of(event)[stage]->table->points;
    const double hundredths = points ? *points * one_point : awards[1];
    if (hundredths < 0 || hundredths > awards[0] ||
        std::abs(hundredths - std::round(hundredths)) > 1e-6) {
        throw BadInput(
            fmt::format("⟨points⟩ must be from 0 to a win's {}, with at most two decimals",
                        points_text(awards[0])));
    }
    Match match = new_match(player, no_one, Status::requested_bye);
    match.points = static_cast<std::int32_t>(std::lround(hundredths));
    match.time = change.time;
    change.say(fmt::format("{} in round {}", change.names.tell(match), next_round(event, player)));
    event.add(std::move(match), stage, next_round(event, player));
}

void cancel_bye(Change& change, Id player) {
    if (!drop_requested_bye(change.event, player)) {
        throw BadInput(change.names.quoted(player) + " has asked for no bye in the next round");
    }
    change.say(fmt::format("{} plays in round {} after all", change.names(player),
                           next_round(change.event, player)));
}

void remove_player(Change& change, Id player, Force force) {
    Event& event = change.event;
    if (event.has_file() && !event.stages.empty() && event.stages[0].has(player)) {
        clear_draw_of_file(change, player);
    }
    std::vector<Match> played;
    std::ranges::copy_if(event.matches, std::back_inserter(played), [&](const Match& match) {
        return match.has(player) && has_begun_play(match);
    });
    if (!played.empty() && force == Force::no) {
        throw BadInput(fmt::format("{} has played: {}; `event withdraw` keeps those results, and "
                                   "⟨force⟩ deletes them",
                                   change.names.quoted(player), change.names.tell(played)));
    }
    change.say("Removed " + change.names(player));
    for (const Match& match : played) {
        change.say("Deleted: " + change.names.tell(match));
    }
    const std::vector<Record> before = records_of(event);
    if (event.has_file()) {
        std::erase_if(event.matches, [&](const Match& match) { return match.has(player); });
    } else {
        take_out_of_draw(change, player);
    }
    const std::vector<Record> after = records_of(event);
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (before[index] != after[index] && event.players[index].id != player) {
            change.say(fmt::format("The record of {} changes from {} to {}",
                                   change.names(event.players[index].id),
                                   record_text(before[index]), record_text(after[index])));
        }
    }
    std::erase_if(event.players, [&](const Player& other) { return other.id == player; });
}

}  // namespace tourney::events
