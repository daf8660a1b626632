#include "rules/match/scorebook.hpp"

#include "core/text.hpp"

#include <cmath>

namespace tourney {

Scorebook::Scorebook(const TableRules& rules, std::uint32_t field)
    : awards_(rules.points),
      forfeit_loss_(rules.forfeit_loss()),
      start_points_(rules.start_points),
      by_score_(rules.by_score),
      keeps_games_(rules.any_tiebreak(&TieBreakTraits::needs_games)),
      lines_(field) {}

void Scorebook::reset(std::span<const Entrant> members) {
    members_.assign(members.begin(), members.end());
    for (const Entrant member : members_) {
        lines_[member] = {};
        lines_[member].points = start_points(member);
    }
    games_.clear();
    unplayed_.clear();
    rounds_ = 0;
}

void Scorebook::refuse_total() {
    throw BadInput("with points=score, the limit on an entrant's total is " +
                   with_commas(most_points / one_point));
}

std::int32_t Scorebook::points_of_score(double score) {
    if (std::abs(score * one_point) > most_points) {
        refuse_total();
    }
    return static_cast<std::int32_t>(std::lround(score * one_point));
}

/// A forfeit has a home side only if it was awarded with a score, as in football.
void Scorebook::list_game(const Result& result, std::uint32_t round) {
    const Outcome& outcome = result.outcome;
    const bool is_forfeit = result.kind == Result::Kind::forfeit;
    const bool has_home = (result.first_at_home || result.match != no_match) && !result.neutral &&
                          (!is_forfeit || outcome.scored);
    games_.push_back({result.first, result.second, outcome.winner, has_home, outcome.scored,
                      is_forfeit, round != 0 ? round : result.round,
                      outcome.scored ? std::array{outcome.first_score, outcome.second_score}
                                     : std::array{0.0, 0.0},
                      result.penalised});
}

void Scorebook::add_forfeit(const Result& result, std::uint32_t round) {
    for (const Result& as_first : {result, turned(result)}) {
        const Outcome& outcome = as_first.outcome;
        const bool wins = as_first.kind == Result::Kind::forfeit && outcome.winner == Winner::first;
        const Goals goals =
            outcome.scored ? Goals{outcome.first_score, outcome.second_score} : Goals();
        add({as_first.first, round, wins ? Reason::forfeit_win : Reason::forfeit_loss,
             wins ? awards_[0] : forfeit_loss_, as_first.second, goals});
        lines_[as_first.first].goals.add(goals.scored, goals.conceded);
        lines_[as_first.first].scores += outcome.scored ? 1 : 0;
    }
}

void Scorebook::add(const Unplayed& unplayed) {
    unplayed_.insert(std::ranges::upper_bound(unplayed_, unplayed.round, {}, &Unplayed::round),
                     unplayed);
    add_points(unplayed.entrant, unplayed.points);
    if (unplayed.reason == Reason::forfeit_loss) {
        ++lines_[unplayed.entrant].results[2];
    } else if (unplayed.points == awards_[0]) {
        ++lines_[unplayed.entrant].results[0];
    }
}

}  // namespace tourney
