/// An observer looks at runs, and owns the counters that it adds them to. It neither knows nor
/// cares whether a kernel played them. Counters are integers, so the order of adding never shows.
#pragma once

#include "simulation/observers/counts.hpp"
#include "simulation/observers/measures.hpp"
#include "simulation/runs.hpp"

namespace tourney {

class Observer {
public:
    explicit Observer(std::size_t counters) : counts(counters) {}
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;
    virtual ~Observer() = default;

    virtual void observe(const Runs& runs) = 0;

    /// Brings `counts` up to date. It is called at least once in `Counts::room` runs.
    virtual void settle() { counts.make_room(); }

    Counts counts;
};

/// By band, then entrant: how often it finished there.
std::unique_ptr<Observer> make_places_observer(const Measures& measures);

/// By record, then entrant: how often it left a first stage that goes by wins and losses with that.
std::unique_ptr<Observer> make_records_observer(const Measures& measures);

/// By entrant, a wide number: the sum of its rows in one of the first stage's tables by member.
/// With no entrants it counts nothing.
std::unique_ptr<Observer> make_sum_observer(LaneTable StageRows::* table, std::size_t entrants);

/// By outcome that is counted apart, then entrant: how often it had one of the outcome's places.
std::unique_ptr<Observer> make_outcomes_observer(const Measures& measures);

/// By round of the questions, then pair: how often they met there.
std::unique_ptr<Observer> make_meetings_observer(const Measures& measures);

/// By next match, then Winner: how often that was the result, and then for each side how often it
/// went on to the title and to each outcome.
std::unique_ptr<Observer> make_leverage_observer(const Measures& measures);

/// By entrant: how often it won its group of the first stage; and then how often it played on.
std::unique_ptr<Observer> make_groups_observer(const Measures& measures);

/// By entrant, then level of points: how often it ended there, and then how often it reached each
/// main target from there.
std::unique_ptr<Observer> make_needs_observer(const Measures& measures);

/// The matches as a wide number, the runs with a rematch, and the runs.
std::unique_ptr<Observer> make_totals_observer();

}  // namespace tourney
