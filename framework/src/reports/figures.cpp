#include "reports/figures.hpp"

#include <fmt/core.h>
#include <tourney/sdk/field.hpp>

#include <algorithm>
#include <cmath>

namespace tourney {
namespace {

/// Returns at least `least` decimals, and enough that the margin does not show as zero.
int decimals_for(double margin, int least) {
    return std::max(least, static_cast<int>(std::ceil(-std::log10(2 * margin))));
}

}  // namespace

std::string percent(double probability, int decimals, std::uint64_t runs) {
    if (probability <= 0 || probability >= 1) {
        return probability <= 0 ? "0%" : "100%";
    }
    const double step = std::pow(10.0, -decimals);
    const double value = 100 * probability;
    if (value >= step / 2 && value < 100 - (step / 2)) {
        return fmt::format("{:.{}f}%", value, decimals);
    }
    double bound = step;
    if (runs > 0) {
        // Take the largest count that would be shown as 0%. The bound is the top of that count's
        // interval.
        const double count = std::ceil(static_cast<double>(runs) * step / 200) - 1;
        const double high = 100 * estimate_share(static_cast<std::uint64_t>(count), runs).high;
        decimals = high >= 10 ? 0 : decimals;
        const double unit = std::pow(10.0, -decimals);
        bound = std::max(step, std::ceil(high / unit) * unit);
    }
    return fmt::format("{}{:.{}f}%", value < 50 ? '<' : '>', value < 50 ? bound : 100 - bound,
                       decimals);
}

std::string with_margin(const Estimate& mean) {
    if (mean.margin() == 0) {
        return to_text(mean.value);
    }
    return fmt::format("{0:.{2}f} ± {1:.{2}f}", mean.value, mean.margin(),
                       decimals_for(mean.margin(), 2));
}

std::string interval_text(const Estimate& chance, int decimals, std::string_view dash) {
    const double steps = std::pow(10.0, decimals);
    return fmt::format("{0:.{3}f}{1}{2:.{3}f}%", std::floor(100 * chance.low * steps) / steps, dash,
                       std::ceil(100 * chance.high * steps) / steps, decimals);
}

std::string as_chance(const Estimate& chance, std::uint64_t runs) {
    const double margin = 100 * chance.margin();
    const int decimals = decimals_for(margin, 1);
    const double steps = std::pow(10.0, decimals);
    const std::string value = percent(as_known(chance.value), decimals, runs);
    if ((100 * std::min(chance.value, 1 - chance.value)) - margin >= 0.5 / steps) {
        return fmt::format("{} ± {:.{}f}", value, margin, decimals);
    }
    std::string interval = interval_text(chance, decimals);
    interval.back() = ')';
    return value + " (" + interval;
}

}  // namespace tourney
