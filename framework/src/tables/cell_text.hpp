/// Users' text into a cell of our own CSV, and back.
#pragma once

#include <string>
#include <string_view>

namespace tourney {

/// An apostrophe keeps a spreadsheet from taking the text, or its part after a semicolon, for a
/// formula.
std::string csv_text(std::string_view text);

/// A name as it is kept: tidy, and without that apostrophe.
std::string clean_name(std::string_view cell);

}  // namespace tourney
