#include "loader/child.hpp"

#include "core/text.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <optional>
#include <system_error>

namespace tourney {
namespace {

using Clock = std::chrono::steady_clock;

constexpr char returned_mark = 'R';
constexpr char threw_mark = 'T';

[[noreturn]] void run_as_child(const std::function<std::string()>& work, int pipe) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    // Whatever the work prints or reads must not mix with the program's own output and input.
    const int nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (nothing >= 0) {
            dup2(nothing, stream);
        }
    }
    std::string message;
    try {
        message = returned_mark + work();
    } catch (const std::exception& error) {
        message = threw_mark + std::string(error.what());
    } catch (...) {
        message = threw_mark + std::string("it threw something that is no std::exception");
    }
    std::FILE* stream = fdopen(pipe, "w");
    const bool sent = stream != nullptr &&
                      std::fwrite(message.data(), 1, message.size(), stream) == message.size();
    _exit(sent && std::fclose(stream) == 0 ? 0 : 1);
}

/// Returns nothing if the pipe is still open at the deadline.
std::optional<std::string> read_until(int pipe, Clock::time_point deadline) {
    std::string text;
    while (Clock::now() < deadline) {
        pollfd waiting{pipe, POLLIN, 0};
        if (poll(&waiting, 1, 100) <= 0) {
            continue;
        }
        std::array<char, 4096> buffer{};
        const ssize_t count = read(pipe, buffer.data(), buffer.size());
        if (count <= 0) {
            return text;
        }
        text.append(buffer.data(), static_cast<std::size_t>(count));
    }
    return std::nullopt;
}

std::string cause_of_death(int status) {
    if (!WIFSIGNALED(status)) {
        return "it ended the process, with status " + std::to_string(WEXITSTATUS(status));
    }
    switch (WTERMSIG(status)) {
        case SIGSEGV:
        case SIGBUS:
            return "it crashed: it used memory that is not its own (a segmentation fault)";
        case SIGABRT:
            return "it crashed: it aborted, as after a failed assertion or an uncaught exception";
        case SIGFPE:
            return "it crashed: an arithmetic fault, such as a division by zero";
        default:
            return std::string("it crashed: ") + strsignal(WTERMSIG(status));
    }
}

}  // namespace

ChildReport run_in_child(const std::function<std::string()>& work, std::chrono::seconds limit) {
    std::array<int, 2> ends{};
    const pid_t child = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (child < 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start a child process");
    }
    if (child == 0) {
        close(ends[0]);
        run_as_child(work, ends[1]);
    }
    close(ends[1]);
    const std::optional message = read_until(ends[0], Clock::now() + limit);
    close(ends[0]);
    if (!message) {
        kill(child, SIGKILL);
    }
    int status = 0;
    waitpid(child, &status, 0);
    using End = ChildReport::End;
    if (!message) {
        const auto seconds = static_cast<std::uint64_t>(limit.count());
        return {End::died, "it hung: no answer within " + counted(seconds, "second")};
    }
    if (message->empty() || WIFSIGNALED(status)) {
        return {End::died, cause_of_death(status)};
    }
    return {message->front() == returned_mark ? End::returned : End::threw, message->substr(1)};
}

}  // namespace tourney
