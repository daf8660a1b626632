/// The one way from a command's result to what its user sees.
#pragma once

#include "authoring/check.hpp"
#include "commands/results/command_result.hpp"
#include "loader/catalogue.hpp"
#include "reports/document.hpp"
#include "reports/pictures/page.hpp"

namespace tourney::reports {

/// A result in every form that it has. A form is made when it is asked for. Copies share the
/// result, and one thread at a time may read it.
struct Report {
    /// Lays the result out. The document must not outlive this report.
    std::function<Document(Wording)> document;

    /// Empty for a result that has no page.
    std::function<pictures::Page(Wording)> page = {};

    /// Printable lines that CSV has no place for, such as a ranking's summary or a forecast's
    /// assumptions. The program writes them to standard error beside CSV.
    std::vector<std::string> beside_csv = {};

    /// Null unless the result is a forecast, whose runs can be played again.
    std::shared_ptr<commands::ForecastResult> forecast = {};

    void write(const Output& output) const { document(output.word).write(output); }
};

Report report_of(commands::ForecastResult result);
Report report_of(commands::ReplayResult result);
Report report_of(commands::ComparisonResult result);
Report report_of(commands::RankResult result);
Report report_of(commands::ScheduleResult result);

Report report_of(commands::EventChanges result);
Report report_of(commands::MatchList result);
Report report_of(commands::EventOverview result);
Report report_of(commands::EventStandings result);
Report report_of(commands::EventCheck result);
Report report_of(commands::EventList result);
Report report_of(std::vector<events::LogEntry> log);

Report report_of(std::vector<FormatSummary> formats);
Report report_of(FormatSummary format);
Report report_of(Explanation explanation);

Report report_of(std::vector<CatalogueEntry> entries);
Report report_of(PluginPointer plugin);

/// The details of the checks may name options in marks.
Report report_of(std::string file, std::vector<CheckResult> checks);

}  // namespace tourney::reports
