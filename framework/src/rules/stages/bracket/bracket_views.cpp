/// What a bracket can be asked.
#include "rules/machine/wiring.hpp"
#include "rules/stages/bracket/bracket_stage.hpp"

#include <bit>

namespace tourney {
namespace {

/// Traces each slot of a plan back to the match that is really played for it, past any byes.
class Origins {
public:
    explicit Origins(const BracketState& state)
        : state_(&state), plan_(&state.plan()), sides_(2 * plan_->side.size()) {
        for (std::size_t side = 0; side < plan_->side.size(); ++side) {
            const auto match = static_cast<MatchId>(plan_->leaves + side);
            const auto [left, right] = sides_of(match);
            if (left.entrant == bye || right.entrant == bye || is_needless(match)) {
                sides_[2 * side] = left.entrant == bye ? right : left;
                sides_[(2 * side) + 1] = left.entrant == bye ? left : right;
            } else {
                sides_[2 * side] = {state.holder(plan_->winner_of(side)), match};
                sides_[(2 * side) + 1] = {state.holder(plan_->winner_of(side) + 1), match, true};
            }
        }
    }

    [[nodiscard]] Side of_slot(Slot slot) const {
        if (slot >= first_on_losers_side) {
            return {state_->holder(slot)};
        }
        if (slot >= plan_->leaves) {
            return sides_[slot - plan_->leaves];
        }
        if (slot == 0) {
            return of_node(root);
        }
        const Entrant loser = state_->holder(slot);
        return loser == bye ? Side{bye} : Side{loser, slot, true};
    }

    [[nodiscard]] std::array<Side, 2> sides_of(MatchId match) const {
        if (match < plan_->leaves) {
            return {of_node(2 * Node{match}), of_node((2 * Node{match}) + 1)};
        }
        const auto [left, right] = plan_->side[match - plan_->leaves];
        return {of_slot(left), of_slot(right)};
    }

    [[nodiscard]] bool is_needless(MatchId match) const {
        return state_->is_second_final(match) && state_->winner(match - 1) != nobody &&
               state_->winner(match - 1) == state_->holder(0);
    }

private:
    [[nodiscard]] Side of_node(Node node) const {
        while (node < plan_->leaves && state_->holder(static_cast<Slot>(node)) == bye) {
            node = (2 * node) + (state_->leaf(2 * node) == bye ? 1 : 0);
        }
        return {state_->leaf(node), node < plan_->leaves ? static_cast<MatchId>(node) : no_match};
    }

    const BracketState* state_;
    const BracketPlan* plan_;
    std::vector<Side> sides_;  // the winner and the loser of each side match
};

}  // namespace

std::shared_ptr<const BracketState> BracketStage::bracket() const {
    auto state = std::make_shared<BracketState>(state_);
    state->pass_until(settled_sides());
    return state;
}

std::vector<ListedMatch> BracketStage::matches() const {
    using State = ListedMatch::State;
    const std::shared_ptr state = bracket();
    const Origins origins(*state);
    std::vector<ListedMatch> listed;
    plan_->for_each_match([&](std::size_t round, MatchId id) {
        ListedMatch match{id, static_cast<std::uint32_t>(round + 1), origins.sides_of(id),
                          plan_->rule_of(round, id)};
        const auto [left, right] = match.sides;
        if (left.entrant == bye || right.entrant == bye || origins.is_needless(id)) {
            return;
        }
        const bool may_move = plan_->reseed && round > round_;
        match.start = start_of(id);
        match.winner = state->winner(id);
        match.if_needed = state->is_second_final(id) && state->winner(id - 1) == nobody;
        match.reseeded = may_move && id < plan_->leaves && id != root;
        if (match.winner != nobody) {
            match.state = State::decided;
        } else if (left.entrant != nobody && right.entrant != nobody && !may_move) {
            match.state = announced_.contains(id) ? State::announced : State::ready;
        }
        listed.push_back(match);
    });
    return listed;
}

Fixture BracketStage::fixture(MatchId match) const {
    const auto round = match < plan_->leaves
                           ? plan_->rounds.begin() + (std::countr_zero(plan_->leaves) -
                                                      static_cast<int>(std::bit_width(match)))
                           : std::ranges::upper_bound(plan_->rounds, match - plan_->leaves, {},
                                                      &BracketPlan::Round::side_end);
    const auto [left, right] = state_.sides(match);
    return seeded_fixture(left, right, match < plan_->leaves ? round->rule : round->side_rule,
                          match);
}

std::vector<Side> BracketStage::finishers() const {
    const std::shared_ptr state = bracket();
    const Origins origins(*state);
    std::vector<Side> places;
    for (const Slot slot : plan_->order) {
        if (const Side side = origins.of_slot(slot); side.entrant != bye) {
            places.push_back(side);
        }
    }
    return places;
}

std::vector<MatchId> BracketStage::resting_on(MatchId match) const {
    const std::vector listed = matches();
    if (!plan_->reseed) {
        return fed_by(listed, match);
    }
    const std::uint32_t round = std::ranges::find(listed, match, &ListedMatch::id)->round;
    std::vector<MatchId> later;
    for (const ListedMatch& other : listed) {
        if (other.round > round) {
            later.push_back(other.id);
        }
    }
    return later;
}

Outline BracketStage::outline() const {
    const Origins origins(state_);
    Outline outline;
    std::uint32_t count = 0;
    std::size_t index = 0;
    for (const std::size_t end : plan_->band_ends) {
        const std::uint32_t before = count;
        for (; index < end; ++index) {
            count += origins.of_slot(plan_->order[index]).entrant != bye ? 1U : 0U;
        }
        if (count > before) {
            outline.band_ends.push_back(count);
        }
    }
    for (Node level = plan_->leaves / 2; level >= root && !plan_->second_life; level /= 2) {
        const auto byes = std::ranges::count(state_.tree().nodes().subspan(level, level), bye);
        outline.rounds.push_back(
            {level == root ? "Title" : knockout_round_name(level / 2),
             static_cast<std::uint32_t>(level) - static_cast<std::uint32_t>(byes)});
    }
    return outline;
}

}  // namespace tourney
