#include "arcade/measure.hpp"
#include "arcade/solve.hpp"
#include "arcade/terminal/play.hpp"
#include "arcade/word_file.hpp"
#include "command_line/program.hpp"
#include "command_line/terminal.hpp"
#include "commands/options.hpp"
#include "core/streams.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

namespace tourney::arcade {
namespace {

std::string describe_bots() {
    std::string text;
    for (const Cabinet& cabinet : cabinets()) {
        text += "\n\nThe bots of " + cabinet.name + ":";
        for (const games::Rung& rung : cabinet.ladder) {
            const std::string setting =
                rung.setting.empty() ? "" : fmt::format("[:{}={}]", rung.setting, rung.fallback);
            text += fmt::format("\n  {:<22}{}", std::string(rung.name) + setting, rung.help);
        }
    }
    return text;
}

using commands::Arguments;

commands::Command arcade_command() {
    using commands::Parameter;
    using commands::Type;
    static const std::string description =
        "Plays a game in the terminal, or measures a bot. With no game named, it offers the four." +
        describe_bots();
    return {
        .name = "",
        .summary = "",
        .description = description,
        .example = "battleship --bot best --games 1000 --seed 1",
        .parameters =
            {Parameter{"game", Type::text, "[battleship|connect4|2048|hangman]", ""}.positional(
                 Parameter::Position::optional),
             Parameter{"bot", Type::text, "SPEC",
                       "the opponent, the giver of hints, or the bot to measure; best by default"},
             Parameter{"games", Type::count, "N",
                       "has the bot play so many games unseen, and reports how it did", 1,
                       most_games},
             commands::flag(
                 "solve", "connect4: reads positions such as 4453, and prints their exact scores"),
             Parameter{"words", Type::path, "FILE", "hangman: another list, with one word a line"},
             Parameter{"encoding", Type::text, "NAME", "of that list, if it is not UTF-8"},
             commands::option::seed, commands::option::threads, commands::option::output},
        .program = "tourney-arcade"};
}

/// The game that is named, or else all of them.
std::span<const Cabinet> chosen_cabinets(const Arguments& arguments) {
    if (!arguments.has("game")) {
        return cabinets();
    }
    const std::string name = arguments.text("game");
    std::vector<std::string> names;
    for (const Cabinet& cabinet : cabinets()) {
        if (cabinet.name == fold(name)) {
            return {&cabinet, 1};
        }
        names.push_back(cabinet.name);
    }
    throw BadInput("there is no game " + quote(name) + "; " + suggest(name, names));
}

games::BotSpec chosen_bot(const Arguments& arguments, const Cabinet& cabinet) {
    const std::string spec = arguments.text("bot", "best");
    try {
        return games::parse_bot(cabinet.ladder, spec);
    } catch (const BadInput& error) {
        throw BadInput(fmt::format("--bot, for {}: {}", cabinet.name, error.what()));
    }
}

void refuse_stray_flags(const Arguments& arguments, std::span<const Cabinet> chosen) {
    const auto needs = [&](const char* flag, bool met, const char* what) {
        if (arguments.has(flag) && !met) {
            throw BadInput(fmt::format("--{} needs {}", flag, what));
        }
    };
    const bool single = chosen.size() == 1;
    needs("solve", single && chosen[0].name == "connect4", "the game connect4");
    needs("words", !single || chosen[0].name == "hangman", "the game hangman");
    needs("encoding", arguments.has("words"), "--words");
    needs("games", single, "a game, as in: tourney-arcade 2048 --games 100");
    arguments.refuse_together("solve", {"bot", "games", "output", "threads"});
    for (const char* flag : {"output", "threads"}) {
        needs(flag, arguments.has("games"), "--games");
    }
}

int run(Words words) {
    const commands::Command command = arcade_command();
    const Arguments arguments = parse_arguments(command, words);
    const std::span chosen = chosen_cabinets(arguments);
    refuse_stray_flags(arguments, chosen);
    const std::uint64_t seed = seed_or_new(arguments);
    if (arguments.has("solve")) {
        solve_positions(std::cin, std::cout);
        return 0;
    }
    const hangman::WordList list =
        arguments.has("words") ? read_word_file(arguments.text("words"), arguments.text("encoding"))
                               : hangman::WordList::built_in();
    std::uint64_t visits = 0;
    const auto set_up = [&](const games::BotSpec& bot) {
        return Setup{bot, &list, keyed_stream({seed}, visits++, Purpose::field)};
    };
    if (const std::optional games = arguments.count("games")) {
        measure(chosen[0], set_up(chosen_bot(arguments, chosen[0])),
                {*games, seed, threads_or_cores(arguments)}, chosen_output(arguments));
        return 0;
    }
    std::vector<Lobby::Offer> offers;
    for (const Cabinet& cabinet : chosen) {
        offers.push_back({cabinet.title, [&, bot = chosen_bot(arguments, cabinet)] {
                              return cabinet.scene(set_up(bot));
                          }});
    }
    Lobby lobby(std::move(offers));
    const int status = play(lobby);
    if (!arguments.has("seed")) {
        std::cerr << "To have the same luck again, add --seed " << seed << '\n';
    }
    return status;
}

}  // namespace
}  // namespace tourney::arcade

int main(int count, char** arguments) {
    return tourney::run_program("tourney-arcade", count, arguments, tourney::arcade::run);
}
