#include "competitions/read/toml_fields.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// The parser recurses for each part of a dotted key, so a line's length bounds its depth.
constexpr std::size_t max_line_bytes = 2000;

}  // namespace

Word TomlField::word() const {
    const Word given{tidy(value->value_or(std::string_view())), value->source().begin.line};
    if (!value->is_string() || given.text.empty()) {
        given.refuse(fmt::format("{} needs a text in quotes", quote(key.text)));
    }
    return given;
}

std::vector<Word> TomlField::words() const {
    std::vector<Word> all;
    for (const TomlField& item : value->is_array() ? items() : std::vector{*this}) {
        all.push_back(item.word());
    }
    return all;
}

std::uint32_t TomlField::count(std::uint32_t least, std::uint32_t most) const {
    const std::int64_t number = value->value_exact<std::int64_t>().value_or(-1);
    if (number < least || number > most) {
        key.refuse(fmt::format("{} must be a whole number from {} to {}, without quotes",
                               quote(key.text), least, with_commas(most)));
    }
    return static_cast<std::uint32_t>(number);
}

bool TomlField::flag() const {
    if (!value->is_boolean()) {
        key.refuse(fmt::format("{} must be true or false, without quotes", quote(key.text)));
    }
    return value->value_or(false);
}

std::size_t TomlField::choice(const std::vector<std::string>& choices) const {
    const Word given = word();
    const auto found = std::ranges::find(choices, fold(given.text));
    if (found == choices.end()) {
        given.refuse(fmt::format("{} cannot be {}; {}", key.text, quote(given.text),
                                 suggest(given.text, choices)));
    }
    return static_cast<std::size_t>(found - choices.begin());
}

std::string TomlField::setting() const {
    std::string text;
    for (const TomlField& item : value->is_array() ? items() : std::vector{*this}) {
        text += text.empty() ? "" : "/";
        if (item.value->is_boolean()) {
            text += item.flag() ? "yes" : "no";
        } else if (item.value->is_number()) {
            text += fmt::format("{}", item.value->value_or(1e300));
        } else {
            text += item.word().text;
        }
    }
    return text;
}

std::vector<TomlField> TomlField::fields() const {
    if (!value->is_table()) {
        key.refuse(
            fmt::format("{} needs keys and values, as in {{ key = value }}", quote(key.text)));
    }
    std::vector<TomlField> all;
    for (const auto& [name, node] : *value->as_table()) {
        all.push_back({{tidy(name.str()), name.source().begin.line}, &node});
    }
    std::ranges::sort(all, {}, [](const TomlField& field) {
        return std::pair(field.key.line, field.value->source().begin.column);
    });
    return all;
}

std::vector<TomlField> TomlField::items() const {
    if (!value->is_array() || value->as_array()->empty()) {
        key.refuse(value->is_table()
                       ? fmt::format("write [[{}]], with two brackets", printable(key.text))
                       : fmt::format("{} needs a list that is not empty", quote(key.text)));
    }
    std::vector<TomlField> all;
    for (const toml::node& node : *value->as_array()) {
        all.push_back({{key.text, node.source().begin.line}, &node});
    }
    return all;
}

void TomlField::refuse_key(std::string_view owner, const std::vector<std::string>& keys) const {
    key.refuse(
        fmt::format("{} has no key {}; {}", owner, quote(key.text), suggest(key.text, keys)));
}

toml::table parse_toml(std::string_view text) {
    std::uint32_t line = 1;
    for (std::size_t begin = 0; begin < text.size(); ++line) {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        if (end - std::exchange(begin, end + 1) > max_line_bytes) {
            throw Mistake(line, fmt::format("the limit for a line is {} bytes; a list may go on "
                                            "over several",
                                            with_commas(max_line_bytes)));
        }
    }
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const bool is_in_key = error.description().find("expected '='") != std::string_view::npos;
        throw Mistake(
            error.source().begin.line,
            "this is not TOML in UTF-8. " + printable(error.description()) +
                (is_in_key ? ". A name with a space needs quotes, as in \"Top 4\" = ..." : ""));
    }
}

}  // namespace tourney
