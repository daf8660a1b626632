#include "api/options.hpp"

#include "core/input_error.hpp"
#include "core/numbers.hpp"
#include "core/option_marks.hpp"
#include "core/streams.hpp"
#include "parallel/share.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <thread>

namespace tourney::api {

std::uint64_t CountRange::parse(std::string_view text) const {
    try {
        return parse_count(option_mark(option), text, least, most);
    } catch (const BadInput& error) {
        refuse_option(option, error.what());
    }
}

void CountRange::check(std::optional<std::uint64_t> count) const {
    if (count) {
        static_cast<void>(parse(std::to_string(*count)));
    }
}

std::uint64_t seed_or_new(std::optional<std::uint64_t> seed) {
    return seed ? *seed : choose_seed();
}

unsigned threads_or_cores(std::optional<std::uint64_t> threads, unsigned neighbours) {
    threads_range.check(threads);
    unsigned cores = available_cores();
    if (neighbours > 1) {
        // A launcher that does not bind its ranks lets each of them use the whole machine.
        cores = std::clamp(std::thread::hardware_concurrency() / neighbours, 1U, cores);
    }
    return static_cast<unsigned>(threads.value_or(cores));
}

void check_finite(std::string_view option, std::optional<double> number) {
    if (number && !std::isfinite(*number)) {
        refuse_option(option, fmt::format("⟨{}⟩ must be a number, not {}", option, *number));
    }
}

void check_decay(std::optional<double> decay) {
    check_finite("decay", decay);
    if (decay && (*decay < 0 || *decay > 1)) {
        refuse_option("decay", "⟨decay⟩ is for each day, and must be from 0 to 1, such as 0.0018");
    }
}

void refuse_both(std::string_view one, bool has_one, std::string_view other, bool has_other) {
    if (has_one && has_other) {
        refuse_option(one, fmt::format("⟨{}⟩ and ⟨{}⟩ do not go together", one, other));
    }
}

}  // namespace tourney::api
