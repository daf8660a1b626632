/// Playing a bracket. bracket_views.cpp has what it can be asked.
#include "rules/stages/bracket/bracket_stage.hpp"

#include <bit>

namespace tourney {

std::unique_ptr<Stage> BracketRules::make_stage(std::uint32_t /*field*/) const {
    return std::make_unique<BracketStage>(*this);
}

void BracketStage::begin() {
    if (planned_places_ != places().size() || planned_drops_ != drops()) {
        plan_ = std::make_shared<const BracketPlan>(
            rules_->plan(std::countr_zero(places().size()), drops()));
        planned_places_ = places().size();
        planned_drops_ = drops();
    }
    if (plan_->leaves < places().size() && count_members(places().first(plan_->leaves)) < 2) {
        throw BadInput("the winners' side is the upper half of the draw, and needs 2 entrants");
    }
    state_.reset(plan_, places());
    if (plan_->reseed && std::ranges::count(state_.tree().nodes().first(plan_->leaves), bye) > 0) {
        throw BadInput("reseed needs a draw in which no bye meets a bye");
    }
    announced_.clear();
    round_ = 0;
    cursor_ = plan_->leaves / 2;
    move_cursor();
}

/// Moves the cursor to the first match without a winner. In each round the tree's matches come
/// first, and then the side matches. It reseeds between rounds.
void BracketStage::move_cursor() {
    const BracketPlan& plan = *plan_;
    while (round_ < plan.rounds.size()) {
        const BracketPlan::Round& round = plan.rounds[round_];
        if (cursor_ < plan.leaves) {
            for (; cursor_ < 2 * round.level; ++cursor_) {
                if (state_.leaf(cursor_) == nobody) {
                    return;
                }
            }
            cursor_ = plan.leaves + static_cast<MatchId>(plan.side_begin(round_));
        }
        for (; cursor_ < plan.leaves + round.side_end; ++cursor_) {
            state_.pass(cursor_);
            if (state_.winner(cursor_) == nobody) {
                return;
            }
        }
        if (plan.reseed && round.level > 2) {
            reseed(round.level);
        }
        ++round_;
        cursor_ = static_cast<MatchId>(round.level / 2);
    }
}

/// Moves each survivor to the standard place for its seed. The subtree of its earlier matches moves
/// with it.
void BracketStage::reseed(Node level) {
    auto& [by_seed, ranks, wanted] = static_cast<Reseeding&>(reseeding_);
    by_seed.resize(level);
    for (std::size_t index = 0; index < level; ++index) {
        by_seed[index] = (std::uint64_t{seeds()[state_.leaf(level + index)]} << 32U) | index;
    }
    std::ranges::sort(by_seed);
    ranks.resize(level);
    detail::standard_ranks(ranks);
    wanted.resize(level);
    for (std::uint32_t index = 0; index < level; ++index) {
        wanted[static_cast<std::uint32_t>(by_seed[ranks[index]])] = index;
    }
    for (std::size_t index = 0; index < level; ++index) {
        while (wanted[index] != index) {
            state_.tree().swap_subtrees(level + index, level + wanted[index]);
            std::swap(wanted[index], wanted[wanted[index]]);
        }
    }
}

/// How many side matches have sides that can no longer move. That is all of them, unless the
/// bracket reseeds.
std::size_t BracketStage::settled_sides() const {
    return plan_->reseed && !is_over() ? plan_->rounds[round_].side_end : plan_->side.size();
}

MatchId BracketStage::find_match(Entrant one, Entrant other) {
    if (is_over() || one == other) {
        return no_match;
    }
    detail::BracketTree& tree = state_.tree();
    if (tree.indexed() == 0) {
        tree.index_leaves(seeds().size());
    }
    const Node node = tree.open_match(one);
    if (node != 0 && node == tree.open_match(other)) {
        const bool waits = plan_->reseed && node < plan_->rounds[round_].level;
        return waits ? no_match : static_cast<MatchId>(node);
    }
    const auto first = static_cast<MatchId>(plan_->leaves + plan_->side_begin(round_));
    for (MatchId match = std::max(first, cursor_); match < plan_->leaves + settled_sides();
         ++match) {
        state_.pass(match);
        const auto [left, right] = state_.sides(match);
        if (state_.winner(match) == nobody && std::minmax(left, right) == std::minmax(one, other)) {
            return match;
        }
    }
    return no_match;
}

Receipt BracketStage::take(const Result& result) {
    MatchId match = result.match;
    bool left_wins = result.outcome.winner == Winner::first;
    if (match == no_match) {
        if (result.second == bye) {
            return Receipt::refused("a bracket takes its byes from the draw, and not for {0}");
        }
        match = find_match(result.first, result.second);
        if (match == no_match) {
            return Receipt::not_yet(
                "{0} and {1} have not both reached a match against each other: check the draw, and "
                "the results that lead to it");
        }
        if (result.is_decided() && result.outcome.winner == Winner::tie) {
            return Receipt::refused(needs_a_winner);
        }
        left_wins = left_wins == (state_.sides(match)[0] == result.first);
    } else if (match != cursor_ && std::ranges::count(state_.sides(match), nobody) > 0) {
        state_.pass_until(
            settled_sides());  // a side comes by a bye that the cursor has yet to pass
    }
    if (result.kind == Result::Kind::fixture) {
        if (!announced_.insert(match).second && result.match == no_match) {
            return Receipt::not_yet("the match of {0} and {1} has been made already");
        }
        note_start(match, result, true);
        return {match};
    }
    state_.decide(match, left_wins);
    if (match == cursor_) {
        move_cursor();
    }
    return {match};
}

std::span<const Fixture> BracketStage::next_round(Random& /*lots*/) {
    fixtures_.clear();
    if (!is_over()) {
        plan_->for_each_match(round_, [&](MatchId match) {
            const auto [left, right] = state_.sides(match);
            if (left < bye && right < bye && state_.winner(match) == nobody) {
                add_fixture(fixtures_, {left, right}, plan_->rule_of(round_, match), match);
            }
        });
    }
    return fixtures_;
}

void BracketStage::rank(Random& /*lots*/, Finish& finish) {
    finish.order.resize(members().size());
    auto place = finish.order.begin();
    for (const Slot slot : plan_->order) {
        if (const Entrant entrant = state_.holder(slot); entrant != bye) {
            *place++ = entrant;
        }
    }
}

}  // namespace tourney
