#include "reports/results/menu.hpp"

#include "core/text.hpp"
#include "reports/pictures/brackets/bracket_text.hpp"
#include "reports/renderers/renderers.hpp"
#include "reports/results/event_tables.hpp"

#include <fmt/core.h>

#include <sstream>

namespace tourney {
namespace {

/// What is left of the width for each of so many names.
std::size_t room_for_names(const Output& output, std::size_t taken, std::size_t names) {
    return std::clamp<std::size_t>((output.width - std::min(output.width, taken)) / names, 8,
                                   name_width);
}

/// Describes how a match ended, as in "2-1" or "0-0, then a coin toss".
std::string manner_of(const Result& match) {
    const Outcome& outcome = match.outcome;
    const char* joint = outcome.second_score < 0 ? " to " : "-";
    const std::string score =
        outcome.scored ? to_text(outcome.first_score) + joint + to_text(outcome.second_score) : "";
    if (match.how_decided() == Decided::shootout) {
        return (score.empty() ? "a tie" : score) + ", then a coin toss";
    }
    return score + (match.decided == Decided::overtime ? " in overtime" : "");
}

TypedTable played_matches(const Output& output, std::span<const SteppedRun::Played> played,
                          const Namer& name) {
    std::vector<Result> matches;
    std::size_t taken = 0;
    for (const auto& [stage, match, round] : played) {
        matches.push_back(match.outcome.winner == Winner::second ? turned(match) : match);
        taken = std::max(taken, manner_of(matches.back()).size());
    }
    const std::size_t room = room_for_names(output, taken + 12, 2);
    TypedTable table;
    const auto of = cells_of(table.keep(std::move(matches)));
    const auto verb = [](const Result& match) {
        const char* as_played = match.outcome.winner == Winner::tie ? "tied" : "beat";
        return match.second == bye ? "has" : as_played;
    };
    table.show("", of([&](const Result& match) { return name(match.first); })).cut_at(room);
    table.show("", of(verb));
    table
        .show("", of([&](const Result& match) {
                  return match.second == bye ? "the bye" : name(match.second);
              }))
        .cut_at(room);
    table.show("", of(manner_of));
    return table;
}

TypedTable played_heats(std::span<const SteppedRun::Played> played, const Namer& name) {
    std::vector<Seat> seats;
    for (const SteppedRun::Played& one : played) {
        std::ranges::copy(in_order_of_finish(*one.result.heat), std::back_inserter(seats));
    }
    TypedTable table;
    const auto of = cells_of(table.keep(std::move(seats)));
    const auto place = [](const Seat& seat) {
        return seat.mark == Mark::none ? ordinal(seat.place) : std::string(mark_name(seat.mark));
    };
    table.show("", of(place)).right();
    table.show("", of([&](const Seat& seat) { return name(seat.entrant); })).cut_at(name_width);
    table.show("",
               of([](const Seat& seat) { return seat.score ? Amount{*seat.score} : TypedCell(); }));
    return table;
}

/// Counts the wins, ties and losses of each entrant. Whatever is no win of a heat is a loss.
std::vector<StandingsSheet::Line> records_in(const SteppedRun& run) {
    std::vector<StandingsSheet::Line> lines(run.field().size());
    for (const auto& [stage, result, round] : run.played()) {
        const bool is_tie = !result.heat && result.outcome.winner == Winner::tie;
        for (const Seat& seat : (result.heat ? *result.heat : as_heat(result)).seats) {
            if (seat.entrant != bye) {
                StandingsSheet::Line& line = lines[seat.entrant];
                std::uint32_t& decided = seat.place == 1 ? line.wins : line.losses;
                ++(is_tie ? line.ties : decided);
            }
        }
    }
    return lines;
}

/// The group's name in the latest stage with groups that the entrant is in.
std::string group_in(const Machine& machine, const StandingsLine& line) {
    for (std::size_t stage = machine.stage_count(); line.group != no_group && stage-- > 0;) {
        const std::vector<std::string>& names = machine.competition().stages[stage].groups;
        if (line.group < names.size() && machine.has_begun(stage) &&
            std::ranges::count(machine.stage(stage).members(), line.entrant) > 0) {
            return names[line.group];
        }
    }
    return line.group != no_group ? group_letter(line.group) : "";
}

std::size_t width_of(const TypedTable& table) {
    std::ostringstream text;
    write_text(Output{text}, table);
    std::size_t widest = 0;
    for (const std::string& line : split(text.str(), '\n')) {
        widest = std::max(widest, display_width(line));
    }
    return widest;
}

struct OpenChance {
    std::string heading;
    std::function<double(Entrant)> of;
};

/// Those that are not yet settled for everyone, with the title last.
std::vector<OpenChance> open_chances(const Forecast& odds) {
    const Measures& measures = odds.measures();
    std::vector<OpenChance> all;
    const auto add_cut = [&](const Cut& cut) {
        all.push_back({cut.name, [&odds, count = cut.count](Entrant row) {
                           return odds.shown_top(row, count);
                       }});
    };
    for (std::size_t index = 0; index < measures.outcomes.size(); ++index) {
        all.push_back({measures.outcomes[index].name,
                       [&odds, index](Entrant row) { return odds.shown_target(row, 1 + index); }});
    }
    if (all.empty()) {
        std::ranges::for_each(measures.outline.stages, add_cut);
        for (const Cut& round : measures.outline.rounds) {
            if (round.count > 1) {
                add_cut(round);
            }
        }
    }
    if (all.empty() && std::ranges::count(measures.outline.band_ends, 3U) > 0) {
        add_cut({"Top 3", 3});
    }
    std::erase_if(all, [&](const OpenChance& chance) {
        for (Entrant row = 0; row < measures.entrants; ++row) {
            if (chance.of(row) > 0 && chance.of(row) < 1) {
                return false;
            }
        }
        return true;
    });
    add_cut({"Title", 1});
    return all;
}

}  // namespace

void write_round(const Output& output, std::span<const SteppedRun::Played> round,
                 const Namer& name) {
    for (std::size_t lines = 0; !round.empty();) {
        if (lines >= most_menu_lines) {
            output.stream << "... and " << counted(round.size(), "more result") << '\n';
            return;
        }
        const auto end = std::ranges::find_if(
            round, [&](const SteppedRun::Played& one) { return one.name != round[0].name; });
        const std::span<const SteppedRun::Played> part(round.begin(), end);
        TypedTable table =
            part[0].result.heat ? played_heats(part, name) : played_matches(output, part, name);
        table.most_rows = most_menu_lines;
        table.indent = "  ";
        output.stream << emphasised(output, Emphasis::bold, printable(part[0].name)) << '\n';
        write_text(output, table);
        lines += table.size;
        round = round.subspan(part.size());
    }
}

void write_standings(const Output& output, const SteppedRun& run, const Namer& name) {
    std::vector records = records_in(run);
    StandingsSheet sheet{.lines = {}, .has_heats = run.machine().competition().has_heats()};
    for (const StandingsLine& line : run.standings()) {
        StandingsSheet::Line& shown = records[line.entrant];
        shown.player.label = name(line.entrant);
        shown.rank = line.rank;
        shown.group = sheet.lines.size() < most_menu_lines ? group_in(run.machine(), line) : "";
        shown.points = line.points.value_or(shown.wins);
        sheet.add(std::move(shown), line.tiebreaks);
    }
    TypedTable table = standings_table(sheet);
    std::erase_if(table.columns, [](const TypedColumn& column) { return column.key == "id"; });
    table.most_rows = most_menu_lines;
    // The last tie-breaks give way where the window is too narrow for them.
    while (width_of(table) > output.width && table.columns.back().key != "withdrawn") {
        table.columns.pop_back();
    }
    write_text(output, table);
}

bool write_brackets(const Output& output, const SteppedRun& run, const Namer& name,
                    bool is_seeded) {
    const Machine& machine = run.machine();
    const Competition& competition = machine.competition();
    bool has_any = false;
    for (std::size_t stage = 0; stage < machine.stage_count(); ++stage) {
        BracketView view{
            machine.has_begun(stage) ? machine.stage(stage).bracket() : nullptr, {}, {}};
        if (!view.state) {
            continue;
        }
        view.title = competition.stages[stage].is_named() ? competition.stage_name(stage) : "";
        for (const SteppedRun::Played& played : run.played()) {
            if (played.stage == stage) {
                view.results.push_back({played.result});
            }
        }
        const bool shows_seeds = (stage == 0 && is_seeded) || competition.rules(stage).uses_seeds;
        const std::span seeds = machine.stage(stage).seeds();
        output.stream << (std::exchange(has_any, true) ? "\n" : "");
        write_bracket(output, view, [&](Entrant entrant) {
            return (shows_seeds ? fmt::format("[{}] ", seeds[entrant] + 1) : "") + name(entrant);
        });
    }
    return has_any;
}

void write_position_odds(const Output& output, const commands::ForecastResult& result,
                         const Namer& name) {
    const Forecast& odds = result.odds;
    std::vector chances = open_chances(odds);
    const auto is_out = [all = chances](Entrant row) {
        return std::ranges::all_of(all, [&](const OpenChance& one) { return one.of(row) == 0; });
    };
    const std::size_t most = std::max<std::size_t>(output.width / 20, 1);
    chances.erase(chances.begin(),
                  chances.end() - static_cast<std::ptrdiff_t>(std::min(most, chances.size())));
    TypedTable table{
        .size = odds.measures().entrants, .most_rows = most_menu_lines, .indent = "  "};
    table.shown_rows = [&] {
        std::vector<Entrant> order = best_first(odds, table.size);
        std::ranges::stable_partition(order, std::not_fn(is_out));
        return order;
    };
    table.show("", [&](Entrant row) { return name(row); });
    std::size_t taken = 2;
    for (const OpenChance& chance : chances) {
        taken += std::max<std::size_t>(display_width(chance.heading), 6) + 2;
        table.show(chance.heading, [&](Entrant row) -> TypedCell {
            if (is_out(row)) {
                return &chance == &chances.back() ? "out" : "";
            }
            return known_chance(chance.of(row), odds.runs());
        });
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

void write_choices(const Output& output, std::span<const MenuChoice> choices) {
    std::size_t taken = 0;
    for (const MenuChoice& choice : choices) {
        taken = std::max(taken, display_width(choice.name) + 8);
    }
    TypedTable table{.size = choices.size(), .is_numbered = true, .indent = "  "};
    const auto of = cells_of(choices);
    table.show("", of(&MenuChoice::name));
    table.show("", of(&MenuChoice::summary)).cut_at(std::max(output.width, taken + 10) - taken);
    write_text(output, table);
}

}  // namespace tourney
