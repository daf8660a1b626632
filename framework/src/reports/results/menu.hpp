/// What the menu shows on a terminal: a run's rounds, its table, its brackets, the odds from where
/// it stands, and the lists to choose from.
#pragma once

#include "commands/results/simulation.hpp"
#include "reports/output.hpp"
#include "reports/pictures/brackets/tree.hpp"
#include "simulation/plain/stepped_run.hpp"

namespace tourney {

/// Each table lists so many lines, and only counts the rest.
inline constexpr std::size_t most_menu_lines = 128;

/// The results of one round, with their scores and coin tosses.
void write_round(const Output& output, std::span<const SteppedRun::Played> round,
                 const Namer& name);

void write_standings(const Output& output, const SteppedRun& run, const Namer& name);

/// Draws each bracket that has begun, and says whether there is one. `is_seeded` tells whether the
/// seeds made the first stage's draw.
bool write_brackets(const Output& output, const SteppedRun& run, const Namer& name, bool is_seeded);

/// The chances that are still open, best first.
void write_position_odds(const Output& output, const commands::ForecastResult& result,
                         const Namer& name);

struct MenuChoice {
    std::string name;
    std::string summary;
};

/// A numbered list, with each choice on one line.
void write_choices(const Output& output, std::span<const MenuChoice> choices);

}  // namespace tourney
