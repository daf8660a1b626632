#include "ratings/models/bradley_terry.hpp"

#include "ratings/components.hpp"
#include "ratings/models/peak.hpp"

#include <algorithm>
#include <numeric>

namespace tourney {
namespace {

Components tiers_of(const Pool& pool) {
    std::vector<Arc> arcs;
    for (const auto& [one, other, wins, ties, losses] : pool.meetings) {
        if (wins + ties > 0) {
            arcs.emplace_back(one, other);
        }
        if (losses + ties > 0) {
            arcs.emplace_back(other, one);
        }
    }
    return strong_components(static_cast<std::uint32_t>(pool.members.size()), arcs);
}

/// Each tier shares a tie with the imagined entrant, whose strength is 0. With a single tier, one
/// member gets the whole tie, which then only fixes the origin.
FitProblem problem_of(const Pool& pool, const Components& tiers) {
    FitProblem problem;
    problem.precisions.resize(pool.members.size());
    const bool has_one_tier = tiers.members.size() == 1;
    const std::size_t tied = has_one_tier ? 1 : pool.members.size();
    problem.observations.reserve(tied + pool.meetings.size());
    for (std::uint32_t member = 0; member < tied; ++member) {
        const double share =
            has_one_tier ? 1 : 1 / static_cast<double>(tiers.members[tiers.of[member]].size());
        problem.observations.push_back({member, Observation::origin, share, share / 2});
    }
    problem.heats = pool.heats;
    for (const PairTotal& meeting :
         pool.heats.empty() ? pool.meetings : std::span<const PairTotal>()) {
        problem.observations.push_back({meeting.one, meeting.other,
                                        static_cast<double>(meeting.played()),
                                        meeting.wins + (meeting.ties / 2.0)});
    }
    return problem;
}

}  // namespace

double dispersion_with_ties(double information, double ties, std::size_t entrants) {
    const double least = std::min(information, static_cast<double>(entrants + 2) / 4);
    return ties > 0 ? std::max(information - (ties / 4), least) / information : 1;
}

StrengthFit fit_strengths(const Pool& pool, unsigned threads) {
    const Components tiers = tiers_of(pool);
    FitPoint best = find_peak(problem_of(pool, tiers));
    best.values.resize(pool.members.size());
    const double mean = std::accumulate(best.values.begin(), best.values.end(), 0.0) /
                        static_cast<double>(best.values.size());
    for (double& strength : best.values) {
        strength -= mean;
    }
    double information = 0;
    double ties = 0;
    for (std::size_t pair = 0; pool.heats.empty() && pair < pool.meetings.size(); ++pair) {
        information += best.information.links[pair].weight;
        ties += pool.meetings[pair].ties;
    }
    Variances variances = centred_variances(best.information, threads);
    for (double& variance : variances.values) {
        variance *= dispersion_with_ties(information, ties, pool.members.size());
    }
    return {std::move(best.values), std::move(variances),
            static_cast<std::uint32_t>(tiers.members.size())};
}

}  // namespace tourney
