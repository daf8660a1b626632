/// How matches are decided, as data. Stages only pass these rules on; the simulation applies them.
#pragma once

#include "core/result.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace tourney {

/// Who is at home, has white or moves first. In a series it then alternates.
enum class Opener : std::uint8_t { by_lot, left, right };

struct MatchRule {
    std::uint8_t games = 1;  // best of so many
    Opener opener = Opener::by_lot;
    bool decisive = true;  // a tied game goes to a coin toss; a series always is
    bool scored = false;   // the stage uses the score

    /// Whether it is a series whose score in games is wanted, so that each game must be played.
    [[nodiscard]] bool counts_games() const { return scored && games > 1; }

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
    Opener opener = Opener::by_lot;       // who opens, where the rule leaves that to a lot

    [[nodiscard]] bool is_ordinary() const { return *this == MatchStart(); }
    friend bool operator==(const MatchStart&, const MatchStart&) = default;
};

/// A match to be played. In its Outcome, "first" is the left side, whoever opened.
struct Fixture {
    Entrant left;
    Entrant right;
    RuleIndex rule;
    MatchId id = no_match;
    MatchStart start = {};

    [[nodiscard]] MatchRule rule_in(const MatchRules& rules) const {
        MatchRule own = rules[rule];
        own.opener = own.opener == Opener::by_lot ? start.opener : own.opener;
        return own;
    }

    [[nodiscard]] Result result(const Outcome& outcome) const {
        return {.first = left, .second = right, .outcome = outcome, .match = id};
    }
};

}  // namespace tourney
