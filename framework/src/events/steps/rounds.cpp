#include "events/steps/rounds.hpp"

#include "core/text.hpp"
#include "events/draw.hpp"
#include "rules/lots/open_finish.hpp"
#include "rules/stages/round_robin/berger.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

void make_first_draw(Change& change) {
    const Event& event = change.event;
    StageDraw first = first_draw(change.state, change.plugins);
    refuse_unfilled_columns(change.state);
    const auto size = static_cast<std::uint32_t>(first.ranking.size());
    const std::string draw = draw_of(change.state);
    change.state.begin_stage(0, std::move(first));
    const bool lacks_clubs =
        draw == "clubs" && std::ranges::all_of(event.players, &std::string::empty, &Player::club);
    change.say(fmt::format("Made the {} draw for {}{}", draw, counted(size, "player"),
                           lacks_clubs ? ", at random since nobody has a club" : ""));
    const StageRules& rules = change.state.rules(0);
    const PairedRounds& pairing = rules.pairing();
    if (pairing.set > berger_rounds(size)) {
        change.warnings.push_back(fmt::format("{} can play only {} without a rematch",
                                              counted(size, "player"),
                                              counted(berger_rounds(size), "round")));
    }
    if (rules.is_open_ended() && pairing.is_for_chess && !pairing.lacks_count) {
        change.say(fmt::format(
            "The format gives no rounds=N, so FIDE's rules for the last round apply in round {}",
            pairing.count(size)));
    }
    say_assumptions(change);
}

/// Says where a lot has decided who is in a stage, between players whom the tie-breaks left level.
void say_lots(Change& change, std::uint32_t stage) {
    const EventState& state = change.state;
    const std::vector<Id>& ranking = change.event.stages[stage].ranking;
    const std::set<Id> members(ranking.begin(), ranking.end());
    std::map<std::uint32_t, OpenFinish> finishes;
    std::set<std::pair<std::uint32_t, Entrant>> seen;
    for (const Source& source : state.competition()->stages[stage].entry.sources) {
        const OpenFinish& finish =
            finishes.try_emplace(source.stage, state.stage(source.stage)).first->second;
        const Entrant holder = source.in(finish.finish());
        if (holder == bye || seen.contains({source.stage, holder})) {
            continue;
        }
        std::vector<Entrant> level = finish.candidates(source);
        std::ranges::sort(level);
        std::vector<Id> chosen;
        std::vector<Id> others;
        for (const Entrant entrant : level) {
            seen.emplace(source.stage, entrant);
            if (const Id player = state.id(entrant); !members.contains(player)) {
                others.push_back(player);
            } else if (state.stage_of(player) > source.stage) {
                chosen.push_back(player);
            }
        }
        if (!chosen.empty() && !others.empty()) {
            change.say(fmt::format("A lot chose {} for {}; the tie-breaks left them level with {}",
                                   change.names.list(chosen), state.stage_title(stage),
                                   change.names.list(others)));
        }
    }
}

/// Whoever has the bye in the latest round gives it up for an opponent who is new to them.
std::optional<Id> take_from_bye(Event& event, Id opponent, std::uint32_t stage,
                                std::uint32_t round) {
    const auto rest = std::ranges::find_if(event.matches, [&](const Match& match) {
        return match.stage == stage && match.round == round &&
               match.kind == Result::Kind::pairing_bye;
    });
    if (rest == event.matches.end() || round != event.rounds_paired(stage)) {
        return std::nullopt;
    }
    const Id player = rest->first;
    const bool have_met = std::ranges::any_of(event.matches, [&](const Match& match) {
        return match.stage == stage && match.has(player) && match.has(opponent);
    });
    if (have_met || event.player(player).withdrawn) {
        return std::nullopt;
    }
    event.matches.erase(rest);
    return player;
}

}  // namespace

void make_draws(Change& change) {
    if (!change.state.is_drawn()) {
        make_first_draw(change);
    }
    for (const std::uint32_t stage : begin_next_stages(change.state)) {
        say_lots(change, stage);
        say_qualifiers(change, stage);
    }
}

void draw_unless_swiss(Change& change) {
    const StageRules& rules = change.state.rules(0);
    if (!change.state.is_drawn() && !rules.pairs_by_standings() && !rules.takes_any_match) {
        make_draws(change);
    }
}

void say_assumptions(Change& change) {
    const Competition& competition = *change.state.competition();
    std::ranges::copy(competition.assumptions, std::back_inserter(change.said));
    std::ranges::copy(competition.notes, std::back_inserter(change.warnings));
}

void say_qualifiers(Change& change, std::uint32_t stage) {
    if (!change.state.rules(stage).plays_nothing()) {
        change.say(fmt::format("Through to {}: {}", change.state.stage_title(stage),
                               change.names.list(change.event.stages[stage].ranking)));
    }
}

void reseat(Change& change, Event& event, const std::vector<Id>& players, std::uint32_t stage,
            std::uint32_t round) {
    if (players.empty()) {
        return;
    }
    const std::optional opponent =
        players.size() == 2 ? players[1] : take_from_bye(event, players[0], stage, round);
    Match match = opponent ? new_match(players[0], *opponent)
                           : new_match(players[0], no_one, Result::Kind::pairing_bye);
    match.first_at_home = !match.is_bye();
    change.say(fmt::format("Now {} in round {}", change.names.tell(match), round));
    event.add(std::move(match), stage, round);
}

void say_absent(Change& change, const std::vector<Id>& players, std::uint32_t round) {
    change.say(fmt::format("Absent in round {}: {}", round, change.names.list(players)));
}

}  // namespace tourney::events
