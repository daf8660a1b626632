#include "simulation/answers/run_export.hpp"

#include "parallel/per_thread.hpp"
#include "simulation/run_source.hpp"
#include "tables/csv_writer.hpp"

namespace tourney {
namespace {

/// Each thread has one.
class PlaceReader {
public:
    explicit PlaceReader(const Design& design)
        : source_(make_run_source(
              design, design.contest().regenerate ? Naming::by_rank : Naming::by_entrant)),
          places_(design.size()) {
        for (const std::uint32_t end : design.outline().band_ends) {
            numbers_.resize(end, static_cast<std::uint32_t>(numbers_.size() + 1));
        }
    }

    /// Plays the runs, and calls `take` with each one's number from 0 and its places by entrant.
    template <class Take> void read(std::uint64_t first, std::uint64_t count, const Take& take) {
        source_->play(first, count, [&](const Runs& runs) {
            for (std::size_t lane = 0; lane < runs.lanes; ++lane) {
                for (std::size_t place = 0; place < places_.size(); ++place) {
                    places_[runs.order->at(place, lane)] = numbers_[place];
                }
                take(runs.first + lane, places_);
            }
        });
    }

    void write(std::uint64_t first, std::uint64_t count, std::string& text) {
        text.clear();
        CsvWriter csv([&](std::string_view rows) { text += rows; });
        read(first, count, [&](std::uint64_t run, std::span<const std::uint32_t> places) {
            csv.count(run + 1);
            csv.counts(places);
            csv.end_row();
        });
        csv.flush();
    }

private:
    std::unique_ptr<RunSource> source_;
    std::vector<std::uint32_t> numbers_;  // by place in the order
    std::vector<std::uint32_t> places_;   // by entrant
};

}  // namespace

std::uint64_t list_places(const Design& design, const Workload& workload,
                          std::span<std::uint32_t> places) {
    PerThread<PlaceReader> readers(workload.threads,
                                   [&] { return std::make_unique<PlaceReader>(design); });
    Workload in_blocks = workload;
    in_blocks.grain = grain_of(design);
    return share_work(in_blocks, [&](unsigned worker, std::uint64_t first, std::uint64_t count) {
        readers[worker].read(first, count, [&](std::uint64_t run, const auto& row) {
            std::ranges::copy(row, places.subspan(run * row.size()).begin());
        });
    });
}

std::uint64_t export_runs(const Design& design, const Workload& workload,
                          const std::function<void(std::string_view)>& write) {
    PerThread<PlaceReader> writers(workload.threads,
                                   [&] { return std::make_unique<PlaceReader>(design); });
    // The runs of a slow container go in small pieces, so that a stop is heeded soon.
    const std::uint64_t grain = grain_of(design);
    const std::uint64_t piece = std::clamp<std::uint64_t>(
        std::uint64_t{65536} / design.size() / 16 * 16, std::min<std::uint64_t>(grain, 16), grain);
    std::vector<std::string> texts(std::size_t{workload.threads} * (design.size() > 4096 ? 1 : 16));
    std::uint64_t done = 0;
    while (done < workload.total && !(workload.stop && workload.stop())) {
        const std::uint64_t runs = std::min(texts.size() * piece, workload.total - done);
        const std::uint64_t pieces = (runs + piece - 1) / piece;
        share_work({pieces, 1, workload.threads, {}}, [&](unsigned worker, std::uint64_t first,
                                                          std::uint64_t count) {
            for (std::uint64_t index = first; index < first + count; ++index) {
                writers[worker].write(done + (index * piece),
                                      std::min(piece, runs - (index * piece)), texts[index]);
            }
        });
        std::ranges::for_each(std::span(texts).first(pieces), write);
        done += runs;
        if (workload.progress) {
            workload.progress(done, workload.total);
        }
    }
    return done;
}

}  // namespace tourney
