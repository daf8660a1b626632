/// The verbs about an event's players.
#include "library/event_call.hpp"

namespace tourney::library {
namespace {

using api::LiveEvent;

bool has_no_events(LiveEvent& event) {
    const api::EventList all = event.list();
    return all.events.empty() && all.warnings.empty();
}

Report add_to_event(Invocation& call) {
    const api::AddRequest request = chosen_addition(call.options());
    LiveEvent event = begin_on_event(call);
    std::optional<api::EventChanges> made;
    if (!is_there(event) && has_no_events(event)) {
        // A table that is refused then leaves no event behind.
        const bool is_table = request.players && request.names.empty() && !request.rating &&
                              !request.club && request.set.empty();
        made = create_unless_raced(
            event, {"swiss", "", {}, is_table ? request.players : std::nullopt, request.tables});
        if (made && is_table) {
            return call.report(std::move(*made));
        }
    }
    api::EventChanges added = event.add(request);
    if (made) {
        added.changes.insert(added.changes.begin(), made->changes.front());
    }
    return call.report(std::move(added));
}

Report edit_player(Invocation& call) {
    return take(call, &LiveEvent::edit, chosen_edit(call.options()));
}

Report give_bye(Invocation& call) {
    return take(call, &LiveEvent::bye, chosen_bye(call.options()));
}

Report forbid_pairs(Invocation& call) {
    return take(call, &LiveEvent::forbid, call.options().all("player"),
                call.options().is_on("cancel"));
}

Report withdraw_player(Invocation& call) {
    return take(call, &LiveEvent::withdraw, call.options().text("player"),
                call.options().is_on("cancel"));
}

Report remove_player(Invocation& call) {
    return take(call, &LiveEvent::remove, call.options().text("player"),
                call.options().is_on("force"));
}

}  // namespace

Commands player_commands() {
    return {{"event add", add_to_event},
            {"event edit", edit_player},
            {"event bye", give_bye},
            {"event forbid", forbid_pairs},
            {"event withdraw", withdraw_player},
            {"event remove", remove_player}};
}

}  // namespace tourney::library
