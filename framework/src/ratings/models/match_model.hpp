#pragma once

#include "ratings/models/likelihood.hpp"

namespace tourney {

/// `tries` is the Poisson model of a match's tries in place of its score.
enum class MatchModel : std::uint8_t { dixon_coles, poisson, elo, margin, tries };

/// As JSON has it.
constexpr const char* model_name(MatchModel model) {
    constexpr std::array names{"dixon-coles", "poisson", "elo", "margin", "tries"};
    return names.at(static_cast<std::size_t>(model));
}

constexpr Likelihood likelihood_of(MatchModel model) {
    if (model == MatchModel::elo) {
        return Likelihood::logistic;
    }
    return model == MatchModel::margin ? Likelihood::normal : Likelihood::poisson;
}

/// Whether each entrant has an attack and a defence, and not one rating.
constexpr bool has_two_traits(MatchModel model) {
    return likelihood_of(model) == Likelihood::poisson;
}

}  // namespace tourney
