#include "reports/results/menu.hpp"

#include "core/text.hpp"
#include "reports/renderers/renderers.hpp"

#include <fmt/core.h>

#include <bit>

namespace tourney {
namespace {

/// What is left of the width for each of so many names.
std::size_t room_for_names(const Output& output, std::size_t taken, std::size_t names) {
    return std::clamp<std::size_t>((output.width - std::min(output.width, taken)) / names, 8,
                                   name_width);
}

Entrant loser_of(const BracketMatch& match) {
    return match.winner == match.first ? match.second : match.first;
}

/// Describes how a match was won, with the winner's score first: "2-1", or "0-0, then a coin toss".
std::string manner_of(const BracketMatch& match) {
    const Outcome outcome = match.winner == match.first ? match.outcome : turned(match.outcome);
    const char* joint = outcome.second_score < 0 ? " to " : "-";
    std::string score =
        outcome.scored ? to_text(outcome.first_score) + joint + to_text(outcome.second_score) : "";
    if (outcome.winner != Winner::tie) {
        return score;
    }
    return (score.empty() ? "a tie" : score) + ", then a coin toss";
}

/// Returns at most `most` of the last rounds. It leaves out those that all the remaining entrants
/// have reached.
std::span<const Cut> rounds_ahead(const Forecast& odds, std::size_t left, std::size_t most) {
    std::span<const Cut> rounds = odds.measures().outline.rounds;
    while (rounds.size() > 1 && (rounds.size() > most || rounds.front().count >= left)) {
        rounds = rounds.subspan(1);
    }
    return rounds;
}

}  // namespace

void write_round(const Output& output, const PluginField& field,
                 std::span<const BracketMatch> matches, std::size_t most) {
    std::size_t taken = 0;
    for (const BracketMatch& match : matches.first(std::min(matches.size(), most))) {
        taken = std::max(taken, manner_of(match).size());
    }
    const std::size_t room = room_for_names(output, taken + 12, 2);
    TypedTable table{.size = matches.size(), .most_rows = most, .indent = "  "};
    using Line = const BracketMatch&;
    const auto of = cells_of(matches);
    table.show("", of([&](Line match) { return field.label(match.winner); })).cut_at(room);
    table.show("", [](std::size_t /*row*/) { return "beat"; });
    table.show("", of([&](Line match) { return field.label(loser_of(match)); })).cut_at(room);
    table.show("", of(manner_of));
    output.stream << emphasised(output, Emphasis::bold,
                                knockout_round_name(std::bit_floor(matches.front().node)))
                  << '\n';
    write_text(output, table);
}

void write_position_odds(const Output& output, const commands::KnockoutPosition& position,
                         const commands::ForecastResult& result, std::size_t most) {
    const PluginField& field = *position.field;
    const Forecast& odds = result.odds;
    std::vector<std::uint8_t> is_out(field.size());
    for (const BracketMatch& match : position.played) {
        is_out[loser_of(match)] = 1;
    }
    const std::span rounds = rounds_ahead(odds, field.size() - position.played.size(),
                                          std::max<std::size_t>(output.width / 20, 1));
    TypedTable table{.size = field.size(), .most_rows = most, .indent = "  "};
    table.shown_rows = [&] {
        std::vector<Entrant> order = best_first(odds, field.size());
        std::ranges::stable_sort(order, {}, [&](Entrant entrant) { return is_out[entrant]; });
        return order;
    };
    table.show("", [&](Entrant row) { return field.label(row); });
    std::size_t taken = 2;
    for (const Cut& round : rounds) {
        taken += std::max<std::size_t>(round.name.size(), 6) + 2;
        const auto chance = [&](Entrant row) -> TypedCell {
            if (is_out[row] != 0) {
                return &round == &rounds.back() ? "out" : "";
            }
            return known_chance(odds.shown_top(row, round.count), odds.runs());
        };
        table.show(round.name, chance);
    }
    table.columns[0].cut_at(room_for_names(output, taken, 1));
    const std::string runs = counted(odds.runs(), "run");
    write_wrapped(output,
                  odds.is_exact()
                      ? "Exact odds from this position"
                      : fmt::format("Odds from this position, {} {}",
                                    result.job.partial ? "stopped after" : "sampled in", runs));
    write_text(output, table);
}

void write_choices(const Output& output, std::span<const CatalogueEntry> entries) {
    std::size_t taken = 0;
    for (const CatalogueEntry& entry : entries) {
        taken = std::max(taken, display_width(entry.file.name) + 8);
    }
    TypedTable table{.size = entries.size(), .is_numbered = true, .indent = "  "};
    using Line = const CatalogueEntry&;
    const auto of = cells_of(entries);
    table.show("", of([](Line entry) { return entry.file.name; }));
    table.show("", of([](Line entry) { return entry.fault.empty() ? entry.summary : "broken"; }))
        .cut_at(std::max(output.width, taken + 10) - taken);
    write_text(output, table);
}

}  // namespace tourney
