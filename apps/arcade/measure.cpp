#include "arcade/measure.hpp"

#include "core/streams.hpp"
#include "core/text.hpp"
#include "reports/json/writer.hpp"
#include "reports/progress_bar.hpp"
#include "reports/text_table.hpp"

#include <fmt/format.h>

#include <cmath>
#include <iostream>
#include <mutex>

namespace tourney::arcade {
namespace {

struct Tally {
    std::uint64_t wins = 0;
    std::uint64_t ties = 0;
    std::uint64_t sum = 0;
    std::uint64_t squares = 0;

    Tally& operator+=(const Tally& other) {
        *this = {wins + other.wins, ties + other.ties, sum + other.sum, squares + other.squares};
        return *this;
    }
};

struct Summary {
    double win_rate;
    double tie_rate;
    double mean;
    double deviation;  // of one game's amount
};

Tally play_all(const Trials& trials, const Measurement& measurement) {
    ProgressBar bar;
    Tally total;
    std::mutex mutex;
    const auto work = [&](unsigned /*worker*/, std::uint64_t first, std::uint64_t count) {
        Tally tally;
        for (std::uint64_t game = first; game < first + count; ++game) {
            Random random = keyed_stream({measurement.seed}, game, Purpose::matches);
            const Trial trial = trials(game, random);
            const auto amount = static_cast<std::uint64_t>(trial.amount);
            tally += {trial.won ? 1U : 0U, trial.tied ? 1U : 0U, amount, amount * amount};
        }
        const std::scoped_lock lock(mutex);
        total += tally;
    };
    share_work({measurement.games, 1, measurement.threads, bar.progress()}, work);
    bar.clear();
    std::cerr << fmt::format("{} in {:.2f} s\n", counted(measurement.games, "game"), bar.seconds());
    return total;
}

Summary summarise(const Tally& tally, std::uint64_t games) {
    const auto mean = [games](std::uint64_t sum) {
        return static_cast<double>(sum) / static_cast<double>(games);
    };
    const double variance = mean(tally.squares) - (mean(tally.sum) * mean(tally.sum));
    return {mean(tally.wins), mean(tally.ties), mean(tally.sum),
            std::sqrt(std::max(variance, 0.0))};
}

/// JSON and CSV have the same fields.
void write_fields(const Output& output, const std::string& game, const std::string& bot,
                  const Measurement& measurement, const Summary& summary) {
    const JsonWriter::Value fields{{"game", game},
                                   {"bot", bot},
                                   {"seed", measurement.seed},
                                   {"games", measurement.games},
                                   {"win_rate", summary.win_rate},
                                   {"tie_rate", summary.tie_rate},
                                   {"mean", summary.mean},
                                   {"standard_deviation", summary.deviation}};
    if (output.form == Form::json) {
        JsonWriter json(output.stream);
        json.members(fields);
        json.finish();
        return;
    }
    output.stream << fmt::format(
        "game,bot,seed,games,win_rate,tie_rate,mean,standard_deviation\n{},{},{},{},{},{},{},{}\n",
        csv_text(game), csv_text(bot), measurement.seed, measurement.games,
        full_number(summary.win_rate), full_number(summary.tie_rate), full_number(summary.mean),
        full_number(summary.deviation));
}

}  // namespace

void measure(const Cabinet& cabinet, const Setup& setup, const Measurement& measurement,
             const Output& output) {
    const Summary summary =
        summarise(play_all(cabinet.trials(setup), measurement), measurement.games);
    if (output.form != Form::table) {
        write_fields(output, cabinet.name, setup.bot.text(), measurement, summary);
        return;
    }
    output.stream << fmt::format("{}, seed {}\n\n", cabinet.title, measurement.seed);
    TextTable table({{"Bot", TextTable::Align::left},
                     {"Games"},
                     {cabinet.winning},
                     {"Mean " + cabinet.amount},
                     {"Standard deviation"}});
    table.add({setup.bot.text(), with_commas(measurement.games), percent(summary.win_rate),
               fmt::format("{:.2f}", summary.mean), fmt::format("{:.2f}", summary.deviation)});
    table.write(output);
}

}  // namespace tourney::arcade
