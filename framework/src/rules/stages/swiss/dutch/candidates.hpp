#pragma once

#include "rules/stages/swiss/dutch/weighted_matching.hpp"

#include <span>

namespace tourney::dutch {

/// The perfect matchings of a graph, narrowed down by one criterion after another. A criterion is
/// a cost for each edge. An edge from a vertex to itself lets that vertex stay single.
///
/// A small graph's matchings are simply listed. In a larger one, criteria are packed into weights
/// until those are full, and a weighted matching then drops every edge that no best one can use.
class Candidates {
public:
    struct Edge {
        std::uint32_t first;  // no greater than the second
        std::uint32_t second;
    };

    /// The edges are in the order of their first vertices, and must last.
    void reset(std::uint32_t vertices, std::span<const Edge> edges);

    /// Keeps those with the least sum of `cost(index of an edge)`, which is not negative.
    template <class Cost> void prefer(const Cost& cost) {
        if (!is_settled()) {
            costs_.resize(in_use_.size());
            for (std::size_t index = 0; index < in_use_.size(); ++index) {
                costs_[index] = static_cast<std::int64_t>(cost(in_use_[index]));
            }
            is_listed_ ? filter() : pack();
        }
    }

    /// Whether it is known that no further criterion can matter.
    [[nodiscard]] bool is_settled() const {
        return is_listed_ ? listed_.size() <= 1 : arcs_.size() <= vertices_ / 2;
    }

    /// The indices of the edges in one of those that are left; empty if there is none. They last
    /// until the next call.
    std::span<const std::uint32_t> any();

private:
    void list(std::uint32_t free, std::uint64_t chosen);
    void filter();
    void pack();
    void solve();

    std::span<const Edge> edges_;
    std::uint32_t vertices_ = 0;
    bool is_listed_ = false;
    std::vector<std::uint32_t> in_use_;  // the edges whose costs are wanted
    std::vector<std::int64_t> costs_;    // beside those
    std::vector<std::uint32_t> chosen_;

    std::vector<std::uint64_t> listed_;  // each a set of edges
    std::vector<std::uint32_t> begins_;  // by vertex: its first edge

    /// Beside `in_use_`. Where vertices may stay single, the graph is there twice, and a vertex
    /// that does so meets its own copy.
    std::vector<CostedEdge> arcs_;
    std::uint32_t originals_ = 0;  // vertices
    std::int64_t range_ = 1;       // above the cost of any matching
    bool is_solved_ = false;
};

}  // namespace tourney::dutch
