#include "rules/stages/table/level_bounds.hpp"

#include "rules/stages/table/table_stage.hpp"

namespace tourney {
namespace {

constexpr Bounds any_change{-HUGE_VAL, HUGE_VAL};

/// Whether a step only adds up goals, or their difference.
bool is_sum_of_goals(const Measure& measure) {
    return measure.kind == Measure::Kind::figure && !measure.figure.whole && !measure.floor &&
           measure.figure.part.kind == Quantity::Kind::score && measure.scope.least_matches == 0;
}

bool is_among_the_level(const Scope& scope) {
    return scope.against == Scope::Against::the_level ||
           scope.against == Scope::Against::mini_table;
}

/// Whether a step reads what no ending tells: a count, a ground, or the order of play.
bool reads_beyond_endings(const Measure& measure) {
    return measure.any_quantity([](const Quantity& one) {
        return one.kind == Quantity::Kind::count;
    }) || measure.any([](const Measure& one) {
        return one.kind == Measure::Kind::cumulative || one.scope.ground != Ground::neither;
    });
}

}  // namespace

LevelBounds::LevelBounds(const OpenTable& table)
    : table_(&table),
      steps_(
          before_lot(table.book->rules().tiebreaks).subspan(table.book->rules().by_share ? 1 : 0)),
      has_scores_(table.scores != ScoresToCome::none ||
                  std::ranges::any_of(table.book->members(),
                                      [&](Entrant one) { return table.book->scores(one) > 0; }) ||
                  table.book->rules().forfeit_score),
      least_margin_(table.scores == ScoresToCome::goals ? 1 : 0),
      book_(*table.book) {
    // A win on penalties or by forfeit need not be by a goal.
    const auto is_plain = [](const MatchEnding& ending) {
        return ending.result.kind == Result::Kind::played && !ending.result.no_result &&
               ending.result.decided == Decided::regulation;
    };
    const auto is_tie = [](const MatchEnding& one) {
        return one.result.outcome.winner == Winner::tie;
    };
    if (!std::ranges::all_of(table.endings, is_plain) ||
        std::ranges::none_of(table.endings, is_tie)) {
        least_margin_ = 0;
    }
    table.stage->show_to(judge_);
}

/// Any forfeit is booked without its score, which `change_to` allows for.
void LevelBounds::book_endings() {
    book_ = *table_->book;
    for (const auto [match, ending] : matches_) {
        if (ending != nullptr) {
            Result result = ending->result;
            result.first = match->sides[0];
            result.second = match->sides[1];
            result.outcome.scored = result.kind == Result::Kind::forfeit;
            book_.add(result, match->round);
        }
    }
    table_->stage->show_to(judge_, book_);
}

/// What one side's match can add to a sum of goals.
Bounds LevelBounds::goals_from(const Measure& measure, const EndedMatch& ended,
                               std::size_t side) const {
    if (table_->scores == ScoresToCome::any) {
        return any_change;
    }
    const Figure& figure = measure.figure;
    const Winner winner = ended.ending->result.outcome.winner;
    const bool is_ahead = (winner == Winner::first) == ((side == 0) != figure.part.is_conceded);
    const bool is_sure_to_count =
        measure.scope.ground == Ground::neither &&
        (measure.scope.against == Scope::Against::anyone || is_among_the_level(measure.scope));
    const double margin = is_sure_to_count ? least_margin_ : 0;
    if (winner == Winner::tie) {
        return {0, figure.is_net ? 0 : HUGE_VAL};
    }
    if (is_ahead) {
        return {margin, HUGE_VAL};
    }
    return figure.is_net ? Bounds{-HUGE_VAL, -margin} : Bounds{0, HUGE_VAL};
}

/// How far an entrant's true value may be from the one that the endings give.
Bounds LevelBounds::change_to(const TieBreak& step, Entrant entrant) const {
    const Measure& measure = step.measure;
    const bool is_open = (has_scores_ && step.reads_scores()) || reads_beyond_endings(measure);
    if (step.goes_by_opponents()) {
        const bool is_known =
            has_every_ending_ && !table_->has_unpaired &&
            (!table_->crosses_groups || matches_.size() == table_->matches.size());
        return is_known && (!is_open || matches_.empty()) ? Bounds{} : any_change;
    }
    Bounds change{};
    for (const EndedMatch& ended : matches_.first(is_open ? matches_.size() : 0)) {
        const std::array<Entrant, 2>& sides = ended.match->sides;
        const auto side =
            static_cast<std::size_t>(std::ranges::find(sides, entrant) - sides.begin());
        if (side < 2 && (!is_among_the_level(measure.scope) ||
                         std::ranges::count(mini_table_, sides[1 - side]) > 0)) {
            const Bounds more =
                is_sum_of_goals(measure) ? goals_from(measure, ended, side) : any_change;
            change = {change[0] + more[0], change[1] + more[1]};
        }
    }
    return measure.less_is_better ? Bounds{-change[1], -change[0]} : change;
}

void LevelBounds::compare_by(const TieBreak& step) {
    const Scope::Against against = step.measure.scope.against;
    if (against == Scope::Against::the_level ||
        (against == Scope::Against::mini_table && mini_table_.empty())) {
        mini_table_ = level_;
    }
    values_.resize(level_.size());
    judge_.measure(step, level_, mini_table_, values_.data());
    const auto bounds_of = [&](std::size_t index) {
        const auto [less, more] = change_to(step, level_[index]);
        return Bounds{values_[index] + less, values_[index] + more};
    };
    const Bounds its = bounds_of(0);
    std::size_t index = 0;
    for (Rival& rival : rivals_) {
        if (rival.may_be_level) {
            const Bounds theirs = bounds_of(++index);
            rival.may_lead = rival.may_lead || theirs[1] > its[0];
            rival.may_trail = rival.may_trail || theirs[0] < its[1];
            rival.may_be_level = theirs[1] >= its[0] && theirs[0] <= its[1];
        }
    }
    level_.resize(1);
    for (const Rival& rival : rivals_) {
        if (rival.may_be_level) {
            level_.push_back(rival.entrant);
        }
    }
}

LevelBounds::Verdict LevelBounds::judge(std::span<const Entrant> level,
                                        std::span<const EndedMatch> matches) {
    if (!matches.empty() || !matches_.empty()) {
        matches_ = matches;
        book_endings();
    }
    has_every_ending_ = std::ranges::count(matches, nullptr, &EndedMatch::ending) == 0;
    level_.assign(level.begin(), level.end());
    mini_table_.clear();
    rivals_.clear();
    for (const Entrant rival : level.subspan(1)) {
        rivals_.push_back({rival});
    }
    const auto is_in_doubt = [](const Rival& rival) {
        return rival.may_be_level && (rival.may_lead || rival.may_trail);
    };
    const bool picks_one = table_->book->rules().procedure == Procedure::one_at_a_time;
    Verdict verdict;
    for (const TieBreak& step : steps_) {
        // Such a step needs to know just who is level. Picking one at a time is the same as going
        // in order only between two.
        const bool is_blocked =
            step.reads_the_level() &&
            (std::ranges::any_of(rivals_, is_in_doubt) || (picks_one && level_.size() > 2));
        if (level_.size() == 1 || is_blocked) {
            break;
        }
        verdict.waits = verdict.waits || (step.goes_by_opponents() && !has_every_ending_);
        compare_by(step);
    }
    for (const Rival& rival : rivals_) {
        verdict.ahead += !rival.may_be_level && !rival.may_trail ? 1U : 0U;
        verdict.behind += !rival.may_be_level && !rival.may_lead ? 1U : 0U;
    }
    return verdict;
}

}  // namespace tourney
