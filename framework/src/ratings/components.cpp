#include "ratings/components.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/range/iterator_range_core.hpp>

#include <queue>

namespace tourney {

Components strong_components(std::uint32_t vertices, std::span<const Arc> arcs) {
    using Graph =
        boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                           boost::no_property, std::uint32_t>;
    const Graph graph(boost::edges_are_unsorted_multi_pass, arcs.begin(), arcs.end(), vertices);
    std::vector<std::uint32_t> found(vertices);
    const std::uint32_t count = boost::strong_components(
        graph, boost::make_iterator_property_map(found.begin(), get(boost::vertex_index, graph)));

    std::vector<std::vector<std::uint32_t>> members(count);
    for (std::uint32_t vertex = 0; vertex < vertices; ++vertex) {
        members[found[vertex]].push_back(vertex);
    }
    std::vector<std::size_t> arcs_in(count);
    for (const auto& [from, to] : arcs) {
        arcs_in[found[to]] += found[from] != found[to] ? 1U : 0U;
    }
    // The lowest vertex of each component that no remaining one leads to.
    std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> ready;
    for (std::uint32_t component = 0; component < count; ++component) {
        if (arcs_in[component] == 0) {
            ready.push(members[component][0]);
        }
    }
    Components components{std::vector<std::uint32_t>(vertices), {}};
    while (!ready.empty()) {
        const std::uint32_t component = found[ready.top()];
        ready.pop();
        for (const std::uint32_t vertex : members[component]) {
            components.of[vertex] = static_cast<std::uint32_t>(components.members.size());
            for (const auto next : boost::make_iterator_range(adjacent_vertices(vertex, graph))) {
                if (found[next] != component && --arcs_in[found[next]] == 0) {
                    ready.push(members[found[next]][0]);
                }
            }
        }
        components.members.push_back(std::move(members[component]));
    }
    return components;
}

}  // namespace tourney
