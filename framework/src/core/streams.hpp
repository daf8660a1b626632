/// Every stream of chance comes from the seed, the run's number and its purpose alone, so that no
/// result depends on which thread, vector lane or machine took the run.
#pragma once

#include <tourney/sdk/random.hpp>

#include <cstdint>

namespace tourney {

enum class Purpose : std::uint8_t { field, draw, matches, lots, bands, state, fixtures };

/// Philox4x32 passes BigCrush from seven rounds on (Salmon et al., SC11), and here it only seeds.
inline constexpr unsigned philox_rounds = 7;

struct StreamKey {
    std::uint64_t seed = 0;
    std::uint32_t design = 0;  // keeps the luck of compared designs apart
    std::uint32_t stage = 0;   // so that no stage depends on how many numbers another took

    [[nodiscard]] StreamKey of_stage(std::size_t index) const {
        return {seed, design, static_cast<std::uint32_t>(index)};
    }

    /// The third word of Philox's counter.
    [[nodiscard]] std::uint32_t word_for(Purpose purpose) const {
        return (stage << 8U) | static_cast<std::uint32_t>(purpose);
    }
};

/// Seeds a stream with Philox. The key is the seed, and the counter is {the run's low half, its
/// high half, the stage and the purpose, the design}.
Random keyed_stream(StreamKey key, std::uint64_t run, Purpose purpose);

/// Returns a fresh seed below 2^53, so that it is exact as a JSON number.
std::uint64_t choose_seed();

}  // namespace tourney
