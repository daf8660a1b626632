#include "rules/match/heat_rules.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {

/// By default the places of any heat go evenly from one less than a full heat's size down to 0.
std::int32_t HeatRules::points_for(std::size_t kind, std::uint32_t seats, std::uint32_t ahead,
                                   std::uint32_t level) const {
    if (by_score) {
        return 0;
    }
    const std::uint32_t covered = splits_points ? level : 1;
    const std::vector<std::int32_t>& listed = kinds[kind].points;
    double mean = 0;
    if (listed.empty()) {
        const double best = one_point * ((size > 0 ? size : seats) - 1.0);
        mean = seats == 1 ? best : best * (seats - ahead - ((covered + 1) / 2.0)) / (seats - 1);
    } else {
        const std::size_t end = std::min<std::size_t>(ahead + covered, listed.size());
        for (std::size_t place = ahead; place < end; ++place) {
            mean += listed[place];
        }
        mean /= covered;
    }
    return static_cast<std::int32_t>(std::lround(mean));
}

bool HeatRules::reads_scores() const {
    return by_score || std::ranges::count(tiebreaks, Step::score, heat_step) > 0;
}

HeatRules::Step heat_step(const TieBreak& tiebreak) {
    using enum HeatRules::Step;
    if (tiebreak.is(Measure::Kind::column)) {
        return column;
    }
    if (tiebreak.is(Measure::Kind::seed) || tiebreak.is(Measure::Kind::lot)) {
        return tiebreak.is(Measure::Kind::seed) ? seed : lot;
    }
    if (tiebreak.name == "countback" || tiebreak.name == "wins") {
        return tiebreak.name == "wins" ? wins : countback;
    }
    if (tiebreak.name == "score") {
        return score;
    }
    throw BadInput(fmt::format("heats have no tie-break {}; they take countback, wins, score, "
                               "seed, column:NAME and lot",
                               quote(tiebreak.name)));
}

std::int64_t score_units(double score) {
    if (std::abs(score) > most_heat_score) {
        throw BadInput(fmt::format("a heat has the score {}, and the limit for scores that are "
                                   "added up is {}",
                                   to_text(score), to_text(most_heat_score)));
    }
    return static_cast<std::int64_t>((score * one_score) + std::copysign(0.5, score));
}

std::int32_t points_of_units(std::int64_t units) {
    constexpr std::int64_t most_points = 20'000'000;
    constexpr std::int64_t hundredth = one_score / one_point;
    if (std::abs(units) > most_points * one_score) {
        throw BadInput("the limit for an entrant's points in heats is " + with_commas(most_points));
    }
    return static_cast<std::int32_t>((units + ((units < 0 ? -hundredth : hundredth) / 2)) /
                                     hundredth);
}

}  // namespace tourney
