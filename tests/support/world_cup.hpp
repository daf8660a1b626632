#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

namespace tourney::test {

/// 48 invented teams in 4 pots, with the confederations' numbers of 2026: UEFA 16, CAF 10, AFC 9,
/// CONMEBOL 6, CONCACAF 6 and OFC 1. The first three are hosts, with a group in the column `host`.
inline std::string world_cup_pots() {
    using Pot = std::vector<std::pair<const char*, int>>;
    const std::array pots{
        Pot{{"CONCACAF", 3}, {"UEFA", 7}, {"CONMEBOL", 2}},
        Pot{{"UEFA", 3}, {"CAF", 2}, {"CONMEBOL", 3}, {"AFC", 4}},
        Pot{{"UEFA", 2}, {"CONCACAF", 1}, {"CAF", 5}, {"CONMEBOL", 1}, {"AFC", 3}},
        Pot{{"AFC", 2}, {"CAF", 3}, {"CONCACAF", 2}, {"OFC", 1}, {"UEFA", 4}}};
    const std::string hosts = "ABD";
    std::string table = "name,rating,pot,confederation,host\n";
    std::size_t team = 0;
    for (std::size_t pot = 0; pot < pots.size(); ++pot) {
        for (auto [confederation, count] : pots[pot]) {
            for (; count > 0; --count, ++team) {
                table += "T" + std::to_string(team) + ',' + std::to_string(2000 - (10 * team)) +
                         ',' + std::to_string(pot + 1) + ',' + confederation + ',' +
                         (team < hosts.size() ? hosts.substr(team, 1) : "") + '\n';
            }
        }
    }
    return table;
}

}  // namespace tourney::test
