#pragma once

#include "simulation/odds/chances.hpp"

#include <array>
#include <optional>
#include <vector>

namespace tourney {

/// Every pair's odds of each score, so that a score too takes one random word.
///
/// A pair has an alias table (Walker, 1977) with a cell for each score from 0-0 to 15-15: 16 times
/// the first side's goals, plus the second's. A word's low byte picks a cell, and its other 24 bits
/// choose between that cell's own score and its alias, so each chance is right to 2^-32. The cell
/// of 15-15 stands for that and for every score outside the grid; a second word picks among those.
///
/// All pairs lie together in a layer. There is one for each kind of ground that is played on: the
/// first side's own, neutral, or neutral but for hosts.
class ScoreTable {
public:
    static constexpr std::size_t cells = 256;
    static constexpr std::int32_t outside = cells - 1;
    static constexpr std::int32_t most_goals = 15;

    /// Nothing for a field with too many entrants or scores; its container plays instead.
    /// With `any_neutral`, a fixture may be on neutral ground whatever its rule says.
    static std::optional<ScoreTable> make(const PluginField& field, const MatchRules& rules,
                                          bool any_neutral = false);

    /// As OddsTables::add_mirrors. Only kernels read those pairs, so they have no rare scores.
    void add_mirrors(std::uint32_t kinds);

    /// An entry has its alias in the low byte, and above that its threshold as a signed number.
    [[nodiscard]] const std::int32_t* entries() const { return entries_.data(); }
    [[nodiscard]] std::uint32_t field_size() const { return size_; }
    [[nodiscard]] std::size_t offset(Entrant first, Entrant second) const {
        return ((std::size_t{first} * size_) + second) * cells;
    }

    /// Where the layer begins, to which `offset` adds.
    [[nodiscard]] std::size_t layer(RuleIndex rule, const MatchStart& start = {}) const {
        return start.neutral ? layers_.back() : layers_[rule];
    }

    /// `pair` is a layer and an offset.
    [[nodiscard]] Outcome outcome(std::size_t pair, Random& random) const {
        const auto word = static_cast<std::int32_t>(random.word());
        const std::int32_t entry = entries_[pair + static_cast<std::size_t>(word & outside)];
        const std::int32_t cell = ((word | outside) < entry ? word : entry) & outside;
        if (cell == outside) {
            return rare_outcome(pair / cells, luck_of(random.word()));
        }
        const std::int32_t goals = cell >> 4;
        const std::int32_t other = cell & most_goals;
        const int winner = (goals <= other ? 1 : 0) + (goals < other ? 1 : 0);
        return {static_cast<Winner>(winner), true, static_cast<double>(goals),
                static_cast<double>(other)};
    }

private:
    struct RareScore {
        std::int32_t limit;  // rising, for each pair in turn
        double first, second;
    };

    bool add_layer(const PluginField& field, const MatchRule& rule);
    void add(std::size_t offset, std::span<const ScoreOdds> scores);
    [[nodiscard]] Outcome rare_outcome(std::size_t pair, std::int32_t luck) const;

    std::uint32_t size_ = 0;
    std::vector<std::size_t> layers_;  // by rule, and then the neutral one
    std::vector<std::int32_t> entries_;
    std::vector<RareScore> rare_;
    std::vector<std::uint32_t> rare_begins_;  // by pair, and one more
};

}  // namespace tourney
