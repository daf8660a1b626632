#pragma once

#include "events/steps/change.hpp"

namespace tourney::events {

/// Gives each of these late entrants a requested bye for every round that has been paired.
void score_missed_rounds(Change& change, std::span<const Id> players, double points);

}  // namespace tourney::events
