/// Seasons of a league whose strengths the tests know.
#pragma once

#include <tourney/sdk/random.hpp>

#include <array>
#include <string>
#include <vector>

namespace tourney::test {

struct InventedSport {
    std::size_t teams = 10;  // an even number
    int seasons = 3;
    bool has_points = false;    // margins with a standard deviation of 12, in place of goals
    double spread = 0.5;        // of a strength: the log of a ratio of goals, or 12 points
    double shake = 0.1;         // the change in a strength between seasons
    std::size_t newcomers = 1;  // so many teams are replaced after each season
    double newcomer = -0.5;
};

struct InventedMatch {
    int season;
    std::string date;
    std::array<std::string, 2> sides;
    std::array<int, 2> score;
    std::array<double, 3> chances;  // the true ones, of a win, a tie and a loss
};

/// A double round robin in each season from 2031 on, with one round a week from February. The
/// newcomers of 2032 are called N2032a, N2032b and so on.
std::vector<InventedMatch> invent_history(const InventedSport& sport, Random& random);

/// With the true chances as the odds. Matches from the day `open_from` on are fixtures.
std::string table_of(const std::vector<InventedMatch>& matches, const std::string& open_from = "9");

}  // namespace tourney::test
