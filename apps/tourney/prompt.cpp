#include "tourney/prompt.hpp"

#include "core/text.hpp"

#include <unistd.h>

#include <iostream>

namespace tourney {

std::string ask(const std::string& question, std::ostream& stream,
                const std::function<void()>& wait) {
    // A terminal echoes the answer and its line break. A pipe does not, so the line ends here.
    const bool typed = isatty(STDIN_FILENO) != 0;
    if (typed) {
        stream << question << (question.empty() ? "> " : " ");
    } else if (!question.empty()) {
        stream << question << '\n';
    }
    stream.flush();
    if (wait) {
        wait();
    }
    constexpr std::size_t longest = 4096;
    std::string line;
    for (char letter = 0; std::cin.get(letter) && letter != '\n';) {
        line.append(line.size() < longest ? 1 : 0, letter);
    }
    if (!std::cin && line.empty()) {
        stream << (typed ? "\n" : "");
        throw EndOfInput();
    }
    return std::string(trim(line));
}

}  // namespace tourney
