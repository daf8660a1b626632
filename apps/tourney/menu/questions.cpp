#include "tourney/menu/questions.hpp"

#include "command_line/program.hpp"
#include "command_line/terminal.hpp"
#include "core/text.hpp"
#include "tourney/menu/cancel_key.hpp"
#include "tourney/prompt.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include <iostream>

namespace tourney::menu {

std::string ask_or_cancel(const std::string& question) {
    const CancelKey key;
    std::string answer = ask(question, std::cout, [&] {
        if (!key.wait_for_input()) {
            std::cout << '\n';
            throw StepCancelled();
        }
    });
    if (fold(answer) == "q" || answer == "\x1b") {
        throw StepCancelled();
    }
    return answer;
}

void ask_until_taken(const std::string& question, const std::string& usual,
                     const std::function<void(const std::string&)>& take) {
    while (true) {
        const std::string answer = ask_or_cancel(printable(
            fmt::format(fmt::runtime(usual.empty() ? "{}:" : "{} [{}]:"), question, usual)));
        try {
            take(answer.empty() ? usual : answer);
            return;
        } catch (const BadInput& error) {
            tell_to_try_again(error);
        }
    }
}

void tell_to_try_again(const std::exception& error) {
    std::string text = "Try again: " + with_flags(error.what());
    if (isatty(STDOUT_FILENO) == 0) {
        std::cout << text << ".\n";
        return;
    }
    Output output{std::cout};
    output.width = terminal_size().columns;
    write_wrapped(output, text.append(text.ends_with('?') ? "" : "."));
}

void write_how_to_answer(const Output& output, bool has_brackets) {
    const std::string enter = has_brackets ? "Enter takes what is in brackets. " : "";
    output.stream << emphasised(output, Emphasis::faint,
                                enter + "To cancel, type q or press Ctrl-C.")
                  << '\n';
}

}  // namespace tourney::menu
