/// Several systems with one matrix are solved at once, one in each lane. A vector holds an array of
/// lanes for each unknown, so one pass over the links serves them all.
#include "ratings/models/gradients.hpp"

#include "core/streams.hpp"
#include "parallel/share.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tourney {
namespace {

template <std::size_t width> using Lanes = std::array<double, width>;
template <std::size_t width> using Block = std::vector<Lanes<width>>;

std::vector<double> diagonal_of(const Information& information) {
    std::vector<double> diagonal = information.ground;
    for (const Link& link : information.links) {
        diagonal[link.one] += link.weight;
        diagonal[link.other] += link.weight;
    }
    return diagonal;
}

template <std::size_t width> void for_each_cell(std::size_t rows, const auto& visit) {
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t lane = 0; lane < width; ++lane) {
            visit(row, lane);
        }
    }
}

/// Adds to one end of a link what it takes from the other.
template <std::size_t width>
void pass_along(const Link& link, Lanes<width> flow, Block<width>& to) {
    Lanes<width>& gains = to[link.one];
    std::ranges::transform(gains, flow, gains.begin(), std::plus());
    Lanes<width>& loses = to[link.other];
    std::ranges::transform(loses, flow, loses.begin(), std::minus());
}

template <std::size_t width>
void multiply(const Information& information, const Block<width>& by, Block<width>& product) {
    for_each_cell<width>(by.size(), [&](std::size_t row, std::size_t lane) {
        product[row][lane] = information.ground[row] * by[row][lane];
    });
    for (const Link& link : information.links) {
        Lanes<width> flow;
        for (std::size_t lane = 0; lane < width; ++lane) {
            flow[lane] = link.weight * (by[link.one][lane] - by[link.other][lane]);
        }
        pass_along(link, flow, product);
    }
}

/// Preconditioned by the diagonal. Returns the solution, and whether it converged.
template <std::size_t width>
std::pair<Block<width>, bool> iterate(const Information& information, Block<width> residual,
                                      std::size_t most_passes) {
    const std::vector<double> diagonal = diagonal_of(information);
    const std::size_t rows = diagonal.size();
    Block<width> solution(rows);
    Block<width> direction(rows);
    Block<width> product(rows);
    const auto ratio = [](double top, double bottom) { return bottom > 0 ? top / bottom : 0; };
    Lanes<width> first_error{};
    Lanes<width> last_error{};
    // Without rounding, as many passes as unknowns would do.
    for (std::size_t pass = 0; pass < std::min(most_passes, 100 + (4 * rows)); ++pass) {
        Lanes<width> error{};
        for_each_cell<width>(rows, [&](std::size_t row, std::size_t lane) {
            error[lane] += residual[row][lane] * residual[row][lane] / diagonal[row];
        });
        first_error = pass == 0 ? error : first_error;
        const auto is_small = [](double now, double first) { return now <= 1e-13 * first; };
        if (std::ranges::equal(error, first_error, is_small)) {
            return {std::move(solution), true};
        }
        Lanes<width> kept;
        std::ranges::transform(error, std::exchange(last_error, error), kept.begin(), ratio);
        for_each_cell<width>(rows, [&](std::size_t row, std::size_t lane) {
            direction[row][lane] =
                (residual[row][lane] / diagonal[row]) + (kept[lane] * direction[row][lane]);
        });
        multiply(information, direction, product);
        Lanes<width> curvature{};
        for_each_cell<width>(rows, [&](std::size_t row, std::size_t lane) {
            curvature[lane] += direction[row][lane] * product[row][lane];
        });
        Lanes<width> step;
        std::ranges::transform(error, curvature, step.begin(), ratio);
        for_each_cell<width>(rows, [&](std::size_t row, std::size_t lane) {
            solution[row][lane] += step[lane] * direction[row][lane];
            residual[row][lane] -= step[lane] * product[row][lane];
        });
    }
    return {std::move(solution), false};
}

constexpr std::size_t batch_width = 8;
constexpr std::size_t batch_count = 16;

/// Makes noise whose covariance is the matrix. The solution for that noise then has the inverse as
/// its covariance.
Block<batch_width> noise_for(const Information& information, Random random) {
    const auto signed_roots = [&](double weight) {
        const double root = std::sqrt(weight);
        Lanes<batch_width> values;
        for (std::uint32_t signs = random.word(); double& value : values) {
            value = root * (static_cast<double>(signs & 2U) - 1);
            signs >>= 1U;
        }
        return values;
    };
    Block<batch_width> noise(information.ground.size());
    std::ranges::transform(information.ground, noise.begin(), signed_roots);
    for (const Link& link : information.links) {
        pass_along(link, signed_roots(link.weight), noise);
    }
    return noise;
}

/// If all the others were fixed, an unknown would have the variance 1 / diagonal. That part is
/// known exactly, so the samples estimate only the rest, which comes from the uncertainty of its
/// neighbours.
std::vector<double> sample_batch(const Information& information, std::size_t batch) {
    const Block<batch_width> noise = noise_for(information, keyed_stream({}, batch, Purpose::lots));
    const Block<batch_width> samples = iterate(information, noise, SIZE_MAX).first;
    const std::vector<double> diagonal = diagonal_of(information);
    const double share = 1 / static_cast<double>(diagonal.size());
    Lanes<batch_width> mean{};
    for_each_cell<batch_width>(diagonal.size(), [&](std::size_t row, std::size_t lane) {
        mean[lane] += samples[row][lane] * share;
    });
    std::vector<double> variances(diagonal.size());
    for_each_cell<batch_width>(diagonal.size(), [&](std::size_t row, std::size_t lane) {
        const double known = (1 - share) / diagonal[row];
        const double rest = samples[row][lane] - mean[lane] - (known * noise[row][lane]);
        variances[row] += ((known * (1 - share)) + (rest * rest)) / batch_width;
    });
    return variances;
}

}  // namespace

GradientSolution solve_by_gradients(const Information& information,
                                    const std::vector<double>& right, std::size_t most_passes) {
    Block<1> block(right.size());
    std::ranges::transform(right, block.begin(), [](double value) { return Lanes<1>{value}; });
    const auto [solution, converged] = iterate(information, std::move(block), most_passes);
    GradientSolution result{right, converged};
    std::ranges::transform(solution, result.values.begin(), [](Lanes<1> row) { return row[0]; });
    return result;
}

std::vector<double> sample_centred_variances(const Information& information, unsigned threads) {
    std::array<std::vector<double>, batch_count> batches;
    share_work({batch_count, 1, threads, {}},
               [&](unsigned /*worker*/, std::uint64_t first, std::uint64_t count) {
                   for (std::uint64_t batch = first; batch < first + count; ++batch) {
                       batches[batch] = sample_batch(information, batch);
                   }
               });
    std::vector<double> variances(information.ground.size());
    for_each_cell<batch_count>(variances.size(), [&](std::size_t row, std::size_t batch) {
        variances[row] += batches[batch][row] / batch_count;
    });
    return variances;
}

}  // namespace tourney
