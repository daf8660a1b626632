/// One way in which the lots so far may have fallen.
#pragma once

#include "rules/lots/open_finish.hpp"
#include "rules/machine/machine.hpp"

namespace tourney {

/// Two entrants who are known to meet.
using KnownMatch = std::array<Entrant, 2>;

/// What is known of a stage's draw.
struct Clues {
    /// Pairs who have their next match against each other, in this stage or in another.
    std::vector<KnownMatch> meetings = {};
    /// All who have a match to come, in this stage or in another.
    std::vector<Entrant> playing = {};
    /// The whole draw, or nothing.
    std::span<const Entrant> places = {};
    /// Whether the draw was made by hand, so that the rules say only who is in it.
    bool is_by_hand = false;
    /// Whether a lot stands in for the table of each assignment.
    bool ignores_tables = false;
    /// Whether the stage is over once it has its results on this draw. If it is, the lots behind
    /// its seeds, or behind the order of one table's members, had no say and can stay open.
    std::function<bool(const Placing&)> is_over_on = {};
};

/// By stage; nothing for a stage whose finish has not been needed.
using OpenFinishes = std::vector<std::optional<OpenFinish>>;

/// A way settles only the lots that the begun stages rest on. All others stay open.
struct Way {
    explicit Way(Machine start, OpponentsTieBreaks which = OpponentsTieBreaks::count)
        : machine(std::move(start)), finishes(machine.stage_count()), opponents(which) {}

    /// The finish of a closed stage. It is worked out when it is first needed.
    OpenFinish& finish_of(std::size_t stage);

    /// Gives each closed stage its finish, if it has none yet.
    void finish_closed_stages();

    /// Whether the stage could begin, once any rankings before it have.
    [[nodiscard]] bool is_ready(std::size_t stage) const;

    /// Who may hold a place of a stage that is closed, or of a ranking that is ready.
    std::vector<Entrant> candidates(const Source& place);

    /// The draw of a stage that is ready, or that has begun. It settles the lots that the draw
    /// rests on, and begins the rankings before it. Nothing if this way does not fit the clues.
    std::optional<Placing> place(std::size_t stage, Chooser& chooser, const Clues& clues = {});

    /// Begins each stage that is ready, unless a lot has a say in its draw.
    void begin_what_is_certain();

    /// Begins each stage that is ready, with the lots as the chooser has them.
    void begin_what_is_ready(Chooser& chooser);

    /// Draws the lots that are open, and gives the machine its finishes.
    void draw_finishes(Random& random);

    Machine machine;
    OpenFinishes finishes;
    OpponentsTieBreaks opponents;
};

}  // namespace tourney
