#include "events/progress.hpp"

#include "core/text.hpp"
#include "events/schedule.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Whether the next pairing adds to a bracket's round, as it does after results were taken back.
bool lacks_matches(const EventState& state, const Match& latest) {
    if (!state.rules(latest.stage).knocks_out()) {
        return false;
    }
    const std::vector<Match> next = upcoming_matches(state, latest.stage);
    return !next.empty() && RoundCounter(state, latest.stage).next_for(next) <= latest.round;
}

/// "round 2", or "round 2 of 4" in a Swiss that has so many.
std::string tell_round(const EventState& state, const Match& match) {
    const StageRules& rules = state.rules(match.stage);
    const std::uint32_t rounds = match.heat ? rules.heats->rounds : rules.pairing().set;
    return fmt::format("round {}", state.round_of(match)) +
           (rounds >= match.round ? fmt::format(" of {}", state.rounds_before(match.stage) + rounds)
                                  : "");
}

}  // namespace

std::vector<Standing> winners_of(const EventState& state, const std::vector<TieBreak>& tiebreaks) {
    std::vector<Standing> lines = standings_of(state, SearchPath(), tiebreaks).lines;
    std::erase_if(lines, [](const Standing& line) { return line.rank != 1; });
    return lines;
}

std::string tell_winners(const EventState& state, const std::vector<TieBreak>& tiebreaks) {
    const std::vector<Standing> lines = winners_of(state, tiebreaks);
    if (lines.empty()) {
        return "nobody won";
    }
    std::vector<Id> winners(lines.size());
    std::ranges::transform(lines, winners.begin(), &Standing::player);
    const char* shared = lines[0].group.empty() ? " share first place" : " head their groups";
    return state.names().list(winners) + (winners.size() == 1 ? " won" : shared);
}

std::string tell_progress(const EventState& state, const std::vector<TieBreak>& tiebreaks) {
    if (is_over(state)) {
        return "over: " + tell_winners(state, tiebreaks);
    }
    std::map<std::uint32_t, std::vector<const Match*>> open;  // by round
    const Match* latest = nullptr;
    for (const Match& match : state.event().matches) {
        if (match.is_open()) {
            open[state.round_of(match)].push_back(&match);
        }
        if (!match.is_bye() &&
            (latest == nullptr || state.round_of(match) >= state.round_of(*latest))) {
            latest = &match;
        }
    }
    if (latest == nullptr) {
        return "not yet paired";
    }
    if (!open.empty()) {
        const std::vector<const Match*>& earliest = open.begin()->second;
        return fmt::format("{} has {}", tell_round(state, *earliest[0]),
                           earliest[0]->heat
                               ? counted(earliest.size(), "open heat")
                               : counted(earliest.size(), "open match", "open matches"));
    }
    return tell_round(state, *latest) +
           (lacks_matches(state, *latest) ? " has matches still to be paired" : " is complete");
}

std::string tell_rounds_needed(const EventState& state) {
    const auto size = static_cast<std::uint32_t>(present(state.event()).size());
    if (size < 2 || !state.rules(0).lets_leave()) {
        return "";
    }
    return fmt::format("{} need {} to find a winner", counted(size, "player"),
                       counted(PairedRounds().count(size), "round"));
}

std::vector<std::string> tell_ready_matches(const EventState& state, const std::set<Id>& players) {
    std::vector<std::string> lines;
    for (const Match& match : ready_matches(state)) {
        if (players.empty() || players.contains(match.first) || players.contains(match.second)) {
            lines.push_back(
                fmt::format("Match {} can be played: {}", match.id, state.names().tell(match)));
        }
    }
    return lines;
}

std::string tell_which(const EventState& state, const Match& match) {
    const bool met_again = state.matches_of(match.first, match.second).size() > 1;
    return state.names().tell(match) +
           (met_again ? fmt::format(" in round {}", state.round_of(match)) : "");
}

}  // namespace tourney::events
