/// What a program can learn from an error, beside its message.
#pragma once

#include <tourney/sdk/input.hpp>

#include <cstdint>
#include <string>

namespace tourney {

enum class ErrorCode : std::uint8_t {
    bad_option,      // one is missing, is out of range, or does not go with another
    bad_table,       // a line of a table
    bad_checkpoint,  // it is damaged, belongs to another job, or cannot be read or written
    bad_input,       // anything else that the user can mend
    plugin_fault,
    out_of_memory,
    cancelled,
    failure  // anything else, such as a full disk
};

/// Where the fault is. A part that is not known is empty or 0.
struct ErrorPlace {
    std::string option = {};
    std::string source = {};  // a file, as messages call it
    std::uint32_t line = 0;
};

/// Bad input whose kind and place are known. The message still says all that a reader needs.
class InputError : public BadInput {
public:
    InputError(ErrorCode code, ErrorPlace place, const std::string& message)
        : BadInput(message), code_(code), place_(std::move(place)) {}

    [[nodiscard]] ErrorCode code() const { return code_; }
    [[nodiscard]] const ErrorPlace& place() const { return place_; }

private:
    ErrorCode code_;
    ErrorPlace place_;
};

[[noreturn]] inline void refuse_option(std::string_view option, const std::string& message) {
    throw InputError(ErrorCode::bad_option, {std::string(option)}, message);
}

}  // namespace tourney
