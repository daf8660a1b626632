/// What an event shares with a simulation, and what can be taken back.
#include "events/club.hpp"
#include "support/json.hpp"

#include <fmt/core.h>

using namespace tourney::test;

namespace {

constexpr auto groups_then_cup = "round-robin:groups=2,advance=2,tiebreaks=seed+knockout";

/// The groups are 1, 4, 5, 8 and 2, 3, 6, 7, and the lower name wins.
void play_groups(const Club& club) {
    club.report("1>4 1>5 1>8 4>5 4>8 5>8 2>3 2>6 2>7 3>6 3>7 6>7");
    BOOST_TEST(club.matches("pair") == "1-3 2-4");
}

double chance_to_win(const Json& odds, const std::string& name) {
    const auto found = std::ranges::find_if(odds["entrants"],
                                            [&](const Json& line) { return line["name"] == name; });
    return found->at("win");
}

Ran simulated(const Club& club, const std::string& format, const std::string& results) {
    club.folder().write("rows.csv", results);
    return club.in_shell("tourney simulate --players players.csv --draw seeded --results rows.csv "
                         "--output json --format " +
                         format);
}

std::string case_options(const std::string& name) {
    const std::string stem = source_file("tests/cases/" + name);
    return fmt::format(" --format {} --players {} ", word(stem + ".toml"),
                       word(stem + "-teams.csv"));
}

}  // namespace

BOOST_AUTO_TEST_CASE(
    the_score_of_a_series_means_the_same_under_a_spec_under_a_file_and_in_a_table) {
    const Scratch folder;
    const std::string file = folder.write(
        "cup.toml", "version = 1\n[[stage]]\nname = 'cup'\nformat = 'knockout'\nbest-of = 3\n");
    for (const std::string& format : {std::string("knockout:best-of=3"), word(file)}) {
        for (const std::string score : {"107-89", "1-0", "2-1"}) {
            const Club club(format, 2, "seeded");
            club.ok("report 1 2 --score " + score);
            BOOST_TEST(club.json("standings")["over"] == (score == "2-1"));
            const Ran table =
                simulated(club, format, fmt::format("home,away,result\n1,2,{}\n", score));
            BOOST_TEST(near(chance_to_win(Json::parse(table.output), "1"),
                            chance_to_win(club.json("odds"), "1"), 1e-9));
        }
        const Club club(format, 2, "seeded");
        club.fails("report 1 2 --score 3-1", "--game");
        BOOST_TEST(contains(simulated(club, format, "home,away,result\n1,2,3-1\n").errors,
                            "cannot come to this score"));
    }
}

BOOST_AUTO_TEST_CASE(an_export_gives_a_simulation_the_odds_of_the_event) {
    for (const std::string format : {"knockout", "knockout:best-of=3"}) {
        for (const std::string steps :
             {"report 1 4", "report 1 4 --tie --forfeit",
              "report 1 4; tourney event report 3 2; tourney event pair"}) {
            BOOST_TEST_INFO_SCOPE(format << ": " << steps);
            const Club club(format, 4, "seeded");
            BOOST_TEST(club.in_shell("tourney event " + steps).status == 0);
            club.ok("export out.csv");
            const std::string model = " --container elo:home=100,ties=0 --runs 100000 --seed 1";
            const Json odds = club.json("odds" + model);
            const Ran table = simulated(club, format + model, read_file(club.path("out.csv")));
            BOOST_REQUIRE_MESSAGE(table.status == 0, table.errors);
            for (const std::string name : {"1", "2", "3", "4"}) {
                BOOST_TEST(near(chance_to_win(Json::parse(table.output), name),
                                chance_to_win(odds, name), 0.01));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_first_leg_on_neutral_ground_leaves_the_second_its_venue) {
    const Club club;
    const std::string rows = word(source_file("tests/cases/neutral-leg.csv"));
    const std::string model = " --container goals:home=2";
    club.ok("import --seed 1 " + rows + case_options("neutral-leg"));
    const Json forecast =
        json_of("simulate --results " + rows + model + case_options("neutral-leg"));
    for (const Json& odds : {club.json("odds" + model), forecast}) {
        BOOST_TEST(near(chance_to_win(odds, "T05"), 0.174, 0.001));
    }
}

BOOST_AUTO_TEST_CASE(a_host_is_at_home_in_both_legs) {
    const std::string rows = word(source_file("tests/cases/hosts.csv"));
    output_of("simulate --runs 10 --results " + rows + case_options("hosts"));
    Club().ok("import " + rows + case_options("hosts"));
}

BOOST_AUTO_TEST_CASE(those_who_lose_a_lot_for_a_group_rank_below_the_finalists) {
    const Club club("round-robin:groups=2,advance=1,tiebreaks=wins+knockout", 6, "seeded");
    club.report("1>4 4>5 5>1 2>3 3>6 6>2");
    club.play_out();
    BOOST_TEST(club.column("rank") == "1 2 3 3 3 3");
}

BOOST_AUTO_TEST_CASE(a_win_without_a_score_does_not_come_back_as_a_forfeit) {
    const Club club("round-robin:tiebreaks=goals", 3, "seeded");
    club.ok("report 1 2 --score 2-0");
    club.report("2>3");
    club.ok("export out.csv");
    const Club again;
    again.ok("import --format round-robin:tiebreaks=goals " + word(club.path("out.csv")));
    BOOST_TEST(again.sql("select count(*) from matches where status like '%forfeit%'") == "0");
    BOOST_TEST(again.column("points") == club.column("points"));
}

BOOST_AUTO_TEST_CASE(a_late_entry_leaves_listed_matches_their_numbers) {
    const Club club("knockout", 7, "seeded");
    club.ok("pair");
    club.report("2>7 3>6");
    const auto number = [&] {
        const Json listed = club.json("matches")["matches"];
        return std::ranges::find_if(listed, [](auto& match) { return match["round"] == 2; })
            ->at("id");
    };
    const Json before = number();
    club.ok("add 8");
    BOOST_TEST(number() == before);
}

BOOST_AUTO_TEST_CASE(one_command_reports_15000_boards) {
    const Club club("swiss:rounds=1", 30'000);
    club.ok("pair");
    club.ok("report --board 1 $(yes 1-0 | head -15000)");
    BOOST_TEST(club.sql("select count(*) from matches where status = 'first won'") == "15000");
}

BOOST_AUTO_TEST_CASE(a_late_entry_takes_a_bye_that_is_still_free) {
    const Club club("knockout", 7, "seeded");
    club.ok("pair");
    club.report("2>7");
    club.ok("add 8");
    BOOST_TEST(contains(club.matches("matches"), "1-8"));
    club.fails("add 9", "reset");
}

BOOST_AUTO_TEST_CASE(a_correction_stands_if_nothing_that_was_played_depends_on_it) {
    const Club club(groups_then_cup, 8, "seeded");
    play_groups(club);
    club.report("1>3");
    club.ok("unreport 5 8");
    club.fails("odds", "5 v 8");
    club.report("8>5");
    club.ok("odds");
    club.fails("unreport 1 4", "--cascade");
    club.ok("edit 8 --set start_points=0.5");
    club.fails("edit 8 --set start_points=9", "changes who meets whom");
    BOOST_TEST(club.matches("matches") == "2-4");
}

BOOST_AUTO_TEST_CASE(a_later_draw_without_results_is_made_again) {
    const Club club(groups_then_cup, 8, "seeded");
    play_groups(club);
    club.ok("unreport 4 5");
    club.report("5>4");
    BOOST_TEST(club.matches("pair") == "1-3 2-5");
}

BOOST_AUTO_TEST_CASE(pair_says_when_a_lot_has_chosen_a_qualifier) {
    const Club club("round-robin:advance=2+knockout", 3);
    club.report("1>2 2>3 3>1");
    BOOST_TEST(contains(club.in_shell("tourney event pair 2>&1").output, "A lot chose"));
}

BOOST_AUTO_TEST_CASE(an_export_after_a_reset_does_not_replace_a_fuller_one) {
    const Club club("knockout", 4, "seeded");
    club.report("1>4");
    club.ok("export backup.json");
    club.ok("export backup.csv");
    club.ok("reset --yes");
    club.ok("pair");
    club.fails("export backup.json", "--force");
    club.fails("export backup.csv", "--force");
}

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(undo_says_what_it_took_back_and_a_step_stores_only_what_it_changed) {
    const Club club("swiss:rounds=3", 20);
    club.fails("undo", "nothing to undo");
    club.ok("pair");
    club.ok("report --board 1 1-0");
    BOOST_TEST(
        club.sql(
            "select count(*) from steps where id = 2 and length(removed) + length(added) < 400") ==
        "1");
    const std::string table = club.ok("standings");
    club.ok("reset --yes");
    club.ok("undo");
    BOOST_TEST(club.ok("standings") == table);

    // A backup keeps the steps.
    club.ok("export backup.json");
    club.ok("delete --yes");
    club.ok("import backup.json");
    BOOST_TEST(contains(club.ok("undo"), "Undid: 1 beat"));
    BOOST_TEST(contains(club.ok("log"), "Undid: 1 beat"));
}

BOOST_AUTO_TEST_SUITE_END()
