#include "api/error.hpp"

#include "loader/library.hpp"

#include <new>

namespace tourney::api {

Error error_of(const std::exception& exception) {
    if (const auto* known = dynamic_cast<const InputError*>(&exception)) {
        return {known->code(), known->what(), known->place()};
    }
    if (dynamic_cast<const BadInput*>(&exception) != nullptr) {
        return {ErrorCode::bad_input, exception.what()};
    }
    if (dynamic_cast<const PluginFault*>(&exception) != nullptr) {
        return {ErrorCode::plugin_fault, exception.what()};
    }
    if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr) {
        return {ErrorCode::out_of_memory, "there is not enough memory for this job"};
    }
    const bool cancelled = dynamic_cast<const Cancelled*>(&exception) != nullptr;
    return {cancelled ? ErrorCode::cancelled : ErrorCode::failure, exception.what()};
}

}  // namespace tourney::api
