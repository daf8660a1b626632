#pragma once

#include "formats/stage.hpp"

#include <map>
#include <set>

namespace tourney {

/// Whether a score could be the games won in a series that goes to `needed` wins.
bool could_be_in_games(const Outcome& score, double needed);

/// Offers rows to a stage, and makes one result of those that are the games of one series.
///
/// A row is one game if it has a game's number, or if its score could not be that of the series.
/// Otherwise a score is in games won, and one that does not end the series is the series so far.
/// In a match on aggregate, each row with a score is one leg.
class SeriesReader {
public:
    struct Reading {
        std::optional<Refusal> refusal;
        Result result;  // of the whole match: a fixture while it is under way
        std::optional<std::size_t> continues;  // the `entry` of the row that began the match
    };

    /// `rules` are the competition's, and `used` the stage's among them.
    SeriesReader(Stage& stage, const MatchRules& rules, std::span<const RuleIndex> used);

    /// `entry` is any number by which the caller knows the match, if this row begins one.
    Reading take(const Result& row, std::size_t entry);

private:
    struct Series {
        Result so_far;
        Fixture fixture;
        std::size_t entry;
        bool has_begun = false;
    };

    Reading offer(const Result& row, std::size_t entry);
    std::optional<Refusal> add(Series& series, const Result& row);
    std::optional<Refusal> add_leg(Series& series, const Result& row);
    std::optional<Refusal> tell_progress(const Series& series);
    std::optional<Refusal> count(Outcome& games, const Result& row, const Series& series) const;

    Stage* stage_;
    const MatchRules* rules_;
    bool has_series_;
    std::map<std::pair<Entrant, Entrant>, Series> under_way_;
    std::set<std::pair<Entrant, Entrant>> ended_at_once_;  // by a single row
};

}  // namespace tourney
