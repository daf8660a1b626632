/// The plain path: it drives a machine through one run at a time. Every kernel must give what this
/// gives.
#pragma once

#include "simulation/design.hpp"
#include "simulation/plain/heat_referee.hpp"

#include <functional>
#include <optional>

namespace tourney {

/// What it took to play a stage to its end.
struct StageEffort {
    std::uint32_t matches = 0;
    std::uint32_t rounds = 0;
    std::uint32_t later_games = 0;  // those after the first of each match, where they are asked for
};

/// Plays single stages. One thread uses it.
class StagePlayer {
public:
    /// Shown each match of a stage, with its result and whether it is the last of its round. A
    /// heat comes as its result, and its fixture has only an id.
    using Watcher = std::function<void(std::size_t stage, const Fixture&, const Result&, bool)>;

    /// `width` is how many runs' ratings it keeps.
    explicit StagePlayer(const Design& design, std::size_t width = 1);

    /// Null unless the design has ratings that differ from run to run.
    [[nodiscard]] RunRatings* ratings() { return ratings_.get(); }

    /// Where each run draws its field: the kind of each entrant. `start_run` sets them.
    [[nodiscard]] std::vector<std::uint32_t>& kinds() { return kinds_; }
    [[nodiscard]] const std::vector<std::uint32_t>& kinds() const { return kinds_; }

    /// Returns the field that this run plays on. Where it keeps state, that is a fresh copy which
    /// has been told the known results.
    const PluginField& start_run(const FieldPointer& field, std::uint64_t run);

    /// Plays the rest of the competition's stage `index`, as run number `run` has it.
    StageEffort play(Stage& stage, std::size_t index, const PluginField& field, std::uint64_t run,
                     Random& lots, const Watcher& watch = {},
                     std::uint32_t most_rounds = UINT32_MAX);

    /// Has the container play even where it gives odds, and tells a watcher of each coin toss.
    void play_every_game() { referee_.play_every_game(); }

    void keep_notes(bool keeps) {
        referee_.keep_notes(keeps);
        heat_referee_.keep_notes(keeps);
    }
    /// For a watcher: the container's note on the match that it is being shown, if notes are kept.
    [[nodiscard]] std::string_view note() const { return note_; }

private:
    std::span<const Outcome> decide(const Stage& stage, std::size_t index, const PluginField& field,
                                    std::span<const Fixture> round, LuckStream& luck);

    void take_round(Stage& stage, std::size_t index, std::span<const Fixture> round,
                    std::span<const Outcome> outcomes, const Watcher& watch);
    StageEffort play_heats(HeatStage& stage, std::size_t index, const PluginField& field,
                           Random& luck, Random& lots, const Watcher& watch,
                           std::uint32_t most_rounds);
    [[nodiscard]] Entrant in_pool(Entrant entrant) const;
    std::span<const Fixture> in_pool(std::span<const Fixture> round);

    const Design* design_;
    std::vector<std::uint32_t> kinds_;
    std::vector<Fixture> pool_fixtures_;
    std::vector<Entrant> pool_rows_;
    Referee referee_;
    HeatReferee heat_referee_;
    std::unique_ptr<RunField> state_;
    std::unique_ptr<RunRatings> ratings_;
    std::string_view note_;
};

/// Plays whole runs. One thread uses it.
class Runner {
public:
    explicit Runner(const Design& design);

    /// Plays run number `run`, from 0, and returns its final order.
    std::span<const Entrant> play(std::uint64_t run, const StagePlayer::Watcher& watch = {});

    /// As in StagePlayer.
    void keep_notes(bool keeps) { player_.keep_notes(keeps); }
    [[nodiscard]] std::string_view note() const { return player_.note(); }

    // The rest tell of the last run.

    [[nodiscard]] const Machine& machine() const { return machine_; }
    [[nodiscard]] const Lineup& lineup() const {
        return regenerated_ ? *regenerated_ : design_->lineup();
    }
    [[nodiscard]] std::span<const std::uint32_t> drawn_kinds() const { return player_.kinds(); }
    [[nodiscard]] StageEffort effort(std::size_t stage) const { return efforts_[stage]; }

private:
    std::span<const Entrant> draw(std::uint64_t run);

    const Design* design_;
    Machine machine_;
    StagePlayer player_;
    std::optional<Lineup> regenerated_;
    std::vector<Entrant> places_;
    std::vector<Entrant> order_;
    std::vector<std::uint8_t> seen_;
    Lots lots_;
    std::vector<StageEffort> efforts_;
};

}  // namespace tourney
