#include "support/ordinary_jobs.hpp"

#include "simulation/plain/replay.hpp"
#include "simulation/run_source.hpp"
#include "support/random_setting.hpp"

#include <fmt/core.h>

namespace tourney::test {
namespace {

using Sizes = std::vector<std::uint32_t>;
using Variation = OrdinaryJob::Variation;

bool one_in(Random& random, std::uint32_t count) {
    return random.below(count) == 0;
}

/// One of the options with a comma before it, or else nothing.
std::string maybe(Random& random, std::uint32_t rarity, const Words& options) {
    return one_in(random, rarity) ? "," + one_of(random, options) : "";
}

std::string spec_of(const std::string& kind, const std::string& options) {
    return options.empty() ? kind : kind + ":" + options.substr(1);
}

std::string table_rules(Random& random, bool has_scores) {
    std::string options = maybe(random, 2, {"points=3/1/0", "points=2/1/0"});
    options += has_scores ? maybe(random, 1,
                                  {"tiebreaks=goal-difference/goals",
                                   "tiebreaks=head-to-head/goal-difference/goals",
                                   "tiebreaks=goal-difference/goals/head-to-head/away-goals"})
                          : maybe(random, 2,
                                  {"tiebreaks=buchholz", "tiebreaks=direct-encounter/wins",
                                   "tiebreaks=buchholz-median/sonneborn-berger",
                                   "tiebreaks=opponents-win-rate/game-win-rate"});
    return options + maybe(random, 6, {"best-of=3", "level=overtime"});
}

void choose_round_robin(OrdinaryJob& job, Random& random, bool has_scores) {
    std::string options = table_rules(random, has_scores);
    options += maybe(random, 3, {"legs=2"});
    if (one_in(random, 2)) {
        job.size = one_of(random, Sizes{6, 10, 12, 18, 20, 24, 30, 45, 101, 150});
        job.format = spec_of("round-robin", options + maybe(random, 8, {"playoff=yes"}));
        return;
    }
    const std::uint32_t groups = one_of(random, Sizes{2, 4, 8, 16, 32});
    job.size = (groups * one_of(random, Sizes{4, 4, 5, 6})) - (one_in(random, 5) ? 1 : 0);
    job.format = spec_of("round-robin", options + fmt::format(",groups={},advance=2", groups)) +
                 one_of(random, Words{"+knockout", "+knockout:best-of=3", "+double-elimination"});
}

void choose_swiss(OrdinaryJob& job, Random& random, bool has_scores) {
    if (one_in(random, 5)) {
        job.size = one_of(random, Sizes{16, 16, 32});
        job.format = spec_of("swiss", ",wins=3,losses=3" + maybe(random, 2, {"pairing=valve"}));
        job.format += one_of(random, Words{"", ",deciders=3", "+knockout"});
        return;
    }
    job.size = one_of(random, Sizes{12, 17, 24, 32, 41, 64, 90, 128, 201, 400, 1000});
    std::string options = table_rules(random, has_scores);
    options += maybe(random, 2, {"pairing=adjacent", "pairing=fold", "pairing=random"});
    options += maybe(random, 2, {"rounds=5", "rounds=7", "rounds=9"});
    options += maybe(random, 10, {"bye=tie"});
    job.format = spec_of("swiss", options);
    job.format +=
        one_in(random, 4) ? (options.empty() ? ":" : ",") + std::string("advance=8+knockout") : "";
}

void choose_format(OrdinaryJob& job, Random& random, bool has_scores) {
    job.plain_format = one_of(random, Words{"knockout", "double-elimination", "round-robin",
                                            "round-robin", "swiss", "swiss", "heats"});
    job.size = one_of(random, Sizes{8, 13, 16, 32, 48, 64, 100, 128, 256, 1000});
    if (job.plain_format == "round-robin") {
        choose_round_robin(job, random, has_scores);
    } else if (job.plain_format == "swiss") {
        choose_swiss(job, random, has_scores);
    } else if (job.plain_format == "heats") {
        job.size = one_of(random, Sizes{12, 16, 20, 32, 64});
        job.plain_format = "heats:rounds=5";
        job.format = "heats:rounds=" + one_of(random, Words{"3", "5", "12"});
        job.format += maybe(random, 2, {"size=4"});
    } else if (job.plain_format == "knockout") {
        const std::string series = maybe(random, 3, {"best-of=3", "best-of=3/5"});
        job.format = spec_of(
            "knockout", series + maybe(random, 3, {"third-place=yes", "reseed=yes", "places=all"}));
    } else {
        job.format = spec_of("double-elimination", maybe(random, 3, {"best-of=3", "reset=no"}));
    }
}

OrdinaryJob any_job(Random& random) {
    OrdinaryJob job;
    job.container = one_of(random, Words{"elo", "elo", "elo:ties=0.3", "elo:home=60", "elo:k=20",
                                         "goals", "goals:home=1.2", "margin", "numbers"});
    const bool is_rated = job.container.starts_with("elo");
    choose_format(job, random, !is_rated && job.container != "numbers");
    job.draw = one_of(random, Words{"seeded", "seeded", "seeded", "random", "cohort", "clubs"});
    if (one_in(random, 8)) {
        job.variation = Variation::regenerated;
    } else if (is_rated && one_in(random, 5)) {
        job.variation = Variation::doubt;
    }
    if (job.variation != Variation::regenerated && !job.format.starts_with("heats") &&
        one_in(random, 3)) {
        job.share_played = one_of(random, std::vector{0.1, 0.3, 0.5, 0.7});
    }
    job.asked.meetings = job.size <= 128 && one_in(random, 10);
    job.asked.leverage = job.share_played > 0 && one_in(random, 4);
    return job;
}

/// Their ratings span 600 points, or 12 for the container `margin`.
std::string players_of(const OrdinaryJob& job) {
    const bool has_doubt = job.variation == Variation::doubt;
    std::string table = "name,rating,value,attack,defence,club";
    table += has_doubt ? ",rating_sd\n" : "\n";
    for (std::uint32_t index = 0; index < job.size; ++index) {
        const double weakness = static_cast<double>(index) / job.size;
        table += fmt::format(
            "P{},{:.2f},{},{:.4f},{:.4f},C{}{}\n", index,
            job.container == "margin" ? 6 - (12 * weakness) : 2000 - (600 * weakness), index,
            2.2 - (1.2 * weakness), 0.7 + (0.8 * weakness), index % 11, has_doubt ? ",50" : "");
    }
    return table;
}

/// The first matches of one run, as a table of results.
std::string results_of(const Design& design, double share) {
    const Replay replay(design, 0);
    const auto count = static_cast<std::size_t>(share * static_cast<double>(replay.matches.size()));
    return results_table(std::span(replay.matches).first(std::max<std::size_t>(count, 1)));
}

}  // namespace

Design OrdinaryJob::design() const {
    Setting setting{players_of(*this), format, draw, container};
    if (share_played > 0) {
        setting.results = results_of(design_of(setting), share_played);
    }
    Design design =
        variation == Variation::regenerated
            ? Design({field_of_run(plugin_of(Kind::container, container), size, 1, 0), {}, 1, true},
                     plugin_of(Kind::draw, draw), format)
            : design_of(setting);
    design.ask(asked);
    design.tabulate(1'000'000);
    return design;
}

std::string OrdinaryJob::text() const {
    return fmt::format(
        "{} of {}, {}, {}{}{}{}{}", format, size, container, draw,
        std::array{"", ", doubt", ", regenerated"}[static_cast<std::size_t>(variation)],
        share_played > 0 ? fmt::format(", {}% played", 100 * share_played) : "",
        asked.meetings ? ", meetings" : "", asked.leverage ? ", leverage" : "");
}

OrdinaryJob ordinary_job(std::uint64_t number) {
    for (Random random(number);;) {
        try {
            OrdinaryJob job = any_job(random);
            const Design design = job.design();
            if (design.competition().matches > design.results().size()) {
                return job;
            }
        } catch (const BadInput&) {
            continue;  // such as heats for a container that has none
        }
    }
}

double share_on_kernels(const Design& design, std::uint64_t runs) {
    std::uint64_t plain = 0;
    make_run_source(design, naming_of(design))->play(0, runs, [&](const Runs& block) {
        plain += static_cast<std::uint64_t>(std::popcount(block.plain_lanes));
    });
    return 1 - (static_cast<double>(plain) / static_cast<double>(runs));
}

}  // namespace tourney::test
