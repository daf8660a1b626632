#include "ratings/duels/sprt.hpp"
#include "support/json.hpp"
#include "tables/table.hpp"

#include <fmt/core.h>
#include <tourney/sdk/random.hpp>

using namespace tourney;
using namespace tourney::test;

namespace {

constexpr auto duellists = "name,rating\nNew,1560\nOld,1500\nBest,1700\n";
constexpr auto rated_duel = "duel --container elo:ties=0.3,home=40 --players - ";

/// The pairs from two losses to two wins: LL, LD, WL, DD, WD and WW.
std::string paired_games(const std::array<int, 6>& counts) {
    constexpr std::array results{std::pair{"0-1", "1-0"},     std::pair{"0-1", "1/2-1/2"},
                                 std::pair{"1-0", "1-0"},     std::pair{"1/2-1/2", "1/2-1/2"},
                                 std::pair{"1/2-1/2", "0-1"}, std::pair{"1-0", "0-1"}};
    std::string rows = "pair,white,black,result\n";
    int pair = 0;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        for (int left = counts[kind]; left > 0; --left) {
            rows += fmt::format("{0},A,B,{1}\n{0},B,A,{2}\n", ++pair, results[kind].first,
                                results[kind].second);
        }
    }
    return rows;
}

/// The share of tests that end in H1, where the pairs have these chances.
double share_of_h1(const Sprt& sprt, const std::array<double, 5>& chances, int tests) {
    Random random(7);
    int accepted = 0;
    for (int test = 0; test < tests; ++test) {
        Duel duel;
        std::optional<Hypothesis> verdict;
        while (!verdict) {
            for (const std::uint64_t end = next_test_after(duel.pair_count());
                 duel.pair_count() < end;) {
                const std::size_t half_points = random.weighted(chances);
                duel.add_pair(static_cast<Winner>(2 - (half_points / 2)),
                              static_cast<Winner>(2 - ((half_points + 1) / 2)));
            }
            verdict = sprt.verdict(sprt.llr(duel));
        }
        accepted += verdict == Hypothesis::h1 ? 1 : 0;
    }
    return static_cast<double>(accepted) / tests;
}

Duel duel_in_row(const Table& table, std::size_t row) {
    const auto count = [&](const char* name) {
        return static_cast<std::uint64_t>(table.find_number(row, table.require(name)).value_or(0));
    };
    Duel duel;
    duel.pairs = {count("LL"), count("LD"), count("WL") + count("DD"), count("WD"), count("WW")};
    duel.record = {count("wins") + count("WL") + count("WD") + (2 * count("WW")),
                   count("draws") + count("LD") + count("WD") + (2 * count("DD")),
                   count("losses") + count("WL") + count("LD") + (2 * count("LL"))};
    return duel;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(duels)

// With no ties, a logistic hypothesis fixes the whole distribution, so the ratio is Wald's own.
BOOST_AUTO_TEST_CASE(without_ties_the_ratio_is_that_of_two_coins) {
    const Duel duel{.first = "", .second = "", .record = {600, 0, 400}};
    const double better = 1 / (1 + std::pow(10, -50.0 / 400));
    const double wald = (600 * std::log(2 * better)) + (400 * std::log(2 * (1 - better)));
    BOOST_TEST(near(Sprt{0, 50, EloScale::logistic}.llr(duel), wald, 0.001));
    const double lead = (better - 0.5) / std::sqrt(better * (1 - better));
    BOOST_TEST(near(Sprt{0, lead * normalized_elo_unit}.llr(duel), wald, 0.001));
}

BOOST_AUTO_TEST_CASE(the_ratio_is_finite_for_any_counts_and_turns_with_the_sides) {
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        Duel duel{.first = "", .second = "", .record = {1, 0, 0}};
        for (std::uint64_t& count : duel.pairs) {
            count = std::array<std::uint64_t, 5>{0, 0, 1, 40, 1'000'000}[random.below(5)];
        }
        ++duel.pairs[random.below(5)];
        Duel mirrored = duel;
        std::ranges::reverse(mirrored.pairs);
        const double elo = std::array{0.5, 5.0, 150.0, max_sprt_elo}[random.below(4)];
        const auto scale = static_cast<EloScale>(random.below(2));
        const double ratio = Sprt{-elo / 2, elo, scale}.llr(duel);
        BOOST_TEST(
            near(ratio, -Sprt{-elo, elo / 2, scale}.llr(mirrored), 1e-4 * (1 + std::abs(ratio))));
    }
}

// H1's pairs have a mean score of 0.55 and a variance of 0.0725, and H0's are even. The rates fall
// a little short of those asked for, since the ratio overshoots its bounds.
BOOST_AUTO_TEST_CASE(false_verdicts_are_as_rare_as_alpha_and_beta_say) {
    constexpr int tests = 300;
    const double normalized = normalized_elo_unit * 0.05 / std::sqrt(2 * 0.0725);
    for (const Sprt& sprt :
         {Sprt{0, normalized, EloScale::normalized, 0.05, 0.2},
          Sprt{0, 400 * std::log10(0.55 / 0.45), EloScale::logistic, 0.2, 0.05}}) {
        const double false_h1 = share_of_h1(sprt, {0.1, 0.2, 0.4, 0.2, 0.1}, tests);
        const double false_h0 = 1 - share_of_h1(sprt, {0.06, 0.18, 0.4, 0.22, 0.14}, tests);
        for (const auto& [rate, asked] : {std::pair{false_h1, sprt.alpha}, {false_h0, sprt.beta}}) {
            BOOST_TEST(rate < asked + (2 * std::sqrt(asked * (1 - asked) / tests)));
            BOOST_TEST(rate > asked / 3);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_duel_finds_the_gap_in_the_ratings_against_each_opponent) {
    const Json report = json_of("duel --players - --games 20000 --seed 1", duellists);
    BOOST_REQUIRE(report["duels"].size() == 2U);
    for (const auto& [index, gap] : {std::pair{0U, 60.0}, {1U, -140.0}}) {
        const Json& duel = report["duels"][index];
        BOOST_TEST((duel["first"] == "New" && duel["games"] == 20'000));
        BOOST_TEST((duel["llr"].is_null() && duel["verdict"].is_null()));
        BOOST_TEST(near(duel["elo"], gap, 2 * duel["elo_margin"].get<double>()));
        BOOST_TEST(duel["elo_margin"] < 5);
    }
    BOOST_TEST(json_of("duel --players - --first best", duellists)["duels"][1]["second"] == "Old");
}

// Between equals, the same luck gives both games to whoever is first.
BOOST_AUTO_TEST_CASE(both_games_of_a_pair_have_the_same_stream) {
    const Ran ran =
        run_tourney("duel --players - --games 200 --output json", "name,rating\nA,1\nB,1\n");
    const Json duel = Json::parse(ran.output)["duels"][0];
    BOOST_TEST(duel["pairs"] == Json::parse("[0, 0, 100, 0, 0]"));
    BOOST_TEST((duel["elo"] == 0.0 && duel["elo_margin"] > 5));
    BOOST_TEST(contains(ran.errors, "every pair against 'B' gave the same points"));
}

BOOST_AUTO_TEST_CASE(each_test_stops_by_itself_whatever_the_threads_and_the_other_rows) {
    const std::string job = rated_duel + std::string("--sprt 0,10 --seed 4");
    const Json report = json_of(job + " --threads 1", duellists);
    BOOST_TEST(report == json_of(job + " --threads 3", duellists));
    const Json& duels = report["duels"];
    BOOST_TEST((duels[0]["verdict"] == "H1" && duels[1]["verdict"] == "H0"));
    BOOST_TEST(duels[0]["games"] != duels[1]["games"]);
    BOOST_TEST((duels[0]["llr"] >= std::log(19) && duels[0]["llr"] < std::log(19) + 0.5));
    BOOST_TEST(duels[1] == json_of(job, "name,rating\nNew,1560\nBest,1700\n")["duels"][0]);

    const Json cut = json_of(job + " --games 10", duellists)["duels"][0];
    BOOST_TEST((cut["games"] == 10 && cut["verdict"].is_null()));
}

// The pairs score 0, ¼, ½ and 1 of their points 1, 2, 3 and 4 times: a mean of 0.6, with a variance
// of 0.1275. The games alone have a variance of 0.19.
BOOST_AUTO_TEST_CASE(a_column_of_pairs_gives_errors_by_pairs) {
    const std::string rows = paired_games({1, 2, 2, 1, 0, 4});
    const Json paired = json_of("duel --results -", rows)["duels"][0];
    BOOST_TEST(paired["pairs"] == Json::parse("[1, 2, 3, 0, 4]"));
    BOOST_TEST(near(paired["elo"], 400 * std::log10(1.5), 1e-9));
    BOOST_TEST(near(paired["normalized_elo"], 347.436 * 0.1 / std::sqrt(2 * 0.1275), 0.001));
    const Json single = json_of("duel --results - --column pair=", rows)["duels"][0];
    BOOST_TEST((single["pairs"].is_null() && single["wins"] == 10 && single["ties"] == 4));
    BOOST_TEST(near(single["normalized_elo"], 347.436 * 0.1 / std::sqrt(0.19), 0.001));
}

BOOST_AUTO_TEST_CASE(a_pgn_counts_singly_unless_its_rounds_name_the_pairs) {
    std::string pgn;
    for (const auto& [round, white, black, result] :
         std::vector<std::array<const char*, 4>>{{"1", "dev", "base", "1-0"},
                                                 {"2", "dev", "base", "0-1"},
                                                 {"1", "base", "dev", "0-1"},
                                                 {"3", "base", "other", "1-0"},
                                                 {"2", "base", "dev", "*"}}) {
        pgn += fmt::format("[Round \"{}\"]\n[White \"{}\"]\n[Black \"{}\"]\n[Result \"{}\"]\n"
                           "[Termination \"time forfeit\"]\n\n1. e4 {}\n\n",
                           round, white, black, result, result);
    }
    const Json single = json_of("duel --results -", pgn)["duels"];
    BOOST_TEST((single.size() == 1 && single[0]["first"] == "dev" && single[0]["games"] == 3));
    const Ran ran = run_tourney("duel --results - --column pair=Round --output json", pgn);
    const Json paired = Json::parse(ran.output)["duels"][0];
    BOOST_TEST((paired["games"] == 2 && paired["score"] == 1.0 && paired["elo"].is_null()));
    for (const char* why : {"1 game that nobody played", "1 game whose pair", "1 game without"}) {
        BOOST_TEST(contains(ran.errors, why));
    }
    BOOST_TEST(json_of("duel --results - --first base", pgn)["duels"].size() == 2U);
}

BOOST_AUTO_TEST_CASE(two_files_may_use_the_same_names_for_their_pairs) {
    const Scratch scratch;
    const std::string rows = paired_games({1, 0, 0, 0, 0, 2});
    const Json report =
        json_of("duel --results - --results " + word(scratch.write("more.csv", rows)), rows);
    BOOST_TEST(report["duels"][0]["pairs"] == Json::parse("[2, 0, 0, 0, 4]"));
}

BOOST_AUTO_TEST_CASE(a_duel_that_makes_no_sense_is_refused) {
    for (const auto& [options, message] : std::vector<std::pair<std::string, std::string>>{
             {"--sprt 5,0", "a lower and a higher Elo"},
             {"--sprt 5", "a lower and a higher Elo"},
             {"--sprt 0,1e9", "from -1000 to 1000"},
             {"--sprt 0,5 --alpha 5", "--alpha must be a chance"},
             {"--elo logistic", "needs --sprt"},
             {"--games 7", "as in --games 8"},
             {"--first Nwe", "New"},
             {"--results x.pgn", "do not go together"}}) {
        check_fails(rated_duel + options, message, 2, duellists);
    }
    check_fails("duel --results -", "line 4: the pair '1' has two games already", 2,
                paired_games({1, 0, 0, 0, 0, 0}) + "1,A,B,1-0\n");
    check_fails("duel --results -", "no pair has both", 2, "pair,winner,loser\n1,A,B\n2,A,B\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(elo_and_its_errors_are_those_of_fastchess) {
    const Table table = Table::read(data_file("duels/elo.csv"));
    BOOST_TEST(table.size() > 0U);
    for (std::size_t row = 0; row < table.size(); ++row) {
        const DuelFigures figures = figures_of(duel_in_row(table, row));
        for (const auto& [name, value] :
             std::map<std::string, double>{{"elo", figures.elo.value()},
                                           {"elo_error", figures.elo_margin.value()},
                                           {"nelo", figures.normalized_elo.value()},
                                           {"nelo_error", figures.normalized_elo_margin.value()},
                                           {"score", figures.score.value()},
                                           {"los_percent", 100 * figures.superiority.value()}}) {
            if (const std::optional known = table.find_number(row, table.require(name))) {
                BOOST_TEST(near(value, *known, name == "score" ? 0.001 : 0.03),
                           table.cell(row, 0) << ": " << name << " is " << value);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_ratios_are_those_of_fastchess) {
    const Table table = Table::read(data_file("duels/sprt.csv"));
    BOOST_TEST(table.size() > 0U);
    for (std::size_t row = 0; row < table.size(); ++row) {
        const auto number = [&](const char* name) {
            return table.number(row, table.require(name));
        };
        const bool is_logistic = table.cell(row, table.require("model")) == "logistic";
        const Sprt sprt{number("elo0"), number("elo1"),
                        is_logistic ? EloScale::logistic : EloScale::normalized};
        BOOST_TEST_INFO(table.cell(row, 0));
        BOOST_TEST(near(sprt.llr(duel_in_row(table, row)), number("llr"), 0.03));
    }
}

BOOST_AUTO_TEST_SUITE_END()
