#pragma once

#include "simulation/odds/chances.hpp"

#include <map>
#include <optional>
#include <vector>

namespace tourney {

/// No table of every pair is made for more entrants than this.
inline constexpr std::uint32_t max_tabulated = 2048;

/// The limits of every pair under each match rule, so that a run never calls the plugin. All the
/// tables lie in one array, and equal ones are kept once.
class OddsTables {
public:
    /// Where a rule's two tables begin. They are the same if no match ends level.
    struct Offsets {
        std::uint32_t wins = 0;
        std::uint32_t unbeaten = 0;

        [[nodiscard]] bool has_ties() const { return wins != unbeaten; }
        friend bool operator==(const Offsets&, const Offsets&) = default;
    };

    /// It leaves out the rules for which the container's scores are needed.
    OddsTables(const PluginField& field, const MatchRules& rules,
               std::span<const std::uint8_t> withdrawn);

    /// A row is a power of two long.
    [[nodiscard]] int shift() const { return shift_; }
    [[nodiscard]] const std::int32_t* data() const { return limits_.data(); }
    /// The tables of a rule. If seeds matter to it, they take the left side as the better seed.
    [[nodiscard]] Offsets offsets(RuleIndex rule) const { return offsets_[rule][0]; }

    /// For a pool with two copies of so many kinds. It lets the first copy of each meet itself,
    /// with its odds against the second. Call it before `add`.
    void add_mirrors(std::uint32_t kinds);

    /// Adds the limits of one fixture with a start of its own.
    void add(const Fixture& special, const Odds& odds);

    /// The tables of a fixture. If it has a start of its own, they are valid for its pair only.
    [[nodiscard]] Offsets offsets(const Fixture& fixture) const {
        return fixture.start.is_ordinary() ? offsets_[fixture.rule][fixture.right_is_better ? 1 : 0]
                                           : special_.at({fixture.left, fixture.right, fixture.id});
    }

    [[nodiscard]] Limits limits(const Fixture& fixture) const {
        const std::size_t cell = (std::size_t{fixture.left} << shift_) | fixture.right;
        const Offsets tables = offsets(fixture);
        return {limits_[tables.wins + cell], limits_[tables.unbeaten + cell]};
    }

private:
    Offsets tabulate(const PluginField& field, OddsAsker& asker, Fixture like, bool decisive);
    std::uint32_t keep(const std::vector<std::int32_t>& table);

    int shift_;
    std::vector<std::int32_t> limits_;
    std::vector<std::array<Offsets, 2>> offsets_;  // by rule, then by the side of the better seed
    std::map<std::array<std::uint32_t, 3>, Offsets> special_;  // by the sides and the id
};

}  // namespace tourney
