#include "tables/notes.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace tourney {

std::string Note::message() const {
    std::string place = source;
    if (line != 0) {
        place += ", line " + std::to_string(line);
    }
    if (more_lines != 0) {
        place += " and " + with_commas(more_lines) + " more";
    }
    return source.empty() ? text : place + ": " + text;
}

void add_note(Notes& notes, Note note) {
    const auto same = std::ranges::find_if(notes, [&](const Note& other) {
        return other.text == note.text && other.source == note.source;
    });
    if (same == notes.end()) {
        notes.push_back(std::move(note));
    } else if (note.line != same->line) {
        ++same->more_lines;
    }
}

}  // namespace tourney
