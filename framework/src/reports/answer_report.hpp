/// Meetings and leverage, as tables.
#pragma once

#include "api/simulate.hpp"
#include "events/sheet/event_sheet.hpp"
#include "reports/output.hpp"
#include "reports/tree.hpp"

namespace tourney {

/// By Winner, in JSON and CSV.
inline constexpr std::array result_names{"first", "tie", "second"};

/// The best entrants' likeliest opponents in the next rounds that are still open. It may have no
/// rows.
EventSheet::Grid opponents_grid(const Forecast& forecast, const Namer& name);

/// At most so many matches, each side with the outcome that its result moves most. It may have no
/// rows.
EventSheet::Grid leverage_grid(const Forecast& forecast, const Namer& name, std::size_t most);

/// Those that were asked for.
void write_answer_tables(const Output& output, const api::ForecastResult& result);

void write_meetings_csv(std::ostream& stream, const api::ForecastResult& result);
void write_leverage_csv(std::ostream& stream, const api::ForecastResult& result);

}  // namespace tourney
