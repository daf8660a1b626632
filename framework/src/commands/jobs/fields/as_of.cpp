#include "commands/jobs/fields/as_of.hpp"

#include "core/text.hpp"
#include "tables/results/cell_dates.hpp"

#include <algorithm>
#include <set>

namespace tourney::commands {

std::int32_t day_in(const Arguments& arguments, const std::string& option) {
    const std::string text = arguments.text(option);
    const DateReadings readings = read_cell_date(text);
    std::set<Moment> moments(readings.begin(), readings.end());
    moments.erase(no_moment);
    // A spreadsheet's cell may hold a count of days, but here such a number is a year or a round.
    const bool is_count =
        text.size() < 8 && text.find_first_not_of("0123456789") == std::string::npos;
    if (moments.size() != 1 || is_count) {
        throw BadInput("⟨" + option +
                       "⟩ takes a day with the year first, such as 2026-10-31, not " + quote(text));
    }
    return day_of(*moments.begin());
}

std::optional<ResultCut> cut_of(const Arguments& arguments) {
    if (!arguments.has("as-of")) {
        return std::nullopt;
    }
    if (!arguments.has("results")) {
        throw BadInput("⟨as-of⟩ needs ⟨results⟩");
    }
    return ResultCut{day_in(arguments, "as-of")};
}

}  // namespace tourney::commands
