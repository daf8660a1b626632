/// What the handles of <tourney/api.hpp> hold. It is not installed, and so is free to change.
#pragma once

#include "api/named_options.hpp"
#include "api/simulate.hpp"
#include "reports/output.hpp"
#include "reports/pictures/page.hpp"

#include <nlohmann/json_fwd.hpp>
#include <tourney/api/call.hpp>

#include <mutex>

namespace tourney::detail {

struct WatcherState {
    static const api::Control& control_of(const Watcher& watcher) {
        return watcher.state_->control;
    }

    std::stop_source stop;
    api::Control control;
};

struct CallState {
    std::string command;
    api::NamedOptions options;
    std::map<std::string, std::string> tables;  // as CSV, by the names that stand for their files
    std::string spelt;                          // the options, for the foot of a page
};

struct ValueState {
    std::shared_ptr<const nlohmann::ordered_json> json;
    std::string path;  // from the report, for messages
};

struct ReportState {
    static ReportState& of(const Report& report) { return *report.state_; }

    std::function<void(const Output&)> write;
    std::function<pictures::Page()> page;  // empty without one
    std::string foot;                      // of the page: the call that repeats it
    std::vector<std::string> warnings;

    // For a forecast.
    std::shared_ptr<api::ForecastResult> forecast;
    api::SamplingRequest sampling;

    /// A result works out its figures as they are asked for, so one thread at a time reads it.
    std::recursive_mutex mutex;
    std::shared_ptr<const nlohmann::ordered_json> document;  // once a Value has been asked for
};

}  // namespace tourney::detail
