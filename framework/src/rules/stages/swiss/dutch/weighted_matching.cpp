#include "rules/stages/swiss/dutch/weighted_matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace tourney::dutch {

Cheapest cheapest_matchings(std::uint32_t vertices, const std::vector<CostedEdge>& edges) {
    using Graph = lemon::SmartGraph;
    using Weights = Graph::EdgeMap<std::int64_t>;
    using Solver = lemon::MaxWeightedPerfectMatching<Graph, Weights>;
    const auto node = [](std::uint32_t vertex) {
        return Graph::nodeFromId(static_cast<int>(vertex));
    };
    const auto edge = [](std::size_t index) { return Graph::edgeFromId(static_cast<int>(index)); };

    Graph graph;
    graph.reserveNode(static_cast<int>(vertices));
    graph.reserveEdge(static_cast<int>(edges.size()));
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
        graph.addNode();
    }
    for (const CostedEdge& costed : edges) {
        graph.addEdge(node(costed.one), node(costed.other));
    }
    Weights weights(graph);
    for (std::size_t index = 0; index < edges.size(); ++index) {
        weights[edge(index)] = -edges[index].cost;
    }
    Solver solver(graph, weights);
    if (!solver.run()) {
        return {};
    }

    Cheapest cheapest{std::vector<bool>(edges.size()), std::vector<bool>(edges.size()),
                      std::vector<std::int64_t>(edges.size())};
    std::vector<std::int64_t> slack(edges.size());
    std::vector<int> latest_set(vertices, -1);
    for (int set = 0; set < solver.blossomNum(); ++set) {
        for (Solver::BlossomIt member(solver, set); member != lemon::INVALID; ++member) {
            latest_set[static_cast<std::size_t>(Graph::id(Graph::Node(member)))] = set;
        }
        for (std::size_t index = 0; solver.blossomValue(set) > 0 && index < edges.size(); ++index) {
            const bool has_one = latest_set[edges[index].one] == set;
            const bool has_other = latest_set[edges[index].other] == set;
            slack[index] += has_one && has_other ? solver.blossomValue(set) : 0;
            cheapest.sets_left[index] += has_one != has_other ? 1 : 0;
        }
    }
    for (std::size_t index = 0; index < edges.size(); ++index) {
        const auto& [one, other, cost] = edges[index];
        slack[index] += solver.nodeValue(node(one)) + solver.nodeValue(node(other));
        cheapest.is_tight[index] = slack[index] + (Solver::dualScale * cost) == 0;
        cheapest.is_chosen[index] = solver.matching(edge(index));
    }
    return cheapest;
}

}  // namespace tourney::dutch
