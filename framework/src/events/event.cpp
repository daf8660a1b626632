#include "events/event.hpp"

#include "core/text.hpp"
#include "rules/match/series.hpp"

#include <cmath>
#include <set>

namespace tourney::events {
namespace {

struct StatusWord {
    std::string_view word;
    Result::Kind kind;
    Winner winner = Winner::first;
    std::array<bool, 2> penalised{};
};

constexpr std::array<StatusWord, 12> status_words{
    {{"open", Result::Kind::fixture},
     {"first won", Result::Kind::played},
     {"tied", Result::Kind::played, Winner::tie},
     {"second won", Result::Kind::played, Winner::second},
     {"both lost", Result::Kind::played, Winner::tie, {true, true}},
     {"first tied", Result::Kind::played, Winner::tie, {false, true}},
     {"second tied", Result::Kind::played, Winner::tie, {true, false}},
     {"first won by forfeit", Result::Kind::forfeit},
     {"second won by forfeit", Result::Kind::forfeit, Winner::second},
     {"both forfeited", Result::Kind::both_absent},
     {"bye", Result::Kind::pairing_bye},
     {"requested bye", Result::Kind::requested_bye}}};

constexpr std::string_view drawn_games_count = "drawn games";

bool is_contested(const Result& result) {
    return result.kind == Result::Kind::played || result.kind == Result::Kind::forfeit;
}

}  // namespace

Match new_match(Id first, Id second, Result::Kind kind) {
    Match match;
    match.first = first;
    match.second = second;
    match.kind = kind;
    return match;
}

Match new_heat(Heat heat, Result::Kind kind) {
    Match match = new_match(nobody, nobody, kind);
    match.heat = std::make_shared<const Heat>(std::move(heat));
    return match;
}

std::vector<Id> Match::sides() const {
    if (!heat) {
        return {first, second};
    }
    std::vector<Id> players(heat->seats.size());
    std::ranges::transform(heat->seats, players.begin(), &Seat::entrant);
    return players;
}

void take_outcome(Result& match, const Result& from) {
    match.kind = from.kind;
    match.outcome = from.outcome;
    match.penalised = from.penalised;
    match.no_result = from.no_result;
    match.is_void = from.is_void;
    match.decided = from.decided;
    match.drawn_games = from.drawn_games;
    match.counts = from.counts;
    match.shootout = from.shootout;
    match.shootout_score = from.shootout_score;
}

Id winner_of(const Result& result) {
    if (!is_contested(result)) {
        return result.kind == Result::Kind::pairing_bye ? result.first : no_one;
    }
    return std::array{result.first, no_one, result.second}.at(
        static_cast<std::size_t>(result.outcome.winner));
}

bool is_tie_for(const Result& result, Id player) {
    return result.kind == Result::Kind::played && result.outcome.winner == Winner::tie &&
           !result.penalised.at(player == result.first ? 0 : 1);
}

bool is_forfeit(const Result& result) {
    return result.kind == Result::Kind::forfeit || result.kind == Result::Kind::both_absent;
}

std::optional<Score> score_of(const Result& result) {
    const Outcome& outcome = result.outcome;
    return outcome.scored ? std::optional(Score{outcome.first_score, outcome.second_score})
                          : std::nullopt;
}

void set_score(Result& result, const std::optional<Score>& score) {
    const auto [first, second] = score.value_or(Score{});
    result.outcome = {result.outcome.winner, score.has_value(), first, second};
}

std::optional<Score> penalties_of(const Result& result) {
    const double won = result.shootout_score[0];
    const double lost = result.shootout_score[1];
    if (!result.shootout || won == 0) {
        return std::nullopt;
    }
    return result.shootout == Winner::first ? Score{won, lost} : Score{lost, won};
}

void set_penalties(Result& result, const Score& penalties) {
    const auto [lost, won] = std::ranges::minmax(penalties);
    if (lost < 0 || lost == won || won > UINT8_MAX || lost != std::floor(lost) ||
        won != std::floor(won)) {
        throw BadInput("a shoot-out's score must be two different whole numbers, from 0 to 255");
    }
    result.shootout = penalties[0] == won ? Winner::first : Winner::second;
    result.shootout_score = {static_cast<std::uint8_t>(won), static_cast<std::uint8_t>(lost)};
}

Score chess_score(const Result& result) {
    const auto points = [&](Id player) {
        return (winner_of(result) == player ? 1 : 0) + (is_tie_for(result, player) ? 0.5 : 0);
    };
    return {points(result.first), points(result.second)};
}

std::string_view status_of(const Result& result) {
    const auto* found = std::ranges::find_if(status_words, [&](const StatusWord& status) {
        return status.kind == result.kind &&
               (!is_contested(result) ||
                (status.winner == result.outcome.winner && status.penalised == result.penalised));
    });
    return status_words.at(static_cast<std::size_t>(found - status_words.begin())).word;
}

void set_status(Result& result, std::string_view status) {
    const auto* found = std::ranges::find(status_words, status, &StatusWord::word);
    if (found == status_words.end()) {
        throw BadInput(quote(status) + " is no status of a match");
    }
    result.kind = found->kind;
    result.outcome.winner = found->winner;
    result.penalised = found->penalised;
}

std::string_view decided_of(const Result& result) {
    if (result.no_result) {
        return result.is_void ? "void" : "no result";
    }
    if (result.shootout || result.decided == Decided::shootout) {
        return "SO";
    }
    return result.decided == Decided::overtime ? "OT" : "";
}

/// A score such as 3-2 SO includes the shoot-out's goal, and so needs no `shootout` to settle it.
void set_decided(Result& result, std::string_view decided) {
    const Outcome& outcome = result.outcome;
    const bool is_tie = outcome.winner == Winner::tie;
    const bool is_played = result.kind == Result::Kind::played;
    if (decided == "SO" && !is_tie && outcome.first_score == outcome.second_score) {
        result.shootout = outcome.winner;
    } else if ((decided == "SO" && !is_tie) || (decided == "OT" && is_played)) {
        result.decided = decided == "OT" ? Decided::overtime : Decided::shootout;
    } else if ((decided == "no result" || decided == "void") && is_tie && is_played) {
        result.no_result = true;
        result.is_void = decided == "void";
    } else if (!decided.empty()) {
        throw BadInput(quote(decided) + " cannot be how a match with this status was decided");
    }
}

std::vector<NamedCounts::Count> stored_counts(const Result& result) {
    NamedCounts counts = result.counts;
    if (const double drawn = result.drawn_games; drawn > 0) {
        counts.set(std::string(drawn_games_count), {drawn, drawn});
    }
    return counts.all();
}

void set_stored_count(Result& result, const std::string& name, const Score& amounts) {
    if (name.empty() || !is_utf8(name) || name != count_name(name) ||
        !std::isfinite(amounts[0] - amounts[1])) {
        throw BadInput(quote(name) + " is no name of a count, or has no numbers");
    }
    if (name != drawn_games_count) {
        result.counts.set(name, amounts);
    } else if (amounts[0] >= 0 && amounts[0] <= UINT8_MAX) {
        result.drawn_games = static_cast<std::uint8_t>(amounts[0]);
    } else {
        throw BadInput("the drawn games of a match must be from 0 to 255");
    }
}

std::string_view heat_status_of(const Result& heat) {
    return heat.is_decided() ? "played" : "open";
}

void set_heat_status(Result& heat, std::string_view status) {
    heat.kind = status == "open" ? Result::Kind::fixture : Result::Kind::played;
    if (heat_status_of(heat) != status) {
        throw BadInput(quote(status) + " is no status of a heat");
    }
}

Mark mark_named(std::string_view name) {
    using enum Mark;
    for (const Mark mark : {none, unfinished, disqualified, did_not_start}) {
        if (mark_name(mark) == name) {
            return mark;
        }
    }
    throw BadInput(quote(name) + " is no mark in a heat");
}

std::string_view game_kind_of(const Result& game) {
    if (game.legs > 0) {
        return "leg";
    }
    return game.game != 0 ? "game" : "series score";
}

Result& add_game(Match& match, std::string_view kind) {
    Result& game = match.games.emplace_back(Result{match.first, match.second});
    game.game = kind == "series score" ? 0 : next_game;
    game.legs = kind == "leg" ? 1 : 0;
    if (game_kind_of(game) != kind) {
        throw BadInput(quote(kind) + " is no kind of game");
    }
    match.legs += game.legs;
    return game;
}

bool StageDraw::has(Id player) const {
    return std::ranges::find(ranking, player) != ranking.end();
}

std::size_t Event::index_of(Id player) const {
    const auto found = std::ranges::lower_bound(players, player, {}, &Player::id);
    if (found == players.end() || found->id != player) {
        throw BadInput("there is no player #" + std::to_string(player));
    }
    return static_cast<std::size_t>(found - players.begin());
}

const Match* Event::find_match(Id id) const {
    const auto found = std::ranges::lower_bound(matches, id, {}, &Match::id);
    return found != matches.end() && found->id == id ? &*found : nullptr;
}

Match& Event::match(Id id) {
    const Match* found = find_match(id);
    if (found == nullptr) {
        throw BadInput("there is no match " + std::to_string(id));
    }
    return matches[static_cast<std::size_t>(found - matches.data())];
}

Match& Event::add(Match match, std::uint32_t stage, std::uint32_t round) {
    if (match.id == 0) {
        match.id = matches.empty() ? 1 : matches.back().id + 1;
    }
    match.stage = stage;
    match.round = round;
    const auto place = std::ranges::upper_bound(matches, match.id, {}, &Match::id);
    return *matches.insert(place, std::move(match));
}

bool Event::has_open_match() const {
    return std::ranges::any_of(matches, &Match::is_open);
}

std::vector<Match> open_matches(const Event& event) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> rounds;
    for (const Match& match : event.matches) {
        if (match.is_open()) {
            rounds.emplace(match.stage, match.round);
        }
    }
    std::vector<Match> open;
    std::ranges::copy_if(event.matches, std::back_inserter(open), [&](const Match& match) {
        return match.is_open() || (match.kind == Result::Kind::pairing_bye &&
                                   rounds.contains({match.stage, match.round}));
    });
    return open;
}

}  // namespace tourney::events
