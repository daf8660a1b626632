#include "reports/pictures/charts/scatter.hpp"

#include "reports/pictures/charts/axis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tourney::pictures {
namespace {

constexpr Area plot{48, 34, 326, 230};
constexpr double inset = 12;  // keeps marks at the ends of an axis off the frame

Axis cost_axis(std::span<const DesignMark> marks) {
    const auto [cheapest, dearest] = std::ranges::minmax(marks, {}, &DesignMark::games);
    // On a linear axis, one round robin would crowd every bracket into a corner.
    return dearest.games > 6 * cheapest.games && cheapest.games > 0
               ? Axis::logarithmic(cheapest.games, dearest.games)
               : Axis::linear(0, dearest.games);
}

Axis merit_axis(const Scatter& scatter) {
    double least = scatter.marks.front().merit.low;
    double most = least;
    for (const DesignMark& mark : scatter.marks) {
        least = std::min(least, mark.merit.low);
        most = std::max(most, mark.merit.high);
    }
    // A narrow range would make much of a difference that is only noise.
    const double margin = std::max(0.0, (0.2 * most) - (most - least)) / 2;
    const double ceiling = scatter.is_share ? 1 : most + margin + 1;
    return Axis::linear(std::max(least - margin, 0.0), std::min(most + margin, ceiling));
}

/// Finds a place for a point's label: the nearest that is clear of all `taken` points, or else the
/// clearest.
Point free_spot(Point point, std::span<const Point> taken) {
    constexpr double clear = 12.5;
    constexpr int directions = 12;
    Point best = point;
    double best_gap = 0;
    for (int trial = 0; trial < 8 * directions && best_gap < clear; ++trial) {
        const int ring = trial / directions;
        const double angle = 2 * std::numbers::pi * trial / directions;
        const double reach = 13 + (9.0 * ring);
        const Point spot{point.x + (reach * std::cos(angle)), point.y - (reach * std::sin(angle))};
        const bool inside = spot.x > plot.x + 6 && spot.x < plot.x + plot.width + 6 &&
                            spot.y > plot.y - 4 && spot.y < plot.y + plot.height - 6;
        double gap = inside ? clear : 0;
        for (const Point other : taken) {
            gap = std::min(gap, std::hypot(spot.x - other.x, spot.y - other.y));
        }
        if (gap > best_gap) {
            best = spot;
            best_gap = gap;
        }
    }
    return best;
}

}  // namespace

bool is_unbeaten(const Scatter& scatter, std::size_t mark) {
    const DesignMark& own = scatter.marks[mark];
    return std::ranges::none_of(scatter.marks, [&](const DesignMark& other) {
        const double gain = (other.merit.value - own.merit.value) * (scatter.is_share ? 1 : -1);
        return (gain > 0 && other.games <= own.games) || (gain >= 0 && other.games < own.games);
    });
}

Drawing draw_scatter(const Scatter& scatter) {
    const Axis costs = cost_axis(scatter.marks);
    const Axis merits = merit_axis(scatter);
    const double bottom = plot.y + plot.height;
    const auto x_of = [&](double games) {
        return plot.x + inset + (costs.along(games) * (plot.width - (2 * inset)));
    };
    const auto y_of = [&](double merit) {
        return bottom - inset - (merits.along(merit) * (plot.height - (2 * inset)));
    };
    Drawing drawing;
    drawing.width = plot.x + plot.width + 16;
    drawing.height = bottom + 42;
    drawing.text({0, 12}, scatter.title, "strong");
    for (const double tick : merits.ticks()) {
        drawing.line({{plot.x, y_of(tick)}, {plot.x + plot.width, y_of(tick)}}, "rule");
        drawing.text({plot.x - 6, y_of(tick)},
                     scatter.is_share ? tick_text(100 * tick) + "%" : tick_text(tick), "faint end");
    }
    for (const double tick : costs.ticks()) {
        drawing.line({{x_of(tick), plot.y}, {x_of(tick), bottom}}, "rule");
        drawing.text({x_of(tick), bottom + 11}, tick_text(tick), "faint middle");
    }
    drawing.line({{plot.x, plot.y}, {plot.x, bottom}, {plot.x + plot.width, bottom}}, "wire");
    drawing.text({plot.x + (plot.width / 2), bottom + 30},
                 costs.is_logarithmic() ? "Games (logarithmic scale)" : "Games", "faint middle");

    std::vector<Point> taken;  // the marks first
    for (const DesignMark& mark : scatter.marks) {
        taken.push_back({x_of(mark.games), y_of(mark.merit.value)});
    }
    std::vector<Point> frontier;
    for (std::size_t index = 0; index < taken.size(); ++index) {
        if (is_unbeaten(scatter, index)) {
            frontier.push_back(taken[index]);
            drawing.dot(taken[index], "unbeaten", 7);
        }
    }
    std::ranges::sort(frontier, {}, &Point::x);
    for (std::size_t step = 1; step < frontier.size(); ++step) {
        drawing.line({frontier[step - 1], frontier[step]}, "frontier");
    }
    for (std::size_t index = 0; index < scatter.marks.size(); ++index) {
        const DesignMark& mark = scatter.marks[index];
        const Point point = taken[index];
        const Point label = free_spot(point, taken);
        taken.push_back(label);
        drawing.open_group("mark", mark.tip);
        const double reach = std::hypot(label.x - point.x, label.y - point.y);
        if (reach > 14) {
            const double part = 1 - (7 / reach);
            drawing.line(
                {point, {std::lerp(point.x, label.x, part), std::lerp(point.y, label.y, part)}},
                "wire");
        }
        drawing.line({{point.x, y_of(mark.merit.low)}, {point.x, y_of(mark.merit.high)}},
                     "whisker");
        drawing.dot(point, mark.hue);
        drawing.text(label, std::to_string(index + 1), "middle");
        drawing.close_group();
    }
    return drawing;
}

}  // namespace tourney::pictures
