/// From named options to the requests of a live event, for every front end. The words that the
/// command line takes bare are options here: player, winner, loser, result and file.
#pragma once

#include "api/event_requests.hpp"
#include "api/named_requests.hpp"

namespace tourney::api {

EventLocation chosen_location(const NamedOptions& options);
NewEventRequest chosen_event(const NamedOptions& options);
ImportRequest chosen_import(const NamedOptions& options);
EventOddsRequest chosen_odds(const NamedOptions& options);

AddRequest chosen_addition(const NamedOptions& options);
EditRequest chosen_edit(const NamedOptions& options);
ByeRequest chosen_bye(const NamedOptions& options);

/// Whether a number says which match. Throws BadInput unless either that or two names do.
bool is_numbered(const NamedOptions& options);

/// Each number has one result. After a lone number, the results are for that one and those that
/// follow it, and a number among them says whose the next one is.
ResultsRequest chosen_results(const NamedOptions& options);
ReportRequest chosen_report(const NamedOptions& options);
UnreportRequest chosen_unreport(const NamedOptions& options);

}  // namespace tourney::api
