/// The verbs about an event's players.
#include "commands/event/player_table.hpp"
#include "commands/event/stored_event.hpp"
#include "core/text.hpp"

namespace tourney::commands {
namespace {

bool gives_facts(const Arguments& arguments) {
    return arguments.has("rating") || arguments.has("club") || arguments.has("set") ||
           arguments.has("clear-rating");
}

/// An option that is given, but empty, clears what was there.
void apply_facts(const Arguments& arguments, events::Player& player) {
    arguments.refuse_together("rating", {"clear-rating"});
    if (arguments.has("rating") || arguments.has("clear-rating")) {
        player.rating = arguments.number("rating");
    }
    if (const std::optional club = arguments.given("club")) {
        player.club = trim(*club).empty() ? "" : events::checked_text(*club, "⟨club⟩");
    }
    for (const std::string& setting : arguments.all("set")) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos) {
            throw BadInput("⟨set⟩ takes COLUMN=VALUE, as in group=B, not " + quote(setting));
        }
        set_detail(player, setting.substr(0, equals), setting.substr(equals + 1));
    }
}

CommandResult add_verb(Arguments& arguments) {
    arguments.refuse_together("players", {"rating", "club", "set"});
    const std::optional table = arguments.given("players");
    if (table.has_value() == arguments.has("player")) {
        throw BadInput("give either names, or ⟨players FILE⟩");
    }
    events::Player facts;
    apply_facts(arguments, facts);
    StoredEvent stored(arguments);
    std::optional<EventChanges> made;
    if (arguments.front_end() != FrontEnd::shell && !stored.exists() &&
        stored.store().names().empty()) {
        // The table goes in with the new event, so that a refused table leaves no event behind.
        made = stored.create_unless_raced("swiss", table);
    }
    if (made && table) {
        return std::move(*made);
    }
    std::vector<events::Player> players;
    if (table) {
        players = players_in(*table, table_options(arguments), stored.read(), stored.plugins(),
                             arguments.has("force"));
    }
    for (const std::string& name : arguments.all("player")) {
        players.emplace_back(facts).name = name;
    }
    if (arguments.has("set")) {
        refuse_unread_ratings(stored.read(), players);
    }
    events::Store::Changed changed = stored.change(
        [&](events::Change& change) { add_players(change, players, arguments.number("points")); });
    if (made) {
        changed.said.insert(changed.said.begin(), made->changes.front());
    }
    return EventChanges{with_rounds_needed(changed.state, changed.said), changed.warnings};
}

/// Takes a step about the player whom the first argument names.
EventChanges step_for_player(Arguments& arguments,
                             const std::function<void(events::Change&, events::Id)>& step) {
    return StoredEvent(arguments).take_step(
        [&](events::Change& change) { step(change, change.names.find(arguments.text("player"))); });
}

CommandResult edit_verb(Arguments& arguments) {
    if (!arguments.has("name") && !gives_facts(arguments)) {
        throw BadInput("say what to change, with ⟨name⟩, ⟨rating⟩, ⟨club⟩ or ⟨set⟩");
    }
    return step_for_player(arguments, [&](events::Change& change, events::Id id) {
        events::Player player = change.event.player(id);
        player.name = arguments.text("name", player.name);
        apply_facts(arguments, player);
        edit_player(change, player);
    });
}

CommandResult withdraw_verb(Arguments& arguments) {
    return step_for_player(arguments, arguments.has("cancel") ? events::reenter : events::withdraw);
}

CommandResult bye_verb(Arguments& arguments) {
    arguments.refuse_together("points", {"cancel"});
    return step_for_player(arguments, [&](events::Change& change, events::Id player) {
        if (arguments.has("cancel")) {
            cancel_bye(change, player, arguments.count("round"));
        } else {
            request_bye(change, player, arguments.number("points"), arguments.count("round"));
        }
    });
}

CommandResult forbid_verb(Arguments& arguments) {
    const auto step = arguments.has("cancel") ? events::allow : events::forbid;
    return StoredEvent(arguments).take_step([&](events::Change& change) {
        std::vector<events::Id> players;
        for (const std::string& name : arguments.all("player")) {
            players.push_back(change.names.find(name));
        }
        step(change, std::move(players));
    });
}

CommandResult remove_verb(Arguments& arguments) {
    return step_for_player(arguments, [&](events::Change& change, events::Id player) {
        remove_player(change, player, static_cast<events::Force>(arguments.has("force")));
    });
}

}  // namespace

std::vector<Command> event_player_commands() {
    constexpr Parameter player =
        Parameter{"player", Type::text, "NAME", "a name in full or by whole words, or '#ID'"}
            .positional();
    constexpr Parameter rating{"rating", Type::number_or_blank, "R",
                               "for a seeded draw, and for the odds"};
    constexpr std::array details{
        Parameter{"club", Type::text_or_blank, "C",
                  "for the draw clubs, which keeps club mates apart"},
        Parameter{"set", Type::pairs, "COLUMN=VALUE",
                  "any other column of a table of players, such as group=B"}
            .repeated()};
    return {
        {.name = "event add",
         .summary = "register players",
         .description = "Registers players. Two may share a name; '#ID' then tells them apart.",
         .example = "'Ann Lee' --rating 1850",
         .usage = "NAME... | --players FILE",
         .parameters =
             {player.with_help("the new players' names")
                  .repeated()
                  .positional(Parameter::Position::optional),
              rating, details, option::players, option::reading,
              Parameter{
                  "points", Type::number, "P",
                  "for a late entrant: what each missed round of a Swiss scores; 0 by default"},
              flag("force",
                   "enters a table's players even if the event has players of those names")},
         .run = add_verb,
         .cpp_struct = "PlayerOptions"},
        {.name = "event edit",
         .summary = "correct a player's name, rating or club",
         .description = "Corrects what is known of a player. An empty value clears what was there. "
                        "A draw that has been made stays as it is.",
         .example = "'Ann Lee' --rating 1875",
         .parameters = {player, Parameter{"name", Type::text, "NEW", "the right name"}, rating,
                        flag("clear-rating", "leaves the player unrated").only_for(Audience::cpp),
                        details},
         .run = edit_verb},
        {.name = "event bye",
         .summary = "let a player sit out a round",
         .description = "Lets a player sit out a round of a Swiss.",
         .example = "'Ann Lee' --round 3",
         .parameters = {player,
                        option::round.with_help(
                            "a later round, or one that the player missed; the next by default"),
                        Parameter{"points", Type::number, "P",
                                  "what the round scores; as much as a tie by default"},
                        flag("cancel", "takes the request back")},
         .run = bye_verb},
        {.name = "event forbid",
         .summary = "keep players from being paired",
         .description = "Keeps the players from being paired with each other in a Swiss.",
         .example = "'Ann Lee' 'Bob Lee'",
         .usage = "NAME NAME...",
         .parameters = {player.repeated(), flag("cancel", "lets them meet again")},
         .run = forbid_verb},
        {.name = "event withdraw",
         .summary = "let a player leave, with results kept",
         .description =
             "Lets a player leave. Past results stay, and an open match is lost by forfeit.",
         .example = "'Ann Lee'",
         .parameters = {player, flag("cancel", "brings the player back, from the next round on")},
         .run = withdraw_verb},
        {.name = "event remove",
         .summary = "delete a player who has not played",
         .description = "Deletes a player who has not played.",
         .example = "'#7'",
         .parameters = {player, flag("force",
                                     "also deletes their matches, and lists whose records change")},
         .run = remove_verb}};
}

}  // namespace tourney::commands
