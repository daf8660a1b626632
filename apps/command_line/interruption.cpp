#include "command_line/interruption.hpp"

#include <unistd.h>

#include <atomic>
#include <cstdint>
#include <ctime>

namespace tourney {
namespace {

/// `timeout` and launchers send one signal by two routes; a person takes longer to press again.
constexpr std::int64_t echo_milliseconds = 500;

std::atomic<int> noted = 0;
std::atomic<std::int64_t> noted_at = 0;
std::stop_source stop_request;

void note(int signal) {
    timespec clock{};
    clock_gettime(CLOCK_MONOTONIC, &clock);
    const std::int64_t now = (clock.tv_sec * 1000) + (clock.tv_nsec / 1'000'000);
    if (std::int64_t first = 0; noted_at.compare_exchange_strong(first, now)) {
        noted = signal;
        // Without callbacks this is a few atomic steps, and only the first signal comes here.
        stop_request.request_stop();
    } else if (signal == SIGINT && now - first > echo_milliseconds) {
        _exit(128 + signal);
    }
}

}  // namespace

Interruption::Interruption() {
    struct sigaction action{};
    action.sa_handler = note;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, &on_interrupt_);
    sigaction(SIGTERM, &action, &on_terminate_);
    // Ctrl-C may end a plugin's child first. Writing to it must then fail, and not end us.
    action.sa_handler = [](int /*signal*/) {};
    sigaction(SIGPIPE, &action, &on_broken_pipe_);
}

Interruption::~Interruption() {
    sigaction(SIGPIPE, &on_broken_pipe_, nullptr);
    if (noted == 0) {
        sigaction(SIGINT, &on_interrupt_, nullptr);
        sigaction(SIGTERM, &on_terminate_, nullptr);
    }
}

int Interruption::signal() {
    return noted;
}

std::stop_token Interruption::token() {
    return stop_request.get_token();
}

}  // namespace tourney
