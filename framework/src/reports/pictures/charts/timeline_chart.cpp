#include "reports/figures.hpp"
#include "reports/pictures/charts/line_chart.hpp"
#include "reports/pictures/pages/forecast_parts.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney::pictures {
namespace {

constexpr std::size_t most_charts = 6;

/// One target's odds after each round.
LineChart timeline_chart(const ForecastView& view, std::span<const TimelinePoint> points,
                         std::size_t target) {
    LineChart chart;
    chart.unit = "%";
    const std::size_t stride = (points.size() + 3) / 4;
    for (const TimelinePoint& point : points) {
        chart.places.push_back(static_cast<double>(point.round - points.front().round) /
                               static_cast<double>(points.back().round - points.front().round));
        if ((points.size() - chart.places.size()) % stride == 0) {
            chart.ticks.push_back({chart.places.back(), fmt::format("Round {}", point.round),
                                   point.day == no_date ? "" : day_in_words(point.day, false)});
        }
    }
    double highest = 0;
    const std::vector named = most_in_doubt(points, target, most_named_lines);
    for (const Entrant entrant : most_in_doubt(points, target, most_lines)) {
        ChartLine line{entrant_label(*view.result, entrant),
                       {},
                       percent(view.odds->shown_target(entrant, target), 0, view.odds->runs())};
        for (const TimelinePoint& point : points) {
            const double percentage = 100 * point.odds->target(entrant, target);
            line.points.push_back({percentage, percentage, percentage});
            highest = std::max(highest, percentage);
        }
        (std::ranges::count(named, entrant) > 0 ? chart.named : chart.others)
            .push_back(std::move(line));
    }
    chart.axis = Axis::linear(0, highest);
    return chart;
}

}  // namespace

std::optional<IllustratedSection> timeline_section(const ForecastView& view) {
    const std::vector points = timeline_of(*view.result);
    if (!view.result->timeline.is_asked || points.size() < 2) {
        return std::nullopt;
    }
    IllustratedSection illustrated{{"How the odds have moved",
                                    view.words("The forecast after each round, from the results up "
                                               "to then. Grey lines are other entrants."),
                                    ""},
                                   {}};
    std::string& html = illustrated.section.html;
    for (std::size_t target = 0; target < std::min(view.odds->measures().main_targets, most_charts);
         ++target) {
        if (const LineChart chart = timeline_chart(view, points, target); !chart.named.empty()) {
            const Drawing drawing = draw_lines(chart);
            const std::string name = view.target_name(target);
            html += figure(drawing, name, name + ": the chances after each round");
            illustrated.drawing.width = drawing.width;
            illustrated.drawing.add_paragraph(name, "part", 14);
            illustrated.drawing.add_below(drawing, 4);
        }
    }
    html = "<div class=\"charts\">\n" + html + "</div>\n";
    return illustrated;
}

}  // namespace tourney::pictures
