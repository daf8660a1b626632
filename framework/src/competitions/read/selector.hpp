/// The words by which a file names entrants.
#pragma once

#include "competitions/read/description.hpp"
#include "rules/machine/stage_views.hpp"

namespace tourney {

struct Selector {
    enum class Kind : std::uint8_t {
        places,      // NAME, NAME.3, NAME.1-2, NAME.18-, NAME.GROUP.1, NAME.*.3; or an assignment's
                     // slot
        qualifiers,  // qualifiers of NAME, as many as its `advance` says
        winner,      // winner of NAME
        loser,       // loser of NAME
        value,       // NAME=GROUP, for a column of the players' table
        no_entrant   // bye
    };

    /// Throws a Mistake for an empty part.
    explicit Selector(Word written);

    /// Reads the selector for a stage with groups, where NAME.GROUP means that whole group.
    [[nodiscard]] Selector among_groups() const;

    Word word;
    Kind kind = Kind::places;
    bool takes_fewer = false;  // "up to" stands before it, so its last places need not be there
    bool by_lot = false;       // "one of" stands before it
    std::string name;          // of a stage, an assignment, a match or a column
    std::string group;         // empty where it is not given, as is the next
    std::string places;
};

/// For "winner of NAME" or "loser of NAME", where NAME is a stage and no match.
[[noreturn]] void refuse_stage_as_match(const Selector& selector);

/// Throws a Mistake unless the selector's places are among so many. `owner` says whose they are.
PlaceRange read_places(const Selector& selector, std::size_t count, const std::string& owner);

/// Finds a group among the names. "A" matches the name "A", or else "Group A". If no name ends in a
/// single letter, as with "East" and "West", "A" means the first group.
std::optional<std::uint32_t> find_group(std::string_view group, std::span<const std::string> names);

/// "group A" for a name as short as a letter, and otherwise the name, such as "East".
std::string group_label(const std::string& name);

}  // namespace tourney
