/// Venues, hosts, legs and extra time, against closed forms and slow sums.
#include "simulation/random_competition.hpp"
#include "simulation/sampler.hpp"
#include "support/checks.hpp"

#include <cmath>

using namespace tourney;
using namespace tourney::test;

namespace {

/// A and B, the better seed first. They score 1.2 and 0.9 on neutral ground, and 1.5 times that at
/// home.
FieldPointer two_teams(const std::string& container, const std::string& hosts = "0,0") {
    return field_of(container, "name,seed,rating,attack,defence,sides,host\nA,1,1600,1.2,1,6," +
                                   hosts.substr(0, 1) + "\nB,2,1560,0.9,1,4," + hosts.substr(2));
}

double title_chance(const std::string& rule, const FieldPointer& field,
                    std::vector<Result> results = {}, Method method = Method::exact) {
    Design design = design_of_file(
        "version = 1\n[[stage]]\nname = 'cup'\nformat = 'knockout'\nmatch = {" + rule + "}", field,
        std::move(results), "manual");
    return forecast(design, method, {20'000, 2, {}}).top(0, 1);
}

double logistic_of(double points) {
    return 1 / (1 + std::pow(10, -points / 400));
}

/// That A is ahead after so many more goals in the mean for each, with `level` if it is not behind.
double poisson_race(int lead, double at_home, double other, double level) {
    const auto law = [](int goals, double mean) {
        return std::exp(-mean) * std::pow(mean, goals) / std::tgamma(goals + 1);
    };
    double chance = 0;
    for (int scored = 0; scored < 30; ++scored) {
        for (int conceded = 0; conceded <= scored + lead; ++conceded) {
            chance += law(scored, at_home) * law(conceded, other) *
                      (conceded == scored + lead ? level : 1);
        }
    }
    return chance;
}

/// Over all the ways in which the remaining games can go.
double series_of(const std::string& venues, int won, int lost, double home, double away) {
    const std::size_t game = static_cast<std::size_t>(won) + static_cast<std::size_t>(lost);
    if (2 * static_cast<std::size_t>(std::max(won, lost)) > venues.size()) {
        return won > lost ? 1 : 0;
    }
    const double win = venues[game] == 'H' ? home : away;
    return (win * series_of(venues, won + 1, lost, home, away)) +
           ((1 - win) * series_of(venues, won, lost + 1, home, away));
}

Result game_at(Entrant home, double at_home, double other, std::uint32_t game = 0) {
    return {.first = home,
            .second = 1 - home,
            .outcome = higher_wins(at_home, other),
            .first_at_home = true,
            .game = game};
}

}  // namespace

BOOST_AUTO_TEST_CASE(home_court_follows_the_venues_from_any_point_of_a_series) {
    const FieldPointer field = two_teams("elo:home=100");
    const double home = logistic_of(140);
    const double away = logistic_of(-60);
    const std::string rule = "venues = 'HHAAHAH'";
    BOOST_TEST(near(title_chance(rule, field), series_of("HHAAHAH", 0, 0, home, away), 1e-12));
    BOOST_TEST(near(title_chance(rule, field, {game_at(0, 99, 101, 1), game_at(0, 88, 90, 2)}),
                    series_of("HHAAHAH", 0, 2, home, away), 1e-12));
    // The rows show that the worse seed has home court after all.
    BOOST_TEST(near(title_chance(rule, field, {game_at(1, 99, 101, 1)}),
                    series_of("AAHHAHA", 1, 0, home, away), 1e-12));
}

BOOST_AUTO_TEST_CASE(on_neutral_ground_only_a_lone_host_is_at_home) {
    for (const auto& [hosts, points] :
         {std::pair("0,0", 40), {"1,0", 140}, {"0,1", -60}, {"1,1", 40}}) {
        BOOST_TEST(
            near(title_chance("venues = 'N', hosts = 'host'", two_teams("elo:home=100", hosts)),
                 logistic_of(points), 1e-12));
    }
}

BOOST_AUTO_TEST_CASE(extra_time_is_a_third_of_a_match_and_a_shoot_out_is_a_coin) {
    const FieldPointer field = two_teams("goals:base=1,home=1.5");
    BOOST_TEST(near(title_chance("venues = 'N'", field), poisson_race(0, 1.2, 0.9, 0.5), 1e-8));
    BOOST_TEST(near(title_chance("venues = 'N', extra-time = true", field),
                    poisson_race(0, 1.2, 0.9, poisson_race(0, 0.4, 0.3, 0.5)), 1e-8));
}

// Goals of two legs add up to Poisson laws again.
BOOST_AUTO_TEST_CASE(two_legs_go_by_aggregate_with_extra_time_at_the_second) {
    const FieldPointer field = two_teams("goals:base=1,home=1.5");
    const std::string rule = "venues = 'AH', decide = 'aggregate', extra-time = true";
    const double extra = poisson_race(0, 0.6, 0.3, 0.5);
    BOOST_TEST(near(title_chance(rule, field), poisson_race(0, 3, 2.25, extra), 1e-8));
    BOOST_TEST(near(title_chance(rule, field, {game_at(1, 3, 1)}),
                    poisson_race(-2, 1.8, 0.9, extra), 1e-8));

    Result second = game_at(0, 2, 0);
    BOOST_TEST(refuses([&] { title_chance(rule, field, {game_at(1, 3, 1), second}); },
                       "level on aggregate"));
    second.shootout = Winner::second;
    BOOST_TEST(title_chance(rule, field, {game_at(1, 3, 1), second}) == 0);
    BOOST_TEST(refuses([&] { title_chance(rule, field, {game_at(1, 1, 1), second}); },
                       "not level on aggregate"));
}

BOOST_AUTO_TEST_CASE(a_container_that_only_plays_gets_the_same_matches) {
    // Of the 24 x 24 rolls of a d6 and a d4 over two legs, this counts those that A's total wins.
    double wins = 0;
    for (int rolls = 0; rolls < 576; ++rolls) {
        const int lead = (rolls % 6) + (rolls / 6 % 6) - (rolls / 36 % 4) - (rolls / 144);
        wins += (lead > 0 ? 1 : 0) + (lead == 0 ? 0.5 : 0);
    }
    BOOST_TEST(near_in_sample(title_chance("legs = 2", two_teams("dice"), {}, Method::sample),
                              wins / 576, 20'000));

    const FieldPointer openers = generate_field(plugin_of(Kind::container, "opener"), 2, Random());
    BOOST_TEST(title_chance("venues = 'HAAHH'", openers, {}, Method::sample) == 1);
    BOOST_TEST(title_chance("venues = 'AHA'", openers, {}, Method::sample) == 0);
    BOOST_TEST(
        near_in_sample(title_chance("venues = 'N'", openers, {}, Method::sample), 0.5, 20'000));
}

BOOST_AUTO_TEST_CASE(a_table_heeds_neutral_ground_and_hosts_in_its_scores) {
    const std::string league = "version = 1\n[[stage]]\nname = 'league'\nformat = 'round-robin'\n"
                               "points = [1, 0, 0]\ntiebreaks = ['goals']\n";
    const auto wins = [&](const std::string& rule, const std::string& hosts,
                          std::vector<Result> rows) {
        Design design = design_of_file(league + rule, two_teams("goals:base=1,home=1.5", hosts),
                                       std::move(rows));
        return forecast(design, Method::sample, {100'000, 2, {}}).points(0);
    };
    const std::string rule = "match = { venues = 'N', hosts = 'host' }";
    const Result neutral{.first = 0, .second = 1, .kind = Result::Kind::fixture, .neutral = true};
    BOOST_TEST(near_in_sample(wins(rule, "0,0", {}), poisson_race(0, 1.2, 0.9, 0), 100'000));
    BOOST_TEST(near_in_sample(wins(rule, "0,1", {}), poisson_race(0, 1.2, 1.35, 0), 100'000));
    BOOST_TEST(near_in_sample(wins("", "0,0", {neutral}), poisson_race(0, 1.2, 0.9, 0), 100'000));
}
