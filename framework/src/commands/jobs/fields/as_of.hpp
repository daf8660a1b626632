#pragma once

#include "commands/arguments.hpp"
#include "tables/results/result_cut.hpp"

namespace tourney::commands {

namespace option {

inline constexpr Parameter as_of{
    "as-of", Type::text, "DATE",
    "every result after this day, such as 2026-10-31, is still to come"};

}  // namespace option

/// The day that an option gives. Throws BadInput if it is no clear date.
std::int32_t day_in(const Arguments& arguments, const std::string& option);

/// The end of the day of ⟨as-of⟩, if that is given. Throws BadInput if it is no clear date.
std::optional<ResultCut> cut_of(const Arguments& arguments);

/// The results as they stood at the cut, or all of them without one. Call it on the season that is
/// played, before anything reads a result.
inline Results known_at(Results results, std::optional<ResultCut> cut) {
    return cut ? cut_results(std::move(results), *cut) : std::move(results);
}

}  // namespace tourney::commands
