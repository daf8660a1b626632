#include "simulation/answers/run_places.hpp"

#include "parallel/per_thread.hpp"
#include "simulation/run_source.hpp"

namespace tourney {

PlaceReader::PlaceReader(const Design& design) : places_(design.size()) {
    for (const std::uint32_t end : design.outline().band_ends) {
        numbers_.resize(end, static_cast<std::uint32_t>(numbers_.size() + 1));
    }
}

std::span<const std::uint32_t> PlaceReader::read(const Runs& runs, std::size_t lane) {
    for (std::size_t place = 0; place < places_.size(); ++place) {
        places_[runs.order->at(place, lane)] = numbers_[place];
    }
    return places_;
}

std::uint64_t list_places(const Design& design, const Workload& workload,
                          std::span<std::uint32_t> places) {
    PerThread<RunSource> sources(workload.threads,
                                 [&] { return make_run_source(design, naming_of(design)); });
    PerThread<PlaceReader> readers(workload.threads,
                                   [&] { return std::make_unique<PlaceReader>(design); });
    Workload in_blocks = workload;
    in_blocks.grain = grain_of(design);
    return share_work(in_blocks, [&](unsigned worker, std::uint64_t first, std::uint64_t count) {
        sources[worker].play(first, count, [&](const Runs& runs) {
            for (std::size_t lane = 0; lane < runs.lanes; ++lane) {
                std::ranges::copy(readers[worker].read(runs, lane),
                                  places.subspan((runs.first + lane) * design.size()).begin());
            }
        });
    });
}

}  // namespace tourney
