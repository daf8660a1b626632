#include "process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <tourney/sdk/input.hpp>

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>

namespace program {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longest_answer = std::size_t{1} << 20U;

/// Starts a program in a process group, or in a new one if `group` is 0.
pid_t spawn(std::vector<std::string> words, pid_t group, int input, int output) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t child = -1;
    const int error =
        posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error == 0) {
        return child;
    }
    std::string cause = "could not be started (" + std::generic_category().message(error) + ")";
    if (error == EACCES || error == ENOEXEC) {
        cause += "; a script needs chmod +x and a first line such as #!/usr/bin/env python3";
    } else if (error == ENOENT && access(arguments[0], F_OK) == 0) {
        cause += words[0].find('/') == std::string::npos ? "; write ./ before its name"
                                                         : "; check its first line, with the #!";
    }
    throw RefereeFault(cause);
}

/// Returns false at the deadline.
bool wait_for(int descriptor, short events, std::chrono::steady_clock::time_point deadline) {
    pollfd waiting{descriptor, events, 0};
    while (true) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(
            deadline - std::chrono::steady_clock::now());
        const int ready = poll(&waiting, 1, static_cast<int>(std::max(left, 0ms).count()));
        if (ready >= 0 || errno != EINTR) {
            return ready > 0;
        }
    }
}

}  // namespace

Pipe::Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
    }
    read_end = ends[0];
    write_end = ends[1];
}

Pipe::~Pipe() {
    close(read_end);
    close(write_end);
}

Process::Process(std::vector<std::string> words)
    : guard_(spawn({"/bin/sh", "-c", "read line; kill -s KILL 0"}, 0, lifeline_.read_end,
                   STDERR_FILENO)) {
    try {
        child_ = spawn(std::move(words), guard_, questions_.read_end, answers_.write_end);
    } catch (...) {
        end_group();
        throw;
    }
    close(std::exchange(answers_.write_end, -1));
    fcntl(questions_.write_end, F_SETFL, O_NONBLOCK);
    fcntl(answers_.read_end, F_SETFL, O_NONBLOCK);
}

/// The child sees the end of its input, and gets a moment to finish.
Process::~Process() {
    close(std::exchange(questions_.write_end, -1));
    has_ended(500ms);
    end_group();
}

void Process::end_group() const {
    kill(-guard_, SIGKILL);
    waitpid(guard_, nullptr, 0);
    if (child_ > 0) {
        kill(child_, SIGKILL);  // it may have left the group
        waitpid(child_, nullptr, 0);
    }
}

bool Process::has_ended(std::chrono::milliseconds patience) {
    for (const auto deadline = Clock::now() + patience; child_ > 0 && Clock::now() < deadline;) {
        if (waitpid(child_, &status_, WNOHANG) != 0) {
            child_ = -1;
        } else {
            std::this_thread::sleep_for(1ms);
        }
    }
    return child_ < 0;
}

void Process::report(const std::string& if_alive) {
    if (!has_ended(200ms)) {
        throw RefereeFault(if_alive);
    }
    throw RefereeFault(WIFSIGNALED(status_)
                           ? std::string("died (") + strsignal(WTERMSIG(status_)) + ")"
                           : "ended with the status " + std::to_string(WEXITSTATUS(status_)) +
                                 " and no answer; it must answer each line until its input ends");
}

/// A child that does not read will not answer either, so the wait for its answer reports that.
void Process::send(std::string_view question, Clock::time_point deadline) const {
    do {
        const ssize_t sent = write(questions_.write_end, question.data(), question.size());
        question.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(sent, 0)));
    } while (!question.empty() && wait_for(questions_.write_end, POLLOUT, deadline));
}

/// Adds what has arrived to the text. Returns false at the end of the child's output.
bool Process::receive(std::string& text) const {
    std::array<char, 4096> buffer;
    const ssize_t count = read(answers_.read_end, buffer.data(), buffer.size());
    text.append(buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return count != 0;
}

std::string Process::ask(std::string_view question, double seconds) {
    const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                             std::chrono::duration<double>(seconds));
    const std::string too_much = "wrote more than one line for a game; any other output belongs on "
                                 "its standard error";
    std::string answer;
    if (receive(answer); !answer.empty()) {
        throw RefereeFault(too_much);
    }
    send(question, deadline);
    // To fall asleep and be woken takes longer than a quick game.
    for (const auto patience = Clock::now() + 100us; answer.empty() && Clock::now() < patience;) {
        std::this_thread::yield();
        receive(answer);
    }
    while (answer.find('\n') == std::string::npos) {
        if (!wait_for(answers_.read_end, POLLIN, deadline) || Clock::now() > deadline + 1s) {
            report("gave no answer within " + tourney::to_text(seconds) +
                   " s; it must flush each line that it writes, and the option seconds gives it "
                   "longer");
        }
        if (!receive(answer)) {
            report("closed its output");
        }
        if (answer.size() > longest_answer) {
            throw RefereeFault("wrote a line of more than 1 MiB");
        }
    }
    if (answer.find('\n') + 1 < answer.size()) {
        throw RefereeFault(too_much);
    }
    answer.pop_back();
    return answer;
}

}  // namespace program
