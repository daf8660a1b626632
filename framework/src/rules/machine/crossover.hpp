#pragma once

#include "core/layout.hpp"

#include <span>
#include <vector>

namespace tourney {

/// Places the qualifiers of one stage in the next: seeded by their finish, and with
/// those from one group kept apart for as long as possible.
class Crossover {
public:
    struct Qualifier {
        Entrant entrant;
        std::uint32_t group;
    };

    /// Every group must send the same number of qualifiers, and at least two.
    Crossover(std::uint32_t groups, std::uint32_t qualifiers, Frame next);

    /// Returns the next stage's draw. The qualifiers come best first: the groups' winners, then
    /// their runners-up, and so on. The call may reorder them.
    std::span<const Entrant> place(std::span<Qualifier> qualifiers);

private:
    void place_by_swaps(std::span<const Qualifier> qualifiers);
    bool swap_apart(std::span<const Qualifier> qualifiers, std::uint32_t begin, std::uint32_t end,
                    std::uint32_t tiers);
    [[nodiscard]] double closeness(std::uint32_t group, std::uint32_t tier, std::uint32_t place,
                                   std::uint32_t tiers) const;
    void halve(std::span<Qualifier> qualifiers, std::span<Entrant> places);
    void choose_halves(std::span<const Qualifier> qualifiers);
    void follow(std::uint32_t first, bool by_seed_first);

    std::uint32_t groups_;
    std::uint32_t qualifiers_;
    Frame next_;
    std::vector<std::uint32_t> ranks_;
    std::vector<Entrant> places_;
    std::vector<std::uint32_t> place_of_;  // by finish in the group, then group
    std::vector<std::uint32_t> waiting_;   // by group
    std::vector<std::uint32_t> mates_;
    std::vector<std::uint32_t> halves_;
    std::vector<Qualifier> copy_;
};

}  // namespace tourney
