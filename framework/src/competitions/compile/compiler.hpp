#pragma once

#include "competitions/read/description.hpp"
#include "rules/machine/machine.hpp"

namespace tourney {

/// How many groups a stage may have where each is a node of its own, and how many nodes there may
/// be in all.
inline constexpr std::size_t max_separate_groups = 64;
inline constexpr std::size_t max_nodes = 256;

/// Throws a Mistake if the field cannot play it.
Competition compile_description(const Description& description, const FieldFacts& field, Use use);

/// A machine on a draw of stand-ins, which shows what the competition makes of any field.
Machine machine_on_stand_ins(const Competition& competition);

}  // namespace tourney
