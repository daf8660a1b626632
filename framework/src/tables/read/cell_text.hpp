/// Putting users' text into a cell of CSV, and getting it back.
#pragma once

#include "core/text.hpp"

#include <map>
#include <string>
#include <string_view>

namespace tourney {

/// Quotes the text as needed. It also puts an apostrophe before the text, or before a part after a
/// semicolon, that a spreadsheet would take for a formula.
std::string csv_text(std::string_view text);

/// Tidies a name, and removes the apostrophes that `csv_text` adds.
std::string clean_name(std::string_view cell);

/// Turns ="2-1" or '2-1 into 2-1. Those are two ways to make a spreadsheet keep a cell as text.
std::string without_text_marks(std::string cell);

/// A cell of CSV that only Tourney will read. It is always in quotes, and is one line.
std::string quoted_cell(std::string text);

template <class Meaning> using Spellings = std::map<std::string, Meaning>;

/// Builds a dictionary from meanings, each of which comes with its spellings, separated by spaces.
template <class Meaning>
Spellings<Meaning> by_spelling(std::initializer_list<std::pair<Meaning, const char*>> meanings) {
    Spellings<Meaning> all;
    for (const auto& [meaning, spellings] : meanings) {
        for (const std::string& spelling : split(spellings, ' ')) {
            all[spelling] = meaning;
        }
    }
    return all;
}

}  // namespace tourney
