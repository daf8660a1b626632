/// What a correction means for the stages that were drawn from the corrected one.
#pragma once

#include "events/steps/change.hpp"

namespace tourney::events {

/// The stages that have been drawn and had to wait for these, however far on, in order.
std::vector<std::uint32_t> stages_after(const EventState& state,
                                        std::span<const std::uint32_t> stages);

/// By stage: whether it has a result that somebody reported, or leads to a stage that has.
std::vector<bool> stages_with_results(const EventState& state);

/// Clears the draws of these stages, and returns their matches, which go too.
std::vector<Match> clear_stages(Event& event, std::span<const std::uint32_t> stages);

/// The event with a match won 1-0 or tied 0-0.
EventState with_outcome(EventState state, Id match, Winner winner);

/// Holds the draws after a stage to the corrected event. `before` is the event as it was. It
/// clears a draw without results that no longer follows, so that `pair` makes it again. Returns a
/// stage with results whose draw no longer follows, if there is one.
std::optional<std::uint32_t> revise_draws(Change& change, const EventState& before,
                                          std::uint32_t stage);

/// Gives an open match a further game or its result. Throws BadInput if that changes the draw of a
/// stage with results.
void record(Change& change, const Match& match);

/// Replaces a decided match with one that has another score, and throws in the same way.
void correct(Change& change, const Match& match);

}  // namespace tourney::events
