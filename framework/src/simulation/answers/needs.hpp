/// Each entrant's odds by its final points, and the points that it needs.
#pragma once

#include "simulation/answers/forecast.hpp"

namespace tourney {

/// The runs in which an entrant ended the first stage on one total.
struct OddsAtPoints {
    double points;
    std::uint64_t runs;
    std::vector<double> odds;  // of each main target
};

/// From the lowest total that any run had. The design must have asked for them.
std::vector<OddsAtPoints> odds_by_points(const Forecast& forecast, Entrant entrant);

inline constexpr std::array needed_chances{0.5, 0.9, 0.99};

struct Need {
    Entrant entrant;
    std::size_t target;
    bool avoids;  // more points make the target less likely, so the aim is to miss it

    /// The lowest total that gives each of the `needed_chances`, if enough runs show one.
    std::array<std::optional<double>, needed_chances.size()> points;
};

/// By target, and then from the best placed. It leaves out those who need nothing, or too much.
std::vector<Need> needs_of(const Forecast& forecast);

}  // namespace tourney
