#pragma once

#include "board.hpp"

namespace pots {

/// A draw under way, which knows whether it can still be finished. It keeps one way to finish, the
/// plan, and mends that as entrants are placed. Most placings need no more than a swap.
class LookAhead {
public:
    /// Throws BadInput if no draw keeps the rules, which must outlive it.
    explicit LookAhead(const Rules& rules);

    /// Puts the ball in the group, unless that breaks a rule or leaves no way to finish.
    [[nodiscard]] bool place(const Ball& ball, std::size_t group);

private:
    struct Cell {
        std::size_t group, pot;
    };

    /// A family that the search has ruled out for a cell.
    struct Ban {
        Cell cell;
        Family family;
    };

    /// A pot's families while they are matched to its cells.
    struct Matching {
        std::vector<Family> holders;  // by group
        std::vector<std::uint8_t> visited;
    };

    [[nodiscard]] bool allows(Cell cell, Family family) const;
    [[nodiscard]] bool clashes(Cell cell) const;
    [[nodiscard]] bool swap_away(Cell cell);
    [[nodiscard]] bool augment(std::size_t pot, Family family, Matching& matching) const;
    [[nodiscard]] bool match_pot(std::size_t pot);
    [[nodiscard]] bool has_room_for(Family family) const;
    [[nodiscard]] std::optional<Cell> stubborn_clash();
    [[nodiscard]] bool mend();

    const Rules* rules_;
    Board board_;
    Board plan_;  // the board, with the balls that are left in its open cells
    Board kept_;  // the last plan that kept the rules
    std::vector<Ban> bans_;
    std::uint32_t steps_ = 0;
};

}  // namespace pots
