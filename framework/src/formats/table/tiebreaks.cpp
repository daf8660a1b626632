#include "formats/table/tiebreaks.hpp"

#include <limits>

namespace tourney {
namespace {

using Reason = Scorebook::Reason;

/// What the left and the right side got for a game.
std::array<double, 2> awards(const Scorebook& book, const Scorebook::Game& game) {
    const auto result = static_cast<std::size_t>(game.winner);
    return {static_cast<double>(book.awards()[result]),
            static_cast<double>(book.awards()[2 - result])};
}

double own_value(TieBreak tiebreak, const Scorebook& book, Entrant entrant) {
    switch (tiebreak) {
        case TieBreak::wins:
            return book.wins(entrant);
        case TieBreak::losses:
            return -book.losses(entrant);
        case TieBreak::goal_difference:
            return book.goals(entrant).scored - book.goals(entrant).conceded;
        case TieBreak::goals:
            return book.goals(entrant).scored;
        default:
            return 0;  // the sums over opponents start here
    }
}

}  // namespace

/// A requested bye or an absence counts as a tie if only voluntary unplayed rounds follow it.
std::span<const double> TieBreakValues::adjust_scores(const Scorebook& book) {
    adjusted_.resize(book.field());
    away_from_.resize(book.field());
    for (const Entrant member : book.members()) {
        adjusted_[member] = book.points(member);
        away_from_[member] = book.rounds();
    }
    std::for_each(book.unplayed().rbegin(), book.unplayed().rend(), [&](const auto& round) {
        if (round.is_voluntary() && round.round + 1 == away_from_[round.entrant]) {
            away_from_[round.entrant] = round.round;
            if (round.reason != Reason::forfeit_loss) {
                adjusted_[round.entrant] += book.awards()[1] - round.points;
            }
        }
    });
    return adjusted_;
}

/// An unplayed round is a game against a dummy with the entrant's own score, up to a cap.
double TieBreakValues::dummy_score(const Scorebook& book, const Scorebook::Unplayed& round) const {
    const double cap = round.opponent != nobody
                           ? adjusted_[round.opponent]
                           : static_cast<double>(book.awards()[1]) * book.rounds();
    return std::min<double>(book.points(round.entrant), cap);
}

void TieBreakValues::sum_opponents(const Scorebook& book, bool weighted) {
    adjust_scores(book);
    for (const Scorebook::Game& game : book.games()) {
        const auto [left, right] = weighted ? awards(book, game) : std::array{1.0, 1.0};
        values_[game.left] += left * adjusted_[game.right];
        values_[game.right] += right * adjusted_[game.left];
    }
    for (const Scorebook::Unplayed& round : book.unplayed()) {
        values_[round.entrant] += (weighted ? round.points : 1) * dummy_score(book, round);
    }
}

/// Drops the lowest part that a voluntary unplayed round gave, or else the lowest of all.
void TieBreakValues::cut_lowest(const Scorebook& book) {
    constexpr double none = std::numeric_limits<double>::infinity();
    const auto lower = [&](Entrant entrant, double part) {
        lowest_[entrant] = std::min(lowest_[entrant], part);
    };
    for (const Entrant member : book.members()) {
        lowest_[member] = none;
    }
    for (const Scorebook::Game& game : book.games()) {
        lower(game.left, adjusted_[game.right]);
        lower(game.right, adjusted_[game.left]);
    }
    for (const Scorebook::Unplayed& round : book.unplayed()) {
        lower(round.entrant, dummy_score(book, round));
    }
    for (const Scorebook::Unplayed& round : book.unplayed()) {
        if (round.is_voluntary()) {
            lowest_[round.entrant] = none;
        }
    }
    for (const Scorebook::Unplayed& round : book.unplayed()) {
        if (round.is_voluntary()) {
            lower(round.entrant, dummy_score(book, round));
        }
    }
    for (const Entrant member : book.members()) {
        values_[member] -= lowest_[member] == none ? 0 : lowest_[member];
    }
}

void TieBreakValues::head_to_head(const Scorebook& book, std::span<const std::uint64_t> level) {
    for (const Scorebook::Game& game : book.games()) {
        const double counts = level[game.left] == level[game.right] ? 1 : 0;
        const auto [left, right] = awards(book, game);
        values_[game.left] += counts * left;
        values_[game.right] += counts * right;
    }
}

std::span<const double> TieBreakValues::of(TieBreak tiebreak, const Scorebook& book,
                                           std::span<const std::uint64_t> level) {
    values_.resize(book.field());
    lowest_.resize(book.field());
    for (const Entrant member : book.members()) {
        values_[member] = own_value(tiebreak, book, member);
    }
    if (tiebreak == TieBreak::head_to_head) {
        head_to_head(book, level);
    } else if (tiebreak == TieBreak::sonneborn_berger) {
        sum_opponents(book, true);
    } else if (tiebreak == TieBreak::buchholz || tiebreak == TieBreak::buchholz_cut1) {
        sum_opponents(book, false);
    }
    if (tiebreak == TieBreak::buchholz_cut1) {
        cut_lowest(book);
    }
    return values_;
}

}  // namespace tourney
