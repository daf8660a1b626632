#include "core/text.hpp"
#include "reports/results/results.hpp"
#include "tables/results/result_cut.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

TypedTable predictions_table(std::string key, const std::vector<Prediction>& predictions,
                             const std::vector<std::string>& names) {
    TypedTable table{.key = std::move(key), .size = predictions.size(), .text_width = name_width};
    const auto of = cells_of(predictions);
    table.add("date", "Date", of([](const Prediction& match) {
                  return match.date == no_date ? TypedCell() : day_text(match.date);
              }));
    table.add("first", "First",
              of([&names](const Prediction& match) { return names[match.first]; }));
    table.add("second", "Second",
              of([&names](const Prediction& match) { return names[match.second]; }));
    const auto add_chance = [&](const char* name, const char* heading, double Odds::* member) {
        const auto rounded = [member](const Prediction& match) {
            return to_seven_digits(match.odds.odds.*member);
        };
        table.add(name, heading, of(rounded))
            .shown_as(
                of([rounded](const Prediction& match) { return known_chance(rounded(match), 0); }))
            .rounded(1);
    };
    add_chance("win", "Win", &Odds::first_wins);
    add_chance("tie", "Tie", &Odds::tie);
    add_chance("loss", "Loss", &Odds::second_wins);
    for (const std::size_t side : {0U, 1U}) {
        table.data(side == 0 ? "first_score" : "second_score", of([side](const Prediction& match) {
                       const std::optional score = match.odds.mean_score;
                       return score ? TypedCell(to_seven_digits((*score)[side])) : TypedCell();
                   }));
    }
    table
        .show("Mean score", of([](const Prediction& match) {
                  const std::optional score = match.odds.mean_score;
                  return score ? TypedCell(fmt::format("{:.1f}-{:.1f}", (*score)[0], (*score)[1]))
                               : TypedCell();
              }))
        .right();
    return table;
}

/// Starts a document with its heading.
Document headed(const std::string& line, const commands::PredictionText& text) {
    Document document;
    document.say(line);
    for (const std::string& sentence : text.assumptions) {
        document.say(sentence);
    }
    document.say("");
    document.beside_csv = text.assumptions;
    document.state({{"model", model_name(text.model)}, {"assumptions", text.assumptions}});
    return document;
}

TypedCell::Record scores_record(const PredictionScores& scores) {
    return {{"matches", scores.matches()},
            {"rps", to_seven_digits(scores.ranked_probability())},
            {"log_loss", to_seven_digits(scores.log_loss())}};
}

}  // namespace

std::string backtest_line(const commands::BacktestResult& result) {
    const std::vector<Prediction>& all = result.test.predictions;
    return fmt::format("{} from {} to {}, each predicted from earlier days alone",
                       counted(all.size(), "match", "matches"), day_text(all.front().date),
                       day_text(all.back().date));
}

TypedTable scores_table(const Backtest& test) {
    using Scored = std::pair<const char*, PredictionScores>;
    std::vector<Scored> rows{{"Tourney", test.model}, {"Base rates", test.base_rates}};
    if (test.market.matches() > 0) {
        rows.emplace_back("Bookmakers", test.market);
    }
    TypedTable table{.key = "scores"};
    const auto of = cells_of(table.keep(std::move(rows)));
    table.add("odds", "Odds", of(&Scored::first));
    table.add("matches", "Matches", of([](const Scored& row) { return row.second.matches(); }))
        .as(NumberStyle::commas);
    table
        .add("rps", "Ranked probability score",
             of([](const Scored& row) { return to_seven_digits(row.second.ranked_probability()); }))
        .rounded(4);
    table
        .add("log_loss", "Log loss",
             of([](const Scored& row) { return to_seven_digits(row.second.log_loss()); }))
        .rounded(4);
    table.note = "Lower is better.";
    return table;
}

TypedTable calibration_table(const Backtest& test) {
    TypedTable table{.key = "calibration", .size = test.calibration.size()};
    const auto of = cells_of(test.calibration);
    table.show("Chance given", of([](const CalibrationBin& bin) {
                   return fmt::format("{:.0f}-{:.0f}%", 100 * bin.low, 100 * bin.high);
               }));
    table.data("low", of(&CalibrationBin::low));
    table.data("high", of(&CalibrationBin::high));
    table.add("count", "Outcomes", of(&CalibrationBin::count)).as(NumberStyle::commas);
    const auto add_share = [&](const char* key, const char* heading, const auto& share) {
        table.add(key, heading, of(share))
            .shown_as(
                of([share](const CalibrationBin& bin) { return known_chance(share(bin), 0); }))
            .rounded(1);
    };
    add_share("predicted", "Predicted",
              [](const CalibrationBin& bin) { return to_seven_digits(bin.predicted); });
    add_share("observed", "Happened", [](const CalibrationBin& bin) {
        return static_cast<double>(bin.happened) / static_cast<double>(bin.count);
    });
    return table;
}

Document reports::document_of(const commands::PredictResult& result) {
    Document document =
        headed(fmt::format("{}, after {}{}", counted(result.matches.size(), "fixture"),
                           counted(result.results, "result"),
                           result.as_of.empty() ? "" : ", as of " + result.as_of),
               result);
    document.state({{"as_of", TypedCell::absent_if_blank(result.as_of)}});
    TypedTable table = predictions_table("matches", result.matches, result.names);
    if (result.matches.empty()) {
        document.say("A fixture is a row of the results that has no score.");
        document.add(std::move(table), {Form::json, Form::csv});
    } else {
        document.add(std::move(table));
    }
    return document;
}

Document reports::document_of(const commands::BacktestResult& result) {
    const Backtest& test = result.test;
    Document document = headed(backtest_line(result), result);
    document.state(scores_record(test.model));
    document.state({{"baselines", TypedCell::Record{{"base_rates", scores_record(test.base_rates)},
                                                    {"market", TypedCell::absent_unless(
                                                                   test.market.matches() > 0,
                                                                   scores_record(test.market))}}}});
    document.show(scores_table(test));
    document.say("");
    document.add(calibration_table(test), {Form::table, Form::json});
    TypedTable predictions = predictions_table("predictions", test.predictions, result.names);
    predictions.data(
        "outcome", cells_of(test.predictions)([](const Prediction& match) {
            constexpr std::array outcomes{"win", "tie", "loss"};
            return outcomes.at(static_cast<std::size_t>(match.winner.value_or(Winner::tie)));
        }));
    document.add(std::move(predictions), {Form::json, Form::csv});
    return document;
}

}  // namespace tourney
