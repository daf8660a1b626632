#pragma once

#include "simulation/odds/chances.hpp"

#include <atomic>
#include <mutex>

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
/// first side's own, neutral, or neutral but for hosts. A pair is tabulated when it is first asked
/// for, and takes no memory until then. Any number of threads may use the table at once.
class ScoreTable {
public:
    static constexpr std::size_t cells = 256;
    static constexpr std::int32_t outside = cells - 1;
    static constexpr std::int32_t most_goals = 15;

    /// Nothing for a field with too many entrants or scores; its container plays instead. The field
    /// must outlive the table. With `any_neutral`, a fixture may be on neutral ground whatever its
    /// rule says. With a `twin_offset`, as Design has it, an entrant may meet itself.
    static std::optional<ScoreTable> make(const PluginField& field, const MatchRules& rules,
                                          bool any_neutral = false, std::uint32_t twin_offset = 0);

    /// An entry has its alias in the low byte, and above that its threshold as a signed number.
    [[nodiscard]] const std::int32_t* entries() const { return pairs_->entries.get(); }

    [[nodiscard]] std::size_t layer(RuleIndex rule, const MatchStart& start = {}) const {
        return start.neutral ? layers_.back() : layers_[rule];
    }

    /// How far the entries of one first side are from those of the next.
    [[nodiscard]] std::size_t row_size() const { return size_ * cells; }

    /// Tabulates a pair if need be, and returns where its entries begin.
    [[nodiscard]] std::size_t offset(std::size_t layer, Entrant first, Entrant second) const {
        const std::size_t pair = (((layer * size_) + first) * size_) + second;
        if (!pairs_->is_ready[pair].load(std::memory_order_acquire)) {
            tabulate(pair);
        }
        return pair * cells;
    }

    /// The same for a whole layer.
    [[nodiscard]] std::size_t offset(std::size_t layer) const;

    void tabulate_all() const;

    [[nodiscard]] Outcome outcome(std::size_t offset, Random& random) const {
        const auto word = static_cast<std::int32_t>(random.word());
        const std::int32_t entry = entries()[offset + static_cast<std::size_t>(word & outside)];
        const std::int32_t cell = ((word | outside) < entry ? word : entry) & outside;
        if (cell == outside) {
            return rare_outcome(offset / cells, luck_of(random.word()));
        }
        const std::int32_t goals = cell >> 4;
        const std::int32_t other = cell & most_goals;
        const int winner = (goals <= other ? 1 : 0) + (goals < other ? 1 : 0);
        return {static_cast<Winner>(winner), true, static_cast<double>(goals),
                static_cast<double>(other)};
    }

private:
    struct RareScore {
        std::int32_t limit;  // rising
        double first, second;
    };

    /// Copies of the table share them.
    struct Pairs {
        explicit Pairs(std::size_t count)
            : entries(std::make_unique_for_overwrite<Entries>(count * cells)),
              rare(count),
              is_ready(count) {}

        using Entries = std::int32_t[];  // NOLINT(*-c-arrays): a vector would touch every page
        std::unique_ptr<Entries> entries;
        std::vector<std::vector<RareScore>> rare;
        std::vector<std::atomic<bool>> is_ready;
        std::mutex mutex;
    };

    void tabulate(std::size_t pair) const;
    [[nodiscard]] Outcome rare_outcome(std::size_t pair, std::int32_t luck) const;

    const PluginField* field_ = nullptr;
    std::uint32_t size_ = 0;
    std::uint32_t twin_offset_ = 0;
    MatchRules grounds_;               // by layer
    std::vector<std::size_t> layers_;  // by rule, and then the neutral one
    std::shared_ptr<Pairs> pairs_;
};

}  // namespace tourney
