#pragma once

#include "formats/table/scorebook.hpp"

#include <span>
#include <vector>

namespace tourney {

/// Works out the tie-breaks that a scorebook alone decides. Unplayed rounds follow FIDE's C.07,
/// article 16, as in force from March 2026.
class TieBreakValues {
public:
    /// Each member's value, by entrant; more is better. Buchholz is in hundredths of a point, and
    /// Sonneborn-Berger in hundredths of hundredths. For head-to-head, entrants with the same
    /// `level` form a table of their own. Not for seed or lot.
    std::span<const double> of(TieBreak tiebreak, const Scorebook& book,
                               std::span<const std::uint64_t> level);

    /// Each member's points as its opponents count them, by entrant.
    std::span<const double> adjust_scores(const Scorebook& book);

private:
    [[nodiscard]] double dummy_score(const Scorebook& book, const Scorebook::Unplayed& round) const;
    void sum_opponents(const Scorebook& book, bool weighted);
    void cut_lowest(const Scorebook& book);
    void head_to_head(const Scorebook& book, std::span<const std::uint64_t> level);

    std::vector<double> values_;
    std::vector<double> adjusted_;  // an entrant's score as its opponents count it
    std::vector<double> lowest_;
    std::vector<std::uint32_t> away_from_;
};

}  // namespace tourney
