#pragma once

#include "core/spec.hpp"
#include "loader/library.hpp"
#include "loader/search.hpp"
#include "loader/workspaces.hpp"
#include "tables/roster.hpp"

#include <functional>
#include <memory>
#include <span>
#include <string>

namespace tourney {

/// A container or a draw that is part of the calling program, and so has no library.
struct OwnPlugin {
    std::shared_ptr<const tourney_plugin> table;

    /// If this is set, it replaces the container's `build`, which is a C function and so cannot
    /// capture anything.
    std::function<tourney_field*(const tourney_rows& rows, const std::vector<std::string>& headers,
                                 std::uint32_t count, tourney_random& random)>
        build;
};

/// A loaded plugin of either kind, with values for its options.
class Plugin {
public:
    Plugin(std::string file, const Spec& spec);
    Plugin(OwnPlugin own_plugin, const Spec& spec);

    /// Its table is null for a plugin from a library.
    [[nodiscard]] const OwnPlugin& own_plugin() const { return own_plugin_; }

    /// For an OwnPlugin, this is a label for messages, such as "your container dice".
    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] const tourney_plugin& table() const { return *table_; }
    [[nodiscard]] std::string name() const;
    [[nodiscard]] Kind kind() const {
        return table_->draw != nullptr ? Kind::draw : Kind::container;
    }
    [[nodiscard]] const tourney_value* values() const { return values_.data(); }

    [[nodiscard]] std::span<const Option> options() const {
        return {table_->options, table_->option_count};
    }
    [[nodiscard]] std::span<const Column> columns() const {
        return {table_->columns, table_->column_count};
    }
    [[nodiscard]] bool declares(std::string_view column) const;

    /// The members that its author wrote, or else the functions that its table has.
    [[nodiscard]] std::vector<std::string> members() const;

    /// Whether a container has TOURNEY_READS, TOURNEY_GENERATES or TOURNEY_SCORES.
    [[nodiscard]] bool can(std::uint32_t ability) const {
        return (table_->container->abilities & ability) != 0;
    }

    /// Null unless it is a container with working memory.
    [[nodiscard]] WorkspacePool* workspaces() const { return workspaces_.get(); }

    /// Makes a call across the boundary. A failure, or an exception that should not have crossed,
    /// becomes BadInput or PluginFault. With a roster, an error about an entrant names its line.
    template <class Call> void call(const Roster* roster, const Call& call) const {
        tourney_error error;
        error.entrant = nobody;
        error.message[0] = '\0';
        tourney_status status = TOURNEY_FAILED;
        try {
            status = call(&error);
        } catch (...) {
            report_exception();
        }
        if (status != TOURNEY_OK) {
            report(status, error, roster);
        }
    }

    [[noreturn]] void fault(std::string_view cause) const { throw PluginFault(file_, cause); }

private:
    [[noreturn]] void report_exception() const;
    [[noreturn]] void report(tourney_status status, const tourney_error& error,
                             const Roster* roster) const;

    OwnPlugin own_plugin_;
    std::string file_;
    const tourney_plugin* table_;
    OptionValues values_;
    std::unique_ptr<WorkspacePool> workspaces_;
};

using PluginPointer = std::shared_ptr<const Plugin>;

/// Loads a library in a child process, and returns its summary. Throws PluginFault if it is broken,
/// even by a crash or a hang. Call it before any thread starts.
std::string probe_plugin(const std::string& file);

enum class Probe : std::uint8_t { no, first };

/// Finds and loads the plugin of a spec.
PluginPointer open_plugin(Kind kind, std::string_view spec, const SearchPath& search,
                          Probe probe = Probe::no);

}  // namespace tourney
