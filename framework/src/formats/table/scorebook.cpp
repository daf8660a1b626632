#include "formats/table/scorebook.hpp"

#include "core/text.hpp"

#include <cmath>
#include <tuple>

namespace tourney {

Scorebook::Scorebook(const TableRules& rules, std::uint32_t field)
    : awards_(rules.points),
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

void Scorebook::list_game(const Result& result, std::uint32_t round) {
    const Outcome& outcome = result.outcome;
    games_.push_back({result.first, result.second, outcome.winner,
                      (result.first_at_home || result.match != no_match) && !result.neutral,
                      outcome.scored, static_cast<std::uint16_t>(round),
                      outcome.scored ? std::array{outcome.first_score, outcome.second_score}
                                     : std::array{0.0, 0.0},
                      result.penalised});
}

void Scorebook::add_forfeit(const Result& result, std::uint32_t round) {
    for (const auto& [one, other, winner] :
         {std::tuple(result.first, result.second, Winner::first),
          std::tuple(result.second, result.first, Winner::second)}) {
        const bool wins = result.kind == Result::Kind::forfeit && result.outcome.winner == winner;
        add({one, round, wins ? Reason::forfeit_win : Reason::forfeit_loss, awards_[wins ? 0 : 2],
             other});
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
