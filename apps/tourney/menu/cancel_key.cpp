#include "tourney/menu/cancel_key.hpp"

#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <iostream>

namespace tourney::menu {
namespace {

std::atomic<std::stop_source*> listening = nullptr;

void note_cancel_key(int /*signal*/) {
    if (std::stop_source* source = listening) {
        source->request_stop();
    }
}

}  // namespace

CancelKey::CancelKey() {
    listening = &pressed_;
    struct sigaction action{};
    action.sa_handler = note_cancel_key;
    // So that a second press still ends a plugin that hangs.
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    sigaction(SIGINT, &action, &before_);
}

CancelKey::~CancelKey() {
    sigaction(SIGINT, &before_, nullptr);
    listening = nullptr;
}

/// The signal is let through only inside ppoll, so it cannot fall between the test and the wait.
bool CancelKey::wait_for_input() const {
    sigset_t interrupt;
    sigset_t usual;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    pthread_sigmask(SIG_BLOCK, &interrupt, &usual);
    pollfd input{STDIN_FILENO, POLLIN, 0};
    while (!pressed_.stop_requested() && std::cin.rdbuf()->in_avail() <= 0 &&
           ppoll(&input, 1, nullptr, &usual) < 0 && errno == EINTR) {
    }
    pthread_sigmask(SIG_SETMASK, &usual, nullptr);
    return !pressed_.stop_requested();
}

}  // namespace tourney::menu
