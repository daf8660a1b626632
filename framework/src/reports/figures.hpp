/// Chances and sampled figures as people read them.
#pragma once

#include "simulation/answers/intervals.hpp"

#include <string>

namespace tourney {

/// Formats a chance, as in 13.8%. One that would round to 0% or 100% is shown as a bound, such as
/// <0.1%. If it was sampled in so many `runs`, the bound is one that they support, such as <4%.
std::string percent(double probability, int decimals = 1, std::uint64_t runs = 0);

/// 70.21 ± 0.14, or the number alone where every run gave it.
std::string with_margin(const Estimate& mean);

/// 40.02-41.39%, rounded outwards.
std::string interval_text(const Estimate& chance, int decimals, std::string_view dash = "-");

/// Formats a sampled chance, as in 38.5% ± 1.4. If the margin would reach 0% or 100%, the interval
/// is lopsided, so its ends are shown instead: >99.6% (99.6-100.0).
std::string as_chance(const Estimate& chance, std::uint64_t runs);

}  // namespace tourney
