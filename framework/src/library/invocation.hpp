#pragma once

#include "api/api.hpp"
#include "library/states.hpp"
#include "reports/pictures/page_file.hpp"

namespace tourney::library {

/// One run of a command: its options, and the way from its result to a Report.
class Invocation {
public:
    Invocation(const detail::CallState& call, const api::Control& control)
        : call_(&call), control_(&control) {}

    [[nodiscard]] const api::NamedOptions& options() const { return call_->options; }
    [[nodiscard]] const api::Control& control() const { return *control_; }
    [[nodiscard]] bool is_in_memory(const std::string& file) const {
        return call_->tables.contains(file);
    }

    /// Once every option has been read, and before any work. It refuses the options that are left
    /// over, and a ⟨report⟩ that could not be written.
    void begin();

    [[nodiscard]] Report report(api::ForecastResult result,
                                const api::SamplingRequest& request) const;
    [[nodiscard]] Report report(api::ReplayResult result) const;
    [[nodiscard]] Report report(api::ComparisonResult result) const;
    [[nodiscard]] Report report(api::RankResult result) const;
    [[nodiscard]] Report report(api::ScheduleResult result) const;
    [[nodiscard]] Report report(api::EventChanges result) const;
    [[nodiscard]] Report report(api::MatchList result) const;
    [[nodiscard]] Report report(api::EventOverview result) const;
    [[nodiscard]] Report report(api::EventStandings result) const;
    [[nodiscard]] Report report(api::EventCheck result) const;
    [[nodiscard]] Report report(api::EventList result) const;
    [[nodiscard]] Report report(std::vector<events::LogEntry> log) const;

private:
    using State = std::shared_ptr<detail::ReportState>;

    /// `job` is that of a report whose page can be repeated with its seed.
    Report finish(const State& state, const api::JobText* job = nullptr) const;

    /// For a result whose warnings the API has not told as they arose.
    [[nodiscard]] Report finish_with_warnings(const State& state) const;

    const detail::CallState* call_;
    const api::Control* control_;
    std::optional<pictures::PageFile> page_file_;
};

}  // namespace tourney::library
