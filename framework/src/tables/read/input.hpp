/// Reading users' files.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace tourney {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;

/// How a file is called in messages.
std::string source_name(const std::string& file);

/// Throws BadInput with a message such as "teams.csv, line 3: why".
[[noreturn]] void refuse_at(std::string_view source, std::uint32_t line, std::string_view why);

/// The bytes of a file, or of standard input for "-".
std::string read_bytes(const std::string& file);

/// Stands in for `read_bytes`.
using FileReader = std::function<std::string(const std::string& file)>;

}  // namespace tourney
