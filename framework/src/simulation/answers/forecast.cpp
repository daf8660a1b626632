#include "simulation/answers/forecast.hpp"

#include <numeric>

namespace tourney {

Forecast::Forecast(Measures measures, Tally tally, Proofs proofs)
    : measures_(std::move(measures)),
      tally_(std::move(tally)),
      proofs_(std::move(proofs)),
      mean_matches_(per_run(tally_->matches())) {}

Forecast::Forecast(Measures measures, Solution solution)
    : measures_(std::move(measures)), exact_(std::move(solution)), mean_matches_(exact_.matches) {}

const Tally& Forecast::tally() const {
    if (!tally_) {
        throw std::logic_error("an exact forecast has no tally");
    }
    return *tally_;
}

double Forecast::per_run(Wide amount) const {
    return static_cast<double>(amount) / static_cast<double>(runs());
}

double Forecast::rematch_share() const {
    return is_exact() ? 0 : per_run(tally().runs_with_rematch());
}

std::uint64_t Forecast::hits(Entrant entrant, std::uint32_t count) const {
    std::uint64_t hits = 0;
    for (std::size_t band = measures_.band_of(count); band-- > 0;) {
        hits += tally().finishes()[(band * measures_.entrants) + entrant];
    }
    return hits;
}

double Forecast::top(Entrant entrant, std::uint32_t count) const {
    if (!is_exact()) {
        return per_run(hits(entrant, count));
    }
    // Adding up the smaller side keeps a certainty at exactly 0 or 1.
    std::array<double, 2> sides{};
    for (std::size_t index = 0; index < measures_.bands(); ++index) {
        sides[measures_.outline.band_ends[index] <= count ? 0 : 1] += band(entrant, index);
    }
    return sides[0] <= sides[1] ? sides[0] : 1 - sides[1];
}

Estimate Forecast::estimate_top(Entrant entrant, std::uint32_t count) const {
    if (is_exact()) {
        const double chance = top(entrant, count);
        return {chance, chance, chance};
    }
    return estimate(hits(entrant, count));
}

Estimate Forecast::outcome(Entrant entrant, std::size_t outcome) const {
    const Measures::NamedOutcome& named = measures_.outcomes[outcome];
    const std::size_t cell = (named.counter * measures_.entrants) + entrant;
    if (!is_exact()) {
        std::uint64_t hits = named.bands.empty() ? tally().outcomes()[cell] : 0;
        for (const std::size_t index : named.bands) {
            hits += tally().finishes()[(index * measures_.entrants) + entrant];
        }
        return estimate(hits);
    }
    double chance = named.bands.empty() ? exact_.outcomes[cell] : 0;
    for (const std::size_t index : named.bands) {
        chance += band(entrant, index);
    }
    chance = chance > 1 - 1e-13 ? 1 : chance;  // a certainty, but for rounding in the sum
    return {chance, chance, chance};
}

Estimate Forecast::estimate(std::uint64_t hits) const {
    const auto [known, is_new] = estimates_.try_emplace(hits);
    if (is_new) {
        known->second = estimate_share(known->first, runs());
    }
    return known->second;
}

Estimate Forecast::estimate_title(std::span<const Entrant> entrants) const {
    double chance = 0;
    std::uint64_t titles = 0;
    for (const Entrant entrant : entrants) {
        chance = std::min(1.0, chance + top(entrant, 1));
        titles += is_exact() ? 0 : hits(entrant, 1);
    }
    return is_exact() ? Estimate{chance, chance, chance} : estimate_share(titles, runs());
}

double Forecast::band(Entrant entrant, std::size_t band) const {
    const std::size_t cell = (band * measures_.entrants) + entrant;
    return is_exact() ? exact_.finishes[cell] : per_run(tally().finishes()[cell]);
}

std::vector<double> Forecast::places(Entrant entrant) const {
    std::vector<double> places{top(entrant, 1)};
    for (std::size_t index = 1; places.size() < measures_.places; ++index) {
        const std::uint32_t end = measures_.outline.band_ends[index];
        places.resize(std::min(end, measures_.places),
                      band(entrant, index) / static_cast<double>(end - places.size()));
    }
    return places;
}

double Forecast::mean_place(Entrant entrant) const {
    double mean = 0;
    std::uint32_t begin = 0;
    for (std::size_t index = 0; index < measures_.bands(); ++index) {
        const std::uint32_t end = measures_.outline.band_ends[index];
        mean += band(entrant, index) * (begin + 1 + end) / 2;
        begin = end;
    }
    return mean;
}

double Forecast::points(Entrant entrant) const {
    if (is_exact()) {
        return exact_.points[entrant];
    }
    return tally().points(entrant) / (one_point * static_cast<double>(runs()));
}

double Forecast::mean_score(Entrant entrant) const {
    if (is_exact()) {
        return exact_.mean_scores[entrant];
    }
    return tally().score_sum(entrant) / (one_point * std::max(tally().score_count(entrant), 1.0));
}

double Forecast::record(Entrant entrant, std::size_t record) const {
    const std::size_t cell = (record * measures_.entrants) + entrant;
    return is_exact() ? exact_.records[cell] : per_run(tally().records()[cell]);
}

double Forecast::shown_bands(Entrant entrant, std::size_t begin, std::size_t end) const {
    const auto is_inside = [&](std::size_t index) { return index >= begin && index < end; };
    std::array<double, 2> sides{};
    for (std::size_t index = 0; index < measures_.bands(); ++index) {
        sides[is_inside(index) ? 0 : 1] += band(entrant, index);
    }
    const double chance = sides[1] == 0 ? 1 : std::min(sides[0], always_seen);
    return is_exact() ? chance : as_known(chance, proofs_.in_bands(entrant, is_inside));
}

double Forecast::target(Entrant entrant, std::size_t index) const {
    const Target& wanted = measures_.targets[index];
    if (wanted.kind == Target::Kind::best) {
        return top(entrant, wanted.number);
    }
    if (wanted.kind == Target::Kind::outcome) {
        return outcome(entrant, wanted.number).value;
    }
    const std::size_t row = wanted.kind == Target::Kind::group_win ? 0 : 1;
    return per_run(tally().groups()[(row * measures_.entrants) + entrant]);
}

double Forecast::shown_target(Entrant entrant, std::size_t index) const {
    if (const Target& wanted = measures_.targets[index]; wanted.kind == Target::Kind::best) {
        return shown_top(entrant, wanted.number);
    }
    const double chance = target(entrant, index);
    return is_exact() ? chance : as_known(chance, proofs_.target(measures_, entrant, index));
}

double Forecast::shown_record(Entrant entrant, std::size_t index) const {
    const double chance = record(entrant, index);
    return is_exact() ? chance : as_known(chance, proofs_.record(entrant, index));
}

std::vector<Entrant> best_first(const Forecast& forecast, std::size_t most) {
    std::vector<std::pair<double, double>> keys;
    keys.reserve(forecast.measures().entrants);
    for (Entrant entrant = 0; entrant < forecast.measures().entrants; ++entrant) {
        keys.emplace_back(-forecast.top(entrant, 1), forecast.mean_place(entrant));
    }
    std::vector<Entrant> order(keys.size());
    std::iota(order.begin(), order.end(), Entrant{0});
    std::ranges::stable_sort(order, {}, [&](Entrant entrant) { return keys[entrant]; });
    order.resize(std::min(order.size(), most));
    return order;
}

}  // namespace tourney
