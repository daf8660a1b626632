/// The exact odds of a competition file, in which entrants may meet again and cross over.
#pragma once

#include "simulation/forecast.hpp"

#include <variant>

namespace tourney {

/// The forecast, or why there is none. The draw must be fixed, and the container give odds. With
/// `quickly`, it gives up after a fraction of a second; the work is counted, and never timed.
std::variant<Forecast, std::string> solve_file(const Design& design, bool quickly);

}  // namespace tourney
