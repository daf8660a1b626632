#pragma once

#include "reports/pictures/drawing.hpp"
#include "simulation/answers/intervals.hpp"

#include <span>

namespace tourney::pictures {

/// One design: what it costs, and how well it does.
struct DesignMark {
    double matches;
    Estimate merit;
    std::string hue;  // a kind, such as "hue0"
    std::string tip;
};

struct Scatter {
    std::string title;
    bool is_share;  // a share is better when higher, and any other merit when lower
    std::span<const DesignMark> marks;
};

/// The marks are numbered from 1. A dashed line joins the designs that do better than every cheaper
/// one.
Drawing draw_scatter(const Scatter& scatter);

}  // namespace tourney::pictures
