/// Splitting delimited text into records, each with the line on which it starts.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

/// As many as a spreadsheet has.
inline constexpr std::size_t max_columns = 16384;

struct TextRow {
    std::vector<std::string> cells;
    std::uint32_t line = 0;
    bool broken_quotes = false;  // a quote is left open, or has swallowed the next line
};

/// Takes a line off the text, and gives it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

/// Hands over each record that has anything in it, for as long as `take` returns true. A record
/// of more than `max_columns` cells is cut short after one more, and is the last.
void for_each_record(std::string_view text, char separator,
                     const std::function<bool(const TextRow&)>& take);

}  // namespace tourney
