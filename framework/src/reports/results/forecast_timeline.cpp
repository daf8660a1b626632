/// A forecast after each round so far.
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

TypedCell day_cell(const TimelinePoint& point) {
    return TypedCell::empty_if_blank(day_text(point.day));
}

std::vector<double> main_odds(const Forecast& odds, Entrant entrant) {
    std::vector<double> all;
    while (all.size() < odds.measures().main_targets) {
        all.push_back(odds.target(entrant, all.size()));
    }
    return all;
}

TypedTable nested_timeline(const commands::ForecastResult& result) {
    TypedTable table{"timeline"};
    using Line = const TimelinePoint&;
    const auto of = cells_of(table.keep(timeline_of(result)));
    table.data("round", of(&TimelinePoint::round));
    table.data("date", of(day_cell));
    table.data("results", of(&TimelinePoint::results));
    table.data("runs", of([](Line point) { return point.odds->runs(); }));
    table.data("entrants", of([&result](Line point) {
                   TypedCell::List entrants;
                   for (Entrant entrant = 0; entrant < result.design.size(); ++entrant) {
                       entrants.emplace_back(with_odds({{"name", entrant_name(result, entrant)}},
                                                       point.odds->measures(),
                                                       main_odds(*point.odds, entrant)));
                   }
                   return entrants;
               }));
    return table;
}

/// CSV has a row for each entrant after each round.
TypedTable flat_timeline(const commands::ForecastResult& result) {
    TypedTable table{"timeline"};
    const std::vector<TimelinePoint>& points = table.keep(timeline_of(result));
    const std::size_t entrants = result.design.size();
    table.size *= entrants;
    const auto entrant_in = [entrants](std::size_t row) {
        return static_cast<Entrant>(row % entrants);
    };
    table.data("round",
               [&points, entrants](std::size_t row) { return points[row / entrants].round; });
    table.data("date",
               [&points, entrants](std::size_t row) { return day_cell(points[row / entrants]); });
    table.data("name",
               [=, &result](std::size_t row) { return entrant_name(result, entrant_in(row)); });
    const Measures& measures = result.odds.measures();
    for (std::size_t target = 0; target < measures.main_targets; ++target) {
        table.data(target_header(measures, target), [=, &points](std::size_t row) {
            return points[row / entrants].odds->target(entrant_in(row), target);
        });
    }
    return table;
}

/// A terminal has room for a few rounds, evenly spread, and for those whose odds were in doubt.
TypedTable shown_timeline(const commands::ForecastResult& result,
                          std::span<const TimelinePoint> points, std::size_t target) {
    constexpr std::size_t most_columns = 10;
    constexpr std::size_t most_rows = 10;
    TypedTable table{.size = result.design.size(),
                     .title = result.odds.measures().targets[target].name + ", after each round",
                     .text_width = name_width};
    table.shown_rows = [rows = most_in_doubt(points, target, most_rows)] { return rows; };
    table.show("Entrant", [&](Entrant row) { return entrant_label(result, row); });
    const std::size_t stride = (points.size() + most_columns - 1) / most_columns;
    for (std::size_t index = (points.size() - 1) % stride; index < points.size(); index += stride) {
        const auto chance = [odds = points[index].odds, target](Entrant row) {
            return known_chance(odds->shown_target(row, target), odds->runs());
        };
        table.show(std::to_string(points[index].round), chance).rounded(0);
    }
    return table;
}

}  // namespace

std::vector<TimelinePoint> timeline_of(const commands::ForecastResult& result) {
    const commands::Timeline& timeline = result.timeline;
    std::vector<TimelinePoint> points;
    points.reserve(timeline.earlier.size() + 1);
    for (const auto& [round, results, odds] : timeline.earlier) {
        points.push_back({round + 1, timeline.rounds[round].day, results, &odds});
    }
    if (!timeline.rounds.empty()) {
        points.push_back(
            {timeline.rounds.size(), timeline.rounds.back().day, result.job.results, &result.odds});
    }
    return points;
}

std::vector<Entrant> most_in_doubt(std::span<const TimelinePoint> points, std::size_t target,
                                   std::size_t most) {
    const Forecast& latest = *points.back().odds;
    std::vector<double> doubts(latest.measures().entrants);
    std::vector<Entrant> chosen;
    for (Entrant entrant = 0; entrant < doubts.size(); ++entrant) {
        const auto chance_at = [&](const TimelinePoint& point) {
            return point.odds->target(entrant, target);
        };
        const auto [least, most_ever] = std::ranges::minmax(points, {}, chance_at);
        const double now = latest.target(entrant, target);
        // How far the odds have moved, and how open they are now. For the title, a favourite counts
        // too.
        doubts[entrant] =
            chance_at(most_ever) - chance_at(least) + (now * (target == 0 ? 2 : 2 * (1 - now)));
        if (doubts[entrant] >= 0.01) {
            chosen.push_back(entrant);
        }
    }
    std::ranges::stable_sort(chosen, {}, [&](Entrant one) { return -doubts[one]; });
    chosen.resize(std::min(chosen.size(), most));
    std::ranges::stable_sort(chosen, {}, [&](Entrant one) { return -latest.target(one, target); });
    return chosen;
}

void add_timeline(Document& document, const commands::ForecastResult& result) {
    if (!result.timeline.is_asked) {
        return;
    }
    document.add(nested_timeline(result), {Form::json});
    document.add(flat_timeline(result), {Form::csv});
    const std::vector points = timeline_of(result);
    if (points.empty()) {
        document.say("");
        document.say("No round has been played, so there is no timeline yet.");
        return;
    }
    for (std::size_t target = 0; target < result.odds.measures().main_targets; ++target) {
        if (TypedTable table = shown_timeline(result, points, target);
            !table.shown_rows().empty()) {
            document.say("");
            document.show(std::move(table));
        }
    }
    if (points.size() > 1 && points[0].day != no_date) {
        document.say(fmt::format("Round {} ended on {}, and round {} on {}.", points[0].round,
                                 day_text(points[0].day), points.back().round,
                                 day_text(points.back().day)));
    }
}

}  // namespace tourney
