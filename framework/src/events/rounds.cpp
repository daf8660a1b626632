#include "events/rounds.hpp"

#include "core/text.hpp"
#include "events/draw.hpp"
#include "formats/round_robin/berger.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

auto find_bye(Event& event, std::uint32_t stage, std::uint32_t round) {
    return std::ranges::find_if(event.matches, [&](const Match& match) {
        return match.stage == stage && match.round == round && match.status == Status::bye;
    });
}

/// Whoever has the bye in the latest round gives it up for an opponent who is new to them.
std::optional<Id> take_from_bye(Event& event, Id opponent, std::uint32_t stage,
                                std::uint32_t round) {
    const auto bye = find_bye(event, stage, round);
    if (bye == event.matches.end() || round != event.stages[stage].rounds) {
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
    const bool lacks_clubs =
        draw == "clubs" && std::ranges::all_of(event.players, &std::string::empty, &Player::club);
    change.say(fmt::format("Made the {} draw for {}{}", draw, counted(size, "player"),
                           lacks_clubs ? ", at random since nobody has a club" : ""));
    const std::shared_ptr rules = current_rules(event);
    const std::uint32_t most = berger_rounds(static_cast<std::uint32_t>(size));
    if (rules->lets_leave() && rules->rounds->set > most) {
        change.warnings.push_back(fmt::format("{} can play only {} without a rematch",
                                              counted(size, "player"), counted(most, "round")));
    }
    if (rules->is_open_ended() && rules->rounds->is_for_chess && !rules->rounds->lacks_count) {
        change.say(fmt::format(
            "The format gives no rounds=N, so FIDE's rules for the last round apply in round {}",
            rules->rounds->count(static_cast<std::uint32_t>(size))));
    }
    if (event.has_file()) {
        const CompetitionPointer competition = competition_of(event);
        for (const std::string& assumption : competition->assumptions) {
            change.say(assumption);
        }
        std::ranges::copy(competition->notes, std::back_inserter(change.warnings));
        open_next_stages(change);
    }
}

void open_stage(Change& change, std::uint32_t stage, StageDraw draw) {
    Event& event = change.event;
    event.stages.resize(std::max<std::size_t>(event.stages.size(), stage + 1));
    event.stages[stage] = std::move(draw);
    if (rules_of(event)[stage]->plays_nothing()) {
        return;
    }
    std::vector<std::string> through;
    for (const Id player : event.stages[stage].ranking) {
        through.push_back(change.names(player));
    }
    change.say(
        fmt::format("Through to {}: {}", stage_title(event, stage), list_of(through, "and")));
}

/// Each is placed on a replay that has the ones before it, since they may rest on the same lots.
bool open_next_stages(Change& change) {
    const Event& event = change.event;
    std::optional<EventReplay> replay(event);
    bool has_opened = false;
    for (std::uint32_t stage = 1; stage < replay->machine().stage_count(); ++stage) {
        if (replay->machine().can_begin(stage)) {
            open_stage(change, stage, replay->next_draw(stage));
            replay.emplace(event);
            has_opened = true;
        }
    }
    return has_opened;
}

void open_due_stages(Change& change) {
    const Event& event = change.event;
    if (event.stages.empty() ||
        (!event.has_file() && event.stages.size() == rules_of(event).size())) {
        return;
    }
    if (event.has_file()) {
        open_next_stages(change);
    } else if (const EventReplay replay(event);
               !event.has_open_match() && replay.stage(event.current_stage()).is_over()) {
        const std::uint32_t next = event.current_stage() + 1;
        open_stage(change, next, replay.next_draw(next));
    }
}

Event with_next_stages(Event event) {
    Change change(event, SearchPath(), "");
    open_due_stages(change);
    return event;
}

std::string label_in_file(const Event& event, const Competition& competition, std::uint32_t stage,
                          Id player, const std::string& own) {
    const StageRules* rules = &competition.rules(stage);
    std::string label = competition.stage_name(stage);
    if (rules->table == nullptr) {
        return own.empty() ? label : label + ": " + own;
    }
    if (rules->frame.groups > 1 && !is_fixture_list(*rules)) {
        const std::vector<Id>& places = event.stages[stage].places;
        const auto place =
            static_cast<std::size_t>(std::ranges::find(places, player) - places.begin());
        label += ", " + group_title(event, stage, place / (places.size() / rules->frame.groups));
    }
    return label;
}

RoundCounter::RoundCounter(const Event& event, std::uint32_t stage)
    : fills_gaps_(is_fixture_list(*rules_of(event)[stage])) {
    // A fixture of a round robin that is played early moves no other.
    const bool counts_all = fills_gaps_ || rules_of(event)[stage]->table == nullptr;
    for (const Match& match : event.matches) {
        if (match.stage == stage && (counts_all || match.paired)) {
            add(match);
        }
    }
}

void RoundCounter::add(const Match& match) {
    for (const Id player : {match.first, match.second}) {
        if (!fills_gaps_ && rounds_.contains(player)) {
            rounds_[player] = {std::max(*rounds_[player].begin(), match.round)};
        } else {
            rounds_[player].insert(match.round);
        }
    }
}

std::uint32_t RoundCounter::next_for(const Match& match) const {
    std::set<std::uint32_t> taken{0};
    for (const Id player : {match.first, match.second}) {
        if (const auto own = rounds_.find(player); own != rounds_.end()) {
            taken.insert(own->second.begin(), own->second.end());
        }
    }
    std::uint32_t round = fills_gaps_ ? 0 : *taken.rbegin();
    while (taken.contains(round)) {
        ++round;
    }
    return round;
}

std::uint32_t RoundCounter::next_for(const std::vector<Match>& matches) const {
    std::uint32_t round = 0;
    for (const Match& match : matches) {
        round = std::max(round, next_for(match));
    }
    return round;
}

void reseat(Change& change, const std::vector<Id>& players, std::uint32_t stage,
            std::uint32_t round) {
    if (players.empty()) {
        return;
    }
    const std::optional opponent =
        players.size() == 2 ? players[1] : take_from_bye(change.event, players[0], stage, round);
    Match match =
        opponent ? new_match(players[0], *opponent) : new_match(players[0], no_one, Status::bye);
    match.sided = !match.is_bye();
    change.say(fmt::format("Now {} in round {}", change.names.tell(match), round));
    change.event.add(std::move(match), stage, round);
}

std::vector<Id> unseated(const Event& event, std::uint32_t stage) {
    const EventReplay replay(event);
    return replay.ids_of(replay.stage(stage).unpaired());
}

void close_given_round(Change& change, std::uint32_t stage) {
    Event& event = change.event;
    const std::vector<Id> left = unseated(event, stage);
    const std::uint32_t round = ++event.stages[stage].rounds;
    if (left.size() == 1 && find_bye(event, stage, round) == event.matches.end()) {
        reseat(change, left, stage, round);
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
