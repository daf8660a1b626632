#include "rules/dutch_rules.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
#include <map>
#include <string_view>

namespace tourney::test {
namespace {

using List = std::vector<int>;
using RankPair = std::pair<int, int>;

bool is_one_of(char result, std::string_view results) {
    return results.find(result) != std::string_view::npos;
}

template <class Item> const Item& at(const std::vector<Item>& items, int index) {
    return items.at(static_cast<std::size_t>(index));
}

/// With which that round, counted from 0, was paired.
int score_in(const ChessEvent& event, int number, int round) {
    int score = 0;
    for (int earlier = 0; earlier < round; ++earlier) {
        const char result = at(at(event.players, number), earlier).result;
        score += (is_one_of(result, "1+UF") ? 2 : 0) + (is_one_of(result, "=H") ? 1 : 0);
    }
    const int accelerated = (event.rounds + 1) / 2;
    if (event.is_accelerated && number < 2 * ((std::ssize(event.players) + 3) / 4) &&
        round < accelerated) {
        score += round < (accelerated + 1) / 2 ? 2 : 1;
    }
    return score;
}

/// 1 for down, and -1 for up.
int float_in(const ChessEvent& event, int number, int round) {
    if (round < 0) {
        return 0;
    }
    const ChessRound& played = at(at(event.players, number), round);
    if (played.colour == 0) {
        return is_one_of(played.result, "+UFH") ? 1 : 0;
    }
    return std::clamp(score_in(event, number, round) - score_in(event, played.opponent, round), -1,
                      1);
}

struct BookPlayer {
    BookPlayer(const ChessEvent& event, int given_number, int round)
        : number(given_number),
          score(score_in(event, given_number, round)),
          floats{float_in(event, given_number, round - 1),
                 float_in(event, given_number, round - 2)},
          is_top(round + 1 == event.rounds && score > round) {
        for (const ChessRound& past : at(event.players, given_number)) {
            may_rest = may_rest && !is_one_of(past.result, "+UF");
            if (past.colour != 0) {
                colours.insert(colours.begin(), past.colour);
                balance += past.colour;
                met.insert(past.opponent);
            }
        }
        unplayed = round - static_cast<int>(colours.size());
        if (std::abs(balance) >= 2 || (std::abs(balance) == 1 && !has_two(colours[0]))) {
            wish = balance > 0 ? -1 : 1;
            strength = std::abs(balance) >= 2 ? 3 : 2;
        } else if (!colours.empty()) {
            wish = -colours[0];
            strength = has_two(colours[0]) ? 3 : 1;
        }
    }

    [[nodiscard]] bool has_two(int colour) const {
        return colours.size() >= 2 && colours[0] == colour && colours[1] == colour;
    }

    int number;
    int score;
    List floats;
    bool is_top;
    List colours;  // the latest first
    std::set<int> met;
    int balance = 0;
    int wish = 0;
    int strength = 0;
    int unplayed = 0;
    bool may_rest = true;
    bool is_odd = false;
};

int colour_by_the_book(const BookPlayer& better, const BookPlayer& other) {
    if (better.wish == 0 && other.wish == 0) {
        return better.is_odd ? 1 : -1;
    }
    if (better.wish != other.wish || better.strength != other.strength) {
        return better.strength > other.strength ? better.wish : -other.wish;
    }
    if (better.strength == 3 && std::abs(better.balance) != std::abs(other.balance)) {
        return std::abs(better.balance) > std::abs(other.balance) ? better.wish : -other.wish;
    }
    const auto [betters, theirs] = std::ranges::mismatch(better.colours, other.colours);
    return betters != better.colours.end() && theirs != other.colours.end() ? *theirs : better.wish;
}

struct Candidate {
    std::vector<RankPair> pairs;
    List floaters;
};

/// Players are known by their ranks.
class Book {
public:
    Book(const ChessEvent& event, const std::set<int>& absent) : forbidden_(event.forbidden) {
        bool is_odd = false;
        for (int number = 0; number < std::ssize(event.players); ++number) {
            const auto was_paired = [](const ChessRound& past) {
                return !is_one_of(past.result, "FHZ");
            };
            if (!absent.contains(number) ||
                std::ranges::any_of(at(event.players, number), was_paired)) {
                is_odd = !is_odd;
            }
            if (!absent.contains(number)) {
                players_.emplace_back(event, number, static_cast<int>(event.players[0].size()))
                    .is_odd = is_odd;
            }
        }
        std::ranges::stable_sort(players_, std::greater(), &BookPlayer::score);
        size_ = static_cast<int>(players_.size());
    }

    std::optional<ChessBoards> pair() {
        for (bye_score_ = 0; !is_pairable((1U << players_.size()) - 1); known_.clear()) {
            if (++bye_score_ > players_[0].score) {
                return std::nullopt;
            }
        }
        ChessBoards boards;
        List movers;
        for (int begin = 0; begin < size_; begin = group_end(begin)) {
            const Candidate best =
                std::ranges::min(candidates(movers, begin), {}, [&](const Candidate& candidate) {
                    return std::pair(quality(candidate, begin), order(candidate, movers, begin));
                });
            for (const auto& [better, other] : best.pairs) {
                const RankPair numbers(player(better).number, player(other).number);
                boards.insert(colour_by_the_book(player(better), player(other)) > 0
                                  ? numbers
                                  : RankPair(numbers.second, numbers.first));
            }
            movers = best.floaters;
        }
        for (const int last : movers) {
            boards.emplace(player(last).number, -1);
        }
        return boards;
    }

private:
    [[nodiscard]] const BookPlayer& player(int rank) const { return at(players_, rank); }

    [[nodiscard]] int group_end(int begin) const {
        int end = begin;
        while (end < size_ && player(end).score == player(begin).score) {
            ++end;
        }
        return end;
    }

    /// C1 and C3.
    [[nodiscard]] bool is_legal(int one, int other) const {
        const BookPlayer& first = player(one);
        const BookPlayer& second = player(other);
        const bool clash = first.strength == 3 && second.strength == 3 && first.wish == second.wish;
        return !first.met.contains(second.number) && (!clash || first.is_top || second.is_top) &&
               !forbidden_.contains(std::minmax(first.number, second.number));
    }

    /// C2, C4 and C5, for a set of ranks.
    bool is_pairable(unsigned set) {
        if (set == 0 || known_.contains(set)) {
            return set == 0 || known_[set];
        }
        const int first = std::countr_zero(set);
        const unsigned others = set & (set - 1);
        bool can = std::popcount(set) % 2 == 1 && player(first).may_rest &&
                   player(first).score == bye_score_ && is_pairable(others);
        for (int other = first + 1; !can && other < size_; ++other) {
            const unsigned bit = 1U << other;
            can = (others & bit) != 0 && is_legal(first, other) && is_pairable(others ^ bit);
        }
        return known_[set] = can;
    }

    /// Only those with the fewest floaters, since C6 comes first.
    std::vector<Candidate> candidates(const List& movers, int begin) {
        const int end = group_end(begin);
        unsigned members = (1U << end) - (1U << begin);
        for (const int mover : movers) {
            members |= 1U << mover;
        }
        std::vector<Candidate> all;
        Candidate candidate;
        std::size_t most_floaters = 0;
        const std::function<void(unsigned, unsigned)> extend = [&](unsigned left, unsigned rest) {
            if (left == 0) {
                if (is_pairable(rest)) {
                    all.push_back(candidate);
                }
                return;
            }
            const int first = std::countr_zero(left);
            for (int other = std::max(first + 1, begin); other < end; ++other) {
                if ((left & (1U << other)) != 0 && is_legal(first, other)) {
                    candidate.pairs.emplace_back(first, other);
                    extend(left ^ (1U << first) ^ (1U << other), rest);
                    candidate.pairs.pop_back();
                }
            }
            if (candidate.floaters.size() < most_floaters) {
                candidate.floaters.push_back(first);
                extend(left ^ (1U << first), rest | (1U << first));
                candidate.floaters.pop_back();
            }
        };
        for (; all.empty(); ++most_floaters) {
            extend(members, (1U << size_) - (1U << end));
        }
        return all;
    }

    [[nodiscard]] List scores_of(const List& ranks) const {
        List scores(ranks.size());
        std::ranges::transform(ranks, scores.begin(), [&](int rank) { return player(rank).score; });
        return scores;
    }

    /// C8: the number of floaters, and then their scores.
    const List& next_bracket(const List& floaters, int begin) {
        List& best = outlooks_[{begin, floaters}];
        if (best.empty() && begin < size_) {
            best =
                std::ranges::min(candidates(floaters, begin), {}, [&](const Candidate& candidate) {
                    return scores_of(candidate.floaters);
                }).floaters;
            best = scores_of(best);
            best.insert(best.begin(), static_cast<int>(best.size()));
        }
        return best;
    }

    /// C10 to C13.
    [[nodiscard]] List colour_faults(const Candidate& candidate) const {
        List faults(4);
        for (const auto& [better, other] : candidate.pairs) {
            const int colour = colour_by_the_book(player(better), player(other));
            for (const auto& [rank, given] : {RankPair(better, colour), RankPair(other, -colour)}) {
                const BookPlayer& one = player(rank);
                faults[0] += std::abs(one.balance + given) >= 3 ? 1 : 0;
                faults[1] += one.has_two(given) ? 1 : 0;
                faults[2] += one.wish == -given ? 1 : 0;
                faults[3] += one.wish == -given && one.strength == 2 ? 1 : 0;
            }
        }
        return faults;
    }

    /// C7 to C21.
    std::vector<List> quality(const Candidate& candidate, int begin) {
        const bool goes_to_bye =
            size_ % 2 == 1 && candidate.floaters.size() == 1 && bye_score_ >= player(begin).score;
        std::vector<List> lines{scores_of(candidate.floaters),
                                next_bracket(candidate.floaters, group_end(begin)),
                                {goes_to_bye ? player(candidate.floaters[0]).unplayed : 0},
                                colour_faults(candidate)};
        std::vector<List> gaps;
        for (const int back : {0, 1}) {
            List sinking;
            List rising;
            int residents = 0;
            for (const int floater : candidate.floaters) {
                if (at(player(floater).floats, back) > 0 && floater < begin) {
                    sinking.push_back(floater);
                }
                residents += at(player(floater).floats, back) > 0 && floater >= begin ? 1 : 0;
            }
            for (const auto& [better, other] : candidate.pairs) {
                if (better < begin && at(player(other).floats, back) < 0) {
                    rising.push_back(better);
                }
            }
            lines.push_back({residents, static_cast<int>(rising.size())});
            gaps.insert(gaps.end(), {scores_of(sinking), scores_of(rising)});
        }
        lines.insert(lines.end(), gaps.begin(), gaps.end());
        return lines;
    }

    /// In which the rules generate candidates.
    [[nodiscard]] std::vector<List> order(const Candidate& candidate, const List& movers,
                                          int begin) const {
        List paired;
        List opponents;
        List leaders;
        List transposition;
        for (const auto& [better, other] : candidate.pairs) {
            const bool is_mover = std::ranges::count(movers, better) > 0;
            (is_mover ? paired : leaders).push_back(better);
            (is_mover ? opponents : transposition).push_back(other);
        }
        List in;
        List out;
        int number = 0;
        int difference = 0;
        for (int rank = begin; rank < group_end(begin); ++rank) {
            if (std::ranges::count(opponents, rank) > 0) {
                continue;
            }
            const bool is_upper = ++number <= std::ssize(leaders);
            if (is_upper && std::ranges::count(leaders, rank) == 0) {
                out.insert(out.begin(), -number);
                difference -= number;
            } else if (!is_upper && std::ranges::count(leaders, rank) > 0) {
                in.push_back(number);
                difference += number;
            }
        }
        return {paired, opponents, {static_cast<int>(in.size()), difference},
                out,    in,        transposition};
    }

    std::set<RankPair> forbidden_;
    std::vector<BookPlayer> players_;
    int size_ = 0;
    int bye_score_ = 0;
    std::map<unsigned, bool> known_;
    std::map<std::pair<int, List>, List> outlooks_;
};

}  // namespace

std::optional<ChessBoards> pair_by_the_book(const ChessEvent& event, const std::set<int>& absent) {
    return Book(event, absent).pair();
}

}  // namespace tourney::test
