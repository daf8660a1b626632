#pragma once

#include "rules/stages/bracket/state.hpp"
#include "simulation/design.hpp"

#include <string>
#include <vector>

namespace tourney {

/// One run, match by match.
struct Replay {
    struct Played {
        std::string name;  // of its round; "Given" for a result from outside
        Entrant first;     // at home, where the format says who is
        Entrant second;    // or the bye of a Swiss
        Outcome outcome;
        std::optional<std::size_t> stage = std::nullopt;  // unless it was given
        std::string group = {};                           // where a competition file names it
        bool on_aggregate = false;
        Decided decided = Decided::regulation;
        NamedCounts counts = {};  // those that the competition's tables name
        bool no_result = false;
        bool is_void = false;
    };

    /// One entrant in one heat.
    struct Seated {
        std::string name;      // of the heat
        std::uint32_t number;  // of the heat among all of the run, from 1
        std::size_t stage;
        bool is_given;
        Seat seat;
        std::optional<double> points;  // where the stage has any
    };

    struct Finisher {
        Entrant entrant;
        std::uint32_t place;  // from 1; shared within a band
        double points;        // in the first stage, if it has any
    };

    /// Plays run number `run`, from 0, just as sampling does.
    Replay(const Design& design, std::uint64_t run);

    FieldPointer field;
    std::vector<std::uint32_t> seeds;
    std::vector<Played> matches;
    std::vector<Seated> seats;  // heat by heat, each from its winner down
    std::vector<Finisher> finishes;
    bool has_points = false;
    std::shared_ptr<const BracketState> bracket;  // of the deciding stage, if it has one
};

/// The stage that gives the title. A plate or a play-off may follow it.
std::size_t deciding_stage(const Design& design);

/// Empty if that stage has no name of its own.
std::string deciding_stage_name(const Design& design);

}  // namespace tourney
