#include "simulation/answers/comparison.hpp"

#include "parallel/per_thread.hpp"
#include "simulation/observers/inversions.hpp"
#include "simulation/run_source.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney {
namespace {

struct Moments {
    Wide sum = 0;
    Wide squares = 0;

    void add(std::uint64_t value) {
        sum += value;
        squares += Wide{value} * value;
    }
    [[nodiscard]] Estimate mean(std::uint64_t runs) const {
        return estimate_mean(static_cast<long double>(sum), static_cast<long double>(squares),
                             runs);
    }
};

struct Sums {
    explicit Sums(std::size_t designs) : fewer_than(designs) {}

    /// As a row: two wide numbers for each of the moments, and then the plain counts.
    static std::size_t counter_count(std::size_t designs) {
        return (8 * wide_counters) + 2 + designs;
    }

    void write(CounterWriter& row) const {
        for (const Moments* moments : {&matches, &rounds, &winner_rank, &inversions}) {
            row.add_wide(moments->sum);
            row.add_wide(moments->squares);
        }
        row.add(best_wins);
        row.add(with_rematch);
        for (const std::uint64_t count : fewer_than) {
            row.add(count);
        }
    }

    void read(CounterReader& row) {
        for (Moments* moments : {&matches, &rounds, &winner_rank, &inversions}) {
            moments->sum = row.take_wide();
            moments->squares = row.take_wide();
        }
        best_wins = row.take();
        with_rematch = row.take();
        for (std::uint64_t& count : fewer_than) {
            count = row.take();
        }
    }

    [[nodiscard]] Merits merits(std::uint64_t runs) const {
        Merits found{matches.mean(runs),
                     rounds.mean(runs),
                     estimate_share(best_wins, runs),
                     winner_rank.mean(runs),
                     inversions.mean(runs),
                     {},
                     static_cast<double>(with_rematch) / static_cast<double>(runs)};
        for (const std::uint64_t count : fewer_than) {
            found.fewer_inversions_than.push_back(estimate_share(count, runs));
        }
        return found;
    }

    Moments matches, rounds, winner_rank, inversions;
    std::uint64_t best_wins = 0;
    std::uint64_t with_rematch = 0;
    std::vector<std::uint64_t> fewer_than;
};

std::vector<Sums> sums_in(std::span<const std::uint64_t> counters, std::size_t designs) {
    std::vector all(designs, Sums(designs));
    CounterReader row(counters);
    for (Sums& sums : all) {
        sums.read(row);
    }
    return all;
}

/// The counts behind every chance that has an interval.
std::vector<std::uint64_t> hits_in(std::span<const std::uint64_t> counters, std::size_t designs) {
    std::vector<std::uint64_t> hits;
    for (const Sums& sums : sums_in(counters, designs)) {
        hits.push_back(sums.best_wins);
        hits.insert(hits.end(), sums.fewer_than.begin(), sums.fewer_than.end());
    }
    return hits;
}

/// Plays the same runs of every design, and compares them. Each thread has one.
class DesignComparer {
public:
    DesignComparer(std::span<const Design> designs, std::span<const Outline> outlines)
        : sums_(designs.size(), Sums(designs.size())), inversions_(designs.size()) {
        for (std::size_t design = 0; design < designs.size(); ++design) {
            sources_.push_back(make_run_source(designs[design], Naming::by_entrant));
            rankers_.emplace_back(designs[design], outlines[design]);
            feeders_.emplace_back();
            for (const Competition::Node& node : designs[design].competition().stages) {
                std::set<std::uint32_t>& feeders = feeders_.back().emplace_back();
                for (const Source& source : node.entry.sources) {
                    feeders.insert(source.stage);
                }
            }
        }
    }

    void play(std::uint64_t first, std::uint64_t count) {
        for (std::uint64_t done = 0; done < count; done += kernel_grain) {
            const std::uint64_t stretch = std::min(kernel_grain, count - done);
            for (std::size_t design = 0; design < sources_.size(); ++design) {
                inversions_[design].clear();
                sources_[design]->play(first + done, stretch,
                                       [&](const Runs& runs) { add(design, runs); });
            }
            for (std::size_t design = 0; design < sums_.size(); ++design) {
                for (std::size_t other = 0; other < sums_.size(); ++other) {
                    for (std::size_t run = 0; run < stretch; ++run) {
                        sums_[design].fewer_than[other] +=
                            inversions_[design][run] < inversions_[other][run] ? 1U : 0U;
                    }
                }
            }
        }
    }

    void write(CounterWriter row) const {
        for (const Sums& sums : sums_) {
            sums.write(row);
        }
    }

private:
    /// Stages that do not wait for each other are played side by side.
    std::uint64_t rounds_of(std::size_t design, const Runs& runs, std::size_t lane) {
        ends_.clear();
        for (const std::set<std::uint32_t>& feeders : feeders_[design]) {
            std::uint64_t start = 0;
            for (const std::uint32_t feeder : feeders) {
                start = std::max(start, ends_[feeder]);
            }
            ends_.push_back(start + runs.stages[ends_.size()].totals.at(StageRows::rounds, lane));
        }
        return std::ranges::max(ends_);
    }

    void add(std::size_t design, const Runs& runs) {
        Sums& sums = sums_[design];
        for (std::size_t lane = 0; lane < runs.lanes; ++lane) {
            const auto [inversions, stronger_than_winner] = rankers_[design].judge(runs, lane);
            inversions_[design].push_back(inversions);
            sums.matches.add(runs.matches(lane));
            sums.rounds.add(rounds_of(design, runs, lane));
            sums.winner_rank.add(stronger_than_winner + 1);
            sums.inversions.add(inversions);
            sums.best_wins += stronger_than_winner == 0 ? 1U : 0U;
            sums.with_rematch += runs.total(StageRows::rematches, lane) > 0 ? 1U : 0U;
        }
    }

    std::vector<std::unique_ptr<RunSource>> sources_;
    std::vector<Inversions> rankers_;
    std::vector<Sums> sums_;
    std::vector<std::vector<std::uint64_t>> inversions_;  // by design, in the stretch in hand
    std::vector<std::vector<std::set<std::uint32_t>>> feeders_;  // by design and stage
    std::vector<std::uint64_t> ends_;  // by stage: the round in which it ends
};

}  // namespace

Comparison compare(std::span<Design> designs, const Sampling& sampling) {
    const Lineup& lineup = designs[0].lineup();
    if (lineup.draw.entries().strengths.empty()) {
        throw BadInput(
            fmt::format("compare must know who is strongest, and the container {} gives neither "
                        "strengths nor odds",
                        lineup.field->container()->name()));
    }
    std::uint64_t fewest = 100'000;
    for (const Design& design : designs) {
        fewest = sampling.has_length() ? fewest : std::min(fewest, design.default_runs());
    }
    std::vector<Outline> outlines;
    std::uint64_t grain = kernel_grain;
    for (Design& design : designs) {
        design.tabulate(sampling.most_runs(fewest));
        outlines.push_back(design.outline());
        grain = std::min(grain, grain_of(design));
    }
    PerThread<DesignComparer> comparers(
        sampling.threads, [&] { return std::make_unique<DesignComparer>(designs, outlines); });
    Task task;
    task.workload = sampling.workload(fewest, grain);
    task.work = [&](unsigned worker, std::uint64_t first, std::uint64_t count) {
        comparers[worker].play(first, count);
    };
    task.counter_count = designs.size() * Sums::counter_count(designs.size());
    task.count = [&](CounterWriter row) {
        comparers.for_each([&](const DesignComparer& one) { one.write(row); });
    };
    task.adds_up = [&](auto row, std::uint64_t runs) {
        return std::ranges::max(hits_in(row, designs.size())) <= runs;
    };
    if (const std::optional precision = sampling.precision) {
        task.needed = [&, margin = *precision](auto row, std::uint64_t runs) {
            return runs_for_precision(hits_in(row, designs.size()), runs, margin);
        };
    }
    task.may_break = std::ranges::any_of(designs, &Design::calls_plugins);
    auto [runs, counters, is_spoilt] = carry_out(task, sampling.context);
    counters.resize(task.counter_count);
    if (!is_spoilt) {
        task.count(CounterWriter(counters));
    }
    Comparison comparison{runs, {}};
    for (const Sums& sums : sums_in(counters, designs.size())) {
        comparison.merits.push_back(sums.merits(runs));
    }
    return comparison;
}

}  // namespace tourney
