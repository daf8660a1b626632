#pragma once

#include "commands/arguments.hpp"
#include "commands/results/page_text.hpp"
#include "rules/machine/competition.hpp"

#include <array>

namespace tourney::commands {

namespace option {

inline constexpr std::array page{
    Parameter{"headline", Type::text, "TEXT",
              "heads the page, in place of the competition's title"},
    Parameter{"source", Type::text, "TEXT", "says on the page where the figures come from"},
    Parameter{"dateline", Type::text, "TEXT",
              "dates the page, in place of the latest result's day"},
    Parameter{"word", Type::pairs, "OURS=YOURS",
              "the page's word for entrant, match, tie, title or an outcome"}
        .repeated()};

}  // namespace option

/// Throws BadInput for a word that the page does not have.
PageText read_page_text(const Arguments& arguments, const Competition& competition);

}  // namespace tourney::commands
