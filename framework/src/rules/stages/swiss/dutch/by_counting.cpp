#include "rules/stages/swiss/dutch/by_counting.hpp"

namespace tourney::dutch {
namespace {

// The digits of a quality. The two lowest bits are C14 and C16.
constexpr unsigned strongly_denied_shift = 2;  // C13
constexpr unsigned denied_shift = 15;          // C12
constexpr unsigned absolute_shift = 28;        // pairs that C3, C10 or C11 would count
constexpr unsigned unplayed_shift = 41;        // C9
constexpr unsigned floater_shift = 48;         // C8

/// The kinds of wish that are for one colour, and of at least some strength.
struct WishSet {
    std::uint32_t kinds;
    unsigned shift;  // of the digit that counts its pairs
};

constexpr std::array<WishSet, 6> wish_sets{{{0b0001110, denied_shift},
                                            {0b0001100, strongly_denied_shift},
                                            {0b0001000, absolute_shift},
                                            {0b1110000, denied_shift},
                                            {0b1100000, strongly_denied_shift},
                                            {0b1000000, absolute_shift}}};

/// How many players are in each of the `wish_sets`.
std::array<std::int32_t, 6> sizes_of_sets(std::span<const std::int32_t> counts) {
    return {counts[1] + counts[2] + counts[3], counts[2] + counts[3], counts[3],
            counts[4] + counts[5] + counts[6], counts[5] + counts[6], counts[6]};
}

void set_bit(std::span<std::uint64_t> bits, std::size_t index, bool value) {
    std::uint64_t& word = bits[index / Transposition::word_bits];
    const std::uint64_t bit = std::uint64_t{1} << (index % Transposition::word_bits);
    word = value ? word | bit : word & ~bit;
}

}  // namespace

std::size_t CountingPairer::kind_of(const Player& player) {
    return static_cast<std::size_t>(player.strength) + (player.wish == black ? 3 : 0);
}

CountingPairer::Quality CountingPairer::colour_bound(const Counts& counts, std::int32_t pairs) {
    const std::array sizes = sizes_of_sets(counts);
    Quality quality = 0;
    for (std::size_t set = 0; set < sizes.size(); ++set) {
        quality += static_cast<Quality>(std::max(sizes[set] - pairs, 0)) << wish_sets[set].shift;
    }
    return quality;
}

/// By kind: the kinds that it may meet in a candidate that reaches the bound.
std::array<std::uint32_t, CountingPairer::kinds> CountingPairer::fitting_kinds(const Counts& counts,
                                                                               std::int32_t pairs) {
    const std::array sizes = sizes_of_sets(counts);
    std::array<std::uint32_t, kinds> fitting{};
    fitting.fill(UINT32_MAX);
    for (std::size_t set = 0; set < sizes.size(); ++set) {
        const auto [members, shift] = wish_sets[set];
        const bool is_in_excess = sizes[set] > pairs && shift != absolute_shift;
        for (std::size_t kind = 0; kind < kinds; ++kind) {
            if (const bool is_member = ((members >> kind) & 1U) != 0; is_member != is_in_excess) {
                fitting[kind] &= is_member ? ~members : members;
            }
        }
    }
    return fitting;
}

/// The bound on the quality if this member floats, by what is known so far of its cost.
CountingPairer::Quality CountingPairer::with_floater(std::uint32_t member) const {
    const Player& floater = player(member);
    return (Quality{floater_check_->least_cost(member)} << floater_shift) +
           (floats_to_bye_ ? Quality{floater.unplayed} << unplayed_shift : 0) +
           without_[kind_of(floater)] + ((floater.down & last_round) != 0 ? 2 : 0) +
           ((floater.down & round_before) != 0 ? 1 : 0);
}

/// The bound on the quality for those who are still unpaired. It works out floaters' costs only
/// until the best floater's is known.
CountingPairer::Quality CountingPairer::bound() {
    if (!has_floater_) {
        return colour_bound(counts_, pairs_);
    }
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        --counts_[kind];
        without_[kind] = counts_[kind] >= 0 ? colour_bound(counts_, pairs_) : 0;
        ++counts_[kind];
    }
    for (;;) {
        Quality least = UINT64_MAX;
        std::uint32_t best = 0;
        for (const std::uint32_t member : remainder_) {
            const Quality quality = with_floater(member);
            best = quality <= least ? member : best;
            least = std::min(least, quality);
        }
        if (least >> floater_shift == floater_check_->cost_of(best)) {
            return least;
        }
    }
}

/// Pairs a mover with the earliest resident who has not floated up lately, and who leaves the
/// target within reach.
bool CountingPairer::pair_mover(std::uint32_t mover, Pairing& pairing) {
    const std::uint32_t fitting = fitting_kinds(counts_, pairs_)[kind_of(player(mover))];
    --counts_[kind_of(player(mover))];
    --pairs_;
    for (auto place = remainder_.begin(); place != remainder_.end(); ++place) {
        const std::uint32_t resident = *place;
        const Pair pair{bracket_.member(mover), bracket_.member(resident)};
        const std::size_t kind = kind_of(player(resident));
        if (((fitting >> kind) & 1U) == 0 || player(resident).up != 0 ||
            !field_->may_meet(pair[0], pair[1])) {
            continue;
        }
        const ColourFaults faults = colour_faults(player(mover), player(resident));
        const Quality cost = (Quality{faults.denied} << denied_shift) +
                             (Quality{faults.strongly_denied} << strongly_denied_shift);
        place = remainder_.erase(place);
        --counts_[kind];
        if (cost + bound() == target_) {
            target_ -= cost;
            pairing.pairs.push_back(pair);
            return true;
        }
        ++counts_[kind];
        place = remainder_.insert(place, resident);
    }
    return false;
}

/// The upper half are the rows, and the lower half the columns.
void CountingPairer::allow_opponents() {
    const auto half = static_cast<std::uint32_t>(pairs_);
    const std::span lower = std::span(remainder_).subspan(half);
    const std::size_t words = transposition_.words();
    const auto columns_for = [&](std::size_t kind) {
        return std::span(columns_for_kind_).subspan(kind * words, words);
    };
    // The first rows of that table are for each kind's opponents, and the later for its members.
    columns_for_kind_.assign(2 * kinds * words, 0);
    for (std::uint32_t column = 0; column < lower.size(); ++column) {
        columns_[bracket_.member(lower[column])] = column;
        set_bit(columns_for(kinds + kind_of(player(lower[column]))), column, true);
    }
    const std::array fitting = fitting_kinds(counts_, pairs_);
    for (std::size_t kind = 0; kind < kinds; ++kind) {
        for (std::size_t other = 0; counts_[kind] > 0 && other < kinds; ++other) {
            for (std::size_t word = 0; ((fitting[kind] >> other) & 1U) != 0 && word < words;
                 ++word) {
                columns_for(kind)[word] |= columns_for(kinds + other)[word];
            }
        }
    }
    for (std::uint32_t row = 0; row < half; ++row) {
        const std::span allowed = transposition_.allowed(row);
        std::ranges::copy(columns_for(kind_of(player(remainder_[row]))), allowed.begin());
        for (const Rank other : field_->kept_from(bracket_.member(remainder_[row]))) {
            if (columns_[other] != nobody) {
                set_bit(allowed, columns_[other], false);
            }
        }
    }
    for (const std::uint32_t member : lower) {
        columns_[bracket_.member(member)] = nobody;
    }
}

/// An extra row of the transposition picks the floater. If that floater costs more than its bound
/// said, the search is run again.
bool CountingPairer::pair_remainder(Pairing& pairing) {
    const auto half = static_cast<std::uint32_t>(pairs_);
    const std::span lower = std::span(remainder_).subspan(half);
    const auto opponent = [&](std::uint32_t row) { return lower[transposition_.column_of(row)]; };
    transposition_.reset(static_cast<std::uint32_t>(lower.size()));
    allow_opponents();
    do {
        for (std::uint32_t column = 0; has_floater_ && column < lower.size(); ++column) {
            set_bit(transposition_.allowed(half), column, with_floater(lower[column]) == target_);
        }
        if (!transposition_.find()) {
            return false;
        }
    } while (has_floater_ && floater_check_->cost_of(opponent(half)) != target_ >> floater_shift);
    for (std::uint32_t row = 0; row < half; ++row) {
        pairing.pairs.push_back({bracket_.member(remainder_[row]), bracket_.member(opponent(row))});
    }
    if (has_floater_) {
        pairing.floaters.push_back(bracket_.member(opponent(half)));
    }
    return true;
}

bool CountingPairer::pair(const Bracket& bracket, FloaterCheck& floater_check, Pairing& pairing) {
    const auto movers = static_cast<std::uint32_t>(bracket.movers.size());
    bracket_ = bracket;
    floater_check_ = &floater_check;
    has_floater_ = bracket.size() % 2 == 1;
    floats_to_bye_ = field_->bye_is_no_lower_than(bracket.begin);
    pairs_ = static_cast<std::int32_t>(bracket.size() / 2);
    counts_ = {};
    remainder_.clear();
    bool is_regular = movers <= bracket.residents();
    for (std::uint32_t member = 0; member < bracket.size(); ++member) {
        const Player& entered = player(member);
        is_regular = is_regular && !entered.would_tilt(entered.wish) &&
                     (entered.wish == 0 || !entered.would_repeat(entered.wish));
        ++counts_[kind_of(entered)];
        if (member >= movers) {
            remainder_.push_back(member);
        }
    }
    if (!is_regular || (!has_floater_ && !floater_check.allows_no_floater())) {
        return false;
    }
    target_ = bound();
    const std::size_t before = pairing.pairs.size();
    bool is_on_target = target_ >> floater_shift != FloaterCheck::hopeless;
    for (std::uint32_t mover = 0; is_on_target && mover < movers; ++mover) {
        is_on_target = pair_mover(mover, pairing);
    }
    if (is_on_target && pair_remainder(pairing)) {
        return true;
    }
    pairing.pairs.resize(before);
    return false;
}

}  // namespace tourney::dutch
