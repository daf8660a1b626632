#include "rules/machine/crossover.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace tourney {
namespace {

/// The half in which standard seeding puts a rank: 0 1 1 0 0 1 1 0 ...
std::uint32_t standard_half(std::size_t rank) {
    return static_cast<std::uint32_t>((rank + 1) / 2 % 2);
}

/// How bad it is for two group mates to meet in each round of a bracket.
constexpr auto meeting_weights = [] {
    std::array<double, 33> weights{1};
    for (std::size_t round = 1; round < weights.size(); ++round) {
        weights[round] = weights[round - 1] / 256;
    }
    return weights;
}();

}  // namespace

Crossover::Crossover(std::uint32_t groups, std::uint32_t qualifiers, Frame next)
    : groups_(groups),
      qualifiers_(qualifiers),
      next_(next),
      ranks_(place_ranks(next, qualifiers)),
      places_(ranks_.size()),
      place_of_(qualifiers),
      waiting_(groups, nobody) {}

std::span<const Entrant> Crossover::place(std::span<Qualifier> qualifiers) {
    std::ranges::fill(places_, bye);
    if (next_.shape == Shape::bracket && qualifiers_ == places_.size()) {
        halve(qualifiers, places_);
    } else {
        place_by_swaps(qualifiers);
    }
    return places_;
}

/// The cost of putting a group's qualifier from `tier` in `place`. It counts the qualifier's group
/// mates from the first `tiers` tiers. One early meeting costs more than many later ones.
double Crossover::closeness(std::uint32_t group, std::uint32_t tier, std::uint32_t place,
                            std::uint32_t tiers) const {
    const std::size_t width = places_.size() / next_.groups;
    double sum = 0;
    for (std::uint32_t mate = 0; mate < tiers; ++mate) {
        const std::uint32_t other = place_of_[(mate * groups_) + group];
        if (mate != tier && next_.shape == Shape::groups) {
            sum += other / width == place / width ? 1 : 0;
        } else if (mate != tier) {
            sum += meeting_weights[std::bit_width(place ^ other)];
        }
    }
    return sum;
}

/// Swaps nearby seeds of one tier wherever that moves group mates further apart. Returns whether it
/// made a swap.
bool Crossover::swap_apart(std::span<const Qualifier> qualifiers, std::uint32_t begin,
                           std::uint32_t end, std::uint32_t tiers) {
    constexpr std::uint32_t reach = 32;
    const std::uint32_t tier = begin / groups_;
    const auto cost = [&](std::uint32_t seed, std::uint32_t place) {
        return closeness(qualifiers[seed].group, tier, place, tiers);
    };
    bool swapped = false;
    for (std::uint32_t one = begin; one < end; ++one) {
        for (std::uint32_t other = one + 1; other < std::min(end, one + reach); ++other) {
            std::uint32_t& here = place_of_[(tier * groups_) + qualifiers[one].group];
            std::uint32_t& there = place_of_[(tier * groups_) + qualifiers[other].group];
            if (cost(one, there) + cost(other, here) < cost(one, here) + cost(other, there)) {
                std::swap(here, there);
                swapped = true;
            }
        }
    }
    return swapped;
}

/// Starts from standard seeding, and then swaps entrants who had the same place in their groups.
/// The runners-up go first, so that they have the best choice. No swap changes who has a bye.
void Crossover::place_by_swaps(std::span<const Qualifier> qualifiers) {
    const auto cell = [&](std::uint32_t seed) {
        return (seed / groups_ * groups_) + qualifiers[seed].group;
    };
    for (std::uint32_t place = 0; place < places_.size(); ++place) {
        if (ranks_[place] < qualifiers_) {
            place_of_[cell(ranks_[place])] = place;
        }
    }
    const auto byes = static_cast<std::uint32_t>(
        next_.shape == Shape::bracket ? places_.size() - qualifiers_ : 0);
    const std::uint32_t tiers = qualifiers_ / groups_;
    for (const bool all_mates : {false, true}) {
        for (std::uint32_t begin = groups_; begin < qualifiers_; begin += groups_) {
            const std::uint32_t mates = all_mates ? tiers : begin / groups_;
            const std::uint32_t middle = std::clamp(byes, begin, begin + groups_);
            for (bool again = true; again;) {
                again = swap_apart(qualifiers, begin, middle, mates) ||
                        swap_apart(qualifiers, middle, begin + groups_, mates);
            }
        }
    }
    for (std::uint32_t seed = 0; seed < qualifiers_; ++seed) {
        places_[place_of_[cell(seed)]] = qualifiers[seed].entrant;
    }
}

/// Seeds 1 and 2, 3 and 4, ... must go to opposite halves, and so must a group's first and second,
/// its third and fourth, ... Two matchings make only paths and even cycles, so both can always
/// hold.
void Crossover::choose_halves(std::span<const Qualifier> qualifiers) {
    const auto count = static_cast<std::uint32_t>(qualifiers.size());
    mates_.assign(count, nobody);
    for (std::uint32_t index = 0; index < count; ++index) {
        std::uint32_t& waiting = waiting_[qualifiers[index].group];
        if (waiting != nobody) {
            mates_[index] = waiting;
            mates_[waiting] = index;
        }
        waiting = waiting == nobody ? index : nobody;
    }
    for (const Qualifier& qualifier : qualifiers) {
        waiting_[qualifier.group] = nobody;
    }
    halves_.assign(count, nobody);
    for (std::uint32_t index = 0; index < count; ++index) {
        if (halves_[index] == nobody) {
            halves_[index] = standard_half(index);
            follow(index, true);
            follow(index, false);
        }
    }
}

/// Goes along a path by the two matchings in turn, and sends each entrant to the other half.
void Crossover::follow(std::uint32_t first, bool by_seed_first) {
    bool by_seed = by_seed_first;
    for (std::uint32_t index = first;; by_seed = !by_seed) {
        const std::uint32_t other = by_seed ? index ^ 1U : mates_[index];
        if (other >= halves_.size() || halves_[other] != nobody) {
            return;
        }
        halves_[other] = 1 - halves_[index];
        index = other;
    }
}

/// In a bracket without byes, each group can be split evenly between the halves, then between the
/// quarters, and so on.
void Crossover::halve(std::span<Qualifier> qualifiers, std::span<Entrant> places) {
    if (qualifiers.size() <= 1) {
        std::ranges::transform(qualifiers, places.begin(), &Qualifier::entrant);
        return;
    }
    choose_halves(qualifiers);
    copy_.assign(qualifiers.begin(), qualifiers.end());
    const auto top = static_cast<std::size_t>(std::ranges::count(halves_, 0U));
    std::array<std::size_t, 2> next{0, top};
    for (std::size_t index = 0; index < copy_.size(); ++index) {
        qualifiers[next[halves_[index]]++] = copy_[index];
    }
    halve(qualifiers.first(top), places.first(places.size() / 2));
    halve(qualifiers.subspan(top), places.last(places.size() / 2));
}

}  // namespace tourney
