/// Compiling a file for a field that is known only in part, or not at all.
#pragma once

#include "competitions/read/description.hpp"
#include "rules/machine/competition.hpp"

namespace tourney {

struct KnownField {
    std::optional<FieldFacts> players = std::nullopt;
    std::uint32_t size = 0;  // without them; 0 for the smallest that fits
};

struct Trial {
    Competition competition;
    std::vector<std::string> columns;  // that the file reads in the players' table
    std::vector<std::string> assumed;  // a sentence on each thing that was made up for it
};

/// Compiles for the given field, or else for the smallest invented field that fits. If none fits,
/// it throws the Mistake that it met most often.
Trial try_on_field(const Description& description, const KnownField& field);

}  // namespace tourney
