/// The JSON document of each result value. Every key in this folder is promised to users' scripts.
#pragma once

#include "api/api.hpp"
#include "authoring/check.hpp"
#include "loader/catalogue.hpp"

#include <ostream>

namespace tourney {

void write_json(std::ostream& stream, const api::ForecastResult& result);
void write_json(std::ostream& stream, const api::ReplayResult& result);
void write_json(std::ostream& stream, const api::ComparisonResult& result);
void write_json(std::ostream& stream, const api::RankResult& result);
void write_json(std::ostream& stream, const api::ScheduleResult& result);

void write_json(std::ostream& stream, std::span<const FormatSummary> formats);
void write_json(std::ostream& stream, const FormatSummary& format);
void write_json(std::ostream& stream, const Explanation& explanation);

void write_json(std::ostream& stream, const api::EventChanges& result);
void write_json(std::ostream& stream, const api::MatchList& result);
void write_json(std::ostream& stream, const api::EventStandings& result);
void write_json(std::ostream& stream, const api::EventCheck& result);
void write_json(std::ostream& stream, const api::EventList& result);
void write_json(std::ostream& stream, std::span<const events::LogEntry> log);

void write_json(std::ostream& stream, std::span<const CatalogueEntry> entries);
void write_json(std::ostream& stream, const Plugin& plugin);
void write_json(std::ostream& stream, const std::string& file, std::span<const CheckResult> checks);

}  // namespace tourney
