#include "reports/report.hpp"

#include "core/text.hpp"
#include "reports/comparison_report.hpp"
#include "reports/events/event_report.hpp"
#include "reports/forecast_report.hpp"
#include "reports/format_report.hpp"
#include "reports/pictures/pages.hpp"
#include "reports/plugin_report.hpp"
#include "reports/ranking_report.hpp"
#include "reports/replay_report.hpp"
#include "reports/schedule_report.hpp"
#include "reports/text_table.hpp"

namespace tourney {

void write_columns(const Output& output, const std::vector<std::vector<std::string>>& rows,
                   std::string_view indent) {
    TextTable table(std::vector<TextTable::Heading>(rows.empty() ? 0 : rows[0].size(),
                                                    {"", TextTable::Align::left}));
    for (const std::vector<std::string>& row : rows) {
        table.add(row);
    }
    table.write(output, indent);
}

namespace reports {
namespace {

template <class Result> std::shared_ptr<Result> shared(Result& result) {
    return std::make_shared<Result>(std::move(result));
}

template <class Result, class Write>
Report written_by(const std::shared_ptr<Result>& result, Write write,
                  std::vector<std::string> beside_csv = {}) {
    std::ranges::transform(beside_csv, beside_csv.begin(), printable);
    return {[result, write](const Output& output) { write(output, *result); }, {}, beside_csv};
}

}  // namespace

Report report_of(api::ForecastResult result) {
    const std::shared_ptr kept = shared(result);
    Report report = written_by(kept, write_forecast, kept->job.assumptions);
    report.page = [kept](Wording word) {
        return pictures::forecast_page(kept->job, kept->design, kept->odds, word);
    };
    report.forecast = kept;
    return report;
}

Report report_of(api::ReplayResult result) {
    const std::shared_ptr kept = shared(result);
    Report report = written_by(kept, write_replay, kept->job.assumptions);
    report.page = [kept](Wording /*word*/) {
        return pictures::replay_page(kept->job, kept->design, kept->run, kept->number);
    };
    return report;
}

Report report_of(api::ComparisonResult result) {
    const std::shared_ptr kept = shared(result);
    Report report = written_by(kept, write_comparison, kept->shared_job().assumptions);
    report.page = [kept](Wording /*word*/) {
        return pictures::comparison_page(kept->jobs, kept->entrants, kept->comparison);
    };
    return report;
}

Report report_of(api::RankResult result) {
    const std::shared_ptr kept = shared(result);
    return written_by(kept, write_ranking, split(ranking_summary(*kept), '\n'));
}

Report report_of(api::ScheduleResult result) {
    return written_by(shared(result), write_schedule);
}

Report report_of(api::EventChanges result) {
    return written_by(shared(result), events::write_changes);
}

Report report_of(api::MatchList result) {
    const std::shared_ptr kept = shared(result);
    return written_by(kept, events::write_matches, kept->changes);
}

Report report_of(api::EventOverview result) {
    const std::shared_ptr kept = shared(result);
    Report report = written_by(kept, events::write_overview);
    report.page = [kept](Wording /*word*/) { return pictures::event_page(kept->sheet); };
    return report;
}

Report report_of(api::EventStandings result) {
    return written_by(shared(result), events::write_standings);
}

Report report_of(api::EventCheck result) {
    return written_by(shared(result), events::write_check);
}

Report report_of(api::EventList result) {
    return written_by(shared(result), events::write_list);
}

Report report_of(std::vector<events::LogEntry> log) {
    return written_by(shared(log), events::write_log);
}

Report report_of(std::vector<FormatSummary> formats) {
    return written_by(shared(formats), write_formats);
}

Report report_of(FormatSummary format) {
    return written_by(shared(format), write_format);
}

Report report_of(Explanation explanation) {
    return written_by(shared(explanation), write_explanation);
}

Report report_of(std::vector<CatalogueEntry> entries) {
    return written_by(shared(entries), write_catalogue);
}

Report report_of(PluginPointer plugin) {
    return {[plugin = std::move(plugin)](const Output& output) { write_plugin(output, *plugin); }};
}

Report report_of(std::string file, std::vector<CheckResult> checks) {
    return {[file = std::move(file), checks = std::move(checks)](const Output& output) {
        std::vector worded = checks;
        for (CheckResult& check : worded) {
            check.detail = output.word(check.detail);
        }
        write_checks(output, file, worded);
    }};
}

}  // namespace reports
}  // namespace tourney
