/// A child process that is asked and answers in lines.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

namespace program {

/// What went wrong, in words that follow the referee's name.
struct RefereeFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Pipe {
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();

    int read_end = -1;
    int write_end = -1;
};

/// The child and whatever it starts have a process group of their own. So Ctrl-C does not reach
/// them in the middle of a game, and they all end with this object or with this process.
class Process {
public:
    /// Throws RefereeFault if it cannot be started. No shell reads the words.
    explicit Process(std::vector<std::string> words);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// The question ends in a line break. Throws RefereeFault unless one line comes back in time.
    std::string ask(std::string_view question, double seconds);

private:
    using Clock = std::chrono::steady_clock;

    void send(std::string_view question, Clock::time_point deadline) const;
    bool receive(std::string& text) const;
    bool has_ended(std::chrono::milliseconds patience);
    void end_group() const;
    [[noreturn]] void report(const std::string& if_alive);

    Pipe questions_;  // both ends stay open here, so that no write raises SIGPIPE
    Pipe answers_;
    Pipe lifeline_;
    pid_t guard_ = -1;  // it leads the group, and ends it once the lifeline closes
    pid_t child_ = -1;
    int status_ = 0;
};

}  // namespace program
