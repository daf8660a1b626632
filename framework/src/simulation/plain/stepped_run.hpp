#pragma once

#include "simulation/plain/runner.hpp"

namespace tourney {

/// One run that a front end plays a round at a time, as the menu does. The container plays every
/// game, so that each has its score.
class SteppedRun {
public:
    /// A match, a heat or a bye. The winner of a coin toss has won a shoot-out.
    struct Played {
        std::size_t stage;
        Result result;
        std::string name;  // of its round, with that of its stage if there are several
    };

    /// Throws BadInput if the field cannot play the competition.
    SteppedRun(FieldPointer field, CompetitionPointer competition, const Placing& draw,
               std::uint64_t seed);
    SteppedRun(const SteppedRun&) = delete;
    SteppedRun& operator=(const SteppedRun&) = delete;
    ~SteppedRun() = default;

    /// Plays the next round of each stage that is in play, and returns its results. Where the
    /// container refuses a match, that match's round stays open.
    std::span<const Played> play_round();

    [[nodiscard]] const PluginField& field() const { return *field_; }
    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] std::span<const Played> played() const { return played_; }
    [[nodiscard]] std::uint32_t rounds_played() const { return rounds_; }

    /// `nobody` until it is over.
    [[nodiscard]] Entrant winner() const;

    [[nodiscard]] std::vector<StandingsLine> standings() const;

    /// What is left to play.
    [[nodiscard]] Design rest(std::uint64_t seed) const;

private:
    void move_on();
    void announce_drawn_fixtures(std::size_t stage);
    void play_round_of(std::size_t index);

    FieldPointer field_;
    Machine machine_;
    std::uint64_t seed_;
    Lots lots_;
    std::vector<Played> played_;
    std::uint32_t rounds_ = 0;
    Design design_;  // as it stood at the start
    StagePlayer player_;
    const PluginField* playing_field_;  // the player's copy, if the field keeps state
};

}  // namespace tourney
