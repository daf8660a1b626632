#pragma once

#include "rules/match/scorebook.hpp"

#include <span>
#include <vector>

namespace tourney {

/// `part / whole` of `parts`, rounded down. The whole must be above 0.
inline std::int32_t share_of(double parts, double part, double whole) {
    return static_cast<std::int32_t>(parts * part / whole);
}

/// What an opponent's win rate counts for at least.
inline constexpr std::int32_t least_win_rate = whole_rate / 3;

/// The games that each side won of a match, in halves. Without a score, the match is one game.
std::array<double, 2> half_games(const Scorebook::GameRecord& game);

/// Returns a game's round, and records it as both sides' latest. It is the `given` round, but at
/// least one after each side's latest so far. For games in the order of a Berger table, that is the
/// table's round.
inline std::uint32_t enter_round(std::uint32_t given, std::uint32_t& left_latest,
                                 std::uint32_t& right_latest) {
    return left_latest = right_latest = std::max({given, left_latest + 1, right_latest + 1});
}

/// The tie-breaks on ratings do not apply where anyone is unrated (C.07, article 10).
bool is_dropped(const TieBreak& tiebreak, const Scorebook& book);

/// Works out the tie-breaks that a scorebook alone decides. Unplayed rounds follow FIDE's C.07,
/// article 16, as in force from March 2026.
class TieBreakValues {
public:
    /// Each member's value, by entrant; more is better. Buchholz is in hundredths of a point, and
    /// Sonneborn-Berger in hundredths of hundredths. For those that are mutual, and for the direct
    /// encounter, entrants with the same `level` form a table of their own. Not for seed or lot.
    std::span<const double> of(const TieBreak& tiebreak, const Scorebook& book,
                               std::span<const std::uint64_t> level);

    /// Each member's points as its opponents count them, by entrant.
    std::span<const double> adjust_scores(const Scorebook& book);

private:
    [[nodiscard]] double dummy_score(const Scorebook& book, const Scorebook::Unplayed& round) const;
    void sum_opponents(const Scorebook& book, bool weighted);
    void sum_mutual(TieBreak::Kind kind, const Scorebook& book,
                    std::span<const std::uint64_t> level);
    void cut_lowest(const Scorebook& book);
    void cut_highest(const Scorebook& book);
    void by_ratings(const TieBreak& tiebreak, const Scorebook& book);
    void opponents_total(TieBreak::Kind kind, const Scorebook& book);
    void opponents_win_rate(const Scorebook& book);
    void game_win_rate(const Scorebook& book);
    void cumulative(const Scorebook& book);

    /// Adds what `parts` gives for each game to the values of its left and its right side.
    template <class Parts> void sum_games(const Scorebook& book, const Parts& parts);

    std::vector<double> values_;
    std::vector<double> adjusted_;  // an entrant's score as its opponents count it
    std::vector<double> lowest_;
    std::vector<double> counts_;
    std::vector<std::uint32_t> away_from_;
    std::vector<std::uint32_t> latest_;  // an entrant's latest round
};

}  // namespace tourney
