#include "formats/table/table_rules.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "formats/stage_kind.hpp"

#include <cmath>

namespace tourney {
namespace {

constexpr double in_points = one_point;

/// In the order of TieBreak.
constexpr std::array<TieBreakTraits, 10> all_tiebreaks{
    {{"buchholz", in_points, true, false},
     {"buchholz-cut1", in_points, true, false},
     {"sonneborn-berger", (in_points * in_points), true, false},
     {"head-to-head", in_points, true, false},
     {"wins", 1, false, false},
     {"losses", -1, false, false},
     {"goal-difference", 1, false, true},
     {"goals", 1, false, true},
     {"seed", -1, false, false},
     {"lot", 1, false, false}}};

Points parse_points(std::string_view text) {
    const std::vector<std::string> parts = split(text, '/');
    Points points{};
    bool sound = parts.size() == points.size();
    for (std::size_t index = 0; sound && index < points.size(); ++index) {
        const double hundredths = parse_number(parts[index]).value_or(-1) * one_point;
        sound = hundredths >= 0 && hundredths <= 100 * one_point &&
                std::abs(hundredths - std::round(hundredths)) < 1e-6;
        points[index] = sound ? static_cast<std::int32_t>(std::lround(hundredths)) : 0;
    }
    if (!sound || points[0] < points[1] || points[1] < points[2] || points[0] == points[2]) {
        throw BadInput(
            "points must be WIN/TIE/LOSS, as in 3/1/0: three falling numbers from 100 to 0 "
            "with at most two decimals, not " +
            quote(text));
    }
    return points;
}

}  // namespace

const TieBreakTraits& traits_of(TieBreak tiebreak) {
    return all_tiebreaks[static_cast<std::size_t>(tiebreak)];
}

std::vector<TieBreak> parse_tiebreaks(std::string_view text) {
    std::vector<std::string> names(all_tiebreaks.size());
    std::ranges::transform(all_tiebreaks, names.begin(), &TieBreakTraits::name);
    std::vector<TieBreak> tiebreaks;
    for (const std::string& name : split(text, '/')) {
        tiebreaks.push_back(static_cast<TieBreak>(choice_index("tie-break", name, names)));
    }
    return tiebreaks;
}

TableRules read_table_rules(const Options& options) {
    TableRules table{parse_points(options.text("points")),
                     parse_tiebreaks(options.text("tiebreaks")),
                     static_cast<std::uint32_t>(options.integer("advance")),
                     parse_games("best-of", options.text("best-of"))};
    if (table.best_of > 1 && table.uses_scores()) {
        throw BadInput("a series has no goals, so best-of does not go with a tie-break on goals");
    }
    return table;
}

}  // namespace tourney
