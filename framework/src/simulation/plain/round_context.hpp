#pragma once

#include "rules/machine/competition.hpp"
#include "rules/machine/stage.hpp"

#include <tourney/sdk/context.hpp>

namespace tourney {

/// What a container may know of a round in the competition's stage `index`, which has so many
/// rounds in all. Either number is 0 if it is not known.
Context round_context(const Competition& competition, std::size_t index, std::uint32_t round,
                      std::uint32_t rounds);

/// How many rounds a stage with these matches has. A final that may not be needed does not count.
std::uint32_t count_rounds(const Stage& stage, std::span<const ListedMatch> matches);

inline bool needs_winner(const MatchRule& rule) {
    return rule.decisive || rule.goes_on != Decided::regulation;
}

}  // namespace tourney
