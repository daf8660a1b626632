// The games from the command line: measuring bots, solving, word files, and tournaments.
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/run.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

using namespace tourney::test;
using namespace std::string_literals;
using nlohmann::json;

namespace {

constexpr std::array all_games{"battleship", "connect4", "2048", "hangman"};

Ran arcade(const std::string& arguments, std::string_view input = "") {
    return shell("tourney-arcade " + arguments, input);
}

void check_refused(const std::string& arguments, std::string_view message,
                   std::string_view input = "") {
    const Ran ran = arcade(arguments, input);
    BOOST_TEST(ran.status == 2, arguments);
    BOOST_TEST(contains(ran.errors, message));
}

struct Figures {
    double win_rate;
    double mean;
    double margin;  // 4.5 standard errors of the mean
};

Figures measure(const std::string& game, const std::string& bot, int games) {
    const Ran ran =
        arcade(fmt::format("{} --bot {} --games {} --seed 1 --output json", game, bot, games));
    BOOST_REQUIRE_MESSAGE(ran.status == 0, ran.errors);
    const json report = json::parse(ran.output);
    BOOST_TEST(report["games"] == games);
    return {report["win_rate"], report["mean"],
            4.5 * report["standard_deviation"].get<double>() / std::sqrt(games)};
}

std::string example(const std::string& game) {
    return word(source_file("docs/examples/" + game + "-bots.csv"));
}

json entrants_of(const std::string& arguments, std::string_view input = "") {
    return json::parse(
        output_of("simulate --seed 1 --output json " + arguments, input))["entrants"];
}

}  // namespace

BOOST_AUTO_TEST_SUITE(measuring)

// The last of 17 marked squares among 100 comes on average at 17 × 101 / 18.
BOOST_AUTO_TEST_CASE(random_bots_have_the_known_means) {
    const Figures shots = measure("battleship", "random", 3000);
    BOOST_TEST(near(shots.mean, 17.0 * 101 / 18, shots.margin));
    BOOST_TEST(near_in_sample(shots.win_rate, 0.5, 3000));
    const Figures score = measure("2048", "random", 10'000);
    BOOST_TEST(near(score.mean, 1095, score.margin));
}

BOOST_AUTO_TEST_CASE(the_best_bots_are_near_their_marks_in_a_small_sample) {
    const Figures shots = measure("battleship", "best", 400);
    BOOST_TEST(shots.mean < 44.8 + shots.margin);
    BOOST_TEST(measure("2048", "best", 20).win_rate >= 0.9);
    BOOST_TEST(measure("connect4", "best", 12).win_rate == 1);
    BOOST_TEST(measure("hangman", "best", 1500).mean < measure("hangman", "commonest", 1500).mean);
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_bytes_on_any_number_of_threads) {
    for (const std::string game : all_games) {
        const std::string job = game + " --bot random --games 200 --output csv --seed ";
        const std::string alone = arcade(job + "5 --threads 1").output;
        BOOST_TEST(contains(alone, "mean,standard_deviation\n" + game + ",random,5,200,"));
        BOOST_TEST(arcade(job + "5 --threads 3").output == alone);
    }
    BOOST_TEST(contains(arcade("hangman --games 9").output, "Mean misses"));
}

BOOST_AUTO_TEST_CASE(wrong_calls_are_refused_with_their_cause) {
    check_refused("conect4", "did you mean 'connect4'?");
    check_refused("2048 --bot smart --games 1", "the bots are random, greedy, search and best");
    check_refused("connect4 --bot search:depth=99", "depth must be a whole number from 1 to 14");
    check_refused("connect4 --bot search:dept=2", "takes depth=N");
    check_refused("battleship --bot best:depth=2", "takes no setting");
    check_refused("2048 --games 0", "--games");
    check_refused("--games 5", "--games needs a game");
    check_refused("2048 --solve", "--solve needs the game connect4");
    check_refused("2048 --words list", "--words needs the game hangman");
    check_refused("2048 --output json", "--output needs --games");
    BOOST_TEST(
        contains(arcade("2048").errors, TOURNEY_HAS_CURSES ? "needs a terminal" : "ncursesw"));
}

// 121212 wins with the 4th disc; after 1212121 that has happened; 4455 wins with the 4th too.
BOOST_AUTO_TEST_CASE(solve_prints_each_position_with_its_score) {
    const std::string tie = "121212212121343434434343565656656565777777";
    BOOST_TEST(arcade("connect4 --solve", "\uFEFF121212\r\n\n1212121\n 4455 7\n" + tie).output ==
               "121212 18\n1212121 -18\n4455 18\n" + tie + " 0\n");
    check_refused("connect4 --solve", "line 2: in '48', move 2 is not a column", "4455\n48");
    check_refused("connect4 --solve", "move 7 is in column 1, which is full", "1111111");
    check_refused("connect4 --solve", "move 8 comes after four in a row", "12121212");
    check_refused("connect4 --solve", "no space between", "4 4 5 5");
}

BOOST_AUTO_TEST_CASE(a_word_list_is_read_however_it_was_saved) {
    const std::string job = "hangman --words - --bot frequency --games 30 --seed 1 --output csv";
    const std::string clean = arcade(job, "cat\ndog\nemu\n").output;
    BOOST_TEST(clean != arcade(job, "cat\ndog\n").output);
    for (const std::string& bytes :
         {"\uFEFFcat\r\ndog\r\n\r\n emu "s, "CAT\rDog\remu\rcat"s, "\"cat\",\"dog\";emu,,\n"s,
          "\xFF\xFE"
          "c\0a\0t\0\n\0d\0o\0g\0\n\0e\0m\0u\0"s}) {
        const Ran ran = arcade(job, bytes);
        BOOST_TEST(ran.output == clean);
        BOOST_TEST(ran.errors.find("warning") == std::string::npos);
    }
    const Ran dictionary = arcade(job, "Oslo\ncat\ndog\n\033[2J\nemu\n");
    BOOST_TEST(dictionary.output == clean);
    BOOST_TEST(contains(dictionary.errors, "took 3 words and left out 2, such as 'Oslo'"));
    BOOST_TEST(arcade(job, "\033[2J\ncat\n").errors.find('\033') == std::string::npos);
    check_refused(job, "holds no word", "12\n" + std::string(33, 'a'));
    check_refused("hangman --words /no/such/list", "cannot read /no/such/list");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(tournaments)

// So few runs may swap two neighbours, but no more.
BOOST_AUTO_TEST_CASE(a_swiss_ranks_the_connect4_ladder_from_best_to_random) {
    std::vector<double> places;
    for (const json& entrant : entrants_of(
             "--container connect4 --format swiss --runs 20 --players " + example("connect4"))) {
        double& place = places.emplace_back();
        for (std::size_t index = 0; index < entrant["place"].size(); ++index) {
            place += static_cast<double>(index + 1) * entrant["place"][index].get<double>();
        }
    }
    BOOST_REQUIRE(places.size() == 6U);
    BOOST_TEST((places.front() > 5 && places.back() < 2));
    for (std::size_t rung = 2; rung < places.size(); ++rung) {
        BOOST_TEST(places[rung] < places[rung - 2]);
    }
}

BOOST_AUTO_TEST_CASE(each_rung_beats_the_one_below) {
    const std::vector<std::array<const char*, 3>> pairs{
        {"battleship", "hunt", "random"},     {"battleship", "density", "hunt"},
        {"2048", "greedy", "random"},         {"2048", "search:depth=1", "greedy"},
        {"2048", "search", "search:depth=1"}, {"hangman", "frequency", "random"},
        {"hangman", "commonest", "frequency"}};
    for (const auto& [game, upper, lower] : pairs) {
        const json entrants =
            entrants_of(fmt::format("--container {} --players - --runs 100", game),
                        fmt::format("name,bot\nUpper,{}\nLower,{}\n", upper, lower));
        BOOST_TEST(entrants[0]["win"].get<double>() > 0.65, game << ": " << upper);
    }
}

BOOST_AUTO_TEST_CASE(every_game_passes_the_plugin_check) {
    for (const std::string game : all_games) {
        const Ran ran = run_tourney("plugin check " + game);
        BOOST_TEST(ran.status == 0, ran.output << ran.errors);
    }
}

BOOST_AUTO_TEST_CASE(every_game_plays_in_the_menu_and_every_format) {
    for (const std::string game : all_games) {
        BOOST_TEST(contains(output_of("menu --seed 1 --container " + game, "1\n2\n2\n3\n5\n"),
                            "Winner\n"));
        for (const char* format :
             {"knockout:best-of=3", "double-elimination", "swiss",
              "round-robin:tiebreaks=goal-difference", "round-robin:groups=2,advance=1+knockout"}) {
            double total = 0;
            for (const json& entrant :
                 entrants_of(fmt::format("--container {} --players {} --format {} --runs 1", game,
                                         example(game), format))) {
                total += entrant["win"].get<double>();
            }
            BOOST_TEST(near(total, 1, 1e-9), game << " in " << format);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_slower_bot_gets_fewer_runs_by_default) {
    // Results settle the only match, so none is played.
    const Scratch scratch;
    const std::string results = word(scratch.write("results.csv", "winner,loser\nA,B\n"));
    for (const std::string game : all_games) {
        const auto runs = [&](const std::string& bot) {
            const std::string job = fmt::format(
                "simulate --container {} --players - --results {} --method sample --output json",
                game, results);
            return json::parse(output_of(job, "name,bot\nA,random\nB," + bot))["runs"].get<int>();
        };
        BOOST_TEST(runs("best") < runs("random"), game);
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_bot_is_refused_by_its_line) {
    check_fails("simulate --container hangman --players -", "line 3", 2,
                "name,bot\nA,best\nB,bets\n");
}

BOOST_AUTO_TEST_SUITE_END()

// The figures of docs/performance.md at their full size take over a minute, and need Debian's
// wamerican: test-arcade --run_test=full_size
BOOST_AUTO_TEST_SUITE(full_size, *boost::unit_test::disabled())

BOOST_AUTO_TEST_CASE(the_best_bots_meet_their_marks) {
    BOOST_TEST(measure("battleship", "best", 20'000).mean <= 44.8);
    BOOST_TEST(measure("2048", "best", 200).win_rate >= 0.95);
    const std::string hangman = "hangman --words /usr/share/dict/american-english";
    BOOST_TEST(near(measure(hangman, "commonest", 63'875).win_rate, 0.926, 0.002));
    BOOST_TEST(measure(hangman, "best", 63'875).win_rate >= 0.93);
}

BOOST_AUTO_TEST_SUITE_END()
