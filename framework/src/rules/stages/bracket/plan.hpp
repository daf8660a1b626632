/// Knockouts and double elimination are one tree, and side matches among its losers whose wiring
/// never depends on results. A plan is that wiring.
#pragma once

#include "rules/match/match_rule.hpp"

#include <tourney/bracket_tree.hpp>

#include <string>
#include <vector>

namespace tourney {

/// Where an entrant comes from. Slot 0 is the tree's winner, and slot k, below the number of
/// leaves, the loser at node k. After those come the winner and the loser of each side match.
using Slot = std::uint32_t;

/// From here on, the slots are the places of a draw's lower half, who start among the losers.
inline constexpr Slot first_on_losers_side = Slot{1} << 30U;

/// A match's id is its node in the tree, or the number of leaves + its side match.
struct BracketPlan {
    struct SideMatch {
        Slot left, right;
    };

    struct Round {
        Node level = 0;            // the tree's nodes level .. 2 level - 1 are played; 0 for none
        std::size_t side_end = 0;  // and the side matches from the round before up to here
        RuleIndex rule = 0;
        RuleIndex side_rule = rule;
    };

    struct Name {
        std::size_t side_end;
        std::string text;
    };

    explicit BracketPlan(int levels) : leaves(Slot{1} << levels) {}

    [[nodiscard]] Slot winner_of(std::size_t side_match) const {
        return leaves + static_cast<Slot>(2 * side_match);
    }

    [[nodiscard]] std::size_t side_begin(std::size_t round) const {
        return round > 0 ? rounds[round - 1].side_end : 0;
    }

    [[nodiscard]] RuleIndex rule_of(std::size_t round, MatchId match) const {
        return match < leaves ? rounds[round].rule : rounds[round].side_rule;
    }

    /// Calls `visit` with each match of a round, byes included.
    template <class Visit> void for_each_match(std::size_t round, const Visit& visit) const {
        const Node level = rounds[round].level;
        for (Node node = level; node < 2 * level; ++node) {
            visit(static_cast<MatchId>(node));
        }
        for (std::size_t match = side_begin(round); match < rounds[round].side_end; ++match) {
            visit(static_cast<MatchId>(leaves + match));
        }
    }

    /// Calls `visit(round, match)` for every match, after those that lead to it.
    template <class Visit> void for_each_match(const Visit& visit) const {
        for (std::size_t round = 0; round < rounds.size(); ++round) {
            for_each_match(round, [&](MatchId match) { visit(round, match); });
        }
    }

    [[nodiscard]] std::string match_name(MatchId match) const;

    struct Sorted {
        std::vector<Slot> winners, losers;
    };

    /// Adds a side match for each two neighbours.
    Sorted add_matches(const std::vector<Slot>& slots, std::string name);

    /// Adds the next band of the final order.
    void add_band(const std::vector<Slot>& slots);

    [[nodiscard]] static std::vector<Slot> losers_at(Node level);

    Slot leaves;
    std::vector<SideMatch> side;
    std::vector<Name> side_names;
    std::vector<Round> rounds;
    std::vector<Slot> order;  // best first; a bye drops out of it
    std::vector<std::size_t> band_ends;
    std::vector<std::uint32_t> drops;  // as `Drops`, if there is a losers' bracket
    bool reseed = false;
    bool every_place = false;  // all losers play on
    bool second_life = false;  // the tree is a winners' bracket
    bool reset =
        false;  // the last side match is played only if the tree's winner lost the first final
};

/// The name of the round that is played at nodes level .. 2 level - 1.
std::string knockout_round_name(Node level);

}  // namespace tourney
