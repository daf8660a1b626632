/// A container's odds for single games, folded into one match: the lot for who opens, the coin toss
/// after a tie, and the series. A match then takes exactly one random word.
#pragma once

#include "formats/match_rule.hpp"
#include "loader/plugin_field.hpp"

#include <span>
#include <vector>

namespace tourney {

/// The left side's odds, from a game's odds when it is first and when the other is. In a series,
/// each side has `won` so many games already.
Odds fold_odds(const MatchRule& rule, const Odds& left_first, const Odds& right_first,
               std::array<std::uint8_t, 2> won = {});

/// A word's top 31 bits. With a limit of -1 it is never within, and with 2^31 - 1 always, so the
/// probabilities 0 and 1 are exact.
inline std::int32_t luck_of(std::uint32_t word) {
    return static_cast<std::int32_t>(word >> 1U);
}

/// The greatest luck that is within a probability.
std::int32_t limit_of(double probability);

struct Limits {
    std::int32_t wins;
    std::int32_t unbeaten;

    explicit Limits(const Odds& odds);
    Limits(std::int32_t win, std::int32_t no_loss) : wins(win), unbeaten(no_loss) {}

    [[nodiscard]] Winner winner(std::int32_t luck) const {
        return static_cast<Winner>((luck > wins ? 1 : 0) + (luck > unbeaten ? 1 : 0));
    }
};

/// Asks a container for the odds of fixtures, a batch at a time.
class OddsAsker {
public:
    /// `withdrawn` is by entrant, or empty. One who has withdrawn is sure to lose.
    OddsAsker(const MatchRules& rules, std::span<const std::uint8_t> withdrawn)
        : rules_(&rules), withdrawn_(withdrawn) {}

    std::span<const Odds> ask(const PluginField& field, std::span<const Fixture> fixtures);

private:
    const MatchRules* rules_;
    std::span<const std::uint8_t> withdrawn_;
    std::vector<PluginMatch> matches_;
    std::vector<Odds> games_;
    std::vector<Odds> folded_;
};

}  // namespace tourney
