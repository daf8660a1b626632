/// What the verbs of an event share.
#pragma once

#include "api/named_event_requests.hpp"
#include "library/commands.hpp"

namespace tourney::library {

/// Once the verb's own options have been read.
inline api::LiveEvent begin_on_event(Invocation& call) {
    const api::EventLocation location = chosen_location(call.options());
    call.begin();
    return api::LiveEvent(location);
}

template <class Step, class... Parts>
Report take(Invocation& call, Step step, const Parts&... parts) {
    api::LiveEvent event = begin_on_event(call);
    return call.report(std::invoke(step, event, parts...));
}

/// For a verb that has no options.
template <auto step> Report take_plain(Invocation& call) {
    return take(call, step);
}

/// Whether the event is in the database.
bool is_there(api::LiveEvent& event);

/// Nothing if another thread or program has just made it.
std::optional<api::EventChanges> create_unless_raced(api::LiveEvent& event,
                                                     const api::NewEventRequest& request);

}  // namespace tourney::library
