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

    /// A bye, where so many have been removed from a live event that nobody has the place.
    [[nodiscard]] Entrant in(const Finish& finish) const {
        if (group != no_group) {
            return finish.by_group[(group * finish.group_width) + place];
        }
        return place < finish.order.size() ? finish.order[place] : bye;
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
    /// Whether one who has withdrawn is passed over. Else it keeps its place, and forfeits.
    bool passes_over = true;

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
    /// By source: the same number for all that a lot or a lookup may exchange.
    [[nodiscard]] std::vector<std::uint32_t> exchangeable() const;
};

/// Two entrants who are known to meet.
using KnownMatch = std::array<Entrant, 2>;

/// The best of a stage, seeded into the next with those of one group apart for as long as possible.
Entry best_of_stage(std::uint32_t stage, std::uint32_t groups, std::uint32_t qualifiers,
                    Frame next);

/// Works out one entry, again and again, without allocating.
class Usher {
public:
    /// `finishes` is by stage. `withdrawn` is by entrant, or empty if nobody has; in each group,
    /// the others move up past those who have.
    ///
    /// `lot` is needed only if the entry moves its sources. It falls so that those who are first
    /// to meet in `meetings` do, if it can, and each such fall is as likely as any other.
    Placing& seat(const Entry& entry, std::span<const Finish> finishes,
                  std::span<const std::uint8_t> withdrawn, std::uint32_t field,
                  Random* lot = nullptr, std::span<const KnownMatch> meetings = {});

private:
    void pass_over(Finish& finish, std::span<const std::uint8_t> withdrawn, std::uint32_t field);
    void note_groups(const Finish& finish, std::uint32_t field);

    void give_seeds(const Entry& entry, const Finish& seeding);
    void look_up(const Entry& entry, const Lookup& lookup, std::span<const Finish> finishes,
                 Random& lot);
    void draw_bands(const Entry& entry, Random& lot);
    void note_meetings(std::span<const KnownMatch> meetings, std::uint32_t field);
    void bring_together(const Entry& entry, Random& lot);

    Placing placing_;
    std::vector<Entrant> opponents_;  // by entrant: the first that it is known to meet; or empty
    std::optional<Crossover> crossover_;
    std::vector<Finish> remaining_;
    std::vector<Crossover::Qualifier> qualifiers_;
    std::vector<std::uint32_t> cell_of_;  // by entrant, in a finish by group
};

}  // namespace tourney
