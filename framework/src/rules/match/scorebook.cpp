#include "rules/match/scorebook.hpp"

#include "core/text.hpp"

#include <cmath>

namespace tourney {

Scorebook::Scorebook(const TableRules& rules, std::uint32_t field)
    : rules_(&rules),
      awards_(rules.points),
      start_points_(rules.start_points),
      by_score_(rules.by_score),
      keeps_games_(rules.keeps_games()),
      has_special_rules_(rules.forfeit || rules.forfeit_won || rules.forfeit_score ||
                         rules.shootout || rules.no_result || !rules.bonuses.empty()),
      lines_(field),
      all_matches_(rules.points_for_every_win() != 0 ? field : 0) {}

void Scorebook::reset(std::span<const Entrant> members) {
    members_.assign(members.begin(), members.end());
    for (const Entrant member : members_) {
        lines_[member] = {};
        lines_[member].points = start_points(member);
    }
    games_.clear();
    counts_.clear();
    has_extra_points_ = false;
    unplayed_.clear();
    rounds_ = 0;
}

void Scorebook::expect_matches(Entrant entrant, std::uint32_t matches) {
    if (!all_matches_.empty()) {
        all_matches_[entrant] = static_cast<std::int32_t>(matches);
    }
}

/// The lines of those who have not come along stay too, since they are opponents in those games.
void Scorebook::carry(const Scorebook& earlier) {
    lines_ = earlier.lines_;
    games_ = earlier.games_;
    unplayed_ = earlier.unplayed_;
    for (std::size_t game = 0; game < games_.size(); ++game) {
        for (const std::string& name : rules_->counts) {
            const std::vector<std::string>& names = earlier.rules_->counts;
            const auto slot =
                static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
            counts_.push_back(slot < names.size() ? earlier.counts_[(game * names.size()) + slot]
                                                  : std::array{not_counted, not_counted});
        }
    }
    for (const Entrant member : members_) {
        lines_[member].points = rules_->carried_points(lines_[member].points);
        if (!all_matches_.empty()) {
            all_matches_[member] += lines_[member].matches();
        }
    }
    has_extra_points_ = true;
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

std::array<std::int32_t, 2> Scorebook::bonuses_for(const Result& result) const {
    std::array<std::int32_t, 2> points{};
    if (const std::optional given = result.counts.find(bonus_count)) {
        points = {points_of_score((*given)[0]), points_of_score((*given)[1])};
    }
    if (result.kind != Result::Kind::played || result.no_result) {
        return points;
    }
    std::array<std::array<double, 2>, most_counts> counts{};
    std::ranges::transform(rules_->counts, counts.begin(), [&](const std::string& name) {
        return result.counts.find(name).value_or(std::array{not_counted, not_counted});
    });
    const Outcome& outcome = result.outcome;
    const std::array scores = outcome.scored ? std::array{outcome.first_score, outcome.second_score}
                                             : std::array{not_counted, not_counted};
    const std::array endings = results_of(outcome.winner, result.penalised);
    for (std::uint8_t side = 0; side < 2; ++side) {
        const Meeting meeting{.ending = static_cast<Meeting::Ending>(endings[side]),
                              .side = side,
                              .score = scores[side],
                              .their_score = scores[1U - side],
                              .counts = counts.data()};
        for (const Bonus& bonus : rules_->bonuses) {
            points[side] += bonus.is_earned_in(meeting) ? bonus.points : 0;
        }
    }
    return points;
}

std::array<std::int32_t, 2> Scorebook::special_points(const Result& result) const {
    std::array points = points_for(result.outcome, result.penalised);
    std::optional<TableRules::Split> split;
    if (result.kind == Result::Kind::forfeit && !(by_score_ && result.outcome.scored)) {
        split = {rules_->forfeit_win(), rules_->forfeit_loss()};
    } else if (result.how_decided() != Decided::regulation) {
        split = result.how_decided() == Decided::overtime ? rules_->overtime : rules_->shootout;
    }
    if (result.no_result) {
        points.fill(result.is_void ? 0 : rules_->no_result.value_or(points[0]));
    } else if (split && result.outcome.winner != Winner::tie) {
        points =
            result.outcome.winner == Winner::first ? *split : std::array{(*split)[1], (*split)[0]};
    }
    const auto [first, second] = bonuses_for(result);
    return {points[0] + first, points[1] + second};
}

/// Gives a forfeit without a score the one that the rules book it at.
Result Scorebook::as_booked(Result result) const {
    if (const auto& score = rules_->forfeit_score;
        score && result.kind == Result::Kind::forfeit && !result.outcome.scored) {
        const Outcome won{Winner::first, true, (*score)[0], (*score)[1]};
        result.outcome = result.outcome.winner == Winner::first ? won : turned(won);
    }
    return result;
}

void Scorebook::add_special(const Result& result, std::uint32_t round) {
    if (result.is_void) {
        return;
    }
    const bool is_forfeit = result.kind == Result::Kind::forfeit;
    const std::array points = special_points(is_forfeit ? as_booked(result) : result);
    has_extra_points_ = has_extra_points_ || points != points_for(result.outcome, result.penalised);
    is_forfeit ? add_game(as_booked(result), points, round) : add_game(result, points, round);
    reward_every_win(result.first);
    reward_every_win(result.second);
}

/// Call this after each of an entrant's matches.
void Scorebook::reward_every_win(Entrant entrant) {
    if (!all_matches_.empty() && wins(entrant) == all_matches_[entrant] &&
        matches(entrant) == wins(entrant)) {
        add_points(entrant, rules_->points_for_every_win());
        has_extra_points_ = true;
    }
}

/// A forfeit has a home side only if it was awarded with a score, as in football.
void Scorebook::list_game(const Result& result, std::array<std::int32_t, 2> points,
                          std::uint32_t round) {
    const Outcome& outcome = result.outcome;
    const bool is_forfeit = result.kind == Result::Kind::forfeit;
    const bool has_home = (result.first_at_home || result.match != no_match) && !result.neutral &&
                          (!is_forfeit || outcome.scored);
    games_.push_back({result.first, result.second, outcome.winner, has_home, outcome.scored,
                      is_forfeit, result.how_decided(), result.drawn_games, result.penalised,
                      round != 0 ? round : result.round,
                      outcome.scored ? std::array{outcome.first_score, outcome.second_score}
                                     : std::array{0.0, 0.0},
                      points});
    for (const std::string& name : rules_->counts) {
        counts_.push_back(result.counts.find(name).value_or(std::array{not_counted, not_counted}));
    }
}

void Scorebook::add_forfeit(const Result& result, std::uint32_t round) {
    const Result booked = as_booked(result);
    for (const Result& as_first : {booked, turned(booked)}) {
        const Outcome& outcome = as_first.outcome;
        const bool wins = as_first.kind == Result::Kind::forfeit && outcome.winner == Winner::first;
        Unplayed unplayed{as_first.first, round, wins ? Reason::forfeit_win : Reason::forfeit_loss,
                          wins ? rules_->forfeit_win() : rules_->forfeit_loss(), as_first.second};
        if (outcome.scored) {
            unplayed.goals = {outcome.first_score, outcome.second_score};
            lines_[as_first.first].goals.add(outcome.first_score, outcome.second_score);
            ++lines_[as_first.first].scores;
        }
        add(unplayed);
    }
}

Meeting::Ending Scorebook::ending_of(const Unplayed& round) const {
    if (round.reason == Reason::forfeit_loss) {
        return Meeting::loss;
    }
    return round.reason == Reason::forfeit_win || round.points == awards_[0] ? Meeting::win
                                                                             : Meeting::no_ending;
}

void Scorebook::add(const Unplayed& unplayed) {
    unplayed_.insert(std::ranges::upper_bound(unplayed_, unplayed.round, {}, &Unplayed::round),
                     unplayed);
    add_points(unplayed.entrant, unplayed.points);
    if (const Meeting::Ending ending = ending_of(unplayed); ending != Meeting::no_ending) {
        ++lines_[unplayed.entrant].results[ending];
        reward_every_win(unplayed.entrant);
    }
}

Meeting Scorebook::meeting(std::size_t game, std::uint8_t side) const {
    const GameRecord& record = games_[game];
    const std::size_t other = 1U - side;
    const Ground ground = side == 0 ? Ground::home : Ground::away;
    return {
        .opponent = side == 0 ? record.right : record.left,
        .ending = static_cast<Meeting::Ending>(results_of(record.winner, record.penalised)[side]),
        .kind = record.is_forfeit ? Meeting::Kind::forfeit : Meeting::Kind::played,
        .ground = record.has_home ? ground : Ground::neither,
        .decided = record.decided,
        .points = record.points[side],
        .their_points = record.points[other],
        .drawn_games = record.drawn_games,
        .side = side,
        .score = record.scored ? record.goals[side] : not_counted,
        .their_score = record.scored ? record.goals[other] : not_counted,
        .counts = counts_.empty() ? nullptr : &counts_[game * rules_->counts.size()]};
}

Meeting Scorebook::meeting(const Unplayed& round) const {
    const Meeting::Ending ending = ending_of(round);
    const bool is_bye_won = ending == Meeting::win && round.reason != Reason::forfeit_win;
    const Meeting::Kind missed =
        round.is_voluntary() ? Meeting::Kind::missed_by_choice : Meeting::Kind::missed;
    return {.opponent = round.opponent,
            .ending = ending,
            .kind = is_bye_won ? Meeting::Kind::bye_won : missed,
            .points = round.points,
            .score = round.goals ? round.goals->scored : not_counted,
            .their_score = round.goals ? round.goals->conceded : not_counted};
}

}  // namespace tourney
