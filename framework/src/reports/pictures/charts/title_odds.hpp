#pragma once

#include "reports/pictures/page.hpp"
#include "reports/pictures/pages/reader_words.hpp"
#include "simulation/answers/intervals.hpp"

#include <span>

namespace tourney::pictures {

struct Contender {
    std::string name;
    Estimate title;
};

/// Draws a bar for each contender, with its interval unless `runs` is 0, which means exact odds.
/// The contenders are the best of so many `entrants`, and come best first.
IllustratedSection title_odds(std::span<const Contender> contenders, std::size_t entrants,
                              std::uint64_t runs, const ReaderWords& words);

}  // namespace tourney::pictures
