#include "reports/figures.hpp"
#include "reports/pictures/axis.hpp"
#include "reports/pictures/forecast_parts.hpp"
#include "reports/pictures/markup.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney::pictures {
namespace {

constexpr std::size_t most_charts = 6;
constexpr std::size_t most_named_lines = 6;
constexpr std::size_t most_lines = 24;

/// One target's odds after each round. It is narrow enough for a phone.
class TimelineChart {
public:
    TimelineChart(const ForecastView& view, std::span<const TimelinePoint> points,
                  std::size_t target)
        : view_(&view),
          points_(points),
          target_(target),
          drawn_(most_in_doubt(points, target, most_lines)) {
        double highest = 0;
        for (const Entrant entrant : drawn_) {
            for (const TimelinePoint& point : points) {
                highest = std::max(highest, 100 * point.odds->target(entrant, target));
            }
        }
        axis_ = Axis::linear(0, highest);
    }

    [[nodiscard]] bool is_empty() const { return drawn_.empty(); }

    [[nodiscard]] Drawing draw() const {
        Drawing drawing;
        drawing.width = width;
        drawing.height = plot.y + plot.height + 40;
        draw_axes(drawing);
        const std::vector named = most_in_doubt(points_, target_, most_named_lines);
        for (const Entrant entrant : drawn_) {
            if (std::ranges::count(named, entrant) == 0) {
                draw_line(drawing, entrant, "trace");
            }
        }
        const std::vector heights = label_heights(named);
        for (std::size_t index = named.size(); index-- > 0;) {
            const Entrant entrant = named[index];
            const std::string kind = fmt::format("trace line{}", index);
            const double end = plot.x + plot.width;
            draw_line(drawing, entrant, kind);
            drawing.line({{end, height_of(points_.back(), entrant)}, {end + 10, heights[index]}},
                         kind + " leader");
            drawing.open_group("", entrant_label(*view_->result, entrant));
            drawing.text(
                {end + 48, heights[index]},
                percent(view_->odds->shown_target(entrant, target_), 0, view_->odds->runs()),
                "strong end");
            drawing.text_within({end + 53, heights[index]}, width - end - 56,
                                entrant_label(*view_->result, entrant));
            drawing.close_group();
        }
        return drawing;
    }

private:
    static constexpr double width = 448;
    static constexpr Area plot{38, 10, 232, 190};

    [[nodiscard]] double across(const TimelinePoint& point) const {
        const std::size_t first = points_.front().round;
        return plot.x + (plot.width * static_cast<double>(point.round - first) /
                         static_cast<double>(points_.back().round - first));
    }

    [[nodiscard]] double height_at(double percentage) const {
        return plot.y + (plot.height * (1 - axis_.along(percentage)));
    }

    [[nodiscard]] double height_of(const TimelinePoint& point, Entrant entrant) const {
        return height_at(100 * point.odds->target(entrant, target_));
    }

    void draw_axes(Drawing& drawing) const {
        for (const double tick : axis_.ticks()) {
            const double y = height_at(tick);
            drawing.line({{plot.x, y}, {plot.x + plot.width, y}}, "rule");
            drawing.text({plot.x - 5, y}, to_text(tick) + "%", "small faint end");
        }
        const double bottom = plot.y + plot.height;
        const std::size_t stride = (points_.size() + 3) / 4;
        for (std::size_t index = (points_.size() - 1) % stride; index < points_.size();
             index += stride) {
            const TimelinePoint& point = points_[index];
            drawing.line({{across(point), bottom}, {across(point), bottom + 4}}, "wire");
            drawing.text({across(point), bottom + 14}, fmt::format("Round {}", point.round),
                         "small faint middle");
            drawing.text({across(point), bottom + 27},
                         point.day == no_date ? "" : day_in_words(point.day, false),
                         "small faint middle");
        }
    }

    void draw_line(Drawing& drawing, Entrant entrant, std::string_view kind) const {
        std::vector<Point> line;
        for (const TimelinePoint& point : points_) {
            line.push_back({across(point), height_of(point, entrant)});
        }
        drawing.open_group("", entrant_label(*view_->result, entrant));
        drawing.line(line, kind);
        drawing.close_group();
    }

    /// Each label is beside the end of its line, unless it has to make way for another.
    [[nodiscard]] std::vector<double> label_heights(std::span<const Entrant> named) const {
        constexpr double pitch = 15;
        std::vector<double> heights;
        for (const Entrant entrant : named) {
            heights.push_back(std::max(height_of(points_.back(), entrant),
                                       heights.empty() ? 0 : heights.back() + pitch));
        }
        double lowest = plot.y + plot.height;
        for (std::size_t index = heights.size(); index-- > 0;) {
            heights[index] = std::min(heights[index], lowest);
            lowest = heights[index] - pitch;
        }
        return heights;
    }

    const ForecastView* view_;
    std::span<const TimelinePoint> points_;
    std::size_t target_;
    std::vector<Entrant> drawn_;
    Axis axis_;
};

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
        if (const TimelineChart chart(view, points, target); !chart.is_empty()) {
            const Drawing drawing = chart.draw();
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
