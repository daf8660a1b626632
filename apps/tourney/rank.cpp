#include "command_line/flags.hpp"
#include "command_line/program.hpp"
#include "command_line/surroundings.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "reports/progress_bar.hpp"
#include "reports/ranking_report.hpp"
#include "tourney/commands.hpp"

#include <iostream>

namespace tourney {
namespace {

Usage usage() {
    return {"tourney rank --results FILE | --players FILE | --entrants N [OPTION...]",
            "Fits ratings to results, or finds the order with the fewest upsets.\n"
            "Given a field instead, it has the container play for an order or for ratings.",
            "tourney rank --results league.csv --output csv | tourney simulate --players -",
            {{"results", "FILE",
              "winner,loser or home,away,home_score,away_score; - is standard input"},
             {"by", "WHAT", "with --results: rating (the default) or upsets"},
             {"container", "SPEC", "what the entrants are; elo by default"},
             players_flag(),
             {"entrants", "N", "has the container generate a field of so many"},
             {"top", "K", "stops playing once the best K are known"},
             {"games", "N", "has every pair play N games, and fits ratings to them"},
             seed_flag(),
             threads_flag(),
             column_flag(),
             decimal_flag(),
             plugin_path_flag(),
             output_flag()}};
}

void refuse_mixed_flags(const Arguments& arguments) {
    for (const char* flag : {"container", "players", "entrants", "top", "games"}) {
        arguments.refuse_both("results", flag);
    }
    arguments.refuse_both("players", "entrants");
    arguments.refuse_both("top", "games");
    if (!arguments.has("results") && !arguments.has("players") && !arguments.has("entrants")) {
        throw BadInput("say what to rank, with --results FILE, --players FILE or --entrants N");
    }
    if (arguments.has("by") && !arguments.has("results")) {
        throw BadInput("--by needs --results; for the ratings of a field, use --games N");
    }
}

/// One call of the command. Each way to rank returns its report's summary.
struct Ranker {
    const Arguments* arguments;
    Output output;
    RankingSettings settings;
    ProgressBar* bar;
    Surroundings* surroundings;

    [[nodiscard]] std::string rate(const PairTotals& totals,
                                   std::optional<std::uint64_t> seed) const {
        const Ratings ratings = fit_ratings(totals, settings.threads);
        bar->clear();
        for (const std::string& warning : ratings.warnings) {
            warn(warning);
        }
        return write_ratings(output, totals, ratings, seed);
    }

    [[nodiscard]] std::string rank_results() const {
        const bool by_upsets = arguments->choice("by", {"rating", "upsets"}) == 1;
        const PlayedResults played =
            read_played_results(arguments->text("results"), chosen_table_options(*arguments));
        if (played.results.unplayed > 0) {
            warn("left out " + counted(played.results.unplayed, "fixture") + " with no score");
        }
        if (!by_upsets) {
            return rate(played.totals, std::nullopt);
        }
        const FewestUpsets found = fewest_upsets(played.totals, settings);
        bar->clear();
        return write_upsets(output, played, found);
    }

    [[nodiscard]] std::string rank_field() const {
        const std::uint64_t top = arguments->count("top", 1, max_entrants).value_or(max_entrants);
        if (const std::optional games = arguments->count("games", 1, max_games_a_pair)) {
            const FieldPointer field = chosen_field(*arguments, settings.seed);
            RunContext& context =
                surroundings->settle(*field, {{"container", arguments->text("container", "elo")},
                                              {"length", "--games " + std::to_string(*games)}});
            return rate(
                play_all_pairs(*field, static_cast<std::uint32_t>(*games), settings, &context),
                settings.seed);
        }
        const PlayedOrder played =
            order_by_replays(*chosen_field(*arguments, settings.seed), top, settings);
        bar->clear();
        if (played.used_chance) {
            warn("chance decides these matches, so another seed may give another order; "
                 "--games N measures strength");
        }
        return write_played_order(output, played);
    }
};

}  // namespace

int rank_command(Words words) {
    const Arguments arguments(usage(), words);
    refuse_mixed_flags(arguments);
    ProgressBar bar;
    Surroundings surroundings(arguments, "tourney rank");
    const Ranker ranker{&arguments,
                        chosen_output(arguments),
                        {surroundings.seed(), chosen_threads(arguments), bar.progress()},
                        &bar,
                        &surroundings};
    const std::string summary =
        arguments.has("results") ? ranker.rank_results() : ranker.rank_field();
    if (ranker.output.form == Form::csv) {
        std::cerr << summary << '\n';
    }
    return 0;
}

}  // namespace tourney
