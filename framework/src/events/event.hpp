/// A live event as it is stored: facts only. `EventState` gives them to the format's machine, which
/// works out all that follows from them.
#pragma once

#include "core/result.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tourney::events {

/// The number of a player or a match within its event, from 1.
using Id = std::uint32_t;
inline constexpr Id no_one = bye;
inline constexpr Id max_id = INT32_MAX;

inline constexpr std::uint32_t max_players = 100'000;
inline constexpr std::size_t max_name_bytes = 1000;
inline constexpr std::size_t max_forbidden_pairs = 100'000;
inline constexpr std::uint32_t no_last_round = 255;

/// The version of the database's schema and of the JSON file.
inline constexpr std::uint32_t stored_version = 3;

/// Whatever else came with a player or an event, by its name in lower case.
using Details = std::map<std::string, std::string>;

struct Player {
    Id id = 0;
    std::string name;
    std::optional<double> rating;
    std::string club;
    bool withdrawn = false;
    Details details;  // among them seed, slot and group
};

/// A match, a heat, or a bye in a Swiss. It is the machine's `Result`, with players' ids for its
/// sides and with rounds that count from 1 in each stage. A player with none of those in a round of
/// a Swiss was absent. `EventState` fills in `match`, which is not stored.
struct Match : Result {
    Id id = 0;
    std::uint32_t stage = 0;  // from 0
    bool paired = true;       // else the organiser added it by name
    bool rated = true;        // TRF marks a game that ended before both had moved
    std::string label;        // such as "Semi-final" or "Group B"
    std::string time;         // when its result was reported

    /// The legs, games and series scores that were reported one by one, as `as_game` gives them.
    /// The match's score is their total, unless it was forfeited.
    std::vector<Result> games;

    [[nodiscard]] bool is_open() const { return kind == Kind::fixture; }
    [[nodiscard]] bool is_heat() const { return heat != nullptr; }
    [[nodiscard]] bool is_bye() const { return second == no_one; }
    [[nodiscard]] bool has_begun() const { return is_decided() || !games.empty(); }
    [[nodiscard]] bool has(Id player) const {
        return heat ? std::ranges::count(heat->seats, player, &Seat::entrant) > 0
                    : first == player || second == player;
    }
    /// Everyone in a heat, or else the first and the second.
    [[nodiscard]] std::vector<Id> sides() const;
    [[nodiscard]] Id opponent_of(Id player) const { return first == player ? second : first; }
};

/// An open match, unless `kind` says otherwise.
Match new_match(Id first, Id second, Result::Kind kind = Result::Kind::fixture);

/// The seats have players' ids.
Match new_heat(Heat heat, Result::Kind kind = Result::Kind::fixture);

/// The same heat with each seat's entrant replaced.
template <class Renumber> Heat renumbered(Heat heat, const Renumber& renumber) {
    for (Seat& seat : heat.seats) {
        seat.entrant = renumber(seat.entrant);
    }
    return heat;
}

/// Gives the match another's outcome, with how that came about. The sides must be the same.
void take_outcome(Result& match, const Result& from);

/// No one, unless a side has won or has the bye.
Id winner_of(const Result& result);

bool is_tie_for(const Result& result, Id player);
bool is_forfeit(const Result& result);

/// The first side's, then the second's.
using Score = std::array<double, 2>;

std::optional<Score> score_of(const Result& result);
void set_score(Result& result, const std::optional<Score>& score);

/// The score of a shoot-out, where it is known.
std::optional<Score> penalties_of(const Result& result);

/// Also says who won the shoot-out. Throws BadInput for a score that none can have.
void set_penalties(Result& result, const Score& penalties);

/// 1, ½ or 0 for each side.
Score chess_score(const Result& result);

// The words in which results are stored. Each `set_` throws BadInput for a word that it lacks.

/// Such as "first won" or "requested bye".
std::string_view status_of(const Result& result);
void set_status(Result& result, std::string_view status);

/// "OT", "SO", "no result", "void", or nothing. `set_decided` needs the status to be set.
std::string_view decided_of(const Result& result);
void set_decided(Result& result, std::string_view decided);

/// A result's counts, and among them its drawn games.
std::vector<NamedCounts::Count> stored_counts(const Result& result);
void set_stored_count(Result& result, const std::string& name, const Score& amounts);

/// "open" or "played".
std::string_view heat_status_of(const Result& heat);
void set_heat_status(Result& heat, std::string_view status);

/// Takes what `mark_name` gives.
Mark mark_named(std::string_view name);

/// "leg", "game" or "series score".
std::string_view game_kind_of(const Result& game);

/// Adds a game with the match's sides and no outcome yet.
Result& add_game(Match& match, std::string_view kind);

/// A stage's draw. It is empty where a stage still waits, while a later one has begun beside it.
struct StageDraw {
    std::vector<Id> places;      // no one, for an empty place
    std::vector<Id> ranking;     // best seed first
    std::uint32_t rounds = 0;    // in a Swiss, how many have been paired
    std::vector<Id> level = {};  // those who share the seed before theirs, in the same order
    std::vector<std::uint32_t> drops =
        {};  // as the machine's `Drops`, where results have shown them

    [[nodiscard]] bool is_drawn() const { return !places.empty(); }
    [[nodiscard]] bool has(Id player) const;

    friend bool operator==(const StageDraw&, const StageDraw&) = default;
};

/// Two who are not to be paired in a Swiss. The rounds are those of the first stage.
struct ForbiddenPair {
    Id first = no_one;  // the lower id
    Id second = no_one;
    std::uint32_t first_round = 1;
    std::uint32_t last_round = no_last_round;

    [[nodiscard]] bool holds_for(const Match& match) const {
        return match.has(first) && match.has(second) && first_round <= match.round &&
               match.round <= last_round;
    }

    friend auto operator<=>(const ForbiddenPair&, const ForbiddenPair&) = default;
};

/// They are added to a player's score for the pairing of one round of the first stage.
struct VirtualPoints {
    Id player = no_one;
    std::uint32_t round = 0;
    std::int32_t points = 0;  // in hundredths

    friend auto operator<=>(const VirtualPoints&, const VirtualPoints&) = default;
};

struct Event {
    std::string name;
    std::string format;       // as the organiser gave it
    std::string competition;  // the text of any file that the format names
    std::string draw;         // empty to let the players' columns decide
    std::uint64_t seed = 0;
    std::string created;
    Id last_player = 0;                       // a removed player's id is not given out again
    std::uint32_t defaults = stored_version;  // the version whose default rules it began with
    Details details;
    std::vector<Player> players;  // by id, as are the matches
    std::vector<StageDraw> stages;
    std::vector<Match> matches;
    std::vector<ForbiddenPair> forbidden;       // in rising order, as are the next
    std::vector<VirtualPoints> virtual_points;  // any stand in for the format's acceleration

    /// The player's index in `players`. Throws BadInput if there is none.
    [[nodiscard]] std::size_t index_of(Id player) const;
    [[nodiscard]] const Player& player(Id id) const { return players[index_of(id)]; }
    [[nodiscard]] Player& player(Id id) { return players[index_of(id)]; }

    /// Null if there is none.
    [[nodiscard]] const Match* find_match(Id id) const;
    [[nodiscard]] Match& match(Id id);

    /// Gives the match the next id, unless it has one that was kept for it.
    Match& add(Match match, std::uint32_t stage, std::uint32_t round);

    /// The last stage that has been drawn, or else the first.
    [[nodiscard]] std::uint32_t current_stage() const {
        return stages.empty() ? 0 : static_cast<std::uint32_t>(stages.size() - 1);
    }
    [[nodiscard]] std::uint32_t rounds_paired(std::uint32_t stage) const {
        return stage < stages.size() ? stages[stage].rounds : 0;
    }
    [[nodiscard]] bool has_open_match() const;

    /// Whether the match is a requested bye for a round that has not been paired yet.
    [[nodiscard]] bool is_booked(const Match& match) const {
        return match.kind == Result::Kind::requested_bye &&
               match.round > rounds_paired(match.stage);
    }
};

/// The open matches, with the bye of each of their rounds.
std::vector<Match> open_matches(const Event& event);

}  // namespace tourney::events
