/// From a command's result to what its user sees. A document refers to its result, and one thread
/// at a time may read the two.
#pragma once

#include "authoring/check.hpp"
#include "commands/arguments.hpp"
#include "commands/results/command_result.hpp"
#include "loader/catalogue.hpp"
#include "reports/document.hpp"
#include "reports/pictures/page_file.hpp"

namespace tourney::reports {

Document document_of(const commands::CommandResult& result);

// Each kind of result has one such function, in the folder results.

Document document_of(const commands::ForecastResult& result);
Document document_of(const commands::ReplayResult& result);
Document document_of(const commands::ComparisonResult& result);
Document document_of(const commands::SweepResult& result);
Document document_of(const commands::PredictResult& result);
Document document_of(const commands::BacktestResult& result);
Document document_of(const commands::RankResult& result);
Document document_of(const commands::DuelResult& result);
Document document_of(const commands::ScheduleResult& result);

Document document_of(const commands::EventChanges& result);
Document document_of(const commands::MatchList& result);
Document document_of(const commands::EventOverview& result);
Document document_of(const commands::EventStandings& result);
Document document_of(const commands::EventCheck& result);
Document document_of(const commands::EventList& result);
Document document_of(const std::vector<events::LogEntry>& log);

Document document_of(const std::vector<FormatSummary>& formats);
Document document_of(const FormatSummary& format);
Document document_of(const Explanation& explanation);

Document document_of(const std::vector<CatalogueEntry>& entries);
Document document_of(const Plugin& plugin);
Document document_of(const std::string& file, const std::vector<CheckResult>& checks, Wording word);

/// Makes the result's page when it is called. It is empty for a result that has no page.
std::function<pictures::Page(Wording)> page_of(const commands::CommandResult& result);

/// Returns the command line for the foot of a page. It includes a seed that was chosen, so running
/// it gives the same page.
std::string foot_of(const pictures::Page& page, const commands::Arguments& arguments);

/// The file that ⟨report⟩ names. Without that option, and on any rank but 0, it touches no file.
class RequestedPage {
public:
    /// Make it before the command runs: it throws BadInput if the file may not be written.
    explicit RequestedPage(const commands::Arguments& arguments);

    void write(const commands::CommandResult& result) const;

private:
    const commands::Arguments* arguments_;
    std::optional<pictures::PageFile> file_;
};

}  // namespace tourney::reports
