#pragma once

#include "reports/pictures/charts/axis.hpp"
#include "reports/pictures/drawing.hpp"
#include "simulation/answers/intervals.hpp"

namespace tourney::pictures {

/// Lines with a colour and a name of their own. Any further ones are grey.
inline constexpr std::size_t most_named_lines = 6;
inline constexpr std::size_t most_lines = 24;

struct ChartLine {
    std::string name;
    std::vector<Estimate> points;  // a named line has a band where these have an interval
    std::string last_value = {};   // as people read it, before the name
};

struct ChartTick {
    double place;  // from 0 at the left to 1 at the right
    std::string text;
    std::string second_line = {};
};

struct LineChart {
    std::vector<double> places;  // of the points, rising from 0 to 1
    std::vector<ChartTick> ticks;
    std::string caption;  // under the ticks, if those have no second line
    Axis axis;
    std::string unit;  // after the numbers of that axis
    std::vector<ChartLine> named;
    std::vector<ChartLine> others;
};

/// The chart is narrow enough for a phone.
Drawing draw_lines(const LineChart& chart);

}  // namespace tourney::pictures
