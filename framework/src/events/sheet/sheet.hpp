/// `event show`: the whole event at a glance.
#pragma once

#include "events/event.hpp"
#include "events/plugin_source.hpp"
#include "events/sheet/event_sheet.hpp"

namespace tourney::events {

EventSheet sheet_of(const Event& event, const PluginSource& plugins);

}  // namespace tourney::events
