/// The ways on that a refusal or a warning offers. Each is tried first, so that it works as
/// printed.
#pragma once

#include "events/steps/change.hpp"

#include <functional>

namespace tourney::events {

/// Whether the step would be taken. It is tried on a copy of the event.
bool is_possible(const Change& change, const std::function<void(Change&)>& step);

/// "`event unreport ⟨match 7⟩` takes it back", with ⟨cascade⟩ where later results rest on the
/// match. `number` names the match in another way, such as "⟨board 1⟩ ⟨round 2⟩".
std::string offer_to_unreport(const Change& change, const Match& match,
                              const std::string& number = "");

}  // namespace tourney::events
