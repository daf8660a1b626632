#include "tourney/menu/piped_menu.hpp"

#include "command_line/program.hpp"
#include "core/text.hpp"
#include "tourney/menu/options.hpp"
#include "tourney/prompt.hpp"

#include <iostream>

namespace tourney::menu {
namespace {

/// Shows the menu and does what is chosen. False once that is Exit.
bool take_piped_step(Session& session) {
    std::cout << "Choose one:\n";
    for (std::size_t index = 0; index < basic_options.size(); ++index) {
        std::cout << "    " << index + 1 << " - " << basic_options[index] << '\n';
    }
    const std::string answer = ask("");
    const std::string choice = fold(answer) == "q" ? "5" : answer;
    if (choice == "1") {
        session.create(ask(session.levels_question() + ":"));
    } else if (choice == "2") {
        session.assign([](const std::string& question) { return ask(question); });
    } else if (choice == "3") {
        while (!session.winner()) {
            session.play_round();
        }
        std::cout << "Winner\n" << session.winner().value_or("") << '\n';
    } else if (choice == "4") {
        session.write_table(Output{std::cout});
    } else if (choice != "5") {
        throw BadInput("type a number from 1 to 5" +
                       (choice.empty() ? "" : ", not " + quote(choice)));
    }
    return choice != "5";
}

}  // namespace

void run_piped(Session& session) {
    for (bool more = true; more;) {
        try {
            more = take_piped_step(session);
        } catch (const BadInput& error) {
            std::cout << "Sorry, " << with_flags(error.what()) << ".\n";
        } catch (const EndOfInput&) {
            more = false;
        }
    }
}

}  // namespace tourney::menu
