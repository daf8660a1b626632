#include "rules/stages/swiss/pairer.hpp"

#include "rules/stages/swiss/matching.hpp"

#include <numeric>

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

/// Where everyone has yet to meet at least half of those left, they can all be paired (Dirac's
/// theorem). Until the rest is smaller than that, the first new opponent will do. Returns how many
/// it has paired.
///
/// The list of unpaired entrants keeps a gap where the last opponent stood. The next opponent
/// stands near that gap, so each match moves only a few entrants, however large the score group is.
std::size_t Pairer::pair_greedily(std::span<Entrant> order) {
    const std::size_t fewest = (2 * most_met_) + 4;
    if (order.size() < fewest) {
        return 0;
    }
    spare_->assign(order.begin(), order.end());
    Entrant* left = spare_->data();
    std::size_t gap_at = 0;
    std::size_t gap = 0;
    const auto at = [&](std::size_t index) { return left[index + (index < gap_at ? 0 : gap)]; };
    std::size_t done = 0;
    for (std::size_t group = 0; order.size() - done >= fewest; done += 2) {
        if (group == 0 && preference_ != Preference::nearest) {
            while (group < order.size() - done && scores_[at(group)] == scores_[at(0)]) {
                ++group;
            }
        }
        const Choices wanted(preference_, group);
        std::size_t choice = 0;
        while (meetings_->have_met(at(0), at(wanted[choice]))) {
            ++choice;
        }
        const std::size_t index = wanted[choice];
        for (; gap_at < index; ++gap_at) {
            left[gap_at] = left[gap_at + gap];
        }
        for (; gap_at > index; --gap_at) {
            left[gap_at + gap - 1] = left[gap_at - 1];
        }
        order[done] = *left;
        order[done + 1] = left[gap_at + gap++];
        ++left;
        --gap_at;
        group -= std::min<std::size_t>(group, index < group ? 2 : 1);
    }
    for (std::size_t index = 0; done + index < order.size(); ++index) {
        order[done + index] = at(index);
    }
    return done;
}

std::uint32_t Pairer::pair(std::span<Entrant> order, Preference preference) {
    preference_ = preference;
    order = order.subspan(pair_greedily(order));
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

/// A maximum matching of the others tells which opponents the top entrant can afford.
std::uint32_t Pairer::pair_by_matching(std::span<Entrant> order) {
    NewPairs pairs(*meetings_, order);
    const auto rematches = static_cast<std::uint32_t>(pairs.without_mate() / 2);
    spare_->resize(order.size());
    std::iota(spare_->begin(), spare_->end(), 0U);
    for (std::span vertices = *spare_; !order.empty();
         order = order.subspan(2), vertices = vertices.subspan(2)) {
        const Choices wanted = choices(order);
        const auto is_new = [&](std::size_t choice) {
            return !meetings_->have_met(order[0], order[wanted[choice]]);
        };
        std::size_t choice = 0;
        while (choice + 1 < order.size() && !is_new(choice)) {
            ++choice;
        }
        const bool top_is_needed = pairs.remove_first(
            vertices[0], choice + 1 < order.size() ? vertices[wanted[choice]] : nobody);
        for (choice = top_is_needed ? choice : 0;; ++choice) {
            const bool is_spare = pairs.is_spare(vertices[wanted[choice]]);
            if (top_is_needed ? is_spare && is_new(choice) : is_spare || is_new(choice)) {
                break;
            }
        }
        pairs.remove_second(vertices[wanted[choice]]);
        bring_up(order, wanted[choice]);
        bring_up(vertices, wanted[choice]);
    }
    return rematches;
}

}  // namespace tourney
