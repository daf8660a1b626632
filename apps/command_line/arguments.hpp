/// Parsing a command's arguments. Boost.Program_options stays behind this header.
#pragma once

#include "api/named_options.hpp"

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

class Arguments : public api::NamedOptions {
public:
    /// Throws BadInput for anything that the usage does not allow.
    Arguments(const Usage& usage, Words words);

    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

private:
    std::vector<std::string> words_;
};

}  // namespace tourney
