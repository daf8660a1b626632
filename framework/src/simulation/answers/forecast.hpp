#pragma once

#include "simulation/answers/intervals.hpp"
#include "simulation/exact/proofs.hpp"
#include "simulation/observers/tally.hpp"

#include <map>
#include <optional>
#include <vector>

namespace tourney {

/// Each entrant's odds, exact or sampled. Figures are worked out as they are asked for, so that a
/// huge field needs no second copy. One thread reads it.
class Forecast {
public:
    Forecast(Measures measures, Tally tally, Proofs proofs = {});

    /// Exact figures, each by entrant last.
    struct Solution {
        std::vector<double> finishes;       // by band
        double matches = 0;                 // in the mean
        std::vector<double> outcomes = {};  // by outcome that is counted apart
        std::vector<double> points = {};    // where the measures have any
        std::vector<double> mean_scores = {};
        std::vector<double> records = {};  // by record
    };
    Forecast(Measures measures, Solution solution);

    [[nodiscard]] const Measures& measures() const { return measures_; }
    [[nodiscard]] bool is_exact() const { return !tally_; }

    /// 0 when exact.
    [[nodiscard]] std::uint64_t runs() const { return tally_ ? tally_->runs() : 0; }
    [[nodiscard]] double mean_matches() const { return mean_matches_; }

    /// The share of runs in which a Swiss could not avoid a rematch.
    [[nodiscard]] double rematch_share() const;

    /// The chance of finishing among the best `count`, which must end a band.
    [[nodiscard]] double top(Entrant entrant, std::uint32_t count) const;
    [[nodiscard]] Estimate estimate_top(Entrant entrant, std::uint32_t count) const;

    /// The chance that one of these wins the title.
    [[nodiscard]] Estimate estimate_title(std::span<const Entrant> entrants) const;

    [[nodiscard]] double band(Entrant entrant, std::size_t band) const;

    /// The chance of each of the first places. Those of a band are shared out evenly, as by lot.
    [[nodiscard]] std::vector<double> places(Entrant entrant) const;

    /// With each band at its middle.
    [[nodiscard]] double mean_place(Entrant entrant) const;

    /// The chance of one of the named outcomes.
    [[nodiscard]] Estimate outcome(Entrant entrant, std::size_t outcome) const;

    /// The chance of one of the measures' targets. Those of the groups need a sample.
    [[nodiscard]] double target(Entrant entrant, std::size_t index) const;

    /// The mean points in the first stage, if it has a table.
    [[nodiscard]] double points(Entrant entrant) const;

    /// The mean score in one match, if the first stage's points are scores.
    [[nodiscard]] double mean_score(Entrant entrant) const;

    [[nodiscard]] double record(Entrant entrant, std::size_t record) const;

    // The same chances for people to read. They are 0 or 1 only where that is proven, and else
    // `never_seen` or `always_seen`.

    [[nodiscard]] double shown_bands(Entrant entrant, std::size_t begin, std::size_t end) const;
    [[nodiscard]] double shown_top(Entrant entrant, std::uint32_t count) const {
        return shown_bands(entrant, 0, measures_.band_of(count));
    }
    [[nodiscard]] double shown_target(Entrant entrant, std::size_t index) const;
    [[nodiscard]] double shown_record(Entrant entrant, std::size_t index) const;

    /// It proves nothing where the odds are exact.
    [[nodiscard]] const Proofs& proofs() const { return proofs_; }

    /// The counts behind a sampled forecast.
    [[nodiscard]] const Tally& tally() const;

private:
    [[nodiscard]] std::uint64_t hits(Entrant entrant, std::uint32_t count) const;
    [[nodiscard]] Estimate estimate(std::uint64_t hits) const;
    [[nodiscard]] double per_run(Wide amount) const;

    Measures measures_;
    std::optional<Tally> tally_;
    Proofs proofs_;
    Solution exact_;
    double mean_matches_;
    mutable std::map<std::uint64_t, Estimate> estimates_;  // by hits; in a large field few differ
};

/// At most so many entrants, by their odds of the title and then by mean place.
std::vector<Entrant> best_first(const Forecast& forecast, std::size_t most);

}  // namespace tourney
