/// The page of each result that has one.
#pragma once

#include "commands/results/predictions.hpp"
#include "commands/results/simulation.hpp"
#include "events/sheet/event_sheet.hpp"
#include "reports/output.hpp"
#include "reports/pictures/page.hpp"

namespace tourney::pictures {

Page forecast_page(const commands::ForecastResult& result, Wording word = as_marked);
Page replay_page(const commands::ReplayResult& result);
Page comparison_page(const commands::ComparisonResult& result);
Page backtest_page(const commands::BacktestResult& result);
Page event_page(const EventSheet& sheet);

}  // namespace tourney::pictures
