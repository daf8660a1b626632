#pragma once

#include "rules/tiebreaks/book_record.hpp"

#include <concepts>
#include <span>
#include <vector>

namespace tourney {

/// A lot across groups is so many bits of a random word.
inline constexpr int second_lot_bits = 19;

/// An order that starts with everyone level, and that each criterion refines. A criterion gives
/// each entrant a value, and never compares two alone, so it cannot cycle. Each is one more digit
/// of a key, which leaves a single sort for the end. The tie-breaks then see only those who are
/// still level.
class TableOrder {
public:
    /// Says that what came before the tie-breaks parts an entrant from the next.
    static constexpr std::uint8_t by_merit = TieBreaker::still_level - 1;

    /// These must last until the order is read. `seeds` and `groups` are by entrant.
    void reset(const Scorebook& book, std::span<const std::uint32_t> seeds,
               std::span<const std::uint32_t> groups);

    /// Among those who are level, more comes first.
    template <std::invocable<Entrant> Value> void refine(const Value& value) {
        std::ranges::transform(members_, values_.begin(), [&](Entrant entrant) {
            return static_cast<double>(value(entrant));
        });
        add_digit();
    }

    /// Applies steps without a lot, and returns the order. Those who stay level are listed by their
    /// lots, and keep one level.
    std::span<const Entrant> break_ties(std::span<const TieBreak> steps, Procedure procedure,
                                        TieBreaker::Shown* shown = nullptr);

    /// After `break_ties`: the step that parts an entrant's level from the next, or `by_merit`.
    [[nodiscard]] std::uint8_t parted_by(Entrant entrant) const { return parted_by_[entrant]; }

    [[nodiscard]] bool is_dropped(const TieBreak& step) { return judge_.is_dropped(step); }

    /// Gives each member a different lot: their numbers in the draw, shuffled. Lower is better.
    void draw_lots(std::size_t members, Random& lots);

    /// Gives the members other lots, in their sorted order, and so ends that order. One who has won
    /// a lot in its group is then no likelier to win one across the groups.
    void draw_lots_again(Random& lots);

    /// Gives each member the same lot, which parts nobody.
    void draw_no_lots(std::size_t members) {
        lots_.assign(members, 0);
        lot_range_ = 1;
    }

    /// By member.
    [[nodiscard]] std::span<const std::uint32_t> lots() const { return lots_; }

    void refine_by_lot();

    /// Best first.
    std::span<const Entrant> sort();

    /// By entrant; lower is ahead, and equal is level.
    [[nodiscard]] std::span<const std::uint64_t> levels() const { return keys_; }

private:
    void add_digit();
    void rank(std::span<double> values);
    void make_room(std::uint64_t range);

    std::span<const Entrant> members_;
    std::vector<std::uint64_t> keys_;
    std::vector<std::uint64_t> merits_;  // the keys before the tie-breaks
    std::vector<std::uint8_t> parted_by_;
    std::uint64_t range_ = 1;
    std::uint64_t lot_range_ = 1;
    std::vector<double> values_;  // by member, as are the next three
    std::vector<double> spare_;
    std::vector<double> sorted_;
    std::vector<std::uint32_t> lots_;
    std::vector<std::uint64_t> sorted_keys_;
    std::vector<Entrant> order_;
    BookJudge judge_;
    TieBreaker breaker_;
};

}  // namespace tourney
