#include "formats/swiss/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace tourney {

Matching maximum_matching(std::size_t vertices,
                          const std::function<bool(std::size_t, std::size_t)>& joined) {
    using Graph = lemon::SmartGraph;
    Graph graph;
    std::vector<Graph::Node> nodes;
    for (std::size_t one = 0; one < vertices; ++one) {
        nodes.push_back(graph.addNode());
        for (std::size_t other = 0; other < one; ++other) {
            if (joined(one, other)) {
                graph.addEdge(nodes[one], nodes[other]);
            }
        }
    }
    lemon::MaxMatching<Graph> search(graph);
    search.run();
    Matching matching;
    matching.pairs = static_cast<std::size_t>(search.matchingSize());
    for (const Graph::Node node : nodes) {
        matching.can_be_left_out.push_back(search.status(node) == lemon::MaxMatching<Graph>::EVEN);
    }
    return matching;
}

}  // namespace tourney
