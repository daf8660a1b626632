/// Chances and sampled figures as people read them.
#pragma once

#include "simulation/intervals.hpp"

#include <string>

namespace tourney {

/// 13.8%, and never 0% or 100% for what is merely close to them. That is shown as a bound, such as
/// <0.1%. For a share of some `runs`, the bound is one that so many runs support, such as <4%.
std::string percent(double probability, int decimals = 1, std::uint64_t runs = 0);

/// 70.21 ± 0.14, or the number alone where every run gave it.
std::string with_margin(const Estimate& mean);

/// 40.02-41.39%, rounded outwards.
std::string interval_text(const Estimate& chance, int decimals, std::string_view dash = "-");

/// 38.5% ± 1.4. Where that would reach 0% or 100%, the interval is lopsided, and its ends are shown
/// instead, rounded outwards: >99.6% (99.6-100.0).
std::string as_chance(const Estimate& chance, std::uint64_t runs);

}  // namespace tourney
