#pragma once

#include "events/event.hpp"

namespace tourney::events {

/// How a match ends that one or both sides are out of; `open` if neither is.
Status walkover(bool first_is_out, bool second_is_out);

/// Those who lose each further match by forfeit: who has withdrawn, and both sides of a bracket's
/// match that neither came to. The bracket sends one of those two on, to give a walkover.
class Forfeiters {
public:
    explicit Forfeiters(const Event& event);

    [[nodiscard]] bool empty() const { return since_.empty(); }
    [[nodiscard]] bool has(Id player) const { return since_.contains(player); }
    [[nodiscard]] bool has_absentees() const { return has_absentees_; }

    /// How the match ends without being reported; `open` if it must be played. A match without an
    /// id comes after all others.
    [[nodiscard]] Status walkover_in(const Match& match) const;

private:
    std::map<Id, Id> since_;  // by player, the match that it missed; 0 for a withdrawal
    bool has_absentees_ = false;
};

}  // namespace tourney::events
