/// The verbs that make an event's matches.
#include "commands/event/stored_event.hpp"
#include "events/steps/amending.hpp"
#include "events/steps/heats.hpp"

namespace tourney::commands {
namespace {

CommandResult pair_verb(Arguments& arguments) {
    if (arguments.has("home") != arguments.has("away")) {
        throw BadInput("give both ⟨home⟩ and ⟨away⟩, or neither");
    }
    arguments.refuse_together("kind", {"home", "force"});
    std::vector<events::Match> made;
    events::Store::Changed changed = StoredEvent(arguments).change([&](events::Change& change) {
        if (arguments.has("home")) {
            const events::Id home = change.names.find(arguments.text("home"));
            made = {events::pair(change, home, change.names.find(arguments.text("away")))};
        } else if (arguments.has("kind")) {
            made = {add_heat_of_kind(
                change, count_name(events::checked_text(arguments.text("kind"), "⟨kind⟩")))};
        } else {
            made = events::pair(change, static_cast<events::Force>(arguments.has("force")));
        }
    });
    MatchList paired = list_matches(changed.state, made);
    paired.changes = std::move(changed.said);
    paired.warnings = std::move(changed.warnings);
    return paired;
}

CommandResult unpair_verb(Arguments& arguments) {
    return StoredEvent(arguments).take_step([&](events::Change& change) {
        events::unpair(change, static_cast<events::Force>(arguments.has("force")));
    });
}

CommandResult amend_verb(Arguments& arguments) {
    return StoredEvent(arguments).take_step([&](events::Change& change) {
        const bool is_described = describe_event(change, arguments);
        if (arguments.has("rounds") || arguments.has("pairing")) {
            events::amend(change, arguments.count("rounds"), arguments.given("pairing"));
        } else if (!is_described) {
            throw BadInput("say what is to change, as with ⟨rounds⟩, ⟨pairing⟩ or ⟨title⟩");
        }
    });
}

CommandResult swap_verb(Arguments& arguments) {
    return StoredEvent(arguments).take_step([&](events::Change& change) {
        const events::Id one = change.names.find(arguments.text("one"));
        events::swap_players(change, one, change.names.find(arguments.text("other")),
                             static_cast<events::Force>(arguments.has("force")));
    });
}

}  // namespace

std::vector<Command> event_pairing_commands() {
    constexpr auto optional = Parameter::Position::optional;
    return {
        {.name = "event pair",
         .summary = "make the next round",
         .description = "Makes the next round, and at first the draw. With two names, it adds "
                        "their match to a list of fixtures, or to the latest round of a Swiss.",
         .example = "--output csv",
         .usage = "[HOME AWAY]",
         .parameters =
             {Parameter{"home", Type::text, "HOME", "the first side"}.positional(optional),
              Parameter{"away", Type::text, "AWAY", "the second side"}.positional(optional),
              flag("force", "even before the round is complete, with a rematch, or past a Swiss's "
                            "last round"),
              Parameter{"kind", Type::text, "KIND", "adds one heat of that kind, such as sprint"}},
         .run = pair_verb},
        {.name = "event unpair",
         .summary = "take the latest round's pairing back",
         .description = "Takes back the pairing of the latest round.",
         .parameters = {flag("force", "even if the round has results, which are then deleted")},
         .run = unpair_verb},
        {.name = "event swap",
         .summary = "have two players change colours or opponents",
         .description = "Two who meet change colours. In a Swiss, any other two of the open round "
                        "change places.",
         .example = "Ann Bob",
         .parameters = {Parameter{"one", Type::text, "PLAYER", "a player"}.positional(),
                        Parameter{"other", Type::text, "OTHER", "another"}.positional(),
                        flag("force",
                             "even if that makes a rematch, a forbidden pair or a second bye")},
         .run = swap_verb},
        {.name = "event amend",
         .summary = "change the title, place, dates, arbiter or rounds",
         .description =
             "Changes what the event says about itself, or gives a Swiss what its file left open.",
         .example = "--rounds 9",
         .parameters = {Parameter{"rounds", Type::count, "N", "how many the event has in all", 1,
                                  events::no_last_round},
                        Parameter{"pairing", Type::text, "SYSTEM",
                                  "such as dutch, in place of one that Tourney lacks"},
                        option::occasion},
         .run = amend_verb}};
}

}  // namespace tourney::commands
