/// One job, done for each combination of the values of ⟨vary⟩.
#pragma once

#include "commands/results/simulation.hpp"

#include <deque>

namespace tourney::commands {

/// A placeholder in the specs, such as {home}, with the values that it takes.
struct Variable {
    std::string name;
    std::vector<std::string> values;
    std::vector<double> numbers;  // empty unless every value is one
};

/// The combinations are numbered so that the last variable changes fastest.
struct Variables : std::vector<Variable> {
    [[nodiscard]] std::size_t combinations() const;

    /// Which of a variable's values a combination has.
    [[nodiscard]] std::size_t index_in(std::size_t combination, std::size_t variable) const;

    [[nodiscard]] const std::string& value_in(std::size_t combination, std::size_t variable) const {
        return at(variable).values[index_in(combination, variable)];
    }

    /// Such as "home=50, games=3". It leaves out the variable `except`.
    [[nodiscard]] std::string label(std::size_t combination, std::size_t except = SIZE_MAX) const;

    /// Puts a combination's values in place of the placeholders.
    [[nodiscard]] std::string filled(std::string_view spec, std::size_t combination) const;
};

struct SweepResult {
    Variables variables;
    std::vector<JobText> jobs;  // of each design, with the placeholders as they were typed
    std::uint32_t entrants = 0;
    std::uint64_t runs = 0;  // of each combination that was sampled

    // One of these has an item for each combination, and the other is empty.
    std::deque<ForecastResult> forecasts;
    std::vector<ComparisonResult> comparisons;

    bool is_saved = false;
    std::vector<std::string> warnings;
};

}  // namespace tourney::commands
