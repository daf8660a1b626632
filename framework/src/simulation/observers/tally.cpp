#include "simulation/observers/tally.hpp"

#include "simulation/observers/kind_observer.hpp"

namespace tourney {

Tally::Tally(const Measures& measures) {
    observers_.push_back(make_places_observer(measures));
    observers_.push_back(make_records_observer(measures));
    observers_.push_back(
        make_sum_observer(&StageRows::points, measures.has_points ? measures.entrants : 0));
    observers_.push_back(make_outcomes_observer(measures));
    for (const auto table : {&StageRows::score_sums, &StageRows::score_counts}) {
        observers_.push_back(make_sum_observer(table, measures.has_scores ? measures.entrants : 0));
    }
    observers_.push_back(make_meetings_observer(measures));
    observers_.push_back(make_leverage_observer(measures));
    observers_.push_back(make_groups_observer(measures));
    observers_.push_back(make_needs_observer(measures));
    observers_.push_back(make_kind_observer(measures));
    observers_.push_back(make_totals_observer());
    for (const auto& observer : observers_) {
        if (observer->counts.size() > 0) {
            busy_.push_back(observer.get());
        }
    }
}

std::size_t Tally::counter_count(const Measures& measures) {
    std::size_t count = 0;
    const Tally empty(measures);
    for (const auto& observer : empty.observers_) {
        count += observer->counts.size();
    }
    return count;
}

void Tally::observe(const Runs& runs) {
    for (Observer* observer : busy_) {
        observer->observe(runs);
    }
    unsettled_runs_ += runs.lanes;
    if (unsettled_runs_ >= Counts::room / 2) {
        settle();
    }
}

void Tally::add_runs(std::uint64_t runs, std::uint64_t matches_in_each) {
    totals().add_wide(0, Wide{runs} * matches_in_each);
    totals().add(wide_counters + 1, runs);
}

void Tally::settle() {
    if (std::exchange(unsettled_runs_, 0) > 0) {
        for (const auto& observer : observers_) {
            observer->settle();
        }
    }
}

void Tally::add(const Tally& other) {
    for (std::size_t index = 0; index < observers_.size(); ++index) {
        Counts& counts = observers_[index]->counts;
        for (std::size_t cell = 0; cell < counts.size(); ++cell) {
            counts.add(cell, other.observers_[index]->counts[cell]);
        }
    }
}

void Tally::read(CounterReader row) {
    for (const auto& observer : observers_) {
        for (std::size_t cell = 0; cell < observer->counts.size(); ++cell) {
            observer->counts.add(cell, row.take());
        }
    }
}

void Tally::write(CounterWriter row) const {
    for (const auto& observer : observers_) {
        for (std::size_t cell = 0; cell < observer->counts.size(); ++cell) {
            row.add(observer->counts[cell]);
        }
    }
}

}  // namespace tourney
