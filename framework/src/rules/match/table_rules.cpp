#include "rules/match/table_rules.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "rules/machine/stage_kind.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney {
namespace {

/// Nothing unless it is within the bounds, and has at most two decimals.
std::optional<std::int32_t> exact_hundredths(double points, double least, double most) {
    const double hundredths = points * one_point;
    if (points < least || points > most || std::abs(hundredths - std::round(hundredths)) >= 1e-6) {
        return std::nullopt;
    }
    return static_cast<std::int32_t>(std::lround(hundredths));
}

Points parse_points(std::string_view text) {
    const std::vector<std::string> parts = split(text, '/');
    Points points{};
    bool sound = parts.size() == points.size();
    for (std::size_t index = 0; sound && index < points.size(); ++index) {
        points[index] =
            exact_hundredths(parse_number(parts[index]).value_or(-1), 0, 100).value_or(-1);
        sound = points[index] >= 0;
    }
    if (!sound || points[0] < points[1] || points[1] < points[2] || points[0] == points[2]) {
        throw BadInput(
            "points must be WIN/TIE/LOSS, as in 3/1/0: three falling numbers from 100 to 0 "
            "with at most two decimals, not " +
            quote(text) + "; or else points=score");
    }
    return points;
}

/// For the matches that have no score, in a table by score.
Points walkover_points(double walkover) {
    const std::optional win =
        exact_hundredths(walkover > 0 ? walkover : 1, 0, walkover_option.maximum);
    if (!win) {
        throw BadInput("walkover takes at most two decimals, not " + to_text(walkover));
    }
    return {*win, *win / 2, 0};
}

/// Reads an option that scores at most as much as a result. Nothing if it scores the same.
std::optional<std::int32_t> points_below(std::string_view option, std::string_view text,
                                         std::string_view result, std::int32_t hundredths) {
    const double most = hundredths / double{one_point};
    const std::optional given =
        exact_hundredths(fold(text) == result ? most : parse_number(text).value_or(-1), 0, most);
    if (!given) {
        throw BadInput(
            fmt::format("{} must be from 0 to a {}'s {}, with at most two decimals, not {}", option,
                        result, to_text(most), quote(text)));
    }
    return *given < hundredths ? given : std::nullopt;
}

}  // namespace

std::vector<std::int32_t> read_start_points(const FieldFacts& field) {
    constexpr double most = most_start_points;
    std::vector<std::int32_t> all;
    for (const double points : field.numbers(start_points_column)) {
        const std::optional hundredths = exact_hundredths(points, -most, most);
        if (!hundredths) {
            throw BadInput(
                fmt::format("{0} must be from -{1} to {1}, with at most two decimals, not {2}",
                            start_points_column, most, to_text(points)));
        }
        all.push_back(*hundredths);
    }
    return std::ranges::count(all, 0) < std::ssize(all) ? all : std::vector<std::int32_t>();
}

void TableRules::read_field(const FieldFacts& field, bool with_start_points) {
    read_columns(tiebreaks, field);
    if (with_start_points) {
        start_points = read_start_points(field);
    }
}

void TableRules::read_unplayed(std::string_view for_bye, std::string_view for_forfeit) {
    bye = points_below("bye", for_bye, "win", points[0]);
    forfeit = points_below("forfeit", for_forfeit, "loss", points[2]);
}

TableRules read_table_rules(const Options& options) {
    const bool by_score = fold(options.text("points")) == "score";
    const double walkover = options.number("walkover");
    if (walkover > 0 && !by_score) {
        throw BadInput("walkover needs points=score; elsewhere a bye or a forfeit scores as a win");
    }
    TableRules table{by_score ? walkover_points(walkover) : parse_points(options.text("points")),
                     parse_tiebreaks(options.text("tiebreaks")),
                     static_cast<std::uint32_t>(options.integer("advance")),
                     parse_games("best-of", options.text("best-of")),
                     by_score,
                     walkover > 0};
    if (table.best_of > 1 && table.counts_goals()) {
        throw BadInput("a series has no goals, so best-of does not go with a tie-break on goals");
    }
    return table;
}

}  // namespace tourney
