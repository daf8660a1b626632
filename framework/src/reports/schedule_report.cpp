#include "reports/schedule_report.hpp"

#include "core/text.hpp"
#include "reports/json/documents.hpp"
#include "reports/text_table.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

using Names = std::vector<std::string>;

/// Calls `write` with each round's number from 1 and its fixtures, until the stream fails.
void for_each_round(const std::ostream& stream, const Schedule& schedule, const auto& write) {
    for (std::uint32_t round = 0; round < schedule.rounds() && stream; ++round) {
        write(round + 1, schedule.fixtures(round));
    }
}

void write_csv(std::ostream& stream, const Schedule& schedule, const Names& names) {
    stream << "round,period,home,away,home_score,away_score\n";
    for_each_round(stream, schedule, [&](std::uint32_t round, const Fixtures& fixtures) {
        for (std::size_t period = 0; const auto [first, second] : fixtures) {
            stream << fmt::format("{},{},{},{},,\n", round, ++period, names[first], names[second]);
        }
    });
}

void write_table(const Output& output, const Schedule& schedule, const Names& names) {
    const std::uint64_t matches = std::uint64_t{schedule.rounds()} * (schedule.entrants() / 2);
    output.stream << fmt::format(
        "{}, {}: {} in {}. The home side is on the left.\n",
        counted(schedule.entrants(), "entrant"), counted(schedule.legs(), "leg"),
        counted(matches, "match", "matches"), counted(schedule.rounds(), "round"));
    // The columns keep their widths from round to round, which a table for each would not.
    std::vector<std::size_t> widths(names.size());
    std::ranges::transform(names, widths.begin(), display_width);
    const std::size_t widest = std::ranges::max(widths);
    const std::size_t digits = std::to_string(schedule.entrants() / 2).size();
    for_each_round(output.stream, schedule, [&](std::uint32_t round, const Fixtures& fixtures) {
        output.stream << "\nRound " << round;
        if (const std::optional resting = schedule.resting(round - 1)) {
            output.stream << " (" << names[*resting] << " rests)";
        }
        output.stream << '\n';
        for (std::size_t period = 0; const auto [first, second] : fixtures) {
            if (schedule.shares_periods()) {
                output.stream << fmt::format("  Period {:>{}}", ++period, digits);
            }
            output.stream << std::string(2 + widest - widths[first], ' ') << names[first] << " v "
                          << names[second] << '\n';
        }
    });
}

}  // namespace

void write_schedule(const Output& output, const api::ScheduleResult& result) {
    const Schedule& schedule = result.schedule;
    const auto written = [&](const auto& write) {
        Names texts(result.names.size());
        std::ranges::transform(result.names, texts.begin(), write);
        return texts;
    };
    if (output.form == Form::csv) {
        write_csv(output.stream, schedule, written(csv_text));
    } else if (output.form == Form::json) {
        write_json(output.stream, result);
    } else {
        write_table(output, schedule,
                    written([](const std::string& name) { return shorten(name, name_width); }));
    }
}

}  // namespace tourney
