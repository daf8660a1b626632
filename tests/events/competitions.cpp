/// Competition files as live events.
#include "core/text.hpp"
#include "events/club.hpp"
#include "events/exchange/json.hpp"
#include "events/progress.hpp"
#include "events/steps/change.hpp"
#include "support/json.hpp"
#include "tables/table.hpp"

#include <fmt/core.h>

#include <set>

using namespace tourney;
using namespace tourney::events;
using namespace tourney::test;

namespace {

/// Called T1, T2, ..., from the strongest down, with the columns that the competition reads.
std::string invented_field(std::string_view competition) {
    const std::map<std::string_view, std::pair<int, int>> sizes{
        {"world-cup-2026", {48, 12}},  {"euro-2024", {24, 6}},
        {"champions-league", {36, 0}}, {"premier-league", {20, 0}},
        {"efl-championship", {24, 0}}, {"nba-playoffs", {20, 2}},
        {"gsl-groups", {16, 4}},       {"page-playoff", {4, 0}},
        {"stepladder", {5, 0}},        {"efl-championship-2025", {24, 0}}};
    if (!sizes.contains(competition)) {
        return read_file(
            source_file(fmt::format("docs/examples/competitions/{}.csv", competition)));
    }
    const auto [size, groups] = sizes.at(competition);
    const char* const more = groups == 2 ? ",conference,seed" : ",group,host";
    std::string table = fmt::format("name,rating{}\n", groups == 0 ? "" : more);
    for (int index = 0; index < size; ++index) {
        table += fmt::format("T{},{}", index + 1, 2000 - (10 * index));
        if (groups == 2) {
            table += fmt::format(",{},{}", index % 2 == 0 ? "East" : "West", (index / 2) + 1);
        } else if (groups > 0) {
            table += fmt::format(",{:c},{:d}", 'A' + (index % groups), index == 1);
        }
        table += '\n';
    }
    return table;
}

/// The club has that field in field.csv, and an event of it.
void enter_field(const Club& club, const std::string& competition) {
    club.folder().write("field.csv", invented_field(competition.substr(0, competition.find(':'))));
    club.ok("new --seed 1 --players field.csv --format " + competition);
}

/// The scores vary widely, so that no lot is needed.
events::Verdict random_verdict(const EventState& state, const events::Match& match,
                               Random& random) {
    const bool first_wins = random.below(2) == 0;
    const double fewer = 5 + random.below(40);
    events::Verdict verdict{first_wins ? match.first : match.second,
                            first_wins ? match.second : match.first, false, false,
                            events::Score{fewer + 1 + random.below(40), fewer}};
    if (match.outcome.scored) {
        // An odd total over two legs is never level.
        const double sum =
            match.outcome.first_score + match.outcome.second_score + (*verdict.score)[0] + fewer;
        (*verdict.score)[0] += static_cast<int>(sum) % 2 == 0 ? 1 : 0;
    }
    if (const TableRules* table = state.rules(match.stage).table) {
        for (const std::string& count : table->counts) {
            verdict.counts.set(count, {1.0 * random.below(7), 1.0 * random.below(7)});
        }
    }
    return verdict;
}

/// Reports so many scores, each leg and game by itself.
void play_scores(EventState& state, std::size_t steps) {
    const Event& event = state.event();
    Change change(state, SearchPath({built_file("lib/tourney/plugins")}), "now");
    Random random = keyed_stream({event.seed}, event.matches.size(), Purpose::lots);
    while (steps > 0 && !is_over(state)) {
        if (!event.has_open_match()) {
            pair(change, Force::no);
        }
        for (const events::Match& match : open_matches(event)) {
            if (!match.is_open()) {
                continue;  // the round's bye
            }
            const events::Verdict verdict = random_verdict(state, match, random);
            if (steps > 0) {
                report(change, verdict, Force::no);
                --steps;
            }
        }
    }
}

/// Plays on in memory, which is quicker, and puts the event back in the database.
void play_on(const Club& club, std::size_t steps = SIZE_MAX) {
    Archive archive = from_json(club.state());
    play_scores(archive.state, steps);
    archive.steps.clear();
    club.folder().write("played.json", to_json(archive));
    club.ok("delete --yes");
    club.ok("import played.json");
    BOOST_TEST(club.state() == read_file(club.path("played.json")));
}

/// Each player is sure to finish among those who share its rank.
void check_order(const Json& standings, const Json& odds) {
    std::map<std::string, std::size_t> ranks;
    std::multiset<std::size_t> all;
    for (const Json& line : standings["standings"]) {
        const auto rank = line["rank"].get<std::size_t>();
        ranks[line["name"].get<std::string>()] = rank;
        all.insert(rank);
    }
    BOOST_REQUIRE(odds["entrants"].size() == ranks.size());
    for (const Json& entrant : odds["entrants"]) {
        const std::size_t rank = ranks.at(entrant["name"].get<std::string>());
        const Json& places = entrant["place"];
        BOOST_TEST_INFO(entrant["name"] << " has rank " << rank << " and the odds " << places);
        BOOST_TEST(
            near(sum_of(places, rank - 1 + all.count(rank)) - sum_of(places, rank - 1), 1, 1e-9));
    }
}

void check_to_the_end(const std::string& competition) {
    const Club club;
    enter_field(club, competition);
    play_on(club);
    const Json standings = club.json("standings");
    BOOST_TEST(standings["over"] == true);
    club.fails("pair",
               "the event is over: " + standings["standings"][0]["name"].get<std::string>());
    check_order(standings, club.json("odds --runs 20"));
    BOOST_TEST(club.in_shell("tourney event export results.csv").errors == "");
    const Ran simulated =
        club.in_shell("tourney simulate --runs 20 --output json --players field.csv "
                      "--results results.csv --format " +
                      competition + (competition.starts_with("nhl") ? " --column overtime=" : ""));
    BOOST_REQUIRE_MESSAGE(simulated.status == 0, simulated.errors);
    check_order(standings, Json::parse(simulated.output));
    club.ok("show --report page.html");
    BOOST_TEST(contains(read_file(club.path("page.html")),
                        "Winner: " + standings["standings"][0]["name"].get<std::string>()));
}

double chance_of(const Json& odds, const std::string& name) {
    const Json& entrants = odds["entrants"];
    return std::find_if(entrants.begin(), entrants.end(),
                        [&](const Json& entrant) { return entrant["name"] == name; })
        ->at("win");
}

/// An event of two or four equal players in a knockout with this rule for its matches.
void enter_cup(const Club& club, const std::string& rule, const std::string& names = "A B") {
    club.folder().write("cup.toml",
                        "version = 1\n[[stage]]\nname = \"cup\"\nformat = \"knockout\"\n"
                        "match = " +
                            rule + "\n");
    club.ok("new --format cup.toml --draw seeded --seed 1");
    club.ok("add --rating 1500 " + names);
    club.ok("pair");
}

std::string real_file(const std::string& name) {
    return word(data_file("competitions/" + name + ".csv"));
}

/// The cells of some columns, with commas between them and a space after each row.
std::string published(const std::string& name, const std::vector<std::string>& headers) {
    const Table table = Table::read(data_file("competitions/" + name + ".csv"), headers);
    std::string text;
    for (std::size_t row = 0; row < table.size(); ++row) {
        for (const std::string& header : headers) {
            text += fmt::format("{},", table.cell(row, table.require(header)));
        }
        text.back() = ' ';
    }
    return text;
}

std::string name_at(const Club& club, std::size_t rank) {
    return club.json("standings")["standings"][rank - 1]["name"];
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_shipped_competition_ends_in_one_order_for_standings_odds_and_simulate) {
    for (const ShippedCompetition& shipped : shipped_competitions()) {
        if (shipped.name == "formula-1") {
            continue;  // heats.cpp has the events without matches
        }
        BOOST_TEST_CONTEXT(shipped.name) {
            // A short season of the NHL has all the rules of its 1,344 games.
            check_to_the_end(shipped.name == "nhl" ? "nhl:season.rounds=10"
                                                   : std::string(shipped.name));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_competition_in_mid_play_exports_whole_and_any_result_can_be_taken_back) {
    for (const auto& [name, steps] : {std::pair("euro-2024", 40U),
                                      {"nba-playoffs", 27U},
                                      {"champions-league", 155U},
                                      {"gsl-groups", 14U}}) {
        BOOST_TEST_CONTEXT(name) {
            const Club club;
            enter_field(club, name);
            play_on(club, steps);
            BOOST_TEST(club.in_shell("tourney event export results.csv").errors == "");
            check_places_add_up(club.json("odds --runs 20")["entrants"]);
            const Json first = club.json("matches --round 1")["matches"][0];
            const bool first_won = first["status"] == "first won";
            club.ok(fmt::format("unreport {} {} --round 1 --cascade",
                                first[first_won ? "first" : "second"]["name"].get<std::string>(),
                                first[first_won ? "second" : "first"]["name"].get<std::string>()));
            BOOST_TEST(club.json("matches")["matches"][0]["id"] == first["id"]);
            play_on(club);
            BOOST_TEST(club.json("standings")["over"] == true);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_mistake_in_the_file_is_refused_at_once_and_one_in_the_field_at_the_draw) {
    const Club club;
    club.folder().write("bad.toml",
                        "version = 1\n[[stage]]\nname = \"cup\"\nformat = \"knockout\"\n"
                        "entrants = \"leage.1-4\"\n");
    club.fails("new --format bad.toml", "bad.toml, line 5");
    club.ok("new --format page-playoff");
    club.ok("add 1 2 3");
    BOOST_TEST(club.column("name") == "1 2 3");
    club.fails("pair", "page-playoff, line");
    club.ok("add 4 5");
    club.ok("remove 5");
    club.ok("pair");
    club.fails("add 6", "the draw has been made");
    club.ok("report --board 1 1-0");
    club.fails("remove 4 --force", "cannot go on without '4'");
}

BOOST_AUTO_TEST_CASE(one_who_withdraws_keeps_its_place_and_forfeits) {
    const Club club("page-playoff", 4, "seeded");
    club.ok("pair");
    club.report("1>2 3>4");
    club.ok("withdraw 2");
    BOOST_TEST(club.matches("pair") == "1-3");
    club.report("3>1");
    BOOST_TEST(club.column("name") == "3 1 2 4");
    club.fails("remove 4 --force", "play has begun");
}

BOOST_AUTO_TEST_CASE(a_series_goes_game_by_game_or_by_its_score_with_odds_from_there) {
    const Club club;
    enter_cup(club, R"({ venues = "HHAAHAH" })");
    std::string homes;
    for (const char* game : {"A B --score 107-89", "A B --game", "B A --score 3-2 --game"}) {
        homes += club.json("matches")["matches"][0]["home"]["name"].get<std::string>();
        club.ok(std::string("report ") + game);
    }
    BOOST_TEST(homes == "AAB");
    // From 2-1, even sides: the leader wins two of at most four games in 11 ways of 16.
    BOOST_TEST(near(chance_of(club.json("odds --runs 40000 --seed 1"), "A"), 11.0 / 16, 0.012));
    club.fails("report A B", "the series is under way");
    club.fails("report A B --score 4-2", "could be one game or the whole series");
    BOOST_TEST(contains(club.ok("unreport B A"), "Game 3: B beat A 3-2"));
    club.ok("unreport A B");
    club.ok("unreport A B");
    BOOST_TEST(contains(club.ok("report B A --score 3-1"), "A v B (1-3 so far)"));
    club.fails("report A B --score 2-1", "the series stands at 1-3");
    BOOST_TEST(contains(club.ok("report B A --score 4-2"), "Over: B won"));
}

BOOST_AUTO_TEST_CASE(a_list_of_fixtures_keeps_the_pairings_that_are_given_and_makes_up_the_rest) {
    const Club club("fixtures:rounds=2", 6);
    club.ok("pair 6 1");
    club.ok("pair 2 3");
    club.ok("unreport 2 3");
    club.ok("report 6 2 --force --home 2");
    club.fails("pair 6 3", "'6' already has the 2 matches");
    club.fails("report 3 4", "were never paired");
    BOOST_TEST(contains(club.ok("pair"), "the rest of the list of fixtures: 4 matches"));
    BOOST_TEST(
        club.sql("select first_player, second_player from matches where id < 3 order by id") ==
        "6|1 2|6");
    club.play_out();
    BOOST_TEST(club.column("played") == "2 2 2 2 2 2");
}

BOOST_AUTO_TEST_CASE(a_files_swiss_stages_are_paired_side_by_side_and_a_ranking_ends_it) {
    const Club club;
    club.folder().write("open.toml", R"(version = 1
[[stage]]
name = "swiss"
format = "swiss"
by = "club"
rounds = 2
[[stage]]
name = "overall"
format = "ranking"
entrants = "swiss.*.1"
order = ["points", "strength"]
)");
    club.folder().write("field.csv", "name,club,rating\n1,N,1\n2,N,2\n3,N,3\n4,N,4\n5,S,5\n6,S,6\n"
                                     "7,S,7\n8,S,8\n");
    club.ok("new --format open.toml --players field.csv --seed 1");
    BOOST_TEST(club.json("pair")["matches"].size() == 4);
    club.fails("edit 1 --club S", "the draw");
    club.play_out();
    BOOST_TEST(club.column("name").starts_with("5 1 "));
    BOOST_TEST(club.json("standings")["round"] == 2);
}

BOOST_AUTO_TEST_SUITE(stores)

BOOST_AUTO_TEST_CASE(the_conferences_are_paired_side_by_side_with_the_better_seed_at_home) {
    const Club club;
    enter_field(club, "nba-playoffs");
    BOOST_TEST(club.matches("pair") == "T13-T15 T17-T19 T14-T16 T18-T20");
    BOOST_TEST(club.json("matches")["matches"][2]["label"] == "play-in, West: For seed 7");
    club.report("T15>T13 T17>T19 T14>T16 T20>T18");
    BOOST_TEST(club.matches("pair") == "T13-T17 T16-T20");
    club.report("T17>T13 T16>T20");
    const Json round = club.json("pair");
    BOOST_TEST(round["round"] == 3);
    BOOST_TEST(round["matches"][0]["home"]["name"] == "T1");
    BOOST_TEST(club.matches("matches") == "T1-T17 T7-T9 T15-T3 T11-T5 T16-T2 T10-T8 T14-T4 T12-T6");
    // The West goes on while a result of the East is taken back.
    club.report("T2>T16");
    club.ok("unreport T17 T13");
    BOOST_TEST(club.matches("matches") == "T13-T17 T10-T8 T14-T4 T12-T6");
    play_on(club);
    check_order(club.json("standings"), club.json("odds --runs 20"));
}

BOOST_AUTO_TEST_CASE(two_legs_add_up_and_the_file_is_no_longer_needed) {
    const Club club;
    enter_cup(club, R"({ venues = "AH", decide = "aggregate" })");
    club.in_shell("rm cup.toml");
    BOOST_TEST(club.json("matches")["matches"][0]["home"]["name"] == "B");
    club.fails("report A B --score 1-1", "only the last leg can have a shoot-out");
    club.ok("report B A --score 2-0");
    BOOST_TEST(club.json("matches")["matches"][0]["home"]["name"] == "A");
    club.fails("report A B --score 3-1", "3-3 on aggregate; say who went through");
    club.fails("report A B --score 3-0 --shootout B", "not level on aggregate");
    BOOST_TEST(
        contains(club.ok("report A B --score 3-1 --shootout B"), "B beat A 3-3 on aggregate"));
    BOOST_TEST(club.in_shell("tourney event export legs.csv").errors == "");
    BOOST_TEST(contains(read_file(club.path("legs.csv")), "1,B,A,2,0,B,1,\n1,A,B,3,1,,2,B\n"));
    BOOST_TEST(contains(club.ok("unreport B A"), "Leg 2: A beat B 3-1"));
    BOOST_TEST(contains(club.ok("report A B --score 3-0"), "Over: A won"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(outside_data)

BOOST_AUTO_TEST_CASE(the_world_cup_and_the_euro_give_their_group_tables_and_champions) {
    for (const auto& [name, format, matches] :
         {std::tuple<std::string, std::string, int>("wc2026", "world-cup-2026", 72),
          {"euro2024", "euro-2024", 36}}) {
        const Club club;
        const auto file = [stem = name](const char* part) { return real_file(stem + part); };
        const std::string flags = fmt::format(" --players {} --format {}", file("-groups"), format);
        club.in_shell(
            fmt::format("head -{} {} > groups.csv", matches + 1, real_file(name + "-results")));
        club.ok("import groups.csv" + flags);
        std::string tables;
        const Json standings = club.json("standings");
        for (const Json& line : standings["standings"]) {
            tables += fmt::format("{},{},{},{} ", line["group"].get<std::string>(),
                                  line["rank"].get<int>(), line["name"].get<std::string>(),
                                  line["points"].get<double>());
        }
        // The Euro's Denmark and Slovenia were parted by conduct, which the results do not show.
        replace_all(tables, "C,2,Slovenia,3 C,2,Denmark,3", "C,2,Denmark,3 C,2,Slovenia,3");
        replace_all(tables, "C,2,Slovenia", "C,3,Slovenia");
        BOOST_TEST(tables ==
                   published(name + "-group-tables", {"group", "place", "name", "points"}));
        club.ok("delete --yes");
        club.ok(fmt::format("import {}{}", file("-results"), flags));
        BOOST_TEST(club.json("standings")["over"] == true);
        BOOST_TEST(name_at(club, 1) == "Spain");
    }
}

BOOST_AUTO_TEST_CASE(the_champions_league_gives_its_table_and_its_champion) {
    const Club club;
    club.ok("import --format champions-league " + real_file("ucl2425-league-results"));
    BOOST_TEST(club.column("name") + " " == published("ucl2425-table", {"name"}));
    club.ok("delete --yes");
    club.ok("import --format champions-league " + real_file("ucl2425-league-results") + " " +
            real_file("ucl2425-knockout-results"));
    BOOST_TEST(name_at(club, 1) == "Paris Saint-Germain FC");
    BOOST_TEST(club.in_shell("tourney event export again.csv").errors == "");
}

BOOST_AUTO_TEST_CASE(the_championship_promotes_leeds_burnley_and_sunderland) {
    const Club club;
    club.ok("import --format efl-championship-2025 " + real_file("efl2425-results"));
    BOOST_TEST(club.column("name").starts_with(
        "Leeds United FC Burnley FC Sunderland AFC Sheffield United FC"));
}

BOOST_AUTO_TEST_CASE(the_nba_gives_every_series_with_its_home_court_and_its_score) {
    const Club club;
    club.ok("import --format nba-playoffs --players " + real_file("nba2024-teams") + " " +
            real_file("nba2024-playin-games") + " " + real_file("nba2024-playoff-games"));
    std::multiset<std::string> played;
    const Json all = club.json("show");
    for (const Json& match : all["matches"]) {
        if (match.contains("games")) {
            played.insert(fmt::format("{},{},{},{}", match["first"]["name"].get<std::string>(),
                                      match["second"]["name"].get<std::string>(),
                                      match["score"][0].get<double>(),
                                      match["score"][1].get<double>()));
        }
    }
    const std::vector real =
        split(trim(published("nba2024-series",
                             {"home_court", "opponent", "home_court_wins", "opponent_wins"})),
              ' ');
    BOOST_TEST((played == std::multiset<std::string>(real.begin(), real.end())));
    BOOST_TEST(club.column("name").starts_with("BOS DAL "));
}

BOOST_AUTO_TEST_SUITE_END()
