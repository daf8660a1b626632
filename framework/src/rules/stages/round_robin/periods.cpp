/// The search looks only among schedules that a rotation maps to themselves, which are far fewer
/// and far easier to find. With k the largest odd factor of the field's size, the entrants stand
/// in rings of k, and so do the periods; item i is at place i % k of ring i / k. The rotation turns
/// every ring by one place, so one match stands for k, and what counts is how far each entrant's
/// place is from its period's.
///
/// There are two kinds of round to start from:
/// - The one *turning* round pairs places x and -x in each ring, and the places 0 across rings. Its
///   k turns are k rounds, which hold every match within a ring.
/// - A *still* round pairs up the rings by the Berger tables, with one match for each pair, at some
///   gap between places. That match's turns fill one ring of periods in the same round.
#include "rules/stages/round_robin/periods.hpp"

#include <tourney/sdk/random.hpp>

#include <algorithm>
#include <bit>
#include <climits>

namespace tourney {
namespace {

constexpr int most_in_a_period = 2;

/// One in so many moves is made even though it makes matters worse.
constexpr std::uint32_t uphill_odds = 20;

struct Placed {
    BergerPair pair;
    std::uint32_t period;
};

class PeriodSearch {
public:
    explicit PeriodSearch(std::uint32_t entrants)
        : ring_(entrants >> static_cast<unsigned>(std::countr_zero(entrants))),
          rings_(entrants / ring_),
          periods_(entrants / 2),
          loads_(std::size_t{rings_} * periods_) {
        lay_out();
    }

    bool solve(std::uint64_t effort) {
        while (excess_ > 0 && spent_ < effort) {
            step();
        }
        return excess_ == 0;
    }

    [[nodiscard]] std::vector<Fixtures> rounds() const {
        std::vector<Fixtures> all((2 * periods_) - 1, Fixtures(periods_));
        for (std::size_t round = 0; round < rounds_.size(); ++round) {
            for (const Placed& match : rounds_[round]) {
                for (std::uint32_t turn = 0; turn < ring_; ++turn) {
                    all[round == 0 ? turn : ring_ - 1 + round][turned(match.period, turn)] = {
                        turned(match.pair.first, turn), turned(match.pair.second, turn)};
                }
            }
        }
        return all;
    }

private:
    [[nodiscard]] std::uint32_t turned(std::uint32_t item, std::uint32_t turn) const {
        return (item / ring_ * ring_) + ((item + turn) % ring_);
    }

    void lay_out() {
        for (std::uint32_t pairing = 0; pairing + 1 < rings_; ++pairing) {
            for (std::uint32_t gap = 0; gap < ring_; ++gap) {
                rounds_.emplace_back();
                berger_round(rings_, pairing, [&](BergerPair pair) {
                    rounds_.back().push_back(
                        {{pair.first * ring_, (pair.second * ring_) + gap}, 0});
                });
            }
        }
        for (std::uint32_t start = 0; start < rings_ * ring_; start += ring_) {
            for (std::uint32_t place = 1; 2 * place < ring_; ++place) {
                rounds_[0].push_back({{start + place, start + ring_ - place}, 0});
            }
        }
        for (std::vector<Placed>& round : rounds_) {
            random_.shuffle(round);
            const std::uint32_t share = share_in(round);
            for (std::uint32_t index = 0; index < round.size(); ++index) {
                round[index].period = (index * share) + random_.below(share);
                count(round[index].pair, round[index].period, 1);
            }
        }
    }

    /// How many periods each match of the round keeps from the others.
    [[nodiscard]] std::uint32_t share_in(const std::vector<Placed>& round) const {
        return periods_ / static_cast<std::uint32_t>(round.size());
    }

    int& load(std::uint32_t entrant, std::uint32_t period) {
        return loads_[(entrant / ring_ * periods_) + turned(period, ring_ - (entrant % ring_))];
    }

    void count(BergerPair pair, std::uint32_t period, int change) {
        for (const std::uint32_t entrant : {pair.first, pair.second}) {
            int& times = load(entrant, period);
            excess_ -= std::max(times - most_in_a_period, 0);
            times += change;
            excess_ += std::max(times - most_in_a_period, 0);
        }
    }

    /// Moves a match to a period, and the match that is in the way to the period that it left.
    /// Moving it back undoes that.
    void move(std::vector<Placed>& round, std::uint32_t period, std::uint32_t target) {
        const std::uint32_t share = share_in(round);
        Placed& from = round[period / share];
        Placed& to = round[target / share];
        count(from.pair, from.period, -1);
        count(from.pair, target, 1);
        if (&from != &to) {
            const std::uint32_t left = (period / share * share) + (to.period % share);
            count(to.pair, to.period, -1);
            count(to.pair, left, 1);
            std::swap(from, to);
            from.period = left;
        }
        to.period = target;
    }

    /// Takes a match that overloads a period, and makes the best move that it has.
    void step() {
        std::vector<Placed>* round = nullptr;
        std::uint32_t period = 0;
        for (bool overloads = false; !overloads; ++spent_) {
            round = &rounds_[random_.below(static_cast<std::uint32_t>(rounds_.size()))];
            const Placed& match =
                (*round)[random_.below(static_cast<std::uint32_t>(round->size()))];
            period = match.period;
            overloads = std::max(load(match.pair.first, period), load(match.pair.second, period)) >
                        most_in_a_period;
        }
        const int before = excess_;
        int least = INT_MAX;
        std::uint32_t best = period;
        std::uint32_t level = 0;
        for (std::uint32_t target = 0; target < periods_; ++target, ++spent_) {
            if (target == period) {
                continue;
            }
            move(*round, period, target);
            if (excess_ <= least) {
                level = excess_ < least ? 1 : level + 1;
                least = excess_;
                best = random_.below(level) == 0 ? target : best;
            }
            move(*round, target, period);
        }
        if (least <= before || random_.below(uphill_odds) == 0) {
            move(*round, period, best);
        }
    }

    std::uint32_t ring_;
    std::uint32_t rings_;
    std::uint32_t periods_;
    std::vector<std::vector<Placed>> rounds_;  // the turning round first; each in order of periods
    std::vector<int> loads_;  // for the entrant at place 0 of each ring, its matches in each period
    int excess_ = 0;          // over all loads
    std::uint64_t spent_ = 0;
    Random random_;
};

}  // namespace

std::vector<Fixtures> search_periods(std::uint32_t entrants, std::uint64_t effort) {
    PeriodSearch search(entrants);
    return search.solve(effort) ? search.rounds() : std::vector<Fixtures>();
}

}  // namespace tourney
