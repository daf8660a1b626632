#include "reports/pictures/charts/line_chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace tourney::pictures {
namespace {

class LinePainter {
public:
    explicit LinePainter(const LineChart& chart) : chart_(&chart) {
        drawing_.width = width;
        drawing_.height = bottom + 40;
    }

    Drawing paint() {
        draw_axes();
        for (const ChartLine& line : chart_->others) {
            draw_line(line, "trace");
        }
        for (std::size_t index = chart_->named.size(); index-- > 0;) {
            draw_band(chart_->named[index], index);
        }
        const std::vector heights = label_heights();
        for (std::size_t index = chart_->named.size(); index-- > 0;) {
            const ChartLine& line = chart_->named[index];
            const std::string kind = fmt::format("trace line{}", index);
            const double end = plot.x + plot.width;
            draw_line(line, kind);
            drawing_.line({trace(line, &Estimate::value).back(), {end + 10, heights[index]}},
                          kind + " leader");
            drawing_.open_group("", line.name);
            drawing_.text({end + 48, heights[index]}, line.last_value, "strong end");
            const double indent = line.last_value.empty() ? 14 : 53;
            drawing_.text_within({end + indent, heights[index]}, width - end - indent - 3,
                                 line.name);
            drawing_.close_group();
        }
        return drawing_;
    }

private:
    static constexpr double width = 448;
    static constexpr Area plot{38, 10, 232, 190};
    static constexpr double bottom = plot.y + plot.height;

    static double across(double place) { return plot.x + (plot.width * place); }

    [[nodiscard]] double height_at(double value) const {
        return bottom - (plot.height * chart_->axis.along(value));
    }

    [[nodiscard]] std::vector<Point> trace(const ChartLine& line, double Estimate::* part) const {
        std::vector<Point> points;
        points.reserve(line.points.size());
        for (const Estimate& point : line.points) {
            points.push_back({across(chart_->places[points.size()]), height_at(point.*part)});
        }
        return points;
    }

    void draw_axes() {
        for (const double tick : chart_->axis.ticks()) {
            const double y = height_at(tick);
            drawing_.line({{plot.x, y}, {plot.x + plot.width, y}}, "rule");
            drawing_.text({plot.x - 5, y}, tick_text(tick) + chart_->unit, "small faint end");
        }
        for (const ChartTick& tick : chart_->ticks) {
            const double x = across(tick.place);
            drawing_.line({{x, bottom}, {x, bottom + 4}}, "wire");
            drawing_.text({x, bottom + 14}, tick.text, "small faint middle");
            drawing_.text({x, bottom + 27}, tick.second_line, "small faint middle");
        }
        drawing_.text({across(0.5), bottom + 30}, chart_->caption, "faint middle");
    }

    void draw_band(const ChartLine& line, std::size_t hue) {
        if (std::ranges::any_of(line.points,
                                [](Estimate point) { return point.low < point.high; })) {
            std::vector outline = trace(line, &Estimate::low);
            std::ranges::reverse_copy(trace(line, &Estimate::high), std::back_inserter(outline));
            drawing_.line(outline, fmt::format("band band{}", hue));
        }
    }

    void draw_line(const ChartLine& line, std::string_view kind) {
        drawing_.open_group("", line.name);
        drawing_.line(trace(line, &Estimate::value), kind);
        drawing_.close_group();
    }

    /// Each label is beside the end of its line, unless it has to make way for another.
    [[nodiscard]] std::vector<double> label_heights() const {
        constexpr double pitch = 15;
        std::vector<double> heights;
        heights.reserve(chart_->named.size());
        for (const ChartLine& line : chart_->named) {
            heights.push_back(height_at(line.points.back().value));
        }
        std::vector<std::size_t> order(heights.size());
        std::iota(order.begin(), order.end(), 0U);
        std::ranges::stable_sort(order, {}, [&](std::size_t line) { return heights[line]; });
        for (double highest = 0; const std::size_t line : order) {
            heights[line] = std::max(heights[line], highest);
            highest = heights[line] + pitch;
        }
        std::ranges::reverse(order);
        for (double lowest = bottom; const std::size_t line : order) {
            heights[line] = std::min(heights[line], lowest);
            lowest = heights[line] - pitch;
        }
        return heights;
    }

    const LineChart* chart_;
    Drawing drawing_;
};

}  // namespace

Drawing draw_lines(const LineChart& chart) {
    return LinePainter(chart).paint();
}

}  // namespace tourney::pictures
