/// A member's games as bits, so that its record in any scope is a few counts of bits. Bit k stands
/// for its k-th game, in the order of its opponents.
#pragma once

#include "simulation/kernels/tables/table_plan.hpp"

namespace tourney {

class LaneRecord;

using GameMask = std::uint64_t;

/// A tie-break that reads only who won each game.
struct MaskStep {
    enum class Kind : std::uint8_t {
        unknown,  // the judge must work it out
        figure,
        joint_rate,
        sweep,
        direct_encounter,
        best_of_group
    };

    Kind kind = Kind::unknown;
    Scope scope = {};
    bool only_beaten = false;
    // A figure adds up `by_ending`. A rate divides that by `whole` for each match.
    Points by_ending{};
    std::int32_t whole = 0;
    std::vector<GameMask> games = {};  // by position: those on the scope's ground and in its column
    /// For a step that compares a pair by their figures: the games that count for one position when
    /// it is level with another, by both positions.
    const GameMask* pairs = nullptr;
    bool is_mirrored = false;  // those are all the games of the two with each other
};

class GameMasks {
public:
    /// Whether all the table's matches are games with the same sides in every lane, and few enough.
    static bool suit(const TablePlan& plan);

    explicit GameMasks(const TablePlan& plan);

    /// Call this whenever the record has new links.
    void read_links(const LaneRecord& record);
    /// It changes with each such call.
    [[nodiscard]] std::uint64_t version() const { return version_; }

    [[nodiscard]] MaskStep step_for(const TieBreak& tiebreak) const;
    /// Fills in a step's `games` and `pairs`.
    void narrow(const LaneRecord& record, const TieBreak& tiebreak, MaskStep& step) const;

    /// The rows of a member's games in the book, bit by bit.
    [[nodiscard]] std::span<const std::uint16_t> games_of(std::uint32_t position) const {
        return games_[position];
    }
    /// Those in which it is the left side.
    [[nodiscard]] GameMask as_left(std::uint32_t position) const { return as_left_[position]; }

    /// By the other's position: a member's games against it.
    [[nodiscard]] const GameMask* against(std::uint32_t position) const {
        return &against_[std::size_t{position} * plan_->size];
    }
    /// Likewise, its games against anyone whom the other has met.
    [[nodiscard]] const GameMask* shared_with(std::uint32_t position) const {
        return &shared_[std::size_t{position} * plan_->size];
    }

    /// The low and the high half of the games that a member has won, and then of those that it has
    /// lost. The table's kernel writes these four rows for each position.
    LaneTable endings;

private:
    const TablePlan* plan_;
    std::uint64_t version_ = 0;
    std::vector<std::vector<std::uint16_t>> games_;
    std::vector<GameMask> as_left_;
    std::vector<GameMask> against_;
    std::vector<GameMask> shared_;
    std::vector<GameMask> every_game_;  // as large as those two
};

}  // namespace tourney
