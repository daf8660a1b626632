#include "loader/entry_list.hpp"

#include "core/limits.hpp"
#include "core/sorting_network.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

namespace tourney {
namespace {

/// `groups` is by entrant, or empty.
void refuse_shared_seeds(const EntryList& entries, std::span<const std::uint32_t> groups) {
    const auto seed = [&](Entrant entrant) { return entries.seeds[entrant]; };
    const auto key = [&](Entrant entrant) {
        return std::pair(seed(entrant) - 1, groups.empty() ? 0 : groups[entrant]);
    };
    std::vector<Entrant> ranking = entries.ranking;
    std::ranges::stable_sort(ranking, {}, key);
    const auto twin = std::ranges::adjacent_find(ranking, {}, key);
    if (twin != ranking.end() && seed(*twin) != 0) {
        const auto [first, again] = std::minmax(*twin, *std::next(twin));
        const Table& table = entries.roster->table();
        table.refuse(again,
                     fmt::format("seed {} is already on line {}; give each entrant a seed of "
                                 "its own, or leave the cell empty",
                                 seed(first), table.line(first)));
    }
}

}  // namespace

/// A new field for every run makes this hot. Where strengths alone count, a sort of their leading
/// bits, which needs no branches, nearly always gives the order already.
void EntryList::rank() {
    ranking.resize(seeds.empty() && strengths.empty() ? 0 : size);
    std::iota(ranking.begin(), ranking.end(), Entrant{0});
    if (seeds.empty() && !strengths.empty()) {
        std::vector<std::uint64_t> keys(size);
        for (Entrant entrant = 0; entrant < size; ++entrant) {
            const auto bits = std::bit_cast<std::uint64_t>(0.0 - strengths[entrant]);
            const std::uint64_t rising = bits ^ ((0 - (bits >> 63U)) | (std::uint64_t{1} << 63U));
            keys[entrant] = (rising / max_entrants * max_entrants) + entrant;
        }
        sort_keys(keys);
        std::ranges::transform(keys, ranking.begin(), [](std::uint64_t key) {
            return static_cast<Entrant>(key % max_entrants);
        });
        if (std::ranges::is_sorted(ranking, std::greater(),
                                   [&](Entrant entrant) { return strengths[entrant]; })) {
            return;
        }
    }
    std::ranges::sort(ranking, {}, [&](Entrant entrant) {
        // Less 1, an empty cell wraps round to come after every seed.
        return std::tuple(seeds.empty() ? 0 : seeds[entrant] - 1,
                          strengths.empty() ? 0 : -strengths[entrant], entrant);
    });
}

EntryList list_entries(const PluginField& field, const Plugin& draw, bool needs_seeds,
                       const Labels& groups) {
    return list_entries(field.size(), field.roster(), field.strengths(), draw, needs_seeds, groups);
}

EntryList list_entries(std::uint32_t size, const RosterPointer& roster,
                       std::vector<double> strengths, const Plugin& draw, bool needs_seeds,
                       const Labels& groups) {
    EntryList entries;
    entries.size = size;
    entries.roster = roster;
    entries.strengths = std::move(strengths);
    if (roster != nullptr && roster->size() == size) {
        // A column's other names count where the table lacks its first.
        const auto names = [&](const std::string& column) {
            const auto own = std::ranges::find(draw.columns(), column, first_name);
            return own == draw.columns().end() || roster->table().find(column) ? column : own->name;
        };
        if (needs_seeds || draw.declares("seed")) {
            entries.seeds = roster->numbers(names("seed"));
        }
        if (draw.declares("slot")) {
            entries.slots = roster->numbers(names("slot"));
        }
        if (draw.declares("club")) {
            entries.clubs = roster->labels(names("club"));
        }
        if (draw.declares("group")) {
            entries.groups = groups.names.empty() ? roster->labels(names("group")) : groups;
        }
    }
    entries.rank();
    if (!entries.seeds.empty()) {
        refuse_shared_seeds(entries, groups.numbers);
    }
    return entries;
}

bool has_strengths(const PluginField& field) {
    return field.gives_strengths() || field.has_odds();
}

std::string default_draw(const PluginField& field) {
    return default_draw(field.roster().get(), has_strengths(field));
}

std::string default_draw(const Roster* roster, bool has_strengths) {
    if (roster != nullptr && (roster->table().find("slot") || roster->table().find("group"))) {
        return "manual";
    }
    const bool has_seeds = roster != nullptr && !roster->numbers("seed").empty();
    return has_seeds || has_strengths ? "seeded" : "random";
}

}  // namespace tourney
