#include "core/text.hpp"

#include "core/secrets.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <utility>

namespace tourney {
namespace {

constexpr std::int32_t broken = -1;

struct Character {
    std::int32_t code;
    std::string_view bytes;
};

/// Takes the first character off a text that is not empty. A broken byte counts as one.
Character take(std::string_view& text) {
    std::int32_t code = static_cast<unsigned char>(text.front());
    utf8proc_ssize_t length = 1;
    if (code >= 0x80) {
        length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                  static_cast<utf8proc_ssize_t>(text.size()), &code);
    }
    const std::string_view bytes =
        text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
    text.remove_prefix(bytes.size());
    return {length > 0 ? code : broken, bytes};
}

bool is_invisible(std::int32_t code) {
    return code == 0x200B || code == 0xFEFF || code == 0x200E || code == 0x200F;
}

bool is_space(std::int32_t code) {
    if (code < 0x80) {
        return code == ' ' || (code >= '\t' && code <= '\r');
    }
    const utf8proc_category_t category = utf8proc_category(code);
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP;
}

bool is_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

std::string normalise(const std::string& text, utf8proc_option_t options) {
    utf8proc_uint8_t* mapped = nullptr;
    const utf8proc_ssize_t length =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                     static_cast<utf8proc_ssize_t>(text.size()), &mapped,
                     static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
    if (length < 0) {
        return text;
    }
    return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)};
}

}  // namespace

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (take(text).code == broken) {
            return false;
        }
    }
    return true;
}

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view trim(std::string_view text) {
    const char* first = nullptr;
    const char* last = nullptr;
    while (!text.empty()) {
        const Character character = take(text);
        if (!is_space(character.code) && !is_invisible(character.code)) {
            first = first != nullptr ? first : character.bytes.data();
            last = text.data();
        }
    }
    return first != nullptr ? std::string_view(first, last) : text;
}

std::string tidy(std::string_view text) {
    std::string result;
    for (text = trim(text); !text.empty();) {
        const Character character = take(text);
        if (is_space(character.code)) {
            result += result.ends_with(' ') ? "" : " ";
        } else if (!is_invisible(character.code)) {
            result += character.bytes;
        }
    }
    return is_ascii(result) ? result : normalise(result, UTF8PROC_COMPOSE);
}

std::string fold(std::string_view text) {
    std::string result = tidy(text);
    if (!is_ascii(result)) {
        replace_all(result, "\u2019", "'");  // as phones and word processors type it
        replace_all(result, "\u2018", "'");
        return normalise(result, UTF8PROC_CASEFOLD);
    }
    for (char& letter : result) {
        letter = static_cast<char>(utf8proc_tolower(letter));
    }
    return result;
}

std::string alphabet_key(std::string_view text) {
    const std::string folded = fold(text);
    return is_ascii(folded)
               ? folded
               : normalise(folded,
                           static_cast<utf8proc_option_t>(UTF8PROC_STRIPMARK | UTF8PROC_COMPAT));
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto [code, bytes] = take(text);
        const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
        const bool turns = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        if (control && is_space(code)) {
            result += ' ';
        } else {
            result += control || turns ? "\uFFFD" : bytes;
        }
    }
    return result;
}

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const std::int32_t code = take(text).code;
        // Terminals give a spacing mark, as in Devanagari, a column; utf8proc gives it none.
        const bool narrow = code < 0x80 || utf8proc_category(code) == UTF8PROC_CATEGORY_MC;
        width += narrow ? 1 : static_cast<std::size_t>(utf8proc_charwidth(code));
    }
    return width;
}

std::string shorten(std::string_view text, std::size_t width) {
    std::string whole = printable(text);
    if (display_width(whole) <= width) {
        return whole;
    }
    std::string result;
    std::size_t used = 0;
    for (std::string_view rest = whole; !rest.empty();) {
        const std::string_view bytes = take(rest).bytes;
        used += display_width(bytes);
        if (used >= width) {
            break;
        }
        result += bytes;
    }
    return result + "…";
}

std::string quote(std::string_view text) {
    return "'" + shorten(without_password(text), 60) + "'";
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts;
    for (std::size_t end = 0; end != std::string_view::npos; text = text.substr(end + 1)) {
        end = text.find(separator);
        parts.emplace_back(text.substr(0, end));
    }
    return parts;
}

std::string list_of(std::span<const std::string> items, std::string_view conjunction) {
    constexpr std::size_t most = 12;
    std::string result;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const bool last = index + 1 == items.size() || index == most;
        if (index > 0) {
            result += last ? " " + std::string(conjunction) + " " : ", ";
        }
        if (index == most && items.size() > most + 1) {
            return result + with_commas(items.size() - most) + " more";
        }
        result += shorten(items[index], 60);
    }
    return result;
}

std::size_t edit_distance(std::string_view one, std::string_view other) {
    std::array<std::vector<std::size_t>, 3> rows;
    rows.fill(std::vector<std::size_t>(other.size() + 1));
    std::iota(rows[0].begin(), rows[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= one.size(); ++i) {
        std::ranges::rotate(rows, rows.end() - 1);
        rows[0][0] = i;
        for (std::size_t j = 1; j <= other.size(); ++j) {
            const std::size_t change = one[i - 1] == other[j - 1] ? 0 : 1;
            rows[0][j] = std::min({rows[1][j] + 1, rows[0][j - 1] + 1, rows[1][j - 1] + change});
            if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1]) {
                rows[0][j] = std::min(rows[0][j], rows[2][j - 2] + 1);
            }
        }
    }
    return rows[0].back();
}

std::size_t common_letters(std::string_view one, std::string_view other) {
    std::vector<std::size_t> lengths(other.size() + 1);
    for (const char letter : one) {
        for (std::size_t at = 0, diagonal = 0; at < other.size(); ++at) {
            const std::size_t longer =
                letter == other[at] ? diagonal + 1 : std::max(lengths[at], lengths[at + 1]);
            diagonal = std::exchange(lengths[at + 1], longer);
        }
    }
    return lengths.back();
}

std::string nearest(std::string_view word, std::span<const std::string> candidates) {
    constexpr std::size_t longest = 100;
    const std::string wanted = fold(word).substr(0, longest);
    std::size_t best = std::max<std::size_t>(1, wanted.size() / 3) + 1;
    std::string found;
    for (const std::string& candidate : candidates) {
        const std::string folded = fold(candidate).substr(0, longest);
        std::size_t distance = edit_distance(wanted, folded);
        const bool part =
            std::min(wanted.size(), folded.size()) >= 3 &&
            (folded.find(wanted) != std::string::npos || wanted.find(folded) != std::string::npos);
        if (part) {
            distance = std::min<std::size_t>(distance, wanted.size() < 6 ? 1 : 2);
        }
        if (distance < best && distance < wanted.size()) {
            best = distance;
            found = candidate;
        }
    }
    return found;
}

std::string suggest(std::string_view word, std::span<const std::string> candidates) {
    if (const std::string found = nearest(word, candidates); !found.empty()) {
        return "did you mean " + quote(found) + "?";
    }
    return candidates.empty() ? "there are none" : "choose " + list_of(candidates, "or");
}

std::string with_commas(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
    const std::string plural = many.empty() ? std::string(one) + "s" : std::string(many);
    return with_commas(count) + " " + (count == 1 ? std::string(one) : plural);
}

std::string ordinal(std::uint64_t number) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const bool plain = number % 10 > 3 || number / 10 % 10 == 1;
    return std::to_string(number) + endings[plain ? 0 : number % 10];
}

std::string_view take_character(std::string_view& text) {
    return take(text).bytes;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

std::string for_shell(std::string_view word) {
    std::string text = printable(word);
    const bool plain = !text.empty() && std::ranges::all_of(text, [](char byte) {
        return (byte & 0x80) != 0 || std::isalnum(byte) != 0 ||
               std::string_view("-_+=:,./@%").find(byte) != std::string_view::npos;
    });
    if (plain) {
        return text;
    }
    replace_all(text, "'", R"('\'')");
    return "'" + text + "'";
}

}  // namespace tourney
