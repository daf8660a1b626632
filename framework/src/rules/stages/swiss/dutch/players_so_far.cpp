#include "rules/stages/swiss/dutch/players_so_far.hpp"

#include "core/sorting_network.hpp"
#include "rules/stages/swiss/dutch/acceleration.hpp"
#include "rules/stages/swiss/swiss.hpp"

namespace tourney::dutch {
namespace {

/// Goes through the rounds. Its vectors are by entrant.
class RoundReader {
public:
    explicit RoundReader(const SwissHistory& history)
        : record_(&history.record),
          awards_(record_->rules->points_table.points),
          rounds_(history.rounds),
          players_(history.scores.size()),
          virtual_(players_.size()),
          was_paired_(players_.size()) {
        const std::vector<std::int32_t>& start_points = record_->rules->points_table.start_points;
        for (const Entrant member : record_->members) {
            players_[member].entrant = member;
            players_[member].unplayed = static_cast<std::uint8_t>(rounds_);
            players_[member].score = start_points.empty() ? 0 : start_points[member];
        }
        auto board = record_->boards.begin();
        for (std::uint32_t round = 0; round < rounds_; ++round) {
            mark_ = rounds_ - round <= 2 ? static_cast<std::uint8_t>(rounds_ - round) : 0;
            if (mark_ != 0) {
                set_virtual_points(round + 1);
            }
            for (; board != record_->boards.end() && board->round == round; ++board) {
                board->is_game() ? add_game(*board) : add_unplayed(*board);
            }
        }
        set_virtual_points(rounds_ + 1);
    }

    /// By rank.
    std::vector<Player> ranked(std::span<const Entrant> present) {
        for (const Entrant entrant : present) {
            was_paired_[entrant] = 1;
        }
        bool is_odd = false;
        for (const Entrant member : record_->members) {
            is_odd = is_odd != (was_paired_[member] != 0);
            players_[member].has_odd_number = is_odd;
        }
        std::vector<std::uint64_t> keys(present.size());
        for (std::size_t index = 0; index < present.size(); ++index) {
            const std::int64_t score = players_[present[index]].score += virtual_[present[index]];
            keys[index] = (static_cast<std::uint64_t>(INT32_MAX - score) << 32U) | index;
        }
        sort_keys(keys);
        std::vector<Player> ranked;
        ranked.reserve(keys.size());
        for (const std::uint64_t key : keys) {
            Player& player = ranked.emplace_back(players_[present[key & UINT32_MAX]]);
            player.make_wish();
            player.is_topscorer =
                rounds_ + 1 == record_->rounds_planned &&
                2 * std::int64_t{player.score} > std::int64_t{rounds_} * awards_[0];
        }
        return ranked;
    }

private:
    /// If the event lists virtual points, they replace those of the rules.
    void set_virtual_points(std::uint32_t round) {
        std::ranges::fill(virtual_, 0);
        const std::span members = record_->members;
        if (!record_->terms->virtual_points.empty()) {
            for (const auto& [entrant, given_round, points] : record_->terms->virtual_points) {
                virtual_[entrant] += given_round == round ? points : 0;
            }
        } else if (record_->rules->paired.is_accelerated) {
            const auto size = static_cast<std::uint32_t>(members.size());
            for (const Entrant member : members.first(baku_group(size))) {
                virtual_[member] =
                    baku_halves(round, record_->rules->paired.count(size)) * awards_[1];
            }
        }
    }

    void add_game(const SwissBoard& board) {
        Player& left = players_[board.fixture.left];
        Player& right = players_[board.fixture.right];
        const std::int32_t lead =
            left.score + virtual_[left.entrant] - right.score - virtual_[right.entrant];
        if (mark_ != 0 && lead != 0) {
            (lead > 0 ? left : right).down |= mark_;
            (lead > 0 ? right : left).up |= mark_;
        }
        if (board.opener != Opener::by_lot) {
            left.add_game(board.opener == Opener::left ? white : black);
            right.add_game(board.opener == Opener::left ? black : white);
        }
        const bool is_open = board.kind == Result::Kind::fixture;
        left.score += is_open ? awards_[1] : board.points[0];
        right.score += is_open ? awards_[1] : board.points[1];
        --left.unplayed;
        --right.unplayed;
        was_paired_[left.entrant] = was_paired_[right.entrant] = 1;
    }

    void add_unplayed(const SwissBoard& board) {
        for (const auto& [entrant, points] : {std::pair(board.fixture.left, board.points[0]),
                                              {board.fixture.right, board.points[1]}}) {
            if (entrant == bye) {
                continue;
            }
            const bool is_pairing_bye = board.kind == Result::Kind::pairing_bye;
            Player& player = players_[entrant];
            player.score += points;
            player.down |= is_pairing_bye || points > awards_[2] ? mark_ : std::uint8_t{0};
            player.may_have_bye = player.may_have_bye && !is_pairing_bye && points < awards_[0];
            was_paired_[entrant] |= board.kind != Result::Kind::requested_bye ? 1 : 0;
        }
    }

    const SwissRecord* record_;
    Points awards_;
    std::uint32_t rounds_;
    std::uint8_t mark_ = 0;  // for a float in the round that is being read
    std::vector<Player> players_;
    std::vector<std::int32_t> virtual_;
    std::vector<int> was_paired_;
};

}  // namespace

/// A forfeit is no meeting.
Field field_of(const SwissHistory& history, std::span<const Entrant> present) {
    std::vector<Player> players = RoundReader(history).ranked(present);
    std::vector<Rank> ranks(history.scores.size(), nobody);
    for (Rank rank = 0; rank < players.size(); ++rank) {
        ranks[players[rank].entrant] = rank;
    }
    Meetings apart(static_cast<Rank>(players.size()), history.rounds);
    for (const SwissBoard& board : history.record.boards) {
        if (board.round < history.rounds && board.is_game() &&
            ranks[board.fixture.left] != nobody && ranks[board.fixture.right] != nobody) {
            apart.add(ranks[board.fixture.left], ranks[board.fixture.right]);
        }
    }
    for (const PairingTerms::Ban& ban : history.record.terms->bans) {
        if (ban.holds_in(history.rounds + 1) && ranks[ban.one] != nobody &&
            ranks[ban.other] != nobody) {
            apart.add_beyond_rounds(ranks[ban.one], ranks[ban.other]);
        }
    }
    return {std::move(players), std::move(apart)};
}

/// Only those who were paired in round 1 are numbered.
int initial_colour_shown(const SwissRecord& record) {
    const auto end = std::ranges::upper_bound(record.boards, 0, {}, &SwissBoard::round);
    int sign = 1;
    for (const Entrant member : record.members) {
        const auto board =
            std::find_if(record.boards.begin(), end, [&](const SwissBoard& first_board) {
                return first_board.fixture.left == member || first_board.fixture.right == member;
            });
        if (board != end && board->fixture.right != bye && board->opener != Opener::by_lot) {
            const bool opens = (board->opener == Opener::left) == (board->fixture.left == member);
            return sign * (opens ? white : black);
        }
        sign = board != end && board->kind != Result::Kind::requested_bye ? -sign : sign;
    }
    return 0;
}

}  // namespace tourney::dutch
