/// Valid competition files, made at random from every block of the language.
#pragma once

#include "support/designs.hpp"

namespace tourney::test {

struct RandomCompetition {
    std::string text;
    std::string players;  // those of `rated_players`, with groups, hosts and a column conduct
};

/// Without `has_tables`, no stage has a points table or a lot.
RandomCompetition random_competition(Random& random, bool has_tables = true);

/// A design on a file's text, with the default draw unless one is named.
Design design_of_file(const std::string& text, const FieldPointer& field,
                      std::vector<Result> results = {}, const std::string& draw = "");

}  // namespace tourney::test
