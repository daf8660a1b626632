/// Players who go: for the rest of the event, or without a trace.
#include "events/standings.hpp"
#include "events/steps/corrections.hpp"
#include "events/steps/heats.hpp"
#include "events/steps/rounds.hpp"
#include "events/steps/terms.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// The way on for a player who cannot simply be removed. `gain` is what a withdrawal keeps.
std::string offer_to_withdraw(const Change& change, Id player, std::string_view gain) {
    return change.event.player(player).withdrawn
               ? fmt::format("the withdrawal keeps {}", gain)
               : fmt::format("`event withdraw {}` keeps {}", change.names.typed(player), gain);
}

/// Leaves the player's place empty. Whoever shared the player's seed keeps it.
void leave_place(StageDraw& draw, Id player) {
    const auto seed = std::ranges::find(draw.ranking, player);
    if (seed == draw.ranking.end()) {
        return;
    }
    if (std::erase(draw.level, player) == 0 && seed + 1 != draw.ranking.end()) {
        std::erase(draw.level, *(seed + 1));
    }
    draw.ranking.erase(seed);
    std::ranges::replace(draw.places, player, no_one);
}

/// The draws that cannot stand without the player: those with too few left, and those after them.
/// Before play has begun, only a Swiss keeps its draw.
std::vector<std::uint32_t> draws_lost_with(const EventState& state, Id player) {
    const Event& event = state.event();
    const bool redraws = !state.rules(event.current_stage()).pairs_by_standings() &&
                         std::ranges::none_of(event.matches, &Match::has_begun);
    std::vector<std::uint32_t> lost;
    for (std::uint32_t stage = 0; stage < event.stages.size(); ++stage) {
        const std::size_t fewest = stage > 0 && state.rules(stage).plays_nothing() ? 1 : 2;
        if (event.stages[stage].has(player) &&
            (redraws || event.stages[stage].ranking.size() <= fewest)) {
            lost.push_back(stage);
        }
    }
    std::ranges::copy(stages_after(state, lost), std::back_inserter(lost));
    return lost;
}

/// Deletes the player, with every match that then has no place.
void erase_player(Change& change, Id player) {
    EventState& state = change.state;
    const std::vector<std::uint32_t> lost = draws_lost_with(state, player);
    std::vector<Match> broken;
    for (const Match* match : state.matches_of(player)) {
        if (match->is_open() && state.rules(match->stage).pairs_by_standings() &&
            std::ranges::count(lost, match->stage) == 0) {
            broken.push_back(*match);
        }
    }
    const auto erase = [&](Event& event) {
        if (!lost.empty()) {
            clear_stages(event, lost);
            change.say("Cleared the draw; the next pairing makes it again");
        }
        leave_heats(event, player);
        std::erase_if(event.matches, [&](const Match& match) { return match.has(player); });
        for (StageDraw& draw : event.stages) {
            leave_place(draw, player);
        }
        for (const Match& match : broken) {
            reseat(change, event, {match.opponent_of(player)}, match.stage, match.round);
        }
        forget_terms_of(event, player);
        std::erase_if(event.players, [&](const Player& other) { return other.id == player; });
    };
    const std::string name = change.names.quoted(player);
    const std::string offer = offer_to_withdraw(change, player, "the place");
    try {
        for (const Match& match : state.rewrite(erase, EventState::Misfits::drop)) {
            change.say("Cleared, since it no longer follows: " + change.names.tell(match));
        }
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("play has begun, and cannot go on without {}: {}; {}, and "
                                   "`event reset` clears the draw and the matches",
                                   name, error.what(), offer));
    }
}

/// Two can only withdraw one after the other. So the second gives up the walkover that it had from
/// the first in a bracket, unless another match rests on it.
void give_up_walkover(Change& change, Id player) {
    const std::vector matches = change.state.matches_of(player);
    if (matches.empty()) {
        return;
    }
    Match last = *matches.back();
    if (!is_forfeit(last) || winner_of(last) != player ||
        !change.event.player(last.opponent_of(player)).withdrawn ||
        !change.state.rules(last.stage).knocks_out() || change.state.has_ended(last.stage)) {
        return;
    }
    const std::vector resting = change.state.stage(last.stage).resting_on(last.match);
    if (std::ranges::none_of(change.event.matches, [&](const Match& match) {
            return match.stage == last.stage && std::ranges::count(resting, match.match) > 0;
        })) {
        change.state.give_walkover(last);
        last.time = change.time;
        change.say(change.names.tell(last));
        change.state.rewrite([&](Event& event) { event.match(last.id) = last; });
    }
}

void cancel_booked_byes(Change& change, Id player) {
    const auto is_booked = [&](const Match& match) {
        return match.first == player && change.event.is_booked(match);
    };
    const std::size_t said = change.said.size();
    for (const Match& match : change.event.matches) {
        if (is_booked(match)) {
            change.say(fmt::format("Cancelled: {} in round {}", change.names.tell(match),
                                   change.state.round_of(match)));
        }
    }
    if (change.said.size() > said) {
        change.state.rewrite([&](Event& event) { std::erase_if(event.matches, is_booked); });
    }
}

std::string record_text(const Record& record) {
    return fmt::format("{} won, {} tied, {} lost", record.wins, record.ties, record.losses);
}

}  // namespace

void withdraw(Change& change, Id player) {
    if (change.event.player(player).withdrawn) {
        throw BadInput(change.names.quoted(player) + " has already withdrawn");
    }
    change.say(change.names(player) + " withdrew");
    cancel_booked_byes(change, player);
    change.state.withdraw(player);
    give_up_walkover(change, player);
    const auto is_to_play = [&](const Match& match) {
        return match.is_open() && !match.heat && match.has(player);
    };
    const std::vector<Match>& matches = change.event.matches;
    for (auto open = std::ranges::find_if(matches, is_to_play); open != matches.end();
         open = std::ranges::find_if(matches, is_to_play)) {
        Match match = *open;
        change.state.give_walkover(match);
        match.time = change.time;
        change.say(change.names.tell(match));
        record(change, match);
    }
    give_walkovers(change);
}

void remove_player(Change& change, Id player, Force force) {
    std::vector<Match> played;
    for (const Match* match : change.state.matches_of(player)) {
        if (match->has_begun()) {
            played.push_back(*match);
        }
    }
    if (!played.empty() && force == Force::no) {
        throw BadInput(fmt::format("{} has played: {}; {}, and ⟨force⟩ deletes them",
                                   change.names.quoted(player), change.names.tell(played),
                                   offer_to_withdraw(change, player, "those results")));
    }
    change.say("Removed " + change.names(player));
    for (const Match& match : played) {
        change.say(match.heat ? fmt::format("Deleted the place in heat {}", match.id)
                              : "Deleted: " + change.names.tell(match));
    }
    std::vector<Record> before = records_of(change.state);
    before.erase(before.begin() + static_cast<std::ptrdiff_t>(change.event.index_of(player)));
    const bool was_drawn = change.state.is_drawn();
    erase_player(change, player);
    const std::vector<Record> after = records_of(change.state);
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (before[index] != after[index]) {
            change.say(fmt::format("The record of {} changes from {} to {}",
                                   change.names(change.event.players[index].id),
                                   record_text(before[index]), record_text(after[index])));
        }
    }
    if (was_drawn) {
        warn_of_unfit_field(change);
    }
}

}  // namespace tourney::events
