/// Players who come, and changes to what is known of them.
#include "competitions/format_columns.hpp"
#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/steps/amending.hpp"
#include "events/steps/byes.hpp"
#include "events/steps/corrections.hpp"
#include "events/steps/hints.hpp"
#include "events/steps/rounds.hpp"
#include "events/steps/terms.hpp"
#include "tables/layout/header.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

/// A column may be named like one of the standings, which come from the results alone.
void warn_of_standings_columns(Change& change, const std::set<std::string>& keys) {
    static const std::set<std::string> counted_columns{"points", "pts",  "score", "wins",
                                                       "losses", "ties", "played"};
    for (const std::string& key : keys) {
        if (counted_columns.contains(header_key(key)) &&
            std::ranges::count(columns_of_format(format_of(change.event)), key) == 0) {
            change.warnings.push_back(fmt::format(
                "the column {} is only stored: the standings come from the results alone",
                quote(key)));
        }
    }
}

/// A late entrant of a Swiss goes last, but in a draw by rating before those with a lower one.
void join_swiss(const EventState& state, Event& event, std::vector<Id> late) {
    StageDraw& stage = event.stages[0];
    std::vector<VirtualPoints> accelerated = virtual_points_of(state);
    const bool is_by_fide = state.rules(0).pairing().is_for_chess;
    const bool has_ratings = event.player(stage.ranking[0]).rating.has_value();
    // The default draw turns to "seeded" with the first rating, even after it has been made.
    const bool by_rating =
        has_chess_order(state) ||
        (has_ratings && (draw_of(state) == "seeded" || (is_by_fide && event.draw == "manual")));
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

/// The empty places of a bracket whose opponents have yet to play, the worst seed's first.
std::vector<std::size_t> free_byes(const EventState& state) {
    const StageDraw& draw = state.event().stages[0];
    std::map<Id, std::size_t> byes;  // by the player who has it
    for (std::size_t place = 0; place < draw.places.size(); ++place) {
        if (const Id opponent = draw.places[place ^ 1U];
            draw.places[place] == no_one && opponent != no_one &&
            std::ranges::none_of(state.matches_of(opponent), &Match::has_begun)) {
            byes[opponent] = place;
        }
    }
    std::vector<std::size_t> places;
    for (const Id player : std::vector(draw.ranking.rbegin(), draw.ranking.rend())) {
        if (byes.contains(player)) {
            places.push_back(byes.at(player));
        }
    }
    return places;
}

/// The late entrants are the last seeds. If round 1 has been paired, their matches are added to it.
void join_bracket(Change& change, const std::vector<Id>& late, std::span<const std::size_t> byes) {
    const auto take_byes = [&](Event& event) {
        for (std::size_t index = 0; index < late.size(); ++index) {
            event.stages[0].places[byes[index]] = late[index];
            event.stages[0].ranking.push_back(late[index]);
        }
    };
    const bool is_paired = !change.event.matches.empty();
    // A match that has been listed keeps its number.
    for (const Match& match : is_paired ? ready_matches(change.state) : std::vector<Match>()) {
        change.state.add(match);
    }
    for (const Match& match : change.state.rewrite(take_byes, EventState::Misfits::drop)) {
        if (match.has_begun()) {
            throw BadInput("a late entrant would change who meets whom, and it stands that " +
                           change.names.tell(match));
        }
        change.say("No longer paired: " + change.names.tell(match));
    }
    for (const Match& match : is_paired ? ready_matches(change.state) : std::vector<Match>()) {
        if (std::ranges::binary_search(late, std::max(match.first, match.second)) ||
            std::ranges::binary_search(late, std::min(match.first, match.second))) {
            change.say(fmt::format("Now {} in round {}", change.names.tell(match), match.round));
            change.state.add(match);
        }
    }
}

/// Puts players into a first draw that has been made. Their ids are in rising order.
void enter_late(Change& change, const std::vector<Id>& late) {
    EventState& state = change.state;
    const StageRules& rules = state.rules(0);
    const std::vector byes =
        rules.frame.shape == Shape::bracket ? free_byes(state) : std::vector<std::size_t>();
    const bool takes_anyone = rules.lets_leave() || (rules.plays_heats() && rules.has_points());
    if (state.has_ended(0) || (!takes_anyone && byes.size() < late.size())) {
        throw BadInput("the draw has been made, and only a Swiss by rounds, heats with points or a "
                       "bracket with free "
                       "byes takes late entries; `event reset` clears the draw and the matches");
    }
    if (takes_anyone) {
        state.rewrite([&](Event& event) { join_swiss(state, event, late); });
    } else {
        join_bracket(change, late, byes);
    }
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
           std::ranges::equal(one.stages, other.stages, [](const auto& left, const auto& right) {
               return left.entry.sources == right.entry.sources &&
                      left.entry.layout == right.entry.layout;
           });
}

}  // namespace

void add_players(Change& change, std::vector<Player> players, std::optional<double> missed_points) {
    EventState& state = change.state;
    if (missed_points && (change.event.rounds_paired(0) == 0 || state.rules(0).plays_heats())) {
        throw BadInput("⟨points⟩ is for the rounds of a Swiss that a late entrant has missed, and "
                       "none has been paired");
    }
    if (change.event.players.size() + players.size() > max_players) {
        throw BadInput("the limit is " + counted(max_players, "player"));
    }
    std::vector<Id> ids;
    std::vector<std::string> added;
    state.rewrite([&](Event& event) {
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
    });
    std::ranges::copy(check_columns(state, ids), std::back_inserter(change.warnings));
    const bool joins_swiss = state.is_drawn() && state.rules(0).lets_leave();
    change.say("Added " + list_of(added, "and") + (joins_swiss ? ", from the next round on" : ""));
    if (state.is_drawn()) {
        enter_late(change, ids);
    }
    if (missed_points) {
        score_missed_rounds(change, ids, *missed_points);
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
            list_of(std::vector(shared.begin(), shared.end()), "or"), change.event.last_player));
    }
}

void warn_of_unfit_field(Change& change) {
    try {
        std::ignore = change.state.competition();
    } catch (const BadInput& error) {
        change.warnings.push_back(std::string("the draw cannot be made yet: ") + error.what());
    }
}

void edit_player(Change& change, const Player& edited) {
    const EventState before = change.state;
    const Player& old = before.event().player(edited.id);
    const std::string& name = before.names()(edited.id);
    for (const auto& [key, value] : edited.details) {
        if (!old.details.contains(key) || old.details.at(key) != value) {
            change.say(fmt::format("Stored {} in the column {} for {}", value, quote(key), name));
            warn_of_standings_columns(change, {key});
        }
    }
    change.state.rewrite([&](Event& event) {
        event.player(edited.id) = edited;
        event.player(edited.id).name = checked_name(edited.name);
        read_0_as_unrated(event);
        if (before.is_drawn() && !has_same_graph(*before.competition(), *compile_event(event))) {
            throw BadInput("the draw was made from that column, so it cannot change now; `event "
                           "reset` clears the draw and the matches");
        }
    });
    std::ranges::copy(check_columns(change.state, {&edited.id, 1}),
                      std::back_inserter(change.warnings));
    const Player& player = change.event.player(edited.id);
    change.say(fmt::format("{} is now {}, {}, {}", name, player.name,
                           player.rating ? "rated " + to_text(*player.rating) : "unrated",
                           player.club.empty() ? "of no club" : "of " + player.club));
    if (const std::optional moved =
            before.is_drawn() ? revise_draws(change, before, 0) : std::nullopt) {
        throw BadInput(fmt::format("that changes who meets whom in {}, which has begun; take its "
                                   "results back first, with `event unpair ⟨force⟩` for each round",
                                   change.state.stage_title(*moved)));
    }
}

void reenter(Change& change, Id player) {
    if (!change.event.player(player).withdrawn) {
        throw BadInput(change.names.quoted(player) + " has not withdrawn");
    }
    change.state.rewrite([&](Event& event) { event.player(player).withdrawn = false; });
    change.say(change.names(player) + " is back in the event");
    if (change.state.entrant(player) == nobody) {
        enter_late(change, {player});
    }
    const std::vector matches = change.state.matches_of(player);
    if (!matches.empty() && is_forfeit(*matches.back()) && winner_of(*matches.back()) != player) {
        change.warnings.push_back("it stands that " + change.names.tell(*matches.back()) + "; " +
                                  offer_to_unreport(change, *matches.back()));
    }
}

}  // namespace tourney::events
