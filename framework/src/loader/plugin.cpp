#include "loader/plugin.hpp"

#include "core/text.hpp"
#include "loader/child.hpp"
#include "loader/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace tourney {
namespace {

std::unique_ptr<WorkspacePool> workspaces_for(const tourney_plugin& plugin) {
    if (plugin.container == nullptr) {
        return nullptr;
    }
    const tourney_container table = at_full_size(*plugin.container);
    return table.new_workspace != nullptr ? std::make_unique<WorkspacePool>(table) : nullptr;
}

std::string own_label(const tourney_plugin* table) {
    if (const std::string fault = find_fault(table); !fault.empty()) {
        throw PluginFault("your own type", fault);
    }
    return fmt::format("your {} {}", table->draw != nullptr ? "draw" : "container", table->name);
}

}  // namespace

Plugin::Plugin(std::string file, const Spec& spec)
    : file_(std::move(file)),
      table_(&load_library(file_)),
      values_(options(), spec),
      workspaces_(workspaces_for(*table_)) {}

Plugin::Plugin(OwnPlugin own_plugin, const Spec& spec)
    : own_plugin_(std::move(own_plugin)),
      file_(own_label(own_plugin_.table.get())),
      table_(own_plugin_.table.get()),
      values_(options(), spec),
      workspaces_(workspaces_for(*table_)) {}

std::string Plugin::name() const {
    return printable(table_->name);
}

bool Plugin::declares(std::string_view column) const {
    return std::ranges::any_of(
        columns(), [&](const Column& declared) { return first_name(declared) == column; });
}

std::vector<std::string> Plugin::members() const {
    std::vector<std::string> names;
    const auto add = [&](std::initializer_list<std::pair<const char*, bool>> functions) {
        for (const auto& [function, is_there] : functions) {
            if (is_there) {
                names.emplace_back(function);
            }
        }
        return names;
    };
    if (table_->draw != nullptr) {
        const tourney_draw draw = at_full_size(*table_->draw);
        return add({{"columns", !columns().empty()},
                    {"options", !options().empty()},
                    {"prepare", draw.prepare != nullptr},
                    {"fill", draw.fill != nullptr},
                    {"plan", draw.plan != nullptr}});
    }
    const tourney_container table = at_full_size(*table_->container);
    if (const char* written = table.members != nullptr ? table.members() : nullptr) {
        return split(printable(written), '/');
    }
    return add({{"build", table.build != nullptr},
                {"describe", table.describe != nullptr},
                {"play", table.play != nullptr},
                {"odds", table.odds != nullptr},
                {"score_odds", table.score_odds != nullptr},
                {"play_details", table.play_details != nullptr},
                {"play_heats", table.play_heats != nullptr},
                {"strengths", table.strengths != nullptr},
                {"effort", table.effort != nullptr},
                {"heeds", table.heeds != nullptr},
                {"is_reproducible", table.is_reproducible != nullptr},
                {"start_run", table.start_run != nullptr},
                {"after_match", table.after_match != nullptr},
                {"after_heat", table.after_heat != nullptr},
                {"new_workspace", table.new_workspace != nullptr},
                {"run_ratings", table.run_ratings != nullptr}});
}

void Plugin::report_exception() const {
    try {
        throw;
    } catch (const std::exception& error) {
        fault(std::string("it threw across the boundary: ") + error.what());
    } catch (...) {
        fault("it threw across the boundary");
    }
}

void Plugin::report(tourney_status status, const tourney_error& error, const Roster* roster) const {
    std::string message = printable({error.message, strnlen(error.message, sizeof error.message)});
    if (message.empty()) {
        message = "it gave no reason";
    }
    if (status != TOURNEY_BAD_INPUT) {
        fault("it failed: " + message);
    }
    if (roster != nullptr && error.entrant < roster->size()) {
        roster->table().refuse(error.entrant, message);
    }
    throw BadInput(fmt::format("{} {}: {}", kind_name(kind()), name(), message));
}

std::string probe_plugin(const std::string& file) {
    const ChildReport report = run_in_child(
        [&] {
            const tourney_plugin& table = load_library(file);
            const Kind other = table.draw != nullptr ? Kind::container : Kind::draw;
            if (file.substr(file.rfind('/') + 1).starts_with(file_prefix(other))) {
                throw PluginFault(
                    file, fmt::format("it is named as a {}, and is not one", kind_name(other)));
            }
            return std::string(table.summary);
        },
        std::chrono::seconds(10));
    if (report.end == ChildReport::End::died) {
        throw PluginFault(file, "while loading, " + report.text);
    }
    if (report.end == ChildReport::End::threw) {
        throw PluginFault(file, without_file(report.text, file));
    }
    return report.text;
}

PluginPointer open_plugin(Kind kind, std::string_view spec, const SearchPath& search, Probe probe) {
    const Spec parsed = parse_spec(spec);
    const std::string file = search.find(kind, parsed.name);
    if (probe == Probe::first) {
        probe_plugin(file);
    }
    auto plugin = std::make_shared<const Plugin>(file, parsed);
    if (plugin->kind() != kind) {
        throw BadInput(fmt::format("{} is a {}, not a {}", printable(file),
                                   kind_name(plugin->kind()), kind_name(kind)));
    }
    return plugin;
}

}  // namespace tourney
