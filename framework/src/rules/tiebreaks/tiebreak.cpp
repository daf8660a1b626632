#include "rules/tiebreaks/tiebreak.hpp"

#include "core/text.hpp"

#include <tourney/sdk/input.hpp>

#include <fmt/core.h>

namespace tourney {

bool Measure::is_share() const {
    if (kind == Kind::opponents) {
        return opponents.as != OverOpponents::As::total && of_each[0].is_share();
    }
    return kind == Kind::figure && figure.is_share();
}

double Measure::unit() const {
    const auto unit_of = [](const Quantity& quantity) {
        return quantity.kind == Quantity::Kind::points ? double{one_point} : 1;
    };
    switch (kind) {
        case Kind::figure:
            return figure.is_share()
                       ? 1
                       : unit_of(figure.part) / (figure.whole ? unit_of(*figure.whole) : 1);
        case Kind::opponents: {
            const bool is_in_parts = opponents.as != OverOpponents::As::joint &&
                                     of_each[0].kind == Kind::figure && of_each[0].figure.whole;
            return of_each[0].unit() * (is_in_parts ? whole_rate : 1) *
                   (opponents.is_weighted ? one_point : 1);
        }
        case Kind::adjusted_points:
        case Kind::cumulative:
            return one_point;
        default:
            return 1;
    }
}

bool TieBreak::counts_goals() const {
    return measure.any_quantity(
        [](const Quantity& one) { return one.kind == Quantity::Kind::score; });
}

bool TieBreak::reads_ratings() const {
    return measure.any([](const Measure& one) { return one.kind == Measure::Kind::rating; });
}

bool TieBreak::reads_endings() const {
    return measure.any_quantity([](const Quantity& one) { return one.ways != Quantity::any_way; });
}

bool TieBreak::reads_the_level() const {
    using enum Scope::Against;
    const Scope& scope = measure.scope;
    return scope.against == the_level || scope.against == mini_table ||
           scope.against == common_opponents || scope.least_matches > 0 ||
           is(Measure::Kind::direct_encounter) || is(Measure::Kind::best_of_group);
}

/// Adding 0 turns a negative zero into a plain one.
double TieBreak::shown(double value) const {
    return ((measure.less_is_better ? -value : value) / measure.unit()) + 0.0;
}

void read_columns(std::span<TieBreak> tiebreaks, const FieldFacts& field) {
    for (TieBreak& tiebreak : tiebreaks) {
        std::vector<double> figures;
        if (tiebreak.reads_ratings()) {
            figures = field.ratings();
        } else if (tiebreak.is(Measure::Kind::column)) {
            figures = field.numbers(tiebreak.reads);
        } else if (tiebreak.measure.scope.against == Scope::Against::same_value) {
            const Division division = field.division(tiebreak.reads);
            figures.assign(division.parts.begin(), division.parts.end());
        } else {
            continue;
        }
        if (figures.empty()) {
            throw BadInput(
                fmt::format("a tie-break reads the column {}, and the players have none",
                            quote(tiebreak.reads_ratings() ? "rating" : tiebreak.reads)));
        }
        tiebreak.figures = std::make_shared<std::vector<double>>(std::move(figures));
    }
}

}  // namespace tourney
