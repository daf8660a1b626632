#include "support/json.hpp"

using namespace tourney::test;

namespace {

/// All are equally strong, so each wins one title in eight.
constexpr auto decks =
    "name,rating,Deck "
    "type\nA,1,Aggro\nB,1,=Combo\nC,1,aggro\nD,1,\nE,1,Aggro\nF,1,=Combo\nG,1,Aggro\nH,1,Aggro\n";
constexpr auto by_deck = "simulate --players - --total-by deck_type --seed 1";

}  // namespace

BOOST_AUTO_TEST_CASE(totals_add_up_the_entrants_that_share_a_value) {
    Json report = json_of(by_deck, decks);
    for (Json& total : report["totals"]) {
        BOOST_TEST(total["advance_rates"] == Json::parse("[0.5, 0.25, 0.125]"));
        for (const char* key : {"match_win_rate", "match_win_rate_interval", "advance_rates",
                                "advance_rate_intervals", "title_rate", "title_rate_interval"}) {
            total.erase(key);
        }
    }
    BOOST_TEST(report["total_by"] == "Deck type");
    BOOST_TEST(report["totals"] == Json::parse(R"([
        {"name": "=Combo", "entrants": 2, "win": 0.25, "win_interval": [0.25, 0.25],
         "advance": [1.0, 0.5, 0.25], "place": [0.25, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25]},
        {"name": "Aggro", "entrants": 5, "win": 0.625, "win_interval": [0.625, 0.625],
         "advance": [2.5, 1.25, 0.625],
         "place": [0.625, 0.625, 0.625, 0.625, 0.625, 0.625, 0.625, 0.625]},
        {"name": null, "entrants": 1, "win": 0.125, "win_interval": [0.125, 0.125],
         "advance": [0.5, 0.25, 0.125],
         "place": [0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.125]}])"));
    BOOST_TEST(output_of(by_deck + std::string(" --output csv | cut -d, -f1-8"), decks) ==
               "Deck type,entrants,win,win_low,win_high,advance_1,advance_2,advance_3\n"
               "'=Combo,2,0.25,0.25,0.25,1.0,0.5,0.25\n"
               "Aggro,5,0.625,0.625,0.625,2.5,1.25,0.625\n"
               ",1,0.125,0.125,0.125,0.5,0.25,0.125\n");
    BOOST_TEST(
        contains(output_of(by_deck, decks), "Aggro             5  62.50%        2.50   1.25\n"));
}

BOOST_AUTO_TEST_CASE(a_total_of_sampled_titles_has_the_interval_of_one_share) {
    const Json aggro =
        json_of(by_deck + std::string(" --format round-robin --runs 10000"), decks)["totals"][1];
    BOOST_TEST(near_in_sample(aggro["win"], 0.625, 10'000));
    const double width =
        aggro["win_interval"][1].get<double>() - aggro["win_interval"][0].get<double>();
    BOOST_TEST(near(width, 2 * 1.96 * std::sqrt(0.625 * 0.375 / 10'000), 5e-4));
    BOOST_TEST(near(aggro["points"], 5 * 3.5, 0.1));
}

// The ten matches among the five Aggro players always give ten wins. Only their other 15 vary, so
// the error is that of 15 tosses, spread over all their 35 matches.
BOOST_AUTO_TEST_CASE(a_rate_allows_for_the_matches_within_its_total) {
    const Json aggro =
        json_of(by_deck + std::string(" --format round-robin:tiebreaks=lot --runs 10000"),
                decks)["totals"][1];
    const Json& interval = aggro["match_win_rate_interval"];
    BOOST_TEST(near(aggro["match_win_rate"], 0.5, 0.003));
    BOOST_TEST(near(interval[1].get<double>() - interval[0].get<double>(),
                    2 * 1.96 * std::sqrt(15 * 0.25 / 10'000) / 35, 1e-4));
}

BOOST_AUTO_TEST_CASE(a_checkpoint_that_counted_no_totals_still_gives_them) {
    const Scratch scratch;
    const std::string job =
        "simulate --players - --seed 1 --draw random --runs 1000 --checkpoint " +
        word(scratch.folder() + "/job");
    output_of(job, decks);
    const Json report = json_of(job + " --total-by deck_type", decks);
    BOOST_TEST(contains(report["assumptions"].dump(), "wider intervals"));
    BOOST_TEST(report["totals"][1]["title_rate_interval"][0] < 0.125);
    BOOST_TEST(report["totals"][1]["title_rate_interval"][1] > 0.125);
}

BOOST_AUTO_TEST_CASE(a_total_by_no_column_is_refused) {
    check_fails("simulate --players - --total-by decktyp", "did you mean 'Deck type'?", 2, decks);
    check_fails("simulate --players - --total-by club", "which is empty", 2,
                "name,rating,club\nA,1,\nB,2,\n");
    check_fails("simulate --entrants 4 --total-by club", "needs --players");
    check_fails(by_deck + std::string(" --replay 1"), "do not go together", 2, decks);
}

BOOST_AUTO_TEST_CASE(the_default_draw_says_when_it_seeds_by_mean_odds) {
    const auto says = [](const std::string& more) {
        return contains(output_of("simulate --entrants 4 --runs 10 " + more), "mean odds");
    };
    BOOST_TEST(says("--container matrix"));
    BOOST_TEST(says("--container matrix --format swiss"));
    BOOST_TEST(!says("--container matrix --draw seeded"));
    BOOST_TEST(!says("--container matrix --format round-robin"));
    BOOST_TEST(!says("--container elo"));
}
