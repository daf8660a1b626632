// Times ordinary jobs that are made at random, each beside the plain job of its format, and lists
// the slowest.
//
//     benchmark-jobs [avx2] [COUNT [FIRST]]
//
// With a count of 1 it runs that job for two seconds, which is enough for a profile.
#include "benchmarks/stopwatch.hpp"
#include "simulation/worker.hpp"
#include "support/ordinary_jobs.hpp"

#include <fmt/core.h>

#include <map>
#include <ranges>

namespace {

using namespace tourney;
using test::OrdinaryJob;

constexpr double slow_ratio = 20;

/// Each entrant of a heat counts as a match.
double matches_a_second(const Design& design, double seconds) {
    const Measures measures(design);
    Worker worker(design, measures);
    std::uint64_t done = 0;
    const auto sample = [&](std::size_t runs) {
        worker.sample(std::exchange(done, done + runs), runs);
        return 0.0;
    };
    const std::uint64_t matches = design.has_heats()
                                      ? design.seats_to_come()
                                      : design.competition().matches - design.results().size();
    return Stopwatch(sample, seconds).rate() * static_cast<double>(matches);
}

struct Timing {
    double ratio;  // how many times as slow for each match as the plain job
    std::string line;
};

Timing time_job(std::uint64_t number, double seconds) {
    static std::map<std::string, double> plain_rates;
    const OrdinaryJob job = test::ordinary_job(number);
    const Design design = job.design();
    const double rate = matches_a_second(design, seconds);
    double& plain = plain_rates[job.plain().text()];
    plain = plain > 0 ? plain : matches_a_second(job.plain().design(), 0.01);
    return {plain / rate,
            fmt::format("{:>4} {:>7.1f} {:>11.1f} {:>7.0f}%  {}", number, plain / rate, rate / 1e6,
                        100 * test::share_on_kernels(design, 64), job.text())};
}

}  // namespace

int main(int count, char** arguments) try {
    const std::vector<std::string> words = take_vector_target({arguments + 1, arguments + count});
    const std::uint64_t jobs = words.empty() ? 300 : std::stoull(words[0]);
    const std::uint64_t first = words.size() < 2 ? 0 : std::stoull(words[1]);
    std::vector<Timing> timings;
    for (std::uint64_t number = first; number < first + jobs; ++number) {
        timings.push_back(time_job(number, jobs == 1 ? 2 : 0.01));
    }
    std::ranges::sort(timings, std::greater(), &Timing::ratio);
    const auto slow =
        std::ranges::count_if(timings, [](const Timing& one) { return one.ratio > slow_ratio; });
    fmt::print("{:>4} {:>7} {:>11} {:>8}\n", "job", "slower", "M matches/s", "kernels");
    for (const Timing& timing : timings | std::views::take(slow + 10)) {
        fmt::print("{}\n", timing.line);
    }
    fmt::print(
        "{} of {} jobs are more than {} times as slow as their plain job; the median is {:.1f}.\n",
        slow, jobs, slow_ratio, timings.at(timings.size() / 2).ratio);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
