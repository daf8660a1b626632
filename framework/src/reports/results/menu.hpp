/// What the menu shows on a terminal: a knockout's rounds, the odds from where it stands, and the
/// plugins to choose from.
#pragma once

#include "commands/jobs/knockout_position.hpp"
#include "loader/catalogue.hpp"
#include "reports/output.hpp"

namespace tourney {

/// The matches of one round, with their scores and coin tosses. Those past `most` are only counted.
void write_round(const Output& output, const PluginField& field,
                 std::span<const BracketMatch> matches, std::size_t most);

/// The chance of each round still to come, best first. Entrants past `most` are only counted.
void write_position_odds(const Output& output, const commands::KnockoutPosition& position,
                         const commands::ForecastResult& result, std::size_t most);

/// A numbered list, with each plugin on one line.
void write_choices(const Output& output, std::span<const CatalogueEntry> entries);

}  // namespace tourney
