/// Players who come, and changes to what is known of them.
#include "core/text.hpp"
#include "events/amending.hpp"
#include "events/draw.hpp"
#include "events/hints.hpp"
#include "events/rounds.hpp"
#include "events/terms.hpp"
#include "tables/header.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

/// A column may be named like one of the standings, which come from the results alone.
void warn_of_standings_columns(Change& change, const std::set<std::string>& keys) {
    static const std::set<std::string> counted_columns{"points", "pts",  "score", "wins",
                                                       "losses", "ties", "played"};
    for (const std::string& key : keys) {
        const bool is_read = change.event.competition.find("column:" + key) != std::string::npos;
        if (counted_columns.contains(header_key(key)) && !is_read) {
            change.warnings.push_back(fmt::format(
                "the column {} is only stored: the standings come from the results alone",
                quote(key)));
        }
    }
}

/// A late entry goes last, but in a draw by rating before those with a lower one.
void enter_late(Event& event, std::vector<Id> late) {
    if (event.stages.size() > 1 || !current_rules(event)->lets_leave()) {
        throw BadInput("the draw has been made, and only a Swiss by rounds takes late entries; "
                       "`event reset` clears the draw and the matches");
    }
    StageDraw& stage = event.stages[0];
    std::vector<VirtualPoints> accelerated = virtual_points_of(event, stage.places);
    const bool is_by_fide = current_rules(event)->rounds->is_for_chess;
    const bool has_ratings = event.player(stage.ranking[0]).rating.has_value();
    // The default draw turns to "seeded" with the first rating, even after it has been made.
    const bool by_rating =
        has_chess_order(event) ||
        (has_ratings && (draw_of(event) == "seeded" || (is_by_fide && event.draw == "manual")));
    const auto goes_before = [&](Id one, Id other) {
        return is_by_fide ? chess_rank(event.player(one)) < chess_rank(event.player(other))
                          : event.player(one).rating > event.player(other).rating;
    };
    if (by_rating) {
        std::ranges::stable_sort(late, goes_before);
    }
    // Each goes behind as many as are better, even if a rating has been corrected since the draw.
    std::vector<Id> sorted = stage.ranking;
    std::ranges::stable_sort(sorted, goes_before);
    for (std::vector<Id>* order : {&stage.places, &stage.ranking}) {
        auto next = late.begin();
        auto rival = sorted.begin();
        for (const Id other : std::exchange(*order, {})) {
            while (by_rating && other != no_one && next != late.end() &&
                   goes_before(*next, *rival)) {
                order->push_back(*next++);
            }
            rival += other != no_one ? 1 : 0;
            order->push_back(other);
        }
        order->insert(order->end(), next, late.end());
    }
    accelerate_late_entries(event, std::move(accelerated), late);
}

/// Chess lists give the unrated a 0.
void read_0_as_unrated(Event& event) {
    for (Player& player : is_chess(event) ? std::span(event.players) : std::span<Player>()) {
        player.rating = player.rating == 0 ? std::nullopt : player.rating;
    }
}

/// While a round is being played, its bye can give way to a game.
void suggest_game_with_bye(Change& change, std::span<const Id> late) {
    for (const Match& match :
         late.size() == 1 ? open_matches(change.event) : std::vector<Match>()) {
        if (match.is_bye() && match.round == change.event.stages[0].rounds &&
            !change.event.player(match.first).withdrawn) {
            change.warnings.push_back(
                fmt::format("{} has the bye in round {}; `event pair {} {}` gives the two a game",
                            change.names.quoted(match.first), match.round,
                            change.names.typed(match.first), change.names.typed(late[0])));
        }
    }
}

/// Whether the same selectors send the same places of the draw the same ways.
bool has_same_graph(const Competition& one, const Competition& other) {
    return one.division.parts == other.division.parts &&
           std::ranges::equal(one.stages, other.stages, [](const auto& own, const auto& theirs) {
               return own.entry.sources == theirs.entry.sources &&
                      own.entry.layout == theirs.entry.layout;
           });
}

}  // namespace

void add_players(Change& change, std::vector<Player> players, std::optional<double> missed_points) {
    Event& event = change.event;
    if (missed_points && rounds_paired(event, 0) == 0) {
        throw BadInput("⟨points⟩ is for the rounds of a Swiss that a late entrant has missed, and "
                       "none has been paired");
    }
    if (event.players.size() + players.size() > max_players) {
        throw BadInput("the limit is " + counted(max_players, "player"));
    }
    const bool is_late = !event.stages.empty();
    std::vector<Id> ids;
    std::vector<std::string> added;
    for (Player& player : players) {
        player.id = ++event.last_player;
        player.name = checked_name(player.name);
        event.players.push_back(player);
        ids.push_back(player.id);
        added.push_back(fmt::format("{} (#{})", player.name, player.id));
    }
    read_0_as_unrated(event);
    // Only its first players can show that an event is chess before it has begun.
    if (event.last_player == ids.size() && is_chess(event)) {
        take_chess_order(event);
    }
    std::ranges::copy(check_columns(event, ids), std::back_inserter(change.warnings));
    if (is_late) {
        enter_late(event, ids);
    }
    change.names = Names(event);
    change.say("Added " + list_of(added, "and") + (is_late ? ", from the next round on" : ""));
    for (const Id player : missed_points ? ids : std::vector<Id>()) {
        for (std::uint32_t round = 1; round <= event.stages[0].rounds; ++round) {
            request_bye(change, player, missed_points, round);
        }
    }
    suggest_game_with_bye(change, ids);
    std::set<std::string> shared;
    std::set<std::string> keys;
    for (const Player& player : players) {
        for (const auto& [key, value] : player.details) {
            keys.insert(key);
        }
        if (change.names.is_shared(player.name)) {
            shared.insert(quote(player.name));
        }
    }
    warn_of_standings_columns(change, keys);
    if (!shared.empty()) {
        change.warnings.push_back(fmt::format(
            "more than one player is called {}; tell them apart by id, as in '#{}'",
            list_of(std::vector(shared.begin(), shared.end()), "or"), event.last_player));
    }
}

void edit_player(Change& change, const Player& edited) {
    const bool is_bound = change.event.has_file() && !change.event.stages.empty();
    const CompetitionPointer drawn = is_bound ? competition_of(change.event) : nullptr;
    Player& player = change.event.player(edited.id);
    player.name = checked_name(edited.name);
    player.rating = edited.rating;
    read_0_as_unrated(change.event);
    player.club = edited.club;
    for (const auto& [key, value] : edited.details) {
        if (!player.details.contains(key) || player.details[key] != value) {
            change.say(fmt::format("Stored {} in the column {} for {}", value, quote(key),
                                   change.names(player.id)));
            warn_of_standings_columns(change, {key});
        }
    }
    player.details = edited.details;
    if (drawn && !has_same_graph(*drawn, *competition_of(change.event))) {
        throw BadInput("the draw was made from that column, so it cannot change now; `event reset` "
                       "clears the draw and the matches");
    }
    std::ranges::copy(check_columns(change.event, {&edited.id, 1}),
                      std::back_inserter(change.warnings));
    change.say(fmt::format("{} is now {}, {}, {}", change.names(player.id), player.name,
                           player.rating ? "rated " + to_text(*player.rating) : "unrated",
                           player.club.empty() ? "of no club" : "of " + player.club));
    change.names = Names(change.event);
}

void reenter(Change& change, Id player) {
    Event& event = change.event;
    if (!event.player(player).withdrawn) {
        throw BadInput(change.names.quoted(player) + " has not withdrawn");
    }
    event.player(player).withdrawn = false;
    if (!event.stages.empty() && std::ranges::count(event.stages[0].ranking, player) == 0) {
        enter_late(event, {player});
    }
    change.say(change.names(player) + " is back in the event");
    const auto last = std::find_if(event.matches.rbegin(), event.matches.rend(),
                                   [&](const Match& match) { return match.has(player); });
    if (last != event.matches.rend() && is_forfeit(last->status) && last->winner() != player) {
        change.warnings.push_back("it stands that " + change.names.tell(*last) + "; " +
                                  offer_to_unreport(change, *last));
    }
}

}  // namespace tourney::events
