/// Numbers as they are typed on a command line: a decimal point, and nothing left over.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tourney {

/// Returns nothing unless the whole text is a finite number.
std::optional<double> parse_number(std::string_view text);

/// Parses a whole number, which may be written 1000000, 1_000_000, 1,000,000 or 1e6. Throws
/// BadInput, naming `what`, unless it is from `least` to `most`.
std::uint64_t parse_count(std::string_view what, std::string_view text, std::uint64_t least,
                          std::uint64_t most);

}  // namespace tourney
