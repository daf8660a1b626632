/// Values of a TOML table, each with its line and with a message for the wrong type.
#pragma once

#include "competitions/read/description.hpp"

#include <toml++/toml.h>

namespace tourney {

/// One key and its value.
struct TomlField {
    Word key;
    const toml::node* value;

    [[nodiscard]] Word word() const;
    /// The texts in a list. A single text counts as a list of one.
    [[nodiscard]] std::vector<Word> words() const;
    [[nodiscard]] std::uint32_t count(std::uint32_t least, std::uint32_t most) const;
    [[nodiscard]] bool flag() const;
    /// The position of its text among the choices.
    [[nodiscard]] std::size_t choice(const std::vector<std::string>& choices) const;
    /// The value as a spec would write it, with a list joined by slashes.
    [[nodiscard]] std::string setting() const;
    /// The fields of a table, in the order of the file.
    [[nodiscard]] std::vector<TomlField> fields() const;
    /// The items of a list, each under this field's key.
    [[nodiscard]] std::vector<TomlField> items() const;

    /// Throws a Mistake that says that `owner` has no such key.
    [[noreturn]] void refuse_key(std::string_view owner,
                                 const std::vector<std::string>& keys) const;
};

/// Throws a Mistake for what is not TOML.
toml::table parse_toml(std::string_view text);

}  // namespace tourney
