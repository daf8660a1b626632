/// What the benchmarks of sampling share.
#pragma once

#include <hwy/targets.h>

#include <chrono>
#include <functional>
#include <string>
#include <vector>

/// Measures runs a second, over as many runs as take about `seconds`.
class Stopwatch {
public:
    /// `sample` plays so many runs, and returns the favourite's odds.
    explicit Stopwatch(std::function<double(std::size_t)> sample, double seconds = 0.5)
        : sample_(std::move(sample)) {
        for (int trial = 0; trial < 3; ++trial) {
            const double wanted = rate() * seconds / (trial < 2 ? 4 : 1);
            runs_ = ((static_cast<std::size_t>(wanted) / block) + 1) * block;
        }
    }

    double rate() {
        const auto start = std::chrono::steady_clock::now();
        odds_ = sample_(runs_);
        return static_cast<double>(runs_) /
               std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }

    [[nodiscard]] double odds() const { return odds_; }

private:
    static constexpr std::size_t block = 16;

    std::function<double(std::size_t)> sample_;
    std::size_t runs_ = block;
    double odds_ = 0;
};

/// Takes the word `avx2` from the arguments. With it, the kernels use no wider vectors.
inline std::vector<std::string> take_vector_target(std::vector<std::string> words) {
    if (std::erase(words, "avx2") > 0) {
        hwy::DisableTargets(HWY_AVX2 - 1);
    }
    return words;
}
