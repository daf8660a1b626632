#pragma once

#include "counting.hpp"

namespace pots {

/// Makes every valid draw equally likely. The largest families are placed by counting. The others
/// go to open cells at random, and at a clash the whole draw starts again. That is exact, since
/// every placing of the counted families leaves the same number of open cells in each pot.
class UniformDraw {
public:
    /// Throws BadInput if a draw would take too many tries. The rules must outlive it.
    explicit UniformDraw(const Rules& rules);
    UniformDraw(const UniformDraw&) = delete;
    UniformDraw& operator=(const UniformDraw&) = delete;
    ~UniformDraw() = default;

    void draw(Groups groups, Random& random) const;

private:
    struct WorkingMemory {
        Board board{0, 0};
        std::vector<Counting::Kind> kinds;
        std::vector<std::uint32_t> open;  // pot after pot, the groups that lack one of its balls
        std::vector<std::uint32_t> open_counts;
    };

    [[nodiscard]] bool try_once(Groups groups, Random& random, WorkingMemory& memory) const;
    [[nodiscard]] bool succeeds_once_in(std::size_t tries) const;

    const Rules* rules_;
    std::vector<Ball> balls_;  // family by family
    Counting counting_;
};

}  // namespace pots
