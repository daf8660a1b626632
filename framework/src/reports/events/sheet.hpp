/// `event show`: the whole event at a glance.
#pragma once

#include "events/event.hpp"
#include "loader/search.hpp"
#include "reports/event_sheet.hpp"
#include "reports/output.hpp"

namespace tourney::events {

EventSheet sheet_of(const Event& event, const SearchPath& search);

/// As text, with the tree of a bracket.
void write_sheet(const Output& output, const EventSheet& sheet);

}  // namespace tourney::events
