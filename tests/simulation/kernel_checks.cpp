#include "simulation/kernel_checks.hpp"

#include "simulation/kernels/lane_source.hpp"
#include "support/checks.hpp"

#include <hwy/targets.h>

namespace tourney::test {
namespace {

/// Appends one lane of a table, with each band of the outline sorted.
void add_lane(const LaneTable& table, std::size_t lane, const Outline& outline,
              std::vector<std::uint64_t>& numbers) {
    std::vector<std::uint32_t> values;
    table.read_lane(lane, values);
    std::uint32_t begin = 0;
    for (const std::uint32_t end : outline.band_ends) {
        std::ranges::sort(std::span(values).subspan(begin, end - begin));
        begin = end;
    }
    numbers.insert(numbers.end(), values.begin(), values.end());
}

/// Every number of every run: its order, its stages' points and its totals. Reseeding and rankings
/// leave those who share a place in no certain order, so they are sorted. A table's order across
/// its groups counts only through the places that are taken from it.
std::vector<std::uint64_t> all_of_runs(const Design& design, RunSource& source, std::uint64_t first,
                                       std::uint64_t count) {
    std::vector<std::uint64_t> numbers;
    const Competition& competition = design.competition();
    const std::string rules = competition.spec + competition.text;
    const bool sorts_bands =
        rules.find("reseed") != std::string::npos || rules.find("ranking") != std::string::npos;
    const Outline whole = design.outline();
    std::vector<Outline> outlines;
    outlines.reserve(design.start().stage_count());
    for (std::size_t stage = 0; stage < design.start().stage_count(); ++stage) {
        outlines.push_back(design.start().pattern(stage)->outline());
    }
    source.play(first, count, [&](const Runs& runs) {
        for (std::size_t lane = 0; lane < runs.lanes; ++lane) {
            const auto add = [&](const LaneTable& table, const Outline& outline = {}) {
                add_lane(table, lane, outline, numbers);
            };
            add(*runs.order, sorts_bands ? whole : Outline());
            for (std::size_t index = 0; index < runs.stages.size(); ++index) {
                const StageRows& stage = runs.stages[index];
                if (stage.by_group.rows() == 0) {
                    add(stage.order, sorts_bands ? outlines[index] : Outline());
                }
                for (const LaneTable* table :
                     {&stage.members, &stage.by_group, &stage.points, &stage.wins, &stage.totals}) {
                    add(*table);
                }
            }
        }
    });
    return numbers;
}

/// Nothing that a run has had may be proven impossible.
void check_proofs(const Design& design, const Measures& measures, const Tally& tally,
                  const std::string& job) {
    const Proofs proofs(design, measures);
    const auto allows = [&](Proofs::Open open, const Counts& counts, std::size_t row,
                            Entrant entrant) {
        const std::uint64_t hits = counts[(row * measures.entrants) + entrant];
        return (open[0] || hits == 0) && (open[1] || hits == tally.runs());
    };
    bool is_sound = true;
    for (Entrant entrant = 0; entrant < measures.entrants; ++entrant) {
        for (std::size_t band = 0; band < measures.bands(); ++band) {
            is_sound &=
                allows(proofs.in_bands(entrant, [&](std::size_t one) { return one == band; }),
                       tally.finishes(), band, entrant);
        }
        for (std::size_t outcome = 0; outcome < measures.counted_outcomes; ++outcome) {
            is_sound &=
                allows(proofs.outcome(entrant, outcome), tally.outcomes(), outcome, entrant);
        }
        for (std::size_t record = 0; record < measures.records(); ++record) {
            is_sound &= allows(proofs.record(entrant, record), tally.records(), record, entrant);
        }
        for (std::size_t which = 0; which < 2 && design.asked().groups; ++which) {
            is_sound &= allows(proofs.group(entrant)[which], tally.groups(), which, entrant);
        }
    }
    BOOST_TEST(is_sound, job << ": a proof is false");
}

}  // namespace

Counters counters_of(const Design& design, std::uint64_t first, std::uint64_t count) {
    const Measures measures(design);
    Worker worker(design, measures);
    worker.sample(first, count / 3);
    worker.tally();
    worker.sample(first + (count / 3), count - (count / 3));
    Counters row(Tally::counter_count(measures));
    worker.tally().write(CounterWriter(row));
    return row;
}

/// A single run, then a stretch that ends inside a block and crosses the 32-bit line, on every
/// target. The plain path asks the plugin for its odds, and so checks the tables too.
void hold_to_the_rules(Design plain, Random& random, Kernels kernels, std::uint64_t stretch) {
    if (plain.size() <= 24 && plain.key().seed % 4 == 2) {
        plain.ask({true, true, plain.competition().frame().groups > 1});
    }
    Design tabulated = plain;
    tabulated.tabulate(1U << 30U);
    const std::string job = plain.competition().spec + " of " + std::to_string(plain.size()) +
                            " after " + std::to_string(plain.results().size()) + ", " +
                            plain.contest().field->container()->name();
    const std::vector found = stages_with_kernels(tabulated);
    std::ptrdiff_t to_play = 0;
    for (std::size_t stage = 0; stage < found.size(); ++stage) {
        const bool plays = !plain.competition().rules(stage).plays_nothing();
        to_play += plays && !plain.positions()[0].is_closed(stage) ? 1 : 0;
    }
    BOOST_REQUIRE_MESSAGE(
        std::ranges::count(found, true) >=
            (kernels == Kernels::all ? to_play : std::min<std::ptrdiff_t>(to_play, 1)),
        job << " lacks a kernel");
    for (const auto& [first, count] : {std::pair<std::uint64_t, std::uint64_t>(random.word(), 1),
                                       {(1ULL << 32U) - 5, stretch}}) {
        const std::vector expected =
            all_of_runs(plain, *make_plain_source(plain, naming_of(plain)), first, count);
        const Measures measures(plain);
        Tally tally(measures);
        make_plain_source(plain, naming_of(plain))->play(first, count, [&](const Runs& runs) {
            tally.observe(runs);
        });
        tally.settle();
        check_proofs(plain, measures, tally, job);
        Counters counters(Tally::counter_count(measures));
        tally.write(CounterWriter(counters));
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            BOOST_TEST(
                (all_of_runs(plain, *make_run_source(tabulated, naming_of(plain)), first, count) ==
                 expected),
                job << ", runs " << first << "+" << count << ", " << hwy::TargetName(target));
            BOOST_TEST((counters_of(tabulated, first, count) == counters),
                       job << ", counters, " << hwy::TargetName(target));
            hwy::SetSupportedTargetsForTest(0);
        }
    }
}

void hold_to_the_rules(const Setting& setting, Random& random, Kernels kernels,
                       std::uint64_t stretch) {
    hold_to_the_rules(design_of(setting), random, kernels, stretch);
}

}  // namespace tourney::test
