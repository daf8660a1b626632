/// Finding a table's separator and header, below whatever title stands above it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tourney {

/// Returns a key that is equal for headers that differ only in case, spaces, underscores or
/// hyphens.
std::string header_key(std::string_view header);

struct HeaderPlace {
    char separator = ',';
    std::uint32_t line = 0;          // 0 if the text holds no record
    std::uint32_t earlier_line = 0;  // of a second header above it, which heads other rows
    std::size_t matches = 0;         // how many of the expected columns it has
};

/// Among the first rows, the header is the one with the most of the `expected` columns. Each of
/// those may list several names, as "rating/elo" does. If no row has any, the header is the first
/// row of about full width.
HeaderPlace find_header(std::string_view text, std::span<const std::string> expected);

}  // namespace tourney
