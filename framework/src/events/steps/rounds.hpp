/// The pieces that pairing, reporting and importing share.
#pragma once

#include "events/schedule.hpp"
#include "events/steps/change.hpp"

namespace tourney::events {

/// Makes the first draw unless it has been made, and then that of every stage that can begin.
void make_draws(Change& change);

/// Makes the first draw if it has not been made, and if that alone says who meets whom.
void draw_unless_swiss(Change& change);

/// Tells the organiser what the competition's rules come to for this field.
void say_assumptions(Change& change);

/// Tells the organiser who is through to a stage that has been drawn.
void say_qualifiers(Change& change, std::uint32_t stage);

/// Records the rounds of a bracket or a round robin that consist of walkovers alone.
void give_walkovers(Change& change);

/// Adds a match that was never paired, and returns its id. In a Swiss, others may change partners.
Id force_match(Change& change, Match match);

/// Gives the players of a broken match of a Swiss each other. One alone meets whoever has the bye,
/// or gets one. `event` is the change's, in the course of a rewrite.
void reseat(Change& change, Event& event, const std::vector<Id>& players, std::uint32_t stage,
            std::uint32_t round);

/// Tells the organiser who had no seat in a round.
void say_absent(Change& change, const std::vector<Id>& players, std::uint32_t round);

}  // namespace tourney::events
