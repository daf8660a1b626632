#include "simulation/odds/race_times.hpp"

#include <cmath>

namespace tourney {

std::vector<float> paces_of(const PluginField& field) {
    const std::vector<double> ratings = field.heat_ratings();
    if (ratings.empty() || field.has_heat_scores()) {
        return {};
    }
    const auto [least, most] = std::ranges::minmax(ratings);
    std::vector<float> paces;
    for (const double rating :
         most - least <= 2 * most_log_pace ? ratings : std::vector<double>()) {
        paces.push_back(static_cast<float>(std::exp(((least + most) / 2) - rating)));
    }
    return paces;
}

}  // namespace tourney
