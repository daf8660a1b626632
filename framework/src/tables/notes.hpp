/// What a reader assumed or left out, for a front end to show as warnings.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tourney {

struct Note {
    /// By this a front end can add a hint of its own, such as the option that sets an encoding.
    enum class Topic : std::uint8_t { encoding, sheet, column, rows, order };

    Topic topic = Topic::rows;
    std::string source;
    std::uint32_t line = 0;  // the first that it concerns; 0 for the whole file
    std::string text;
    std::uint32_t more_lines = 0;

    /// "cup.csv, line 3 and 2 more: ..."
    [[nodiscard]] std::string message() const;
};

using Notes = std::vector<Note>;

/// The same words about another line of the same file only raise a count.
void add_note(Notes& notes, Note note);

}  // namespace tourney
