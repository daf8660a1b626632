#include "support/checks.hpp"
#include "support/designs.hpp"
#include "support/files.hpp"

#include <cmath>
#include <map>
#include <set>

using namespace tourney;
using namespace tourney::test;

namespace {

using Places = std::vector<Entrant>;

Odds odds_of(const std::string& container, const std::string& players, PluginMatch match = {0, 1},
             const Context& context = {}) {
    Odds odds{};
    field_of(container, players)->odds({&match, 1}, {&odds, 1}, context);
    return odds;
}

Verdict are(const Odds& odds, double wins, double tie, double tolerance = 1e-12) {
    return near(std::abs(odds.first_wins - wins) + std::abs(odds.tie - tie), 0, tolerance);
}

Verdict is_refused(const std::string& container, const std::string& players,
                   std::string_view message) {
    return refuses([&] { field_of(container, players); }, message);
}

PluginDraw draw_of(const std::string& spec, const std::string& players, Frame frame = {}) {
    const PluginPointer plugin = plugin_of(Kind::draw, spec);
    return {plugin, list_entries(*field_of("elo", players), *plugin), frame};
}

Places fixed_draw(const std::string& spec, const std::string& players, Frame frame = {}) {
    return draw_once(draw_of(spec, players, frame), Random());
}

std::string in_clubs(const std::vector<std::uint32_t>& clubs) {
    std::string table = "name,rating,club\n";
    for (std::size_t index = 0; index < clubs.size(); ++index) {
        table += "P" + std::to_string(index) + ",1," +
                 (clubs[index] > 0 ? std::to_string(clubs[index]) : "") + "\n";
    }
    return table;
}

/// The greatest gap between a club's counts in neighbouring stretches of `width`, `siblings` at a
/// time.
long imbalance(const Places& places, const std::vector<std::uint32_t>& clubs, std::size_t width,
               std::size_t siblings) {
    long worst = 0;
    for (std::uint32_t club = 1; club <= std::ranges::max(clubs); ++club) {
        std::vector<long> counts(places.size() / width);
        for (std::size_t place = 0; place < places.size(); ++place) {
            counts[place / width] += places[place] != bye && clubs[places[place]] == club ? 1 : 0;
        }
        for (std::size_t first = 0; first < counts.size(); first += siblings) {
            const auto [least, most] =
                std::ranges::minmax(std::span(counts).subspan(first, siblings));
            worst = std::max(worst, most - least);
        }
    }
    return worst;
}

}  // namespace

BOOST_AUTO_TEST_CASE(home_advantage_holds_except_on_neutral_ground) {
    const std::string rated = "name,rating\nA,1500\nB,1900\n";
    BOOST_TEST(are(odds_of("elo:home=400", rated), 0.5, 0));
    BOOST_TEST(are(odds_of("elo:home=400", rated, {0, 1}, {.neutral = true}), 1.0 / 11, 0));
    // B cannot score, so A wins unless it scores no goal either.
    const std::string teams = "name,attack,defence\nA,1.5,1\nB,0,1\n";
    for (const auto& [context, mean] :
         {std::pair(Context{}, 3.0), {{.neutral = true}, 1.5}, {{.share = 1.0 / 3}, 1}}) {
        BOOST_TEST(are(odds_of("goals:base=1,home=2", teams, {0, 1}, context), 1 - std::exp(-mean),
                       std::exp(-mean)));
    }
}

BOOST_AUTO_TEST_CASE(a_container_says_which_parts_of_a_context_it_heeds) {
    const auto heeds = [](const std::string& container) {
        const FieldPointer field =
            generate_field(plugin_of(Kind::container, container), 2, Random());
        return std::string(field->knows_neutral() ? "n" : "") + (field->plays_part() ? "s" : "") +
               (field->reads_progress() ? "r" : "");
    };
    for (const std::string even : {"numbers", "cards", "elo", "matrix"}) {
        BOOST_TEST(heeds(even) == "n");
    }
    BOOST_TEST(heeds("goals") == "ns");
    BOOST_TEST(heeds(built_file("tests/fixtures/c/tourney-container-weights.so")).empty());
}

BOOST_AUTO_TEST_CASE(a_number_outside_its_bounds_is_refused_with_its_line) {
    const std::string tennis = built_file("tests/fixtures/sound/tourney-container-tennis.so");
    BOOST_TEST(field_of(tennis, "name,serve\nA,0.3\nB,0.9\n")->size() == 2U);
    BOOST_TEST(is_refused(tennis, "name,serve\nA,0.6\nB,65\n",
                          "line 3: serve must be from 0.3 to 0.9, not 65"));
}

BOOST_AUTO_TEST_CASE(the_lower_number_wins_unless_it_is_turned_round) {
    BOOST_TEST(are(odds_of("numbers", "name,value\nA,-2.5\nB,7\n"), 1, 0));
    BOOST_TEST(are(odds_of("numbers:wins=high", "name,value\nA,-2.5\nB,7\n"), 0, 0));
    BOOST_TEST(are(odds_of("numbers", "name,value\nA,7\nB,7\n"), 0, 1));
    const FieldPointer field =
        generate_field(plugin_of(Kind::container, "numbers:min=-1,max=1"), 200, Random());
    std::set<std::string> seen;
    for (Entrant entrant = 0; entrant < field->size(); ++entrant) {
        seen.insert(field->describe(entrant));
    }
    BOOST_TEST(seen == (std::set<std::string>{"-1", "0", "1"}));
}

BOOST_AUTO_TEST_CASE(the_higher_total_of_ranks_wins_and_the_ace_is_high) {
    const std::string decks = "name,cards\nA,AS 10H 7D\nB,\"k♠, tc, 7h\"\n";
    BOOST_TEST(field_of("cards", decks)->describe(0) == "AS 10H 7D (31)");
    BOOST_TEST(field_of("cards", decks)->describe(1) == "KS 10C 7H (30)");
    BOOST_TEST(are(odds_of("cards", decks), 1, 0));
    BOOST_TEST(is_refused("cards", "name,cards\nA,AS\nB,1S\n", "line 3: '1S' is no card"));
    BOOST_TEST(
        is_refused("cards", "name,cards\nA,AS as\nB,2S\n", "line 2: the deck holds AS twice"));
    // A whole pack: 4 × (2 + ... + 14).
    BOOST_TEST(
        generate_field(plugin_of(Kind::container, "cards:size=52"), 2, Random())->strengths()[1] ==
        416);
}

BOOST_AUTO_TEST_CASE(a_gap_of_one_scale_is_ten_to_one_and_ties_keep_the_expected_score) {
    const std::string players = "name,rating\nA,1900\nB,1500\nC,1e300\n";
    BOOST_TEST(are(odds_of("elo", players), 10.0 / 11, 0));
    BOOST_TEST(are(odds_of("elo:scale=200", players, {1, 0}), 1.0 / 101, 0));
    BOOST_TEST(are(odds_of("elo:ties=0.5", players), 9.5 / 11, 1.0 / 11));
    BOOST_TEST(are(odds_of("elo", players, {2, 0}), 1, 0, 0));
}

BOOST_AUTO_TEST_CASE(what_a_matrix_lacks_beyond_rounding_is_a_tie) {
    BOOST_TEST(are(odds_of("matrix", "name,A,B\nA,,0.5\nB,0.4,-\n"), 0.5, 0.1));
    BOOST_TEST(are(odds_of("matrix", ",b,a\nA,0.333,\nB,,0.666\n"), 1.0 / 3, 0));
    BOOST_TEST(are(odds_of("matrix", "name,Team,x/y\nTeam,,67%\nx/y,34%,\n"), 67.0 / 101, 0));
    BOOST_TEST(is_refused("matrix", "name,A,B\nA,,0.6\nB,0.5,\n",
                          "line 3: B beats A with 0.5 and loses with 0.6"));
    BOOST_TEST(
        is_refused("matrix", "name,A,B\nA,,1.2\nB,0,\n", "line 2: the chance of beating B is 1.2"));
    BOOST_TEST(is_refused("matrix", "name,A,C\nA,,0.5\nB,0.5,\n", "one column called 'B'"));
}

// Two Poisson counts with means a and b are level with probability exp(-a - b) I0(2 sqrt(ab)).
BOOST_AUTO_TEST_CASE(goals_are_poisson_with_a_factor_for_the_first_side) {
    const std::string teams = "name,attack,defence\nA,2,0.5\nB,1,1.5\nC,1,0\n";
    const double home = 2 * 1.5 / 1.25 * 1.2;
    const double away = 1 * 0.5 / 1.25;
    const Odds odds = odds_of("goals:base=1.25,home=1.2", teams);
    BOOST_TEST(near(odds.tie,
                    std::exp(-home - away) * std::cyl_bessel_i(0, 2 * std::sqrt(home * away)),
                    1e-12));
    BOOST_TEST(are(odds_of("goals:base=1", teams, {2, 1}), 1 - std::exp(-1.5), std::exp(-1.5)));
    BOOST_TEST(near(odds_of("goals:base=1", "name,attack,defence\nA,200,1\nB,200,1\n").tie,
                    std::exp(-400.0) * std::cyl_bessel_i(0, 400.0), 1e-9));
    BOOST_TEST(is_refused("goals", "name,attack,defence\nA,1,1\nB,-1,1\n", "line 3: attack is -1"));
}

BOOST_AUTO_TEST_CASE(seeds_go_to_the_standard_places_and_the_best_get_the_byes) {
    BOOST_TEST(fixed_draw("seeded", rated_players(8)) == (Places{0, 7, 3, 4, 1, 6, 2, 5}));
    BOOST_TEST(fixed_draw("seeded", rated_players(6)) == (Places{0, bye, 3, 4, 1, bye, 2, 5}));
    BOOST_TEST(fixed_draw("seeded", rated_players(8), {Shape::groups, 3}) ==
               (Places{0, 5, 6, 1, 4, 7, 2, 3, bye}));
    BOOST_TEST(fixed_draw("seeded", "name,rating,seed\nA,1,\nB,2,\nC,0,7\nD,0,2\n",
                          {Shape::list}) == (Places{3, 2, 1, 0}));
    BOOST_TEST(refuses([] { fixed_draw("seeded", "name,rating,seed\nA,1,1\nB,2,1\n"); },
                       "line 3: seed 1 is already on line 2"));
}

BOOST_AUTO_TEST_CASE(the_manual_draw_follows_the_table) {
    BOOST_TEST(fixed_draw("manual", rated_players(5)) == (Places{0, 1, 2, bye, 3, bye, 4, bye}));
    BOOST_TEST(fixed_draw("manual", "name,rating,slot\nA,1,5\nB,1,2\n") ==
               (Places{bye, 1, bye, bye, 0, bye, bye, bye}));
    BOOST_TEST(fixed_draw("manual", "name,rating,group\nA,1,y\nB,1,x\nC,1,y\nD,1,y\n",
                          {Shape::groups, 2}) == (Places{1, bye, bye, 0, 2, 3}));
    BOOST_TEST(refuses([] { fixed_draw("manual", "name,rating,slot\nA,1,2\nB,1,2\n"); },
                       "line 3: two entrants are in slot 2"));
    BOOST_TEST(refuses(
        [] { fixed_draw("manual", "name,rating,group\nA,1,x\nB,1,y\n", {Shape::groups, 3}); },
        "has 3 groups"));
}

BOOST_AUTO_TEST_CASE(an_outside_draw_fills_groups) {
    BOOST_TEST(fixed_draw("deal", rated_players(5), {Shape::groups, 2}) ==
               (Places{0, 2, 4, 1, 3, bye}));
    BOOST_TEST(
        refuses([] { fixed_draw("deal", rated_players(4)); }, "draw deal: it makes only groups"));
}

BOOST_AUTO_TEST_CASE(every_random_draw_is_equally_likely_and_no_bye_meets_a_bye) {
    const PluginDraw draw = draw_of("random", rated_players(5));
    std::map<Places, double> counts;
    for (std::uint64_t run = 0; run < 24'000; ++run) {
        ++counts[draw_once(draw, keyed_stream({}, run, Purpose::draw))];
    }
    BOOST_TEST(counts.size() == 120);
    for (const auto& [places, count] : counts) {
        BOOST_TEST(near_in_sample(count / 24'000, 1.0 / 120, 24'000));
        BOOST_TEST(std::ranges::count(Places{places[0], places[2], places[4], places[6]}, bye) ==
                   0);
    }
}

BOOST_AUTO_TEST_CASE(cohorts_are_shuffled_within_their_standard_places) {
    using Holders = std::vector<std::set<Entrant>>;
    const auto holders = [](const std::string& spec, Frame frame) {
        const PluginDraw draw = draw_of(spec, rated_players(8), frame);
        Holders seen(8);
        for (std::uint64_t run = 0; run < 300; ++run) {
            const Places places = draw_once(draw, Random(run));
            for (std::size_t place = 0; place < seen.size(); ++place) {
                seen[place].insert(places[place]);
            }
        }
        return seen;
    };
    const std::set<Entrant> top{0, 1, 2, 3};
    const std::set<Entrant> low{4, 5, 6, 7};
    const std::set<Entrant> rest{2, 3, 4, 5, 6, 7};
    BOOST_TEST((holders("cohort", {}) == Holders{{0}, low, {2, 3}, low, {1}, low, {2, 3}, low}));
    BOOST_TEST(
        (holders("cohort:seeds=2", {}) == Holders{{0}, rest, rest, rest, {1}, rest, rest, rest}));
    BOOST_TEST(
        (holders("cohort", {Shape::groups, 4}) == Holders{top, low, top, low, top, low, top, low}));
}

BOOST_AUTO_TEST_CASE(clubs_of_five_and_three_make_exactly_one_club_match) {
    const std::vector<std::uint32_t> clubs{1, 1, 1, 1, 1, 2, 2, 2};
    const PluginDraw draw = draw_of("clubs", in_clubs(clubs));
    std::set<Places> seen;
    for (std::uint64_t run = 0; run < 100; ++run) {
        const Places places = draw_once(draw, Random(run));
        int club_matches = 0;
        for (std::size_t place = 0; place < places.size(); place += 2) {
            club_matches += clubs[places[place]] == clubs[places[place + 1]] ? 1 : 0;
        }
        BOOST_TEST(club_matches == 1);
        seen.insert(places);
    }
    BOOST_TEST(seen.size() > 90);
}

BOOST_AUTO_TEST_CASE(every_club_is_balanced_at_every_node_and_over_groups) {
    Random random(8);
    std::vector<std::uint32_t> clubs{1, 1, 1, 1, 2, 2, 3, 4};
    for (int trial = 0; trial < 80; ++trial) {
        const Places bracket = draw_once(draw_of("clubs", in_clubs(clubs)), random.split());
        for (std::size_t width = 1; width < bracket.size(); width *= 2) {
            BOOST_TEST(imbalance(bracket, clubs, width, 2) <= 1);
        }
        const Places groups =
            draw_once(draw_of("clubs", in_clubs(clubs), {Shape::groups, 3}), random.split());
        BOOST_TEST(imbalance(groups, clubs, groups.size() / 3, 3) <= 1);
        clubs.resize(6 + random.below(35));
        std::ranges::generate(clubs, [&] { return random.below(5); });
    }
}
