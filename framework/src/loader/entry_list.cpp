#include "loader/entry_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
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

/// Ranks by strength in linear time: it deals the entrants into buckets by their distance from the
/// best, and sorts within those by insertion. False if the strengths are too bunched for that.
bool rank_by_buckets(std::span<const double> strengths, std::span<Entrant> ranking,
                     std::vector<std::uint32_t>& memory) {
    const std::size_t size = strengths.size();
    double worst = strengths[0];
    double best = strengths[0];
    for (const double strength : strengths) {
        worst = std::min(worst, strength);
        best = std::max(best, strength);
    }
    const double scale = static_cast<double>((2 * size) - 1) / (best - worst);
    if (!std::isnormal(scale)) {
        return false;
    }
    memory.assign((3 * size) + 1, 0);
    const std::span buckets = std::span(memory).first(size);  // by entrant
    const std::span begins = std::span(memory).subspan(size);
    for (Entrant entrant = 0; entrant < size; ++entrant) {
        buckets[entrant] = static_cast<std::uint32_t>((best - strengths[entrant]) * scale);
        ++begins[buckets[entrant] + 1];
    }
    std::partial_sum(begins.begin(), begins.end(), begins.begin());
    for (Entrant entrant = 0; entrant < size; ++entrant) {
        ranking[begins[buckets[entrant]]++] = entrant;
    }
    std::size_t moves = 0;
    for (std::size_t next = 1; next < size && moves < 8 * size; ++next) {
        for (std::size_t place = next;
             place > 0 && strengths[ranking[place - 1]] < strengths[ranking[place]];
             --place, ++moves) {
            std::swap(ranking[place - 1], ranking[place]);
        }
    }
    return moves < 8 * size;
}

}  // namespace

/// With a new field for every run, this is a hot loop.
void EntryList::rank() {
    thread_local std::vector<std::uint32_t> memory;
    ranking.resize(seeds.empty() && strengths.empty() ? 0 : size);
    if (seeds.empty() && !strengths.empty() && rank_by_buckets(strengths, ranking, memory)) {
        return;
    }
    std::iota(ranking.begin(), ranking.end(), Entrant{0});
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
