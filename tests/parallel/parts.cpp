#include "parallel/backlog.hpp"
#include "parallel/checkpoint_file.hpp"
#include "parallel/jobs.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"
#include "support/designs.hpp"

#include <atomic>
#include <filesystem>
#include <numeric>
#include <thread>

using namespace tourney;
using namespace tourney::test;

namespace {

std::string version_1() {
    return read_file(source_file("tests/parallel/fixtures/version-1.checkpoint"));
}

/// The fixture with one change, and a checksum that agrees.
std::string forged(std::string_view part, std::string_view replacement) {
    std::string text = version_1();
    text.resize(text.rfind("checksum"));
    text.replace(text.rfind(part), part.size(), replacement);
    return text + "checksum " + digest(text) + "\n";
}

void say_nothing(const std::string& /*line*/) {}

}  // namespace

BOOST_AUTO_TEST_CASE(stopped_work_has_done_the_first_items_once_and_no_others) {
    for (const unsigned threads : {1U, 2U, 7U}) {
        std::vector<std::atomic<int>> visits(1'000'000);
        const std::uint64_t done =
            share_work({visits.size(), 8, threads, {}, [&] { return visits[100] > 0; }},
                       [&](unsigned /*worker*/, std::uint64_t first, std::uint64_t count) {
                           while (first > 100 && visits[100] == 0) {
                               // Its thread has been held up, and the others must not finish.
                           }
                           for (std::uint64_t item = first; item < first + count; ++item) {
                               ++visits[item];
                           }
                       });
        BOOST_TEST((done > 100 && done < visits.size()));
        const auto once = std::ranges::find_if(visits, [](auto& count) { return count != 1; });
        BOOST_TEST(static_cast<std::uint64_t>(once - visits.begin()) == done);
        BOOST_TEST(std::all_of(once, visits.end(), [](auto& count) { return count == 0; }));
    }
}

BOOST_AUTO_TEST_CASE(a_thousand_ranks_get_gapless_slices_in_proportion_to_their_wishes) {
    constexpr std::uint64_t grain = 512;
    std::vector<std::uint64_t> wishes;
    std::uint64_t wished = 0;
    for (std::uint64_t rank = 0; rank < 1000; ++rank) {
        wished += wishes.emplace_back(grain * (1 + (rank % 7)) << 20U);
    }
    for (const std::uint64_t left : {std::uint64_t{1}, grain + 1, wished / 3, wished, 2 * wished}) {
        const std::vector slices = deal_slices({77, left}, wishes, grain);
        const std::uint64_t dealt = std::min(left, wished);
        std::uint64_t next = 77;
        for (std::size_t rank = 0; rank < wishes.size(); ++rank) {
            const auto fair = static_cast<std::uint64_t>(Wide{wishes[rank]} * dealt / wished);
            const auto [first, count] = slices.at(rank);
            BOOST_REQUIRE(first == next && count + grain >= fair && count <= fair + grain + 1);
            next += count;
        }
        BOOST_TEST(next == 77 + dealt);
    }
}

BOOST_AUTO_TEST_CASE(a_rank_sets_its_pace_by_a_quarter_of_a_second) {
    BOOST_TEST(next_pace(1000, 1000, 0.125, 10) == 2000U);
    BOOST_TEST(next_pace(1000, 1000, 1, 10) == 250U);
    BOOST_TEST(next_pace(1000, 1000, 0, 10) == 8000U);
    BOOST_TEST(next_pace(10, 10, 60, 10) == 10U);
    BOOST_TEST(next_pace(1000, 0, 0, 10) == 1000U);
}

BOOST_AUTO_TEST_CASE(what_a_turn_leaves_of_a_slice_is_done_later_and_once) {
    std::vector<std::uint64_t> done;
    Task task;
    task.work = [&](unsigned /*worker*/, std::uint64_t first, std::uint64_t count) {
        if (done.empty()) {
            std::this_thread::sleep_for(std::chrono::duration<double>(turn_seconds));
        }
        done.resize(done.size() + count);
        const std::span added = std::span(done).last(count);
        std::iota(added.begin(), added.end(), first);
    };
    Backlog backlog(task);
    backlog.work({10, 4}, false);
    BOOST_TEST(backlog.size() >= 3U);
    BOOST_TEST(backlog.wish() == 0U);
    backlog.work({20, 2}, true);
    BOOST_TEST(done == (std::vector<std::uint64_t>{10, 11, 12, 13, 20, 21}));
    BOOST_TEST(backlog.size() == 0U);
    BOOST_TEST(backlog.wish() > 0U);
}

BOOST_AUTO_TEST_CASE(wide_numbers_add_up_in_a_row_of_counters) {
    const Wide large = (Wide{1} << 100U) - 1;
    Counters row(wide_counters);
    for (int rank = 0; rank < 1000; ++rank) {
        CounterWriter(row).add_wide(large);
    }
    BOOST_TEST((CounterReader(row).take_wide() == 1000 * large));
}

BOOST_AUTO_TEST_CASE(the_runs_for_a_precision_are_those_of_the_textbook) {
    using Hits = std::vector<std::uint64_t>;
    // 1.96² × ½ × ½ / 0.0005² = 3,841,459, and without a hit, ln(40) / 0.001 = 3,689.
    BOOST_TEST(runs_for_precision(Hits{100, 5000, 4900}, 10'000, 0.0005) == 3'850'000U);
    BOOST_TEST(runs_for_precision(Hits{0, 100}, 100, 0.001) == 3690U);
    BOOST_TEST(runs_for_precision(Hits{5000, 5000}, 10'000, 0.01) == 10'000U);
}

BOOST_AUTO_TEST_CASE(the_digest_is_fnv_1a) {
    BOOST_TEST(digest("") == "cbf29ce484222325");
    BOOST_TEST(digest("foobar") == "85944171f73967e8");
}

// The fixture is a league of three, in which A beats B and C and B beats C, after 5 × 10⁹ runs.
BOOST_AUTO_TEST_CASE(a_checkpoint_of_version_1_still_resumes) {
    const Checkpoint checkpoint = parse_checkpoint(version_1());
    BOOST_TEST(checkpoint.job.seed == 7U);
    BOOST_TEST(checkpoint.done == 5'000'000'000U);
    BOOST_TEST(encode_checkpoint(checkpoint) == version_1());

    const Saved saved;
    saved.write(checkpoint);
    CheckpointFile file(saved.file, say_nothing, say_nothing);
    RunContext context;
    context.checkpoint = &file;
    Design design = design_of({"name,value\nA,1\nB,2\nC,3\n", "round-robin", "seeded", "numbers"});
    const Forecast odds = forecast(design, Method::sample, {5'000'001'000, 2, {}, {}, &context});
    BOOST_TEST(odds.runs() == 5'000'001'000U);
    BOOST_TEST(odds.mean_matches() == 3);
    for (Entrant entrant = 0; entrant < 3; ++entrant) {
        BOOST_TEST(odds.band(entrant, entrant) == 1);
        BOOST_TEST(odds.points(entrant) == 2 - entrant);
    }
}

BOOST_AUTO_TEST_CASE(every_cut_and_every_flipped_bit_of_a_checkpoint_is_refused) {
    const std::string sound = version_1();
    for (std::size_t index = 0; index < sound.size(); ++index) {
        BOOST_REQUIRE(refuses([&] { parse_checkpoint(sound.substr(0, index)); }, "checkpoint"));
        for (int bit = 0; bit < 8; ++bit) {
            std::string damaged = sound;
            damaged[index] = static_cast<char>(damaged[index] ^ (1 << bit));
            BOOST_REQUIRE(refuses([&] { parse_checkpoint(damaged); }, "checkpoint"));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_sound_checksum_excuses_no_nonsense) {
    for (const auto& [part, replacement] : {std::pair{"counters ", "counters 99999999999"},
                                            {"counters 27", "counters 26"},
                                            {"counters 27", "counters 28"},
                                            {"done 5", "done 6"},
                                            {"target 5000001000", "target 0"},
                                            {"seed 7", "seed -7"},
                                            {"seed 7", "seed 07"},
                                            {"seed 7", "seed 18446744073709551616"},
                                            {"job container", "job Container"},
                                            {"\n0\n", "\n\n"}}) {
        const std::string text = forged(part, replacement);
        BOOST_TEST(refuses([&] { parse_checkpoint(text); }, "is not valid"), replacement);
    }
    BOOST_TEST(
        refuses([] { parse_checkpoint(forged("checkpoint 1", "checkpoint 2")); }, "of version 2"));
}

BOOST_AUTO_TEST_CASE(a_later_save_that_fails_warns_once_and_is_tried_again) {
    const Saved saved;
    std::vector<std::string> said;
    CheckpointFile file(saved.file, say_nothing,
                        [&](const std::string& line) { said.push_back(line); });
    Checkpoint checkpoint = parse_checkpoint(version_1());
    file.save(checkpoint);

    std::filesystem::create_directory(saved.file + ".saving");
    ++checkpoint.done;
    file.save(checkpoint);
    file.save(checkpoint);
    BOOST_REQUIRE(said.size() == 1U);
    BOOST_TEST(contains(said[0], "cannot write"));
    BOOST_TEST(!file.is_current());
    BOOST_TEST(read_file(saved.file) == version_1());

    std::filesystem::remove(saved.file + ".saving");
    file.save(checkpoint);
    BOOST_TEST(file.is_current());
    BOOST_TEST((saved.read() == checkpoint));
}
