/// Who stands where in a knockout or a double elimination, side matches included.
#pragma once

#include "formats/elimination_plan.hpp"
#include "reports/event_sheet.hpp"

#include <array>
#include <span>
#include <vector>

namespace tourney::pictures {

using Results = std::span<const EventSheet::Decided>;

/// A node of the bracket, or the number of leaves + a side match.
using tourney::MatchId;

/// A knockout with no placing match but that for third. Other rules stay as they are.
Rules to_third_place(Rules rules);

/// Calls `visit(round, match)` for every match, after those that lead to it.
template <class Visit> void for_each_match(const EliminationPlan& plan, const Visit& visit) {
    std::size_t side = 0;
    for (std::size_t round = 0; round < plan.rounds.size(); ++round) {
        const Node level = plan.rounds[round].level;
        for (Node node = level; node < 2 * level; ++node) {
            visit(round, static_cast<MatchId>(node));
        }
        for (; side < plan.rounds[round].side_end; ++side) {
            visit(round, static_cast<MatchId>(plan.leaves + side));
        }
    }
}

/// A machine shows its tree but not its side matches. Those are read off the final order, in which
/// the winner of each stands above its loser.
class BracketState {
public:
    /// Of a machine as it stands, which is played on to its end to see what is still open.
    BracketState(const Rules& rules, Machine& machine, Random& lots, Results results);

    /// Of a run that is over.
    BracketState(const Rules& rules, std::vector<Entrant> tree, std::span<const Entrant> order,
                 Results results);

    /// Turns to another run of the same design, with the grand finals taken as one match.
    void read_run(std::vector<Entrant> tree, std::span<const Entrant> order);

    [[nodiscard]] const EliminationPlan& plan() const { return plan_; }
    [[nodiscard]] Entrant leaf(Node node) const { return nodes_[node]; }

    // Each is an entrant, a `bye`, or `nobody` so far.
    [[nodiscard]] std::array<Entrant, 2> sides(MatchId match) const;
    [[nodiscard]] Entrant winner(MatchId match) const;
    [[nodiscard]] Entrant champion() const { return holder(plan_.order.front()); }

    /// Reseeding moves the losers of earlier rounds about the tree, so that it no longer tells
    /// which
    /// of them met in placing matches. The plan then goes only to third place.
    [[nodiscard]] bool lacks_placing() const { return lacks_placing_; }

    /// Whether it is the grand final that is played only if the unbeaten finalist loses the first.
    [[nodiscard]] bool is_second_final(MatchId match) const;

    void decide(MatchId match, bool left_wins);

private:
    /// What is left to play.
    struct Future {
        std::vector<Entrant> next_opponents;
        bool first_final = false;
    };

    [[nodiscard]] Entrant holder(Slot slot) const;
    void read_sides(std::span<const Entrant> order, const Future& future, Results results);

    bool lacks_placing_;
    EliminationPlan plan_{1};
    std::vector<Entrant> nodes_;
    std::vector<Entrant> side_holders_;
};

}  // namespace tourney::pictures
