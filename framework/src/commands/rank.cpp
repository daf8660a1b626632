/// Orders and ratings, from results or by having a field play.
#include "commands/jobs/fields/field.hpp"
#include "commands/jobs/sampled_job.hpp"
#include "commands/results/command_result.hpp"
#include "commands/table.hpp"
#include "core/text.hpp"
#include "ratings/orders/upsets.hpp"

#include <fmt/core.h>
#include <tourney/api/monitor.hpp>

namespace tourney::commands {
namespace {

enum class RankBy : std::uint8_t { rating, upsets, goals };

void check_rank_options(const Arguments& arguments) {
    arguments.refuse_together("results", {"container", "entrants", "top", "games"});
    arguments.refuse_together("top", {"games"});
    const auto by = arguments.choice<RankBy>("by");
    for (const char* name : {"model", "decay"}) {
        if (arguments.has(name) && by != RankBy::goals) {
            throw BadInput(fmt::format("⟨{}⟩ needs ⟨by goals⟩", name));
        }
    }
    checked_decay(arguments);
    if (arguments.has("checkpoint") && !arguments.has("games")) {
        throw BadInput("⟨checkpoint⟩ saves games, so it needs ⟨games N⟩");
    }
    if (arguments.has("home") && (!arguments.has("results") || by == RankBy::upsets)) {
        throw BadInput("⟨home⟩ is for ratings that are fitted to ⟨results⟩");
    }
    if (arguments.has("results")) {
        return;
    }
    if (!arguments.has("players") && !arguments.has("entrants")) {
        throw BadInput("say what to rank, with ⟨results FILE⟩, ⟨players FILE⟩ or ⟨entrants N⟩");
    }
    check_who_plays(arguments);
    if (arguments.has("season")) {
        throw BadInput("⟨season⟩ needs ⟨results⟩");
    }
    if (arguments.has("by")) {
        throw BadInput("⟨by⟩ needs ⟨results⟩; for the ratings of a field, use ⟨games N⟩");
    }
}

void throw_if_stopped(const Control& control) {
    if (control.stop.stop_requested()) {
        throw Cancelled();
    }
}

RankResult in_order(RankingKind kind, const PairTotals& totals, std::span<const Entrant> order) {
    RankResult result;
    result.kind = kind;
    result.entrants = totals.size();
    result.upsets = count_upsets(totals, order);
    for (const PairTotal& meeting : totals.meetings) {
        result.match_count += meeting.played();
    }
    if (!totals.heats.empty()) {
        result.match_count = totals.heats.size();
        result.heat_records = heat_records_in(totals, order);
    }
    const std::vector<WinLossRecord> records = records_in(totals);
    result.names.reserve(order.size());
    result.records.reserve(order.size());
    for (const Entrant entrant : order) {
        result.names.push_back(totals.names[entrant]);
        result.records.push_back(records[entrant]);
    }
    return result;
}

RankResult rank_by_rating(const PairTotals& totals, unsigned threads) {
    const Ratings ratings = fit_ratings(totals, threads);
    RankResult result = in_order(RankingKind::ratings, totals, ratings.order);
    result.ratings.reserve(ratings.order.size());
    for (const Entrant entrant : ratings.order) {
        result.ratings.push_back(ratings.of[entrant]);
    }
    result.pool_count = ratings.pool_count;
    result.intervals_sampled = ratings.intervals_sampled;
    result.fit_warnings = ratings.warnings;
    return result;
}

RankResult rank_by_model(const PlayedResults& played, const Arguments& arguments) {
    played.results.require(Question::ground);
    const MatchModel model = arguments.choice<RankBy>("by") == RankBy::goals
                                 ? arguments.choice<MatchModel>("model")
                                 : MatchModel::elo;
    ModelFit fit =
        fit_model(played.totals.names, played.results, {model, checked_decay(arguments)});
    if (!fit.is_goals() && fit.home.value == 0 && fit.home.high < 1e-3) {
        fit.warnings.emplace_back(
            "the results do not say who was at home, so there is no advantage to fit");
    }
    RankResult result = in_order(fit.is_goals() ? RankingKind::goals : RankingKind::ratings,
                                 played.totals, fit.order);
    for (const Entrant entrant :
         std::span(fit.order).first(fit.is_goals() ? 0 : fit.order.size())) {
        const auto [value, low, high] = fit.of[entrant][0];
        result.ratings.push_back({value, low, high});
    }
    result.fit_warnings = fit.warnings;
    result.model = std::move(fit);
    return result;
}

RankResult rank_by_upsets(const PlayedResults& played, const RankingSettings& settings) {
    const FewestUpsets found = fewest_upsets(played.totals, settings);
    RankResult result = in_order(RankingKind::fewest_upsets, played.totals, found.order);
    result.seed = found.seed;
    result.sources = played.results.sources;
    result.upsets_at_least = found.at_least;
    const std::vector<std::uint32_t> places = places_in(found.order);
    for (const Result& match : played.results.played) {
        const auto [higher, lower] = std::minmax(places[match.first], places[match.second]);
        if (match.outcome.winner ==
            (places[match.first] == lower ? Winner::first : Winner::second)) {
            result.upset_list.push_back({match.line, lower, higher, match.file});
        }
    }
    return result;
}

void warn_of_unplayed(const PlayedResults& played, JobRun& run) {
    const Results& results = played.results;
    if (results.unplayed > 0) {
        run.warn("left out " + counted(results.unplayed, "fixture") + " with no result");
    }
    if (const auto byes = std::ranges::count(results.announced, bye, &Result::second); byes > 0) {
        run.warn("left out " + counted(static_cast<std::uint64_t>(byes), "bye"));
    }
    if (!played.forfeits.empty()) {
        run.warn(fmt::format("left out {} that {} not played but forfeited ({}{})",
                             counted(played.forfeits.size(), "match", "matches"),
                             played.forfeits.size() == 1 ? "was" : "were",
                             results.place_of(played.forfeits[0]),
                             played.forfeits.size() == 1 ? "" : " is the first"));
    }
    if (!played.absent.empty()) {
        run.warn(fmt::format("the ranking leaves out {}, who had only forfeits",
                             list_of(played.absent, "and")));
    }
}

RankResult rank_results(const RankingSettings& settings, JobRun& run) {
    const Arguments& arguments = run.arguments();
    const PlayedResults played =
        read_played_results(arguments.all("results"), run.tables(), arguments.given("players"));
    warn_of_unplayed(played, run);
    const auto by = arguments.choice<RankBy>("by");
    if (by != RankBy::rating || arguments.has("home")) {
        played.results.refuse_heats(arguments.has("home") ? "⟨home⟩"
                                                          : "⟨by " + arguments.text("by") + "⟩");
    }
    if (by == RankBy::goals || arguments.has("home")) {
        return rank_by_model(played, arguments);
    }
    return by == RankBy::upsets ? rank_by_upsets(played, settings)
                                : rank_by_rating(played.totals, settings.threads);
}

RankResult rank_field(const RankingSettings& settings, JobRun& run) {
    const Arguments& arguments = run.arguments();
    const std::string container = arguments.text("container", default_container);
    const FieldPointer field = make_field(container, run.tables(), run);
    RankResult result;
    if (const std::optional count = arguments.count("games")) {
        const auto games = static_cast<std::uint32_t>(*count);
        RunContext& context =
            run.context_for(*field, {{"container", container}, {"length", counted(games, "game")}});
        const RankingSettings playing{settings.seed, settings.threads,
                                      arguments.control.on_progress};
        result = rank_by_rating(play_all_pairs(field, games, playing, &context), settings.threads);
        result.partial = context.was_stopped;
        result.is_saved = run.is_saved();
    } else {
        PlayedOrder played =
            order_by_replays(field, arguments.count("top").value_or(max_entrants), settings);
        if (played.used_chance) {
            run.warn("chance decides these matches, so another seed may give another order; "
                     "⟨games N⟩ measures strength");
        }
        result.names = std::move(played.names);
        result.entrants = played.entrants;
        result.match_count = played.match_count;
    }
    result.seed = run.seed();
    return result;
}

CommandResult rank_entrants(Arguments& arguments) {
    check_rank_options(arguments);
    JobRun run(arguments);
    const Control& control = arguments.control;
    const Progress progress = [&](std::uint64_t done, std::uint64_t total) {
        if (control.on_progress) {
            control.on_progress(done, total);
        }
        throw_if_stopped(control);
    };
    const RankingSettings settings{run.seed(), threads_or_cores(arguments), progress};
    throw_if_stopped(control);
    RankResult result =
        arguments.has("results") ? rank_results(settings, run) : rank_field(settings, run);
    for (const std::string& warning : result.fit_warnings) {
        run.warn(warning);
    }
    result.warnings = run.warnings();
    return result;
}

}  // namespace

std::vector<Command> ranking_commands() {
    return {
        {.name = "rank",
         .summary = "order a field, or fit ratings to results",
         .description = "Fits ratings or a model of goals to results, or finds the order with the "
                        "fewest upsets. Given a field instead, it has the container play for an "
                        "order or for ratings.",
         .example = "--results league.csv --output csv | tourney simulate --players -",
         .usage = "--results FILE | --players FILE | --entrants N",
         .parameters = {option::container.with_help("what the entrants are; elo by default"),
                        option::players, option::entrants,
                        Parameter{"top", Type::count, "K",
                                  "stops playing once the best so many are known", 1, max_entrants},
                        Parameter{"games", Type::count, "N",
                                  "has every pair play so many games, and fits ratings to them", 1,
                                  max_games_a_pair},
                        option::results.with_help(
                            "a table of results or a PGN file; - is standard input"),
                        Parameter{"by", Type::choice, "rating|upsets|goals",
                                  "what to rank ⟨results⟩ by; rating by default"}
                            .as_enum("RankBy"),
                        flag("home", "by rating: also fits the advantage of the side at home"),
                        Parameter{"model", Type::choice, "dixon-coles|poisson",
                                  "by goals: dixon-coles by default"}
                            .as_enum("GoalModel"),
                        option::season, option::decay, option::seed, option::threads,
                        option::reading, option::plugin_path,
                        option::checkpoint.with_help(
                            "saves the ⟨games⟩ every second, and resumes from there"),
                        option::force},
         .run = rank_entrants,
         .work = Work::mpi_job,
         .python_first = "results",
         .cpp_result = "RankingReport"}};
}

}  // namespace tourney::commands
