#pragma once

#include <tourney/sdk/distributions.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace tourney {

/// A stream of chance that gives the same values with every compiler and standard library.
class Random {
public:
    using result_type = std::uint32_t;  // NOLINT(readability-identifier-naming)

    explicit Random(const tourney_random& state) : state_(state) {}

    explicit Random(std::uint64_t seed = 0)
        : state_{0, static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32U), 1} {
        // Neighbouring seeds need these steps to drift apart.
        for (int step = 0; step < 16; ++step) {
            word();
        }
    }

    std::uint32_t word() { return tourney_random_word(&state_); }

    /// Uniform on 0 .. bound - 1.
    std::uint32_t below(std::uint32_t bound) { return tourney_random_below(&state_, bound); }

    /// Uniform on low .. high, both included.
    int between(int low, int high) {
        need(low <= high, "between(low, high) needs a low that is not above high");
        const auto start = static_cast<std::uint32_t>(low);
        const std::uint32_t count = static_cast<std::uint32_t>(high) - start + 1;
        return static_cast<int>(start + (count == 0 ? word() : below(count)));
    }

    /// It would cut the bounds to whole numbers.
    template <class Low, class High>
        requires(std::is_floating_point_v<Low> || std::is_floating_point_v<High>)
    int between(Low low, High high) = delete;  // only for whole numbers; use uniform(low, high)

    /// Uniform on [low, high).
    double uniform(double low, double high) {
        need(low <= high, "uniform(low, high) needs a low that is not above high");
        return std::fma(high - low, unit(), low);
    }

    /// Uniform on [0, 1).
    double unit() { return tourney_random_unit(&state_); }

    bool coin() { return (word() >> 31U) == 0; }

    /// True with this probability. It is never true for 0 or less, and always for 1 or more.
    bool chance(double probability) {
        need(!std::isnan(probability), "chance(probability) needs a number");
        return unit() < probability;
    }

    double normal(double mean = 0, double deviation = 1) {
        need(deviation >= 0, "normal(mean, deviation) needs a deviation that is not negative");
        return std::fma(deviation, detail::sample_normal(&state_), mean);
    }

    int poisson(double mean) {
        need(mean >= 0 && mean <= 1e9, "poisson(mean) needs a mean from 0 to 1e9");
        return detail::sample_count(
            unit(), static_cast<int>(mean), [&](int /*count*/) { return mean; },
            [](int count) { return count + 1.0; });
    }

    /// How many of the trials succeed.
    int binomial(int trials, double probability) {
        need(trials >= 0 && probability >= 0 && probability <= 1,
             "binomial(trials, chance) needs trials from 0 and a chance from 0 to 1");
        const double rarer = std::min(probability, 1 - probability);
        const int count = detail::sample_count(
            unit(), static_cast<int>((trials + 1.0) * rarer),
            [&](int some) { return (trials - some) * rarer; },
            [&](int some) { return (some + 1.0) * (1 - rarer); });
        return probability <= 0.5 ? count : trials - count;
    }

    /// An index into the weights, each as likely as its weight is large.
    template <class Weights = std::initializer_list<double>>
    std::size_t weighted(const Weights& weights) {
        double total = 0;
        for (const auto weight : weights) {
            need(static_cast<double>(weight) >= 0,
                 "weighted(weights) needs weights that are not negative");
            total += static_cast<double>(weight);
        }
        need(std::isnormal(total), "weighted(weights) needs a finite total above 0");
        const double target = unit() * total;
        double sum = 0;
        std::size_t index = 0;
        for (const auto weight : weights) {
            sum += static_cast<double>(weight);
            if (sum > target || sum == total) {
                break;
            }
            ++index;
        }
        return index;
    }

    template <class Items> void shuffle(Items&& items) {
        for (std::size_t last = 1; last < items.size(); ++last) {
            using std::swap;
            swap(items[last], items[below(static_cast<std::uint32_t>(last + 1))]);
        }
    }

    /// A stream of its own: however much is taken from it, this one goes on the same way.
    Random split() { return Random(tourney_random{word(), word(), word(), 1}); }

    [[nodiscard]] const tourney_random& state() const { return state_; }

    // For std::shuffle, std::sample and the like, whose results differ between libraries.
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT32_MAX; }
    result_type operator()() { return word(); }

private:
    static void need(bool holds, const char* otherwise) {
        if (!holds) {
            throw std::logic_error(otherwise);
        }
    }

    tourney_random state_;
};

}  // namespace tourney
