/// Finding a table's separator and header, below whatever title stands above it.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace tourney {

/// Equal for headers that differ only in case, spaces, underscores or hyphens.
std::string header_key(std::string_view header);

struct HeaderPlace {
    char separator = ',';
    std::uint32_t line = 0;  // 0 if the text holds no record
    std::uint32_t earlier_line =
        0;                    // of another header, with fewer of the columns and rows of its own
    std::size_t matches = 0;  // how many of the expected columns it has
};

/// The header is the early row with the most of the `expected` columns, each of which may list
/// several names ("rating/elo"). If no row has any, it is the first row of about full width.
HeaderPlace find_header(std::string_view text, std::span<const std::string> expected);

}  // namespace tourney
