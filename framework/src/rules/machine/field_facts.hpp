#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

/// A column that sorts the field into named parts, such as groups or conferences.
struct Division {
    std::vector<std::string> names;    // in natural order
    std::vector<std::uint32_t> parts;  // by entrant, from 1; 0 for an empty cell
};

/// What the rules may ask about a field before it plays. An answer is empty where nothing is known.
struct FieldFacts {
    // NOLINTNEXTLINE(google-explicit-constructor): a size alone is a field without a table
    FieldFacts(std::uint32_t entrants) : size(entrants) {}

    std::uint32_t size;
    /// A column of the players' table, by entrant. An empty cell is 0. Throws BadInput for a cell
    /// that is no number.
    std::function<std::vector<double>(std::string_view)> numbers = [](std::string_view) {
        return std::vector<double>();
    };
    /// The column of ratings, under any of its names.
    std::function<std::vector<double>()> ratings = [] { return std::vector<double>(); };
    /// A column of yes and no.
    std::function<std::vector<std::uint8_t>(std::string_view)> flags = [](std::string_view) {
        return std::vector<std::uint8_t>();
    };
    std::function<Division(std::string_view)> division = [](std::string_view) {
        return Division();
    };
    /// Each entrant's strength. It is known only for a field that comes from a table.
    std::function<std::vector<double>()> strengths = [] { return std::vector<double>(); };
};

}  // namespace tourney
