/// The places of a competition's stages, in words.
#pragma once

#include "rules/machine/machine.hpp"

#include <map>

namespace tourney {

/// "1st", "1st and 2nd" or "1st to 4th", for places from 0 up to `end`.
std::string place_range(std::uint32_t first, std::uint32_t end);

/// "a, b and c", however many there are.
std::string in_a_row(std::span<const std::string> items, std::string_view conjunction = "and");

/// "the winner of 'Final'", for a side that comes from a match.
std::string side_in_words(const Stage& stage, const Side& side);

class PlaceNames {
public:
    /// The machine may have any draw, and must outlive it.
    explicit PlaceNames(const Machine& machine);

    /// Such as "the 1st and 2nd of each group in 'groups'". It does not name the group `within`.
    [[nodiscard]] std::string of(std::span<const Source> sources,
                                 const std::string& within = {}) const;

private:
    /// A place as the file names it: by its stage and group, however many nodes that stage takes.
    struct Spot {
        std::uint32_t stage;  // its first node
        std::uint32_t group;  // or `no_group`
        std::uint32_t place;
    };

    [[nodiscard]] Spot spot_of(const Source& source) const;
    [[nodiscard]] std::string phrase(std::uint32_t stage, const std::vector<std::uint32_t>& places,
                                     const std::string& group) const;

    const Machine* machine_;
    const Competition* competition_;
    std::map<std::uint32_t, std::vector<std::string>> groups_;  // by first node
    std::map<std::uint32_t, std::vector<Spot>> spots_;  // by node that has groups and no table
};

}  // namespace tourney
