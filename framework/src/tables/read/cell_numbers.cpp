#include "tables/read/cell_numbers.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "tables/read/cell_text.hpp"

#include <algorithm>
#include <string>

namespace tourney {
namespace {

/// Returns the digits of a whole part such as 1850, 1,850 or 1 850. Any groups must have three
/// digits.
std::optional<std::string> ungroup(const std::string& whole, char other_mark) {
    if (whole.empty() || is_digits(whole)) {
        return whole;
    }
    const char mark = whole[whole.find_first_not_of("0123456789")];
    if ((mark != other_mark && mark != ' ' && mark != '\'') || whole.starts_with('0')) {
        return std::nullopt;
    }
    std::string digits;
    for (const std::string& group : split(whole, mark)) {
        const bool fits =
            group.size() == 3 || (digits.empty() && !group.empty() && group.size() < 3);
        if (!fits || !is_digits(group)) {
            return std::nullopt;
        }
        digits += group;
    }
    return digits;
}

std::optional<double> read_with(const std::string& text, char decimal_mark) {
    const std::size_t start = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    const std::size_t end = std::min(text.size(), text.find_first_of({decimal_mark, 'e', 'E'}));
    const std::optional digits =
        ungroup(text.substr(start, end - start), decimal_mark == '.' ? ',' : '.');
    std::string rest = text.substr(end);
    if (rest.starts_with(decimal_mark)) {
        rest[0] = '.';
    }
    return digits ? parse_number(text.substr(0, start) + *digits + rest) : std::nullopt;
}

}  // namespace

NumberReadings read_cell_number(std::string_view cell) {
    if (cell.size() < 16 && is_digits(cell)) {
        return {parse_number(cell), parse_number(cell)};
    }
    std::string text = without_text_marks(tidy(cell));
    replace_all(text, "\u2212", "-");
    replace_all(text, "\u2019", "'");
    // The digits before an exponent are never grouped, so 1.810E+03 has a decimal point.
    if (const std::size_t mark = text.find_last_of(".,");
        mark != std::string::npos && text.find_first_of("eE") != std::string::npos) {
        const std::optional number = read_with(text, text[mark]);
        return text[mark] == '.' ? NumberReadings{number, std::nullopt}
                                 : NumberReadings{std::nullopt, number};
    }
    if (text.ends_with('%')) {
        text = std::string(trim(text.substr(0, text.size() - 1))) + "e-2";
    }
    return {read_with(text, '.'), read_with(text, ',')};
}

}  // namespace tourney
