#include "rules/tiebreaks/tiebreak_kinds.hpp"

#include "core/text.hpp"
#include "rules/machine/stage_kind.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

constexpr double in_points = one_point;
constexpr std::string_view column_prefix = "column:";

/// In the order of TieBreak::Kind.
constexpr std::array<TieBreakTraits, 27> all_tiebreaks{{
    {.name = "buchholz", .heading = "Buchholz", .unit = in_points, .needs_games = true},
    {.name = "buchholz-cut1", .heading = "Cut-1", .unit = in_points, .needs_games = true},
    {.name = "sonneborn-berger",
     .heading = "S-B",
     .unit = (in_points * in_points),
     .needs_games = true},
    {.name = "head-to-head",
     .heading = "Head-to-head",
     .unit = in_points,
     .needs_games = true,
     .is_mutual = true},
    {.name = "head-to-head-goal-difference",
     .heading = "H2H diff.",
     .needs_games = true,
     .needs_scores = true,
     .counts_goals = true,
     .is_mutual = true},
    {.name = "head-to-head-goals",
     .heading = "H2H goals",
     .needs_games = true,
     .needs_scores = true,
     .counts_goals = true,
     .is_mutual = true},
    {.name = "head-to-head-away-goals",
     .heading = "H2H away",
     .needs_games = true,
     .needs_scores = true,
     .counts_goals = true,
     .is_mutual = true},
    {.name = "wins"},
    {.name = "losses", .unit = -1},
    {.name = "goal-difference",
     .heading = "Goal diff.",
     .needs_scores = true,
     .counts_goals = true},
    {.name = "goals", .heading = "Goals", .needs_scores = true, .counts_goals = true},
    {.name = "away-goals",
     .heading = "Away goals",
     .needs_games = true,
     .needs_scores = true,
     .counts_goals = true},
    {.name = "away-wins", .heading = "Away wins", .needs_games = true},
    {.name = "opponents-points", .heading = "Opp. points", .unit = in_points, .needs_games = true},
    {.name = "opponents-goal-difference",
     .heading = "Opp. diff.",
     .needs_games = true,
     .needs_scores = true,
     .counts_goals = true},
    {.name = "opponents-goals",
     .heading = "Opp. goals",
     .needs_games = true,
     .needs_scores = true,
     .counts_goals = true},
    {.name = "opponents-win-rate",
     .heading = "Opp. win rate",
     .unit = whole_rate,
     .needs_games = true},
    {.name = "game-win-rate",
     .heading = "Game win rate",
     .unit = whole_rate,
     .needs_games = true,
     .needs_scores = true},
    {.name = "cumulative", .heading = "Cumulative", .unit = in_points, .needs_games = true},
    {.name = "direct-encounter", .heading = "Direct", .unit = -1, .needs_games = true},
    {.name = "buchholz-median", .heading = "Median", .unit = in_points, .needs_games = true},
    {.name = "average-rating", .heading = "Opp. rating", .needs_games = true},
    {.name = "performance", .heading = "Perf.", .needs_games = true},
    {.name = "games-with-black", .heading = "With Black", .needs_games = true},
    {.name = "seed", .heading = "Seed", .unit = -1},
    {.name = "lot"},
    {.name = "column:NAME"},
}};

TieBreak parse_column(std::string_view header) {
    TieBreak tiebreak = TieBreak::column;
    header = trim(header);
    tiebreak.less_is_better = header.starts_with('-');
    tiebreak.header = trim(header.substr(tiebreak.less_is_better ? 1 : 0));
    if (tiebreak.header.empty()) {
        throw BadInput("the tie-break column: needs a column's name, as in column:conduct");
    }
    return tiebreak;
}

}  // namespace

const TieBreakTraits& traits_of(const TieBreak& tiebreak) {
    return all_tiebreaks[static_cast<std::size_t>(tiebreak.kind)];
}

std::vector<TieBreak> parse_tiebreaks(std::string_view text) {
    std::vector<std::string> names(all_tiebreaks.size());
    std::ranges::transform(all_tiebreaks, names.begin(), &TieBreakTraits::name);
    std::vector<TieBreak> tiebreaks;
    for (const std::string& name : split(text, '/')) {
        if (const std::string folded = fold(name); folded.starts_with(column_prefix)) {
            tiebreaks.push_back(parse_column(folded.substr(column_prefix.size())));
        } else {
            tiebreaks.emplace_back(
                static_cast<TieBreak::Kind>(choice_index("tie-break", name, names)));
        }
    }
    return tiebreaks;
}

void read_columns(std::span<TieBreak> tiebreaks, const FieldFacts& field) {
    for (TieBreak& tiebreak : tiebreaks) {
        const bool by_rating =
            tiebreak == TieBreak::average_rating || tiebreak == TieBreak::performance;
        if (tiebreak.kind != TieBreak::column && !by_rating) {
            continue;
        }
        tiebreak.figures = std::make_shared<std::vector<double>>(
            by_rating ? field.ratings() : field.numbers(tiebreak.header));
        if (tiebreak.figures->empty()) {
            throw BadInput(fmt::format("a tie-break reads the column {}, and the players have none",
                                       quote(by_rating ? "rating" : tiebreak.header)));
        }
    }
}

std::string tiebreak_name(const TieBreak& tiebreak) {
    if (tiebreak.kind == TieBreak::column) {
        return fmt::format("{}{}{}", column_prefix, tiebreak.less_is_better ? "-" : "",
                           tiebreak.header);
    }
    return traits_of(tiebreak).name;
}

/// Adding 0 turns a negative zero into a plain one.
double shown_value(const TieBreak& tiebreak, double value) {
    return ((tiebreak.less_is_better ? -value : value) / traits_of(tiebreak).unit) + 0.0;
}

}  // namespace tourney
