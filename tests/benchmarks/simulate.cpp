// Times sampling, through loaded plugins, in turns with the plain loops. Arguments pick jobs by
// name, and `avx2` picks that vector target.
#include "benchmarks/plain.hpp"
#include "benchmarks/stopwatch.hpp"
#include "simulation/sampler.hpp"

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace {

using namespace tourney;

struct Job {
    std::string name;
    std::uint32_t entrants;
    std::string format;
    double (*baseline)(std::size_t);
    bool same_odds = true;  // else the baseline is only the nearest shape
    std::string draw = "seeded";
    std::string container = "elo";
    bool is_half_played = false;
    bool is_redealt = false;
};

std::vector<Job> jobs() {
    return {
        {"knockout", 64, "knockout", plain::seeded_knockout},
        {"knockout-redrawn", 64, "knockout", plain::redrawn_knockout, true, "random"},
        {"double-elimination", 64, "double-elimination", plain::double_elimination},
        {"round-robin", 20, "round-robin:legs=2,tiebreaks=lot", plain::double_round_robin},
        {"swiss", 32, "swiss:rounds=5,pairing=adjacent,tiebreaks=buchholz", plain::swiss},
        {"world-cup", 32,
         "round-robin:groups=8,advance=2,points=3/1/0,tiebreaks=goal-difference/goals+knockout",
         plain::world_cup, true, "seeded", "goals"},
        {"league", 20, "round-robin:legs=2,points=3/1/0,tiebreaks=goal-difference/goals",
         plain::league, true, "seeded", "goals", true},
        {"swiss-open", 101, "swiss:rounds=9,pairing=adjacent,tiebreaks=buchholz", plain::swiss_open,
         true, "seeded", "elo:ties=0.3"},
        {"dice", 64, "knockout", plain::dice, true, "seeded", "dice"},
        {"cards-redealt", 64, "knockout", plain::redealt_cards, true, "seeded", "cards", false,
         true},
        {"races", 20, "heats:rounds=24,points=25/18/15/12/10/8/6/4/2/1,tiebreaks=lot",
         plain::races},
        {"hog-tables", 16, "heats:size=4,rounds=5,tiebreaks=lot", plain::hog_tables, true, "random",
         "hog"},
        {"world-cup-2026", 48, "world-cup-2026", plain::world_cup, false, "seeded", "goals"},
        {"champions-league", 36, "champions-league", plain::world_cup, false, "seeded",
         "goals:home=1.3"},
        {"reseeded", 64, "knockout:reseed=yes", plain::seeded_knockout, false},
        {"valve", 16, "swiss:pairing=valve,wins=3,losses=3,deciders=3", plain::seeded_knockout,
         false},
        {"round-robin-playoff", 20, "round-robin:legs=2,playoff=yes,tiebreaks=lot",
         plain::double_round_robin, false},
        {"moving-ratings", 20, "round-robin:legs=2,tiebreaks=lot", plain::double_round_robin, false,
         "seeded", "elo:k=20"},
        {"swiss-split", 32, "swiss:rounds=5,pairing=split,tiebreaks=buchholz", plain::swiss, false},
        {"swiss-odd", 33, "swiss:rounds=5,pairing=adjacent,tiebreaks=buchholz", plain::swiss,
         false},
        {"swiss-long", 50, "swiss:rounds=25,pairing=adjacent", plain::swiss, false},
        {"clubs", 64, "knockout", plain::redrawn_knockout, false, "clubs"},
        {"knockout-2049", 2049, "knockout", plain::seeded_knockout, false}};
}

Design design_of(const Job& job) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(job.entrants);
    for (std::size_t entrant = 0; entrant < job.entrants; ++entrant) {
        rows.push_back({std::to_string(entrant), to_text(plain::rating(entrant)),
                        to_text(plain::attack(entrant)), to_text(plain::defence(entrant)),
                        std::to_string(plain::sides(entrant)), std::to_string(entrant % 11),
                        std::to_string(entrant + 1), std::to_string(plain::hog_dice(entrant))});
    }
    Results results;
    for (Entrant away = 1; job.is_half_played && away < job.entrants; ++away) {
        for (Entrant home = 0; home < away; ++home) {
            const auto [scored, conceded] = plain::played_score(home, away);
            results.played.push_back({home, away, higher_wins(scored, conceded), true});
        }
    }
    const SearchPath search(std::vector<std::string>{TOURNEY_DICE_FOLDER});
    const PluginPointer container = open_plugin(Kind::container, job.container, search);
    const auto roster = std::make_shared<const Roster>(
        Table("", {"name", "rating", "attack", "defence", "sides", "club", "seed", "dice"}, rows));
    return {{job.is_redealt ? field_of_run(container, job.entrants, 1, 0)
                            : read_field(container, roster),
             results, 1, job.is_redealt},
            open_plugin(Kind::draw, job.draw, search),
            job.format};
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// False if the two disagree on the odds.
bool measure(const Job& job) {
    Design design = design_of(job);
    const auto on = [&](unsigned threads) {
        return [&design, threads](std::size_t runs) {
            return forecast(design, Method::sample, {runs, threads, {}}).top(0, 1);
        };
    };
    design.tabulate(1'000'000);
    Stopwatch baseline(job.baseline);
    Stopwatch one(on(1));
    Stopwatch two(on(2));
    std::vector<double> rates;
    std::vector<double> ratios;
    std::vector<double> gains;
    for (int turn = 0; turn < 5; ++turn) {
        rates.push_back(one.rate());
        ratios.push_back(rates.back() / baseline.rate());
        gains.push_back(two.rate() / rates.back());
    }
    const bool agrees = !job.same_odds || std::abs(one.odds() - baseline.odds()) < 0.01;
    const auto simulated =
        static_cast<double>(design.competition().matches - design.results().size());
    fmt::print("{:<20} {:>11.3g} {:>12.0f} {:>11.3g}x {:>11.2f}x{}\n", job.name,
               median(rates) / 1e6, median(rates) * simulated / 1e6, median(ratios), median(gains),
               agrees ? "" : "  the odds disagree");
    return agrees;
}

/// A field of 200 from eight types: drawn by shares with the types' rates, or fixed without them.
Design design_of_types(const std::string& format, bool is_drawn) {
    constexpr std::uint32_t types = 8;
    constexpr std::uint32_t entrants = 200;
    std::vector<std::vector<std::string>> rows;
    std::vector<std::uint32_t> kinds;
    for (std::uint32_t kind = 0; kind < types; ++kind) {
        rows.push_back({std::to_string(kind), to_text(plain::rating(kind))});
        kinds.insert(kinds.end(), entrants / types, kind);
    }
    const auto table = std::make_shared<const Roster>(Table("", {"name", "rating"}, rows));
    const SearchPath search(std::vector<std::string>{});
    const PluginPointer elo = open_plugin(Kind::container, "elo", search);
    Contest contest{read_field(elo, std::make_shared<const Roster>(table->repeated(kinds))), {}, 1};
    if (is_drawn) {
        contest.field = pool_of(elo, *table, 2);
        const FieldDraw draw(entrants, std::vector(types, 1.0), contest.field->strengths());
        contest.types = std::make_shared<const Kinds>(Kinds{types, {}, draw, table});
    }
    Design design(contest, open_plugin(Kind::draw, "random", search), format);
    design.ask({.kinds = contest.types});
    return design;
}

void measure_shares(const std::string& format) {
    const auto stopwatch = [&](bool is_drawn) {
        return Stopwatch([design = design_of_types(format, is_drawn)](std::size_t runs) mutable {
            return forecast(design, Method::sample, {runs, 1, {}}).top(0, 1);
        });
    };
    Stopwatch drawn = stopwatch(true);
    Stopwatch fixed = stopwatch(false);
    std::vector<double> rates;
    std::vector<double> ratios;
    for (int turn = 0; turn < 5; ++turn) {
        rates.push_back(drawn.rate());
        ratios.push_back(rates.back() / fixed.rate());
    }
    fmt::print("shares: {:<16} {:>7.3g} M runs/s, {:.2f} of a fixed field's\n", format,
               median(rates) / 1e6, median(ratios));
}

}  // namespace

int main(int count, char** arguments) try {
    const std::vector<std::string> words = take_vector_target({arguments + 1, arguments + count});
    const std::set wanted(words.begin(), words.end());
    fmt::print("{:<20} {:>11} {:>12} {:>12} {:>12}\n", "job", "M runs/s", "M matches/s", "to plain",
               "2 threads");
    bool agree = true;
    for (const Job& job : jobs()) {
        agree = ((!wanted.empty() && !wanted.contains(job.name)) || measure(job)) && agree;
    }
    if (wanted.empty() || wanted.contains("shares")) {
        std::ranges::for_each(std::array{"knockout", "swiss", "trading-cards"}, measure_shares);
    }
    return agree ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
