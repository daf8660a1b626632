#include "reports/pictures/charts/axis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace tourney::pictures {
namespace {

/// Counts through 1, 2, 5, 10, 20, ... with 1 as number 0.
double round_number(int number) {
    const int decade = static_cast<int>(std::floor(number / 3.0));
    const int within = number - (3 * decade);
    return (1 + (within * within)) * std::pow(10.0, decade);
}

/// Returns the index in that sequence of the least round number that is not below the value.
int round_up(double value) {
    int number = 3 * static_cast<int>(std::floor(std::log10(value)));
    while (round_number(number) < value * (1 - 1e-9)) {
        ++number;
    }
    return number;
}

}  // namespace

std::string tick_text(double value) {
    if (value >= 1e6) {
        return fmt::format("{:g}M", value / 1e6);
    }
    return value >= 1e4 ? fmt::format("{:g}k", value / 1e3) : fmt::format("{:g}", value);
}

Axis Axis::linear(double least, double most) {
    const double step = round_number(round_up(most > least ? (most - least) / 5 : 1));
    const double first = std::floor((least / step) + 1e-9);
    Axis axis;
    while (axis.ticks_.size() < 2 || axis.ticks_.back() < most - (1e-9 * step)) {
        axis.ticks_.push_back((first + static_cast<double>(axis.ticks_.size())) * step);
    }
    return axis;
}

Axis Axis::logarithmic(double least, double most) {
    int number = round_up(least * (1 + 1e-6)) - 1;
    const bool decades = round_up(most) - number > 7;
    number = decades ? 3 * static_cast<int>(std::floor(number / 3.0)) : number;
    Axis axis;
    axis.logarithmic_ = true;
    for (; axis.ticks_.size() < 2 || axis.ticks_.back() < most; number += decades ? 3 : 1) {
        axis.ticks_.push_back(round_number(number));
    }
    return axis;
}

double Axis::along(double value) const {
    const auto scaled = [&](double amount) { return logarithmic_ ? std::log(amount) : amount; };
    const double first = scaled(ticks_.front());
    return (scaled(std::clamp(value, ticks_.front(), ticks_.back())) - first) /
           (scaled(ticks_.back()) - first);
}

}  // namespace tourney::pictures
