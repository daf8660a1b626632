#include "loader/entry_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstring>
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

/// With a new field for every run, this is a hot loop. So a small field without seeds is ranked
/// without branches. Each key holds the leading bits of a strength and the entrant's number, and an
/// entrant's rank is the count of smaller keys. If the lost bits mattered, the ordinary sort takes
/// over.
void EntryList::rank() {
    constexpr std::uint32_t small_field = 256;
    ranking.resize(seeds.empty() && strengths.empty() ? 0 : size);
    std::iota(ranking.begin(), ranking.end(), Entrant{0});
    if (seeds.empty() && !strengths.empty() && size <= small_field) {
        constexpr std::uint32_t chunk = 16;
        std::array<std::int32_t, small_field> keys{};
        for (Entrant entrant = 0; entrant < size; ++entrant) {
            const double weakness = std::clamp(0.0 - strengths[entrant], -1e38, 1e38);
            const auto bits = std::bit_cast<std::int32_t>(static_cast<float>(weakness));
            const auto rising = static_cast<std::uint32_t>(bits ^ ((bits >> 31) & INT32_MAX));
            keys[entrant] = static_cast<std::int32_t>((rising & ~(small_field - 1)) | entrant);
        }
        for (Entrant begin = 0; begin < size; begin += chunk) {
            using Four = std::int32_t __attribute__((vector_size(16)));
            std::array<Four, chunk / 4> chunk_keys;
            std::memcpy(chunk_keys.data(), &keys[begin], sizeof(chunk_keys));
            std::array<Four, chunk / 4> ahead{};
            for (const std::int32_t other : std::span(keys).first(size)) {
                for (std::size_t part = 0; part < chunk_keys.size(); ++part) {
                    ahead[part] -= other < chunk_keys[part];
                }
            }
            const auto ranks = std::bit_cast<std::array<std::uint32_t, chunk>>(ahead);
            for (Entrant entrant = begin; entrant < std::min(size, begin + chunk); ++entrant) {
                ranking[ranks[entrant - begin]] = entrant;
            }
        }
        if (std::ranges::is_sorted(ranking, std::greater(),
                                   [&](Entrant entrant) { return strengths[entrant]; })) {
            return;
        }
    }
    std::ranges::sort(ranking, {}, [&](Entrant entrant) {
        // An empty cell has the seed 0, which wraps round to come after every other.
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
        // A column's other names are used only if the table lacks its first name.
        const auto names = [&](const std::string& column) {
            const auto declared = std::ranges::find(draw.columns(), column, first_name);
            return declared == draw.columns().end() || !roster->table().find_all(column).empty()
                       ? column
                       : declared->name;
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

std::string default_draw(const Roster* roster, Shape shape, bool has_strengths) {
    if (roster != nullptr && ((shape == Shape::bracket && !roster->numbers("slot").empty()) ||
                              (shape == Shape::groups && !roster->labels("group").names.empty()))) {
        return "manual";
    }
    const bool has_seeds = roster != nullptr && !roster->numbers("seed").empty();
    return has_seeds || has_strengths ? "seeded" : "random";
}

}  // namespace tourney
