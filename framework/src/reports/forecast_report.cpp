#include "reports/forecast_report.hpp"

#include "reports/answer_report.hpp"
#include "reports/json/documents.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney {
namespace {

/// Calls `cell` with the heading and the value of each of an entrant's numbers. A heading is in two
/// parts, so that it is put together only for the header. An outcome's has no first part.
template <class Cell>
void for_each_number(const Forecast& forecast, bool with_places, Entrant entrant,
                     const Cell& cell) {
    const Measures& measures = forecast.measures();
    const Estimate win = forecast.estimate_top(entrant, 1);
    cell("win", "", win.value);
    cell("win_low", "", win.low);
    cell("win_high", "", win.high);
    for (std::size_t index = 0; index < measures.outcomes.size(); ++index) {
        cell("", measures.outcomes[index].name, forecast.outcome(entrant, index).value);
    }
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

/// In a plain knockout, the rounds already say all there is to say of places.
bool needs_places(const Forecast& forecast) {
    return forecast.measures().bands() != forecast.measures().outline.rounds.size() + 1;
}

/// An outcome that has the name of another column, such as `win`, becomes `outcome_win`.
void write_number_headings(std::ostream& stream, const Forecast& forecast) {
    const bool with_places = needs_places(forecast);
    std::multiset<std::string> all{"name", "description"};
    for_each_number(forecast, with_places, 0,
                    [&](const char* heading, const auto& part, double /*value*/) {
                        all.insert(fmt::format("{}{}", heading, part));
                    });
    for_each_number(forecast, with_places, 0,
                    [&](std::string_view heading, const auto& part, double /*value*/) {
                        std::string text = fmt::format("{}{}", heading, part);
                        while (heading.empty() && all.count(text) > 1) {
                            text = *all.insert(fmt::format("outcome_{}", text));
                        }
                        stream << ',' << csv_text(text);
                    });
    stream << '\n';
}

void write_totals_csv(std::ostream& stream, const api::Totals& totals, const Forecast& forecast) {
    stream << csv_text(totals.column) << ",entrants";
    write_number_headings(stream, forecast);
    for (const auto& [value, entrants] : totals.lines) {
        std::vector<double> sums;
        for (const Entrant entrant : entrants) {
            std::size_t column = 0;
            for_each_number(forecast, needs_places(forecast), entrant,
                            [&](const char* /*heading*/, const auto& /*part*/, double number) {
                                sums.resize(std::max(sums.size(), column + 1));
                                sums[column++] += number;
                            });
        }
        // The title comes first, and its interval is no sum.
        const Estimate win = forecast.estimate_title(entrants);
        std::ranges::copy(std::array{win.value, win.low, win.high}, sums.begin());
        stream << csv_text(value) << ',' << entrants.size();
        for (const double sum : sums) {
            stream << ',' << full_number(sum);
        }
        stream << '\n';
    }
}

void write_csv(std::ostream& stream, const JobText& job, const PluginField& field,
               const Forecast& forecast) {
    const bool with_places = needs_places(forecast);
    const bool described = job.generated && !job.regenerated;
    stream << "name" << (described ? ",description" : "");
    write_number_headings(stream, forecast);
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

std::vector<ForecastCsv> csv_tables(const api::ForecastResult& result) {
    std::vector<ForecastCsv> tables{{"entrants", [&result](std::ostream& stream) {
                                         write_csv(stream, result.job,
                                                   *result.design.contest().field, result.odds);
                                     }}};
    if (result.totals) {
        tables.push_back({"totals", [&result](std::ostream& stream) {
                              write_totals_csv(stream, result.totals.value(), result.odds);
                          }});
    }
    if (result.asked.meetings) {
        tables.push_back(
            {"meetings", [&result](std::ostream& stream) { write_meetings_csv(stream, result); }});
    }
    if (result.asked.leverage) {
        tables.push_back(
            {"leverage", [&result](std::ostream& stream) { write_leverage_csv(stream, result); }});
    }
    return tables;
}

void write_forecast(const Output& output, const api::ForecastResult& result) {
    if (output.form == Form::table) {
        write_forecast_table(output, result.job, result.design, result.odds);
        if (result.totals) {
            write_totals_table(output, *result.totals, result.odds);
        }
        write_answer_tables(output, result);
    } else if (output.form == Form::json) {
        write_json(output.stream, result);
    } else {
        csv_tables(result).back().write(output.stream);
    }
}

}  // namespace tourney
