/// The odds of single matches, and a test of such odds on the past.
#include "commands/jobs/fields/as_of.hpp"
#include "commands/jobs/fields/history_input.hpp"
#include "commands/results/command_result.hpp"
#include "commands/table.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/api/monitor.hpp>

namespace tourney::commands {
namespace {

struct PredictionInput {
    MatchHistory history;
    std::string source;
};

PredictionInput read_prediction_input(const Arguments& arguments) {
    if (!arguments.has("results")) {
        throw BadInput("give the matches with ⟨results FILE⟩");
    }
    const TableOptions tables = table_options(arguments);
    check_renamed(tables, result_columns());
    const std::optional cut = cut_of(arguments);
    const std::vector seasons = read_seasons(arguments.all("results"), tables);
    Results current = known_at(read_results(seasons.back().tables), cut);
    current.require(Question::ground);
    std::string source = current.source;
    PredictionInput input{read_history(seasons, std::move(current), cut, tables, arguments),
                          std::move(source)};
    require_matches(input.history, input.source);
    return input;
}

/// Tries do not tell who wins, so a single match of rugby goes by its margin.
Forecaster match_forecaster(const MatchHistory& history, const Arguments& arguments) {
    const std::optional model = given_model(history, arguments);
    return make_forecaster(history, model == MatchModel::tries ? MatchModel::margin : model,
                           arguments);
}

CommandResult predict_matches(Arguments& arguments) {
    const MatchHistory history = read_prediction_input(arguments).history;
    Forecaster forecaster = match_forecaster(history, arguments);
    PredictResult result;
    result.matches = predict_fixtures(history, forecaster);
    const ModelFit fit = fit_field(history, forecaster, {});
    result.names = history.names;
    result.model = fit.settings.model;
    result.assumptions = fit_sentences(history, forecaster.reason(), fit.warnings, arguments);
    result.results = history.matches.size() - history.earlier_matches;
    const std::optional cut = cut_of(arguments);
    result.as_of = cut ? day_text(cut->day) : "";
    return result;
}

CommandResult backtest_matches(Arguments& arguments) {
    if (!arguments.has("from")) {
        throw BadInput("say from which day on to predict, as in ⟨from 2026-08-01⟩");
    }
    const std::int32_t from = day_in(arguments, "from");
    const auto [history, source] = read_prediction_input(arguments);
    Forecaster forecaster = match_forecaster(history, arguments);
    const Control& control = arguments.control;
    BacktestResult result;
    result.test = run_backtest(history, forecaster, from, [&control](std::size_t /*count*/) {
        if (control.stop.stop_requested()) {
            throw Cancelled();
        }
    });
    if (result.test.predictions.empty()) {
        throw BadInput(fmt::format("{} has no played match on or after {}; give an earlier ⟨from⟩",
                                   source, day_text(from)));
    }
    result.names = history.names;
    result.model = result.test.last_model;
    result.assumptions = fit_sentences(history, forecaster.reason(), {}, arguments);
    return result;
}

}  // namespace

std::vector<Command> prediction_commands() {
    constexpr Parameter model{"container", Type::spec, "NAME",
                              "goals, margin or elo; by default the scores decide"};
    return {{.name = "predict",
             .summary = "give the odds of each fixture",
             .description =
                 "Rates the entrants by the results so far, and gives the chance of a win, a "
                 "tie and a loss in each fixture.",
             .example = "--results season.csv --history earlier.csv",
             .usage = "--results FILE",
             .parameters = {option::results, option::history, option::market, option::as_of,
                            option::season, model, option::reading},
             .run = predict_matches,
             .python_first = "results",
             .cpp_result = "PredictionReport"},
            {.name = "backtest",
             .summary = "see how well past matches would have been predicted",
             .description =
                 "Predicts each match from the results of earlier days alone. It scores those "
                 "odds beside the base rates and the bookmakers' odds.",
             .example = "--results seasons.csv --from 2025-08-01 --report calibration.html",
             .usage = "--results FILE --from DATE",
             .parameters = {option::results,
                            Parameter{"from", Type::text, "DATE", "the first day to predict"},
                            option::history, option::market,
                            option::as_of.with_help("the last day to predict"),
                            option::season.with_help("the last one to take"), model, option::report,
                            option::reading, option::force},
             .run = backtest_matches,
             .python_first = "results"}};
}

}  // namespace tourney::commands
