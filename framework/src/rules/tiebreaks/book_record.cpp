#include "rules/tiebreaks/book_record.hpp"

#include <numeric>

namespace tourney {

void BookRecord::read(const Scorebook& book, std::span<const std::uint32_t> seeds,
                      std::span<const std::uint32_t> groups) {
    book_ = &book;
    seeds_ = seeds;
    groups_ = groups;
    is_sorted_ = false;
}

void BookRecord::list_meetings() const {
    const std::span games = book_->games();
    const std::span unplayed = book_->unplayed();
    // Each entrant's cell counts its meetings, then runs through them, and ends as the next one's
    // beginning.
    begins_.assign(ids() + 2, 0);
    for (const Scorebook::GameRecord& game : games) {
        ++begins_[game.left + 2];
        ++begins_[game.right + 2];
    }
    for (const Scorebook::Unplayed& round : unplayed) {
        ++begins_[round.entrant + 2];
    }
    std::partial_sum(begins_.begin(), begins_.end(), begins_.begin());
    listed_.resize(begins_.back());
    latest_.assign(ids(), 0);
    last_round_ = book_->rounds();
    for (std::uint32_t index = 0; index < games.size(); ++index) {
        const Scorebook::GameRecord& game = games[index];
        const std::uint32_t round =
            enter_round(game.round, latest_[game.left], latest_[game.right]);
        listed_[begins_[game.left + 1]++] = {game.right, index, round, 0};
        listed_[begins_[game.right + 1]++] = {game.left, index, round, 1};
        last_round_ = std::max(last_round_, round);
    }
    for (std::uint32_t index = 0; index < unplayed.size(); ++index) {
        const Scorebook::Unplayed& round = unplayed[index];
        listed_[begins_[round.entrant + 1]++] = {round.opponent, index, round.round + 1, 2};
        last_round_ = std::max(last_round_, round.round + 1);
    }
    find_credits();
    is_sorted_ = true;
}

/// A requested bye or an absence counts as a tie if only voluntary unplayed rounds follow it.
void BookRecord::find_credits() const {
    std::vector<std::uint32_t>& away_from = latest_;
    away_from.assign(ids(), book_->rounds());
    credits_.assign(ids(), 0);
    std::for_each(book_->unplayed().rbegin(), book_->unplayed().rend(), [&](const auto& round) {
        if (round.is_voluntary() && round.round + 1 == away_from[round.entrant]) {
            away_from[round.entrant] = round.round;
            if (round.reason != Scorebook::Reason::forfeit_loss) {
                credits_[round.entrant] += book_->awards()[1] - round.points;
            }
        }
    });
}

Meeting BookRecord::meeting(const Listed& listed) const {
    Meeting found = listed.side < 2 ? book_->meeting(listed.index, listed.side)
                                    : book_->meeting(book_->unplayed()[listed.index]);
    found.repeats = last_round_ + 1 - listed.round;
    return found;
}

template class RecordJudge<BookRecord>;

}  // namespace tourney
