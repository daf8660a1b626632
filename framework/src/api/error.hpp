/// The API fails by exceptions, and lets those of a caller's own functions pass unchanged.
#pragma once

#include "core/input_error.hpp"

#include <stdexcept>
#include <string>

namespace tourney::api {

/// A call was stopped, and has no result.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("the job was cancelled") {}
};

struct Error {
    ErrorCode code;
    std::string message;  // with options in marks; see core/option_marks.hpp
    ErrorPlace place = {};

    /// Whether the user can mend it by giving other options or files.
    [[nodiscard]] bool is_bad_input() const { return code <= ErrorCode::bad_input; }
};

Error error_of(const std::exception& exception);

}  // namespace tourney::api
