/// The flags that mean the same in every command, and how to read those that no request takes.
#pragma once

#include "api/named_requests.hpp"
#include "command_line/arguments.hpp"
#include "loader/search.hpp"
#include "reports/output.hpp"

namespace tourney {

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

Flag players_flag();
Flag decay_flag();

/// The flags that say how to read a table, between a command's others.
std::vector<Flag> with_table_flags(std::vector<Flag> before, const std::vector<Flag>& after = {});

}  // namespace tourney
