// The games as a player meets them, in a real terminal.
#include "core/streams.hpp"
#include "core/text.hpp"
#include "games/2048/bots.hpp"
#include "games/battleship/bots.hpp"
#include "games/hangman/words.hpp"
#include "support/checks.hpp"
#include "support/window.hpp"

#include <fmt/core.h>

using namespace tourney;
using namespace tourney::arcade;
using namespace tourney::test;

namespace {

bool shows(const std::string& screen, std::string_view text) {
    return screen.find(text) != std::string::npos;
}

/// The luck that the first game of a visit gets from --seed.
Random luck_of(std::uint64_t seed) {
    return keyed_stream({seed}, 0, Purpose::field);
}

/// Connect 4's columns, as digits.
void drop_discs(const Window& window, std::string_view moves) {
    const Point first = window.find("1     2     3");
    std::vector<Point> points;
    for (const char move : moves) {
        points.push_back({first.x + (6 * (move - '1')), first.y - 4});
    }
    window.click(points);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(in_a_terminal, *boost::unit_test::enable_if<TOURNEY_HAS_CURSES != 0>())

BOOST_AUTO_TEST_CASE(two_play_connect4_by_mouse_to_a_win_and_to_a_tie) {
    const Window window("");
    window.click({window.find("Connect 4")});
    window.click({window.find("Two players")});
    window.wait("Red (X) to move");
    drop_discs(window, "1111111");  // the seventh finds the column full, and changes no turn
    drop_discs(window, "2");
    window.wait("Yellow (O) to move");
    drop_discs(window, "23344");
    window.wait("Red (X) wins!");
    window.wait("How many players?");  // with no key

    window.click({window.find("Two players")});
    drop_discs(window, "121212212121343434434343565656656565777777");
    window.wait("it is a tie");
    window.click({{0, 0}});
    window.wait("Last game");
    window.keys("Escape");
    window.wait("Choose a game");
}

BOOST_AUTO_TEST_CASE(the_computer_beats_a_careless_player_at_connect4) {
    const Window window("connect4 --seed 1");
    window.click({window.find("One player")});
    const auto discs = [](const std::string& screen) {
        return std::ranges::count(screen, 'X') + std::ranges::count(screen, 'O');
    };
    std::string screen = window.wait("your turn");
    for (const char* move = "1717262635"; !shows(screen, "wins"); ++move) {
        BOOST_REQUIRE(*move != '\0');
        const auto before = discs(screen);
        drop_discs(window, {move, 1});
        screen = window.wait(
            [&](auto& now) { return discs(now) == before + 2 || shows(now, "wins"); }, "a reply");
    }
    window.wait("the computer beat you");
}

BOOST_AUTO_TEST_CASE(battleship_is_won_by_typing_and_lost_by_clicking) {
    using namespace battleship;
    const Window window("battleship --seed 1");
    window.wait("Place your Carrier");
    window.type("a-6\n");
    window.wait("At A-6 the Carrier would leave the grid");
    window.type("A-0\nra4\n");
    window.wait("At A-4 the Battleship would cross another ship");
    window.type("b0\nb1\nb2\nb3\nk1\n");
    window.wait("That is no square");

    Random luck = luck_of(1);
    const Fleet hidden = complete_fleet({}, luck);
    for (std::size_t ship = 0; ship < ships.size(); ++ship) {
        for (Squares rest = hidden[ship]; rest != 0; rest &= rest - 1) {
            window.type(name_of(first_of(rest)) + "\n");
        }
        const std::string name(ships[ship].name);
        window.wait("sank its " + name);
        const auto unlisted = [&](const std::string& line) {
            return !shows(line, "=") || line.find(name, 40) == std::string::npos;
        };
        window.wait([&](auto& now) { return std::ranges::all_of(split(now, '\n'), unlisted); },
                    "the list without " + name);
        if (ship == 0) {
            window.keys("Enter");
            window.wait("already");
        }
    }
    window.wait("You win! You sank its fleet in 17 shots.");
    BOOST_TEST(contains(window.in_colour(), "\033[42m X"));
    BOOST_TEST(contains(window.in_colour(), "\033[41m o"));

    window.click({window.find("Restart")});
    window.click({window.find("Scatter")});
    window.wait("Fire at the computer");
    const Point corner = window.find("Computer's fleet");
    std::vector<Point> points;
    points.reserve(square_count);
    for (int square = 0; square < 100; ++square) {
        points.push_back({corner.x - 6 + (3 * (square % 10)), corner.y + 2 + (square / 10)});
    }
    window.click(points);
    window.wait("The computer wins");
}

BOOST_AUTO_TEST_CASE(twenty48_is_won_by_letters_and_lost_by_arrows) {
    using namespace twenty48;
    const Window window("2048 --seed 1");
    window.wait("Moves 0");
    Random luck = luck_of(1);
    const auto follow = [&](const char* spec, const std::array<const char*, 4>& names) {
        Random random(1);
        Game game(luck.split());
        std::string keys;
        while (!game.over()) {
            const Direction way = choose(games::parse_bot(ladder, spec), game.board(), random);
            game.move(way);
            keys += fmt::format(" {}", names[static_cast<std::size_t>(way)]);
        }
        window.keys(keys);
        return with_commas(static_cast<unsigned>(game.moves())) + " moves.";
    };
    window.wait("You win! You made 2048 in " + follow("best", {"w", "a", "s", "d"}));
    window.keys("r");
    const std::string moves = follow("random", {"Up", "Left", "Down", "Right"});
    BOOST_TEST(contains(window.wait(moves), "You lose: no move is left after " + moves));
}

BOOST_AUTO_TEST_CASE(hangman_is_won_by_letters_won_by_the_last_guess_and_lost) {
    const Window window("hangman --seed 1");
    window.click({window.find("Someone else")});
    window.type("qqq\n");
    window.wait("not in the list");
    window.type("Queen");
    BOOST_TEST(!shows(fold(window.wait("*****")), "queen"));
    window.type("\n0\n");
    window.wait("Choose a number from 1 to 26");
    window.type("3\nezz");
    window.wait("You have tried Z already");
    window.wait("Attempts left: 2");
    window.wait("│   │   │ E │ E │   │");
    BOOST_TEST(contains(window.in_colour(), "\033[32mE"));
    BOOST_TEST(contains(window.in_colour(), "\033[31mZ"));
    window.type("qu");
    window.click({window.find("N   O   P")});
    window.wait("You win! The word was QUEEN.");

    window.type("r2tiger\n1\nz");
    window.wait("One last guess");
    window.type("tiger\n");
    window.wait("You win! The word was TIGER.");

    Random luck = luck_of(1);
    const std::string word = hangman::WordList::built_in().pick(luck).text;
    window.type("r11\nzqxj\n");
    window.wait([&](auto& now) { return shows(fold(now), "you lose. the word was " + word); },
                word);
    window.wait("Restart");
}

BOOST_AUTO_TEST_CASE(a_game_stands_still_in_a_window_that_is_too_small) {
    const Window window("connect4");
    window.click({window.find("Two players")});
    drop_discs(window, "4");
    window.wait("Yellow (O) to move");
    window.resize({30, 10});
    window.wait("The window is too small");
    window.resize({1, 1});
    window.resize({120, 40});
    window.wait([](auto& now) { return shows(now, std::string(38, ' ') + "┌"); },
                "a centred board");
    drop_discs(window, "4");
    BOOST_TEST(contains(window.wait("│     │ (O) │     │"), "Red (X) to move"));
}

BOOST_AUTO_TEST_CASE(unknown_sequences_are_no_keys_and_plain_terminals_get_plain_text) {
    const Window window("connect4", "LC_ALL=C NO_COLOR=1");
    window.click({window.find("Two players")});
    window.type("\033[99;5q\033x\xC3\xA9"
                "7");
    window.wait("|     | (X) |\n");
    BOOST_TEST(!shows(window.in_colour(), "\033[41m"));
}

BOOST_AUTO_TEST_CASE(old_mouse_reports_and_both_kinds_of_arrow_are_understood) {
    const Window window("connect4", "TERM=screen");
    const auto [x, y] = window.find("Two players");
    window.type(fmt::format("\033[M {:c}{:c}", x + 33, y + 33));
    window.type("\033[C\033OC\033[C\n");
    BOOST_TEST(contains(window.wait("│     │ (X) │\n"), "Yellow"));
}

BOOST_AUTO_TEST_CASE(every_way_out_restores_the_terminal) {
    const std::string modes = "#{alternate_on} #{mouse_any_flag} #{cursor_flag}";
    const std::vector<std::pair<std::string, int>> ways{
        {"q", 0}, {"Escape", 0}, {"C-c", 130}, {"TERM", 143}, {"HUP", 129}};
    for (const auto& [way, status] : ways) {
        const Window window("2048");
        window.wait("Moves 0");
        BOOST_TEST(window.state(modes) == "1 1 0");
        status == 143 || status == 129 ? window.signal(way) : window.keys(way);
        const std::string screen = window.wait(fmt::format("status {}\n", status));
        BOOST_TEST(contains(screen, "restored"));
        BOOST_TEST(contains(screen, "--seed "));
        BOOST_TEST(window.state(modes) == "0 0 1");
    }
}

BOOST_AUTO_TEST_CASE(a_terminal_that_cannot_show_a_game_is_refused) {
    for (const std::string type : {"dumb", "no-such-type"}) {
        const Window window("2048", "TERM=" + type);
        BOOST_TEST(
            contains(window.wait("restored\nstatus 2"), "'" + type + "' cannot show a game"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
