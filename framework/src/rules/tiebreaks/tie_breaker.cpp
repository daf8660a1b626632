#include "rules/tiebreaks/tie_breaker.hpp"

#include <algorithm>
#include <numeric>

namespace tourney {

namespace {

/// Up to so many, counting who is ahead of each is quicker than sorting.
constexpr std::size_t few_candidates = 6;

/// Whether a step makes a new mini-table of those who are level. One that reads the latest does so
/// if there is none yet.
bool opens_mini_table(const TieBreak& step, std::span<const Entrant> latest) {
    const Scope::Against against = step.measure.scope.against;
    return against == Scope::Against::the_level ||
           (against == Scope::Against::mini_table && latest.empty());
}

}  // namespace

Judge::Parting Judge::part(std::span<const TieBreak> steps, std::array<Entrant, 2> pair) {
    std::array<double, 2> values{};
    std::uint32_t step = 0;
    for (; step < steps.size(); ++step) {
        measure(steps[step], pair, pair, values.data());
        if (values[0] != values[1]) {
            break;
        }
    }
    return {step, values[0] < values[1] ? 1U : 0U};
}

std::span<const TieBreak> before_lot(std::span<const TieBreak> steps) {
    return {steps.begin(), std::ranges::find_if(steps, [](const TieBreak& step) {
                return step.is(Measure::Kind::lot);
            })};
}

/// Starting again changes nothing for the steps before the first that reads who is level.
void TieBreaker::set_rules(std::span<const TieBreak> steps, Procedure procedure) {
    steps_ = steps;
    mini_table_end_ = 0;
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const bool reads_one = steps[step].measure.scope.against == Scope::Against::mini_table;
        mini_table_end_ = reads_one ? step + 1 : mini_table_end_;
    }
    first_repeated_ = steps.size();
    if (procedure == Procedure::one_at_a_time) {
        first_repeated_ = static_cast<std::size_t>(
            std::ranges::find_if(steps, &TieBreak::reads_the_level) - steps.begin());
    }
}

std::span<const std::uint8_t> TieBreaker::order(Judge& judge, std::span<Entrant> set,
                                                std::size_t needed, Shown* shown) {
    if (values_.size() < set.size()) {
        values_.resize(set.size());
        candidates_.resize(set.size());
        parted_by_.resize(set.size());
        dropped_at_.resize(set.size());
        best_.resize(set.size());
        turns_.resize(set.size());
    }
    judge_ = &judge;
    set_ = set;
    needed_ = needed;
    shown_ = shown;
    std::fill_n(parted_by_.begin(), set.size(), still_level);
    in_order(0, 0, set.size(), {});
    return std::span(parted_by_).first(set.size() - 1);
}

void TieBreaker::show(std::size_t step, std::span<const Entrant> level, const double* values) {
    for (const Entrant entrant : level) {
        (*shown_)[step][entrant] = *values++;
    }
}

void TieBreaker::sort_by_values(std::size_t begin, std::size_t end) {
    for (auto place = static_cast<std::uint32_t>(begin); place < end; ++place) {
        candidates_[place] = {values_[place], place, set_[place]};
    }
    const std::span candidates = std::span(candidates_).subspan(begin, end - begin);
    if (candidates.size() <= few_candidates) {
        for (const Candidate& one : candidates) {
            std::size_t place = begin;
            for (const Candidate& other : candidates) {
                place += static_cast<unsigned>(other.value > one.value) +
                         (static_cast<unsigned>(other.value == one.value) &
                          static_cast<unsigned>(other.turn < one.turn));
            }
            values_[place] = one.value;
            set_[place] = one.entrant;
        }
        return;
    }
    std::ranges::sort(candidates, [](const Candidate& one, const Candidate& other) {
        return one.value != other.value ? one.value > other.value : one.turn < other.turn;
    });
    for (std::size_t place = begin; place < end; ++place) {
        values_[place] = candidates_[place].value;
        set_[place] = candidates_[place].entrant;
    }
}

/// Both procedures are the same for a pair.
void TieBreaker::order_pair(std::size_t first_step, std::size_t begin) {
    const std::array pair{set_[begin], set_[begin + 1]};
    const auto [steps, ahead] = judge_->part(steps_.subspan(first_step), pair);
    set_[begin] = pair.at(ahead);
    set_[begin + 1] = pair.at(1 - ahead);
    const std::size_t step = first_step + steps;
    parted_by_[begin] = step < steps_.size() ? static_cast<std::uint8_t>(step) : still_level;
}

void TieBreaker::in_order(std::size_t step, std::size_t begin, std::size_t end,
                          std::span<const Entrant> mini_table) {
    const std::span level = set_.subspan(begin, end - begin);
    if (step == steps_.size() || (shown_ == nullptr && (level.size() < 2 || begin >= needed_))) {
        return;
    }
    if (level.size() == 2 && shown_ == nullptr && (mini_table.empty() || step >= mini_table_end_)) {
        order_pair(step, begin);
        return;
    }
    if (step == first_repeated_) {
        for (; shown_ != nullptr && step < steps_.size(); ++step) {
            judge_->measure(steps_[step], level, level, &values_[begin]);
            show(step, level, &values_[begin]);
        }
        one_at_a_time(begin, end);
        return;
    }
    mini_table = opens_mini_table(steps_[step], mini_table) ? level : mini_table;
    judge_->measure(steps_[step], level, mini_table, &values_[begin]);
    if (shown_ != nullptr) {
        show(step, level, &values_[begin]);
    }
    sort_by_values(begin, end);
    while (begin < end) {
        std::size_t after = begin + 1;
        while (after < end && values_[after] == values_[begin]) {
            ++after;
        }
        if (after < end) {
            parted_by_[after - 1] = static_cast<std::uint8_t>(step);
        }
        in_order(step + 1, std::exchange(begin, after), after, mini_table);
    }
}

/// Returns the one whom the steps pick, or those whom they cannot part. `values_` is free from the
/// first of the rest to the last. Any drop starts the steps again, so a mini-table is always of
/// those who are left.
std::span<const Entrant> TieBreaker::pick_best(std::span<const Entrant> rest) {
    const auto begin = static_cast<std::uint32_t>(rest.data() - set_.data());
    double* const values = &values_[begin];
    std::span best = std::span(best_).first(rest.size());
    for (std::uint32_t index = 0; index < rest.size(); ++index) {
        best[index] = rest[index];
        turns_[index] = begin + index;
    }
    std::size_t step = first_repeated_;
    while (step < steps_.size() && best.size() > 2) {
        judge_->measure(steps_[step], best, best, values);
        double most = values[0];
        for (std::size_t index = 1; index < best.size(); ++index) {
            most = std::max(most, values[index]);
        }
        std::size_t kept = 0;
        for (std::size_t index = 0; index < best.size(); ++index) {
            dropped_at_[turns_[index]] = static_cast<std::uint8_t>(step);
            best[kept] = best[index];
            turns_[kept] = turns_[index];
            kept += values[index] == most ? 1U : 0U;
        }
        step = kept == best.size() ? step + 1 : first_repeated_;
        best = best.first(kept);
    }
    if (best.size() != 2) {
        return best;
    }
    const auto [last_step, ahead] = judge_->part(steps_, {best[0], best[1]});
    if (last_step == steps_.size()) {
        return best;
    }
    dropped_at_[turns_[1 - ahead]] = static_cast<std::uint8_t>(last_step);
    turns_[0] = turns_[ahead];
    return best.subspan(ahead, 1);
}

void TieBreaker::one_at_a_time(std::size_t begin, std::size_t end) {
    // For each of the rest, `turn` is the step at which it dropped out of the pick before.
    for (const std::size_t first = begin; begin < end && (begin < needed_ || shown_ != nullptr);) {
        const std::span best = pick_best(set_.subspan(begin, end - begin));
        if (begin > first) {
            parted_by_[begin - 1] = static_cast<std::uint8_t>(candidates_[turns_[0]].turn);
        }
        std::size_t picked = best.size();
        for (std::size_t place = end, free = end; place-- > begin;) {
            if (picked > 0 && turns_[picked - 1] == place) {
                --picked;
            } else {
                set_[--free] = set_[place];
                candidates_[free].turn = dropped_at_[place];
            }
        }
        for (const Entrant entrant : best) {
            set_[begin++] = entrant;
        }
    }
    if (begin < end) {
        parted_by_[begin - 1] = static_cast<std::uint8_t>(candidates_[begin].turn);
    }
}

}  // namespace tourney
