#pragma once

#include "api/simulate.hpp"
#include "reports/job_text.hpp"
#include "reports/output.hpp"

namespace tourney {

/// One table of a forecast, under its key in JSON.
struct ForecastCsv {
    std::string name;
    std::function<void(std::ostream&)> write;
};

/// The entrants, and then each table that was asked for. They refer to the result.
std::vector<ForecastCsv> csv_tables(const api::ForecastResult& result);

/// A table sorted by the odds of the title; JSON and CSV in the order of the input.
void write_forecast(const Output& output, const api::ForecastResult& result);

void write_forecast_table(const Output& output, const JobText& job, const Design& design,
                          const Forecast& forecast);

void write_totals_table(const Output& output, const api::Totals& totals, const Forecast& forecast);

}  // namespace tourney
