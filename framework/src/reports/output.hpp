/// What every report shares: its three forms, and how numbers and users' text stand in them.
#pragma once

#include "tables/cell_text.hpp"

#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

namespace tourney {

enum class Form : std::uint8_t { table, json, csv };

struct Output {
    std::ostream& stream;
    Form form = Form::table;
    bool colour = false;
};

/// 13.8%, and never 0% or 100% for what is merely close to them.
std::string percent(double probability, int decimals = 1);

/// The shortest text that reads back as this number, for JSON and CSV: 63.0, 0.138, 1e-07.
std::string full_number(double number);
void append_full_number(std::string& text, double number);

}  // namespace tourney
