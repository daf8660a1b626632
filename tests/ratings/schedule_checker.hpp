/// Judges a fixture list by the rules alone. It shares no code with what it checks.
#pragma once

#include <string>

namespace tourney::test {

struct League {
    int teams = 0;
    int legs = 1;
    bool periods = false;
};

/// The first rule that the CSV of numbered teams breaks, or nothing.
std::string fault_in_schedule(const std::string& csv, const League& league);

}  // namespace tourney::test
