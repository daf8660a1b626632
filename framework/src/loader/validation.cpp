#include "loader/validation.hpp"

#include <fmt/core.h>

#include <cstddef>
#include <span>

namespace tourney {
namespace {

/// A table may end after `last_member`. What follows is optional, and `at_full_size` makes it null.
template <class Table>
std::string table_fault(const Table& table, std::string_view what, std::size_t last_member) {
    const std::size_t least = last_member + sizeof(void*);
    if (table.size >= offsetof(Table, major) + sizeof(table.major) &&
        table.major != TOURNEY_BOUNDARY_MAJOR) {
        return fmt::format("its {} table is for version {} of the plugin boundary, and this "
                           "Tourney has version {}",
                           what, table.major, TOURNEY_BOUNDARY_MAJOR);
    }
    if (table.size < least) {
        return fmt::format("its {} table is too short: {} bytes, where version {} has {}", what,
                           table.size, TOURNEY_BOUNDARY_MAJOR, least);
    }
    return {};
}

std::string container_fault(const tourney_container& table) {
    std::string fault = table_fault(table, "container", offsetof(tourney_container, effort));
    if (!fault.empty()) {
        return fault;
    }
    if (table.build == nullptr || table.release == nullptr || table.describe == nullptr) {
        return "its container table lacks build, release or describe";
    }
    if (table.odds == nullptr && (table.play == nullptr || table.score_odds != nullptr)) {
        return "its container table needs play or odds, and odds if it has score_odds";
    }
    const tourney_container full = at_full_size(table);
    if ((full.play_in != nullptr && full.play == nullptr) ||
        (full.odds_in != nullptr && full.odds == nullptr) ||
        (full.score_odds_in != nullptr && full.score_odds == nullptr)) {
        return "its container table has play_in, odds_in or score_odds_in without the plain form";
    }
    if ((full.play_details != nullptr && full.play == nullptr) ||
        (full.count_names != nullptr && full.play_details == nullptr)) {
        return "its container table has count_names without play_details, or that without play";
    }
    if ((full.play_heats == nullptr) != (full.heat_form == nullptr)) {
        return "its container table needs both play_heats and heat_form, or neither";
    }
    if ((full.new_workspace == nullptr) != (full.release_workspace == nullptr)) {
        return "its container table needs both new_workspace and release_workspace, or neither";
    }
    if ((table.abilities & (TOURNEY_READS | TOURNEY_GENERATES)) == 0) {
        return "its container neither reads nor generates entrants";
    }
    return {};
}

std::string draw_fault(const tourney_draw& table) {
    std::string fault = table_fault(table, "draw", offsetof(tourney_draw, plan));
    if (fault.empty() && table.fill == nullptr && table.plan == nullptr) {
        return "its draw table needs fill or plan";
    }
    const tourney_draw full = at_full_size(table);
    if (fault.empty() && (full.prepare == nullptr) != (full.release == nullptr)) {
        return "its draw table needs both prepare and release, or neither";
    }
    return fault;
}

bool is_complete(const tourney_option& option) {
    return option.name != nullptr && option.help != nullptr && option.type <= TOURNEY_OPTION_TEXT &&
           (!detail::is_textual(option) || option.fallback.text != nullptr) &&
           (option.type != TOURNEY_OPTION_CHOICE || option.choices != nullptr);
}

std::string declaration_fault(const tourney_plugin& plugin) {
    if (plugin.name == nullptr || plugin.summary == nullptr) {
        return "it has no name or no summary";
    }
    if ((plugin.option_count > 0 && plugin.options == nullptr) ||
        (plugin.column_count > 0 && plugin.columns == nullptr)) {
        return "it counts options or columns that it does not list";
    }
    for (const tourney_option& option : std::span(plugin.options, plugin.option_count)) {
        if (!is_complete(option)) {
            return "an option lacks its name, help, type, default or choices";
        }
    }
    for (const tourney_column& column : std::span(plugin.columns, plugin.column_count)) {
        if (column.name == nullptr || column.help == nullptr) {
            return "a column lacks its name or help";
        }
    }
    return {};
}

}  // namespace

std::string find_fault(const tourney_plugin* plugin) {
    if (plugin == nullptr) {
        return "its entry point returned null";
    }
    std::string fault = table_fault(*plugin, "plugin", offsetof(tourney_plugin, draw));
    if (fault.empty()) {
        fault = declaration_fault(*plugin);
    }
    if (!fault.empty()) {
        return fault;
    }
    if ((plugin->container == nullptr) == (plugin->draw == nullptr)) {
        return "it must have either a container table or a draw table";
    }
    return plugin->draw != nullptr ? draw_fault(*plugin->draw)
                                   : container_fault(*plugin->container);
}

}  // namespace tourney
