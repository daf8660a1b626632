/// What every report shares: its three forms, and how numbers and users' text stand in them.
#pragma once

#include "tables/cell_text.hpp"

#include <cstdint>
#include <ostream>
#include <span>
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
    std::size_t width = 80;  // for what can be laid out in more ways than one
};

enum class Stress : std::uint8_t { none, bold, faint };

/// The text with its escape sequences, if the output has colour.
std::string stressed(const Output& output, Stress stress, std::string text);

/// Breaks a text between words into lines of the output's width, and ends the last.
void write_wrapped(const Output& output, std::string_view text, std::string_view indent = "");

/// Writes rows of text in columns that are aligned on the left, as a list of options is.
void write_columns(const Output& output, const std::vector<std::vector<std::string>>& rows,
                   std::string_view indent = "");

/// 13.8%, and never 0% or 100% for what is merely close to them. That is shown as a bound, such as
/// <0.1%. For a share of some `runs`, the bound is one that so many runs support, such as <4%.
std::string percent(double probability, int decimals = 1, std::uint64_t runs = 0);

/// The shortest text that reads back as this number, for JSON and CSV: 63.0, 0.138, 1e-07.
std::string full_number(double number);
void append_full_number(std::string& text, double number);

}  // namespace tourney
