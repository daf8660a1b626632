#include "simulation/observers/inversions.hpp"

#include <bit>
#include <cstring>

namespace tourney {

Inversions::Inversions(const Design& design, const Outline& outline)
    : design_(&design),
      outline_(&outline),
      has_reseeding_(std::ranges::any_of(design.competition().stages, [](const auto& stage) {
          return stage.rules->uses_seeds && !stage.rules->has_points();
      })) {
    rank_by_strength(design.lineup());
}

void Inversions::rank_by_strength(const Lineup& lineup) {
    const EntryList& entries = lineup.draw.entries();
    const auto strength = [&](Entrant entrant) { return entries.strengths[entrant]; };
    sorted_ = entries.ranking;
    if (!entries.seeds.empty()) {
        std::ranges::sort(sorted_, std::greater(), strength);
    }
    stronger_.resize(sorted_.size());
    for (std::uint32_t place = 0, first_level = 0; place < sorted_.size(); ++place) {
        first_level =
            strength(sorted_[place]) < strength(sorted_[first_level]) ? place : first_level;
        stronger_[sorted_[place]] = first_level;
    }
}

/// In a small field, comparing every pair is quickest, sixteen at a time. Otherwise a Fenwick tree
/// holds how many of each rank have finished ahead so far.
std::uint64_t Inversions::count_inversions() {
    constexpr std::size_t small_field = 112;
    if (ranks_.size() <= small_field) {
        using Bytes = std::int8_t __attribute__((vector_size(16)));
        std::array<std::int8_t, small_field + sizeof(Bytes)> ranks;
        ranks.fill(INT8_MAX);
        std::ranges::transform(ranks_, ranks.begin(),
                               [](std::uint32_t rank) { return static_cast<std::int8_t>(rank); });
        std::uint32_t count = 0;
        for (std::size_t begin = 0; begin < ranks_.size(); begin += sizeof(Bytes)) {
            Bytes these;
            std::memcpy(&these, &ranks[begin], sizeof(these));
            Bytes stronger_behind{};
            for (std::size_t behind = begin + 1; behind < ranks_.size(); ++behind) {
                Bytes others;
                std::memcpy(&others, &ranks[behind], sizeof(others));
                stronger_behind -= others < these;
            }
            for (const std::int8_t some :
                 std::bit_cast<std::array<std::int8_t, 16>>(stronger_behind)) {
                count += static_cast<std::uint8_t>(some);
            }
        }
        return count;
    }
    ahead_.assign(ranks_.size() + 1, 0);
    std::uint64_t count = 0;
    for (std::size_t place = 0; place < ranks_.size(); ++place) {
        const std::size_t rank = ranks_[place] + 1;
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

Inversions::Verdict Inversions::judge(const Runs& runs, std::size_t lane) {
    if (design_->contest().regenerate) {
        rank_by_strength(runs.lineups[lane]);
    }
    runs.order->read_lane(lane, ranks_);
    for (std::uint32_t& entrant : ranks_) {
        entrant = stronger_[entrant];
    }
    if (outline_->band_ends.size() < ranks_.size()) {
        Random lots = keyed_stream(design_->key(), runs.first + lane, Purpose::bands);
        std::uint32_t begin = 0;
        for (const std::uint32_t end : outline_->band_ends) {
            const std::span band = std::span(ranks_).subspan(begin, end - begin);
            if (has_reseeding_) {
                std::ranges::sort(band);
            }
            lots.shuffle(band);
            begin = end;
        }
    }
    return {count_inversions(), ranks_[0]};
}

}  // namespace tourney
