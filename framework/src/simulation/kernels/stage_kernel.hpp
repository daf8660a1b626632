/// A kernel plays one stage for a block of runs, one run in each vector lane: rows of members in,
/// rows of finishers out. Each is only a faster way to what StagePlayer gives.
#pragma once

#include "simulation/runs.hpp"

namespace tourney {

struct StageJob {
    const Design* design;
    const Machine* start;  // one of the design's positions
    std::size_t index;
    const Stage* pattern;  // as Machine::pattern gives it
    bool is_fixed;         // every run has the pattern's own members

    [[nodiscard]] const StageRules& rules() const { return design->competition().rules(index); }
    [[nodiscard]] const Entry& entry() const { return design->competition().stages[index].entry; }
    [[nodiscard]] StreamKey key() const { return design->key().of_stage(index); }

    /// Whether the stage's matches are played for their scores.
    [[nodiscard]] bool samples_scores() const;

    /// Whether they are series that are played game by game, for their score in games.
    [[nodiscard]] bool counts_games() const { return match_rule().counts_games(); }

    /// The stage's first. A table's differ only in who opens, and in the games of a decider.
    [[nodiscard]] const MatchRule& match_rule() const {
        return design->competition().match_rules[rules().match_rules[0]];
    }

    /// Whether the container must play them, since no table or rating gives what is needed.
    [[nodiscard]] bool is_played() const {
        return design->ratings() == nullptr &&
               (!design->contest().field->has_odds() ||
                (samples_scores() && !counts_games() && !design->tables().scores));
    }

    /// Whether the kernel calls the container for them: to play, or for odds that no table has.
    [[nodiscard]] bool calls_container() const {
        return is_played() || (design->tables().asks_in_lanes && !samples_scores());
    }

    /// Whether anything reads the stage's order across its groups.
    [[nodiscard]] bool reads_overall_order() const;

    /// Each member's position in the draw, by entrant.
    [[nodiscard]] std::vector<std::uint32_t> positions() const;
};

/// One thread uses it.
class StageKernel {
public:
    StageKernel() = default;
    StageKernel(const StageKernel&) = delete;
    StageKernel& operator=(const StageKernel&) = delete;
    virtual ~StageKernel() = default;

    /// For a kernel that reads the rows of other stages, or that others read. They outlive it.
    virtual void connect(std::span<StageRows> /*all*/) {}

    /// Reads the members and seeds, and writes the other rows. Returns the lanes in which something
    /// rare happened, such as a play-off, and which the plain path must play instead.
    virtual LaneSet play(std::uint64_t first_run, StageRows& rows) = 0;
};

/// Null if no kernel suits the stage.
std::unique_ptr<StageKernel> make_stage_kernel(const StageJob& job);

// Each of these returns null unless it suits the job.
std::unique_ptr<StageKernel> make_wiring_kernel(const StageJob& job);
std::unique_ptr<StageKernel> make_table_kernel(const StageJob& job);

/// Null for a large field, after a withdrawal, or in the middle of seating a round by lot.
std::unique_ptr<StageKernel> make_heat_kernel(const StageJob& job);

std::unique_ptr<StageKernel> make_ranking_kernel(const StageJob& job);

/// Moves a stage's members about by its entry's lookups and lots, with any seeds that it fixes.
std::unique_ptr<StageKernel> make_entry_kernel(const StageJob& job);

/// Writes the first stage's members, each run from its own draw.
std::unique_ptr<StageKernel> make_draw_kernel(const Design& design);

/// Draws the ratings of a block.
void draw_ratings(const Design& design, std::uint64_t first_run, RunRatings& ratings);

/// Draws the fields of a block by their shares.
void draw_fields(const Design& design, std::uint64_t first_run, KindRows& kinds);

/// How many lanes the kernels have on this processor.
std::size_t kernel_width();

}  // namespace tourney
