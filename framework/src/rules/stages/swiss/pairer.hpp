/// Pairing a Swiss round: the first pairing, in an order of preference, with the fewest rematches.
#pragma once

#include "rules/stages/swiss/meetings.hpp"

namespace tourney {

/// Whom the top entrant would like to meet, within its score group and after that further down.
enum class Preference : std::uint8_t {
    nearest,
    other_half,  // the top of the bottom half
    lowest
};

/// `pair` takes an even number of entrants in the order of the standings, rearranges them so that
/// neighbours meet, and returns the number of rematches. It takes polynomial time.
class Pairer {
public:
    /// `scores` is by entrant; nobody has more than `most_met` opponents in `meetings`. `spare` is
    /// working memory.
    Pairer(const Meetings& meetings, std::span<const std::int32_t> scores, std::size_t most_met,
           std::vector<Entrant>& spare)
        : meetings_(&meetings), scores_(scores), most_met_(most_met), spare_(&spare) {}

    std::uint32_t pair(std::span<Entrant> order, Preference preference);

    /// How many at the top of the order have the same score.
    [[nodiscard]] std::size_t group_size(std::span<const Entrant> order) const;

    /// How many opponents a search may try before a maximum matching takes over. The pairing is the
    /// same either way.
    void set_patience(std::uint32_t tries) { patience_ = tries; }

private:
    class Choices;

    [[nodiscard]] Choices choices(std::span<const Entrant> order) const;
    std::size_t pair_greedily(std::span<Entrant> order);
    bool search(std::span<Entrant> order, std::uint32_t rematches);
    std::uint32_t pair_by_matching(std::span<Entrant> order);

    const Meetings* meetings_;
    std::span<const std::int32_t> scores_;
    std::size_t most_met_;
    std::vector<Entrant>* spare_;
    Preference preference_ = Preference::nearest;
    std::uint32_t patience_ = 200;
    std::uint32_t tries_left_ = 0;
};

}  // namespace tourney
