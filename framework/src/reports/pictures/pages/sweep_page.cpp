#include "core/text.hpp"
#include "reports/pictures/charts/line_chart.hpp"
#include "reports/pictures/pages/pages.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/sweeps.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney::pictures {
namespace {

constexpr std::size_t most_sweep_charts = 12;

/// The figures that get a chart, by their keys. A comparison has none of a forecast's.
bool is_charted(const TypedColumn& column) {
    constexpr std::array<std::string_view, 6> keys{"win",       "match_win_rate", "outcomes",
                                                   "best_wins", "inversions",     "mean_games"};
    return std::ranges::count(keys, column.key) > 0;
}

/// Draws one column of each combination's last table against the variable that has the most values.
class SweepCharts {
public:
    SweepCharts(const commands::SweepResult& result, std::span<const Document> documents)
        : variables_(&result.variables), documents_(documents) {
        const auto longest = std::ranges::max_element(
            result.variables, {}, [](const auto& variable) { return variable.values.size(); });
        across_ = static_cast<std::size_t>(longest - result.variables.begin());
        const TypedTable& table = *documents[0].csv.back();
        if (result.comparisons.empty()) {
            const TypedColumn& name = *std::ranges::find(table.columns, "name", &TypedColumn::key);
            for (std::size_t row = 0; row < table.size; ++row) {
                names_.push_back((name.shown ? name.shown : name.cell)(row).text());
            }
        } else {
            names_ = design_names(result.jobs);
        }
    }

    [[nodiscard]] IllustratedSection section() const {
        IllustratedSection illustrated{
            {"The figures by " + variable().name,
             std::string("A band around a line is the sampling error, at 95%.") +
                 (names_.size() > most_named_lines ? " Only the highest lines have names." : ""),
             "<div class=\"charts\">\n"},
            {}};
        std::size_t count = 0;
        for (const TypedColumn& column : documents_[0].csv.back()->columns) {
            for (const std::vector<std::size_t>& combinations : slices()) {
                const LineChart chart =
                    is_charted(column) ? chart_of(column, combinations) : LineChart();
                if (chart.named.empty() || ++count > most_sweep_charts) {
                    continue;
                }
                const std::string others = variables_->label(combinations[0], across_);
                const std::string heading =
                    column.heading + (others.empty() ? "" : ", with " + others);
                const Drawing drawing = draw_lines(chart);
                illustrated.section.html +=
                    figure(drawing, heading, heading + " by " + variable().name);
                illustrated.drawing.width = drawing.width;
                illustrated.drawing.add_paragraph(heading, "part", 14);
                illustrated.drawing.add_below(drawing, 4);
            }
        }
        illustrated.section.html += "</div>\n";
        if (count > most_sweep_charts) {
            illustrated.section.html +=
                note(fmt::format("These are the first {} of {} charts.", most_sweep_charts, count));
        }
        return illustrated;
    }

private:
    [[nodiscard]] const commands::Variable& variable() const { return variables_->at(across_); }

    /// A number is its own position, and words are evenly spaced.
    [[nodiscard]] double position_of(std::size_t combination) const {
        const std::size_t index = variables_->index_in(combination, across_);
        return variable().numbers.empty() ? static_cast<double>(index) : variable().numbers[index];
    }

    /// The sets of combinations that differ only in the variable across, each from left to right.
    [[nodiscard]] std::vector<std::vector<std::size_t>> slices() const {
        std::vector<std::string> labels;
        std::vector<std::vector<std::size_t>> all;
        for (std::size_t combination = 0; combination < documents_.size(); ++combination) {
            if (variables_->index_in(combination, across_) == 0) {
                labels.push_back(variables_->label(combination, across_));
                all.emplace_back();
            }
            const auto found = std::ranges::find(labels, variables_->label(combination, across_));
            all[static_cast<std::size_t>(found - labels.begin())].push_back(combination);
        }
        for (std::vector<std::size_t>& slice : all) {
            std::ranges::stable_sort(slice, {}, [&](std::size_t one) { return position_of(one); });
        }
        return all;
    }

    /// Places the points, and labels those that leave room for it.
    void lay_out(LineChart& chart, std::span<const std::size_t> combinations) const {
        constexpr double letter = 0.027;  // as a share of the chart's width
        const double first = position_of(combinations.front());
        const double span = position_of(combinations.back()) - first;
        const std::size_t most_letters =
            variable().numbers.empty() ? std::clamp<std::size_t>(36 / combinations.size(), 6, 14)
                                       : 14;
        double taken = -1;
        for (const std::size_t combination : combinations) {
            const double place = span > 0 ? (position_of(combination) - first) / span : 0.5;
            const std::string text =
                shorten(variables_->value_in(combination, across_), most_letters);
            const double half = letter * static_cast<double>(display_width(text) + 1) / 2;
            chart.places.push_back(place);
            if (place - half >= taken) {
                chart.ticks.push_back({place, text});
                taken = place + half;
            }
        }
        chart.caption = shorten(variable().name, 36);
    }

    /// Returns nothing if a combination lacks the figure.
    [[nodiscard]] std::optional<ChartLine> line_of(const TypedColumn& like, std::size_t row,
                                                   std::span<const std::size_t> combinations,
                                                   double scale) const {
        ChartLine line{names_[row], {}};
        for (const std::size_t combination : combinations) {
            const TypedTable& table = *documents_[combination].csv.back();
            const auto column =
                std::ranges::find(table.columns, like.headers, &TypedColumn::headers);
            const TypedCell cell = column != table.columns.end() ? column->cell(row) : TypedCell();
            const Estimate* point = cell.estimate();
            if (point == nullptr) {
                return std::nullopt;
            }
            line.points.push_back({scale * point->value, scale * point->low, scale * point->high});
        }
        return line;
    }

    [[nodiscard]] LineChart chart_of(const TypedColumn& column,
                                     std::span<const std::size_t> combinations) const {
        const bool is_chance = column.key != "inversions" && column.key != "mean_games";
        std::vector<ChartLine> lines;
        for (std::size_t row = 0; row < names_.size(); ++row) {
            if (std::optional line = line_of(column, row, combinations, is_chance ? 100 : 1)) {
                lines.push_back(std::move(*line));
            }
        }
        LineChart chart;
        if (lines.empty()) {
            return chart;
        }
        // Where all fit, each line keeps its colour from chart to chart.
        if (lines.size() > most_named_lines) {
            std::ranges::stable_sort(lines, {}, [](const ChartLine& line) {
                return -std::ranges::max(line.points, {}, &Estimate::value).value;
            });
        }
        lines.resize(std::min(lines.size(), most_lines));
        double least = lines[0].points[0].low;
        double most = least;
        for (ChartLine& line : lines) {
            least = std::min(least, std::ranges::min(line.points, {}, &Estimate::low).low);
            most = std::max(most, std::ranges::max(line.points, {}, &Estimate::high).high);
            (chart.named.size() < most_named_lines ? chart.named : chart.others)
                .push_back(std::move(line));
        }
        // A narrow range would make much of a difference that is only noise.
        chart.axis = Axis::linear(std::clamp(least, 0.0, 0.8 * most), most);
        chart.unit = is_chance ? "%" : "";
        lay_out(chart, combinations);
        return chart;
    }

    const commands::Variables* variables_;
    std::span<const Document> documents_;
    std::size_t across_ = 0;
    std::vector<std::string> names_;  // by row
};

std::vector<ChartedDesign> swept_designs(const commands::SweepResult& result) {
    const std::vector names = design_names(result.jobs);
    std::vector<ChartedDesign> designs;
    for (std::size_t index = 0; index < result.comparisons.size(); ++index) {
        for (std::size_t design = 0; design < names.size(); ++design) {
            designs.push_back({names[design] + ", with " + result.variables.label(index), design,
                               &result.comparisons[index].comparison.merits[design]});
        }
    }
    return designs;
}

}  // namespace

Page sweep_page(const commands::SweepResult& result) {
    const std::vector documents = documents_of(result);
    JobText job = shared_job(result);
    Page page;
    page.title = result.comparisons.empty() ? "Odds for each value" : "Designs for each value";
    page.partial = std::exchange(job.partial, false);
    page.lines = job_lines(job, job_line(job, result.entrants));
    page.lines.push_back(sweep_line(result));
    page.seed = result.runs > 0 || job.generated ? std::optional(job.seed) : std::nullopt;
    page.add(SweepCharts(result, documents).section());
    if (const std::vector designs = swept_designs(result);
        !designs.empty() && designs.size() <= max_designs) {
        page.add(accuracy_section(designs), false);
    }
    for (TypedTable& table : long_tables(result, documents)) {
        table.note = std::exchange(table.title, "The " + table.key);
        page.sections.push_back(html_section(table));
    }
    return page;
}

}  // namespace tourney::pictures
