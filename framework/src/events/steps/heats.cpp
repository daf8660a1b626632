#include "events/steps/heats.hpp"

#include "core/text.hpp"
#include "events/steps/corrections.hpp"
#include "events/steps/rounds.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Stores a heat that the machine has seated. A withdrawal is a fact of its own, so no mark is
/// kept.
Match add_seated(Change& change, std::uint32_t stage, const Result& seated) {
    Heat heat{{}, seated.heat->kind};
    for (const Seat& seat : seated.heat->seats) {
        heat.seats.push_back({change.state.id(seat.entrant)});
    }
    Match match = new_heat(std::move(heat));
    match.stage = stage;
    match.round = seated.round;
    return change.state.add(std::move(match));
}

Match stored_heat(const Event& event, Id id) {
    const Match* found = event.find_match(id);
    if (found == nullptr || !found->heat) {
        throw BadInput(fmt::format("there is no heat {}; {}", id,
                                   event.has_open_match() ? "`event matches` shows the open ones"
                                                          : "`event pair` makes the next round"));
    }
    return *found;
}

/// The given seats, in the order in which the heat has its players.
std::vector<Seat> in_order_of_seating(const Change& change, const Match& heat,
                                      const std::vector<Seat>& given, Force force) {
    std::map<Id, Seat> left;
    for (const Seat& seat : given) {
        if (!left.emplace(seat.entrant, seat).second) {
            throw BadInput(change.names.quoted(seat.entrant) + " is named twice");
        }
        if (!heat.has(seat.entrant) && force == Force::no) {
            throw BadInput(fmt::format("{} is not in heat {}, which has {}; ⟨force⟩ changes who is",
                                       change.names.quoted(seat.entrant), heat.id,
                                       change.names.list(heat.sides())));
        }
        if (!change.event.stages[heat.stage].has(seat.entrant)) {
            throw BadInput(change.names.quoted(seat.entrant) + " is not in this stage");
        }
    }
    std::vector<Seat> seats;
    std::vector<Id> missing;
    for (const Id player : heat.sides()) {
        if (const auto named = left.extract(player)) {
            seats.push_back(named.mapped());
        } else if (change.event.player(player).withdrawn) {
            seats.push_back({player, 0, Mark::did_not_start});
        } else {
            missing.push_back(player);
        }
    }
    if (!missing.empty() && force == Force::no) {
        throw BadInput(
            fmt::format("heat {} also has {}; name everyone, with ⟨dnf NAME⟩, ⟨dsq NAME⟩ "
                        "or ⟨dns NAME⟩ for one who has no place",
                        heat.id, change.names.list(missing)));
    }
    for (const auto& [player, seat] : left) {
        seats.push_back(seat);
    }
    return seats;
}

/// Throws the stage's own refusal of a heat, given only the heats before it.
void check_stage_takes(const EventState& state, const Match& heat) {
    StageValue stage(state.stage(heat.stage));
    const Placing placing = stage->placing();
    stage->start(placing.places, placing.seeds);
    for (const Match& other : state.event().matches) {
        const bool comes_first =
            other.round < heat.round ||
            (other.round == heat.round && (other.is_decided() && other.id != heat.id));
        if (other.stage == heat.stage && comes_first) {
            stage->take(state.for_machine(other));
        }
    }
    if (const std::optional refusal = stage->take(state.for_machine(heat)).refusal) {
        throw BadInput(state.explain(*refusal, heat));
    }
}

/// Replaces a heat, and clears the stages after it if `clears_stages`. Returns what has gone.
std::vector<Match> replace_heat(Change& change, const Match& heat, bool clears_stages) {
    EventState& state = change.state;
    const std::vector later =
        clears_stages ? stages_after(state, {&heat.stage, 1}) : std::vector<std::uint32_t>();
    std::vector<Match> gone;
    const auto replace = [&](Event& event) {
        gone = clear_stages(event, later);
        event.match(heat.id) = heat;
    };
    std::ranges::move(state.rewrite(replace, EventState::Misfits::drop), std::back_inserter(gone));
    return gone;
}

/// Throws BadInput, with the way on, if one has a result and there is a `way_on`.
void say_gone(Change& change, const std::vector<Match>& gone, const std::string& way_on) {
    for (const Match& match : gone) {
        if (match.has_begun() && !way_on.empty()) {
            throw BadInput(fmt::format("a later result rests on that heat: {}; {}",
                                       change.names.tell(match), way_on));
        }
        change.say((match.has_begun() ? "Cleared with it: " : "No longer paired: ") +
                   change.names.tell(match));
    }
}

}  // namespace

std::optional<std::vector<Match>> seat_round(Change& change, std::uint32_t stage) {
    EventState& state = change.state;
    if (state.stage(stage).is_over() && !state.is_open_ended(stage)) {
        return std::nullopt;
    }
    std::vector<Match> made;
    for (const Result& heat : state.stage(stage).upcoming_heats(
             pairing_lots(change.event, stage, change.event.rounds_paired(stage) + 1))) {
        made.push_back(add_seated(change, stage, heat));
    }
    if (made.empty()) {
        return std::nullopt;
    }
    while (change.event.rounds_paired(stage) < made.back().round) {
        state.close_round(stage);
    }
    return made;
}

Match add_heat_of_kind(Change& change, const std::string& kind) {
    make_draws(change);
    const std::uint32_t stage = change.event.current_stage();
    const HeatRules* rules = change.state.rules(stage).heats;
    if (rules == nullptr || rules->size > 0 || rules->kinds.size() < 2 ||
        kind == rules->kinds[0].name) {
        throw BadInput(
            "⟨kind⟩ adds a heat for everyone beside the usual ones, where the format has "
            "points for its kind, as in 'heats:points=race 25/18/15/sprint 8/7/6'");
    }
    StageValue trial(change.state.stage(stage));
    const Match unseated = new_heat({{}, kind});
    const Receipt receipt = trial->take(unseated);
    if (receipt.refusal) {
        throw BadInput(change.state.explain(*receipt.refusal, unseated));
    }
    const std::vector heats = trial->heats();
    Match added =
        add_seated(change, stage, *std::ranges::find(heats, receipt.match, &Result::match));
    change.say(fmt::format("Added a {} to round {}", kind, change.state.round_of(added)));
    return added;
}

void report_heat(Change& change, Id id, const std::vector<Seat>& seats, Force force) {
    Match heat = stored_heat(change.event, id);
    const bool is_correction = heat.is_decided();
    if (is_correction && force == Force::no) {
        throw BadInput(fmt::format("heat {} has its result: {}; ⟨force⟩ replaces that", id,
                                   change.names.tell(heat)));
    }
    heat.heat = std::make_shared<const Heat>(
        Heat{in_order_of_seating(change, heat, seats, force), heat.heat->kind, heat.heat->label});
    heat.kind = Result::Kind::played;
    heat.time = change.time;
    check_stage_takes(change.state, heat);
    change.say(
        fmt::format("Heat {}{}: {}", id, is_correction ? " is now" : "", change.names.tell(heat)));
    const std::string way_on = fmt::format(
        "`event unreport ⟨heat {}⟩ ⟨cascade⟩` opens the heat, and clears what rests on it", id);
    const EventState before = change.state;
    say_gone(change, replace_heat(change, heat, false), way_on);
    if (change.event.find_match(id) == nullptr) {
        throw BadInput("one of those players is in another heat of that round; report that first, "
                       "or take the round back with `event unpair`");
    }
    if (const std::optional moved = revise_draws(change, before, heat.stage)) {
        throw BadInput(fmt::format("that result changes who is in {}, which has begun; {}",
                                   change.state.stage_title(*moved), way_on));
    }
}

void unreport_heat(Change& change, Id id, bool cascade) {
    Match heat = stored_heat(change.event, id);
    if (heat.is_open()) {
        throw BadInput(fmt::format("heat {} has no result", id));
    }
    change.say(fmt::format("Took back heat {}: {}", id, change.names.tell(heat)));
    Heat open = *heat.heat;
    for (Seat& seat : open.seats) {
        seat = {seat.entrant};
    }
    heat.heat = std::make_shared<const Heat>(std::move(open));
    heat.kind = Result::Kind::fixture;
    heat.time.clear();
    say_gone(change, replace_heat(change, heat, true),
             cascade ? ""
                     : fmt::format("⟨cascade⟩ clears it too, and `event report ⟨heat {}⟩ ⟨force⟩` "
                                   "corrects the heat if who went on stays the same",
                                   id));
}

void leave_heats(Event& event, Id player) {
    std::erase_if(event.matches, [&](const Match& match) {
        return match.heat && match.has(player) && match.heat->seats.size() <= 2;
    });
    for (Match& match : event.matches) {
        if (!match.heat || !match.has(player)) {
            continue;
        }
        Heat heat = *match.heat;
        const auto leaver = std::ranges::find(heat.seats, player, &Seat::entrant);
        const std::uint32_t place = leaver->place;
        heat.seats.erase(leaver);
        for (Seat& seat : heat.seats) {
            seat.place -= place > 0 && seat.place > place ? 1 : 0;
        }
        match.heat = std::make_shared<const Heat>(std::move(heat));
    }
}

void refuse_as_match(std::optional<Id> heat) {
    throw BadInput(fmt::format("this stage has heats; `event report ⟨heat {}⟩` takes the names in "
                               "their order of finishing",
                               heat ? std::to_string(*heat) : "N"));
}

}  // namespace tourney::events
