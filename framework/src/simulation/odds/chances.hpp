/// A container's odds for single games, folded into one match: the lot for who opens, the venues,
/// the series or the legs, extra time and the coin toss. A match then takes exactly one random
/// number, its luck.
#pragma once

#include "loader/plugin_field.hpp"
#include "rules/match/match_rule.hpp"

#include <span>
#include <vector>

namespace tourney {

/// One game of a pair, for the left side, by Venue.
struct GameOdds {
    std::array<Odds, 3> whole;
    /// Its chance after a tie, by extra time or the coin.
    std::array<double, 3> after_tie{0.5, 0.5, 0.5};
};

inline Odds from_the_other_side(const Odds& odds) {
    return {odds.second_wins, odds.tie, odds.first_wins};
}

/// The left side's odds in a match that goes by wins.
Odds fold_odds(const MatchRule& rule, const Fixture& fixture, const GameOdds& game);

/// Whether it is the usual match of a bracket: one game, with a lot for who is first.
inline bool is_a_toss_up(const MatchRule& rule) {
    return rule.is_one_game() && rule.decisive && rule.opener == Opener::by_lot &&
           !rule.has_neutral_game();
}

/// The left side's chance in such a match, to the last bit as `fold_odds` has it.
inline double chance_by_lot(const Odds& left_first, const Odds& right_first) {
    const double as_first = left_first.first_wins + (left_first.tie * 0.5);
    return std::min(1.0, (as_first + (right_first.second_wins + (right_first.tie * 0.5))) / 2);
}

/// Whether the container must play such a match, because it needs scores and the container gives no
/// odds of them, or because it needs the container's details.
inline bool must_be_played(const MatchRule& rule, const PluginField& field) {
    return (rule.aggregate && field.has_scores() && !field.has_score_odds()) ||
           (rule.detailed && field.has_details());
}

/// The scores of one game, with the left side's first. Neutral ground, for a container that cannot
/// tell it, is either side's ground with an even chance.
void score_odds_at(const PluginField& field, Entrant left, Entrant right, Venue venue,
                   std::vector<ScoreOdds>& scores);

/// The left side's odds in the overtime of a game that it opened. Overtime goes as extra time
/// would, and by a coin where the container cannot play that.
Odds overtime_odds(const PluginField& field, const MatchRule& rule, const Fixture& fixture,
                   Context context = {});

/// A word's top 31 bits. With a limit of -1 it is never within, and with 2^31 - 1 always, so the
/// probabilities 0 and 1 are exact.
inline std::int32_t luck_of(std::uint32_t word) {
    return static_cast<std::int32_t>(word >> 1U);
}

/// Borosh and Niederreiter's multiplier (1983). It spreads the pairs (w, w × this) evenly over the
/// square, so two matches that take them are independent to within 1e-8.
inline constexpr std::uint32_t lattice_multiplier = 1812433253;

/// The chance of a stage's matches. A word gives two lucks, since making it is most of a match's
/// cost in a kernel.
class LuckStream : public Random {
public:
    explicit LuckStream(Random words = Random(), std::uint32_t latest = 0, bool has_spare = false)
        : Random(words), latest_(latest), has_spare_(has_spare) {}

    std::int32_t luck() {
        has_spare_ = !has_spare_;
        latest_ = has_spare_ ? word() : latest_ * lattice_multiplier;
        return luck_of(latest_);
    }

private:
    std::uint32_t latest_;
    bool has_spare_;
};

/// The greatest luck that is within a probability.
inline std::int32_t limit_of(double probability) {
    const double scaled = std::clamp(probability, 0.0, 1.0) * 0x1p31;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): nothing here is negative
    const auto steps = static_cast<std::int64_t>(scaled + 0.5);
    return static_cast<std::int32_t>(steps - 1);
}

struct Limits {
    std::int32_t wins;
    std::int32_t unbeaten;

    explicit Limits(const Odds& odds)
        : wins(limit_of(odds.first_wins)),
          unbeaten(odds.tie == 0 ? wins : std::max(wins, limit_of(1 - odds.second_wins))) {}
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
    void fold_each(const PluginField& field, std::span<const Fixture> fixtures);
    void ask_games(const PluginField& field, const Context& context);

    const MatchRules* rules_;
    std::span<const std::uint8_t> withdrawn_;
    std::vector<PluginMatch> matches_;
    std::vector<Odds> answers_;
    std::vector<GameOdds> games_;
    std::vector<Odds> folded_;
};

}  // namespace tourney
