#include "tourney/menu/manual_leaves.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <iostream>

namespace tourney::menu {
namespace {

using Cells = std::vector<std::string>;

/// Typed entrants reach the container as the rows of a table, like any others.
RosterPointer as_roster(const Cells& columns, const std::vector<Cells>& rows) {
    return std::make_shared<const Roster>(Table("", columns, rows), Roster::Names::optional);
}

/// Empty for a generated entrant.
Cells ask_for_entrant(const PluginPointer& container, const Cells& columns, const std::string& leaf,
                      const Ask& ask) {
    const bool generates = container->can(TOURNEY_GENERATES);
    while (true) {
        Cells cells;
        for (const std::string& column : columns) {
            const bool may_skip = generates && cells.empty();
            cells.push_back(ask(fmt::format("{}, {}{}:", leaf, printable(column),
                                            may_skip ? " (or Enter for a random entrant)" : "")));
            if (may_skip && cells[0].empty()) {
                return {};
            }
        }
        try {
            read_field(container, as_roster(columns, {cells}));
            return cells;
        } catch (const BadInput& error) {
            tell_to_try_again(error);
        }
    }
}

ManualLeaves type_in(const PluginPointer& container, const Cells& columns, std::uint32_t leaves,
                     Random& random, const Ask& ask) {
    std::vector<Cells> rows;
    std::vector<std::uint32_t> slots;
    std::vector<std::uint32_t> random_slots;
    for (std::uint32_t leaf = 1; leaf <= leaves; ++leaf) {
        Cells cells =
            ask_for_entrant(container, columns, fmt::format("Leaf {} of {}", leaf, leaves), ask);
        (cells.empty() ? random_slots : slots).push_back(leaf);
        if (!cells.empty()) {
            rows.push_back(std::move(cells));
        }
    }
    slots.insert(slots.end(), random_slots.begin(), random_slots.end());
    return {
        std::make_shared<const PluginField>(container, as_roster(columns, rows), leaves, random),
        slots};
}

ManualLeaves pick(const PluginPointer& container, std::uint32_t leaves, Random& random,
                  const Ask& ask) {
    ManualLeaves picked{generate_field(container, leaves, random),
                        std::vector<std::uint32_t>(leaves)};
    for (Entrant entrant = 0; entrant < leaves; ++entrant) {
        std::cout << fmt::format("    {} - {}\n", entrant + 1, picked.field->describe(entrant));
    }
    for (std::uint32_t leaf = 1; leaf <= leaves;) {
        try {
            const std::string answer =
                ask(fmt::format("Leaf {} of {}, which entrant:", leaf, leaves));
            std::uint32_t& slot = picked.slots[parse_count("the entrant", answer, 1, leaves) - 1];
            if (slot != 0) {
                throw BadInput(fmt::format("that entrant is already in leaf {}", slot));
            }
            slot = leaf++;
        } catch (const BadInput& error) {
            tell_to_try_again(error);
        }
    }
    return picked;
}

}  // namespace

ManualLeaves ask_for_leaves(const PluginPointer& container, std::uint32_t leaves, Random& random,
                            const Ask& ask) {
    Cells columns;
    for (const Column& column : container->columns()) {
        if (column.help == nullptr || !std::string_view(column.help).starts_with("optional:")) {
            columns.push_back(first_name(column));
        }
    }
    const bool can_type =
        container->can(TOURNEY_READS) && !columns.empty() && !container->declares("*");
    return can_type ? type_in(container, columns, leaves, random, ask)
                    : pick(container, leaves, random, ask);
}

}  // namespace tourney::menu
