#include "simulation/finished.hpp"

#include "simulation/run_source.hpp"

namespace tourney {
namespace {

bool is_finished(const Design& design) {
    if (design.results().empty() || design.contest().regenerate) {
        return false;
    }
    const Machine machine = design.position(0);
    for (std::size_t stage = 0; stage < machine.stage_count(); ++stage) {
        if (!machine.has_begun(stage) || !machine.stage(stage).is_over()) {
            return false;
        }
    }
    return true;
}

/// Shares each stretch of bands evenly among all who were seen in it. False if a lot moves anyone,
/// and it is not to be shared.
bool share_places(const Forecast& seen, bool may_share, std::vector<double>& finishes) {
    const Measures& measures = seen.measures();
    const std::vector<std::uint32_t>& ends = measures.outline.band_ends;
    std::vector<Entrant> level;
    std::vector<bool> is_placed(measures.entrants);
    for (std::size_t band = 0, first = 0; band < ends.size(); ++band) {
        for (Entrant entrant = 0; entrant < measures.entrants; ++entrant) {
            if (seen.band(entrant, band) > 0 && !is_placed[entrant]) {
                is_placed[entrant] = true;
                level.push_back(entrant);
            }
        }
        const auto begin_of = [&](std::size_t index) { return index == 0 ? 0 : ends[index - 1]; };
        if (level.size() > ends[band] - begin_of(first)) {
            if (!may_share) {
                return false;
            }
            continue;
        }
        for (; first <= band; ++first) {
            for (const Entrant entrant : level) {
                finishes[(first * measures.entrants) + entrant] =
                    (ends[first] - begin_of(first)) / static_cast<double>(level.size());
            }
        }
        level.clear();
    }
    return true;
}

}  // namespace

/// Only the lots differ between its runs, so a few of them show all that there is.
std::optional<Forecast> solve_finished(const Design& design) {
    if (!is_finished(design)) {
        return std::nullopt;
    }
    const Measures measures(design);
    Tally tally(measures);
    make_plain_source(design, Naming::by_entrant)
        ->play(0, tries_for_certainty, [&](const Runs& runs) { tally.observe(runs); });
    tally.settle();
    const Forecast seen(measures, std::move(tally));
    Forecast::Solution solution{std::vector<double>(measures.bands() * measures.entrants),
                                seen.mean_matches()};
    const bool is_one_table = design.start().stage_count() == 1 && measures.has_points &&
                              design.competition().frame().groups == 1 &&
                              measures.bands() == measures.entrants;
    if (seen.rematch_share() > 0 || !share_places(seen, is_one_table, solution.finishes)) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < measures.outcomes.size(); ++index) {
        for (Entrant entrant = 0;
             entrant < measures.entrants && measures.outcomes[index].bands.empty(); ++entrant) {
            const double chance =
                solution.outcomes.emplace_back(seen.outcome(entrant, index).value);
            if (chance > 0 && chance < 1) {
                return std::nullopt;
            }
        }
    }
    for (std::size_t cell = 0; cell < measures.records() * measures.entrants; ++cell) {
        solution.records.push_back(
            seen.record(static_cast<Entrant>(cell % measures.entrants), cell / measures.entrants));
    }
    for (Entrant entrant = 0; entrant < measures.entrants && measures.has_points; ++entrant) {
        solution.points.push_back(seen.points(entrant));
        solution.mean_scores.push_back(measures.has_scores ? seen.mean_score(entrant) : 0);
    }
    return Forecast(measures, std::move(solution));
}

}  // namespace tourney
