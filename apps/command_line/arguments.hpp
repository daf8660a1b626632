/// Parsing a command's arguments. Boost.Program_options stays behind this header.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tourney {

struct Flag {
    std::string name;   // without the dashes
    std::string value;  // what the help calls its value; empty for a switch
    std::string help;
    bool repeats = false;
};

struct Usage {
    std::string synopsis;  // from the program's name on
    std::string summary;
    std::string example;
    std::vector<Flag> flags;
    std::size_t most_words = 0;  // arguments that are no flags
};

using Words = std::span<const std::string>;

/// Thrown once --help has been answered. The program then ends with status 0.
struct HelpGiven {};

class Arguments {
public:
    /// Throws BadInput for anything that the usage does not allow.
    Arguments(const Usage& usage, Words words);

    [[nodiscard]] bool has(const std::string& flag) const { return values_.contains(flag); }
    [[nodiscard]] std::string text(const std::string& flag, const std::string& fallback = "") const;

    /// Nothing without the flag.
    [[nodiscard]] std::optional<std::string> given(const std::string& flag) const;

    /// Every value of a flag that repeats.
    [[nodiscard]] std::vector<std::string> all(const std::string& flag) const;

    [[nodiscard]] std::optional<std::uint64_t> count(const std::string& flag, std::uint64_t least,
                                                     std::uint64_t most) const;

    /// The index of the flag's value among the choices; 0 without the flag.
    [[nodiscard]] std::size_t choice(const std::string& flag,
                                     const std::vector<std::string>& choices) const;

    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

    /// Throws BadInput if both flags are given.
    void refuse_both(const std::string& one, const std::string& other) const;

private:
    std::map<std::string, std::vector<std::string>> values_;
    std::vector<std::string> words_;
};

}  // namespace tourney
