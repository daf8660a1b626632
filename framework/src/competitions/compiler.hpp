#pragma once

#include "competitions/description.hpp"
#include "formats/competition.hpp"

namespace tourney {

/// How many groups a stage may have where each is a node of its own, and how many nodes there may
/// be in all.
inline constexpr std::size_t max_separate_groups = 64;
inline constexpr std::size_t max_table_groups = 256;
inline constexpr std::uint32_t max_file_entrants = 65536;
inline constexpr std::size_t max_nodes = 256;

/// `text` is the file's, which the competition keeps. Throws a Mistake if the field cannot play it.
Competition compile_description(const Description& description, const std::string& text,
                                const FieldFacts& field, Use use);

}  // namespace tourney
