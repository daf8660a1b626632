/// Real seasons replay to their tables, seeds and champions, from their files as they are.
#include "core/text.hpp"
#include "support/case_folder.hpp"
#include "tables/table.hpp"

#include <fmt/core.h>

#include <map>

using namespace tourney::test;
using tourney::Table;

namespace {

Table season_table(const std::string& name) {
    return Table::read(data_file("seasons/" + name + ".csv"));
}

std::string season_file(const std::string& name) {
    return word(data_file("seasons/" + name + ".csv"));
}

/// The teams of the file, all with the same rating.
void write_rated(const CaseFolder& folder, const std::string& name) {
    std::string rated;
    for (const std::string& line :
         tourney::split(tourney::trim(read_file(data_file("seasons/" + name + ".csv"))), '\n')) {
        rated += fmt::format("{},{}\n", tourney::trim(line), rated.empty() ? "rating" : "1500");
    }
    folder.write("teams.csv", rated);
}

/// By season: the side with the higher score in its last row.
std::map<std::string, std::string> champions_of(const Table& games) {
    std::map<std::string, std::string> champions;
    for (std::size_t row = 0; row < games.size(); ++row) {
        const bool home_won = games.number(row, games.require("home_score")) >
                              games.number(row, games.require("away_score"));
        champions[std::string(games.cell(row, 0))] =
            games.cell(row, games.require(home_won ? "home_team" : "away_team"));
    }
    return champions;
}

/// The NFL's file, with one more outcome for each place in a division and for each seed.
std::string nfl_with_places(const CaseFolder& folder) {
    std::string text = folder.ok("format show nfl");
    for (int place = 1; place <= 4; ++place) {
        text += fmt::format("place{0} = 'season.*.{0}'\nseed{0} = 'winners.*.{0}'\n", place);
    }
    return text + "seed5 = 'wild-cards.*.1'\nseed6 = 'wild-cards.*.2'\n";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(every_nfl_season_since_2002_has_its_real_places_seeds_and_champion) {
    const CaseFolder folder;
    write_rated(folder, "nfl-teams");
    folder.write("places.toml", nfl_with_places(folder));
    const Table expected = season_table("nfl.expected");
    const std::map champions = champions_of(season_table("nfl-games"));
    BOOST_TEST(champions.size() == 22);
    for (const auto& [season, champion] : champions) {
        BOOST_TEST_INFO_SCOPE(season);
        const Json odds = folder.json(fmt::format(
            "simulate --players teams.csv --results {} --season {} --format "
            "places.toml:season.rounds={},wild-cards.advance={}",
            season_file("nfl-games"), season, season < "2021" ? 16 : 17, season < "2020" ? 2 : 3));
        BOOST_TEST(entrant_in(odds, champion)["win"] == 1);
        for (std::size_t row = 0; row < expected.size(); ++row) {
            if (expected.cell(row, 0) != season) {
                continue;
            }
            const Json outcomes = entrant_in(odds, expected.cell(row, 1))["outcomes"];
            const std::string seed(expected.cell(row, 3));
            BOOST_TEST(outcomes[fmt::format("place{}", expected.cell(row, 2))] == 1);
            BOOST_TEST(outcomes["Play-offs"] == (seed.empty() ? 0 : 1));
            BOOST_TEST((seed.empty() || seed == "7" || outcomes["seed" + seed] == 1));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_nhl_of_2023_has_its_published_points_places_and_champion) {
    const CaseFolder folder;
    write_rated(folder, "nhl-2023-teams");
    std::string text = folder.ok("format show nhl");
    for (int place = 1; place <= 8; ++place) {
        text += fmt::format("place{0} = 'season.*.{0}'\n", place);
    }
    folder.write("places.toml", text);
    const std::string job = "--players teams.csv --format places.toml:season.rounds=82 ";
    const Json odds = folder.json("simulate " + job + "--results " + season_file("nhl-2023"));
    BOOST_TEST(entrant_in(odds, "Florida Panthers")["win"] == 1);
    folder.ok("event import " + job + season_file("nhl-2023"));
    const Json event{{"entrants", folder.json("event standings")["standings"]}};
    const Table expected = season_table("nhl-2023.expected");
    for (std::size_t row = 0; row < expected.size(); ++row) {
        const Json line = entrant_in(event, expected.cell(row, 0));
        const Json outcomes = entrant_in(odds, expected.cell(row, 0))["outcomes"];
        BOOST_TEST(line["points"] == expected.number(row, 1));
        BOOST_TEST(line["tiebreaks"]["regulation wins"] == expected.number(row, 2));
        BOOST_TEST(outcomes[fmt::format("place{}", expected.cell(row, 3))] == 1);
        BOOST_TEST(outcomes["Play-offs"] == expected.number(row, 4));
    }
}

BOOST_AUTO_TEST_CASE(the_scottish_season_of_2023_keeps_each_club_in_its_half) {
    const CaseFolder folder;
    folder.ok("event import --format scottish-premiership " + season_file("scotland-2023"));
    const Json standings = folder.json("event standings")["standings"];
    const Table expected = season_table("scotland-2023.expected");
    for (std::size_t row = 0; row < expected.size(); ++row) {
        BOOST_TEST(standings[row]["name"].get<std::string>() == expected.cell(row, 0));
        BOOST_TEST(standings[row]["points"] == expected.number(row, 1));
    }
}

BOOST_AUTO_TEST_CASE(what_is_proven_late_in_a_real_season_is_what_came_about) {
    const CaseFolder folder;
    const auto check = [&](const std::string& job, const std::string& day) {
        const std::string command = "simulate --runs 16 --seed 1 " + job;
        const Json in_the_end = folder.json(command)["entrants"];
        const Json then = folder.json(command + " --as-of " + day)["entrants"];
        std::array<std::size_t, 2> proofs{};  // of what fails, and of what happens
        for (std::size_t entrant = 0; entrant < then.size(); ++entrant) {
            for (const auto& [outcome, happens] : then[entrant]["proven"].items()) {
                BOOST_TEST(in_the_end[entrant]["proven"][outcome] == happens, job);
                ++proofs.at(happens == true ? 1 : 0);
            }
        }
        BOOST_TEST((proofs[0] > 0 && proofs[1] > 0), job);
    };
    write_rated(folder, "nfl-teams");
    check("--players teams.csv --format nfl --season 2023 --results " + season_file("nfl-games"),
          "2023-12-26");
    write_rated(folder, "nhl-2023-teams");
    check("--players teams.csv --format nhl:season.rounds=82 --results " + season_file("nhl-2023"),
          "2024-04-08");
    check("--fit --format scottish-premiership --results " + season_file("scotland-2023"),
          "2024-03-31");
}

BOOST_AUTO_TEST_SUITE_END()
