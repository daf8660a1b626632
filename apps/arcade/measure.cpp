#include "arcade/measure.hpp"

#include "core/streams.hpp"
#include "core/text.hpp"
#include "reports/document.hpp"
#include "reports/progress_bar.hpp"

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

}  // namespace

void measure(const Cabinet& cabinet, const Setup& setup, const Measurement& measurement,
             const Output& output) {
    const Summary summary =
        summarise(play_all(cabinet.trials(setup), measurement), measurement.games);
    TypedTable table{.size = 1};
    Document document;
    const auto add = [&](const char* key, std::string heading,
                         const TypedCell& cell) -> TypedColumn& {
        document.state({{key, cell}});
        const bool is_shown = !heading.empty();
        return table.add(key, std::move(heading), [cell](std::size_t /*row*/) { return cell; })
            .shown_if(is_shown);
    };
    add("game", "", cabinet.name);
    add("bot", "Bot", setup.bot.text());
    add("seed", "", measurement.seed);
    add("games", "Games", measurement.games).as(NumberStyle::commas);
    add("win_rate", cabinet.winning, known_chance(summary.win_rate, 0));
    add("tie_rate", "", summary.tie_rate);
    add("mean", "Mean " + cabinet.amount, summary.mean).rounded(2);
    add("standard_deviation", "Standard deviation", summary.deviation).rounded(2);
    document.say(fmt::format("{}, seed {}", cabinet.title, measurement.seed));
    document.say("");
    document.add(std::move(table), {Form::table, Form::csv});
    document.write(output);
}

}  // namespace tourney::arcade
