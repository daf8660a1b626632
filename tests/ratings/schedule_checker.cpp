#include "ratings/schedule_checker.hpp"

#include <cstdio>
#include <sstream>
#include <vector>

namespace tourney::test {
namespace {

/// Counts for pairs of numbers, each up to a limit.
class Counts {
public:
    Counts(int rows, int columns) : columns_(columns + 1), cells_(index(rows + 1, 0)) {}

    int& at(int row, int column) { return cells_.at(index(row, column)); }

private:
    [[nodiscard]] std::size_t index(int row, int column) const {
        return (static_cast<std::size_t>(row) * static_cast<std::size_t>(columns_)) +
               static_cast<std::size_t>(column);
    }

    int columns_;
    std::vector<int> cells_;
};

struct Row {
    int round, period, home, away;
};

/// `sides` has 1 for a team at home in a round, and -1 for one away.
std::string fault_in_sides(Counts& sides, const League& league, int rounds_a_leg) {
    // A searched schedule makes no promise about a run that crosses into the next leg.
    const bool by_leg = league.teams == 4 || (league.periods && league.teams % 6 == 4);
    for (int team = 1; team <= league.teams; ++team) {
        int balance = 0;
        for (int round = 1, run = 0; round <= rounds_a_leg * league.legs; ++round) {
            const int side = sides.at(team, round);
            balance += side;
            run = run * side < 0 ? side : run + side;
            if (std::abs(run) > 2) {
                return "three running on one side";
            }
            if (round % rounds_a_leg == 0 && std::abs(balance) > round / rounds_a_leg % 2) {
                return "home and away are not balanced";
            }
            run = by_leg && round % rounds_a_leg == 0 ? 0 : run;
        }
    }
    return "";
}

}  // namespace

std::string fault_in_schedule(const std::string& csv, const League& league) {
    const int teams = league.teams;
    const int rounds_a_leg = teams % 2 == 0 ? teams - 1 : teams;
    const int rounds = rounds_a_leg * league.legs;
    Counts sides(teams, rounds);
    Counts slots(rounds, teams / 2);
    Counts meetings(teams * league.legs, teams);
    Counts periods(teams * league.legs, teams / 2);
    const auto within = [](int number, int most) { return number >= 1 && number <= most; };
    std::istringstream lines(csv.substr(csv.find('\n') + 1));
    int matches = 0;
    for (std::string line; std::getline(lines, line); ++matches) {
        Row row{};
        std::sscanf(line.c_str(), "%d,%d,%d,%d", &row.round, &row.period, &row.home, &row.away);
        const auto [round, period, home, away] = row;
        if (!within(round, rounds) || !within(period, teams / 2) || !within(home, teams) ||
            !within(away, teams) || ++slots.at(round, period) > 1) {
            return "no such slot or team";
        }
        const int leg_start = (round - 1) / rounds_a_leg * teams;
        for (const int team : {home, away}) {
            if (sides.at(team, round) != 0) {
                return "two matches in a round";
            }
            sides.at(team, round) = team == home ? 1 : -1;
            if (++meetings.at(leg_start + team, home + away - team) > 1) {
                return "a pair meets twice in a leg";
            }
            if (++periods.at(leg_start + team, period) > 2 && league.periods) {
                return "a period three times";
            }
        }
    }
    if (matches != league.legs * teams * (teams - 1) / 2) {
        return "a match is missing";
    }
    return fault_in_sides(sides, league, rounds_a_leg);
}

}  // namespace tourney::test
