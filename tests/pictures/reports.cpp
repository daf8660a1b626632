#include "pictures/sheets.hpp"
#include "reports/pictures/charts/axis.hpp"
#include "reports/pictures/markup.hpp"
#include "reports/pictures/pages/pages.hpp"
#include "simulation/answers/comparison.hpp"
#include "support/checks.hpp"
#include "support/designs.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

using namespace tourney;
using namespace tourney::pictures;
using namespace tourney::test;

namespace {

/// What stands between the tags, with a bar after each piece.
std::string text_of(const std::string& markup) {
    std::string text;
    for (std::size_t at = markup.find("</style>"); at != std::string::npos;) {
        const std::size_t begin = markup.find('>', at) + 1;
        at = markup.find('<', begin);
        const std::string piece = markup.substr(begin, at - begin);
        text += piece.empty() || piece == "\n" ? "" : piece + "|";
    }
    return text;
}

std::string report_of(const std::string& arguments, const std::string& ending = "html",
                      const std::string& input = "") {
    const Scratch scratch;
    const std::string file = scratch.folder() + "/report." + ending;
    output_of(arguments + " --report " + word(file), input);
    return read_file(file);
}

Verdict lacks(const std::string& text, const std::string& part) {
    Verdict verdict(text.find(part) == std::string::npos);
    verdict.message() << "found " << part;
    return verdict;
}

std::size_t count_of(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

/// 400 points are odds of ten to one.
constexpr const char* one_favourite = "name,rating\nA,1400\nB,1000\nC,1000\nD,1000\n";

}  // namespace

BOOST_AUTO_TEST_CASE(an_event_shows_walkovers_byes_and_where_the_rest_will_come_from) {
    EventSheet sheet{"Cup", "7 players", 7, {"A", "B", "C", "D", "E", "F", "G"}};
    sheet.brackets = {
        drawn_tree("knockout:third-place=yes", 7, {{{4, 3}, true}, {{6, 1, higher_wins(1, 2)}}})};
    const std::string text = text_of(to_svg(event_page(sheet), "tourney event show"));
    BOOST_TEST(contains(text, "D|4|D|E|5|E|w/o|1|A|1|A|bye|E|5|E|4|"));
    BOOST_TEST(contains(text, "B|2|B|2|G|7|G|1|2|"));
    BOOST_TEST(contains(text, "Loser of 4|Loser of 4|Loser of 5|Loser of 5|7|"));
    BOOST_TEST(contains(text, "with seed 7"));
}

BOOST_AUTO_TEST_CASE(a_wide_table_is_cut_into_blocks_that_repeat_the_names_and_lose_no_cell) {
    const Page page = event_page(league_sheet(68));
    const std::string& cross = page.sections.at(2).html;
    BOOST_TEST(count_of(cross, "<table") > 1U);
    BOOST_TEST(count_of(cross, "Harbour Town 68") == count_of(cross, "<table"));
    BOOST_TEST(count_of(cross, ">×<") == 68U);
    BOOST_TEST(count_of(cross, ">0<") == 68U * 67 / 2);
    const std::string picture = text_of(to_svg(page, ""));
    BOOST_TEST(contains(picture, "Standings|Rank|Name|Points|"));
    BOOST_TEST(lacks(picture, "Cross-table"));
}

BOOST_AUTO_TEST_CASE(names_are_repeated_even_where_a_group_stands_before_them) {
    EventSheet sheet = league_sheet(68);
    for (StandingsSheet::Line& line : sheet.standings.lines) {
        line.group = "A";
        line.tiebreaks.resize(20, 1234.5);
    }
    sheet.standings.tiebreaks.resize(20, {"buchholz", "Buchholz"});
    const std::string html = event_page(sheet).sections.at(0).html;
    BOOST_TEST(count_of(html, "<table") > 1U);
    BOOST_TEST(count_of(html, "Harbour Town 68") == count_of(html, "<table"));
}

BOOST_AUTO_TEST_CASE(the_odds_on_a_knockout_are_those_of_the_closed_form) {
    // A wins a match with 10/11 and the title with 100/121. B, in the other half, gets to the final
    // with 1/2, and wins it with 10/11 * 1/11 against A plus 1/11 * 1/2 against D: 6.4% in all.
    const std::string text = text_of(
        report_of("simulate --players - --format knockout:third-place=yes", "html", one_favourite));
    BOOST_TEST(contains(text, "1|A|82.64%|2|B|6.40%|"));
    BOOST_TEST(contains(text, "A|1|A|91%|D|4|D|9.1%|"));
    BOOST_TEST(contains(text, "A|1|A|83%|B|2|B|6.4%|"));
    BOOST_TEST(contains(text, "D|4|D|45%|L1|"));  // third: loses to A, then an even match
    BOOST_TEST(contains(text, "Entrant|Final|Title|1|A|90.9%|82.6%|"));
    BOOST_TEST(contains(text, "no seed plays a part"));
}

BOOST_AUTO_TEST_CASE(the_odds_in_a_losers_bracket_are_those_of_the_closed_form) {
    const std::string text =
        text_of(report_of("simulate --players - --format double-elimination --runs 20000 --seed 1",
                          "svg", one_favourite));
    const auto chance_after = [&](const std::string& heading, const std::string& side) {
        return std::stod(text.substr(text.find(side, text.find(heading)) + side.size())) / 100;
    };
    BOOST_TEST(near_in_sample(chance_after("Winners' round 2", "A|1|A|"), 10.0 / 11, 20000, 0.005));
    BOOST_TEST(near_in_sample(chance_after("Losers' round 1", "D|4|D|"), 5.0 / 11, 20000, 0.005));
    BOOST_TEST(lacks(text, "Second grand final"));
}

BOOST_AUTO_TEST_CASE(given_results_stand_in_the_bracket_with_their_scores) {
    const Scratch scratch;
    const std::string results =
        scratch.write("results.csv", "home,away,home_score,away_score\nD,A,3,1\n");
    const std::string text =
        text_of(report_of("simulate --players - --results " + word(results), "svg", one_favourite));
    BOOST_TEST(contains(text, "A|1|A|1|D|4|D|3|1|"));
    BOOST_TEST(contains(text, "D|4|D|50%|B|2|B|25%|"));
}

BOOST_AUTO_TEST_CASE(a_tree_of_odds_is_drawn_only_where_every_run_has_the_same_one) {
    const auto has_tree = [](const std::string& arguments) {
        const std::string picture =
            report_of("simulate --runs 200 --seed 1 " + arguments, "svg", one_favourite);
        BOOST_TEST(count_of(picture, "\"frame") + count_of(picture, "\"bar\"") > 0U);
        return count_of(picture, "\"frame") > 0;
    };
    BOOST_TEST(has_tree("--players -"));
    BOOST_TEST(!has_tree("--players - --draw random"));
    BOOST_TEST(!has_tree("--players - --format knockout:reseed=yes"));
    BOOST_TEST(!has_tree("--entrants 4 --regenerate"));

    const Scratch scratch;
    const std::string stages = "--players - --format round-robin:advance=2+knockout --results ";
    const auto results = [&](const std::string& rows) {
        return word(scratch.write("results.csv", "winner,loser\nA,B\nA,C\nA,D\n" + rows));
    };
    BOOST_TEST(!has_tree(stages + results("")));
    BOOST_TEST(has_tree(stages + results("B,C\nB,D\nC,D\n")));
    BOOST_TEST(!has_tree(stages + results("B,C\nC,D\nD,B\n")));  // a lot decides who is second
}

BOOST_AUTO_TEST_CASE(a_page_has_the_intervals_and_the_winner_that_the_table_has) {
    const std::string job = "simulate --players - --format swiss --runs 300 --seed 5";
    const std::string table = output_of(job, one_favourite);
    const std::size_t dash = table.find('-', table.find("\n1 "));
    const std::string interval = table.substr(dash - 5, 5) + "–" + table.substr(dash + 1, 6);
    BOOST_TEST(contains(report_of(job, "html", one_favourite), interval));
    BOOST_TEST(contains(report_of(job, "svg", one_favourite), interval));

    const std::string run = output_of(job + " --replay 9 --output json", one_favourite);
    BOOST_TEST(contains(report_of(job + " --replay 9", "html", one_favourite),
                        "Winner: " + run.substr(run.find("\"winner\"") + 11, 1)));
}

// D has lost twice and cannot win.
BOOST_AUTO_TEST_CASE(a_league_page_has_its_date_records_changes_marks_and_next_matches) {
    const Scratch scratch;
    const std::string job =
        "simulate --players - --format round-robin:points=3/1/0,tiebreaks=lot --runs 4000 --seed 1 "
        "--results " +
        word(scratch.write(
            "results.csv",
            "date,home,away,score\n2026-03-01,A,B,2-0\n2026-03-01,C,D,1-0\n"
            "2026-03-08,A,C,1-0\n2026-03-08,B,D,1-1\n2026-03-14,D,A,\n2026-03-15,B,C,\n"));
    const std::string players = "name,rating\nA,1000\nB,1000\nC,1000\nD,1000\n";
    const std::string text = text_of(
        report_of(job + " --container elo:ties=0 --headline 'Who wins?' --source 'The Gazette'",
                  "html", players));
    BOOST_TEST(contains(text, "Who wins?|8 March 2026 · Odds from 4,000 simulations, after 4 "
                              "matches|Source: The Gazette|"));
    BOOST_TEST(contains(text, "Team|P|W–D–L|Pts|Exp.|Title|1|A|2|2–0–0|6|"));
    BOOST_TEST(contains(text, "|0–1–1|1|2.5|–|▼"));
    // A loses the title only if it loses, C wins and the lot goes against it.
    BOOST_TEST(
        near_in_sample(std::stod(text.substr(text.find("|2–0–0|6|") + 17)) / 100, 7.0 / 8, 4000));
    BOOST_TEST(contains(text, "%|▲"));
    BOOST_TEST(contains(text, "Win|Win|14 March 2026|D|"));

    const std::string worded = text_of(report_of(
        job + " --word entrant=club --word match=game --word title=crown --dateline Today", "html",
        players));
    BOOST_TEST(contains(worded, "Today · Odds from 4,000 simulations, after 4 games|"));
    BOOST_TEST(contains(worded, "Crown odds|Each club's chance"));
    check_fails(job + " --report /dev/null --word entrent=club", "did you mean 'entrant'", 2,
                players);
    check_fails(job + " --headline Hello", "--headline is for the page", 2, players);
}

BOOST_AUTO_TEST_CASE(a_comparison_puts_the_dearer_design_right_and_the_surer_one_higher) {
    const std::vector<commands::JobText> jobs{{"elo", "random", "cheap"},
                                              {"elo", "random", "dear"}};
    const Estimate one{1, 1, 1};
    const Comparison comparison{
        100,
        {{{10, 10, 10}, one, {0.2, 0.1, 0.3}, one, {9, 8, 10}, {one, one}, 0},
         {{40, 40, 40}, one, {0.6, 0.5, 0.7}, one, {4, 3, 5}, {one, one}, 0}}};
    const std::string shapes = comparison_page({jobs, 8, comparison, false, {}}).picture.shapes();
    const auto coordinate = [&](const std::string& design, const std::string& name) {
        return std::stod(shapes.substr(shapes.find(name, shapes.find("<title>" + design)) + 4));
    };
    BOOST_TEST(coordinate("cheap", "cx=") < coordinate("dear", "cx="));
    BOOST_TEST(coordinate("cheap", "cy=") > coordinate("dear", "cy="));
}

BOOST_AUTO_TEST_CASE(an_axis_has_round_ticks_that_cover_its_range) {
    BOOST_TEST(Axis::linear(13, 87).ticks() == (std::vector<double>{0, 20, 40, 60, 80, 100}));
    BOOST_TEST(Axis::linear(0, 0).ticks() == (std::vector<double>{0, 1}));
    BOOST_TEST(Axis::logarithmic(31, 496).ticks() == (std::vector<double>{20, 50, 100, 200, 500}));
    BOOST_TEST(near(Axis::logarithmic(1, 10000).along(100), 0.5, 1e-12));
}

BOOST_AUTO_TEST_CASE(a_name_is_escaped_and_is_cut_only_between_characters) {
    BOOST_TEST(escaped("<a b=\"&\">\x01\xFF") == "&lt;a b=&quot;&amp;&quot;&gt;\uFFFD\uFFFD");
    BOOST_TEST(fitted("北京朝阳青年", 40, 10) == "北京朝…");
    BOOST_TEST(two_lines("北京 朝阳青年围棋", 40, 10)[0] == "北京");
    BOOST_TEST(two_lines("北京 朝阳青年围棋", 40, 10)[1] == "朝阳青…");
    BOOST_TEST(isolated(std::string(100'000, 'x')).size() < 1000U);
}

BOOST_AUTO_TEST_CASE(an_interrupted_job_is_marked_as_partial) {
    Design design = design_of({one_favourite});
    Forecast odds = forecast(design, Method::sample, {100, 1, {}});
    commands::ForecastResult result{
        {"elo", "seeded", "knockout"}, design, std::move(odds), false, {}};
    BOOST_TEST(lacks(to_html(forecast_page(result), ""), "Partial"));
    result.job.partial = true;
    BOOST_TEST(contains(to_html(forecast_page(result), ""), "Partial"));
    BOOST_TEST(contains(to_svg(forecast_page(result), ""), "Partial"));
    const Comparison comparison = compare({&design, 1}, {100, 1, {}});
    BOOST_TEST(contains(to_html(comparison_page({{result.job}, 4, comparison, false, {}}), ""),
                        "Partial"));
}

BOOST_AUTO_TEST_CASE(a_huge_field_makes_a_small_page_that_says_what_it_leaves_out) {
    const std::string odds = report_of("simulate --entrants 20000 --runs 10 --seed 1");
    BOOST_TEST(odds.size() < 1'000'000U);
    BOOST_TEST(contains(odds, "Left out: 19,488 more entrants"));
    BOOST_TEST(contains(odds, "19,936 matches are left out"));
    BOOST_TEST(report_of("simulate --entrants 128 --seed 1").size() < 2'000'000U);
    const std::string run = report_of("simulate --entrants 5000 --replay 1 --seed 1");
    BOOST_TEST(contains(run, "Left out: 904 more rows"));

    EventSheet sheet = league_sheet(2);
    sheet.cross_tables[0].lines.assign(1000, {{1, "A", "A"}, 0, std::vector<std::string>(997)});
    sheet.cross_tables.resize(6, sheet.cross_tables[0]);
    const std::string event = to_html(event_page(sheet), "");
    BOOST_TEST(contains(event, "Left out: 633 more rows and 728 more columns."));
    BOOST_TEST(contains(event, "Left out: 4 more tables."));
}

BOOST_AUTO_TEST_CASE(the_command_on_a_page_makes_the_same_page_again) {
    const Scratch scratch;
    const std::string go = "cd " + word(scratch.folder()) + " && ";
    const std::string file = scratch.folder() + "/it's here.HTML";
    BOOST_TEST(shell(go + "tourney simulate --entrants 6 --draw random --runs 99 --report " +
                     word("it's here.HTML"))
                   .status == 0);
    const std::string page = read_file(file);
    const std::size_t begin = page.find("<code>") + 6;
    const std::string command = page.substr(begin, page.find("</code>") - begin);
    BOOST_TEST(contains(command, " --seed "));
    BOOST_TEST(shell("rm " + word(file) + " && " + go + command).status == 0);
    BOOST_TEST(read_file(file) == page);
}

BOOST_AUTO_TEST_CASE(a_page_never_shows_the_password_of_a_database) {
    // These are paths of files here; nothing is connected to.
    const Scratch scratch;
    const std::string folder = "postgresql://me:sesame@db";
    const Ran ran = shell("cd " + word(scratch.folder()) + " && mkdir -p " + folder + " && cat >" +
                              folder + "/p.csv && tourney simulate --players=" + folder +
                              "/p.csv --plugin-path " + folder + " --report r.html && cat r.html",
                          one_favourite);
    BOOST_TEST(contains(ran.output, "--players 'postgresql://me:***@db"));
    BOOST_TEST(lacks(ran.output, "sesame"));
}

BOOST_AUTO_TEST_CASE(a_report_that_cannot_be_written_is_refused_before_anything_is_read) {
    const Scratch scratch;
    const std::string job = "simulate --players absent.csv --report " + word(scratch.folder());
    shell("cd " + word(scratch.folder()) + " && mkdir folder.svg && mkfifo pipe.svg");
    check_fails(job + "/odds.pdf", "ends in .html for a page, or in .svg");
    check_fails(job + "/no/odds.html", "its folder does not exist");
    check_fails(job + "/folder.svg", "it is a folder");
    check_fails(job + "/pipe.svg", "it is not an ordinary file");
    check_fails("compare --entrants 4 --report ''", "ends in .html");
}

BOOST_AUTO_TEST_CASE(a_report_replaces_the_old_one_whole_or_not_at_all) {
    const Scratch scratch;
    const std::string file = scratch.write("odds.html", "old");
    const std::string go = "cd " + word(scratch.folder()) + " && ";
    const std::string job = "tourney simulate --entrants 8 --force --report link.html";
    shell(go + "ln -s odds.html link.html && chmod 640 odds.html");
    BOOST_TEST(shell(go + job + " --format nonsense").status == 2);
    // A limit on the size of files stands for a full disk.
    const Ran full = shell(go + "trap '' XFSZ && ulimit -f 4 && " + job);
    BOOST_TEST(full.status == 1);
    BOOST_TEST(contains(full.errors, "cannot write 'link.html'"));
    BOOST_TEST(read_file(file) == "old");
    BOOST_TEST(shell(go + job).status == 0);
    BOOST_TEST(read_file(file).ends_with("</html>\n"));
    BOOST_TEST(shell(go + "ls -A && stat -c %a odds.html").output == "link.html\nodds.html\n640\n");
}

BOOST_AUTO_TEST_CASE(the_picture_in_the_manual_is_what_its_command_draws) {
    const Scratch scratch;
    const Ran ran = shell("cd " + word(scratch.folder()) + " && mkdir -p docs/images && cp -r " +
                          word(source_file("docs/examples")) +
                          " docs && tourney simulate --players docs/examples/cup.csv --results "
                          "docs/examples/cup-results.csv --report docs/images/bracket.svg");
    BOOST_REQUIRE_MESSAGE(ran.status == 0, ran.errors);
    BOOST_TEST((read_file(scratch.folder() + "/docs/images/bracket.svg") ==
                read_file(source_file("docs/images/bracket.svg"))),
               "run the command that is printed in docs/images/bracket.svg");
}
