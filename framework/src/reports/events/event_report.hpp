/// What the verbs of `tourney event` print, each as a table, JSON or CSV.
#pragma once

#include "api/event_results.hpp"
#include "reports/output.hpp"

namespace tourney::events {

void write_matches(const Output& output, const api::MatchList& result);
void write_standings(const Output& output, const api::EventStandings& result);
void write_overview(const Output& output, const api::EventOverview& result);
void write_changes(const Output& output, const api::EventChanges& result);
void write_check(const Output& output, const api::EventCheck& result);
void write_log(const Output& output, std::span<const LogEntry> log);
void write_list(const Output& output, const api::EventList& result);

}  // namespace tourney::events
