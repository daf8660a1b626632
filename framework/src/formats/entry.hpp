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
};

/// The first stage has none, since the draw places the field there.
struct Entry {
    std::vector<Source> sources;

    /// For each place of the stage's frame, one of the sources, or `bye`.
    std::vector<std::uint32_t> layout;

    /// If it is set, the sources are the best of one stage, and it moves them about the layout's
    /// places so as to keep group mates apart.
    std::optional<Crossover> crossover;

    /// The stage whose order gives the entrants their seeds.
    std::uint32_t seeded_by = 0;
};

/// The best of a stage, seeded into the next with those of one group apart for as long as possible.
Entry best_of_stage(std::uint32_t stage, std::uint32_t groups, std::uint32_t qualifiers,
                    Frame next);

/// Works out one entry, again and again, without allocating.
class Usher {
public:
    /// `finishes` is by stage. `withdrawn` is by entrant, or empty if nobody has; in each group,
    /// the others move up past those who have.
    const Placing& seat(const Entry& entry, std::span<const Finish> finishes,
                        std::span<const std::uint8_t> withdrawn, std::uint32_t field);

private:
    void pass_over(Finish& finish, std::span<const std::uint8_t> withdrawn, std::uint32_t field);
    void note_groups(const Finish& finish, std::uint32_t field);

    Placing placing_;
    std::optional<Crossover> crossover_;
    std::vector<Finish> remaining_;
    std::vector<Crossover::Qualifier> qualifiers_;
    std::vector<std::uint32_t> cell_of_;  // by entrant, in a finish by group
};

}  // namespace tourney
