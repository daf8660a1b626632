#include "rules/machine/competition.hpp"

#include <fmt/core.h>

namespace tourney {

std::string numbered_stage(std::size_t index) {
    return fmt::format("Stage {}", index + 1);
}

std::string Competition::stage_name(std::size_t stage) const {
    const Node& node = stages[stage];
    return node.groups.size() == 1 ? fmt::format("{}, {}", node.name, node.groups[0]) : node.name;
}

bool Competition::uses_seeds() const {
    return rules(0).uses_seeds || std::ranges::any_of(stages, [](const Node& node) {
               return node.entry.ranks_by(Measure::Kind::seed);
           });
}

}  // namespace tourney
