/// What the classes of <tourney/loaded.hpp> hold. It is not installed, and so is free to change.
#pragma once

#include "loader/run_field.hpp"

#include <tourney/loaded.hpp>

namespace tourney::detail {

struct FieldHandle {
    FieldPointer field;
    std::shared_ptr<RunField> run = nullptr;  // from `start_run` on, where the field keeps state
};

struct PluginHandle {
    PluginPointer plugin;
};

}  // namespace tourney::detail
