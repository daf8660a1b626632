#pragma once

#include "api/api.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"

namespace tourney::test {

/// A test program is not in the installed tree, so it must be told where the plugins are.
inline api::PluginOptions shipped_plugins() {
    return {{built_file("lib/tourney/plugins")}};
}

template <class Request = api::SimulateRequest> Request of_entrants(std::uint64_t count) {
    Request request;
    request.entrants = count;
    request.plugins = shipped_plugins();
    return request;
}

inline api::SimulateRequest of_players(const std::string& file) {
    api::SimulateRequest request;
    request.players = file;
    request.plugins = shipped_plugins();
    return request;
}

inline api::Error error_from(const std::function<void()>& call) {
    try {
        call();
    } catch (const std::exception& exception) {
        return api::error_of(exception);
    }
    throw std::logic_error("the call did not fail");
}

}  // namespace tourney::test
