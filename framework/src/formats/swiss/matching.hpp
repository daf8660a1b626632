/// Maximum matching in a general graph. LEMON stays behind this header, since it is not C++20.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace tourney {

struct Matching {
    std::size_t pairs = 0;
    /// For each vertex, whether some maximum matching leaves it out (Gallai and Edmonds' set D).
    std::vector<bool> can_be_left_out;
};

Matching maximum_matching(std::size_t vertices,
                          const std::function<bool(std::size_t, std::size_t)>& joined);

}  // namespace tourney
