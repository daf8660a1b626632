#include "rules/tiebreaks/table_order.hpp"

#include "core/sorting_network.hpp"

#include <numeric>

namespace tourney {
namespace {

constexpr unsigned entrant_bits = max_levels;

/// Keys stay below this, which leaves room for the entrant's number, and a digit below the next.
constexpr std::uint64_t key_range = std::uint64_t{1} << (64 - entrant_bits);
constexpr std::uint64_t digit_range = key_range >> entrant_bits;

}  // namespace

void TableOrder::reset(const Scorebook& book, std::span<const std::uint32_t> seeds,
                       std::span<const std::uint32_t> groups) {
    judge_.record.read(book, seeds, groups);
    judge_.forget();
    members_ = book.members();
    keys_.resize(book.field());
    for (const Entrant member : members_) {
        keys_[member] = 0;
    }
    range_ = 1;
    values_.resize(members_.size());
    spare_.reserve(members_.size());
    sorted_.reserve(members_.size());
}

/// Turns each value into the number of values below it.
void TableOrder::rank(std::span<double> values) {
    sorted_.assign(values.begin(), values.end());
    std::ranges::sort(sorted_);
    for (double& value : values) {
        value = static_cast<double>(std::ranges::lower_bound(sorted_, value) - sorted_.begin());
    }
}

void TableOrder::make_room(std::uint64_t range) {
    if (range_ > key_range / range) {
        spare_.clear();
        for (const Entrant member : members_) {
            spare_.push_back(static_cast<double>(keys_[member]));
        }
        rank(spare_);
        for (std::size_t index = 0; index < members_.size(); ++index) {
            keys_[members_[index]] = static_cast<std::uint64_t>(spare_[index]);
        }
        range_ = members_.size();
    }
    range_ *= range;
}

/// Whole values that lie close together are digits as they stand. Others go by their ranks.
void TableOrder::add_digit() {
    constexpr double no_fraction = 0x1.8p52;  // adding it rounds a smaller number to a whole one
    double least = values_[0];
    double most = least;
    bool whole = true;
    for (const double value : values_) {
        least = std::min(least, value);
        most = std::max(most, value);
        whole &= (value + no_fraction) - no_fraction == value;
    }
    if (!whole || most - least >= digit_range) {
        rank(values_);
        least = 0;
        most = static_cast<double>(values_.size());
    }
    const auto digit = [most](double value) {
        return static_cast<std::uint64_t>(static_cast<std::int64_t>(most - value));
    };
    const std::uint64_t range = digit(least) + 1;
    make_room(range);
    const double* value = values_.data();
    for (const Entrant member : members_) {
        keys_[member] = (keys_[member] * range) + digit(*value++);
    }
}

void TableOrder::draw_lots(std::size_t members, Random& lots) {
    lots_.resize(members);
    std::iota(lots_.begin(), lots_.end(), 0U);
    Random stream = lots;  // a local copy stays in registers
    stream.shuffle(std::span(lots_));
    lots = stream;
    lot_range_ = members;
}

void TableOrder::draw_lots_again(Random& lots) {
    for (const Entrant member : order_) {
        keys_[member] = lots.word() >> (32 - second_lot_bits);
    }
    std::ranges::transform(members_, lots_.begin(), [&](Entrant member) {
        return static_cast<std::uint32_t>(keys_[member]);
    });
    lot_range_ = 1U << second_lot_bits;
}

std::span<const Entrant> TableOrder::break_ties(std::span<const TieBreak> steps,
                                                Procedure procedure, TieBreaker::Shown* shown) {
    merits_.resize(keys_.size());
    parted_by_.resize(keys_.size());
    for (const Entrant member : members_) {
        merits_[member] = keys_[member];
    }
    if (shown != nullptr) {
        shown->assign(steps.size(), std::vector<double>(keys_.size()));
    }
    refine_by_lot();
    sort();
    breaker_.set_rules(steps, procedure);
    for (std::size_t begin = 0, end = 1; begin < order_.size(); begin = end++) {
        while (end < order_.size() && merits_[order_[end]] == merits_[order_[begin]]) {
            ++end;
        }
        const std::span set = std::span(order_).subspan(begin, end - begin);
        const std::span parted = set.size() > 1 || shown != nullptr
                                     ? breaker_.order(judge_, set, set.size(), shown)
                                     : std::span<const std::uint8_t>();
        // Those who stay level take the key and the step of the last of them.
        std::uint8_t step = by_merit;
        for (std::size_t place = set.size(), last = place - 1; place-- > 0;) {
            if (place < parted.size() && parted[place] != TieBreaker::still_level) {
                step = parted[place];
                last = place;
            }
            keys_[set[place]] = begin + last;
            parted_by_[set[place]] = step;
        }
    }
    range_ = order_.size();
    return order_;
}

void TableOrder::refine_by_lot() {
    const std::uint64_t range = lot_range_;
    make_room(range);
    const std::uint32_t* lot = lots_.data();
    for (const Entrant member : members_) {
        keys_[member] = (keys_[member] * range) + *lot++;
    }
}

std::span<const Entrant> TableOrder::sort() {
    sorted_keys_.resize(members_.size());
    order_.resize(members_.size());
    std::ranges::transform(members_, sorted_keys_.begin(), [&](Entrant member) {
        return (keys_[member] << entrant_bits) | member;
    });
    sort_keys(sorted_keys_);
    std::ranges::transform(sorted_keys_, order_.begin(), [](std::uint64_t key) {
        return static_cast<Entrant>(key % (1U << entrant_bits));
    });
    return order_;
}

}  // namespace tourney
