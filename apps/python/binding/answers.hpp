/// From what a Python container's methods return, to the boundary's records. Each throws TypeError
/// for a value of the wrong form. The host checks the numbers themselves.
#pragma once

#include <pybind11/pybind11.h>
#include <tourney/sdk/heat.hpp>

#include <span>
#include <string>
#include <vector>

namespace tourney::python {

Odds odds_from(pybind11::handle answer);
std::vector<ScoreOdds> score_odds_from(pybind11::handle answer);
/// `counts` are the names that the container declares.
DetailedOutcome outcome_from(pybind11::handle answer, std::span<const std::string> counts);
/// None stands for an entrant who does not finish.
void heat_scores_from(pybind11::handle answer, std::span<double> scores);
/// Empty unless the answer is a dict with a note.
std::string note_from(pybind11::handle answer);
HeatSizes heat_sizes_from(pybind11::handle answer);
std::vector<std::string> count_names_from(pybind11::handle answer);
double strength_from(pybind11::handle answer);

}  // namespace tourney::python
