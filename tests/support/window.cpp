#include "support/window.hpp"

#include "core/text.hpp"
#include "support/run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <thread>

namespace tourney::test {

Window::Window(const std::string& arguments, const std::string& environment,
               const std::string& program) {
    // The leak check at exit spins for ever if the window closes under it.
    constexpr std::string_view pattern = R"sh(trap : INT
cd {}
unset NO_COLOR LINES COLUMNS
before=$(stty -g)
env ASAN_OPTIONS=detect_leaks=0 TERM=xterm-256color {} sh -c 'echo $$ >pid; exec "$@"' - {} {}
status=$?
[ "$(stty -g)" = "$before" ] && echo restored
echo "status $status"
read -r line
)sh";
    const std::string script = fmt::format(pattern, word(scratch_.folder()), environment,
                                           word(built_file("bin/" + program)), arguments);
    tmux("new-session -d -x 80 -y 24 sh " + word(scratch_.write("script", script)));
}

Window::~Window() {
    try {
        tmux("kill-server");
    } catch (...) {  // NOLINT(bugprone-empty-catch): then it has ended already
    }
}

std::string Window::tmux(const std::string& command) const {
    const Ran ran = shell(fmt::format("LC_ALL=C.UTF-8 tmux -u -f /dev/null -S {} {}",
                                      word(scratch_.folder() + "/socket"), command));
    if (ran.status != 0) {
        throw std::runtime_error("tmux " + command + ": " + ran.errors);
    }
    return ran.output;
}

void Window::keys(const std::string& names) const {
    tmux("send-keys " + names);
}

void Window::type(const std::string& text) const {
    keys("-l -- " + word(text));
}

void Window::click(const std::vector<arcade::Point>& points) const {
    std::string bytes;
    for (const auto& [x, y] : points) {
        bytes += fmt::format("\033[<0;{0};{1}M\033[<0;{0};{1}m", x + 1, y + 1);
    }
    type(bytes);
}

void Window::resize(arcade::Size size) const {
    tmux(fmt::format("resize-window -x {} -y {}", size.width, size.height));
}

void Window::signal(const std::string& name) const {
    shell(fmt::format("kill -s {} {}", name, read_file(scratch_.folder() + "/pid")));
}

std::string Window::wait(const std::function<bool(const std::string&)>& check,
                         const std::string& what) const {
    using namespace std::chrono;
    for (const auto start = steady_clock::now();; std::this_thread::sleep_for(5ms)) {
        std::string screen = tmux("capture-pane -p");
        if (check(screen)) {
            return screen;
        }
        if (steady_clock::now() - start > 1min) {
            throw std::runtime_error(fmt::format("the screen never showed {}:\n{}", what, screen));
        }
    }
}

std::string Window::wait(const std::string& text) const {
    return wait([&](const std::string& screen) { return screen.find(text) != std::string::npos; },
                text);
}

arcade::Point Window::find(const std::string& text) const {
    const std::string screen = wait(text);
    const std::vector lines = split(screen.substr(0, screen.find(text)), '\n');
    return {static_cast<int>(display_width(lines.back())), static_cast<int>(lines.size()) - 1};
}

std::string Window::in_colour() const {
    return tmux("capture-pane -p -e");
}

std::string Window::state(const std::string& format) const {
    return std::string(trim(tmux("display-message -p " + word(format))));
}

}  // namespace tourney::test
