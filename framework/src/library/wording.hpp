/// Messages for those who call the library, in C++ or in Python.
#pragma once

#include <exception>
#include <string>
#include <string_view>

namespace tourney::library {

/// As a member or a keyword: export_runs.
std::string keyword_of(std::string_view option);

/// Words each mark as `export_runs`, `by="goals"` or `players=FILE`.
std::string with_keywords(std::string_view message);

/// Inside a `catch`: throws the exception again, worded, and as a type that the headers declare.
[[noreturn]] void rethrow_for_caller();

}  // namespace tourney::library
