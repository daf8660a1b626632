/// Whether one entrant is stronger than another, by games that are played or on record.
#include "commands/jobs/fields/field.hpp"
#include "commands/jobs/sampled_job.hpp"
#include "commands/results/command_result.hpp"
#include "commands/table.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "ratings/duels/played_duels.hpp"
#include "ratings/duels/recorded_duels.hpp"
#include "ratings/playing.hpp"

#include <fmt/core.h>

namespace tourney::commands {
namespace {

constexpr std::uint64_t default_duel_games = 1000;

double error_rate(const Arguments& arguments, std::string_view name) {
    const double rate = arguments.number(name).value_or(0.05);
    if (rate < 1e-12 || rate >= 0.5) {
        throw BadInput(fmt::format("⟨{}⟩ must be a chance from 1e-12 to below 0.5, such as 0.05, "
                                   "not {}",
                                   name, quote(arguments.text(name))));
    }
    return rate;
}

std::optional<Sprt> read_sprt(const Arguments& arguments) {
    if (!arguments.has("sprt")) {
        for (const std::string option : {"elo", "alpha", "beta"}) {
            if (arguments.has(option)) {
                throw BadInput("⟨" + option + "⟩ is for the test, so it needs ⟨sprt E0,E1⟩");
            }
        }
        return std::nullopt;
    }
    const std::vector bounds = split(arguments.text("sprt"), ',');
    const auto elo = [&](std::size_t index) {
        return bounds.size() == 2 ? parse_number(trim(bounds[index])) : std::nullopt;
    };
    const std::optional elo0 = elo(0);
    const std::optional elo1 = elo(1);
    if (!elo0 || !elo1 || *elo0 >= *elo1 || *elo0 < -max_sprt_elo || *elo1 > max_sprt_elo) {
        throw BadInput(fmt::format("⟨sprt⟩ takes a lower and a higher Elo from -{0} to {0}, as in "
                                   "⟨sprt 0,5⟩, not {1}",
                                   max_sprt_elo, quote(arguments.text("sprt"))));
    }
    return Sprt{*elo0, *elo1, arguments.choice<EloScale>("elo"), error_rate(arguments, "alpha"),
                error_rate(arguments, "beta")};
}

std::uint64_t pairs_to_play(const Arguments& arguments) {
    const std::uint64_t games = arguments.count("games").value_or(
        arguments.has("sprt") ? max_duel_games : default_duel_games);
    if (games % 2 != 0) {
        throw BadInput(fmt::format("a duel plays pairs of games, so ⟨games⟩ must be even, as in "
                                   "⟨games {}⟩",
                                   games + 1));
    }
    return games / 2;
}

std::string sprt_trait(const std::optional<Sprt>& sprt) {
    return sprt ? fmt::format("{},{} in {} Elo with alpha {} and beta {}", sprt->elo0, sprt->elo1,
                              scale_name(sprt->scale), sprt->alpha, sprt->beta)
                : "";
}

void play_duel_job(JobRun& run, DuelResult& result) {
    const Arguments& arguments = run.arguments();
    const Control& control = arguments.control;
    DuelPlan plan{.pairs = pairs_to_play(arguments), .sprt = result.sprt};
    result.container = arguments.text("container", default_container);
    const FieldPointer field = make_field(result.container, run.tables(), run);
    if (const std::optional first = arguments.given("first")) {
        if (!field->roster()) {
            throw BadInput("⟨first⟩ names an entrant, so it needs ⟨players⟩");
        }
        plan.first = find_duellist(*first, field->roster()->names());
    }
    if (control.on_status && result.sprt) {
        plan.on_test = [&control, sprt = *result.sprt](const Duel& duel) {
            control.on_status(fmt::format("{}, LLR {:.2f}", counted(duel.record.played(), "game"),
                                          sprt.llr(duel)));
        };
    }
    RunContext& context = run.context_for(
        *field,
        {{"container", result.container},
         {"first", ranked_name(*field, plan.first)},
         {"test", sprt_trait(result.sprt)},
         {"length", plan.pairs * 2 == max_duel_games ? "" : counted(2 * plan.pairs, "game")}});
    result.duels = play_duels(
        field, plan, {run.seed(), threads_or_cores(arguments), control.on_progress}, &context);
    result.seed = run.seed();
    result.partial = context.was_stopped;
    result.is_saved = run.is_saved();
}

CommandResult judge_duels(Arguments& arguments) {
    arguments.refuse_together("results",
                              {"container", "players", "entrants", "games", "checkpoint"});
    if (!arguments.has("results") && !arguments.has("players") && !arguments.has("entrants")) {
        throw BadInput("say who plays, with ⟨players FILE⟩, or give the games with ⟨results FILE⟩");
    }
    DuelResult result;
    result.sprt = read_sprt(arguments);
    JobRun run(arguments);
    if (arguments.has("results")) {
        RecordedDuels recorded =
            read_duels(arguments.all("results"), run.tables(), arguments.given("first"));
        result.duels = std::move(recorded.duels);
        for (std::string& warning : recorded.warnings) {
            run.warn(std::move(warning));
        }
    } else {
        check_who_plays(arguments);
        play_duel_job(run, result);
    }
    for (const Duel& duel : result.duels) {
        if (duel.pair_count() >= 8 && !figures_of(duel).varies) {
            run.warn(fmt::format("every pair against {} gave the same points; if the games use no "
                                 "chance, they are all the same two, and prove no more than those",
                                 quote(duel.second)));
        }
    }
    result.warnings = run.warnings();
    return result;
}

}  // namespace

std::vector<Command> duel_commands() {
    return {
        {.name = "duel",
         .summary = "test whether one entrant is stronger than another",
         .description = "Plays the first entrant against each of the others, in pairs of games "
                        "with the sides swapped, or judges games that have been played. It gives "
                        "the difference in Elo, and can stop as soon as a test has its verdict.",
         .example = "--container connect4 --players bots.csv --sprt 0,10",
         .usage = "--players FILE | --results FILE",
         .parameters =
             {option::container.with_help("what the entrants are; elo by default"), option::players,
              option::entrants,
              Parameter{"games", Type::count, "N",
                        "against each opponent: 1000 by default, or with ⟨sprt⟩ the most", 1,
                        max_duel_games},
              option::results.with_help("games that have been played, as a table or PGN"),
              Parameter{"sprt", Type::numbers, "E0,E1",
                        "tests whether the first leads by E0 Elo (H0) or by E1 (H1)"},
              Parameter{"elo", Type::choice, "normalized|logistic",
                        "the scale of those two; normalized by default"},
              Parameter{"alpha", Type::number, "P", "the chance of a false H1; 0.05 by default"},
              Parameter{"beta", Type::number, "P", "the chance of a false H0; 0.05 by default"},
              Parameter{"first", Type::text, "NAME",
                        "whose duels they are; by default the one who is named first"},
              option::seed, option::threads,
              option::checkpoint.with_help("saves the games every second, and resumes from there"),
              option::reading, option::plugin_path, option::force},
         .run = judge_duels,
         .work = Work::mpi_job,
         .python_first = "players"}};
}

}  // namespace tourney::commands
