/// Counts the ways to place the first few families, so as to draw one of them uniformly.
///
/// The balls are placed one family after another. Once a family is done, all that matters about a
/// group is which of its cells are open. So groups fall into a few kinds, and a position is only
/// how many there are of each kind. A World Cup has some thousands of positions.
#pragma once

#include "board.hpp"

#include <utility>

namespace pots {

class Counting {
public:
    /// The balls stand family by family, those with a fixed member first. Both must outlive it.
    Counting(const Rules& rules, std::span<const Ball> balls);

    /// How many of the balls it places.
    [[nodiscard]] std::size_t size() const { return layers_.size(); }

    /// Takes in the next family. False, with nothing changed, if there is none or it costs too
    /// much.
    [[nodiscard]] bool add_family();

    /// All that tells one group from another, for the balls that are still to come.
    struct Kind {
        std::uint64_t open = 0;   // a bit for each pot
        std::uint32_t taken = 0;  // of the family that is being placed
        std::uint32_t fixed = 0;  // the group + 1, while a fixed member's family is still to come

        friend auto operator<=>(const Kind&, const Kind&) = default;
    };

    /// Writes the groups of its balls. `kinds` is working memory.
    void draw(Groups groups, Random& random, std::vector<Kind>& kinds) const;

private:
    /// How many groups there are of each kind, in order.
    using Position = std::vector<std::pair<Kind, std::uint32_t>>;

    /// The ball goes to one of the `count` groups of a kind.
    struct Move {
        Kind kind;
        std::uint32_t count;
        std::uint32_t next;  // the position that follows
        double ways = 0;     // by this move and the position's earlier ones, to a common scale
    };

    /// The moves of one ball, position after position.
    struct Layer {
        std::vector<Move> moves;
        std::vector<std::uint32_t> starts{0};
    };

    [[nodiscard]] bool ends_family(std::size_t ball) const;
    [[nodiscard]] bool takes(Kind kind, const Ball& ball) const;
    [[nodiscard]] Kind after_family(Kind kind, std::size_t ball) const;
    [[nodiscard]] Position after(Position position, std::size_t moved, std::size_t ball) const;
    [[nodiscard]] std::optional<Layer> expand(std::vector<Position>& positions, std::size_t ball);
    void weigh();

    const Rules* rules_;
    std::span<const Ball> balls_;
    std::size_t with_fixed_ = 0;  // the balls of families that have a fixed member
    std::vector<Kind> start_;     // by group
    std::vector<Layer> layers_;
    std::vector<Position> positions_;  // after the last layer
    std::size_t work_ = 0;
};

}  // namespace pots
