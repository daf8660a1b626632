#pragma once

#include "board.hpp"

namespace pots {

/// A draw's rules as the table and the options give them, and where its cells lie in the format.
struct Setting {
    /// Throws BadInput, with the reason, where counting shows that no draw keeps the rules.
    explicit Setting(const tourney::Entries& entries);

    Rules rules;
    std::vector<std::uint32_t> pots;    // by entrant
    std::vector<std::uint32_t> groups;  // by entrant, where that is fixed
    std::vector<std::uint32_t> places;  // group after group, the place of each pot
};

}  // namespace pots
