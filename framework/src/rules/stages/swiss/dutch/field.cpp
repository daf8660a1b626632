#include "rules/stages/swiss/dutch/field.hpp"

namespace tourney::dutch {

Field::Field(std::vector<Player> players, Meetings apart)
    : players_(std::move(players)),
      size_(static_cast<Rank>(players_.size())),
      apart_(std::move(apart)) {
    pairs_.reserve((size_ / 2) + 1);
}

bool Field::settle_bye() {
    if (!is_odd()) {
        return can_complete({}, 0);
    }
    std::optional<std::int32_t> tried;
    for (Rank rank = size_; rank-- > 0;) {
        if (players_[rank].may_have_bye && players_[rank].score != tried) {
            tried = bye_score_ = players_[rank].score;
            if (can_complete({}, 0)) {
                return true;
            }
        }
    }
    return false;
}

Rank Field::group_end(Rank begin) const {
    Rank end = begin;
    while (end < size_ && players_[end].score == players_[begin].score) {
        ++end;
    }
    return end;
}

bool Field::can_complete(std::span<const Rank> floaters, Rank rest) {
    return can_pair(floaters, rest, is_odd() ? size_ + 1 : size_);
}

/// Pairs a player with the first waiting player whom it may meet, or else has it wait.
inline void Field::seat(Rank rank) {
    for (Rank& other : waiting_) {
        if (may_meet(rank, other)) {
            pairs_.push_back({rank, other});
            other = waiting_.back();
            waiting_.pop_back();
            return;
        }
    }
    waiting_.push_back(rank);
}

/// Seats waiting players two at a time, by splitting a pair between them. False if some are left.
bool Field::seat_by_swaps() {
    for (; !waiting_.empty(); waiting_.resize(waiting_.size() - 2)) {
        const Rank one = waiting_.back();
        const Rank two = waiting_[waiting_.size() - 2];
        const auto fits = [&](Rank for_one, Rank for_two) {
            return may_meet_either_way(one, for_one) && may_meet_either_way(two, for_two);
        };
        const auto pair = std::ranges::find_if(pairs_, [&](const Pair& seated) {
            return fits(seated[0], seated[1]) || fits(seated[1], seated[0]);
        });
        if (pair == pairs_.end()) {
            return false;
        }
        const auto [left, right] =
            fits((*pair)[0], (*pair)[1]) ? *pair : Pair{(*pair)[1], (*pair)[0]};
        *pair = {one, left};
        pairs_.push_back({two, right});
    }
    return true;
}

/// Most players may meet most others, so taking them as they come nearly always shows a way.
bool Field::can_pair(std::span<const Rank> some, Rank begin, Rank end) {
    if ((some.size() + end - begin) % 2 == 1) {
        return false;
    }
    waiting_.clear();
    pairs_.clear();
    for (Rank rank = end; rank-- > begin;) {
        seat(rank);
    }
    std::for_each(some.rbegin(), some.rend(), [&](Rank rank) { seat(rank); });
    if (seat_by_swaps()) {
        return true;
    }
    members_.assign(some.begin(), some.end());
    for (Rank rank = begin; rank < end; ++rank) {
        members_.push_back(rank);
    }
    const auto has_nobody = [&](Rank rank) {
        return std::ranges::none_of(members_, [&](Rank other) {
            return other != rank && may_meet_either_way(rank, other);
        });
    };
    if (std::ranges::any_of(waiting_, has_nobody)) {
        return false;
    }
    const auto count = static_cast<std::uint32_t>(members_.size());
    edges_.clear();
    for (std::uint32_t first = 0; first < count; ++first) {
        for (std::uint32_t second = first + 1; second < count; ++second) {
            if (may_meet(members_[first], members_[second])) {
                edges_.push_back({first, second});
            }
        }
    }
    candidates_.reset(count, edges_);
    return !candidates_.any().empty();
}

}  // namespace tourney::dutch
