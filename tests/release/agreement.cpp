#include "release/agreement.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tourney::test {
namespace {

/// How far the number at a path may be from its recorded value.
using Tolerance = std::function<double(const std::string& path, double recorded)>;

/// A line for each difference.
std::string differences(const Json& answer, const Json& recorded, const std::string& path,
                        const Tolerance& tolerance) {
    std::string found;
    if (recorded.is_object() && answer.is_object()) {
        for (const auto& [key, value] : recorded.items()) {
            const std::string inner = (path + '.').append(key);
            found += answer.contains(key) ? differences(answer[key], value, inner, tolerance)
                                          : "\n  " + inner + " is missing";
        }
        return found;
    }
    if (recorded.is_array() && answer.is_array() && answer.size() == recorded.size()) {
        for (std::size_t index = 0; index < recorded.size(); ++index) {
            found += differences(answer[index], recorded[index],
                                 path + '[' + std::to_string(index) + ']', tolerance);
        }
        return found;
    }
    const bool agrees =
        recorded.is_number() && answer.is_number()
            ? std::abs(answer.get<double>() - recorded.get<double>()) <= tolerance(path, recorded)
            : answer == recorded;
    return agrees ? "" : "\n  " + path + " is " + answer.dump() + ", not " + recorded.dump();
}

Verdict agreement(const Json& answer, const Json& recorded, const Tolerance& tolerance) {
    const std::string found = differences(answer, recorded, "", tolerance);
    Verdict verdict(found.empty());
    verdict.message() << found;
    return verdict;
}

/// An upper bound on a figure's variance in one run. It is known for a chance. The means are of
/// counts, to which no match or pair adds more than 3.
double variance_of(const std::string& path, double mean) {
    constexpr std::array means{".points", ".mean_matches", ".mean_rounds", ".winner_rank",
                               ".inversions"};
    if (std::ranges::any_of(means, [&](const char* key) { return path.ends_with(key); })) {
        return 3 * mean;
    }
    return mean * (1 - mean);
}

}  // namespace

Verdict same_answer(const Json& answer, const Json& recorded) {
    return agreement(answer, recorded, [](const std::string&, double) { return 1e-12; });
}

/// Five standard errors, since there are thousands of figures. A rare event's count is far from
/// normal, so it is allowed a few more.
Verdict same_estimates(const Json& answer, const Json& recorded, std::uint64_t recorded_runs) {
    const double runs = answer.at("runs");
    const double weight = (1 / runs) + (1 / static_cast<double>(recorded_runs));
    return agreement(answer, recorded, [&](const std::string& path, double mean) {
        return (5 * std::sqrt(variance_of(path, mean) * weight)) + (3 / runs);
    });
}

}  // namespace tourney::test
