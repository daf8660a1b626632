#include "simulation/sampler.hpp"

#include "parallel/per_thread.hpp"
#include "simulation/answers/kind_rates.hpp"
#include "simulation/exact/exact.hpp"
#include "simulation/worker.hpp"

namespace tourney {
namespace {

/// Each run puts every entrant in one band.
bool adds_up(const Measures& measures, std::span<const std::uint64_t> row, std::uint64_t runs) {
    std::vector<Wide> finishes(measures.entrants);
    for (std::size_t cell = 0; cell < measures.bands() * measures.entrants; ++cell) {
        finishes[cell % measures.entrants] += row[cell];
    }
    return row.back() == runs &&
           std::ranges::all_of(finishes, [&](Wide count) { return count == runs; });
}

/// The titles of each entrant, which are the first band, or else of each type.
Counters titles_in(std::span<const std::uint64_t> row, const Design& design,
                   const Measures& measures) {
    if (!design.contest().types || !measures.kinds) {
        return {row.begin(), row.begin() + measures.entrants};
    }
    Tally tally(measures);
    tally.read(CounterReader(row));
    Counters titles;
    while (titles.size() < measures.kinds->count) {
        titles.push_back(KindRates(measures, tally).titles(titles.size()));
    }
    return titles;
}

/// Rows take memory until they are written, so the work goes in small grains.
void add_exports(Task& task, const Exports& exports, const Design& design,
                 PerThread<Worker>& workers) {
    task.workload.grain =
        std::min<std::uint64_t>(task.workload.grain, exports.has(ExportKind::matches) ? 1 : 16);
    task.batch = exports.batch(design);
    task.take_pieces = [&workers] {
        std::vector<ExportPiece> pieces;
        workers.for_each([&](Worker& worker) { worker.writer().hand_over(pieces); });
        return pieces;
    };
}

Forecast sample(Design& design, const Sampling& sampling) {
    const std::uint64_t by_default = sampling.has_length() ? 0 : design.default_runs();
    design.tabulate(sampling.most_runs(by_default));
    Measures measures(design);
    PerThread<Worker> workers(sampling.threads, [&] {
        return std::make_unique<Worker>(design, measures, sampling.exports);
    });
    Task task;
    task.workload = sampling.workload(by_default, grain_of(design));
    task.work = [&](unsigned worker, std::uint64_t first, std::uint64_t count) {
        workers[worker].sample(first, count);
    };
    task.may_break = design.calls_plugins();
    task.counter_count = Tally::counter_count(measures);
    task.count = [&](CounterWriter row) {
        workers.for_each([&](Worker& worker) { worker.tally().write(row); });
    };
    task.adds_up = [&](auto row, std::uint64_t runs) { return adds_up(measures, row, runs); };
    if (const std::optional precision = sampling.precision) {
        task.needed = [&, margin = *precision](auto row, std::uint64_t runs) {
            return runs_for_precision(titles_in(row, design, measures), runs, margin);
        };
    }
    if (sampling.exports != nullptr) {
        add_exports(task, *sampling.exports, design, workers);
    }
    const TaskResult finished = carry_out(task, sampling.context);

    std::optional<Tally> total;
    workers.for_each([&](Worker& worker) {
        if (finished.is_spoilt) {
            return;
        }
        if (total) {
            total->add(worker.tally());
        } else {
            total = std::move(worker.tally());
        }
    });
    Tally tally = total ? std::move(*total) : Tally(measures);
    if (!finished.elsewhere.empty()) {
        tally.read(CounterReader(finished.elsewhere));
    }
    Proofs proofs(design, measures);
    return {std::move(measures), std::move(tally), std::move(proofs)};
}

}  // namespace

std::uint64_t Sampling::most_runs(std::uint64_t by_default) const {
    // An even chance has the widest interval, of nearly 1 / √runs on each side.
    return precision ? static_cast<std::uint64_t>(1 / (*precision * *precision))
                     : runs.value_or(by_default);
}

Workload Sampling::workload(std::uint64_t by_default, std::uint64_t grain) const {
    constexpr std::uint64_t first_look = 100;
    return {precision ? first_look : runs.value_or(by_default), grain, threads, progress};
}

Forecast forecast(Design& design, Method method, const Sampling& sampling) {
    if (method != Method::sample) {
        std::variant solved = solve(design, method == Method::automatic);
        if (Forecast* found = std::get_if<Forecast>(&solved)) {
            return std::move(*found);
        }
        if (method == Method::exact) {
            throw BadInput("⟨method exact⟩ is not possible here: " + std::get<std::string>(solved));
        }
    }
    return sample(design, sampling);
}

}  // namespace tourney
