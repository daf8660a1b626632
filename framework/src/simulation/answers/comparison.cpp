#include "simulation/answers/comparison.hpp"

#include "core/limits.hpp"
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

/// The games in the first runs of a design that has series. In any other design, each match is one.
struct GameSums {
    static constexpr std::size_t counter_count = (2 * wide_counters) + 1;

    void write(CounterWriter& row) const {
        row.add_wide(games.sum);
        row.add_wide(games.squares);
        row.add(runs);
    }

    static std::optional<Estimate> read_mean(CounterReader& row) {
        const GameSums sums{{row.take_wide(), row.take_wide()}, row.take()};
        return sums.runs > 0 ? std::optional(sums.games.mean(sums.runs)) : std::nullopt;
    }

    Moments games;
    std::uint64_t runs = 0;
};

/// Kernels decide a series at once, so only the plain path can count its games. This returns how
/// many runs take that path: all where each game is played anyway, and else about a second's work.
std::uint64_t runs_to_count_games(const Design& design) {
    const Competition& competition = design.competition();
    const PluginField& field = *design.contest().field;
    if (!competition.has_series()) {
        return 0;
    }
    if (!field.has_odds()) {
        return max_runs;
    }
    constexpr double microseconds = 1e6;
    const double run = std::max(field.effort(), 0.2) * static_cast<double>(competition.matches) *
                       std::ranges::max(competition.match_rules, {}, &MatchRule::games).games;
    return static_cast<std::uint64_t>(std::clamp(microseconds / run, 32.0, 20'000.0));
}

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
        : counting_(designs.size()),
          sums_(designs.size(), Sums(designs.size())),
          inversions_(designs.size()) {
        for (std::size_t design = 0; design < designs.size(); ++design) {
            sources_.push_back(make_run_source(designs[design], Naming::by_entrant));
            if (const Design& one = designs[design]; one.asked().games > 0) {
                counting_[design] = {make_plain_source(one, Naming::by_entrant), one.asked().games,
                                     known_games(one.with_results(), one.results()).size()};
            }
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
                play_design(design, first + done, stretch);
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
        for (const GameCounter& counter : counting_) {
            if (counter.source) {
                counter.sums.write(row);
            }
        }
    }

private:
    struct GameCounter {
        std::unique_ptr<RunSource> source;  // null for a design without series
        std::uint64_t runs = 0;
        std::uint64_t known_games = 0;
        GameSums sums = {};
    };

    void play_design(std::size_t design, std::uint64_t first, std::uint64_t count) {
        GameCounter& counter = counting_[design];
        const std::uint64_t with_games = std::clamp(counter.runs, first, first + count) - first;
        inversions_[design].clear();
        if (with_games > 0) {
            counter.source->play(first, with_games, [&](const Runs& run) {
                add(design, run);
                counter.sums.games.add(counter.known_games + run.total(StageRows::matches, 0) +
                                       run.total(StageRows::later_games, 0));
                ++counter.sums.runs;
            });
        }
        if (with_games < count) {
            sources_[design]->play(first + with_games, count - with_games,
                                   [&](const Runs& runs) { add(design, runs); });
        }
    }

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
    std::vector<GameCounter> counting_;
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
    Task task;
    for (Design& design : designs) {
        design.ask({.games = runs_to_count_games(design)});
        task.optional_counters += design.asked().games > 0 ? GameSums::counter_count : 0;
        design.tabulate(sampling.most_runs(fewest));
        outlines.push_back(design.outline());
        grain = std::min(grain, grain_of(design));
    }
    PerThread<DesignComparer> comparers(
        sampling.threads, [&] { return std::make_unique<DesignComparer>(designs, outlines); });
    task.workload = sampling.workload(fewest, grain);
    task.work = [&](unsigned worker, std::uint64_t first, std::uint64_t count) {
        comparers[worker].play(first, count);
    };
    const std::size_t first_of_games = designs.size() * Sums::counter_count(designs.size());
    task.counter_count = first_of_games + task.optional_counters;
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
    const TaskResult finished = carry_out(task, sampling.context);
    const Counters counters = whole_counts(task, finished);
    CounterReader games{std::span(counters).subspan(first_of_games)};
    Comparison comparison{finished.done, {}};
    for (const Sums& sums : sums_in(counters, designs.size())) {
        const bool has_series = designs[comparison.merits.size()].asked().games > 0;
        Merits& merits = comparison.merits.emplace_back(sums.merits(finished.done));
        merits.games = has_series ? GameSums::read_mean(games) : merits.matches;
    }
    return comparison;
}

}  // namespace tourney
