/// Files that say more, or less, than Tourney can follow.
#include "core/text.hpp"
#include "support/case_folder.hpp"
#include "support/checks.hpp"

#include <fmt/core.h>

using namespace tourney;
using namespace tourney::test;

namespace {

/// A folder of cases whose database holds one event.
class Arbiter : public CaseFolder {
public:
    Arbiter() = default;

    explicit Arbiter(const std::string& import) { ok("event import " + import); }

    /// Writes edited.trf.
    void edit(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = read(file);
        BOOST_REQUIRE(contains(text, from));
        replace_all(text, from, to);
        write("edited.trf", text);
    }

    [[nodiscard]] std::string format() const { return json("event list")["events"][0]["format"]; }

    /// Those in first place.
    [[nodiscard]] std::string leaders() const {
        std::vector<std::string> names;
        const Json table = json("event standings");
        for (const Json& line : table["standings"]) {
            if (line["rank"] == 1) {
                names.push_back(line["name"]);
            }
        }
        return list_of(names, "and");
    }

    [[nodiscard]] Json line_of(const std::string& name) const {
        const Json table = json("event standings");
        return *std::ranges::find_if(table["standings"],
                                     [&](const Json& line) { return line["name"] == name; });
    }

    /// Pairs a round, and returns it by ids with White first, such as "2-4 3-1".
    [[nodiscard]] std::string pair() const {
        std::string boards;
        const Json paired = json("event pair");
        for (const Json& match : paired["matches"]) {
            if (match["second"].is_null()) {
                continue;
            }
            boards += fmt::format("{}{}-{}", boards.empty() ? "" : " ", match["first"]["id"].dump(),
                                  match["second"]["id"].dump());
        }
        return boards;
    }

    [[nodiscard]] std::string differences() const {
        return Json::parse(run("event check --output json").output)["differences"].dump();
    }

    [[nodiscard]] std::string exported() const {
        ok("event export out.trf");
        return read("out.trf");
    }
};

/// Round 4 of the Harbour Open, as the file that says it all has it paired.
std::string harbour_round_4() {
    return Arbiter(word(source_file("docs/examples/open.trf"))).pair();
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_last_players_of_the_draw_can_be_kept_apart_in_a_round_and_in_the_odds) {
    for (const char* system : {"adjacent", "split", "fold", "random", "valve", "dutch"}) {
        const Arbiter arbiter;
        arbiter.ok(fmt::format(
            "event new --format swiss:rounds=4,pairing={} --players twenty-four.csv", system));
        arbiter.ok("event forbid P20 P21 P22 P23 P24");
        arbiter.ok("event odds --runs 50");
        const std::vector boards = split(arbiter.pair(), ' ');
        BOOST_TEST(boards.size() == 12U);
        for (const std::string& board : boards) {
            BOOST_TEST(std::min(std::stoi(board), std::stoi(split(board, '-')[1])) < 20);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_swiss_file_that_names_no_system_is_dutch) {
    const Arbiter arbiter("trf-no-pairing-system.trf");
    BOOST_TEST(arbiter.format() == "swiss:pairing=dutch,rounds=5");
    BOOST_TEST(arbiter.pair() == harbour_round_4());
}

BOOST_AUTO_TEST_CASE(another_system_has_standings_but_no_pairing_until_one_is_named) {
    for (const std::string file : {"trf-burstein.trf", "code-2017.trf"}) {
        const Arbiter arbiter(file);
        BOOST_TEST(arbiter.json("event standings")["standings"].size() == 10U);
        BOOST_TEST(!contains(arbiter.exported(), "FIDE_DUTCH_2025"));
        arbiter.refused("event check", "does not have the event's pairing system, 'FIDE_");
        arbiter.refused("event odds", "`event amend --pairing dutch`");
        arbiter.follow(arbiter.refused("event pair", "pairing system"));
        BOOST_TEST(arbiter.pair() == Arbiter(file + " --format swiss:pairing=dutch").pair());
        arbiter.refused("event amend --pairing fold", "has a pairing system already");
    }
    const Arbiter early;
    early.edit("code-2017.trf", "2026/10/01\n142 5\n192 FIDE_DUTCH_2017",
               "2019/10/01\n192 FIDE_DUTCH");
    early.ok("event import edited.trf");
    early.refused("event check", "pairing system");
    const Arbiter dated;
    dated.edit("code-2017.trf", "DUTCH_2017", "DUTCH_2022");
    dated.ok("event import edited.trf");
    dated.refused("event check", "pairing system");
    const Arbiter worded;
    worded.edit("trf-trf16-end-date-mid-event.trf", "Swiss-System", "Swiss (Lim)");
    worded.ok("event import edited.trf");
    worded.follow(worded.refused("event odds", "--pairing dutch --rounds 4"));
    worded.ok("event odds --runs 10");
}

BOOST_AUTO_TEST_CASE(a_file_without_a_number_of_rounds_is_not_over) {
    for (const char* file :
         {"trf-trf16-end-date-mid-event.trf", "trf-dutch-mid-event-no-rounds.trf"}) {
        const Arbiter arbiter(file);
        BOOST_TEST(arbiter.json("event standings")["over"] == false);
        BOOST_TEST(!contains(arbiter.exported(), "XXR"));
        BOOST_TEST(arbiter.pair() == harbour_round_4());
        arbiter.follow(arbiter.refused("event amend --rounds 3", "in round 4"));
        const Arbiter other(file);
        other.follow(other.refused("event odds", "number of rounds"));
        other.ok("event odds --runs 10");
        other.ok("event amend --rounds 3");
        BOOST_TEST(other.json("event standings")["over"] == true);
    }
}

BOOST_AUTO_TEST_CASE(the_dates_of_the_rounds_give_their_number_where_the_list_is_whole) {
    for (const auto& [dates, rounds] :
         {std::pair("31/03/14  31/03/14  31/03/15  31/03/15  31/03/16", "5"),
          {"31/03/14  31/03/15  31/03/16", "3"},
          {"31/03/14  31/03/14  31/03/15", "unknown"}}) {
        const Arbiter arbiter;
        arbiter.edit("trf-trf16-end-date-mid-event.trf", "072 10",
                     fmt::format("{:91}{}", "132", dates));
        arbiter.ok("event import edited.trf");
        BOOST_TEST(arbiter.format() == fmt::format("swiss:pairing=dutch,rounds={}", rounds));
    }
}

BOOST_AUTO_TEST_CASE(what_cannot_be_followed_is_refused_with_a_format_that_would_do) {
    Arbiter().refused_until("event import trf-unknown-tiebreak.trf",
                            "line 7: Tourney has no tie-break 'FB'",
                            "--format swiss:tiebreaks=buchholz");
    Arbiter().refused_until("event import tb-212-order.trf", "line 5: the standings go by 'WIN'",
                            "--format swiss:tiebreaks=wins/buchholz");
    const Arbiter plain;
    plain.write("plain.trf", "212 PTS\n" + plain.read("trf-no-pairing-system.trf"));
    plain.refused_until("event import plain.trf", "points alone",
                        "--format swiss:tiebreaks=direct-encounter");
    const Arbiter three;
    three.refused_until("event import trf-three-points-stated.trf",
                        "line 8: the total of 'Imrie, Skye' is 5, but the rounds give 2",
                        "--format swiss:points=3/1/0");
    BOOST_TEST(three.line_of("Hale, Owen")["points"] == 7.0);
    const Arbiter both;
    both.edit("trf-three-points-stated.trf", "142 5", "142 2\n202 FB,SB");
    const std::string way_on =
        "--format swiss:pairing=split,tiebreaks=sonneborn-berger,points=3/1/0,rounds=3";
    both.refused("event import edited.trf --format swiss:pairing=split", way_on);
    both.ok("event import edited.trf " + way_on);
    const Arbiter baku;
    baku.edit("trf-dutch-mid-event-no-rounds.trf", "_2025", "_2025_BAKU");
    baku.refused_until("event import edited.trf", "Baku", "--format swiss:rounds=4");
    const Arbiter absences;
    absences.edit("code-2017.trf", "142 5", "162  A 0.5");
    absences.refused_until("event import edited.trf", "line 3: losses by forfeit score 0.5",
                           "--format swiss:points=1/0.5/0");
}

BOOST_AUTO_TEST_CASE(a_penalty_counts_in_the_standings_and_not_in_the_pairing_of_earlier_rounds) {
    const std::string without = Arbiter("trf-no-pairing-system.trf").differences();
    for (const auto& [record, points] : {std::pair("299           -1.0      003 0003", 1.5),
                                         {"299    0.0   -1.0  003    3", 1.5},
                                         {"299           0.5    3    3", 3.0}}) {
        const Arbiter arbiter;
        arbiter.edit("trf-points-adjustment-299.trf", "299           -1.0      003 0003", record);
        arbiter.ok("event import edited.trf");
        BOOST_TEST(arbiter.line_of("Hale, Owen")["points"] == points);
        BOOST_TEST(arbiter.differences() == without);
        const Arbiter copy;
        copy.write("copy.trf", arbiter.exported());
        copy.ok("event import copy.trf");
        BOOST_TEST(copy.line_of("Hale, Owen")["points"] == points);
        BOOST_TEST(copy.pair() == arbiter.pair());
    }
}

BOOST_AUTO_TEST_CASE(forbidden_pairs_without_a_last_round_hold_to_the_end) {
    const std::string text = Arbiter("rec-260-open.trf").exported();
    for (const char* pair : {"1    5", "1    7", "5    7"}) {
        BOOST_TEST(contains(text, fmt::format("260   4 255    {}\r\n", pair)));
    }
}

// The expected totals are those that each file states.
BOOST_AUTO_TEST_CASE(record_162_may_have_wide_figures_and_gives_a_forfeit_nothing) {
    for (const auto& [file, birch, dale] :
         {std::tuple("pts-162-noA.trf", 4.0, 6.0), {"pts-162-wide.trf", 10.0, 15.0}}) {
        const Arbiter arbiter(file);
        const Arbiter copy;
        copy.write("copy.trf", arbiter.exported());
        copy.ok("event import copy.trf");
        for (const Arbiter* own : {&arbiter, &copy}) {
            BOOST_TEST(own->line_of("Player B2")["points"] == birch);
            BOOST_TEST(own->line_of("Player D4")["points"] == dale);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_bye_that_is_set_beforehand_leaves_the_round_to_the_others) {
    const Arbiter arbiter("preset-bye.trf");
    const Arbiter copy;
    copy.write("copy.trf", arbiter.exported());
    copy.ok("event import copy.trf");
    BOOST_TEST(contains(copy.ok("event pair"), "Paired round 1: 2 matches"));
    BOOST_TEST(arbiter.pair() == "1-4 5-2");
    BOOST_TEST(arbiter.line_of("Cedar")["points"] == 1.0);
}

BOOST_AUTO_TEST_CASE(xxc_rank_numbers_the_players_by_their_lines) {
    const Arbiter arbiter;
    arbiter.write("lines.trf", "XXR 3\nXXC rank white1\n001    2      B\n001    1      A\n"
                               "001    4      D\n001    3      C\n");
    arbiter.ok("event import lines.trf");
    BOOST_TEST(arbiter.pair() == "2-4 3-1");
}

// Worked by hand from C.07. C3 met 2,260 on average, and D4, without the forfeit, 2,258.
BOOST_AUTO_TEST_CASE(the_tie_breaks_treat_forfeits_free_rounds_and_the_unrated_as_fide_does) {
    BOOST_TEST(Arbiter("rr-forfeit-aro.trf").leaders() == "Player C3");
    BOOST_TEST(Arbiter("rr-forfeit-bwg.trf").leaders() == "Player A1");
    const Arbiter unrated("unrated-aro.trf");
    BOOST_TEST(unrated.leaders() == "Player E5");
    BOOST_TEST(!unrated.line_of("Player E5")["tiebreaks"].contains("average-rating"));
    const Arbiter odd("rr-odd-ps.trf");
    BOOST_TEST(odd.leaders() == "Player E5");
    BOOST_TEST(odd.line_of("Player E5")["tiebreaks"]["cumulative"] == 1 + 1.5 + 1.5 + 1.5 + 2.5);
}

BOOST_AUTO_TEST_CASE(in_a_round_robin_only_the_free_round_may_be_written_as_a_bye) {
    const Arbiter arbiter;
    arbiter.edit("rr-odd-ps.trf", "2.5    1  0000 - Z", "3.5    1  0000 - U");
    arbiter.ok("event import edited.trf");
    BOOST_TEST(arbiter.line_of("Player A1")["points"] == 2.5);
    arbiter.edit("rr-fide-double.trf", "0.5    1     4 w =", "1.5    1     4 w =  0000 - +");
    arbiter.refused_until("event import edited.trf --event other",
                          "is 1.5, but the rounds give 0.5", "--format round-robin:points=1/0.5/0");
}

BOOST_AUTO_TEST_CASE(only_the_direct_encounter_leaves_out_the_forfeits_of_a_swiss) {
    const std::string import = "forfeit-h2h.csv --format swiss:rounds=2,tiebreaks=";
    const Arbiter mutual(import + "head-to-head");
    BOOST_TEST(mutual.line_of("Elm")["rank"] == 2);
    BOOST_TEST(mutual.line_of("Fir")["rank"] == 3);
    BOOST_TEST(Arbiter(import + "direct-encounter").line_of("Fir")["rank"] == 2);
}

// The Berger table for four has 4-3 1-2 in round 2, and 2-4 3-1 in round 3.
BOOST_AUTO_TEST_CASE(a_double_round_robin_has_two_legs_and_in_chess_fides_order) {
    const Arbiter coded("rr-g2.trf");
    BOOST_TEST(coded.pair() == "4-1 3-2");
    BOOST_TEST(contains(coded.exported(), "192 BERGER_ROUNDROBIN_G2\r\n"));
    BOOST_TEST(Arbiter("rr-fide-double.trf").pair() == "2-4 3-1");
    const Arbiter made;
    made.ok("event new --format round-robin:legs=2 --players roster-fide.csv");
    BOOST_TEST(made.format() == "round-robin:legs=2,order=fide");
    made.ok("event pair");
    made.ok("event report --board 1 = =");
    BOOST_TEST(contains(made.exported(), "192 FIDE_DOUBLEROUNDROBIN\r\n"));
    BOOST_TEST(made.pair() == "2-4 3-1");

    made.ok("event unpair");
    made.ok("event export event.json");
    std::string stored = made.read("event.json");
    replace_all(stored, ",order=fide", "");
    const Arbiter earlier;
    earlier.write("event.json", stored);
    earlier.ok("event import event.json");
    BOOST_TEST(earlier.pair() == "4-3 1-2");
}

BOOST_AUTO_TEST_CASE(an_export_spells_dates_and_sexes_as_fide_does) {
    const Arbiter arbiter;
    arbiter.ok("event new --format round-robin --players roster-fide.csv");
    const std::string text = arbiter.exported();
    for (const char* part :
         {"192 BERGER_ROUNDROBIN\r\n", "1 wWFM Ada", "2 m    Bram", "3 w    Cleo", "4 m    Dov",
          "123 1990/05/01", "124 1985/02/01", "125 2001/00/00"}) {
        BOOST_TEST(contains(text, part));
    }
    arbiter.ok("event edit Dov --set 'birth date=03/04/1970'");
    BOOST_TEST(contains(arbiter.exported(), "1970/00/00"));
    arbiter.ok("event edit Cleo --set 'birth date=12/25/2001'");
    BOOST_TEST(contains(arbiter.exported(), "1970/03/04"));
}

BOOST_AUTO_TEST_CASE(an_export_invents_neither_colours_nor_absences) {
    const Arbiter colourless("no-colours.csv --format swiss");
    colourless.follow(colourless.refused("event export out.trf", "needs the colours"));
    const Arbiter partial;
    partial.ok("event new --format swiss:rounds=3 --players roster-fide.csv");
    partial.ok("event report Ada Bram --force --home Ada");
    partial.follow(partial.refused("event export out.trf", "has not been paired in full"));
    BOOST_TEST(!contains(partial.exported(), "0000 - Z"));
}

BOOST_AUTO_TEST_CASE(where_only_a_second_bye_leaves_a_pairing_the_hint_names_the_player) {
    const Arbiter arbiter;
    arbiter.ok("event new --format swiss:rounds=3");
    arbiter.ok("event add Ann Bob Cy Dee Eli");
    arbiter.ok("event pair");
    arbiter.ok("event report --board 1 = =");
    const Json first = arbiter.json("event matches --round 1")["matches"];
    const std::string rested = first.back()["first"]["name"];
    for (const std::string other : {"Ann", "Bob", "Cy", "Dee", "Eli"}) {
        if (other != rested) {
            arbiter.ok(fmt::format("event forbid {} {}", rested, other));
        }
    }
    arbiter.follow(arbiter.refused("event pair", "`event bye '" + rested + "' --points 1`"));
    BOOST_TEST(split(arbiter.pair(), ' ').size() == 2U);
}
