/// The edges of a competition's graph: how a stage gets its entrants from earlier ones.
#pragma once

#include "rules/machine/crossover.hpp"
#include "rules/machine/stage_views.hpp"

namespace tourney {

/// One finisher of an earlier stage.
struct Source {
    std::uint32_t stage;
    std::uint32_t place;             // from 0
    std::uint32_t group = no_group;  // if it is given, the place counts within that group

    [[nodiscard]] Entrant in(const Finish& finish) const {
        return group != no_group ? finish.by_group[(group * finish.group_width) + place]
                                 : finish.order[place];
    }

    friend auto operator<=>(const Source&, const Source&) = default;
};

/// Sends entrants to places by the groups that they come from, as a table of best thirds does.
struct Lookup {
    static constexpr std::uint32_t most_groups = 16;

    std::uint32_t grouped_by = 0;  // the stage that has the groups
    /// The place that each source had in its group, such as third.
    std::uint32_t tier = 0;
    std::vector<std::uint32_t> sources;  // the entry's sources that it rearranges
    /// The ways for a set of groups, written as bits, are those from `begins[set]` up to
    /// `begins[set + 1]`.
    std::vector<std::uint32_t> begins;
    /// All the ways, end to end. A way has one number for each of `sources`: the group whose
    /// entrant takes that place. If a set has several ways, a lot picks one.
    std::vector<std::uint8_t> ways;
    bool uses_lot = false;  // some set has several ways

    /// The way that a random word picks.
    [[nodiscard]] std::span<const std::uint8_t> way(std::uint32_t set, std::uint32_t word) const {
        const std::uint64_t count = begins[set + 1] - begins[set];
        const std::size_t index = begins[set] + ((word * count) >> 32U);
        return std::span(ways).subspan(index * sources.size(), sources.size());
    }
};

/// The first stage has no sources, since the draw places the field there.
struct Entry {
    std::vector<Source> sources;
    /// For each place of the stage's frame, one of the sources, or `bye`.
    std::vector<std::uint32_t> layout;
    /// If this is set, the sources are the best of one stage, and the crossover rearranges them to
    /// keep group mates apart.
    std::optional<Crossover> crossover = std::nullopt;
    /// The stage whose order gives the entrants their seeds, unless `seeds` or `ranking` does.
    std::uint32_t seeded_by = 0;
    /// Whether the rules only seed the entrants. An organiser may then make the draw by hand.
    bool is_seeded = false;

    std::vector<std::uint32_t> seeds = {};  // by source, or empty
    /// The steps of a ranking. They give the seeds, and entrants who are level share a seed. A step
    /// that follows another ranking has that one as `seeded_by`.
    std::vector<TieBreak> ranking = {};
    Procedure procedure = Procedure::in_order;
    /// By source: the table whose records those steps read.
    std::vector<std::uint32_t> tables = {};
    /// The table whose points and games this one starts with.
    std::uint32_t carried_from = nobody;

    std::vector<Lookup> lookups = {};
    /// Each band is a set of sources whose holders are shuffled among those places by lot.
    std::vector<std::vector<std::uint32_t>> bands = {};
    /// The opening matches, each as a pair of sources.
    std::vector<std::array<std::uint32_t, 2>> openers = {};

    [[nodiscard]] bool ranks_by(Measure::Kind kind) const {
        return std::ranges::any_of(ranking, [&](const TieBreak& step) { return step.is(kind); });
    }
    [[nodiscard]] bool moves_sources() const { return !bands.empty() || !lookups.empty(); }
    [[nodiscard]] bool uses_lot() const {
        return !bands.empty() || std::ranges::any_of(lookups, &Lookup::uses_lot);
    }
    /// Whether the stage must wait for that one to end.
    [[nodiscard]] bool waits_for(std::size_t stage) const {
        return !sources.empty() &&
               (seeded_by == stage || std::ranges::count(sources, stage, &Source::stage) > 0);
    }
    /// By source: the same number for all that a lot or a lookup may exchange.
    [[nodiscard]] std::vector<std::uint32_t> exchangeable() const;
};

/// The entry that seeds the best of one stage into the next, and keeps group mates apart for as
/// long as possible.
Entry best_of_stage(std::uint32_t stage, std::uint32_t groups, std::uint32_t qualifiers,
                    Frame next);

/// Works out the draw that an entry gives. It allocates only the first time.
class Seating {
public:
    /// `finishes` is by stage. Without `lot`, lookups and lots leave each source in its own place.
    Placing& seat(const Entry& entry, std::span<const Finish> finishes, std::uint32_t field,
                  Random* lot = nullptr);

private:
    void note_groups(const Finish& finish, std::uint32_t field);
    void give_seeds(const Entry& entry, const Finish& seeding);
    void look_up(const Lookup& lookup, const Finish& grouped, Random& lot);

    Placing placing_;
    std::optional<Crossover> crossover_;
    std::vector<Crossover::Qualifier> qualifiers_;
    std::vector<std::uint32_t> cell_of_;  // by entrant, in a finish by group
};

}  // namespace tourney
