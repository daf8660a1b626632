#include "rules/stages/bracket/state.hpp"

#include <bit>

namespace tourney {

void BracketState::reset(const std::shared_ptr<const BracketPlan>& plan,
                         std::span<const Entrant> places) {
    plan_ = plan;
    const std::span leaves = places.first(plan->leaves);
    losers_side_.assign(places.begin() + plan->leaves, places.end());
    if (tree_.leaf_count() != leaves.size()) {
        tree_ = detail::BracketTree(std::countr_zero(leaves.size()));
    }
    std::ranges::copy(leaves, tree_.clear().begin());
    if (std::ranges::find(leaves, bye) != leaves.end()) {
        tree_.pass_byes();
    }
    side_holders_.assign(2 * plan_->side.size(), nobody);
}

void BracketState::decide(MatchId match, bool left_wins) {
    if (match < plan_->leaves) {
        tree_.decide(match, left_wins);
        return;
    }
    const auto [left, right] = sides(match);
    const std::size_t side = match - plan_->leaves;
    side_holders_[2 * side] = left_wins ? left : right;
    side_holders_[(2 * side) + 1] = left_wins ? right : left;
}

void BracketState::pass(MatchId match) {
    if (winner(match) != nobody || match < plan_->leaves) {
        return;
    }
    const auto [left, right] = sides(match);
    const bool needless = is_second_final(match) && left != nobody && left == holder(0);
    if (left == bye || right == bye || needless) {
        decide(match, left != bye);
    }
}

void BracketState::pass_until(std::size_t side_end) {
    for (std::size_t side = 0; side < side_end; ++side) {
        pass(static_cast<MatchId>(plan_->leaves + side));
    }
}

BracketState BracketState::to_third_place() const {
    if (!plan_->every_place || plan_->side.size() <= 1) {
        return *this;
    }
    // The semi-finals' losers are the first block of the last round.
    const std::size_t third = plan_->side_begin(plan_->rounds.size() - 1);
    BracketPlan plan(std::countr_zero(plan_->leaves));
    plan.reseed = plan_->reseed;
    plan.rounds = plan_->rounds;
    for (BracketPlan::Round& round : plan.rounds) {
        round.side_end = round.level == root ? 1 : 0;
    }
    const auto [winner, loser] = plan.add_matches(BracketPlan::losers_at(2), "Third place");
    for (const Slot slot : {Slot{0}, Slot{root}, winner[0], loser[0]}) {
        plan.add_band({slot});
    }
    for (Node level = 4; level < plan.leaves; level *= 2) {
        plan.add_band(BracketPlan::losers_at(level));
    }
    BracketState shorter = *this;
    shorter.plan_ = std::make_shared<const BracketPlan>(std::move(plan));
    shorter.side_holders_ = {side_holders_[2 * third], side_holders_[(2 * third) + 1]};
    return shorter;
}

}  // namespace tourney
