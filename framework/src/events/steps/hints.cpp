#include "events/steps/hints.hpp"

#include <fmt/core.h>

namespace tourney::events {

bool is_possible(const Change& change, const std::function<void(Change&)>& step) {
    EventState copy = change.state;
    Change trial(copy, change.plugins, change.time);
    try {
        step(trial);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

std::string offer_to_unreport(const Change& change, const Match& match, const std::string& number) {
    const bool stands_alone =
        is_possible(change, [&](Change& trial) { unreport(trial, match, false); });
    const bool goes_by_games = !match.games.empty() && !is_forfeit(match);
    return fmt::format("`event unreport {}{}` takes {} back{}",
                       number.empty() ? fmt::format("⟨match {}⟩", match.id) : number,
                       stands_alone ? "" : " ⟨cascade⟩", goes_by_games ? "its last game" : "it",
                       stands_alone ? "" : ", with the results that rest on it");
}

}  // namespace tourney::events
