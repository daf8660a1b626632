/// A container's odds for single games, folded into one match: the lot for who opens, the venues,
/// the series or the legs, extra time and the coin toss. A match then takes exactly one random
/// word.
#pragma once

#include "formats/match_rule.hpp"
#include "loader/plugin_field.hpp"

#include <span>
#include <vector>

namespace tourney {

/// One game of a pair, for the left side, by Venue.
struct GameOdds {
    std::array<Odds, 3> whole;
    std::array<double, 3> after_tie{0.5, 0.5, 0.5};  // to win by extra time or the coin
};

/// The left side's odds in a match that goes by wins.
Odds fold_odds(const MatchRule& rule, const Fixture& fixture, const GameOdds& game);

/// Whether the container's odds cannot decide such a match, so that it must play for the scores.
inline bool must_be_played(const MatchRule& rule, const PluginField& field) {
    return rule.aggregate && field.has_scores() && !field.has_score_odds();
}

/// The scores of one game, with the left side's first. Neutral ground, for a container that cannot
/// tell it, is either side's ground with an even chance.
void score_odds_at(const PluginField& field, Entrant left, Entrant right, Venue venue,
                   std::vector<ScoreOdds>& scores);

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
    void ask_games(const PluginField& field, const Context& context);

    const MatchRules* rules_;
    std::span<const std::uint8_t> withdrawn_;
    std::vector<PluginMatch> matches_;
    std::vector<Odds> answers_;
    std::vector<GameOdds> games_;
    std::vector<Odds> folded_;
};

}  // namespace tourney
