#pragma once

#include "competitions/read/toml_fields.hpp"

namespace tourney {

/// `line` is that of the table which has the fields.
RuleText read_match_rule(std::span<const TomlField> fields, std::uint32_t line);

}  // namespace tourney
