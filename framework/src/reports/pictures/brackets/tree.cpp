#include "reports/pictures/brackets/tree.hpp"

#include "core/text.hpp"

namespace tourney {
namespace {

void write_node(std::ostream& stream, std::span<const Entrant> nodes, const Namer& name,
                std::string_view empty, Node node, std::size_t depth) {
    stream << std::string(8 * depth, ' ') << "--";
    if (node != root) {
        stream << (node % 2 == 0 ? " l: " : " r: ");
    }
    if (nodes[node] == nobody || nodes[node] == bye) {
        stream << (nodes[node] == bye ? "bye" : empty) << '\n';
    } else {
        stream << printable(name(nodes[node])) << '\n';
    }
    if (2 * node >= nodes.size()) {
        stream << '\n';
        return;
    }
    write_node(stream, nodes, name, empty, 2 * node, depth + 1);
    write_node(stream, nodes, name, empty, (2 * node) + 1, depth + 1);
}

}  // namespace

void write_tree(std::ostream& stream, std::span<const Entrant> nodes, const Namer& name,
                std::string_view empty) {
    write_node(stream, nodes, name, empty, root, 0);
}

}  // namespace tourney
