#include "rules/tiebreaks/tiebreaks.hpp"

#include "rules/tiebreaks/direct_encounter.hpp"

#include <cmath>
#include <limits>

namespace tourney {
namespace {

using Reason = Scorebook::Reason;

/// What the left and the right side got for a game.
std::array<double, 2> awards(const Scorebook& book, const Scorebook::GameRecord& game) {
    const auto [left, right] = book.points_for(game);
    return {static_cast<double>(left), static_cast<double>(right)};
}

double value_in_book(const TieBreak& tiebreak, const Scorebook& book, Entrant entrant) {
    switch (tiebreak.kind) {
        case TieBreak::wins:
            return book.wins(entrant);
        case TieBreak::losses:
            return -book.losses(entrant);
        case TieBreak::goal_difference:
            return book.goals(entrant).scored - book.goals(entrant).conceded;
        case TieBreak::goals:
            return book.goals(entrant).scored;
        case TieBreak::column:
            return tiebreak.figure_of(entrant);
        default:
            return 0;  // the sums over games start here
    }
}

/// What a game adds to a small table.
std::array<double, 2> mutual_parts(TieBreak::Kind kind, const Scorebook& book,
                                   const Scorebook::GameRecord& game) {
    if (kind == TieBreak::head_to_head) {
        return awards(book, game);
    }
    if (kind == TieBreak::head_to_head_away_goals) {
        return {0, game.has_home ? game.goals[1] : 0};
    }
    const double lead = game.goals[0] - game.goals[1];
    return kind == TieBreak::head_to_head_goals ? game.goals : std::array{lead, -lead};
}

/// What a forfeit adds to one side's line in a small table.
double mutual_part(TieBreak::Kind kind, const Scorebook::Unplayed& forfeit) {
    if (kind == TieBreak::head_to_head) {
        return forfeit.points;
    }
    if (kind == TieBreak::head_to_head_away_goals) {
        return 0;
    }
    const auto [scored, conceded] = forfeit.goals;
    return kind == TieBreak::head_to_head_goals ? scored : scored - conceded;
}

std::array<double, 2> away_parts(TieBreak::Kind kind, const Scorebook::GameRecord& game) {
    const bool counts =
        kind == TieBreak::games_with_black ? !game.is_forfeit : game.winner == Winner::second;
    const double part = kind == TieBreak::away_goals ? game.goals[1] : static_cast<double>(counts);
    return {0, game.has_home ? part : 0};
}

/// A tie is as much of a win as the points make it.
double win_rate(const Scorebook& book, Entrant entrant) {
    const auto [win, tie, loss] = book.awards();
    const double part = (static_cast<double>(win - loss) * book.wins(entrant)) +
                        (static_cast<double>(tie - loss) * book.ties(entrant));
    const double whole = static_cast<double>(win - loss) * std::max(book.matches(entrant), 1);
    return std::max(least_win_rate, share_of(whole_rate, part, whole));
}

/// The rating difference for a share of the points, by FIDE's B.02, table 8.1.1.
double rating_difference(double share) {
    constexpr std::array<std::int16_t, 51> from_half{
        0,   7,   14,  21,  29,  36,  43,  50,  57,  65,  72,  80,  87,  95,  102, 110, 117,
        125, 133, 141, 149, 158, 166, 175, 184, 193, 202, 211, 220, 230, 240, 251, 262, 273,
        284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470, 501, 538, 589, 677, 800};
    const long lead = std::lround((100 * share) + 1e-9) - 50;
    return (lead < 0 ? -1 : 1) * from_half[static_cast<std::size_t>(std::abs(lead))];
}

}  // namespace

std::array<double, 2> half_games(const Scorebook::GameRecord& game) {
    const auto right = static_cast<double>(game.winner);
    return game.scored
               ? std::array{2 * std::max(game.goals[0], 0.0), 2 * std::max(game.goals[1], 0.0)}
               : std::array{2 - right, right};
}

template <class Parts> void TieBreakValues::sum_games(const Scorebook& book, const Parts& parts) {
    for (const Scorebook::GameRecord& game : book.games()) {
        const auto [left, right] = parts(game);
        values_[game.left] += left;
        values_[game.right] += right;
    }
}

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
    sum_games(book, [&](const Scorebook::GameRecord& game) {
        const auto [left, right] = weighted ? awards(book, game) : std::array{1.0, 1.0};
        return std::array{left * adjusted_[game.right], right * adjusted_[game.left]};
    });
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
    for (const Scorebook::GameRecord& game : book.games()) {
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

/// Drops the highest part that is left after `cut_lowest`.
void TieBreakValues::cut_highest(const Scorebook& book) {
    std::vector<std::vector<double>> parts(book.field());
    for (const Scorebook::GameRecord& game : book.games()) {
        parts[game.left].push_back(adjusted_[game.right]);
        parts[game.right].push_back(adjusted_[game.left]);
    }
    for (const Scorebook::Unplayed& round : book.unplayed()) {
        parts[round.entrant].push_back(dummy_score(book, round));
    }
    for (const Entrant member : book.members()) {
        if (std::vector<double>& counted_scores = parts[member]; counted_scores.size() > 1) {
            counted_scores.erase(std::ranges::find(counted_scores, lowest_[member]));
            values_[member] -= std::ranges::max(counted_scores);
        }
    }
}

bool is_dropped(const TieBreak& tiebreak, const Scorebook& book) {
    return (tiebreak == TieBreak::average_rating || tiebreak == TieBreak::performance) &&
           std::ranges::any_of(book.members(),
                               [&](Entrant member) { return tiebreak.figure_of(member) == 0; });
}

/// Only games that were played count, in a round robin too (C.07, 15.2).
void TieBreakValues::by_ratings(const TieBreak& tiebreak, const Scorebook& book) {
    if (is_dropped(tiebreak, book)) {
        return;
    }
    adjusted_.assign(book.field(), 0);  // what it took from those games, where a win is 1
    for (const Scorebook::GameRecord& game : book.games()) {
        const auto left = static_cast<double>(game.winner);
        for (const auto& [player, other, won] :
             {std::tuple(game.left, game.right, game.penalised[0] ? 0 : 1 - (left / 2)),
              std::tuple(game.right, game.left, game.penalised[1] ? 0 : left / 2)}) {
            if (!game.is_forfeit) {
                values_[player] += tiebreak.figure_of(other);
                adjusted_[player] += won;
                ++counts_[player];
            }
        }
    }
    for (const Entrant member : book.members()) {
        if (const double games = counts_[member]; games > 0) {
            const bool adds_result = tiebreak.kind == TieBreak::performance;
            values_[member] = std::floor((values_[member] / games) + 0.5) +
                              (adds_result ? rating_difference(adjusted_[member] / games) : 0);
        }
    }
}

void TieBreakValues::sum_mutual(TieBreak::Kind kind, const Scorebook& book,
                                std::span<const std::uint64_t> level) {
    sum_games(book, [&](const Scorebook::GameRecord& game) {
        const double counts = level[game.left] == level[game.right] ? 1 : 0;
        const auto [left, right] = mutual_parts(kind, book, game);
        return std::array{counts * left, counts * right};
    });
    for (const Scorebook::Unplayed& round : book.unplayed()) {
        if (round.opponent != nobody && level[round.entrant] == level[round.opponent]) {
            values_[round.entrant] += mutual_part(kind, round);
        }
    }
}

/// An opponent counts once for each match, also for one that was forfeited.
void TieBreakValues::opponents_total(TieBreak::Kind kind, const Scorebook& book) {
    const auto figure = [&](Entrant opponent) -> double {
        if (kind == TieBreak::opponents_points) {
            return book.points(opponent);
        }
        const auto [scored, conceded] = book.goals(opponent);
        return kind == TieBreak::opponents_goals ? scored : scored - conceded;
    };
    sum_games(book, [&](const Scorebook::GameRecord& game) {
        return std::array{figure(game.right), figure(game.left)};
    });
    for (const Scorebook::Unplayed& round : book.unplayed()) {
        values_[round.entrant] += round.opponent != nobody ? figure(round.opponent) : 0;
    }
}

void TieBreakValues::opponents_win_rate(const Scorebook& book) {
    adjusted_.resize(book.field());
    for (const Entrant member : book.members()) {
        adjusted_[member] = win_rate(book, member);
    }
    sum_games(book, [&](const Scorebook::GameRecord& game) {
        ++counts_[game.left];
        ++counts_[game.right];
        return std::array{adjusted_[game.right], adjusted_[game.left]};
    });
    for (const Entrant member : book.members()) {
        values_[member] = share_of(1, values_[member], std::max(counts_[member], 1.0));
    }
}

void TieBreakValues::game_win_rate(const Scorebook& book) {
    sum_games(book, [&](const Scorebook::GameRecord& game) {
        const std::array won = half_games(game);
        counts_[game.left] += won[0] + won[1];
        counts_[game.right] += won[0] + won[1];
        return won;
    });
    for (const Entrant member : book.members()) {
        values_[member] =
            counts_[member] > 0 ? share_of(whole_rate, values_[member], counts_[member]) : 0;
    }
}

/// The sum of an entrant's running totals. Points from round 2 of 5 count four times, whether or
/// not the entrant played in the later rounds.
void TieBreakValues::cumulative(const Scorebook& book) {
    latest_.assign(book.field(), 0);
    std::uint32_t rounds = book.rounds();
    const auto add = [&](Entrant entrant, std::uint32_t round, double points) {
        rounds = std::max(rounds, round);
        counts_[entrant] += points;
        values_[entrant] -= (round - 1.0) * points;
    };
    for (const Scorebook::GameRecord& game : book.games()) {
        const std::uint32_t round =
            enter_round(game.round, latest_[game.left], latest_[game.right]);
        const auto [left, right] = awards(book, game);
        add(game.left, round, left);
        add(game.right, round, right);
    }
    for (const Scorebook::Unplayed& round : book.unplayed()) {
        add(round.entrant, round.round + 1, round.points);
    }
    for (const Entrant member : book.members()) {
        values_[member] += rounds * counts_[member];
    }
}

std::span<const double> TieBreakValues::of(const TieBreak& tiebreak, const Scorebook& book,
                                           std::span<const std::uint64_t> level) {
    values_.resize(book.field());
    lowest_.resize(book.field());
    counts_.resize(book.field());
    for (const Entrant member : book.members()) {
        values_[member] = value_in_book(tiebreak, book, member);
        counts_[member] = 0;
    }
    switch (const TieBreak::Kind kind = tiebreak.kind) {
        case TieBreak::head_to_head:
        case TieBreak::head_to_head_goal_difference:
        case TieBreak::head_to_head_goals:
        case TieBreak::head_to_head_away_goals:
            sum_mutual(kind, book, level);
            break;
        case TieBreak::away_goals:
        case TieBreak::away_wins:
        case TieBreak::games_with_black:
            sum_games(book,
                      [&](const Scorebook::GameRecord& game) { return away_parts(kind, game); });
            break;
        case TieBreak::sonneborn_berger:
        case TieBreak::buchholz:
            sum_opponents(book, kind == TieBreak::sonneborn_berger);
            break;
        case TieBreak::buchholz_cut1:
            sum_opponents(book, false);
            cut_lowest(book);
            break;
        case TieBreak::buchholz_median:
            sum_opponents(book, false);
            cut_lowest(book);
            cut_highest(book);
            break;
        case TieBreak::direct_encounter:
            rank_by_encounters(book, level, values_);
            break;
        case TieBreak::average_rating:
        case TieBreak::performance:
            by_ratings(tiebreak, book);
            break;
        case TieBreak::opponents_points:
        case TieBreak::opponents_goal_difference:
        case TieBreak::opponents_goals:
            opponents_total(kind, book);
            break;
        case TieBreak::opponents_win_rate:
            opponents_win_rate(book);
            break;
        case TieBreak::game_win_rate:
            game_win_rate(book);
            break;
        case TieBreak::cumulative:
            cumulative(book);
            break;
        default:
            break;
    }
    return values_;
}

}  // namespace tourney
