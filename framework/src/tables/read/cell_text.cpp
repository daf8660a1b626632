#include "tables/read/cell_text.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <array>

namespace tourney {
namespace {

/// A spreadsheet skips spaces and quotes before the sign of a formula, and accepts full-width
/// signs. This also skips apostrophes, so '=1 is written as ''=1 and reads back unchanged.
bool opens_formula(std::string_view text) {
    while (!text.empty()) {
        const std::string_view next = take_character(text);
        if (next != "'" && next != "\"" && !trim(next).empty()) {
            constexpr std::array signs{"=", "+", "-", "@", "\uFF1D", "\uFF0B", "\uFF0D", "\uFF20"};
            return std::ranges::count(signs, next) > 0;
        }
    }
    return false;
}

/// Some spreadsheets split a line at semicolons, quoted or not, so each part may become a cell.
template <class Change> std::string change_parts(std::string_view text, const Change& change) {
    std::string changed;
    for (const std::string& part : split(text, ';')) {
        changed += change(part) + ';';
    }
    changed.pop_back();
    return changed;
}

}  // namespace

std::string csv_text(std::string_view text) {
    std::string cell = printable(text);
    if ((opens_formula(cell) || cell.find(';') != std::string::npos) && !parse_number(cell)) {
        cell = change_parts(
            cell, [](const std::string& part) { return opens_formula(part) ? '\'' + part : part; });
    }
    if (cell.find_first_of("\",;") == std::string::npos) {
        return cell;
    }
    replace_all(cell, "\"", "\"\"");
    return '"' + cell + '"';
}

std::string without_text_marks(std::string cell) {
    if (cell.size() > 3 && cell.starts_with("=\"") && cell.ends_with('"')) {
        return cell.substr(2, cell.size() - 3);
    }
    return cell.erase(0, cell.starts_with('\'') ? 1 : 0);
}

std::string quoted_cell(std::string text) {
    replace_all(text, "\"", "\"\"");
    std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return '"' + text + '"';
}

std::string clean_name(std::string_view cell) {
    if (cell.find('\'') == std::string_view::npos) {
        return tidy(cell);
    }
    return tidy(change_parts(cell, [](const std::string& part) {
        return part.substr(part.starts_with('\'') && opens_formula(part) ? 1 : 0);
    }));
}

}  // namespace tourney
