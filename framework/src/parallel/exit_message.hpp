#pragma once

#include <string_view>

namespace tourney {

/// Writes a message on standard error if the process ends while this object lives. MPI may end the
/// process without running any of our code, so a child process waits to write the message.
class ExitMessage {
public:
    explicit ExitMessage(std::string_view message);
    ExitMessage(const ExitMessage&) = delete;
    ExitMessage& operator=(const ExitMessage&) = delete;
    ~ExitMessage();

private:
    int child_ = -1;
    int pipe_ = -1;  // the child sees this pipe close once the process is gone
};

}  // namespace tourney
