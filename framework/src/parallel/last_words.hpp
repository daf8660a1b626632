#pragma once

#include <string_view>

namespace tourney {

/// Writes a message on standard error if the process ends while this object lives. A library that
/// exits by itself runs none of our code, so a child process keeps watch.
class LastWords {
public:
    explicit LastWords(std::string_view message);
    LastWords(const LastWords&) = delete;
    LastWords& operator=(const LastWords&) = delete;
    ~LastWords();

private:
    int child_ = -1;
    int lifeline_ = -1;  // the child reads the end of this pipe once the process is gone
};

}  // namespace tourney
