#include "tables/note_warnings.hpp"

#include <algorithm>

namespace tourney {
namespace {

const char* hint_on(Note::Topic topic) {
    switch (topic) {
        case Note::Topic::encoding:
            return "; ⟨encoding NAME⟩ chooses another encoding";
        case Note::Topic::sheet:
            return "; ⟨sheet NAME⟩ chooses another sheet";
        case Note::Topic::column:
            return "; ⟨column OURS=YOURS⟩ chooses the column";
        case Note::Topic::rows:
        case Note::Topic::order:
            break;
    }
    return "";
}

}  // namespace

std::vector<std::string> warnings_of(const Notes& notes) {
    std::vector<std::string> warnings(notes.size());
    std::ranges::transform(notes, warnings.begin(),
                           [](const Note& note) { return note.message() + hint_on(note.topic); });
    return warnings;
}

}  // namespace tourney
