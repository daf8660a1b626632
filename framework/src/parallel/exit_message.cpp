#include "parallel/exit_message.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace tourney {

ExitMessage::ExitMessage(std::string_view message) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        return;  // the work matters more than the message
    }
    child_ = fork();
    if (child_ == 0) {
        close(ends[1]);
        setsid();  // a launcher ends the whole group of a process that fails
        char unused = 0;
        const bool is_gone = read(ends[0], &unused, 1) == 0;
        _exit(is_gone && write(STDERR_FILENO, message.data(), message.size()) > 0 ? 0 : 1);
    }
    close(ends[0]);
    pipe_ = ends[1];
}

ExitMessage::~ExitMessage() {
    if (child_ > 0) {
        kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
    }
    if (pipe_ >= 0) {
        close(pipe_);
    }
}

}  // namespace tourney
