#pragma once

#include "core/spec.hpp"
#include "reports/json/writer.hpp"

namespace tourney {

/// Of a plugin, or of a kind of stage.
inline JsonWriter::Value option_json(const Option& option) {
    return {{"name", option.name},
            {"takes", describe_type(option)},
            {"default", describe_default(option)},
            {"help", option.help}};
}

}  // namespace tourney
