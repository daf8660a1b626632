#pragma once

#include <map>
#include <string>

namespace tourney::commands {

/// What the user has said that a forecast's page should say. Each part may be empty.
struct PageText {
    std::string headline;
    std::string source;
    std::string date;

    /// By one of our words, or by an outcome's name, both folded: what to say for it. A plural may
    /// follow a slash.
    std::map<std::string, std::string> words;
};

}  // namespace tourney::commands
