/// Odds, single runs, and comparisons of designs.
#include "commands/jobs/design_warnings.hpp"
#include "commands/jobs/fields/container_choice.hpp"
#include "commands/jobs/fields/field.hpp"
#include "commands/jobs/fields/fitted_field.hpp"
#include "commands/jobs/fields/history_input.hpp"
#include "commands/jobs/fields/types.hpp"
#include "commands/jobs/page_options.hpp"
#include "commands/jobs/studies/timeline.hpp"
#include "commands/jobs/studies/totals.hpp"
#include "commands/jobs/studies/variables.hpp"
#include "commands/results/command_result.hpp"
#include "commands/table.hpp"
#include "competitions/format_columns.hpp"
#include "competitions/results_check.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "tables/layout/columns.hpp"

#include <algorithm>

namespace tourney::commands {
namespace {

void check_contest(const Arguments& arguments) {
    check_types_options(arguments);
    arguments.refuse_together("fit", {"entrants", "regenerate"});
    for (const std::string option : {"decay", "certain", "history", "market"}) {
        if (arguments.has(option) && !arguments.has("fit")) {
            throw BadInput("⟨" + option + "⟩ needs ⟨fit⟩");
        }
    }
    if (arguments.has("fit")) {
        if (!arguments.has("results") && !(arguments.has("history") && arguments.has("players"))) {
            throw BadInput("⟨fit⟩ needs ⟨results⟩, or before a season ⟨history⟩ and ⟨players⟩");
        }
    } else if (arguments.has("results") && !arguments.has("players")) {
        throw BadInput("⟨results⟩ names entrants, so it needs ⟨players⟩, or ⟨fit⟩ to rate them by "
                       "the results");
    } else if (!arguments.has("types")) {
        check_who_plays(arguments);
    }
    if (arguments.has("season") && !arguments.has("results")) {
        throw BadInput("⟨season⟩ needs ⟨results⟩");
    }
    arguments.refuse_together("players", {"regenerate"});
    if (arguments.text("players") == "-" && std::ranges::count(arguments.all("results"), "-") > 0) {
        throw BadInput("only one of ⟨players⟩ and ⟨results⟩ can be standard input");
    }
}

/// Also sets `container` to the spec that the field is made with.
Contest read_contest(std::span<const Format> formats, std::vector<std::string> other_columns,
                     JobRun& run, std::string& container) {
    const Arguments& arguments = run.arguments();
    // The players may come from standard input, which can be read only once.
    TableOptions tables = run.tables();
    std::optional<std::string> bytes;
    tables.read_file = [&bytes, read = tables.read_file](const std::string& file) {
        return bytes ? *bytes : bytes.emplace(read(file));
    };
    const std::string option = arguments.has("types") ? "types" : "players";
    const ReadPlayers players = [&](const std::vector<std::string>& columns) {
        return Table::read(arguments.text(option), columns, tables, max_entrants);
    };
    container = choose_container(formats, arguments, arguments.has(option) ? players : nullptr);
    if (arguments.has("types")) {
        return read_types(container, tables, run, std::move(other_columns));
    }
    if (arguments.has("results")) {
        std::ranges::copy(result_columns(), std::back_inserter(other_columns));
    }
    Contest contest{make_field(container, tables, run, other_columns),
                    {},
                    run.seed(),
                    arguments.has("regenerate")};
    if (arguments.has("results")) {
        const std::vector results = read_results_tables(arguments.all("results"), run.tables());
        contest.results = known_at(read_results(results, *contest.field->roster()), run.cut());
    }
    return contest;
}

/// Chess lists give the unrated a 0, which as a rating would lose every game.
void refuse_unrated(const Table& players) {
    const std::optional column = players.find_sole(columns::rating);
    std::optional<std::size_t> unrated;
    bool has_chess_ratings = false;
    for (std::size_t row = 0; column && row < players.size(); ++row) {
        const double rating = players.number(row, *column);
        unrated = !unrated && rating == 0 ? row : unrated;
        has_chess_ratings = has_chess_ratings || rating >= 1000;
    }
    if (unrated && has_chess_ratings) {
        players.refuse(*unrated, "in chess a rating of 0 means none; put an estimate in its place");
    }
}

/// Builds the field again if the container's defaults depend on the results or the competitions.
ModelDefaults settle_model(Contest& contest, const std::string& container,
                           std::span<const CompetitionPointer> competitions,
                           const Arguments& arguments) {
    const RosterPointer roster = contest.field->roster();
    Evidence evidence{
        contest.results.played,
        contest.results.has_colours || (roster && !roster->table().find_all("fide id").empty())};
    for (const CompetitionPointer& competition : competitions) {
        add_evidence(evidence, *competition);
    }
    if (evidence.is_chess && roster && contest.field->container()->declares("rating")) {
        refuse_unrated(roster->table());
    }
    ModelDefaults model = model_defaults(container, *contest.field, evidence);
    if (model.container != container) {
        const PluginPointer plugin = load_plugin(Kind::container, model.container, arguments);
        contest.field = roster ? read_field(plugin, roster)
                               : field_of_run(plugin, contest.field->size(), contest.seed, 0);
    }
    return model;
}

/// Fitted strengths must not seed a bracket or groups, since the real draw was made before any of
/// the results. Nor do they seed a field of types.
std::string default_draw_of(const Contest& contest, const Competition& competition) {
    if (contest.field_draw() != nullptr) {
        return "random";
    }
    const bool was_drawn = contest.is_fitted && competition.frame().shape != Shape::list;
    return default_draw(competition, contest.field->roster().get(),
                        !was_drawn && !contest.types && has_strengths(*contest.field));
}

std::size_t count_played(const Results& results) {
    return results.played.size() +
           static_cast<std::size_t>(std::ranges::count_if(results.heats, &Result::is_decided));
}

/// Adds to the latest design's text what the contest and the design tell.
void complete_text(Job& job, const Contest& contest, const JobRun& run) {
    job.texts.back().by_shares = contest.field_draw() != nullptr;
    job.texts.back().as_of = run.cut().value_or(ResultCut()).day;
    job.texts.back().fit = job.fit ? describe_fit(job.fit->settings) : "";
    std::ranges::move(design_assumptions(job.designs.back()),
                      std::back_inserter(job.texts.back().assumptions));
    if (std::string points = assumed_points(contest.results, job.designs.back().competition());
        !points.empty()) {
        job.texts.back().assumptions.push_back(std::move(points));
    }
}

/// Every combination of the formats and draws, on one field.
Job make_designs(JobRun& run) {
    const Arguments& arguments = run.arguments();
    check_contest(arguments);
    std::vector formats = arguments.all("format");
    std::vector draws = arguments.all("draw");
    const bool has_default_draw = draws.empty();
    if (formats.empty()) {
        formats.emplace_back("knockout");
    }
    if (formats.size() * std::max<std::size_t>(draws.size(), 1) > max_designs) {
        throw BadInput("the limit is " + counted(max_designs, "design"));
    }
    std::vector<Format> opened;
    opened.reserve(formats.size());
    std::vector<std::string> for_formats;
    for (const std::string& format : formats) {
        opened.push_back(open_format(format, run.tables()));
        std::ranges::copy(columns_of_format(opened.back()), std::back_inserter(for_formats));
    }
    Job job;
    Contest contest;
    std::string container;
    if (arguments.has("fit")) {
        FittedContest fitted = fit_contest(opened, for_formats, run);
        contest = std::move(fitted.contest);
        container = std::move(fitted.container);
        job.fit = std::move(fitted.fit);
    } else {
        contest = read_contest(opened, for_formats, run, container);
    }
    if (looks_back(arguments)) {
        job.rounds = round_ends(contest.results);
    }
    std::vector<CompetitionPointer> competitions;
    for (const Format& format : opened) {
        competitions.push_back(compile_format(format, facts_of(contest)));
        if (std::optional changed = changed_default_in(format)) {
            job.defaults.push_back(std::move(*changed));
        }
    }
    const ModelDefaults model = settle_model(contest, container, competitions, arguments);
    fit_pool(contest, competitions);
    std::ranges::copy(model.changed, std::back_inserter(job.defaults));
    for (std::size_t index = 0; index < formats.size(); ++index) {
        const std::string& format = formats[index];
        const CompetitionPointer& competition = competitions[index];
        if (has_default_draw) {
            draws = {default_draw_of(contest, *competition)};
            contest.presumes_draw = draws[0] == "seeded";
        }
        for (const std::string& draw : draws) {
            job.designs.emplace_back(contest, load_plugin(Kind::draw, draw, arguments), competition,
                                     static_cast<std::uint32_t>(job.designs.size()));
            job.texts.push_back({.container = container,
                                 .draw = draw,
                                 .format = format,
                                 .seed = contest.seed,
                                 .generated = arguments.has("entrants") && !contest.types,
                                 .regenerated = contest.regenerate,
                                 .results = count_played(contest.results)});
            job.texts.back().assumptions = job.fit ? job.fit->assumptions : model.assumptions;
            complete_text(job, contest, run);
        }
        for (std::string& warning : design_warnings(job.designs.back())) {
            run.warn(std::move(warning));
        }
    }
    return job;
}

CommandResult simulate_design(Arguments& arguments) {
    const std::optional total_by = arguments.given("total-by");
    if (total_by && !arguments.has("players") && !arguments.has("types")) {
        throw BadInput("⟨total-by⟩ names a column, so it needs ⟨players⟩");
    }
    return forecast_or_replay(arguments, [&](JobRun& run) {
        Job job = make_designs(run);
        if (total_by) {
            job.totals = totals_by(*job.designs[0].contest().field->roster(), *total_by);
        }
        return job;
    });
}

CommandResult compare_designs(Arguments& arguments) {
    return compare_job(arguments, make_designs);
}

}  // namespace

std::vector<Command> simulation_commands() {
    constexpr std::array field{option::container, option::players, option::types, option::entrants};
    constexpr Parameter format{
        "format", Type::spec, "SPEC",
        "knockout (the default), another stage, a competition's name, or FILE.toml"};
    constexpr Parameter draw{
        "draw", Type::draw, "SPEC",
        "random, seeded, manual, cohort, clubs or pots; by default the table decides"};
    constexpr std::array strengths{
        flag("regenerate", "generates a new field for every run, and reports by rank of strength"),
        flag("fit", "rates the field by the results: by goals, by margins or by who won"),
        option::decay,
        flag("certain", "leaves out the doubt in that fit"),
        option::history,
        option::market};
    const Parameters files{option::report, option::checkpoint, option::reading, option::plugin_path,
                           option::force};
    return {
        {.name = "simulate",
         .summary = "work out each entrant's odds",
         .description =
             "Works out each entrant's odds: exactly where that is cheap, and else by sampling.",
         .example = "--players cup.csv --draw random --format knockout:best-of=3",
         .usage = "--players FILE | --types FILE | --entrants N",
         .parameters = {field, format, draw, option::results, option::season, option::as_of,
                        option::method, option::sampling, strengths, option::questions,
                        option::timeline,
                        Parameter{"total-by", Type::text, "COLUMN",
                                  "gives the odds and rates of each value of a players' column"},
                        option::single_runs, files, option::page, option::vary},
         .run = simulate_design,
         .work = Work::mpi_job,
         .python_first = "players",
         .cpp_result = "ForecastReport"},
        {.name = "compare",
         .summary = "see which format and draw finds the best",
         .description = "Runs every combination of the formats and draws on one field. It shows "
                        "what each costs, how well it finds the best, and how well it ranks "
                        "everyone.",
         .example = "--entrants 32 --format knockout --format swiss --draw random",
         .usage = "--players FILE | --entrants N --format SPEC...",
         .parameters = {field, format.repeated(), draw.repeated(), option::results, option::season,
                        Parameter{"method", Type::choice, "auto|sample",
                                  "designs are always sampled"},
                        option::sampling, strengths, files, option::vary},
         .run = compare_designs,
         .work = Work::mpi_job,
         .python_first = "players",
         .cpp_result = "ComparisonReport"}};
}

Entrant winner_of(const Replay::Played& match) {
    if (match.outcome.winner == Winner::tie) {
        return nobody;
    }
    return match.outcome.winner == Winner::first ? match.first : match.second;
}

JobText ComparisonResult::shared_job() const {
    JobText shared = jobs[0];
    shared.draw.clear();
    shared.format.clear();
    shared.title.clear();
    for (const JobText& job : jobs) {
        std::ranges::copy_if(job.assumptions, std::back_inserter(shared.assumptions),
                             [&](const std::string& assumption) {
                                 return std::ranges::count(shared.assumptions, assumption) == 0;
                             });
    }
    return shared;
}

}  // namespace tourney::commands
