/// Let S(x, y) be the sum of the margins of the first x members over the first y. Margins are
/// antisymmetric, so those of the block [i, j) over the block [j, k) add up to
/// S(i, j) + S(j, k) - S(i, k), and any swap is weighed in constant time.
#include "ratings/orders/component_order.hpp"
#include "ratings/pair_totals.hpp"

#include <algorithm>

namespace tourney {
namespace {

/// A stretch of an order. What happens within it changes no upset that involves anyone outside.
class Stretch {
public:
    Stretch(const StrongComponent& component, MemberOrder& order, std::size_t start,
            std::size_t span)
        : members_(std::span(order).subspan(start, std::min(span, order.size() - start))),
          side_(members_.size() + 1),
          sums_(side_ * side_) {
        const std::vector<std::uint32_t> places = places_in(order);
        for (std::size_t index = 0; index < members_.size(); ++index) {
            for (const auto [opponent, wins] : component[members_[index]]) {
                if (const std::size_t place = places[opponent] - start; place < members_.size()) {
                    row(index + 1)[place + 1] = wins;
                }
            }
            for (std::int32_t sum = 0, *cell = row(index + 1); cell < row(index + 2); ++cell) {
                sum += *cell;
                *cell = sum + *(cell - side_);
            }
        }
    }

    /// Makes the best swap for each upper block in turn, and returns the upsets saved.
    std::int64_t sweep() {
        std::int64_t saved = 0;
        for (std::size_t start = 0; start + 2 < side_; ++start) {
            for (std::size_t middle = start + 1; middle + 1 < side_; ++middle) {
                saved += swap_best(start, middle);
            }
        }
        return saved;
    }

private:
    std::int32_t* row(std::size_t index) { return sums_.data() + (index * side_); }

    std::int32_t swap_best(std::size_t start, std::size_t middle) {
        const std::int32_t* upper = row(start);
        const std::int32_t* lower = row(middle);
        const auto saving = [&](std::size_t end) {
            return upper[end] - lower[end] - upper[middle];
        };
        std::int32_t most = 0;
        for (std::size_t end = middle + 1; end < side_; ++end) {
            most = std::max(most, saving(end));
        }
        if (most > 0) {
            std::size_t end = middle + 1;
            while (saving(end) != most) {
                ++end;
            }
            swap(start, middle, end);
        }
        return most;
    }

    /// Along either axis, the sums within the two blocks move with them and shift by a constant.
    void swap(std::size_t start, std::size_t middle, std::size_t end) {
        std::rotate(members_.data() + start, members_.data() + middle, members_.data() + end);
        const auto mend = [&](std::int32_t* sums, std::size_t stride) {
            line_.clear();
            for (std::size_t index = middle + 1; index <= end; ++index) {
                line_.push_back(sums[index * stride] - sums[middle * stride] +
                                sums[start * stride]);
            }
            for (std::size_t index = start + 1; index <= middle; ++index) {
                line_.push_back(sums[index * stride] + sums[end * stride] - sums[middle * stride]);
            }
            for (std::size_t index = 0; index < line_.size(); ++index) {
                sums[(start + 1 + index) * stride] = line_[index];
            }
        };
        for (std::size_t index = 0; index < side_; ++index) {
            mend(row(index), 1);
        }
        for (std::size_t index = 0; index < side_; ++index) {
            mend(row(0) + index, side_);
        }
    }

    std::span<std::uint32_t> members_;
    std::size_t side_;
    std::vector<std::int32_t> sums_;  // S, row by row
    std::vector<std::int32_t> line_;
};

}  // namespace

std::int64_t swap_blocks(const StrongComponent& component, MemberOrder& order, std::size_t span) {
    std::int64_t saved = 0;
    for (std::int64_t before = -1; saved != before;) {
        before = saved;
        for (std::size_t start = 0; start == 0 || start + (span / 2) < order.size();
             start += span / 2) {
            saved += Stretch(component, order, start, span).sweep();
        }
    }
    return saved;
}

}  // namespace tourney
