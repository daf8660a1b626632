#pragma once

#include "arcade/scenes/canvas.hpp"
#include "support/files.hpp"

#include <functional>
#include <string>
#include <vector>

namespace tourney::test {

/// A program in a real terminal of 80 by 24: a tmux server of its own, which ends with this.
/// After the program the window shows "status N", and "restored" if its modes are as they were.
class Window {
public:
    explicit Window(const std::string& arguments, const std::string& environment = "",
                    const std::string& program = "tourney-arcade");
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Keys as tmux names them: "a Enter Left".
    void keys(const std::string& names) const;
    void type(const std::string& text) const;

    /// All in one burst, as from a quick hand on a slow line.
    void click(const std::vector<arcade::Point>& points) const;

    void resize(arcade::Size size) const;
    void signal(const std::string& name) const;

    /// The screen, once it passes the check. Throws, with the screen, if it does not in a minute.
    std::string wait(const std::function<bool(const std::string&)>& check,  // NOLINT(*-nodiscard)
                     const std::string& what) const;
    std::string wait(const std::string& text) const;  // NOLINT(*-nodiscard)

    /// Waits for the text, and returns where it begins.
    [[nodiscard]] arcade::Point find(const std::string& text) const;

    /// The screen with the escape sequences of its colours.
    [[nodiscard]] std::string in_colour() const;

    /// A tmux format, such as "#{alternate_on}".
    [[nodiscard]] std::string state(const std::string& format) const;

private:
    std::string tmux(const std::string& command) const;  // NOLINT(*-nodiscard)

    Scratch scratch_;
};

}  // namespace tourney::test
