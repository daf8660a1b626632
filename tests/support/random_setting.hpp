/// Jobs on a spec, made at random.
#pragma once

#include "simulation/plain/replay.hpp"
#include "support/designs.hpp"

namespace tourney::test {

using Words = std::vector<std::string>;

template <class Item> const Item& one_of(Random& random, const std::vector<Item>& items) {
    return items[random.below(static_cast<std::uint32_t>(items.size()))];
}

/// With any draw, container and seed.
Setting random_setting(Random& random, std::uint32_t size, const std::string& format);

/// The matches as a table of results, for the entrants P0, P1, ...
std::string results_table(std::span<const Replay::Played> matches);

/// Makes the draw fixed, and the first matches of some run the results.
Setting from_mid_event(Setting setting, Random& random);

/// A table's points and tie-breaks, as a spec has them.
std::string table_options(Random& random, bool with_goals = true);

}  // namespace tourney::test
