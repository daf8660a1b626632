#pragma once

#include "rules/stages/swiss/dutch/bracket.hpp"
#include "rules/stages/swiss/dutch/candidates.hpp"
#include "rules/stages/swiss/meetings.hpp"

#include <optional>

namespace tourney::dutch {

/// Those who are to be paired in a round, by rank, and the conditions that no pairing may break.
class Field {
public:
    /// `apart` has, by rank, those who have played each other or must not.
    Field(std::vector<Player> players, Meetings apart);

    /// Finds the lowest score that the bye can go to (C5). False if no pairing is legal.
    bool settle_bye();

    [[nodiscard]] Rank size() const { return size_; }
    [[nodiscard]] const Player& operator[](Rank rank) const { return players_[rank]; }
    [[nodiscard]] std::span<const Rank> kept_from(Rank rank) const {
        return apart_.opponents(rank);
    }

    /// In an odd field, the bye is an opponent with the rank `size()`.
    [[nodiscard]] bool is_odd() const { return size_ % 2 == 1; }

    /// Whether everyone with a lower score than this player's is sure of a game.
    [[nodiscard]] bool bye_is_no_lower_than(Rank rank) const {
        return is_odd() && bye_score_ >= players_[rank].score;
    }

    /// C1 to C3, and C5.
    [[nodiscard]] bool may_meet(Rank better, Rank other) const {
        const Player& player = players_[better];
        if (other == size_) {
            return player.may_have_bye && player.score == bye_score_;
        }
        return colours_allow(player, players_[other]) && !apart_.have_met(better, other);
    }

    /// Where the score group that begins here ends.
    [[nodiscard]] Rank group_end(Rank begin) const;

    /// C4: whether these, in rising order, and everyone from `rest` on can all be paired.
    bool can_complete(std::span<const Rank> floaters, Rank rest);

    /// Whether these, in rising order, and those from `begin` to `end` can be paired among
    /// themselves.
    bool can_pair(std::span<const Rank> some, Rank begin, Rank end);

private:
    [[nodiscard]] bool may_meet_either_way(Rank one, Rank other) const {
        return may_meet(std::min(one, other), std::max(one, other));
    }
    void seat(Rank rank);
    bool seat_by_swaps();

    std::vector<Player> players_;
    Rank size_;
    Meetings apart_;
    std::int32_t bye_score_ = 0;

    std::vector<Rank> members_;  // working memory
    std::vector<Rank> waiting_;
    std::vector<Pair> pairs_;
    std::vector<Candidates::Edge> edges_;
    Candidates candidates_;
};

}  // namespace tourney::dutch
