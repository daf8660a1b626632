#pragma once

#include "reports/pictures/brackets/bracket_chart.hpp"
#include "reports/pictures/page.hpp"

namespace tourney::pictures {

/// How entrants are shown.
struct EntrantLabels {
    std::function<std::string(Entrant)> name;
    std::span<const std::uint32_t> seeds;  // by entrant, from 0; empty where there are none
    std::uint64_t runs = 0;  // how many runs the chances come from; 0 if they are exact
};

/// The drawing is the whole bracket. The section has it in pieces that each fit a sheet of paper.
IllustratedSection bracket_section(const BracketChart& chart, const EntrantLabels& labels,
                                   const std::string& lead);

}  // namespace tourney::pictures
