/// A draw from pots as a grid, with a cell for each group and pot.
#pragma once

#include <tourney/sdk.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace pots {

using tourney::BadInput;
using tourney::Entrant;
using tourney::Random;

/// Entrants who are kept apart, such as those of one confederation. Family 0 holds everyone whom
/// no rule touches.
using Family = std::uint32_t;
inline constexpr Family no_family = 0;

/// What a cell holds in place of a family.
inline constexpr Family open_cell = UINT32_MAX;
inline constexpr Family bye_cell = UINT32_MAX - 1;

/// The family of whoever stands in each cell.
class Board {
public:
    Board(std::size_t groups, std::size_t pots)
        : groups_(groups), pots_(pots), cells_(groups * pots, open_cell) {}

    [[nodiscard]] std::size_t groups() const { return groups_; }
    [[nodiscard]] std::size_t pots() const { return pots_; }

    Family& operator()(std::size_t group, std::size_t pot) { return cells_[(group * pots_) + pot]; }
    Family operator()(std::size_t group, std::size_t pot) const {
        return cells_[(group * pots_) + pot];
    }

    [[nodiscard]] std::uint32_t count(std::size_t group, Family family) const {
        std::uint32_t found = 0;
        for (std::size_t pot = 0; pot < pots_; ++pot) {
            found += (*this)(group, pot) == family ? 1U : 0U;
        }
        return found;
    }

private:
    std::size_t groups_;
    std::size_t pots_;
    std::vector<Family> cells_;
};

/// An entrant who is still to be drawn.
struct Ball {
    Entrant entrant;
    std::uint32_t pot;
    Family family;
};

struct Rules {
    Board start{0, 0};                  // with the byes, and those whose group is fixed
    std::vector<Ball> balls;            // everyone else
    std::vector<std::uint32_t> limits;  // by family: how many one group may have

    [[nodiscard]] bool has_room(const Board& board, std::size_t group, Family family) const {
        return family == no_family || board.count(group, family) < limits[family];
    }
};

/// Each entrant's group. A method of drawing writes those of the balls.
using Groups = std::span<std::uint32_t>;

}  // namespace pots
