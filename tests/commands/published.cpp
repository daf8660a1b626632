#include "support/json.hpp"
#include "tables/table.hpp"

#include <fmt/core.h>

#include <filesystem>

using namespace tourney::test;
using tourney::Table;

namespace {

std::string players(const std::string& file) {
    return " --players " + word(data_file("odds/" + file + ".csv"));
}

double number(const Table& table, std::size_t row, const std::string& column) {
    return table.number(row, table.require(column));
}

/// The header and the first rows of the Premier League's results, with a rating for each team.
Json premier_league(std::size_t played, const std::string& format) {
    const Table teams = Table::read(data_file("events/premier-league-2018-19.expected.csv"));
    std::string roster = "name,attack,defence\n";
    for (std::size_t row = 0; row < teams.size(); ++row) {
        roster += fmt::format("{},1.35,1.35\n", teams.cell(row, 1));
    }
    const Scratch scratch;
    const std::string rows =
        shell(fmt::format("head -n {} {}", played + 1,
                          word(data_file("events/premier-league-2018-19.csv"))))
            .output;
    return json_of("simulate --container goals --players - --runs 2000 --seed 1 --format " +
                       format + " --results " + word(scratch.write("results.csv", rows)),
                   roster);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(march_madness_has_the_independently_calculated_odds) {
    const Table expected = Table::read(data_file("odds/march-madness-2022.expected.csv"));
    const std::string job = "simulate --container elo:scale=13.13" + players("march-madness-2022");
    const Json exact = json_of(job)["entrants"];
    const Json sampled = json_of(job + " --method sample --seed 1")["entrants"];
    BOOST_REQUIRE(exact.size() == 68);
    for (std::size_t row = 0; row < expected.size(); ++row) {
        for (std::size_t round = 0; round < 7; ++round) {
            const double chance = number(expected, row, "advance_" + std::to_string(round + 1));
            BOOST_TEST(near(exact[row]["advance"][round], chance, 1e-9));
            BOOST_TEST(near_in_sample(sampled[row]["advance"][round], chance, 1'000'000));
        }
    }
}

BOOST_AUTO_TEST_CASE(seeding_hurts_the_favourite_of_vu_and_shoham) {
    const Json entrants =
        json_of("simulate --container matrix" + players("vu-shoham-2011"))["entrants"];
    BOOST_TEST(near(entrants[0]["win"], 0.25, 1e-12));
    BOOST_TEST(near(entrants[1]["win"], 0.375, 1e-12));
}

BOOST_AUTO_TEST_CASE(all_four_of_glenns_columns_are_reproduced) {
    const Table glenn = Table::read(data_file("odds/glenn-1960.csv"));
    for (std::size_t row = 0; row < glenn.size(); ++row) {
        std::string matrix = "name,1,2,3,4";
        for (int one = 1; one <= 4; ++one) {
            matrix += fmt::format("\n{}", one);
            for (int other = 1; other <= 4; ++other) {
                const auto [low, high] = std::minmax(one, other);
                const double chance =
                    one == other ? 0.5 : number(glenn, row, fmt::format("p{}{}", low, high));
                matrix += fmt::format(",{:.4f}", one == low ? chance : 1 - chance);
            }
        }
        for (const auto& [column, format] : {std::pair("knockout", "knockout"),
                                             {"best_of_3", "knockout:best-of=3"},
                                             {"round_robin", "round-robin:playoff=yes"},
                                             {"double_elimination", "double-elimination"}}) {
            const Json odds = json_of(fmt::format("simulate --container matrix --players - --draw "
                                                  "random --seed 1 --runs 250000 --format {}",
                                                  format),
                                      matrix);
            BOOST_TEST(
                near(odds["entrants"][0]["win"], number(glenn, row, column), 0.0002 + (4 * 0.001)));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_budapest_major_has_the_enumerated_records) {
    const Table expected = Table::read(data_file("odds/cs2-budapest-2025.expected.csv"));
    const Json entrants = json_of("simulate --container elo:scale=800 --format "
                                  "swiss:pairing=valve,wins=3,losses=3,deciders=3 "
                                  "--runs 2e6 --seed 1" +
                                  players("cs2-budapest-2025"))["entrants"];
    BOOST_REQUIRE(expected.size() == 16);
    for (std::size_t row = 0; row < expected.size(); ++row) {
        const Json& records = entrants[row]["records"];
        for (const auto& [column, share] :
             {std::pair<std::string, double>("3_0", records["3-0"]),
              {"0_3", records["0-3"]},
              {"3_1_or_3_2", sum_of({records["3-1"], records["3-2"]})}}) {
            BOOST_TEST(near_in_sample(share, number(expected, row, "exact_" + column), 2'000'000));
            BOOST_TEST(near(share, number(expected, row, "published_" + column), 0.002));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_swiss_ranks_better_than_a_knockout_as_sziklai_and_others_found) {
    for (const auto& [skill, published] : {std::pair(1, 0.6350), {5, 0.9044}}) {
        std::string header = "name";
        std::string rows;
        for (int one = 1; one <= 32; ++one) {
            header += fmt::format(",R{}", one);
            rows += fmt::format("\nR{}", one);
            for (int other = 1; other <= 32; ++other) {
                rows += fmt::format(",{}%", std::clamp(50 + (skill * (other - one)), 0, 100));
            }
        }
        const Json found = json_of(
            "compare --container matrix --players - --draw random --seed 1 --runs 50000 --format "
            "swiss:rounds=5,pairing=random,tiebreaks=buchholz --format knockout:places=all",
            header + rows);
        BOOST_TEST(near(found["designs"][0]["fewer_inversions_than"][1], published, 0.01));
    }
}

BOOST_AUTO_TEST_CASE(the_premier_league_ends_in_its_order_and_its_odds_at_half_way_add_up) {
    const std::string format = "round-robin:legs=2,points=3/1/0,tiebreaks=goal-difference/goals";
    const Table expected = Table::read(data_file("events/premier-league-2018-19.expected.csv"));
    const Json end = premier_league(380, format)["entrants"];
    BOOST_REQUIRE(end.size() == 20);
    for (std::size_t row = 0; row < end.size(); ++row) {
        BOOST_TEST(end[row]["place"][row] == 1.0);
        BOOST_TEST(end[row]["points"] == number(expected, row, "pts"));
    }
    const Json half = premier_league(190, format);
    check_places_add_up(half["entrants"]);
    BOOST_TEST(half["mean_matches"] == 380.0);
    // Liverpool led by six points.
    BOOST_TEST(near(half["entrants"][1]["win"], 0.6, 0.2));
}

BOOST_AUTO_TEST_CASE(the_world_cup_runs_from_groups_to_final) {
    const Json cup = json_of(
        "simulate --container goals --format round-robin:groups=8,advance=2,points=3/1/0+knockout "
        "--runs 5000 --seed 1" +
        players("world-cup-2022"));
    BOOST_TEST(cup["mean_matches"] == 63.0);
    check_places_add_up(cup["entrants"]);
    const Table teams = Table::read(data_file("odds/world-cup-2022.csv"));
    std::map<std::string_view, double> through;
    for (std::size_t row = 0; row < teams.size(); ++row) {
        through[teams.cell(row, 1)] += sum_of(cup["entrants"][row]["through"]);
    }
    for (const auto& [group, total] : through) {
        BOOST_TEST(near(total, 2, 1e-9));
    }
}

BOOST_AUTO_TEST_CASE(every_roster_gives_the_result_of_the_clean_one) {
    const std::string job = "simulate --seed 1 --draw clubs --runs 1000 --output json --players ";
    const std::string clean = output_of(job + word(data_file("tables/rosters/clean.csv")));
    BOOST_TEST(contains(clean, R"("name":"Šimon Žák","description":"1725.25")"));
    int files = 0;
    for (const auto& file : std::filesystem::directory_iterator(data_file("tables/rosters"))) {
        const bool is_1252 = file.path().filename().string().starts_with("windows-1252");
        BOOST_TEST(output_of(job + word(file.path().string()) +
                             (is_1252 ? " --encoding windows-1252" : "")) == clean);
        ++files;
    }
    BOOST_TEST(files == 7);
}

BOOST_AUTO_TEST_SUITE_END()
