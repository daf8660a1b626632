#include "reports/forecast_report.hpp"

#include "reports/json/documents.hpp"

namespace tourney {
namespace {

/// Calls `cell` with the heading and the value of each of an entrant's numbers. A heading is in two
/// parts, so that it is put together only for the header.
template <class Cell>
void for_each_number(const Forecast& forecast, bool with_places, Entrant entrant,
                     const Cell& cell) {
    const Measures& measures = forecast.measures();
    const Estimate win = forecast.estimate_top(entrant, 1);
    cell("win", "", win.value);
    cell("win_low", "", win.low);
    cell("win_high", "", win.high);
    if (measures.has_points) {
        cell("points", "", forecast.points(entrant));
    }
    if (measures.has_scores) {
        cell("mean_score", "", forecast.mean_score(entrant));
    }
    for (std::size_t index = 0; index < measures.outline.stages.size(); ++index) {
        cell("through_", index + 1, forecast.top(entrant, measures.outline.stages[index].count));
    }
    for (std::size_t index = 0; index < measures.outline.rounds.size(); ++index) {
        cell("advance_", index + 1, forecast.top(entrant, measures.outline.rounds[index].count));
    }
    for (std::size_t record = 0; record < measures.records(); ++record) {
        cell("record_", measures.record_name(record), forecast.record(entrant, record));
    }
    std::size_t place = 0;
    for (const double chance : with_places ? forecast.places(entrant) : std::vector<double>()) {
        cell("place_", ++place, chance);
    }
}

void write_csv(std::ostream& stream, const JobText& job, const PluginField& field,
               const Forecast& forecast) {
    // In a plain knockout, the rounds already say all there is to say of places.
    const bool with_places =
        forecast.measures().bands() != forecast.measures().outline.rounds.size() + 1;
    const bool described = job.generated && !job.regenerated;
    stream << "name" << (described ? ",description" : "");
    for_each_number(forecast, with_places, 0,
                    [&](const char* heading, const auto& part, double /*value*/) {
                        stream << ',' << heading << part;
                    });
    stream << '\n';
    for (Entrant entrant = 0; entrant < field.size(); ++entrant) {
        std::string row = csv_text(entrant_name(job, field, entrant));
        row += described ? "," + csv_text(field.describe(entrant)) : "";
        for_each_number(forecast, with_places, entrant,
                        [&](const char* /*heading*/, const auto& /*part*/, double value) {
                            row += ',';
                            row += full_number(value);
                        });
        stream << row << '\n';
    }
}

}  // namespace

void write_forecast(const Output& output, const api::ForecastResult& result) {
    const PluginField& field = *result.design.contest().field;
    if (output.form == Form::table) {
        write_forecast_table(output, result.job, field, result.odds);
    } else if (output.form == Form::json) {
        write_json(output.stream, result);
    } else {
        write_csv(output.stream, result.job, field, result.odds);
    }
}

}  // namespace tourney
