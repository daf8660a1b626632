/// The flags that mean the same in every command, each with the function that reads it.
#pragma once

#include "api/options.hpp"
#include "command_line/arguments.hpp"
#include "loader/search.hpp"
#include "reports/output.hpp"

namespace tourney {

/// The flag has the name of the range's option.
std::optional<std::uint64_t> given_count(const Arguments& arguments, const api::CountRange& range);

std::optional<double> given_number(const Arguments& arguments, const std::string& flag);

struct TerminalSize {
    std::size_t columns = 80;
    std::size_t rows = 24;
};

/// Of standard output; the defaults if that is no terminal.
TerminalSize terminal_size();

Flag output_flag();
Output chosen_output(const Arguments& arguments);

Flag seed_flag();
std::uint64_t chosen_seed(const Arguments& arguments);

Flag threads_flag();
unsigned chosen_threads(const Arguments& arguments);

Flag plugin_path_flag();
SearchPath chosen_search_path(const Arguments& arguments);
api::PluginOptions chosen_plugins(const Arguments& arguments);

Flag players_flag();
Flag decay_flag();

/// The flags that say how to read a table, between a command's others.
std::vector<Flag> with_table_flags(std::vector<Flag> before, const std::vector<Flag>& after = {});
TableOptions chosen_table_options(const Arguments& arguments);

/// The same, but the flags are not even read unless --players or --results names a table.
TableOptions options_for_given_tables(const Arguments& arguments);

/// --container, --players and --entrants, with the flags for tables and plugins.
api::FieldRequest chosen_field(const Arguments& arguments);

}  // namespace tourney
