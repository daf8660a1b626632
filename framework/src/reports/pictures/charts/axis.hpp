#pragma once

#include <string>
#include <vector>

namespace tourney::pictures {

/// Such as 0.5, 20k or 1M.
std::string tick_text(double value);

/// A range of values with round numbers at its ends and along it.
class Axis {
public:
    static Axis linear(double least, double most);

    /// For values above 0.
    static Axis logarithmic(double least, double most);

    [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }
    [[nodiscard]] bool is_logarithmic() const { return logarithmic_; }

    /// From 0 at the first tick to 1 at the last.
    [[nodiscard]] double along(double value) const;

private:
    std::vector<double> ticks_;
    bool logarithmic_ = false;
};

}  // namespace tourney::pictures
