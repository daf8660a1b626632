/// A competition in plain words. It describes the compiled form, so it shows what will be played,
/// and not what the file meant to say.
#pragma once

#include "competitions/explain/trial.hpp"

namespace tourney {

struct Explanation {
    struct Stage {
        std::string name;
        std::string format;
        std::uint32_t entrants = 0;  // in all its groups
        std::vector<std::string> groups;
        std::vector<std::string> lines;  // those of a list begin with two spaces
    };

    std::string title;
    std::uint32_t entrants = 0;
    std::vector<std::string> columns;  // that it reads in the players' table
    std::vector<std::string> assumed;
    std::vector<Stage> stages;
    std::vector<std::string> final_order;
    std::vector<std::pair<std::string, std::string>> outcomes;  // each name, and who has it
    std::vector<std::string> warnings;
};

Explanation explain(const Description& description, const Trial& trial);

}  // namespace tourney
