#pragma once

#include "loader/plugin.hpp"

namespace tourney::events {

/// Where an event's draws are found, and whether each is first tried in a child process.
class PluginSource {
public:
    PluginSource(SearchPath search, Probe probe = Probe::no)
        : search_(std::move(search)), probe_(probe) {}

    [[nodiscard]] PluginPointer open_draw(std::string_view spec) const {
        return open_plugin(Kind::draw, spec, search_, probe_);
    }

private:
    SearchPath search_;
    Probe probe_;
};

}  // namespace tourney::events
