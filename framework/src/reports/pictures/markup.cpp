#include "reports/pictures/markup.hpp"

#include "core/text.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <algorithm>

namespace tourney::pictures {
namespace {

/// Combining marks take no room, so a limit on width alone would not bound a text.
constexpr std::size_t most_bytes = 600;

double width_in_ems(std::string_view character) {
    const auto among = [&](std::string_view set) {
        return set.find(character) != std::string_view::npos;
    };
    if (character.size() > 1) {
        const double wide = character.size() == 4 ? 1.3 : 1.0;  // emoji overhang their square
        const std::size_t columns = display_width(character);
        return columns == 2 || among("…—ЖШЩЮМжшщюфæœÆŒ") ? wide
                                                         : 0.65 * static_cast<double>(columns);
    }
    if (among("ijlI.,:;'|! ")) {
        return 0.3;
    }
    if (among("frtJ-()/")) {
        return 0.42;
    }
    if (among("mwMW@%")) {
        return 0.95;
    }
    return character[0] >= 'A' && character[0] <= 'Z' ? 0.7 : 0.6;
}

std::string bounded(std::string_view text) {
    std::string result;
    while (!text.empty() && result.size() < most_bytes) {
        result += take_character(text).substr(0, 4);
    }
    return printable(text.empty() ? result : result + "…");
}

/// The length of the longest start of a text that fits.
std::size_t bytes_within(std::string_view text, double room, double font_size) {
    std::size_t bytes = 0;
    double left = room + 0.01;  // a text fits the room that was measured for it
    while (!text.empty()) {
        const std::string_view character = take_character(text);
        left -= width_in_ems(character) * font_size;
        if (left < 0) {
            break;
        }
        bytes += character.size();
    }
    return bytes;
}

}  // namespace

std::string escaped(std::string_view text) {
    const std::string whole = printable(text);
    std::string result;
    for (std::string_view rest = whole; !rest.empty();) {
        const std::string_view character = take_character(rest);
        if (character == "&") {
            result += "&amp;";
        } else if (character == "<") {
            result += "&lt;";
        } else if (character == ">") {
            result += "&gt;";
        } else if (character == "\"") {
            result += "&quot;";
        } else {
            // These two are sound UTF-8, but make a whole XML file unreadable.
            result += character == "\uFFFE" || character == "\uFFFF" ? "\uFFFD" : character;
        }
    }
    return result;
}

std::string isolated(std::string_view text) {
    // In UTF-8, every script that runs from right to left has a lead byte of at least 0xD6, which
    // is Hebrew's.
    const bool may_turn = std::ranges::any_of(
        text, [](char byte) { return static_cast<unsigned char>(byte) >= 0xD6; });
    const std::string safe = escaped(bounded(text));
    return may_turn ? "<bdi>" + safe + "</bdi>" : safe;
}

std::string base64(std::string_view bytes) {
    using namespace boost::archive::iterators;
    using Encoder = base64_from_binary<transform_width<std::string_view::const_iterator, 6, 8>>;
    std::string text(Encoder{bytes.begin()}, Encoder{bytes.end()});
    text.append((3 - (bytes.size() % 3)) % 3, '=');
    return text;
}

double text_width(std::string_view text, double font_size) {
    double ems = 0;
    while (!text.empty()) {
        ems += width_in_ems(take_character(text));
    }
    return ems * font_size;
}

std::string fitted(std::string_view text, double room, double font_size) {
    std::string whole = bounded(text);
    if (bytes_within(whole, room, font_size) == whole.size()) {
        return whole;
    }
    const std::size_t end = bytes_within(whole, room - text_width("…", font_size), font_size);
    return std::string(trim(std::string_view(whole).substr(0, end))) + "…";
}

std::array<std::string, 2> two_lines(std::string_view text, double room, double font_size) {
    const std::string whole = bounded(text);
    std::size_t end = bytes_within(whole, room, font_size);
    if (const std::size_t space = whole.rfind(' ', end);
        end < whole.size() && space != std::string::npos && space > end / 3) {
        end = space;
    }
    return {whole.substr(0, end),
            fitted(trim(std::string_view(whole).substr(end)), room, font_size)};
}

}  // namespace tourney::pictures
