// The menu as a person meets it, in a real terminal of 80 by 24.
#include "core/text.hpp"
#include "support/checks.hpp"
#include "support/run.hpp"
#include "support/window.hpp"

#include <fmt/core.h>

using namespace tourney::test;

namespace {

class MenuWindow : public Window {
public:
    explicit MenuWindow(const std::string& arguments)
        : Window("menu " + arguments, "", "tourney") {}

    /// Presses the keys at the next prompt, so that their echo never falls into the output.
    void press(const std::string& names) const {
        screen_at_prompt();
        answered_line_ = cursor_line();
        keys(names);
    }

    void answer(const std::vector<std::string>& lines) const {
        for (const std::string& line : lines) {
            press("-l -- " + word(line + "\r"));
        }
    }

    /// Checks that the screen has the text at the prompt after these answers, and returns it.
    std::string after(const std::vector<std::string>& lines,  // NOLINT(*-nodiscard)
                      const std::string& text) const {
        answer(lines);
        std::string screen = screen_at_prompt();
        BOOST_TEST(contains(screen, text));
        return screen;
    }

private:
    /// Counted from the first line that was ever shown; -1 while the cursor is at a line's start.
    [[nodiscard]] int cursor_line() const {
        return std::stoi(state("#{?cursor_x,#{e|+:#{history_size},#{cursor_y}},-1}"));
    }

    std::string screen_at_prompt() const {  // NOLINT(*-nodiscard)
        wait([&](const std::string& /*screen*/) { return cursor_line() > answered_line_; },
             "a new line");
        return wait(
            [&](const std::string& screen) {
                const std::string_view text = tourney::trim(screen);
                return text.ends_with('>') ||
                       (text.ends_with(':') && !text.ends_with("Choose one:"));
            },
            "a prompt");
    }

    mutable int answered_line_ = -1;
};

std::string players_file(const Scratch& scratch, const std::string& table) {
    return " --players " + word(scratch.write("players.csv", table));
}

}  // namespace

BOOST_AUTO_TEST_CASE(on_a_terminal_the_menu_shows_where_things_stand_and_confirms_each_step) {
    const MenuWindow window("--seed 42 --draw seeded");
    const std::string first = window.after({}, "10 - Change the draw");
    for (const char* text : {"Container: numbers   Draw: seeded   Seed: 42", "Tournament: none yet",
                             "1 - Create a new empty tournament", "2 - Assign players",
                             "3 - Start the competition", "4 - Display the tournament table"}) {
        BOOST_TEST(contains(first, text));
    }
    window.after({"8"}, "Sorry, there is no tournament yet");
    window.after({"eleven"}, "Sorry, type a number from 1 to 11, not 'eleven'.");
    BOOST_TEST(contains(window.after({"1", "1"}, "Created an empty tournament with 2 places."),
                        "Tournament: 2 empty places"));
    window.after({"4"}, "-- r: null");
    BOOST_TEST(contains(window.after({"2"}, "Assigned 2 players by the seeded draw."),
                        "Tournament: 2 players, ready to play"));
    window.after({"3"}, "Tournament: 2 players, won by");
    window.after({"6"}, "Sorry, the tournament is over");
    window.answer({"5"});
    BOOST_TEST(contains(window.wait("status 0"), "restored"));
}

BOOST_AUTO_TEST_CASE(a_prompt_asks_again_after_a_wrong_answer_and_can_be_cancelled) {
    const MenuWindow window("--draw manual");
    window.after({"1", "many"}, "Try again: the number of levels must be");
    window.after({"1"}, "Created an empty tournament with 2 places.");
    window.after({"2", "7", "x"}, "Try again: 'x' under 'value' is not");
    window.after({"9"}, "Assigned 2 players");
    for (const auto& [option, prompt] : {std::pair("1", "Number of levels"),
                                         {"2", "Leaf 1 of 2"},
                                         {"9", "Which container"},
                                         {"10", "Which draw"}}) {
        for (const char* keys : {"q Enter", "C-c"}) {
            window.after({option}, prompt);
            window.press(keys);
            const std::string screen = window.after({}, "Cancelled.\n\nContainer: numbers");
            BOOST_TEST(screen.rfind("Cancelled.") > screen.rfind(prompt));
        }
    }
    window.after({"3"}, "Final\n  7  beat  9\nWinner\n7\n");
    window.press("C-d");
    window.wait("status 0");
}

BOOST_AUTO_TEST_CASE(a_plugin_and_its_options_are_picked_without_leaving) {
    const MenuWindow window("--plugin-path " + word(built_file("tests/fixtures/faulty")));
    BOOST_TEST(contains(window.after({"1", "1", "10"}, "Which draw"), "The best meet last"));
    window.after({"crash"}, "it crashed");
    window.after({"seded"}, "did you mean 'seeded'?");
    window.after({"manual"}, "The draw is now manual.");
    window.after({"9", "numbers", "middle"}, "Try again: numbers: wins must be low or high");
    window.after({"high", "9", "3"}, "Try again: container numbers:");
    window.after({"numbers", "high", "", ""}, "Container: numbers:wins=high   Draw: manual");
    window.after({"2", "7", "9", "3"}, "won by 9");
    BOOST_TEST(contains(window.after({"9", "cards:size=1"}, "The container is now cards:size=1."),
                        "Tournament: 2 empty places"));
    window.after({"10", "1"}, "The draw is now clubs.");
}

BOOST_AUTO_TEST_CASE(a_round_shows_its_scores_and_coin_tosses) {
    const Scratch scratch;
    const MenuWindow window(
        "--container goals --draw manual --seed 1" +
        players_file(scratch, "name,attack,defence\nAnn,1e-9,1\nBo,20,1\nCy,1e-9,1\nDi,1e-9,1\n"));
    const std::string screen = window.after({"1", "", "2", "6"}, "Tournament: 2 of 4 players left");
    const std::string lead = "Semi-final\n  Bo  beat  Ann  ";
    const int goals = std::stoi(screen.substr(screen.find(lead) + lead.size()));
    BOOST_TEST(contains(screen, fmt::format("{}{}-0\n", lead, goals)));
    BOOST_TEST(contains(screen, "0-0, then a coin toss\n"));
    window.after({"7"}, fmt::format("─ {} ┘", goals));
}

BOOST_AUTO_TEST_CASE(round_by_round_gives_the_winner_of_the_same_seed_through_a_pipe) {
    const std::string job = "--container elo --seed 9";
    const std::string piped = output_of("menu " + job, "1\n3\n2\n3\n");
    const std::string winner = tourney::split(piped.substr(piped.find("Winner\n")), '\n')[1];
    MenuWindow(job).after({"1", "3", "2", "6", "8", "6", "7", "6"}, "won by " + winner + "\n");
}

// A gap of 400 is ten to one, so Ann, who has a bye, wins with (10/11)^2 + (1/11)(100/101).
BOOST_AUTO_TEST_CASE(the_odds_are_those_from_the_position_on_the_screen) {
    const Scratch scratch;
    const MenuWindow window("--container elo --draw seeded --seed 1" +
                            players_file(scratch, "name,rating\nAnn,2000\nBo,1600\nCy,1200\n"));
    window.after({"1", "", "2", "8"}, "  Ann   100%  91.6%\n");
    const std::string played = window.after({"6"}, "2 of 3 players left");
    const bool bo_won = played.find("Bo  beat  Cy") != std::string::npos;
    window.after({"8"}, bo_won ? "Ann  90.9%\n  Bo    9.1%\n  Cy     out\n"
                               : "Ann  99.0%\n  Cy    1.0%\n  Bo     out\n");
}

BOOST_AUTO_TEST_CASE(a_played_bracket_of_sixteen_fits_the_screen_whatever_the_names) {
    const Scratch scratch;
    std::string table = "name,attack,defence\n";
    for (int team = 10; team < 26; ++team) {
        table += fmt::format("T{} 東京 United of the very long name,1.4,1.3\n", team);
    }
    const MenuWindow window("--container goals" + players_file(scratch, table));
    const std::string screen = window.after({"1", "", "2", "3", "7"}, "Winner: ");
    const std::vector lines = tourney::split(screen.substr(screen.find("Last 16  ")), '\n');
    BOOST_TEST(lines.at(0).ends_with("Final"));
    for (std::size_t row = 1; row <= 16; ++row) {
        BOOST_TEST(lines.at(row).starts_with('T'));
    }
    BOOST_TEST(lines.at(17).starts_with("Winner: T"));
    window.after({""}, "5 - Exit");
}

BOOST_AUTO_TEST_CASE(one_field_is_seen_under_another_draw_and_another_format) {
    const MenuWindow window("--draw manual");
    window.after({"1", "2", "2", "7", "7", "3", "9"}, "7 (a) ");
    BOOST_TEST(contains(window.after({"10", "seeded"}, "The same players start again"), "[1] 3 "));
    window.after({"11", "swiss:rounds=9"}, "Try again: ");
    window.after({"round-robin"}, "Format: round-robin   Tournament: 4 players, ready to play");
    window.after({"6"}, "Tournament: 4 players, after 1 round");
    window.after({"8"}, ">99.9%");
    const std::string end = window.after({"3"}, "won by 3\n");
    BOOST_TEST(contains(end, "   1  3           3    3     0     0       3"));
    BOOST_TEST(contains(end, "   4  9           3    0     0     3       0"));
    window.answer({"q"});
    window.wait("status 0");
}

BOOST_AUTO_TEST_CASE(a_round_of_heats_lists_each_in_its_order_of_finish) {
    const MenuWindow window("--draw manual --format heats:rounds=2");
    window.after({"1", "2", "2", "8", "2", "6", "4"}, "Assigned 4 players");
    const std::string screen = window.after({"6"}, "  1st  2");
    BOOST_TEST(contains(screen, "  4th  8"));
    window.after({"6"}, "won by 2\n");
}
