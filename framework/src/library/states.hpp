/// What the handles of <tourney/api.hpp> hold. It is not installed, and so is free to change.
#pragma once

#include "commands/arguments.hpp"
#include "commands/results/command_result.hpp"

#include <nlohmann/json.hpp>
#include <tourney/api/call.hpp>

#include <mutex>

namespace tourney::detail {

struct WatcherState {
    static const commands::Control& control_of(const Watcher& watcher) {
        return watcher.state_->control;
    }

    std::stop_source stop;
    commands::Control control;
};

struct CallState {
    commands::Arguments arguments;
    std::map<std::string, std::string> tables = {};  // as CSV, by the names that stand for files
};

struct ValueState {
    std::shared_ptr<const nlohmann::ordered_json> json;
    std::string path;  // from the report, for messages

    /// The parts of a list or an object, which are made when they are first iterated over.
    struct Parts {
        std::once_flag once;
        std::vector<Value> values;
    };
    std::unique_ptr<Parts> parts = json->is_structured() ? std::make_unique<Parts>() : nullptr;
};

struct ReportState {
    static ReportState& of(const Report& report) { return *report.state_; }

    ReportState(commands::Arguments call, commands::CommandResult answer)
        : arguments(std::move(call)), result(std::move(answer)) {}

    commands::Arguments arguments;  // of the call, without its control
    commands::CommandResult result;

    /// A result works out its figures as they are asked for, so one thread at a time reads it.
    std::recursive_mutex mutex;
    std::shared_ptr<const nlohmann::ordered_json> document;  // once a Value has been asked for
};

}  // namespace tourney::detail
