/// What the steps and views of a live event give back.
#pragma once

#include "events/sheet/event_sheet.hpp"
#include "events/steps/change.hpp"

namespace tourney::commands {

struct EventChanges {
    std::vector<std::string> changes;  // in words, with what the organiser should know next
    std::vector<std::string> warnings;
};

/// Rounds count through all stages.
struct MatchList : EventChanges {
    MatchSheet sheet;
    std::uint32_t round = 0;  // the latest of theirs, or without any the latest that was paired
    std::string progress;     // how things stand, where there is no match to list
    bool by_name = false;     // a table has a line for each player
};

/// The whole event, as a list and laid out for people to read.
struct EventOverview {
    MatchList matches;
    EventSheet sheet;
};

struct EventStandings {
    std::string name;  // of the event
    StandingsSheet sheet;
    std::uint32_t round = 0;  // the latest that was paired
    bool is_over = false;
    std::string progress;
};

struct EventCheck {
    std::string name;  // of the event
    std::string format;
    std::uint32_t rounds = 0;  // that were paired again
    std::vector<RoundCheck> differences;
};

struct EventSummary {
    std::string name;
    std::string format;
    std::size_t players = 0;
    std::string progress;
};

struct EventList {
    std::vector<EventSummary> events;
    std::vector<std::string> warnings;  // one for each event that is damaged, and so left out
};

MatchList list_matches(const events::EventState& state, const std::vector<events::Match>& matches);

/// Counted through all stages; 0 before any is paired.
std::uint32_t latest_round(const events::EventState& state);

}  // namespace tourney::commands
