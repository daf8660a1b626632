/// The edges of a competition's graph: how a stage gets its entrants from earlier ones.
#pragma once

#include "formats/crossover.hpp"
#include "formats/stage_views.hpp"

namespace tourney {

/// One finisher of an earlier stage.
struct Source {
    std::uint32_t stage;
    std::uint32_t place;             // from 0
    std::uint32_t group = no_group;  // else the place is within it

    [[nodiscard]] Entrant in(const Finish& finish) const {
        return group != no_group ? finish.by_group[(group * finish.group_width) + place]
                                 : finish.order[place];
    }

    friend auto operator<=>(const Source&, const Source&) = default;
};

/// Sends entrants to places by the groups that they come from, as a table of best thirds does.
struct Lookup {
    static constexpr std::uint32_t most_groups = 16;

    std::uint32_t grouped_by = 0;        // the stage that has the groups
    std::uint32_t tier = 0;              // the place that the sources had in theirs
    std::vector<std::uint32_t> sources;  // those that it moves among their own places
    /// For each set of groups, as bits, its first way. The next set's first ends them.
    std::vector<std::uint32_t> begins;
    /// Way after way: for the place of each of the sources, a group. A lot picks among a set's.
    std::vector<std::uint8_t> ways;
    bool uses_lot = false;  // some set has several ways

    /// The way that a random word picks.
    [[nodiscard]] std::span<const std::uint8_t> way(std::uint32_t set, std::uint32_t word) const {
        const std::uint64_t count = begins[set + 1] - begins[set];
        const std::size_t index = begins[set] + ((word * count) >> 32U);
        return std::span(ways).subspan(index * sources.size(), sources.size());
    }
};

/// One of the things by which a ranking orders. More is better, but for losses and the seed.
struct RankingCriterion {
    enum class What : std::uint8_t { points, wins, losses, goal_difference, goals, seed, column };

    What what;
    std::vector<float> figures = {};  // by entrant

    [[nodiscard]] bool reads_table() const { return what < What::seed; }
};

/// The first stage has no sources, since the draw places the field there.
struct Entry {
    std::vector<Source> sources;
    /// For each place of the stage's frame, one of the sources, or `bye`.
    std::vector<std::uint32_t> layout;
    /// If it is set, the sources are the best of one stage, and it moves them about the layout's
    /// places so as to keep group mates apart.
    std::optional<Crossover> crossover = std::nullopt;
    /// The stage whose order gives the entrants their seeds, unless `seeds` or `ranking` does.
    std::uint32_t seeded_by = 0;
    /// Whether the rules only seed the entrants. An organiser may then make the draw by hand.
    bool is_seeded = false;

    std::vector<std::uint32_t> seeds = {};  // by source, or empty
    /// If there are any, they give the seeds, and those who are level share one.
    std::vector<RankingCriterion> ranking = {};
    std::vector<std::uint32_t> tables = {};  // by source: the stage with its record, for those

    std::vector<Lookup> lookups = {};
    /// Sets of sources among whose places a lot decides.
    std::vector<std::vector<std::uint32_t>> bands = {};
    /// Pairs of sources whose places meet before either has played.
    std::vector<std::array<std::uint32_t, 2>> openers = {};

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

/// The best of a stage, seeded into the next with those of one group apart for as long as possible.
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
