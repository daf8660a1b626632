#pragma once

#include "rules/stages/round_robin/schedule.hpp"

#include <string>
#include <vector>

namespace tourney::commands {

struct ScheduleResult {
    Schedule schedule;  // it makes each round as that is asked for
    std::vector<std::string> names;
};

}  // namespace tourney::commands
