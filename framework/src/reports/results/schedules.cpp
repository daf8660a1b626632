/// A schedule may be too large for memory, so every form of it is written one round at a time.
#include "core/text.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

/// Its CSV is a table of results whose scores are still empty.
TypedTable fixtures_table(const commands::ScheduleResult& result) {
    const Schedule& schedule = result.schedule;
    const std::size_t periods = schedule.entrants() / 2;
    TypedTable table{"matches", schedule.rounds() * periods};
    const auto latest = std::make_shared<std::pair<std::size_t, Fixtures>>(SIZE_MAX, Fixtures());
    const auto side = [&](bool is_home) -> CellOf {
        return [&result, latest, periods, is_home](std::size_t row) {
            if (const std::size_t round = row / periods; latest->first != round) {
                *latest = {round, result.schedule.fixtures(static_cast<std::uint32_t>(round))};
            }
            const auto [home, away] = latest->second[row % periods];
            return result.names[is_home ? home : away];
        };
    };
    table.data("round", [periods](std::size_t row) { return (row / periods) + 1; });
    table.data("period", [periods](std::size_t row) { return (row % periods) + 1; });
    table.data("first", side(true)).in_csv({"home"});
    table.data("second", side(false)).in_csv({"away"});
    table.data("", [](std::size_t /*row*/) { return TypedCell(); })
        .in_csv({"home_score", "away_score"});
    return table;
}

TypedTable rests_table(const commands::ScheduleResult& result) {
    const Schedule& schedule = result.schedule;
    TypedTable table{"rests", schedule.resting(0) ? schedule.rounds() : 0};
    table.data("round", [](std::size_t row) { return row + 1; });
    table.data("name",
               [&](std::uint32_t row) { return result.names[schedule.resting(row).value()]; });
    return table;
}

/// The names keep their columns from round to round, which a table for each round would not do.
void write_rounds(const Output& output, const commands::ScheduleResult& result) {
    const Schedule& schedule = result.schedule;
    std::vector<std::string> names;
    std::vector<std::size_t> widths;
    widths.reserve(result.names.size());
    for (const std::string& name : result.names) {
        widths.push_back(display_width(names.emplace_back(shorten(name, name_width))));
    }
    const std::size_t widest = std::ranges::max(widths);
    const std::size_t digits = std::to_string(schedule.entrants() / 2).size();
    for (std::uint32_t round = 0; round < schedule.rounds() && output.stream; ++round) {
        output.stream << "\nRound " << round + 1;
        if (const std::optional resting = schedule.resting(round)) {
            output.stream << " (" << names[*resting] << " rests)";
        }
        output.stream << '\n';
        for (std::size_t period = 0; const auto [first, second] : schedule.fixtures(round)) {
            if (schedule.shares_periods()) {
                output.stream << fmt::format("  Period {:>{}}", ++period, digits);
            }
            output.stream << std::string(2 + widest - widths[first], ' ') << names[first] << " v "
                          << names[second] << '\n';
        }
    }
}

}  // namespace

Document reports::document_of(const commands::ScheduleResult& result) {
    const Schedule& schedule = result.schedule;
    TypedTable fixtures = fixtures_table(result);
    Document document;
    document.say(fmt::format(
        "{}, {}: {} in {}. The home side is on the left.", counted(schedule.entrants(), "entrant"),
        counted(schedule.legs(), "leg"), counted(fixtures.size, "match", "matches"),
        counted(schedule.rounds(), "round")));
    document.text.emplace_back([&](const Output& output) { write_rounds(output, result); });
    document.state({{"rounds", schedule.rounds()}});
    document.add(std::move(fixtures), {Form::json, Form::csv});
    document.add(rests_table(result), {Form::json});
    return document;
}

}  // namespace tourney
