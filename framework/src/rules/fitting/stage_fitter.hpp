#pragma once

#include "rules/fitting/fitting.hpp"
#include "rules/match/series.hpp"

#include <set>

namespace tourney {

/// How many rows and entrants all the tries of one search may go through.
inline constexpr std::uint64_t most_fitting_work = 10'000'000;

using RowList = std::vector<std::size_t>;

/// Whether a fit stopped at a level match that needs a winner.
bool lacks_winner(const Fit& fit);

/// The row with a shoot-out that this side has won.
Result won_by(Result row, Winner winner);

/// Offers one stage the rows that are left, and adds those that it takes to a fit.
class StageFitter {
public:
    StageFitter(Stage& stage, const Competition& competition, std::size_t index,
                std::span<const Result> rows, Fit& fit);

    /// Returns the rows that the stage has not taken.
    RowList take_rows(RowList waiting, const FitOptions& options);

    /// Whether a result was refused that no other stage could take either.
    [[nodiscard]] bool is_final() const { return is_final_; }

    /// Why each fixture was refused that the stage has not taken.
    [[nodiscard]] const std::vector<Misfit>& refused_fixtures() const { return refused_fixtures_; }

    /// The first result that is dated before one that leads to it.
    [[nodiscard]] const std::optional<Misfit>& against_dates() const { return against_dates_; }

private:
    RowList take_in_any_order(RowList waiting);
    RowList take_by_round(RowList waiting);

    std::optional<Refusal> take(std::size_t row, const Result& given, std::uint32_t round);
    bool give_walkovers();
    void cancel_unlisted();
    bool offer(std::size_t row);
    void note_order(std::size_t row);
    [[nodiscard]] std::optional<Winner> went_through(std::size_t row) const;
    [[nodiscard]] bool loser_plays_on(const Result& row) const;

    bool take_in_its_round(std::size_t row);
    std::optional<Refusal> take_in_open_round(std::size_t row, const Result& result);
    void close_round();
    void check_inferred_byes();
    [[nodiscard]] bool has_ended() const;

    Stage* stage_;
    const Competition* competition_;
    std::size_t index_;
    std::span<const Result> rows_;
    Fit* fit_;
    SeriesReader series_;
    bool is_final_ = false;
    bool cancels_unlisted_ = false;
    std::vector<Misfit> refused_fixtures_;
    std::optional<Misfit> against_dates_;
    RowList latest_;  // in a bracket, by entrant: the row of its latest result

    bool left_over_has_bye_ = true;
    std::uint32_t most_rounds_ = 0;
    std::uint32_t last_paired_ = 0;  // any round after the next has only byes that are booked ahead
    bool has_ended_ = false;
    bool has_pair_ = false;  // in the open round, as are the next two
    bool has_match_ = false;
    bool has_bye_ = false;
};

}  // namespace tourney
