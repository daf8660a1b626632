#include "core/text.hpp"
#include "reports/pictures/brackets/tree.hpp"
#include "reports/results/results.hpp"

#include <fmt/format.h>

namespace tourney {
namespace {

/// Such as "beat (3-3 on aggregate, by shoot-out)". A coin toss counts as a shoot-out.
std::string played_text(const Replay::Played& match) {
    if (match.second == bye) {
        return "had the bye";
    }
    if (match.no_result) {
        return match.is_void ? "never played" : "had no result with";
    }
    const Outcome& outcome = match.outcome;
    const char* verb =
        std::array{"beat", "tied with", "lost to"}.at(static_cast<std::size_t>(outcome.winner));
    std::vector<std::string> parts;
    if (outcome.scored) {
        parts.push_back(fmt::format("{}-{}{}", to_text(outcome.first_score),
                                    to_text(outcome.second_score),
                                    match.on_aggregate ? " on aggregate" : ""));
    }
    const bool was_level = outcome.scored && outcome.first_score == outcome.second_score &&
                           outcome.winner != Winner::tie;
    if (match.decided == Decided::overtime) {
        parts.emplace_back("in overtime");
    } else if (match.decided == Decided::shootout || was_level) {
        parts.emplace_back("by shoot-out");
    }
    for (const auto& [name, amounts] : match.counts.all()) {
        parts.push_back(fmt::format("{} {}-{}", name, to_text(amounts[0]), to_text(amounts[1])));
    }
    return parts.empty() ? verb : fmt::format("{} ({})", verb, fmt::join(parts, ", "));
}

std::string played_ending(const Replay::Played& match) {
    if (match.no_result) {
        return match.is_void ? "void" : "no result";
    }
    return std::array{"", "OT", "SO"}.at(static_cast<std::size_t>(match.decided));
}

TypedCell played_score(const Replay::Played& match) {
    const Outcome& outcome = match.outcome;
    return outcome.scored
               ? TypedCell::List{Amount{outcome.first_score}, Amount{outcome.second_score}}
               : TypedCell();
}

TypedCell name_if_any(const commands::ReplayResult& result, Entrant entrant) {
    return entrant >= bye ? TypedCell() : result.name(entrant);
}

}  // namespace

std::string entrant_label(const commands::ReplayResult& result, Entrant entrant) {
    const std::string name = result.name(entrant);
    return result.job.generated ? with_description(name, *result.run.field, entrant) : name;
}

std::string bracket_title(const std::string& stage) {
    return stage.empty() ? "Bracket" : "Bracket: " + stage;
}

TypedTable matches_table(const commands::ReplayResult& result) {
    TypedTable table{"matches", result.run.matches.size()};
    using Line = const Replay::Played&;
    const auto of = cells_of(result.run.matches);
    const auto label = [&](Entrant Replay::Played::* side) {
        return of([&result, side](Line match) {
            return match.*side == bye ? "" : entrant_label(result, match.*side);
        });
    };
    table.add("round", "Round", of(&Replay::Played::name));
    if (const auto& stages = result.design.competition().stages; !stages[0].name.empty()) {
        const auto stage = [&](Line match) {
            return match.stage ? stages[*match.stage].name : TypedCell();
        };
        table.data("stage", of(stage)).json_only();
        table.data("group", of([](Line match) { return TypedCell::empty_if_blank(match.group); }))
            .json_only();
    }
    table.add("first", "First", of([&](Line match) { return result.name(match.first); }))
        .shown_as(label(&Replay::Played::first))
        .cut_at(name_width);
    table.show("Result", of(played_text));
    table.add("second", "Second", of([&](Line match) { return name_if_any(result, match.second); }))
        .json_only()
        .shown_as(label(&Replay::Played::second))
        .cut_at(name_width);
    const auto second_or_bye = [&](Line match) {
        return match.second == bye ? "bye" : result.name(match.second);
    };
    table.data("second", of(second_or_bye)).csv_only();
    table.data("winner",
               of([&](Line match) { return name_if_any(result, commands::winner_of(match)); }));
    table.data("score", of(played_score)).in_csv({"first_score", "second_score"});
    const bool has_endings =
        !std::ranges::all_of(result.run.matches, &std::string::empty, played_ending);
    table
        .data("decided",
              of([](Line match) { return TypedCell::absent_if_blank(played_ending(match)); }))
        .in_csv({"decided"})
        .headers.resize(has_endings ? 1 : 0);
    table.data("counts", of([](Line match) { return counts_cell(match.counts.all()); }))
        .json_only();
    return table;
}

TypedTable heats_table(const commands::ReplayResult& result) {
    const std::vector<Replay::Seated>& seats = result.run.seats;
    TypedTable table{"heats", seats.size()};
    using Line = const Replay::Seated&;
    const auto of = cells_of(seats);
    const auto add_amount = [&](const char* key, const char* heading, auto amount) {
        if (std::ranges::any_of(seats, [=](Line line) { return amount(line).has_value(); })) {
            table.add(key, heading, of([=](Line line) {
                          const std::optional value = amount(line);
                          return value ? Amount{*value} : TypedCell();
                      }));
        }
    };
    const auto heading = [&](Line line) {
        const bool opens = &line == seats.data() || (&line - 1)->number != line.number;
        return opens ? line.name + (line.is_given ? " (given)" : "") : "";
    };
    table.data("heat", of(&Replay::Seated::number));
    table.add("label", "Heat", of(&Replay::Seated::name)).shown_as(of(heading));
    table
        .data("stage",
              of([&](Line line) { return result.design.competition().stages[line.stage].name; }))
        .json_only();
    table
        .add("place", "Place", of([](Line line) {
                 return line.seat.mark == Mark::none ? TypedCell(line.seat.place)
                                                     : std::string(mark_name(line.seat.mark));
             }))
        .right();
    table.add("name", "Entrant", of([&](Line line) { return result.name(line.seat.entrant); }))
        .shown_as(of([&](Line line) { return entrant_label(result, line.seat.entrant); }))
        .cut_at(name_width);
    add_amount("score", "Score", [](Line line) { return line.seat.score; });
    add_amount("points", "Points", [](Line line) { return line.points; });
    return table;
}

TypedTable finishes_table(const commands::ReplayResult& result) {
    TypedTable table{
        .key = "standings", .size = result.run.finishes.size(), .text_width = name_width};
    using Line = const Replay::Finisher&;
    const auto of = cells_of(result.run.finishes);
    table.add("place", "Place", of(&Replay::Finisher::place));
    table.add("name", "Entrant", of([&](Line line) { return name_if_any(result, line.entrant); }))
        .shown_as(of([&](Line line) { return entrant_label(result, line.entrant); }));
    if (result.run.has_points) {
        table.add("points", "Points", of([](Line line) { return Amount{line.points}; }));
    }
    return table;
}

Document reports::document_of(const commands::ReplayResult& result) {
    const Replay& run = result.run;
    Document document;
    document.state({{"run", result.number}});
    describe_job(document, result.job, run.field->size(),
                 fmt::format("Run {} with seed {}", with_commas(result.number), result.job.seed));
    document.state({{"winner", name_if_any(result, run.finishes[0].entrant)}});
    if (run.bracket) {
        if (const std::string stage = deciding_stage_name(result.design); !stage.empty()) {
            document.say(bracket_title(stage));
        }
        document.text.emplace_back([&](const Output& output) {
            write_tree(output.stream, run.bracket->tree().nodes(), [&](Entrant entrant) {
                return shorten(entrant_label(result, entrant), name_width);
            });
        });
    }
    const bool has_matches = !result.design.competition().match_rules.empty();
    if (!run.seats.empty()) {
        document.add(heats_table(result));
        document.say("");
    }
    if (has_matches) {
        document.add(matches_table(result));
        document.say("");
    }
    document.add(finishes_table(result), {Form::table, Form::json});
    return document;
}

}  // namespace tourney
