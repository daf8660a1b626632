/// Matches of several games: a series, or legs on aggregate, and the shoot-outs in them.
#pragma once

#include "rules/machine/stage.hpp"

#include <map>

namespace tourney {

/// Whether a score could be the games won in a series that goes to `needed` wins.
bool could_be_in_games(const Outcome& score, double needed);

/// Whether a match under this rule can end with this score, given in one row.
bool is_final_score(const Result& row, const MatchRule& rule);

/// Whether a row is level with only the deciding game unplayed, as 1-1 in a best-of-3, where a
/// series may end so. As the first that is heard of its series, such a row is a tie.
bool is_tied_series(const Result& row, const MatchRule& rule);

/// In `Result::game`, it marks a row as one game of a series, whichever comes next.
inline constexpr std::uint32_t next_game = UINT32_MAX;

inline constexpr auto needs_a_shootout =
    "{0} and {1} are level on aggregate: name who went through in a column called shootout_winner";

/// Why a row cannot come next in its series.
enum class SeriesFault : std::uint8_t {
    level_series,
    impossible_score,
    level_game,
    leg_without_score,
    early_shootout,
    level_on_aggregate,
    needless_shootout
};

/// The legs or the games that a match's score adds up.
std::uint32_t games_played(const Result& match);

/// Adds a row with the same sides to an open match, and decides the match if that ends it. A fault
/// changes nothing.
///
/// A row with a game's number is one game. Any other stands for the series: its score is in games
/// won, and one that does not end the series is the series so far. Without a score it names the
/// winner. Where games may be drawn, time may end a series at any score, so every such row ends
/// it. In a match on aggregate, each row with a score is one leg.
std::optional<SeriesFault> add_to_series(Result& match, const Result& row, const MatchRule& rule);

/// A row as its match keeps it. A leg is marked as one, and leaves any shoot-out to the match.
Result as_game(Result row, const MatchRule& rule);

/// Whether these games give the match its score and its winner.
bool games_add_up(const Result& match, std::span<const Result> games, const MatchRule& rule);

/// What a score may be that is not marked as a game's.
enum class ScoreMeaning : std::uint8_t {
    series,
    game,
    either,
    too_many_games,  // such as 3-1 in a best-of-3: a game's, or a slip
    backwards        // it would take games away from a side
};

/// `games` are those of the match so far. `has_goals` says that one game can end 4-2.
ScoreMeaning meaning_of_score(Outcome score, const Result& match, std::span<const Result> games,
                              const MatchRule& rule, bool has_goals);

/// Offers rows to a stage, and makes one result of those that are the games of one series.
class SeriesReader {
public:
    struct Reading {
        std::optional<Refusal> refusal;
        Result result;  // of the whole match: a fixture while it is under way
        std::optional<std::size_t> continues;  // the `entry` of the row that began the match
        bool is_series = false;                // the row stands for a series, and not for one game
        std::optional<Result> game = {};       // the row, if it is one of its match's games
    };

    /// `rules` are the competition's, and `used` the stage's among them.
    SeriesReader(Stage& stage, const MatchRules& rules, std::span<const RuleIndex> used);

    /// `entry` is any number by which the caller knows the match, if this row begins one.
    Reading take(Result row, std::size_t entry);

private:
    struct Series {
        Result so_far;
        Fixture fixture;
        std::optional<std::size_t> entry = std::nullopt;  // once a row of it has been taken
    };

    std::optional<Refusal> add(Series& series, const Result& row);

    Stage* stage_;
    const MatchRules* rules_;
    bool has_series_;
    std::map<std::pair<Entrant, Entrant>, Series> under_way_;
};

}  // namespace tourney
