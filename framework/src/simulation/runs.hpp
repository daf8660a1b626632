/// A block of runs as rows of numbers, one run a lane. Kernels and the plain path write them, and
/// observers read them.
#pragma once

#include "rules/match/scorebook.hpp"
#include "simulation/match_log.hpp"
#include "simulation/plain/runner.hpp"

namespace tourney {

/// Rows of `width` numbers, end to end, and aligned for any vector.
class LaneTable {
public:
    LaneTable() = default;
    LaneTable(std::size_t rows, std::size_t width)
        : rows_(rows), width_(width), lines_(((rows * width) + 15) / 16) {}

    [[nodiscard]] std::size_t rows() const { return rows_; }
    [[nodiscard]] std::size_t width() const { return width_; }

    std::int32_t* operator[](std::size_t row) {
        return reinterpret_cast<std::int32_t*>(lines_.data()) + (row * width_);
    }
    const std::int32_t* operator[](std::size_t row) const {
        return reinterpret_cast<const std::int32_t*>(lines_.data()) + (row * width_);
    }

    [[nodiscard]] std::uint32_t at(std::size_t row, std::size_t lane) const {
        return static_cast<std::uint32_t>((*this)[row][lane]);
    }

    void read_lane(std::size_t lane, std::vector<std::uint32_t>& values) const;
    void write_lane(std::size_t lane, std::span<const std::uint32_t> values);

    /// Replaces each of a lane's entrants by its number in `names`.
    void rename(std::size_t lane, std::span<const std::uint32_t> names);

private:
    struct alignas(64) Line {
        std::array<std::int32_t, 16> numbers;
    };

    std::size_t rows_ = 0;
    std::size_t width_ = 1;
    std::vector<Line> lines_;
};

/// The kinds of a block's entrants.
struct KindRows {
    KindRows(std::uint32_t entrants, std::uint32_t kinds, std::size_t width)
        : of_entrant(entrants, width), sizes(kinds, width) {}

    void write_lane(std::size_t lane, std::span<const std::uint32_t> kinds);

    LaneTable of_entrant;
    LaneTable sizes;  // by kind: how many entrants it has
};

class LaneRecord;
template <class Record> class RecordJudge;

/// One stage of a block.
struct StageRows {
    /// The rows of `totals`.
    enum Total : std::uint8_t { matches, rounds, rematches, later_games };

    StageRows(const Stage& pattern, const StageRules& rules, std::size_t width);

    /// Writes one lane from a stage that is over: all but the members and their seeds.
    void write_lane(std::size_t lane, const Stage& stage, const Finish& finish, StageEffort effort);

    /// The row of one of its places.
    [[nodiscard]] const std::int32_t* row_of(const Source& source, std::size_t group_width) const {
        return source.group == no_group ? order[source.place]
                                        : by_group[(source.group * group_width) + source.place];
    }

    /// By entrant: its row among the members. Call `forget_positions` when those have changed.
    [[nodiscard]] const LaneTable& positions(std::uint32_t field) const;
    void forget_positions() { knows_positions_ = false; }

    /// Calls each entrant of a lane by its rank from now on.
    void name_by_rank(std::size_t lane, std::span<const std::uint32_t> ranks);

    /// A member's totals, where a later stage reads them.
    [[nodiscard]] Scorebook::Line line(std::size_t member, std::size_t lane) const;

    LaneTable members;   // in the order of the draw
    LaneTable seeds;     // by member, where the stage uses them; the lower is better
    LaneTable order;     // as in a Finish
    LaneTable by_group;  // likewise
    LaneTable points;    // by member, with a points table; in hundredths
    LaneTable wins;      // by member, where entrants leave by their record or are ranked by it
    LaneTable losses;
    LaneTable played;  // by member, where a later stage reads them: its matches
    LaneTable scored;  // by member, where a later stage reads them; as the bits of a float
    LaneTable conceded;
    LaneTable score_sums;    // by member, in a table by score; in hundredths
    LaneTable score_counts;  // the matches that those are from
    LaneTable totals;
    MatchLog log;
    float* ratings = nullptr;          // of RunRatings, which all stages share
    const LaneTable* kinds = nullptr;  // by entrant, where each run draws its field
    std::span<const Lineup> lineups;   // by lane, where each run generates its field

    // Where a later ranking finds a table's games: with its kernel, or in a copy of the stage for a
    // lane that was played without one.
    RecordJudge<LaneRecord>* judge = nullptr;
    std::vector<std::optional<StageValue>> copies;  // by lane; empty if no ranking needs them
    LaneSet copied = 0;

private:
    mutable LaneTable positions_;
    mutable bool knows_positions_ = false;
};

/// One run of the plain path in full.
struct RunRecord {
    struct Played {
        std::size_t stage;
        Result result;  // with the side at home first, where that is known
        std::string note;
    };

    const Machine* machine = nullptr;
    std::vector<Played> played;  // in the order of play
};

struct Runs {
    std::uint64_t first = 0;  // the number of the run in lane 0
    std::size_t lanes = 0;    // those that count
    const LaneTable* order = nullptr;
    std::span<const StageRows> stages;
    std::uint64_t matches_given = 0;
    std::span<const Lineup> lineups = {};  // by lane, where each run generates its field

    /// Whether every lane's first stage has the same members, and points that 32 bits can add up.
    bool has_alike_lanes = false;

    const RunRecord* record = nullptr;  // only from `make_recording_source`
    const KindRows* kinds = nullptr;    // where each run draws its field
    LaneSet plain_lanes = 1;            // those in which some stage has taken the plain path

    [[nodiscard]] std::uint64_t total(StageRows::Total what, std::size_t lane) const {
        std::uint64_t sum = 0;
        for (const StageRows& stage : stages) {
            sum += stage.totals.at(what, lane);
        }
        return sum;
    }

    [[nodiscard]] std::uint64_t matches(std::size_t lane) const {
        return matches_given + total(StageRows::matches, lane);
    }

    /// Calls `work` with the number of lanes, as a constant where a loop over them can be unrolled.
    template <class Work> void with_lanes(const Work& work) const {
        if (lanes == 8) {
            work(std::integral_constant<std::size_t, 8>());
        } else if (lanes == 16) {
            work(std::integral_constant<std::size_t, 16>());
        } else if (lanes == 1) {
            work(std::integral_constant<std::size_t, 1>());
        } else {
            work(lanes);
        }
    }
};

}  // namespace tourney
