/// The places of a file's stages, and where each of them leads.
#pragma once

#include "competitions/read/selector.hpp"
#include "rules/machine/final_order.hpp"

#include <deque>
#include <set>

namespace tourney {

/// The places of one stage of a file, which may take several nodes.
struct StagePlaces {
    std::string name;
    std::uint32_t first_node = 0;
    std::vector<std::string> groups = {};  // their names; none if it is played once
    PlaceList overall = {};
    std::vector<PlaceList> by_group = {};
    std::uint32_t qualifiers = 0;  // how many its `advance` sends through
    bool has_first_groups = true;  // its groups are those into which the field is divided
    /// By a match's folded name: its winner's and its loser's place in a node, or `nobody` for one
    /// who plays on there.
    std::map<std::string, std::array<std::uint32_t, 2>> exits = {};
};

/// One place of every group of a table.
struct Tier {
    std::uint32_t stage;
    std::uint32_t place;

    friend auto operator<=>(const Tier&, const Tier&) = default;
};

class Flow {
public:
    /// Adds a stage whose nodes are in the competition. `band_ends` are those of each node.
    StagePlaces& add(const Competition& competition, std::uint32_t first_node,
                     std::vector<std::string> groups,
                     const std::vector<std::vector<std::uint32_t>>& band_ends);

    [[nodiscard]] const StagePlaces& stage_of(std::uint32_t node) const {
        return stages_[stage_of_[node]];
    }

    /// The places that a selector names. If `group` is given, a selector that names no group means
    /// that one.
    [[nodiscard]] std::vector<Source> select(const Selector& given,
                                             const std::string& group = {}) const;

    /// The tier that a place belongs to. Nothing unless its stage is a table with groups.
    [[nodiscard]] std::optional<Tier> tier_of(const Source& source) const;

    /// Sends a place's holder to a node. Throws a Mistake if it goes elsewhere too.
    void send(const Source& source, std::uint32_t node, const Word& selector);

    /// Throws a Mistake if one entrant could have two of the places.
    [[nodiscard]] std::vector<Source> outcome(const OutcomeText& text) const;

    /// For the stage in hand, if it goes by another column than the first: the first groups that
    /// each of its own holds.
    std::map<std::string, std::set<std::uint32_t>> wider_groups;

private:
    struct Sent {
        std::uint32_t node;
        Word selector;
    };

    /// Where a node's places lead. A table with groups has two views of the same entrants: each
    /// group's own places, and the overall order, tier by tier. Which group has which overall place
    /// depends on the results, so a tier can be sent on in only one of the views.
    struct Exits {
        std::vector<const Sent*> overall;
        std::vector<std::vector<const Sent*>> by_group;
        std::vector<std::uint32_t> tier_ends;  // empty without the second view
        std::map<std::pair<std::uint32_t, bool>, std::set<const Sent*>> by_tier;  // and if by group
        std::set<std::uint32_t> next_nodes;
    };

    [[nodiscard]] const StagePlaces& find(const Selector& selector) const;
    [[nodiscard]] std::string name_of(const Source& source) const;
    [[nodiscard]] const Sent* sent_from(const Source& source) const;
    /// The selectors that take places of the same tier in the other view. Any of them could take
    /// this place's holder too.
    [[nodiscard]] std::vector<const Sent*> sent_in_other_view(const Source& source) const;
    [[nodiscard]] std::set<std::uint32_t> nodes_after(std::span<const Source> sources) const;

    std::deque<StagePlaces> stages_;
    std::vector<std::size_t> stage_of_;  // by node, as is the next
    std::vector<Exits> exits_;
    std::deque<Sent> sent_;
};

}  // namespace tourney
