/// The verbs that make, list, clear and delete whole events.
#include "commands/event/stored_event.hpp"
#include "competitions/stored_defaults.hpp"
#include "core/text.hpp"
#include "events/progress.hpp"
#include "events/rules.hpp"

#include <fmt/core.h>

namespace tourney::commands {
namespace {

std::string needed_format(const Arguments& arguments) {
    if (!arguments.has("format")) {
        throw BadInput("say how the event is played, with ⟨format swiss⟩, knockout, "
                       "double-elimination or round-robin");
    }
    return arguments.text("format");
}

CommandResult new_verb(Arguments& arguments) {
    return StoredEvent(arguments).create(needed_format(arguments), arguments.given("players"));
}

/// The event may have stored the format with its defaults spelt out.
bool has_format(const events::Event& event, const Arguments& arguments) {
    const std::string given = arguments.text("format");
    return fold(given) == fold(event.format) ||
           fold(given) == fold(events::format_of(event).spec) ||
           fold(format_to_store(open_format(given, table_options(arguments))).spec) ==
               fold(event.format);
}

CommandResult open_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    if (!stored.exists()) {
        if (std::optional made =
                stored.create_unless_raced(needed_format(arguments), arguments.given("players"))) {
            return std::move(*made);
        }
    }
    const events::Event found = stored.read().event();
    if (arguments.has("format") && !has_format(found, arguments)) {
        throw BadInput(fmt::format("the event {} is already there, as {}; leave out ⟨format⟩ to "
                                   "open it, or name a new event with ⟨event⟩",
                                   quote(found.name), events::format_of(found).spec));
    }
    return EventChanges{{"Opened the event " + quote(found.name)}, {}};
}

CommandResult list_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    EventList found;
    for (const std::string& name : stored.store().names()) {
        try {
            const events::EventState state = stored.store().read(name);
            const events::Event& event = state.event();
            found.events.push_back(
                {name, events::format_of(event).spec, event.players.size(), tell_progress(state)});
        } catch (const BadInput& error) {
            found.warnings.emplace_back(error.what());
        }
    }
    return found;
}

/// Returns the event once the user has agreed to the deed.
StoredEvent confirmed(Arguments& arguments, const std::string& deed) {
    StoredEvent stored(arguments);
    const std::string question = fmt::format("{} {}?", deed, quote(stored.resolve_name()));
    if (arguments.control.confirm && !arguments.has("yes") &&
        !arguments.control.confirm(question)) {
        throw BadInput("nothing was changed; answer yes, or add ⟨yes⟩");
    }
    return stored;
}

CommandResult reset_verb(Arguments& arguments) {
    return confirmed(arguments, "Clear every match of").take_step(events::reset);
}

CommandResult undo_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    return EventChanges{stored.store().undo(stored.name()).said, {}};
}

CommandResult delete_verb(Arguments& arguments) {
    StoredEvent stored = confirmed(arguments, "Delete all of");
    stored.store().erase(stored.name());
    return EventChanges{{"Deleted " + quote(stored.name())}, {}};
}

}  // namespace

std::vector<Command> event_lifecycle_commands() {
    constexpr Parameter yes = flag("yes", "does not ask first").only_for(Audience::shell);
    return {
        {.name = "event",
         .summary = "run a real event from a database",
         .description = "Runs a real event, and saves every step in a database.",
         .example = "new --format swiss:rounds=4"},
        {.name = "event new",
         .summary = "make an event",
         .description = "Makes an event, and the database if there is none. Without ⟨event⟩ it is "
                        "called main.",
         .example = "--format swiss:rounds=4 --event 'Spring blitz'",
         .usage = "--format SPEC",
         .parameters = {option::new_event, option::reading, option::occasion},
         .run = new_verb,
         .cpp_function = "create",
         .cpp_struct = "NewEventOptions",
         .python_first = "format"},
        {.name = "event open",
         .summary = "make an event, unless it is there",
         .description = "Makes an event, or leaves one that is already there as it is.",
         .parameters = {option::new_event, option::reading, option::occasion},
         .run = open_verb,
         .audience = Audience::library,
         .cpp_struct = "NewEventOptions",
         .python_first = "format"},
        {.name = "event list",
         .summary = "list the database's events",
         .description = "Lists the events of the database.",
         .example = "--db club.db",
         .run = list_verb},
        {.name = "event undo",
         .summary = "take back the last change",
         .description = "Takes back the last change, and says what it was. Given again, it takes "
                        "back the one before.",
         .example = "--event 'Spring blitz'",
         .run = undo_verb},
        {.name = "event reset",
         .summary = "clear the matches and keep the players",
         .description = "Clears the draw and the matches, and keeps the players.",
         .example = "--yes",
         .parameters = {yes},
         .run = reset_verb},
        {.name = "event delete",
         .summary = "delete the event",
         .description = "Deletes the event, with its players, matches and log.",
         .example = "--event 'Spring blitz'",
         .parameters = {yes},
         .run = delete_verb,
         .cpp_function = "erase"}};
}

}  // namespace tourney::commands
