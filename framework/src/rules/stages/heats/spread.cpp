/// The search starts from a cyclic schedule, which has no repeats if the heats are a prime number
/// and no fewer than their seats or the rounds. It then anneals, by swapping two entrants of a
/// round. A pair that meets m times costs m(m - 1)/2, which spreads the repeats that must be.
#include "rules/stages/heats/spread.hpp"

#include "rules/stages/heats/heat_stage.hpp"

namespace tourney {
namespace {

class SpreadSearch {
public:
    SpreadSearch(const HeatRules& rules, std::uint32_t entrants, const SeatLists& earlier,
                 SeatLists rounds)
        : rules_(&rules),
          entrants_(entrants),
          meetings_(std::size_t{entrants} * entrants),
          rounds_(std::move(rounds)) {
        std::ranges::for_each(earlier, [&](const auto& heat) { add_heat(heat); });
        for (std::uint32_t round = 0; round < rounds_.size(); ++round) {
            seat_in_cycles(rounds_[round], round);
        }
    }

    SeatLists run() && {
        constexpr std::size_t most_work = 2'000'000;
        const std::size_t tries =
            std::min(1500 * rounds_.size() * entrants_, most_work / rules_->size);
        SeatLists best = rounds_;
        std::int64_t least = cost_;
        // At each step, a swap that costs one more is taken with half the chance.
        for (unsigned coldness = 2; coldness <= 9 && least > lower_bound(); ++coldness) {
            for (std::size_t tried = 0; tried < tries && cost_ > lower_bound(); ++tried) {
                try_swap(coldness);
            }
            if (cost_ < least) {
                least = cost_;
                best = rounds_;
            }
        }
        return best;
    }

private:
    using Seats = std::span<std::uint32_t>;

    std::uint16_t& met(std::uint32_t one, std::uint32_t other) {
        return meetings_[(std::size_t{std::min(one, other)} * entrants_) + std::max(one, other)];
    }

    void add_heat(std::span<const std::uint32_t> heat) {
        for (std::size_t seat = 0; seat < heat.size(); ++seat) {
            for (const std::uint32_t other : heat.first(seat)) {
                cost_ += met(heat[seat], other)++;
                ++pairs_;
            }
        }
    }

    /// The list is laid out in rows, one for each seat. Row k moves on by k heats in each round.
    void seat_in_cycles(std::vector<std::uint32_t>& list, std::uint32_t round) {
        const auto count = static_cast<std::uint32_t>(list.size());
        const std::uint32_t heats = rules_->heats_for(count);
        const std::vector rows = std::exchange(list, {});
        for (std::uint32_t heat = 0; heat < heats; ++heat) {
            const std::uint32_t size = seats_in_heat(heat, heats, count);
            for (std::uint32_t row = 0; row < size; ++row) {
                const std::uint32_t width = std::min(heats, count - (row * heats));
                list.push_back(rows[(row * heats) + ((heat + (round * row)) % width)]);
            }
            add_heat(std::span(list).last(size));
        }
    }

    /// The cost if all pairs met as evenly as can be.
    [[nodiscard]] std::int64_t lower_bound() const {
        const std::int64_t all = std::int64_t{entrants_} * (entrants_ - 1) / 2;
        const std::int64_t each = pairs_ / all;
        return (all * each * (each - 1) / 2) + (pairs_ % all * each);
    }

    /// Moves the meetings of `leaver` with the rest of a heat to `comer`. Returns what that costs.
    std::int64_t replace(Seats heat, std::uint32_t& seat, std::uint32_t comer) {
        std::int64_t change = 0;
        for (const std::uint32_t& other : heat) {
            if (&other != &seat) {
                change -= --met(seat, other);
                change += met(comer, other)++;
            }
        }
        seat = comer;
        return change;
    }

    void try_swap(unsigned coldness) {
        std::vector<std::uint32_t>& list =
            rounds_[random_.below(static_cast<std::uint32_t>(rounds_.size()))];
        const auto count = static_cast<std::uint32_t>(list.size());
        const std::uint32_t heats = rules_->heats_for(count);
        const auto pick_heat = [&] {
            const std::uint32_t heat = random_.below(heats);
            return Seats(list).subspan((heat * (count / heats)) + std::min(heat, count % heats),
                                       seats_in_heat(heat, heats, count));
        };
        const std::array both{pick_heat(), pick_heat()};
        if (both[0].data() == both[1].data()) {
            return;
        }
        std::uint32_t& one = both[0][random_.below(static_cast<std::uint32_t>(both[0].size()))];
        std::uint32_t& other = both[1][random_.below(static_cast<std::uint32_t>(both[1].size()))];
        const auto swap = [&] {
            const std::uint32_t leaver = one;
            const std::int64_t change = replace(both[0], one, other);
            return change + replace(both[1], other, leaver);
        };
        const std::int64_t change = swap();
        const std::int64_t bits = change * coldness;
        if (change <= 0 || (bits < 32 && random_.word() >> (32 - bits) == 0)) {
            cost_ += change;
        } else {
            swap();
        }
    }

    const HeatRules* rules_;
    std::uint32_t entrants_;
    std::vector<std::uint16_t> meetings_;
    SeatLists rounds_;
    std::int64_t cost_ = 0;
    std::int64_t pairs_ = 0;
    Random random_{1};
};

}  // namespace

std::shared_ptr<const SeatLists> Spreader::spread(const HeatRules& rules, std::uint32_t entrants,
                                                  SeatLists earlier, SeatLists rounds) {
    constexpr std::size_t most_known = 256;
    std::array question{std::move(earlier), std::move(rounds)};
    const std::scoped_lock lock(mutex_);
    if (const auto found = known_.find(question); found != known_.end()) {
        return found->second;
    }
    if (known_.size() == most_known) {
        known_.clear();
    }
    auto answer = std::make_shared<const SeatLists>(
        SpreadSearch(rules, entrants, question[0], question[1]).run());
    return known_[std::move(question)] = std::move(answer);
}

}  // namespace tourney
