/// `tourney plugin check`: each check runs in a child process of its own, with a time limit.
#pragma once

#include "loader/plugin_field.hpp"

#include <chrono>
#include <string>
#include <vector>

namespace tourney {

struct CheckJob {
    std::string file;
    Spec spec;
    std::string players;  // a table for the plugin to read; else entrants are invented
    TableOptions table_options;
    std::chrono::seconds limit{};
    RosterPointer roster = nullptr;  // check_plugin reads it from `players`
};

struct CheckResult {
    enum class Status : std::uint8_t { passed, failed, skipped };

    std::string name;
    Status status;
    std::string detail;
};

/// A fault of the plugin is a failed check. BadInput is thrown only for a mistake in the user's
/// options or table. Call it before any thread starts.
std::vector<CheckResult> check_plugin(const CheckJob& job);

}  // namespace tourney
