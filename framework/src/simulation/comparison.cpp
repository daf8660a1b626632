#include "simulation/comparison.hpp"

#include "parallel/per_thread.hpp"
#include "simulation/network.hpp"

#include <fmt/core.h>

#include <numeric>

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

/// One thread's own.
class Judge {
public:
    Judge(std::span<const Design> designs, std::span<const Outline> outlines)
        : outlines_(outlines),
          regenerates_(designs[0].contest().regenerate),
          sums_(designs.size(), Sums(designs.size())),
          inversions_(designs.size()) {
        for (const Design& design : designs) {
            runners_.emplace_back(design);
        }
        rank_by_strength();
    }

    void judge(std::uint64_t run) {
        for (std::size_t design = 0; design < runners_.size(); ++design) {
            judge(design, run);
        }
        for (std::size_t design = 0; design < runners_.size(); ++design) {
            for (std::size_t other = 0; other < runners_.size(); ++other) {
                sums_[design].fewer_than[other] +=
                    inversions_[design] < inversions_[other] ? 1U : 0U;
            }
        }
    }

    void write(CounterWriter row) const {
        for (const Sums& sums : sums_) {
            sums.write(row);
        }
    }

private:
    void rank_by_strength() {
        const std::vector<double>& strengths = runners_[0].lineup().draw.entries().strengths;
        sorted_ = strengths;
        std::ranges::sort(sorted_, std::greater());
        stronger_.resize(strengths.size());
        std::ranges::transform(strengths, stronger_.begin(), [&](double strength) {
            return std::ranges::lower_bound(sorted_, strength, std::greater()) - sorted_.begin();
        });
    }

    /// A Fenwick tree holds how many of each rank have finished ahead so far.
    std::uint64_t count_inversions() {
        ahead_.assign(order_.size() + 1, 0);
        std::uint64_t count = 0;
        for (std::size_t place = 0; place < order_.size(); ++place) {
            const std::size_t rank = stronger_[order_[place]] + 1;
            count += place;
            for (std::size_t node = rank; node > 0; node &= node - 1) {
                count -= ahead_[node];
            }
            for (std::size_t node = rank; node < ahead_.size(); node += node & (0 - node)) {
                ++ahead_[node];
            }
        }
        return count;
    }

    void judge(std::size_t design, std::uint64_t run) {
        Runner& runner = runners_[design];
        const std::span order = runner.play(run);
        if (design == 0 && regenerates_) {
            rank_by_strength();
        }
        order_.assign(order.begin(), order.end());
        std::uint32_t begin = 0;
        for (const std::uint32_t end : outlines_[design].band_ends) {
            runner.lots().shuffle(std::span(order_).subspan(begin, end - begin));
            begin = end;
        }
        inversions_[design] = count_inversions();
        Sums& sums = sums_[design];
        sums.matches.add(runner.matches());
        sums.rounds.add(runner.rounds());
        sums.winner_rank.add(stronger_[order_[0]] + 1);
        sums.inversions.add(inversions_[design]);
        sums.best_wins += stronger_[order_[0]] == 0 ? 1U : 0U;
        sums.with_rematch += runner.machine().rematches() > 0 ? 1U : 0U;
    }

    std::span<const Outline> outlines_;
    bool regenerates_;
    std::vector<Runner> runners_;
    std::vector<Sums> sums_;
    std::vector<std::uint64_t> inversions_;  // in the run in hand
    std::vector<double> sorted_;
    std::vector<std::uint32_t> stronger_;  // than each entrant
    std::vector<Entrant> order_;
    std::vector<std::uint32_t> ahead_;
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
        fewest = std::min(fewest, design.default_runs());
    }
    std::vector<Outline> outlines;
    for (Design& design : designs) {
        design.tabulate(sampling.most_runs(fewest));
        outlines.push_back(outline_of(design));
    }
    PerThread<Judge> judges(sampling.threads,
                            [&] { return std::make_unique<Judge>(designs, outlines); });
    Task task;
    task.workload = sampling.workload(fewest, 1);
    task.work = [&](unsigned worker, std::uint64_t first, std::uint64_t count) {
        Judge& judge = judges[worker];
        for (std::uint64_t run = first; run < first + count; ++run) {
            judge.judge(run);
        }
    };
    task.counter_count = designs.size() * Sums::counter_count(designs.size());
    task.count = [&](CounterWriter row) {
        judges.for_each([&](const Judge& judge) { judge.write(row); });
    };
    task.adds_up = [&](auto row, std::uint64_t runs) {
        return std::ranges::max(hits_in(row, designs.size())) <= runs;
    };
    if (const std::optional precision = sampling.precision) {
        task.needed = [&, margin = *precision](auto row, std::uint64_t runs) {
            return runs_for_precision(hits_in(row, designs.size()), runs, margin);
        };
    }
    auto [runs, counters] = carry_out(task, sampling.context);
    counters.resize(task.counter_count);
    task.count(CounterWriter(counters));
    Comparison comparison{runs, {}};
    for (const Sums& sums : sums_in(counters, designs.size())) {
        comparison.merits.push_back(sums.merits(runs));
    }
    return comparison;
}

}  // namespace tourney
