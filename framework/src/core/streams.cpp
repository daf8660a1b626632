#include "core/streams.hpp"

#include <Random123/philox.h>

#include <random>

namespace tourney {

Random keyed_stream(StreamKey key, std::uint64_t run, Purpose purpose) {
    const auto low = [](std::uint64_t value) { return static_cast<std::uint32_t>(value); };
    const auto words = r123::Philox4x32_R<philox_rounds>()(
        {{low(run), low(run >> 32U), key.word_for(purpose), key.design}},
        {{low(key.seed), low(key.seed >> 32U)}});
    return Random(tourney_random{words[0], words[1], words[2], words[3]});
}

std::uint64_t choose_seed() {
    std::random_device device;
    const std::uint64_t high = device();
    return ((high << 32U) | device()) >> 11U;
}

}  // namespace tourney
