/// The places of a file's stages, and where each of them leads.
#pragma once

#include "competitions/selector.hpp"
#include "formats/competition.hpp"

#include <deque>
#include <set>

namespace tourney {

/// Finishers in order. Those of one band are not told apart.
struct PlaceList {
    std::vector<Source> sources;
    std::vector<std::uint32_t> band_ends;
};

/// The places of one stage of a file, which may take several nodes.
struct StagePlaces {
    std::string name;
    std::uint32_t first_node = 0;
    std::vector<std::string> groups = {};  // their names; none if it is played once
    PlaceList overall = {};
    std::vector<PlaceList> by_group = {};
    /// Whether it is one table with groups. Its overall order is then a second view of the same
    /// entrants, tier by tier, and which group has which place of a tier depends on the results.
    bool has_two_views = false;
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

    /// Within a stage that is played for each `group`, a selector keeps to that group.
    [[nodiscard]] std::vector<Source> select(const Selector& given,
                                             const std::string& group = {}) const;

    /// Where the place is in a table with groups.
    [[nodiscard]] std::optional<Tier> tier_of(const Source& source) const;

    /// Sends a place's holder to a node. Throws a Mistake if it goes elsewhere too.
    void send(const Source& source, std::uint32_t node, const Word& selector);

    /// Each stage's places stay in their order, and a later stage stands in for the first place
    /// that goes on to it.
    [[nodiscard]] PlaceList final_order() const;

    /// Throws a Mistake if one entrant could have two of the places.
    [[nodiscard]] std::vector<Source> outcome(const OutcomeText& text) const;

private:
    struct Sent {
        std::uint32_t node;
        Word selector;
    };

    [[nodiscard]] const StagePlaces& find(const Selector& selector) const;
    [[nodiscard]] std::string name_of(const Source& source) const;
    /// The places that may have the same holder: itself, and its tier in the other view.
    [[nodiscard]] std::vector<Source> aliases(const Source& source) const;
    /// The order in which its places are final, as one view or the other has each tier.
    [[nodiscard]] PlaceList as_sent(const StagePlaces& stage) const;
    void list_from(std::size_t stage, std::vector<bool>& is_listed, PlaceList& order) const;
    [[nodiscard]] std::set<std::uint32_t> nodes_after(std::span<const Source> sources) const;

    std::deque<StagePlaces> stages_;
    std::vector<std::size_t> stage_of_;                              // by node
    std::map<std::uint32_t, std::vector<std::uint32_t>> tier_ends_;  // by node with two views
    std::map<Source, Sent> sent_;
    std::map<std::uint32_t, std::set<std::uint32_t>> successors_;  // by node
};

}  // namespace tourney
