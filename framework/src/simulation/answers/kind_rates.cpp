#include "simulation/answers/kind_rates.hpp"

namespace tourney {

long double KindRates::sum(std::size_t figure, std::size_t kind, KindFigures::Sum which) const {
    return static_cast<long double>(tally_->kinds().wide(layout_.cell(figure, kind, which)));
}

double KindRates::entrants(std::size_t kind) const {
    return static_cast<double>(sum(KindFigures::entrants, kind) / tally_->runs());
}

std::uint64_t KindRates::titles(std::size_t kind) const {
    return static_cast<std::uint64_t>(sum(KindFigures::first_target, kind));
}

std::optional<Estimate> KindRates::rate(std::size_t figure, std::size_t kind) const {
    const std::size_t whole = KindFigures::whole_of(figure);
    if (sum(whole, kind) == 0) {
        return std::nullopt;
    }
    return estimate_rate({sum(figure, kind), sum(figure, kind, KindFigures::squares),
                          sum(figure, kind, KindFigures::products), sum(whole, kind),
                          sum(whole, kind, KindFigures::squares)},
                         tally_->runs());
}

}  // namespace tourney
