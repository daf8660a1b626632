#pragma once

#include "rules/match/match_rule.hpp"

#include <span>

namespace tourney {

/// A bit for each lane.
using LaneSet = std::uint32_t;

/// The matches that a block of runs has played in one stage, for the observers that want them. The
/// order of the rows means nothing, and nor does which side is left.
class MatchLog {
public:
    struct Name {
        MatchId id;               // where a kernel knows it
        std::uint32_t round = 0;  // from 1, in a stage that is paired round by round
    };

    struct alignas(64) Row {
        std::array<std::int32_t, 16> left, right, winner;
        Name name;
        LaneSet lanes;  // those that have played it
    };

    [[nodiscard]] std::span<const Row> rows() const { return std::span(rows_).first(size_); }
    [[nodiscard]] std::span<Row> rows() { return std::span(rows_).first(size_); }

    void clear() { size_ = 0; }

    Row& add(Name name, LaneSet lanes) {
        if (size_ == rows_.size()) {
            rows_.emplace_back();
        }
        Row& row = rows_[size_++];
        row.name = name;
        row.lanes = lanes;
        return row;
    }

    /// For the plain path.
    void note(std::size_t lane, const Fixture& fixture, std::uint32_t round, Winner winner) {
        Row& row = add({fixture.id, round}, LaneSet{1} << lane);
        row.left[lane] = static_cast<std::int32_t>(fixture.left);
        row.right[lane] = static_cast<std::int32_t>(fixture.right);
        row.winner[lane] = static_cast<std::int32_t>(winner);
    }

    void forget(LaneSet lanes) {
        for (Row& row : rows()) {
            row.lanes &= ~lanes;
        }
    }

    bool is_kept = false;

private:
    std::vector<Row> rows_;
    std::size_t size_ = 0;
};

}  // namespace tourney
