#include "events/progress.hpp"

#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/rounds.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Whether the next pairing adds to a bracket's round, as it does after results were taken back.
bool lacks_matches(const Event& event, std::uint32_t stage, std::uint32_t round) {
    if (rules_of(event)[stage]->table != nullptr) {
        return false;
    }
    const std::vector<Match> next = upcoming_matches(event, EventReplay(event), stage);
    return !next.empty() && RoundCounter(event, stage).next_for(next) <= round;
}

/// For an event whose open matches may be of several stages, or of many rounds.
std::string tell_earliest_round(const Event& event) {
    const std::vector<std::uint32_t> before = rounds_before(event);
    std::map<std::uint32_t, std::uint64_t> open;  // by round
    const Match* latest = nullptr;
    const auto round_of = [&](const Match& match) { return before[match.stage] + match.round; };
    for (const Match& match : event.matches) {
        if (match.is_open()) {
            ++open[round_of(match)];
        }
        if (!match.is_bye() && (latest == nullptr || round_of(match) >= round_of(*latest))) {
            latest = &match;
        }
    }
    if (!open.empty()) {
        return fmt::format("round {} has {}", open.begin()->first,
                           counted(open.begin()->second, "open match", "open matches"));
    }
    if (latest == nullptr) {
        return "not yet paired";
    }
    const bool lacks = lacks_matches(event, latest->stage, latest->round);
    return fmt::format("round {} {}", round_of(*latest),
                       lacks ? "has matches still to be paired" : "is complete");
}

}  // namespace

bool is_over(const Event& event) {
    if (event.stages.empty() || event.has_open_match() || is_open_ended(event)) {
        return false;
    }
    return EventReplay(event).is_over();
}

std::vector<Standing> winners_of(const Event& event, const std::vector<TieBreak>& tiebreaks) {
    std::vector<Standing> lines = standings_of(event, SearchPath(), tiebreaks).lines;
    std::erase_if(lines, [](const Standing& line) { return line.rank != 1; });
    return lines;
}

std::string tell_winners(const Event& event, const std::vector<TieBreak>& tiebreaks) {
    const std::vector<Standing> lines = winners_of(event, tiebreaks);
    if (lines.empty()) {
        return "nobody won";
    }
    const Names names(event);
    std::vector<std::string> winners;
    winners.reserve(lines.size());
    for (const Standing& line : lines) {
        winners.push_back(names(line.player));
    }
    const char* shared = lines[0].group.empty() ? " share first place" : " head their groups";
    return list_of(winners, "and") + (winners.size() == 1 ? " won" : shared);
}

std::string tell_progress(const Event& event, const std::vector<TieBreak>& tiebreaks) {
    if (event.stages.empty()) {
        return "not yet paired";
    }
    if (is_over(event)) {
        return "over: " + tell_winners(event, tiebreaks);
    }
    if (event.has_file() || is_fixture_list(*current_rules(event))) {
        return tell_earliest_round(event);
    }
    std::uint32_t round = 0;
    std::uint64_t open = 0;
    for (const Match& match : event.matches) {
        if (match.stage == event.current_stage() && !match.is_bye()) {
            round = std::max(round, match.round);
            open += match.is_open() ? 1U : 0U;
        }
    }
    const std::shared_ptr rules = current_rules(event);
    const std::uint32_t before = rounds_before(event)[event.current_stage()];
    if (before + round == 0) {
        return "not yet paired";
    }
    if (open == 0 && round > 0 && lacks_matches(event, event.current_stage(), round)) {
        return fmt::format("round {} has matches still to be paired", before + round);
    }
    const std::uint32_t rounds = rules->lets_leave() ? rules->rounds->set : 0;
    return fmt::format(
        "round {}{} {}", before + round,
        rounds >= round && rounds > 0 ? fmt::format(" of {}", before + rounds) : "",
        open == 0 ? "is complete" : "has " + counted(open, "open match", "open matches"));
}

std::string tell_rounds_needed(const Event& event) {
    const auto size = static_cast<std::uint32_t>(present(event).size());
    if (size < 2 || event.has_file() || !rules_of(event).front()->lets_leave()) {
        return "";
    }
    return fmt::format("{} need {} to find a winner", counted(size, "player"),
                       counted(PairedRounds().count(size), "round"));
}

}  // namespace tourney::events
