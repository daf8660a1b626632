#include "events/rounds.hpp"

#include "core/text.hpp"
#include "events/draw.hpp"
#include "formats/round_robin/berger.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

auto find_bye(Event& event, std::uint32_t round) {
    return std::ranges::find_if(event.matches, [&](const Match& match) {
        return match.stage == event.current_stage() && match.round == round &&
               match.status == Status::bye;
    });
}

/// Whoever has the bye in the latest round gives it up for an opponent who is new to them.
std::optional<Id> take_from_bye(Event& event, Id opponent, std::uint32_t round) {
    const auto bye = find_bye(event, round);
    if (bye == event.matches.end() || round != event.stages.back().rounds) {
        return std::nullopt;
    }
    const Id player = bye->first;
    const bool have_met = std::ranges::any_of(event.matches, [&](const Match& match) {
        return match.stage == bye->stage && match.has(player) && match.has(opponent);
    });
    if (have_met || event.player(player).withdrawn) {
        return std::nullopt;
    }
    event.matches.erase(bye);
    return player;
}

}  // namespace

void ensure_drawn(Change& change) {
    Event& event = change.event;
    if (!event.stages.empty()) {
        return;
    }
    const std::size_t size =
        event.stages.emplace_back(first_draw(event, change.plugins)).ranking.size();
    const std::string draw = draw_of(event);
    change.say(fmt::format("Made the {} draw for {}", draw, counted(size, "player")));
    if (draw == "clubs" && std::ranges::all_of(event.players, &std::string::empty, &Player::club)) {
        change.warnings.emplace_back(
            "nobody has a club, so the draw is a random one; a table gives clubs in a column club");
    }
    const std::shared_ptr rules = current_rules(event);
    const std::uint32_t most = berger_rounds(static_cast<std::uint32_t>(size));
    if (rules->lets_leave() && rules->rounds->set > most) {
        change.warnings.push_back(fmt::format("{} can play only {} without a rematch",
                                              counted(size, "player"), counted(most, "round")));
    }
}

void open_next_stage(Change& change, StageDraw draw) {
    const StageDraw& stage = change.event.stages.emplace_back(std::move(draw));
    std::vector<std::string> through;
    through.reserve(stage.ranking.size());
    for (const Id player : stage.ranking) {
        through.push_back(change.names(player));
    }
    change.say(fmt::format("Through to stage {}: {}", change.event.stages.size(),
                           list_of(through, "and")));
}

RoundCounter::RoundCounter(const Event& event) {
    // A fixture of a round robin that is played early moves no other.
    const bool counts_all = current_rules(event)->table == nullptr;
    for (const Match& match : event.matches) {
        if (match.stage == event.current_stage() && (counts_all || match.paired)) {
            add(match);
        }
    }
}

void RoundCounter::add(const Match& match) {
    for (const Id player : {match.first, match.second}) {
        latest_[player] = std::max(latest_[player], match.round);
    }
}

std::uint32_t RoundCounter::next_for(const Match& match) const {
    const auto latest = [&](Id player) {
        return latest_.contains(player) ? latest_.at(player) : 0;
    };
    return 1 + std::max(latest(match.first), latest(match.second));
}

std::uint32_t RoundCounter::next_for(const std::vector<Match>& matches) const {
    std::uint32_t round = 0;
    for (const Match& match : matches) {
        round = std::max(round, next_for(match));
    }
    return round;
}

void reseat(Change& change, const std::vector<Id>& players, std::uint32_t round) {
    if (players.empty()) {
        return;
    }
    const std::optional opponent =
        players.size() == 2 ? players[1] : take_from_bye(change.event, players[0], round);
    Match match =
        opponent ? new_match(players[0], *opponent) : new_match(players[0], no_one, Status::bye);
    match.sided = !match.is_bye();
    change.say(fmt::format("Now {} in round {}", change.names.tell(match), round));
    change.event.add(std::move(match), round);
}

std::vector<Id> unseated(const EventReplay& replay) {
    return replay.ids_of(replay.stage().unpaired());
}

void close_given_round(Change& change) {
    Event& event = change.event;
    const std::vector<Id> left = unseated(EventReplay(event));
    const std::uint32_t round = ++event.stages.back().rounds;
    if (left.size() == 1 && find_bye(event, round) == event.matches.end()) {
        reseat(change, left, round);
    } else if (!left.empty()) {
        say_absent(change, left, round);
    }
}

void say_absent(Change& change, const std::vector<Id>& players, std::uint32_t round) {
    std::vector<std::string> absent;
    absent.reserve(players.size());
    for (const Id player : players) {
        absent.push_back(change.names(player));
    }
    change.say(fmt::format("Absent in round {}: {}", round, list_of(absent, "and")));
}

std::string tell_which(const Change& change, const Match& match) {
    const auto meetings = std::ranges::count_if(change.event.matches, [&](const Match& other) {
        return other.has(match.first) && other.has(match.second);
    });
    const std::uint32_t round = rounds_before(change.event)[match.stage] + match.round;
    return change.names.tell(match) + (meetings > 1 ? fmt::format(" in round {}", round) : "");
}

std::string explain(const std::string& why, const Match& match, const Names& names) {
    return fmt::format(fmt::runtime(why), names.quoted(match.first),
                       match.is_bye() ? "a bye" : names.quoted(match.second));
}

}  // namespace tourney::events
