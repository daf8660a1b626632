#include "rules/match/table_rules.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {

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

std::array<std::int32_t, 2> TableRules::match_bounds() const {
    const Split usual{points[0], points[2]};
    std::array bounds{std::min({0, forfeit_loss()}),
                      std::max({points[0], forfeit_win(), overtime.value_or(usual)[0],
                                shootout.value_or(usual)[0]})};
    for (const Bonus& bonus : bonuses) {
        bounds[bonus.points < 0 ? 0 : 1] += bonus.is_for_every_win ? 0 : bonus.points;
    }
    return bounds;
}

std::int32_t TableRules::points_for_every_win() const {
    std::int32_t sum = 0;
    for (const Bonus& bonus : bonuses) {
        sum += bonus.is_for_every_win ? bonus.points : 0;
    }
    return sum;
}

std::int32_t TableRules::carried_points(std::int32_t earlier) const {
    const double half = earlier / (2.0 * one_point);
    switch (carry) {
        case Carry::half:
            return earlier / 2;
        case Carry::half_up:
            return static_cast<std::int32_t>(std::ceil(half)) * one_point;
        case Carry::half_down:
            return static_cast<std::int32_t>(std::floor(half)) * one_point;
        default:
            return earlier;
    }
}

bool TableRules::bonus_reads(const Quantity& quantity) const {
    return std::ranges::any_of(bonuses, [&](const Bonus& bonus) {
        return std::ranges::any_of(bonus.conditions, [&](const Bonus::Condition& condition) {
            return condition.quantity.kind == quantity.kind &&
                   condition.quantity.slot == quantity.slot;
        });
    });
}

bool TableRules::step_reads(const Quantity& quantity) const {
    return any_step([&](const TieBreak& step) {
        return step.measure.any_quantity([&](const Quantity& one) {
            return one.kind == quantity.kind && one.slot == quantity.slot;
        });
    });
}

}  // namespace tourney
