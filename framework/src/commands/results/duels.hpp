#pragma once

#include "ratings/duels/sprt.hpp"

namespace tourney::commands {

struct DuelResult {
    std::vector<Duel> duels;
    std::optional<Sprt> sprt;

    // For games that the container played.
    std::string container;
    std::optional<std::uint64_t> seed;
    bool partial = false;
    bool is_saved = false;

    std::vector<std::string> warnings;
};

}  // namespace tourney::commands
