#include "formats/swiss/pairer.hpp"

#include "formats/swiss/matching.hpp"

namespace tourney {
namespace {

/// Moves an entrant up to second place, and keeps the others in order.
void bring_up(std::span<Entrant> order, std::size_t index) {
    Entrant carried = order[index];
    for (Entrant& place : order.subspan(1, index)) {
        std::swap(place, carried);
    }
}

void put_back(std::span<Entrant> order, std::size_t index) {
    const Entrant entrant = order[1];
    std::shift_left(order.begin() + 1, order.begin() + static_cast<std::ptrdiff_t>(index) + 1, 1);
    order[index] = entrant;
}

}  // namespace

/// The top entrant's opponents by preference, as indices. The lowest of an odd group is left to
/// float.
class Pairer::Choices {
public:
    Choices(Preference preference, std::size_t group)
        : even_(group - (group % 2)), half_(preference == Preference::other_half ? even_ / 2 : 0) {}

    std::size_t operator[](std::size_t choice) const {
        if (choice < half_) {
            return half_ + choice;
        }
        return choice + 1 < even_ ? even_ - 1 - choice : choice + 1;
    }

private:
    std::size_t even_;
    std::size_t half_;
};

std::size_t Pairer::group_size(std::span<const Entrant> order) const {
    const auto level = [&](Entrant entrant) { return scores_[entrant] == scores_[order[0]]; };
    return static_cast<std::size_t>(std::ranges::partition_point(order, level) - order.begin());
}

Pairer::Choices Pairer::choices(std::span<const Entrant> order) const {
    return {preference_, preference_ == Preference::nearest ? 0 : group_size(order)};
}

std::uint32_t Pairer::pair(std::span<Entrant> order, Preference preference) {
    preference_ = preference;
    // Where everyone has yet to meet at least half of those left, they can all be paired (Dirac's
    // theorem). Until the rest is smaller than that, the first new opponent will do.
    for (std::size_t group = 0; order.size() >= (2 * rounds_) + 4; order = order.subspan(2)) {
        group = group > 0 || preference == Preference::nearest ? group : group_size(order);
        const Choices wanted(preference, group);
        std::size_t choice = 0;
        while (meetings_->have_met(order[0], order[wanted[choice]])) {
            ++choice;
        }
        bring_up(order, wanted[choice]);
        group -= std::min<std::size_t>(group, wanted[choice] < group ? 2 : 1);
    }
    tries_left_ = patience_;
    for (std::uint32_t rematches = 0; tries_left_ > 0; ++rematches) {
        if (search(order, rematches)) {
            return rematches;
        }
    }
    return pair_by_matching(order);
}

/// Backtracks, allowing so many rematches. On failure the order is as it was.
bool Pairer::search(std::span<Entrant> order, std::uint32_t rematches) {
    if (order.empty()) {
        return true;
    }
    const Choices wanted = choices(order);
    for (std::size_t choice = 0; choice + 1 < order.size() && tries_left_ > 0; ++choice) {
        --tries_left_;
        const std::size_t index = wanted[choice];
        const std::uint32_t cost = meetings_->have_met(order[0], order[index]) ? 1 : 0;
        if (cost <= rematches) {
            bring_up(order, index);
            if (search(order.subspan(2), rematches - cost)) {
                return true;
            }
            put_back(order, index);
        }
    }
    return false;
}

/// One maximum matching of the others tells which opponents the top entrant can afford.
std::uint32_t Pairer::pair_by_matching(std::span<Entrant> order) {
    const auto match = [&](std::span<const Entrant> entrants) {
        return maximum_matching(entrants.size(), [&](std::size_t one, std::size_t other) {
            return !meetings_->have_met(entrants[one], entrants[other]);
        });
    };
    std::size_t new_pairs = match(order).pairs;
    const auto rematches = static_cast<std::uint32_t>((order.size() / 2) - new_pairs);
    for (; !order.empty(); order = order.subspan(2)) {
        const Matching others = match(order.subspan(1));
        const bool top_is_needed = others.pairs < new_pairs;
        const Choices wanted = choices(order);
        for (std::size_t choice = 0;; ++choice) {
            const bool is_new = !meetings_->have_met(order[0], order[wanted[choice]]);
            const bool is_spare = others.can_be_left_out[wanted[choice] - 1];
            if (top_is_needed ? is_new && is_spare : is_new || is_spare) {
                bring_up(order, wanted[choice]);
                new_pairs -= is_new ? 1 : 0;
                break;
            }
        }
    }
    return rematches;
}

}  // namespace tourney
