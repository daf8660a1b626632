/// TRF files as other chess programs write and read them.
#include "core/text.hpp"
#include "events/audit.hpp"
#include "events/club.hpp"
#include "events/exchange/import.hpp"
#include "support/checks.hpp"
#include "support/json.hpp"

#include <filesystem>

using namespace tourney;
using namespace tourney::test;

namespace {

std::string chess_case(const std::string& name) {
    return read_file(source_file("tests/cases/" + name + ".trf"));
}

/// Returns the warnings.
std::string import_text(const Club& club, const std::string& text, const std::string& flags = "") {
    club.folder().write("in.trf", text);
    const Ran ran = club.in_shell("tourney event import in.trf " + flags);
    BOOST_REQUIRE_MESSAGE(ran.status == 0, ran.errors);
    return ran.errors;
}

std::string exported_trf(const Club& club) {
    club.ok("export out.trf");
    return read_file(club.path("out.trf"));
}

Json line_of(const Club& club, const std::string& name, const std::string& tiebreaks) {
    const Json table = club.json("standings --tiebreaks " + tiebreaks);
    return *std::ranges::find_if(table["standings"],
                                 [&](const Json& line) { return line["name"] == name; });
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_full_point_bye_is_a_win_and_no_voluntary_absence) {
    const Club club;
    import_text(club, chess_case("full-point-bye"));
    const Json abara = line_of(club, "Abara", "buchholz-cut1/buchholz/wins");
    BOOST_TEST(abara["tiebreaks"]["buchholz-cut1"] == 1.0);
    BOOST_TEST(abara["tiebreaks"]["wins"] == 2.0);
    BOOST_TEST(abara["wins"] == 2);
    BOOST_TEST(line_of(club, "Corvo", "buchholz")["tiebreaks"]["buchholz"] == 4.0);
}

BOOST_AUTO_TEST_CASE(the_direct_encounter_applies_again_and_only_where_it_is_certain) {
    const Club again;
    import_text(again, chess_case("h2h-reapply"));
    BOOST_TEST(again.column("name", "--tiebreaks direct-encounter") ==
               "Eskel Fenna Birch Abara Dunst Corvo");
    const Club missing;
    import_text(missing, chess_case("h2h-missing-game"));
    BOOST_TEST(missing.column("rank", "--tiebreaks direct-encounter") == "1 1 3 3 3 6");
    // 1 beats both of the others on its score, who never meet.
    const Club certain("swiss:rounds=3", 6);
    certain.report("1>2 3>4 5>6 1>3 2>4 5=6 5>1 2>6 3>4", "--force");
    BOOST_TEST(certain.column("rank", "--tiebreaks direct-encounter") == "1 2 3 3 5 6");
}

// Worked by hand from the file: Birch beat Eskel (1850) and Corvo (1950), and lost to Dunst (1900).
BOOST_AUTO_TEST_CASE(the_chess_tie_breaks_go_by_ratings_colours_and_the_middle_opponents) {
    const Club club;
    import_text(club, chess_case("tiebreaks-202"));
    BOOST_TEST(club.column("name").starts_with("Birch Dunst"));
    const Json birch = line_of(
        club, "Birch", "average-rating/performance/games-with-black/buchholz-median")["tiebreaks"];
    BOOST_TEST(birch["average-rating"] == 1900.0);
    BOOST_TEST(birch["performance"] == 1900.0 + 125);  // FIDE's table, at 67%
    BOOST_TEST(birch["games-with-black"] == 1.0);
    BOOST_TEST(birch["buchholz-median"] == 1.5);
}

BOOST_AUTO_TEST_CASE(byes_absences_and_forbidden_pairs_hold_in_the_next_round) {
    for (const auto& [name, boards] : std::vector<std::pair<std::string, std::string>>{
             {"bye-240", "Abara-Corvo Dunst-Fenna"},
             {"absent-xxz", "Abara-Corvo Dunst-Fenna"},
             {"forbidden-xxp", "Abara-Corvo Birch-Dunst Eskel-Fenna"},
             {"forbidden-260", "Abara-Corvo Birch-Dunst Eskel-Fenna"},
             {"mixed-eol", "Abara-Birch Corvo-Dunst Eskel-Fenna"}}) {
        const Club club;
        import_text(club, chess_case(name), "--format swiss:pairing=adjacent");
        const Club copy;
        import_text(copy, exported_trf(club));
        BOOST_TEST(club.matches("pair") == boards);
        BOOST_TEST(copy.matches("pair") == boards);
        BOOST_TEST(club.sql("select count(*) from players where withdrawn = 1") == "0");
    }
}

BOOST_AUTO_TEST_CASE(a_bye_two_rounds_ahead_is_kept_and_xxz_of_the_release_is_a_withdrawal) {
    const Club club;
    BOOST_TEST(import_text(club, chess_case("bye-two-ahead"), "--format swiss:pairing=dutch") ==
               "");
    BOOST_TEST(contains(exported_trf(club), "\r\n240 H   3    2\r\n"));
    club.ok("pair");
    club.ok("report --board 1 = = =");
    BOOST_TEST(club.matches("pair").find("Birch") == std::string::npos);
    const Club released;
    import_text(released, "### Tourney format: swiss:rounds=3\n" + chess_case("absent-xxz"));
    BOOST_TEST(released.sql("select name from players where withdrawn = 1 order by id") ==
               "Birch Eskel");
}

BOOST_AUTO_TEST_CASE(a_files_points_hold_unless_the_format_gives_others) {
    for (const char* name : {"points-162", "points-xxs", "points-bbw"}) {
        const Club club;
        BOOST_TEST(import_text(club, chess_case(name), "--format swiss:pairing=dutch") == "");
        BOOST_TEST(club.column("points") == "4 4 3 0");
        BOOST_TEST(contains(exported_trf(club), "162  W 3.0    D 1.0    L 0.0"));
    }
    const Club club;
    import_text(club, chess_case("points-162"), "--format swiss:points=2/1/0");
    BOOST_TEST(club.json("list")["events"][0]["format"] ==
               "swiss:points=2/1/0,pairing=dutch,rounds=3");
}

BOOST_AUTO_TEST_CASE(penalties_games_in_progress_and_finished_files_are_read_as_such) {
    for (const auto& [name, points, is_over] :
         std::vector<std::tuple<std::string, std::string, bool>>{
             {"both-lose", "1 0 0 0", false},
             {"half-zero", "1 0.5 0 0", false},
             {"ongoing-z", "1 0 0 0", false},
             {"finished-no-xxr", "2 1.5 1 1 0.5 0", false},
             {"rr-192", "2 2 1.5 0.5", true}}) {
        const Club club;
        import_text(club, chess_case(name));
        const Club copy;
        import_text(copy, exported_trf(club));
        BOOST_TEST(club.column("points") == points);
        BOOST_TEST(copy.column("points") == points);
        BOOST_TEST(club.json("standings")["over"] == is_over);
        BOOST_TEST(club.matches("matches") == (name == "ongoing-z" ? "Abara-Corvo" : ""));
    }
}

BOOST_AUTO_TEST_CASE(what_a_file_says_and_cannot_be_followed_is_refused) {
    const Club club;
    club.folder().write("teams.trf", chess_case("team-013"));
    club.fails("import teams.trf", "line 8: it is a team event");
    club.folder().write("stranger.trf", chess_case("deputies") + "XXP 1 9\n");
    club.fails("import stranger.trf", "there is no player 9");
    for (const auto& [record, cause] :
         {std::pair("777 1 2", "record 777 is not known"),
          {"152 red", "'red' is no initial colour"},
          {"142 4", "it gives 4 rounds, but line"},
          {"260   3   2    1    2", "goes from 3 back to 2"},
          {"299 +         0.5  001    2", "--format swiss:points=1/0.5/0"},
          {"XXS Q=1", "'q' is no kind of result"}}) {
        club.folder().write("odd.trf", chess_case("deputies") + record + "\n");
        club.fails("import odd.trf", cause);
    }
    import_text(club, "2026 Club Open\n" + chess_case("deputies") + "### 777 1 2\n");
    BOOST_TEST(contains(exported_trf(club), "112 Orla Venn\r\n112 Pim Sotto\r\n"));
}

BOOST_AUTO_TEST_CASE(an_export_has_colours_ids_and_absences_as_pairing_programs_need_them) {
    const Club club;
    club.folder().write("games.csv", "round,white,black,result\n1,Abara,Birch,1-0\n"
                                     "1,Corvo,Dunst,1-0\n");
    club.ok("import games.csv --format swiss");
    club.ok("withdraw Dunst");
    club.ok("edit Abara --set FIDE_ID=12345678901");
    const std::string text = exported_trf(club);
    for (const char* part :
         {"12345678901", "   2 w 1\r\n", "   3 b 0  0000 - Z\r\n", "152 W\r\n", "142 2\r\n"}) {
        BOOST_TEST(contains(text, part));
    }
    BOOST_TEST(text.find("XXZ") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(virtual_points_come_from_either_record_and_survive_an_export) {
    const std::string players = chess_case("deputies");
    const std::string unplayed = [&] {
        std::string text;
        for (const std::string& line : split(players, '\n')) {
            text += line.substr(0, 79) + "\n";
        }
        return text + "152 W\n";
    }();
    for (const char* records :
         {"250       1.0   1   2    1    2\n", "XXA    1  1.0  1.0\nXXA    2  1.0  1.0\n"}) {
        const Club club;
        import_text(club, unplayed + records);
        const Club copy;
        import_text(copy, exported_trf(club));
        BOOST_TEST(club.matches("pair") == "Abara-Birch Corvo-Eskel Dunst-Fenna");
        BOOST_TEST(copy.ok("pair") ==
                   club.ok("matches").insert(
                       0, "Made the manual draw for 6 players\nPaired round 1: 3 matches\n\n"));
    }
}

BOOST_AUTO_TEST_CASE(edits_to_an_export_hold_and_a_given_format_keeps_the_rest) {
    const Club club("swiss:pairing=dutch,rounds=5,acceleration=baku,bye=0.5", 8, "seeded");
    club.ok("withdraw 8");
    club.ok("pair");
    club.ok("report --board 1 1-0 1-0 1-0");
    BOOST_TEST(club.in_shell("tourney event export out.trf").errors == "");
    std::string text = exported_trf(club);
    const Club given;
    import_text(given, text, "--format swiss:tiebreaks=wins");
    BOOST_TEST(given.json("list")["events"][0]["format"] ==
               "swiss:tiebreaks=wins,pairing=dutch,rounds=5,acceleration=baku,bye=0.5");
    replace_all(text, "142 5", "142 7");
    replace_all(text, "XXR 5", "XXR 7");
    const Club edited;
    import_text(edited, text + "202 SB\nXXZ 3\n");
    BOOST_TEST(edited.json("list")["events"][0]["format"] ==
               "swiss:pairing=dutch,rounds=7,acceleration=baku,bye=0.5,tiebreaks=sonneborn-berger");
    BOOST_TEST(edited.sql("select name from players where withdrawn = 1") == "8");
    BOOST_TEST(edited.matches("pair").find('3') == std::string::npos);
}

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(every_round_of_the_dutch_events_has_the_boards_of_bbp_pairings) {
    std::size_t rounds = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(data_file("dutch"))) {
        if (file.path().extension() == ".trf") {
            const events::Imported imported =
                events::import_event(file.path(), {"", "", "", "", 0, {}, SearchPath()});
            const events::Audit checked = audit(imported.archive.state);
            BOOST_TEST(imported.warnings.empty());
            BOOST_TEST(checked.differences.empty(), file.path());
            rounds += checked.rounds;
        }
    }
    BOOST_TEST(rounds == 1307U);
}

BOOST_AUTO_TEST_SUITE_END()
