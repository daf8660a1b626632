/// The binary tree of a knockout. It knows no container and no draw, and checks nothing: programs
/// use it through Bracket, in bracket.hpp.
#pragma once

#include <tourney/sdk/outcome.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace tourney {

/// The most levels that a bracket may have: 1,048,576 leaves.
inline constexpr int max_levels = 20;

/// Nodes are numbered from the root, 1. The children of node k are 2k and 2k + 1.
using Node = std::size_t;
inline constexpr Node root = 1;

namespace detail {

/// Writes the standard order of ranks, 0 7 3 4 1 6 2 5 for eight, into a power of two of places.
inline void standard_ranks(std::span<std::uint32_t> places) {
    places[0] = 0;
    for (std::size_t size = 2; size <= places.size(); size *= 2) {
        for (std::size_t pair = size / 2; pair-- > 0;) {
            const std::uint32_t rank = places[pair];
            places[2 * pair] = rank;
            places[(2 * pair) + 1] = static_cast<std::uint32_t>(size - 1 - rank);
        }
    }
}

/// Turns the ranks of places into entrants in order, with byes at the ranks that nobody holds.
inline void place_in_order(std::span<std::uint32_t> places, std::size_t entrants) {
    Entrant next = 0;
    for (std::uint32_t& place : places) {
        place = place < entrants ? next++ : bye;
    }
}

/// A node holds an entrant, a `bye`, or `nobody` while it is empty. Each winner is copied one level
/// up, so every match can be read afterwards.
class BracketTree {
public:
    explicit BracketTree(int levels) : nodes_(std::size_t{2} << levels, nobody) {}

    [[nodiscard]] std::size_t leaf_count() const { return nodes_.size() / 2; }
    [[nodiscard]] std::span<const Entrant> nodes() const { return nodes_; }

    [[nodiscard]] Entrant loser(Node node) const {
        const Entrant other = nodes_[2 * node] ^ nodes_[(2 * node) + 1] ^ nodes_[node];
        return nodes_[node] == nobody ? nobody : other;
    }

    [[nodiscard]] bool is_open(Node node) const {
        return nodes_[node] == nobody && nodes_[2 * node] < bye && nodes_[(2 * node) + 1] < bye;
    }

    /// Empties the tree, and returns its leaves for the caller to fill.
    std::span<Entrant> clear() {
        std::ranges::fill(nodes_, nobody);
        leaf_of_.clear();
        return std::span(nodes_).subspan(leaf_count());
    }

    /// Copies up everyone who meets a bye. It is needed once, after the leaves are filled.
    void pass_byes() {
        for (Node node = leaf_count() - 1; node >= root; --node) {
            pass_bye(node);
        }
    }

    /// Notes the leaf of each entrant below `entrants`, which `open_match` needs. Returns how many
    /// of them have one.
    std::size_t index_leaves(std::size_t entrants) {
        leaf_of_.assign(entrants, 0);
        for (Node leaf = leaf_count(); leaf < nodes_.size(); ++leaf) {
            note_leaf(leaf);
        }
        return entrants - static_cast<std::size_t>(std::ranges::count(leaf_of_, 0U));
    }

    /// What `index_leaves` was given; 0 before that.
    [[nodiscard]] std::size_t indexed() const { return leaf_of_.size(); }

    /// The open match that this entrant is to play, or 0.
    [[nodiscard]] Node open_match(Entrant entrant) const {
        Node node = entrant < leaf_of_.size() ? leaf_of_[entrant] : 0;
        while (node >= root && nodes_[node] == entrant) {
            node /= 2;
        }
        return node >= root && is_open(node) ? node : 0;
    }

    /// Settles the open match at a node.
    void decide(Node node, bool left_wins) {
        nodes_[node] = nodes_[(2 * node) + (left_wins ? 0 : 1)];
        while (node > root && nodes_[node ^ 1U] == bye) {
            node /= 2;
            pass_bye(node);
        }
    }

    /// Exchanges two nodes of one level, with all below them, while the nodes above are empty.
    void swap_subtrees(Node one, Node other) {
        for (std::size_t width = 1; one < nodes_.size(); one *= 2, other *= 2, width *= 2) {
            for (std::size_t index = 0; index < width; ++index) {
                std::swap(nodes_[one + index], nodes_[other + index]);
                if (one >= leaf_count()) {
                    note_leaf(one + index);
                    note_leaf(other + index);
                }
            }
        }
    }

private:
    void note_leaf(Node leaf) {
        if (nodes_[leaf] < leaf_of_.size()) {
            leaf_of_[nodes_[leaf]] = static_cast<std::uint32_t>(leaf);
        }
    }

    void pass_bye(Node node) {
        if (nodes_[2 * node] == bye) {
            nodes_[node] = nodes_[(2 * node) + 1];
        } else if (nodes_[(2 * node) + 1] == bye) {
            nodes_[node] = nodes_[2 * node];
        }
    }

    std::vector<Entrant> nodes_;
    std::vector<std::uint32_t> leaf_of_;
};

}  // namespace detail
}  // namespace tourney
