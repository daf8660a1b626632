/// A round-robin fixture list.
#pragma once

#include <tourney/api/inputs.hpp>

namespace tourney {

struct ScheduleOptions {
    TableSource players = {};
    std::optional<std::uint64_t> entrants = {};  // in place of `players`: so many, numbered from 1
    std::optional<std::uint64_t> legs = {};
    bool periods = false;  // in a leg, nobody has one time slot more than twice
    Reading reading = {};
};

inline Report schedule(const ScheduleOptions& options) {
    detail::Request request("schedule");
    request.set("players", options.players).set("entrants", options.entrants);
    request.set("legs", options.legs).set("periods", options.periods).set(options.reading);
    return request.run();
}

}  // namespace tourney
