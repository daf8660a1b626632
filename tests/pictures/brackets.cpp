#include "pictures/sheets.hpp"
#include "reports/pictures/brackets/bracket_chart.hpp"
#include "simulation/plain/replay.hpp"
#include "support/checks.hpp"
#include "support/designs.hpp"

#include <set>

using namespace tourney;
using namespace tourney::pictures;
using namespace tourney::test;

namespace {

using Beatings = std::multiset<std::pair<Entrant, Entrant>>;

std::pair<Entrant, Entrant> beating_in(const Replay::Played& match) {
    return match.outcome.winner == Winner::first ? std::pair(match.first, match.second)
                                                 : std::pair(match.second, match.first);
}

Beatings beatings_in(const BracketChart& chart) {
    Beatings beatings;
    for (const BracketChart::Box& box : chart.boxes) {
        if (box.winner != nobody) {
            beatings.emplace(box.winner, box.sides[0].entrant ^ box.sides[1].entrant ^ box.winner);
        }
    }
    return beatings;
}

BracketChart chart_after(const std::string& format, std::uint32_t count,
                         const std::vector<BracketView::Decided>& results = {}) {
    return chart_of(drawn_tree(format, count, results));
}

/// Plays a run, and holds the chart to the results after each of them.
void check_every_moment(const std::string& format, std::uint32_t count, std::uint64_t run) {
    const Design design = design_of({rated_players(count), format});
    const Replay replay(design, run);
    std::vector<BracketView::Decided> results;
    Beatings played;
    for (const Replay::Played& match : replay.matches) {
        results.push_back({{match.first, match.second, match.outcome}});
        played.insert(beating_in(match));
        BOOST_REQUIRE_MESSAGE(beatings_in(chart_after(format, count, results)) == played,
                              format << ", " << count << " entrants, match " << played.size());
    }
    BOOST_TEST(chart_after(format, count, results).boxes.size() == played.size());
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_bracket_shows_just_the_matches_played_at_every_moment) {
    for (const char* format :
         {"knockout", "knockout:third-place=yes,reseed=yes", "knockout:places=all",
          "double-elimination", "double-elimination:reset=no"}) {
        for (const std::uint32_t count : {2U, 3U, 4U, 5U, 8U, 11U, 19U}) {
            for (std::uint64_t run = 0; run < 4; ++run) {
                check_every_moment(format, count, run);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_reseeded_bracket_with_placing_matches_invents_none) {
    const Design design = design_of({rated_players(16), "knockout:reseed=yes,places=all"});
    const Replay replay(design, 0);
    std::vector<BracketView::Decided> results;
    Beatings played;
    for (const Replay::Played& match : replay.matches) {
        results.push_back({{match.first, match.second, match.outcome}});
        played.insert(beating_in(match));
    }
    const BracketChart chart = chart_after(design.competition().spec, 16, results);
    BOOST_TEST(chart.boxes.size() == 16U);
    BOOST_TEST(std::ranges::includes(played, beatings_in(chart)));
    BOOST_TEST(contains(chart.remarks, "below fourth are left out"));
}

BOOST_AUTO_TEST_CASE(the_second_grand_final_is_drawn_only_while_it_may_be_needed) {
    std::vector<BracketView::Decided> results;
    results = {{{0, 1}}};
    BOOST_TEST(chart_after("double-elimination", 2, results).boxes.at(2).if_needed);
    results = {{{0, 1}}, {{0, 1}}};
    BOOST_TEST(chart_after("double-elimination", 2, results).boxes.size() == 2U);
    results = {{{0, 1}}, {{1, 0}}};
    BOOST_TEST(!chart_after("double-elimination", 2, results).boxes.at(2).if_needed);
    results = {
        {{0, 1, higher_wins(3, 0)}}, {{1, 0, higher_wins(2, 1)}}, {{1, 0, higher_wins(4, 5)}}};
    std::string scores;
    for (const BracketChart::Box& box : chart_after("double-elimination", 2, results).boxes) {
        scores += box.sides[0].score + box.sides[1].score + (box.crowns ? "!" : " ");
    }
    BOOST_TEST(scores == "30 12 45!");
}

BOOST_AUTO_TEST_CASE(a_field_of_68_has_four_play_ins_and_no_box_for_a_bye) {
    const BracketChart chart = chart_after("knockout", 68);
    BOOST_TEST(chart.boxes.size() == 67U);
    BOOST_TEST(chart.parts.at(0).columns.at(0) == "Play-in");
    BOOST_TEST(std::ranges::count(chart.boxes, 0U, &BracketChart::Box::column) == 4);
}

BOOST_AUTO_TEST_CASE(placing_matches_are_named_for_their_places_with_byes_left_out) {
    std::string prizes;
    for (const BracketChart::Box& box : chart_after("knockout:places=all", 7).boxes) {
        prizes += box.prize.substr(0, 3);
    }
    BOOST_TEST(prizes == "3rd5th");
}

BOOST_AUTO_TEST_CASE(a_large_field_in_one_corner_of_its_bracket_still_has_its_last_rounds_drawn) {
    const BracketChart chart = chart_of(drawn_tree("knockout", 1024, {}, 131'072 - 1024));
    BOOST_TEST(chart.boxes.size() == 63U);
    BOOST_TEST(chart.boxes.back().crowns);
}
