#include "reports/replay_report.hpp"

#include "core/text.hpp"
#include "reports/job_text.hpp"
#include "reports/json/documents.hpp"
#include "reports/text_table.hpp"
#include "reports/tree.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

void write_matches(const Output& output, const Replay& replay, const Namer& name) {
    TextTable table({{"Round", TextTable::Align::left},
                     {"First", TextTable::Align::left},
                     {"Result", TextTable::Align::left},
                     {"Second", TextTable::Align::left}});
    for (const auto& [round, first, second, outcome, stage, group, on_aggregate] : replay.matches) {
        if (second == bye) {
            table.add({round, name(first), "had the bye"});
            continue;
        }
        const std::array verbs{"beat", "tied with", "lost to"};
        const std::string score =
            outcome.scored ? " (" + score_text(outcome, on_aggregate, "-") + ")" : "";
        table.add({round, name(first), verbs[static_cast<std::size_t>(outcome.winner)] + score,
                   name(second)});
    }
    table.write(output);
}

void write_text(const Output& output, const Replay& replay, const Competition& competition,
                const Namer& name) {
    if (replay.bracket) {
        output.stream << (competition.file ? printable(bracket_title(competition)) + '\n' : "");
        write_tree(output.stream, replay.bracket->tree().nodes(), name);
    }
    write_matches(output, replay, name);
    TextTable table(
        {{"Place"}, {"Entrant", TextTable::Align::left}, {replay.has_points ? "Points" : ""}});
    for (const auto& [entrant, place, points] : replay.finishes) {
        table.add({std::to_string(place), name(entrant), replay.has_points ? to_text(points) : ""});
    }
    output.stream << '\n';
    table.write(output);
}

void write_csv(std::ostream& stream, const Replay& replay, const Namer& name) {
    stream << "round,first,second,winner,first_score,second_score\n";
    for (const Replay::Played& match : replay.matches) {
        const Outcome& outcome = match.outcome;
        const Entrant winner = api::winner_of(match);
        stream << fmt::format("{},{},{},{},{},{}\n", csv_text(match.name),
                              csv_text(name(match.first)),
                              match.second == bye ? "bye" : csv_text(name(match.second)),
                              winner != nobody ? csv_text(name(winner)) : "",
                              outcome.scored ? to_text(outcome.first_score) : "",
                              outcome.scored ? to_text(outcome.second_score) : "");
    }
}

}  // namespace

std::string score_text(const Outcome& outcome, bool on_aggregate, std::string_view dash) {
    const bool was_level =
        outcome.first_score == outcome.second_score && outcome.winner != Winner::tie;
    return fmt::format("{}{}{}{}{}", to_text(outcome.first_score), dash,
                       to_text(outcome.second_score), on_aggregate ? " on aggregate" : "",
                       was_level ? ", by shoot-out" : "");
}

void write_replay(const Output& output, const api::ReplayResult& result) {
    const JobText& job = result.job;
    const Replay& replay = result.run;
    const PluginField& field = *replay.field;
    const Namer name = [&](Entrant entrant) { return result.name(entrant); };
    if (output.form == Form::json) {
        write_json(output.stream, result);
    } else if (output.form == Form::csv) {
        write_csv(output.stream, replay, name);
    } else {
        output.stream << fmt::format("{}\nRun {} with seed {}\n\n", job_heading(job, field.size()),
                                     with_commas(result.number), job.seed);
        write_text(output, replay, result.design.competition(), [&](Entrant entrant) {
            return shorten(
                job.generated ? with_description(name(entrant), field, entrant) : name(entrant),
                name_width);
        });
    }
}

}  // namespace tourney
