/// Fitting a table of results to a competition: which stage and round each row belongs to, and how
/// the lots fell. It serves simulations and imported events alike.
#pragma once

#include "rules/lots/positions.hpp"
#include "rules/machine/history.hpp"

#include <functional>

namespace tourney {

/// How far the first stage's draw is known before the rows are read.
enum class FirstDraw : std::uint8_t {
    stated,    // the rows must fit it
    presumed,  // it gives way to rows that show the whole first round of another
    by_lot,    // any draw is as likely as another that has its byes in the same places
    unknown    // the byes may be anywhere too
};

struct FitOptions {
    /// In a Swiss, whether the only one without a row in a round had the bye. Else it was absent.
    bool left_over_has_bye = true;

    /// Whether a last stage that is paired round by round may have more rounds than it plans.
    bool extra_rounds = false;

    FirstDraw first_draw = FirstDraw::stated;

    /// Whether one game of the sport can end 4-2, as a series can.
    bool has_goals = false;

    // `fit_results` tries each of the rest both ways, and so sets them itself.

    /// Which stages take their draws from the rows.
    bool finds_first_draw = false;
    bool finds_later_draws = false;
    /// Whether the losers of a double elimination drop in the order that the rows show.
    bool finds_drops = false;
    /// Whether two entrants whose next rows name each other are taken to meet next.
    bool trusts_order = true;
    /// Two kinds of rule give way to a whole round of matches that contradicts them.
    OpponentsTieBreaks opponents = OpponentsTieBreaks::count;
    bool ignores_tables = false;  // of assignments
    /// The matches that a list of fixtures lacks were cancelled, if the next stage has begun.
    bool cancels_unlisted = false;
};

struct Misfit {
    std::size_t row;
    std::string why;  // with {0} and {1} for the row's entrants, and {2} for `other`
    Entrant other = nobody;
};

/// Those who had no row in a round of a Swiss or of tables, and no bye.
struct Absence {
    std::size_t stage;
    std::uint32_t round;
    std::vector<Entrant> entrants;
};

struct Fit {
    static constexpr std::size_t no_row = SIZE_MAX;

    History history;
    std::vector<std::vector<std::size_t>> rows;  // of each result; none for one that is implied
    std::vector<std::vector<std::size_t>> game_rows;  // by stage: the other rows of its series
    std::vector<std::size_t> series_rows;             // those that stand for a series, not a game
    /// By stage and by the index of a result: its games, as `as_game` gives them.
    std::vector<std::map<std::size_t, std::vector<Result>>> games;
    std::vector<Absence> absences;
    std::vector<std::size_t> unused;  // fixtures and byes that add nothing to the other rows
    std::optional<Misfit> misfit;     // the row that has no place, if the fit fails
    bool is_in_order = true;          // no row of a bracket comes before one that leads to it

    /// The first stage whose draw is the one that the rows show, and not the one that it was given.
    std::optional<std::size_t> shown_draw;
    bool shuffles_draw = false;     // a lot has placed what the rows do not show of such a draw
    std::uint64_t search_work = 0;  // the rows and places that the search for it went through

    /// Every way in which the lots agree with the rows; `history` is one of them. It is empty if
    /// there are too many to list, and a `LotSampler` must then draw them.
    Positions positions;
    bool is_draw_open = false;  // those ways lead to different matches

    /// These give the same fit again. The rows have the marks and winners that it has worked out.
    FitOptions options;
    std::vector<Result> rows_as_read;

    /// By that stage and those after it.
    [[nodiscard]] std::vector<std::size_t> rows_taken(std::size_t first_stage = 0) const;
};

/// The rows come in the order of play, as far as that is known. The lots pick one of the ways that
/// agree with them, and the same call gives the same fit.
Fit fit_results(const Machine& start, std::span<const Result> rows, const FitOptions& options,
                const Lots& lots);

/// A sentence on whether the rows without a game's number are games or series. It is empty where
/// no series has such a row.
std::string games_or_series(const Fit& fit);

/// The same on an order of drops that is not the format's own.
std::string shown_drops_sentence(const Fit& fit);

/// What a fit has assumed, a sentence each. `name` gives an entrant's.
std::vector<std::string> assumptions_of(const Fit& fit, const Competition& competition,
                                        const std::function<std::string(Entrant)>& name);

}  // namespace tourney
