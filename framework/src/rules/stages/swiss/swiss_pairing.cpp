/// How a Swiss orders its field for the pairing system, and pairs around what it has been given.
#include "core/sorting_network.hpp"
#include "rules/stages/swiss/swiss.hpp"

#include <numeric>

namespace tourney {

/// An entrant's points, wins and losses. With `before_round`, they leave out the open round.
std::array<std::int32_t, 3> Swiss::line_of(Entrant entrant, bool before_round) const {
    std::array line{book()->points(entrant), book()->wins(entrant), book()->losses(entrant)};
    const Board* board = before_round && has_given_ ? seat_of(entrant) : nullptr;
    if (board != nullptr && board->kind != Result::Kind::fixture &&
        board->kind != Result::Kind::requested_bye) {
        const auto left = static_cast<std::size_t>(board->winner);
        const std::size_t by_winner = board->fixture.left == entrant ? left : 2 - left;
        const std::size_t result = board->kind == Result::Kind::both_absent ? 2 : by_winner;
        line[0] -= board->points[board->fixture.left == entrant ? 0 : 1];
        line[1] -= result == 0 ? 1 : 0;
        line[2] -= result == 2 ? 1 : 0;
    }
    return line;
}

/// Orders the active entrants by a counting sort. False if there are too many different scores for
/// that.
bool Swiss::order_by_counting() {
    constexpr std::int32_t most_classes = 256;
    if (table_rules().by_score) {
        return false;
    }
    const Scorebook& table = *book();
    const auto rounds = static_cast<std::int32_t>(rounds_closed());
    const Points units = units_;
    const std::int32_t unit = table.awards()[0] / units[0];
    const std::int32_t classes = ((rounds * units[0]) + 1) * (rounds + 1);
    if (classes > most_classes || has_given_ || rules_->system->orders_by_opponents) {
        return false;
    }
    std::array<std::uint32_t, most_classes> starts;
    std::fill_n(starts.begin(), classes, 0U);
    memory_.keys.resize(active_.size());
    std::uint64_t* key = memory_.keys.data();
    for (const Entrant entrant : active_) {
        const std::int32_t losses = table.losses(entrant);
        const std::int32_t score = (table.wins(entrant) * units[0]) +
                                   (table.ties(entrant) * units[1]) + (losses * units[2]);
        if (table.points(entrant) != score * unit) {
            return false;
        }
        history_.scores[entrant] = score;
        const auto score_class =
            static_cast<std::uint32_t>((((rounds * units[0]) - score) * (rounds + 1)) + losses);
        *key++ = (std::uint64_t{starts[score_class]++} << 32U) |
                 score_class;  // with its place in its class
    }
    std::exclusive_scan(starts.begin(), starts.begin() + classes, starts.begin(), 0U);
    memory_.order.resize(active_.size());
    for (std::size_t index = 0; index < active_.size(); ++index) {
        const std::uint64_t packed = memory_.keys[index];
        memory_.order[starts[static_cast<std::uint32_t>(packed)] + (packed >> 32U)] =
            active_[index];
    }
    return true;
}

/// Orders entrants by points, then by fewer losses, then in some systems by their opponents' wins
/// less losses, and last by the draw. A key packs those into 22, 9, 13 and 20 bits, which the
/// limits make enough. A total of scores may not fit, so its rank stands in for it.
void Swiss::order(std::span<const Entrant> entrants, bool before_round) {
    const auto lead = [&](Entrant entrant) {
        const auto [points, wins, losses] = line_of(entrant, before_round);
        return wins - losses;
    };
    const auto part = [](std::int32_t value) { return static_cast<std::uint64_t>(value); };
    constexpr std::int32_t highest = (1 << 22) - 1 - (most_start_points * one_point);
    std::vector<std::int32_t>& totals = memory_.totals;
    totals.clear();
    const bool may_not_fit = table_rules().by_score || book()->has_extra_points();
    for (const Entrant entrant : may_not_fit ? entrants : std::span<const Entrant>()) {
        totals.push_back(line_of(entrant, before_round)[0]);
    }
    std::ranges::sort(totals);
    const auto behind = [&](std::int32_t points) {
        return totals.empty() ? highest - points
                              : static_cast<std::int32_t>(totals.end() -
                                                          std::ranges::upper_bound(totals, points));
    };
    memory_.keys.clear();
    for (const Entrant entrant : entrants) {
        const auto [points, wins, losses] = line_of(entrant, before_round);
        history_.scores[entrant] = points;
        std::int32_t ease = 1 << 12;
        if (rules_->system->orders_by_opponents) {
            for (const Entrant opponent : history_.meetings.opponents(entrant)) {
                ease -= lead(opponent);
            }
            const Board* board = before_round ? nullptr : seat_of(entrant);
            if (board != nullptr && board->fixture.right != bye) {
                ease -= lead(board->fixture.left ^ board->fixture.right ^ entrant);
            }
        }
        memory_.keys.push_back((part(behind(points)) << 42U) | (part(losses) << 33U) |
                               (part(ease) << 20U) | players_[entrant].position);
    }
    sort_keys(memory_.keys);
    memory_.order.resize(memory_.keys.size());
    std::ranges::transform(memory_.keys, memory_.order.begin(),
                           [&](std::uint64_t key) { return members()[key & 0xFFFFFU]; });
}

/// Takes the given matches and bye out of a pairing. False unless it has every one of them.
bool Swiss::keep_around_given() {
    Boards& boards = memory_.boards;
    std::size_t kept = 0;
    bool skips_a_turn = false;  // a match without sides takes none in their alternation
    for (std::size_t board = 0; board < boards.left_opens.size(); ++board) {
        const Entrant left = boards.seats[2 * board];
        const Entrant right = boards.seats[(2 * board) + 1];
        if (seat_of(left) != seat_of(right)) {
            return false;
        }
        if (seat_of(left) == nullptr) {
            boards.seats[2 * kept] = left;
            boards.seats[(2 * kept) + 1] = right;
            const bool changes = skips_a_turn && history_.leans[left] == history_.leans[right];
            boards.left_opens[kept++] = (boards.left_opens[board] != 0) != changes ? 1 : 0;
        } else {
            const auto forbids = [&](const PairingTerms::Ban& ban) {
                return ban.holds_in(rounds_closed() + 1) &&
                       std::minmax(ban.one, ban.other) == std::minmax(left, right);
            };
            const bool is_rematch =
                boards.rematches > 0 && (history_.meetings.have_met(left, right) ||
                                         std::ranges::any_of(terms_.bans, forbids));
            boards.rematches -= is_rematch ? 1U : 0U;
            skips_a_turn = skips_a_turn != (seat_of(left)->opener == Opener::by_lot) &&
                           !rules_->system->is_for_chess;
        }
    }
    boards.seats.resize(2 * kept);
    boards.left_opens.resize(kept);
    const Board* resting = boards.resting != nobody ? seat_of(boards.resting) : nullptr;
    boards.resting = resting != nullptr ? nobody : boards.resting;
    return resting == nullptr || resting->fixture.right == bye;
}

/// Runs a pairing system. It leaves out those who have requested a bye and, with `around_given`,
/// everyone who has a match already.
void Swiss::pair_by(const PairingSystem& system, bool around_given, Random& lots) {
    if (system.is_for_chess) {
        memory_.order = active_;
    } else if (!order_by_counting()) {
        order(active_, true);
    }
    if (round_begin_ < boards_.size()) {
        std::erase_if(memory_.order, [&](Entrant entrant) {
            const Board* board = seat_of(entrant);
            return board != nullptr && (around_given || board->kind == Result::Kind::requested_bye);
        });
    }
    history_.record = {rules_, &terms_, members(), boards_,
                       rules_->paired.lacks_count ? 0 : rounds_};
    if (system.is_for_chess || terms_.bans.empty()) {
        system.pair(history_, memory_.order, lots, memory_.boards);
        return;
    }
    SwissHistory with_bans = history_;
    for (const PairingTerms::Ban& ban : terms_.bans) {
        if (ban.holds_in(rounds_closed() + 1)) {
            with_bans.keep_apart(ban.one, ban.other);
        }
    }
    system.pair(with_bans, memory_.order, lots, memory_.boards);
}

/// Pairs the open round. If the matches that it has been given are among those that the system
/// would make, it adds the system's others. Otherwise the given matches stand, and the remaining
/// entrants are paired among themselves. If the system allows no pairing, `split` stands in.
void Swiss::pair(Random& lots) {
    if (has_given_ && !rules_->system->uses_chance) {
        pair_by(*rules_->system, false, lots);
        if (memory_.boards.is_legal && keep_around_given()) {
            return;
        }
    }
    pair_by(*rules_->system, true, lots);
    if (!memory_.boards.is_legal) {
        pair_by(split_pairing, true, lots);
    }
}

}  // namespace tourney
