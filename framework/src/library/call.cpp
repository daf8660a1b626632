/// Gathering a call's options, and running it.
#include "commands/table.hpp"
#include "commands/wording.hpp"
#include "core/text.hpp"
#include "library/states.hpp"
#include "reports/report.hpp"
#include "tables/read/cell_text.hpp"

#include <fmt/core.h>

namespace tourney::detail {
namespace {

std::string as_csv(const std::vector<std::vector<std::string>>& rows) {
    std::string csv;
    for (const std::vector<std::string>& row : rows) {
        for (std::string_view gap; const std::string& cell : row) {
            csv.append(std::exchange(gap, ",")).append(quoted_cell(cell));
        }
        csv += '\n';
    }
    return csv;
}

}  // namespace

Watcher::Watcher(std::function<void(std::uint64_t, std::uint64_t)> on_progress,
                 std::function<void(const std::string&)> on_warning)
    : state_(std::make_shared<WatcherState>()) {
    state_->control.stop = state_->stop.get_token();
    state_->control.on_progress = std::move(on_progress);
    state_->control.on_warning = std::move(on_warning);
}

void Watcher::stop() const {
    state_->stop.request_stop();
}

Call::Call(std::string_view command, Caller caller) {
    const auto front_end =
        caller == Caller::cpp ? commands::FrontEnd::cpp : commands::FrontEnd::python;
    const commands::Command* found = commands::find_command(command);
    if (found == nullptr || !is_for(found->audience, front_end)) {
        throw BadInput("there is no command " + quote(command));
    }
    state_ = std::make_shared<CallState>(CallState{{*found, front_end}});
    // Tables keep their options, and so this reader, for as long as the report lives.
    state_->arguments.read_file = [call = std::weak_ptr(state_)](const std::string& file) {
        const std::shared_ptr state = call.lock();
        return state && state->tables.contains(file) ? state->tables.at(file) : read_bytes(file);
    };
}

void Call::add(std::string_view option, std::string_view text) try {
    state_->arguments.add(option, std::string(text));
} catch (...) {
    rethrow_worded(state_->arguments);
}

void Call::add_table(std::string_view option, const std::vector<std::vector<std::string>>& rows) {
    // `event import` tells the kind of a file by the ending of its name.
    const std::string_view ending = option == "file" ? ".csv" : "";
    const std::string_view title = option == "file" ? "results" : option;
    std::string name = fmt::format("<{}>{}", title, ending);
    for (int number = 2; state_->tables.contains(name); ++number) {
        name = fmt::format("<{} {}>{}", title, number, ending);
    }
    state_->tables[name] = as_csv(rows);
    state_->arguments.tables_in_memory.insert(name);
    add(option, name);
}

void Call::add_own(std::string_view option, std::shared_ptr<const tourney_plugin> plugin,
                   std::string_view settings, FieldBuilder build) {
    const std::string name = plugin->name;
    if (const std::string_view kind =
            kind_name(plugin->draw != nullptr ? Kind::draw : Kind::container);
        kind != option) {
        throw BadInput(fmt::format("{} is a {}, not a {}", quote(name), kind, option));
    }
    for (const OwnPlugin& other : state_->arguments.own_plugins) {
        if (other.table != plugin && other.table->name == name && other.table->draw != nullptr &&
            plugin->draw != nullptr) {
            throw BadInput("two draws of your own are called " + quote(name));
        }
    }
    state_->arguments.own_plugins.push_back({std::move(plugin), std::move(build)});
    add(option, settings.empty() ? name : fmt::format("{}:{}", name, settings));
}

Report Call::run(const Watcher& watcher) const try {
    commands::Arguments arguments = state_->arguments;
    arguments.control = WatcherState::control_of(watcher);
    if (auto& tell = arguments.control.on_warning) {
        tell = [&arguments, tell](const std::string& warning) { tell(worded(warning, arguments)); };
    }
    const reports::RequestedPage page(arguments);
    commands::CommandResult result = commands::run(arguments);
    page.write(result);
    return Report(std::make_shared<ReportState>(state_->arguments, std::move(result)));
} catch (...) {
    rethrow_worded(state_->arguments);
}

}  // namespace tourney::detail
