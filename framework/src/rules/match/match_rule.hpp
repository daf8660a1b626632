/// How matches are decided, as data. Stages only pass these rules on; the simulation applies them.
#pragma once

#include "core/result.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <vector>

namespace tourney {

/// The side from whose view a rule's `venues` are written. With the usual "HA", that side is at
/// home, has White or moves first in the first game.
enum class Opener : std::uint8_t { by_lot, left, right, better_seed };

/// Who is at home in one game.
enum class Venue : std::uint8_t { left, right, neutral };

/// Extra time, as a share of a match.
inline constexpr double extra_time_share = 1.0 / 3;

struct MatchRule {
    std::uint8_t games = 1;  // best of so many, or so many legs
    Opener opener = Opener::by_lot;
    bool decisive = true;     // a game that ends level goes to a coin toss
    bool scored = false;      // the stage uses the score
    bool aggregate = false;   // the scores of all its games add up
    bool extra_time = false;  // before the coin toss
    /// One letter for each game, repeated as often as needed. With H the opener is at home, with A
    /// it is away, and with N the ground is neutral.
    std::string venues = "HA";
    /// By entrant, or null. On neutral ground a host is at home, unless both sides are hosts.
    std::shared_ptr<const std::vector<std::uint8_t>> hosts = nullptr;
    /// In a table, how one game that is level goes on; with `regulation` it stands as a tie. Such a
    /// rule is not `decisive`, so that its odds and scores are those of regulation time.
    Decided goes_on = Decided::regulation;
    bool detailed = false;       // the stage reads how its one game was decided, or its counts
    bool may_end_level = false;  // a result may leave the series without a winner, as in a table

    [[nodiscard]] bool has_neutral_game() const {
        return venues[0] == 'N' || (games > 1 && venues.find('N') < games);
    }

    /// Whether the match is a single game, with no extra time and no hosts.
    [[nodiscard]] bool is_one_game() const { return games == 1 && !extra_time && !hosts; }

    /// Whether it is a series whose score in games is wanted, so that each game must be played.
    [[nodiscard]] bool counts_games() const { return scored && games > 1; }

    /// Whether it is a series whose games may be drawn. The side with more wins takes it.
    [[nodiscard]] bool has_drawn_games() const { return !decisive && games > 1; }

    friend bool operator==(const MatchRule&, const MatchRule&) = default;
};

using RuleIndex = std::uint32_t;

/// Every rule that a competition uses, each once.
using MatchRules = std::vector<MatchRule>;

/// Adds the rule unless the table has it.
inline RuleIndex add_rule(MatchRules& rules, const MatchRule& rule) {
    const auto index = static_cast<RuleIndex>(std::ranges::find(rules, rule) - rules.begin());
    if (index == rules.size()) {
        rules.push_back(rule);
    }
    return index;
}

/// What is known of one match beyond its rule.
struct MatchStart {
    std::array<std::uint8_t, 2> games{};  // of a series: won so far by the left and the right side
    Opener opener = Opener::by_lot;       // who is at home in its first game, where that is known
    bool neutral = false;                 // nobody is at home, whatever the rule says
    std::uint8_t legs = 0;                // of a match on aggregate: how many have been played
    float lead = 0;                       // and by how much the left side leads after them
    std::uint8_t drawn_games = 0;

    [[nodiscard]] bool is_ordinary() const {
        return played() == 0 && opener == Opener::by_lot && !neutral && lead == 0;
    }
    [[nodiscard]] unsigned played() const {
        return unsigned{games[0]} + games[1] + drawn_games + legs;
    }

    friend bool operator==(const MatchStart&, const MatchStart&) = default;
};

/// A match to be played. In its Outcome, "first" is the left side, whoever opened.
struct Fixture {
    Entrant left;
    Entrant right;
    RuleIndex rule;
    MatchId id = no_match;
    MatchStart start = {};
    bool right_is_better = false;  // by seed, in a stage that uses them

    /// Which side opens this match: the left, the right, or whichever a lot picks.
    [[nodiscard]] Opener opener_under(const MatchRule& match_rule) const {
        if (start.opener != Opener::by_lot && match_rule.venues[0] != 'N') {
            return (start.opener == Opener::left) == (match_rule.venues[0] == 'H') ? Opener::left
                                                                                   : Opener::right;
        }
        if (match_rule.opener == Opener::better_seed) {
            return right_is_better ? Opener::right : Opener::left;
        }
        return match_rule.opener;
    }

    /// Games count from 0.
    [[nodiscard]] Venue venue(const MatchRule& match_rule, bool left_opens,
                              std::size_t game) const {
        const char letter = match_rule.venues[game % match_rule.venues.size()];
        // If the rule has the first game on neutral ground too, the later ones keep their venues.
        if (start.neutral && (letter == 'N' || match_rule.venues[0] != 'N')) {
            return Venue::neutral;
        }
        if (letter != 'N') {
            return (letter == 'H') == left_opens ? Venue::left : Venue::right;
        }
        if (!match_rule.hosts || (*match_rule.hosts)[left] == (*match_rule.hosts)[right]) {
            return Venue::neutral;
        }
        return (*match_rule.hosts)[left] != 0 ? Venue::left : Venue::right;
    }

    /// The venue of its next game. There is none yet if that depends on a lot.
    [[nodiscard]] std::optional<Venue> next_venue(const MatchRule& match_rule) const {
        const Opener opener = opener_under(match_rule);
        const Venue next = venue(match_rule, opener != Opener::right, start.played());
        const bool is_open =
            opener == Opener::by_lot && next != venue(match_rule, false, start.played());
        return is_open ? std::nullopt : std::optional(next);
    }

    [[nodiscard]] Result result(const Outcome& outcome) const {
        return {.first = left,
                .second = right,
                .outcome = outcome,
                .match = id,
                .neutral = start.neutral};
    }
};

}  // namespace tourney
