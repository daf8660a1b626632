#include "core/text.hpp"
#include "reports/pictures/pages/pages.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney::pictures {
namespace {

Drawing draw_calibration(std::span<const CalibrationBin> bins) {
    constexpr Area square{48, 34, 300, 300};
    const auto at = [&](double predicted, double happened) {
        return Point{square.x + (predicted * square.width),
                     square.y + ((1 - happened) * square.height)};
    };
    Drawing drawing;
    drawing.width = square.x + square.width + 24;
    drawing.height = square.y + square.height + 42;
    drawing.text({0, 12}, "How often it happened", "strong");
    for (int percent = 0; percent <= 100; percent += 20) {
        const double tick = percent / 100.0;
        const std::string label = fmt::format("{}%", percent);
        drawing.line({at(0, tick), at(1, tick)}, "rule");
        drawing.line({at(tick, 0), at(tick, 1)}, "rule");
        drawing.text({square.x - 6, at(0, tick).y}, label, "faint end");
        drawing.text({at(tick, 0).x, at(tick, 0).y + 11}, label, "faint middle");
    }
    drawing.line({at(0, 1), at(0, 0), at(1, 0)}, "wire");
    drawing.line({at(0, 0), at(1, 1)}, "frontier");
    drawing.text({at(0.5, 0).x, at(0.5, 0).y + 30}, "The chance that was given", "faint middle");
    for (const CalibrationBin& bin : bins) {
        const Estimate share = estimate_share(bin.happened, bin.count);
        drawing.open_group("mark",
                           fmt::format("Given {:.1f}%: {} of {} happened", 100 * bin.predicted,
                                       with_commas(bin.happened), with_commas(bin.count)));
        drawing.line({at(bin.predicted, share.low), at(bin.predicted, share.high)}, "whisker");
        drawing.dot(at(bin.predicted, share.value), "hue0");
        drawing.close_group();
    }
    return drawing;
}

}  // namespace

Page backtest_page(const commands::BacktestResult& result) {
    Page page;
    page.title = "How good the odds were";
    page.lines = result.assumptions;
    page.lines.insert(page.lines.begin(), backtest_line(result));
    TypedTable scores = scores_table(result.test);
    scores.title = "Scores";
    page.sections.push_back(html_section(scores));
    const Drawing dots = draw_calibration(result.test.calibration);
    page.add(
        {{"Calibration",
          "Each dot is the wins, ties and losses that were given about the same chance, and its "
          "whisker the sampling error, at 95%. Odds that mean what they say lie on the dashed "
          "line.",
          figure(dots, "", "How often outcomes happened, by the chance that they were given")},
         dots});
    TypedTable bins = calibration_table(result.test);
    bins.title = "The figures";
    page.sections.push_back(html_section(bins));
    return page;
}

}  // namespace tourney::pictures
