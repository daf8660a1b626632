#include "formats/table/scorebook.hpp"

#include <tuple>

namespace tourney {

Scorebook::Scorebook(const TableRules& rules, std::uint32_t field)
    : awards_(rules.points),
      start_points_(rules.start_points),
      keeps_games_(rules.any_tiebreak(&TieBreakTraits::needs_games)),
      lines_(field) {}

void Scorebook::reset(std::span<const Entrant> members) {
    members_.assign(members.begin(), members.end());
    for (const Entrant member : members_) {
        lines_[member] = {};
        lines_[member].other_points = start_points(member);
    }
    games_.clear();
    unplayed_.clear();
    rounds_ = 0;
}

void Scorebook::list_game(const Result& result, std::uint32_t round) {
    const Outcome& outcome = result.outcome;
    games_.push_back({result.first, result.second, outcome.winner,
                      (result.first_at_home || result.match != no_match) && !result.neutral,
                      outcome.scored, static_cast<std::uint16_t>(round),
                      outcome.scored ? std::array{outcome.first_score, outcome.second_score}
                                     : std::array{0.0, 0.0}});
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
    Line& line = lines_[unplayed.entrant];
    line.other_points += unplayed.points;
    if (unplayed.reason != Reason::requested_bye && unplayed.reason != Reason::absence) {
        const std::size_t result = unplayed.reason == Reason::forfeit_loss ? 2 : 0;
        ++line.results[result];
        line.other_points -= awards_[result];
    }
}

}  // namespace tourney
