/// Where a report is written, and in which form.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

enum class Form : std::uint8_t { table, json, csv };

/// Turns the marks of core/option_marks.hpp into options as a front end's users type them.
using Wording = std::string (*)(std::string_view message);

inline std::string as_marked(std::string_view message) {
    return std::string(message);
}

struct Output {
    std::ostream& stream;
    Form form = Form::table;
    bool colour = false;
    Wording word = as_marked;
    std::size_t width = 80;  // of the terminal; brackets and paragraphs are fitted to it
};

enum class Emphasis : std::uint8_t { none, bold, faint };

/// The text with its escape sequences, if the output has colour.
std::string emphasised(const Output& output, Emphasis emphasis, std::string text);

/// Breaks a text between words into lines of the output's width, and ends the last.
void write_wrapped(const Output& output, std::string_view text, std::string_view indent = "");

/// Writes rows of text in columns that are aligned on the left, as a list of options is.
void write_columns(const Output& output, const std::vector<std::vector<std::string>>& rows,
                   std::string_view indent = "");

}  // namespace tourney
