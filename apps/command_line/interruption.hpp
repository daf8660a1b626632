#pragma once

#include <csignal>
#include <stop_token>

namespace tourney {

/// While one exists, Ctrl-C and a scheduler's SIGTERM only ask the work to stop in good order. A
/// second Ctrl-C ends the process. There is at most one at a time.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    /// After a signal the handlers stay, so that its echo cannot cut the output short.
    ~Interruption();

    /// The first signal that was noted, or 0. Any thread may ask.
    static int signal();

    /// That signal requests its stop. Register no callback on it: that would run in the handler.
    static std::stop_token token();

private:
    struct sigaction on_interrupt_{};
    struct sigaction on_terminate_{};
    struct sigaction on_broken_pipe_{};
};

}  // namespace tourney
