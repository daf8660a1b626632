#include "command_line/flags.hpp"

#include "command_line/ranks.hpp"

#include <unistd.h>

#include <cstdlib>
#include <iostream>

namespace tourney {

std::optional<std::uint64_t> given_count(const Arguments& arguments, const api::CountRange& range) {
    const std::optional text = arguments.given(range.option);
    return text ? std::optional(range.parse(*text)) : std::nullopt;
}

Flag output_flag() {
    return {"output", "FORM", "table (the default), json or csv"};
}

Output chosen_output(const Arguments& arguments) {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::string(value != nullptr ? value : "");
    };
    return {std::cout, static_cast<Form>(arguments.choice("output", {"table", "json", "csv"})),
            isatty(STDOUT_FILENO) != 0 && !mpi_role().launched && variable("NO_COLOR").empty() &&
                variable("TERM") != "dumb"};
}

Flag seed_flag() {
    return {"seed", "S", "repeats a result; without it, one is chosen and shown"};
}

std::uint64_t chosen_seed(const Arguments& arguments) {
    return api::seed_or_new(given_count(arguments, api::seed_range));
}

Flag threads_flag() {
    return {"threads", "T", "all cores by default; the result is the same"};
}

unsigned chosen_threads(const Arguments& arguments) {
    return api::threads_or_cores(given_count(arguments, api::threads_range),
                                 mpi_role().ranks.neighbours);
}

Flag plugin_path_flag() {
    return {"plugin-path", "DIR", "a folder to look for plugins in first; may repeat", true};
}

SearchPath chosen_search_path(const Arguments& arguments) {
    return SearchPath(arguments.all("plugin-path"));
}

api::PluginOptions chosen_plugins(const Arguments& arguments) {
    return {.folders = arguments.all("plugin-path"), .probe = true};
}

Flag players_flag() {
    return {"players", "FILE", "a table with one entrant a row; - is standard input"};
}

Flag column_flag() {
    return {"column", "OURS=YOURS", "reads a column that has another name; may repeat", true};
}

Flag decimal_flag() {
    return {"decimal", "MARK", "point or comma, for a table in which 1,250 could be either"};
}

TableOptions chosen_table_options(const Arguments& arguments) {
    return {parse_renamed(arguments.all("column")),
            static_cast<DecimalMark>(arguments.choice("decimal", {"auto", "point", "comma"}))};
}

TableOptions options_for_given_tables(const Arguments& arguments) {
    return arguments.has("players") || arguments.has("results") ? chosen_table_options(arguments)
                                                                : TableOptions();
}

api::FieldRequest chosen_field(const Arguments& arguments) {
    return {arguments.given("container"), arguments.given("players"),
            given_count(arguments, api::entrants_range), options_for_given_tables(arguments),
            chosen_plugins(arguments)};
}

}  // namespace tourney
