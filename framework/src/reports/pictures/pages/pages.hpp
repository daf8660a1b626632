/// The page of each result that has one.
#pragma once

#include "commands/results/predictions.hpp"
#include "commands/results/sweep.hpp"
#include "events/sheet/event_sheet.hpp"
#include "reports/output.hpp"
#include "reports/pictures/page.hpp"

namespace tourney::pictures {

Page forecast_page(const commands::ForecastResult& result, Wording word = as_marked);
Page replay_page(const commands::ReplayResult& result);
Page comparison_page(const commands::ComparisonResult& result);
Page sweep_page(const commands::SweepResult& result);
Page backtest_page(const commands::BacktestResult& result);
Page event_page(const EventSheet& sheet);

/// A design as the charts of cost and quality show it. Those of one `family` share a hue.
struct ChartedDesign {
    std::string name;
    std::size_t family;
    const Merits* merits;
};

/// Charts quality against cost, and marks the designs that no other beats on both.
IllustratedSection accuracy_section(std::span<const ChartedDesign> designs);

/// The draw is named only where there are several.
std::vector<std::string> design_names(std::span<const commands::JobText> designs);

}  // namespace tourney::pictures
