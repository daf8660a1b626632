#include "simulation/observers/observer.hpp"

#include "simulation/kernels/place_counter.hpp"

#include <numeric>

namespace tourney {
namespace {

/// The last band, which is often half of the field, is what the others leave.
class PlacesObserver final : public Observer {
public:
    explicit PlacesObserver(const Measures& measures)
        : Observer(measures.bands() * measures.entrants),
          entrants_(measures.entrants),
          band_ends_(measures.outline.band_ends.begin(), measures.outline.band_ends.end() - 1),
          in_vectors_(make_place_counter(measures.entrants, band_ends_)) {}

    void observe(const Runs& runs) override {
        if (in_vectors_ && runs.lanes > 1 && runs.lanes == runs.order->width()) {
            in_vectors_->add(*runs.order, counts.cells());
            return;
        }
        runs.with_lanes([&](auto lanes) {
            const std::int32_t* row = (*runs.order)[0];
            const std::size_t width = runs.order->width();
            const std::size_t entrants = entrants_;
            std::uint32_t* band = counts.cells();
            std::uint32_t place = 0;
            for (const std::uint32_t end : std::span(band_ends_)) {
                for (; place < end; ++place, row += width) {
                    for (std::size_t lane = 0; lane < lanes; ++lane) {
                        ++band[row[lane]];
                    }
                }
                band += entrants;
            }
        });
    }

    void settle() override {
        if (in_vectors_) {
            in_vectors_->flush(counts.cells());
        }
        counts.make_room();
        std::uint64_t in_first_band = 0;
        for (std::size_t entrant = 0; entrant < entrants_; ++entrant) {
            in_first_band += counts[entrant];
        }
        for (std::size_t entrant = 0; entrant < entrants_; ++entrant) {
            std::uint64_t left = in_first_band / band_ends_[0];
            for (std::size_t cell = entrant; cell < counts.size(); cell += entrants_) {
                left -= counts[cell];
            }
            counts.add(counts.size() - entrants_ + entrant, left);
        }
    }

private:
    std::size_t entrants_;
    std::vector<std::uint32_t> band_ends_;
    std::unique_ptr<PlaceCounter> in_vectors_;
};

class RecordsObserver final : public Observer {
public:
    explicit RecordsObserver(const Measures& measures)
        : Observer(measures.records() * measures.entrants), entrants_(measures.entrants) {
        const auto most = static_cast<std::int32_t>(std::max(measures.wins, measures.losses));
        for (std::int32_t wins = 0; wins <= most; ++wins) {
            for (std::int32_t losses = 0; losses < stride; ++losses) {
                record_of_.push_back(static_cast<std::uint8_t>(measures.record_of(wins, losses)));
            }
        }
    }

    void observe(const Runs& runs) override {
        const StageRows& stage = runs.stages[0];
        std::uint32_t* const cells = counts.cells();
        const std::uint8_t* const record_of = record_of_.data();
        for (std::size_t member = 0; counts.size() > 0 && member < stage.wins.rows(); ++member) {
            const std::int32_t* const entrants = stage.members[member];
            const std::int32_t* const wins = stage.wins[member];
            const std::int32_t* const losses = stage.losses[member];
            for (std::size_t lane = 0; lane < runs.lanes; ++lane) {
                const std::uint8_t record = record_of[(wins[lane] * stride) + losses[lane]];
                ++(cells + (record * entrants_))[entrants[lane]];
            }
        }
    }

private:
    static constexpr std::int32_t stride = 64;

    std::size_t entrants_;
    std::vector<std::uint8_t> record_of_;  // by wins, then losses
};

/// Adds up, for each entrant, one of the first stage's tables by member.
class SumObserver final : public Observer {
public:
    SumObserver(LaneTable StageRows::* table, std::size_t entrants)
        : Observer(wide_counters * entrants), table_(table), sums_(entrants) {}

    void observe(const Runs& runs) override {
        const StageRows& stage = runs.stages[0];
        runs.with_lanes([&](auto lanes) {
            std::int64_t* const sums = sums_.data();
            const std::int32_t* entrants = stage.members[0];
            const std::int32_t* points = (stage.*table_)[0];
            const std::size_t width = stage.members.width();
            const bool is_alike = runs.has_alike_lanes;
            for (std::size_t left = sums_.size(); left > 0;
                 --left, entrants += width, points += width) {
                if (is_alike) {
                    sums[entrants[0]] += std::accumulate(points, points + lanes, 0);
                    continue;
                }
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    sums[entrants[lane]] += points[lane];
                }
            }
        });
    }

    void settle() override {
        for (std::size_t entrant = 0; entrant < sums_.size(); ++entrant) {
            counts.add_wide(entrant * wide_counters,
                            static_cast<Wide>(std::exchange(sums_[entrant], 0)));
        }
    }

private:
    LaneTable StageRows::* table_;
    std::vector<std::int64_t> sums_;
};

class OutcomesObserver final : public Observer {
public:
    explicit OutcomesObserver(const Measures& measures)
        : Observer(measures.counted_outcomes * measures.entrants) {
        for (const Measures::NamedOutcome& outcome : measures.outcomes) {
            for (const Source& source : outcome.places) {
                places_.push_back({source, measures.group_widths[source.stage],
                                   outcome.counter * measures.entrants});
            }
        }
    }

    void observe(const Runs& runs) override {
        runs.with_lanes([&](auto lanes) {
            for (const auto& [source, group_width, first_cell] : std::span(places_)) {
                const std::int32_t* const row =
                    runs.stages[source.stage].row_of(source, group_width);
                std::uint32_t* const cells = counts.cells() + first_cell;
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    ++cells[row[lane]];
                }
            }
        });
    }

private:
    struct Place {
        Source source;
        std::size_t group_width;
        std::size_t first_cell;
    };

    std::vector<Place> places_;
};

class TotalsObserver final : public Observer {
public:
    TotalsObserver() : Observer(wide_counters + 2) {}

    void observe(const Runs& runs) override {
        runs.with_lanes([&](auto lanes) {
            std::array<std::int32_t, 16> rematches{};
            for (const StageRows& stage : runs.stages) {
                const std::int32_t* const matches = stage.totals[StageRows::matches];
                matches_ +=
                    static_cast<std::uint32_t>(std::accumulate(matches, matches + lanes, 0));
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    rematches[lane] |= stage.totals[StageRows::rematches][lane];
                }
            }
            with_rematch_ += static_cast<std::uint64_t>(
                std::count_if(rematches.begin(), rematches.begin() + lanes,
                              [](std::int32_t count) { return count > 0; }));
        });
        matches_ += runs.matches_given * runs.lanes;
        runs_ += runs.lanes;
    }

    void settle() override {
        counts.add_wide(0, std::exchange(matches_, 0));
        counts.add(wide_counters, std::exchange(with_rematch_, 0));
        counts.add(wide_counters + 1, std::exchange(runs_, 0));
    }

private:
    std::uint64_t matches_ = 0;
    std::uint64_t with_rematch_ = 0;
    std::uint64_t runs_ = 0;
};

}  // namespace

std::unique_ptr<Observer> make_places_observer(const Measures& measures) {
    return std::make_unique<PlacesObserver>(measures);
}

std::unique_ptr<Observer> make_records_observer(const Measures& measures) {
    return std::make_unique<RecordsObserver>(measures);
}

std::unique_ptr<Observer> make_sum_observer(LaneTable StageRows::* table, std::size_t entrants) {
    return std::make_unique<SumObserver>(table, entrants);
}

std::unique_ptr<Observer> make_outcomes_observer(const Measures& measures) {
    return std::make_unique<OutcomesObserver>(measures);
}

std::unique_ptr<Observer> make_totals_observer() {
    return std::make_unique<TotalsObserver>();
}

}  // namespace tourney
