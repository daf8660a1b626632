/// Explaining a tie-break in words.
#include "core/text.hpp"
#include "rules/tiebreaks/tiebreak.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

std::string figure_in_words(const Figure& figure, std::span<const std::string> counts) {
    using enum Quantity::Kind;
    if (figure.is_share()) {
        const char* const rate = figure.part.kind == game_points ? "game win rate" : "win rate";
        return figure.part.kind == points ? "share of the points at stake" : rate;
    }
    const std::string part = quantity_in_words(figure.part, counts);
    if (!figure.whole) {
        return figure.is_net ? "difference in " + part : part;
    }
    const std::string whole = quantity_in_words(*figure.whole, counts);
    const std::string rate = figure.times == 1
                                 ? fmt::format("ratio of {} to {}", part, whole)
                                 : fmt::format("{} for every {} {}", part, figure.times, whole);
    return figure.is_net ? rate + ", less the same for the other sides" : rate;
}

std::string measure_in_words(const Measure& measure, std::span<const std::string> counts) {
    std::string text;
    if (measure.kind == Measure::Kind::opponents) {
        const OverOpponents& over = measure.opponents;
        constexpr std::array ways{"the total of the {}opponents' {}",
                                  "the mean of the {}opponents' {}", "the {}opponents' joint {}"};
        text = fmt::format(fmt::runtime(ways.at(static_cast<std::size_t>(over.as))),
                           over.only_beaten ? "beaten " : "",
                           measure_in_words(measure.of_each[0], counts));
        text += over.is_weighted ? ", each times the points won against that opponent" : "";
        text += over.low_cuts > 0 ? fmt::format(", without the {} lowest", over.low_cuts) : "";
        text += over.high_cuts > 0 ? fmt::format(" and the {} highest", over.high_cuts) : "";
    } else if (measure.kind == Measure::Kind::figure) {
        text = figure_in_words(measure.figure, counts);
    } else {
        text = measure.kind == Measure::Kind::rating
                   ? "ratings"
                   : "points (with unplayed rounds counted by FIDE's rule)";
    }
    return measure.floor ? fmt::format("{}, counted as at least {:.4g}", text, *measure.floor)
                         : text;
}

std::string scope_in_words(const TieBreak& tiebreak) {
    const Scope& scope = tiebreak.measure.scope;
    constexpr std::array against{"",
                                 " among those who are level",
                                 " of the latest mini-table",
                                 " against opponents whom all who are level have met",
                                 " against those with the same {}",
                                 " against those who took at least half of their points"};
    constexpr std::array grounds{"", "home ", "away "};
    std::string text =
        fmt::format(", in {}matches{}{}", grounds.at(static_cast<std::size_t>(scope.ground)),
                    fmt::format(fmt::runtime(against.at(static_cast<std::size_t>(scope.against))),
                                printable(tiebreak.reads)),
                    scope.only_played ? " that were not forfeited" : "");
    if (scope.least_matches > 0) {
        text += fmt::format(", if each has at least {}", scope.least_matches);
    }
    return scope == Scope() ? "" : text;
}

}  // namespace

std::string tiebreak_in_words(const TieBreak& tiebreak, std::span<const std::string> counts) {
    using enum Measure::Kind;
    const Measure& measure = tiebreak.measure;
    switch (measure.kind) {
        case performance:
            return "the performance rating";
        case cumulative:
            return "the sum of the running totals after each round";
        case direct_encounter:
            return "FIDE's direct encounter";
        case sweep:
            return "for two, the win rate between them; for more, beating all the others or losing "
                   "to them all";
        case column:
            return fmt::format("the {} number in the column {}",
                               measure.less_is_better ? "lower" : "higher", quote(tiebreak.reads));
        case seed:
            return "the seed";
        case lot:
            return "a lot";
        case best_of_group:
            return "being the best placed of one's group, among those who are level";
        case like_ranking:
            return fmt::format("the place of one's group mate in {}", quote(tiebreak.reads));
        default:
            break;
    }
    std::string text = measure_in_words(measure, counts);
    if (tiebreak.name.find("score") != std::string::npos) {  // the rule's own word for the goals
        for (std::size_t at = 0; (at = text.find("goals", at)) != std::string::npos;) {
            text.replace(at, std::string_view("goals").size(), "score");
        }
    }
    return text + scope_in_words(tiebreak) + (measure.less_is_better ? " (less is better)" : "");
}

}  // namespace tourney
