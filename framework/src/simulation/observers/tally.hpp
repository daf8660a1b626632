#pragma once

#include "simulation/observers/observer.hpp"

namespace tourney {

/// The observers of a forecast. Their counters, end to end, are the row that ranks exchange and
/// checkpoints store, so a new observer has no counters in a job that could be run without it. The
/// totals come last.
class Tally {
public:
    explicit Tally(const Measures& measures);

    static std::size_t counter_count(const Measures& measures);

    void observe(const Runs& runs);

    /// These let a kernel that does its own counting add finishes, meetings, and runs that each had
    /// the same number of matches.
    void add_meetings(std::size_t cell, std::uint64_t count) {
        observers_[6]->counts.add(cell, count);
    }
    void add_finishes(std::size_t cell, std::uint64_t count) { places().add(cell, count); }
    void add_runs(std::uint64_t runs, std::uint64_t matches_in_each);

    /// Call this after the last `observe`, and before any of the functions below.
    void settle();

    void add(const Tally& other);

    /// `read` adds a row to the counters, and `write` adds the counters to a row.
    void read(CounterReader row);
    void write(CounterWriter row) const;

    [[nodiscard]] const Counts& finishes() const { return observers_[0]->counts; }
    [[nodiscard]] const Counts& records() const { return observers_[1]->counts; }
    [[nodiscard]] double points(Entrant entrant) const { return sum_of(2, entrant); }
    [[nodiscard]] double score_sum(Entrant entrant) const { return sum_of(4, entrant); }
    [[nodiscard]] double score_count(Entrant entrant) const { return sum_of(5, entrant); }
    [[nodiscard]] const Counts& outcomes() const { return observers_[3]->counts; }
    [[nodiscard]] const Counts& meetings() const { return observers_[6]->counts; }
    [[nodiscard]] const Counts& leverage() const { return observers_[7]->counts; }
    [[nodiscard]] const Counts& groups() const { return observers_[8]->counts; }
    [[nodiscard]] const Counts& needs() const { return observers_[9]->counts; }
    [[nodiscard]] const Counts& kinds() const { return observers_[10]->counts; }
    [[nodiscard]] Wide matches() const { return totals().wide(0); }
    [[nodiscard]] std::uint64_t runs_with_rematch() const { return totals()[wide_counters]; }
    [[nodiscard]] std::uint64_t runs() const { return totals()[wide_counters + 1]; }

private:
    /// Deductions and scores can leave it below 0.
    [[nodiscard]] double sum_of(std::size_t observer, Entrant entrant) const {
        __extension__ using SignedWide = __int128;
        return static_cast<double>(
            static_cast<SignedWide>(observers_[observer]->counts.wide(entrant * wide_counters)));
    }

    Counts& places() { return observers_[0]->counts; }
    [[nodiscard]] Counts& totals() const { return observers_.back()->counts; }

    std::vector<std::unique_ptr<Observer>> observers_;
    std::vector<Observer*> busy_;  // those that have counters
    std::uint64_t unsettled_runs_ = 0;
};

}  // namespace tourney
