#pragma once

#include "rules/stages/bracket/plan.hpp"

#include <array>
#include <memory>

namespace tourney {

/// Who stands where in a bracket: its tree, and its side matches. Wherever it gives an entrant,
/// that may be a `bye`, or `nobody` so far.
class BracketState {
public:
    /// Empties it, and places a draw in its leaves. Any further places start among the losers.
    void reset(const std::shared_ptr<const BracketPlan>& plan, std::span<const Entrant> places);

    [[nodiscard]] const BracketPlan& plan() const { return *plan_; }
    [[nodiscard]] const detail::BracketTree& tree() const { return tree_; }
    detail::BracketTree& tree() { return tree_; }
    [[nodiscard]] Entrant leaf(Node node) const { return tree_.nodes()[node]; }

    [[nodiscard]] Entrant holder(Slot slot) const {
        if (slot >= plan_->leaves) {
            return slot < first_on_losers_side ? side_holders_[slot - plan_->leaves]
                                               : losers_side_[slot - first_on_losers_side];
        }
        if (slot == 0) {
            return tree_.nodes()[root];
        }
        const Node node = slot;
        return leaf(2 * node) == bye || leaf((2 * node) + 1) == bye ? bye : tree_.loser(node);
    }

    [[nodiscard]] std::array<Entrant, 2> sides(MatchId match) const {
        if (match < plan_->leaves) {
            return {leaf(2 * Node{match}), leaf((2 * Node{match}) + 1)};
        }
        const auto [left, right] = plan_->side[match - plan_->leaves];
        return {holder(left), holder(right)};
    }

    [[nodiscard]] Entrant winner(MatchId match) const {
        return match < plan_->leaves ? leaf(match)
                                     : side_holders_[2 * std::size_t{match - plan_->leaves}];
    }

    [[nodiscard]] Entrant champion() const { return holder(plan_->order.front()); }

    /// Whether it is the grand final that is played only if the unbeaten finalist loses the first.
    [[nodiscard]] bool is_second_final(MatchId match) const {
        return plan_->reset && match + 1 == plan_->leaves + plan_->side.size();
    }

    void decide(MatchId match, bool left_wins);

    /// Settles what needs no play in a side match: a bye, or a second final that is not called for.
    void pass(MatchId match);

    /// Calls `pass` for each side match before `side_end`.
    void pass_until(std::size_t side_end);

    /// A copy for pictures. Of the matches that losers play for lower places, it keeps only the one
    /// for third.
    [[nodiscard]] BracketState to_third_place() const;

private:
    std::shared_ptr<const BracketPlan> plan_;
    detail::BracketTree tree_{1};
    std::vector<Entrant> side_holders_;  // the winner and the loser of each side match
    std::vector<Entrant> losers_side_;
};

}  // namespace tourney
