// An even field of at most 64 with adjacent pairing, or Valve's sixteen, where it does not matter
// who is first.
//
// Each round sorts the positions of the draw into the order of the standings, pairs and plays them
// there, and sorts them back with their opponents and results. Those stay, a row for each round and
// position, and give the points and the tie-breaks.

#include "simulation/kernels/kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/swiss_kernel.cpp"
#include <hwy/foreach_target.h>

#include "simulation/kernels/lookup-inl.hpp"
#include "simulation/kernels/pairing-inl.hpp"
#include "simulation/kernels/table-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

/// A result is a Winner as its own side sees it, or this for someone who has left.
constexpr std::int32_t idle_round = 3;

/// A stretch of the standings that is paired by itself.
struct Group {
    std::size_t size;
    const OddsTable* odds;
};

using Plan = std::vector<std::vector<Group>>;  // by round

/// With Valve's sixteen, half of each record's group wins, so every group's size is known ahead.
Plan make_plan(const Design& design, const SwissRules& rules) {
    const auto odds = [&](bool decider) {
        return design.tables().find(rules.terms(Opener::left, decider));
    };
    Plan plan(rules.round_count(design.size()));
    std::vector<std::size_t> by_losses{design.size()};
    for (std::size_t round = 0; round < plan.size(); ++round) {
        if (!rules.by_record()) {
            plan[round] = {{design.size(), odds(false)}};
            continue;
        }
        std::vector<std::size_t> next(round + 2);
        for (std::size_t lost = 0; lost <= round; ++lost) {
            if (lost < rules.losses && round - lost < rules.wins) {
                plan[round].push_back({by_losses[lost], odds(lost + 1 == rules.losses ||
                                                             round - lost + 1 == rules.wins)});
                next[lost] += by_losses[lost] / 2;
                next[lost + 1] += by_losses[lost] / 2;
            }
        }
        by_losses = next;
    }
    return plan;
}

std::uint64_t count_matches(const Plan& plan) {
    std::uint64_t matches = 0;
    for (const std::vector<Group>& round : plan) {
        for (const Group& group : round) {
            matches += group.size / 2;
        }
    }
    return matches;
}

class SwissKernel final : public TableKernel {
public:
    SwissKernel(const Design& design, const Measures& measures, const SwissRules& rules, Plan plan)
        : TableKernel(design, measures, rules.table, static_cast<std::int32_t>(plan.size()),
                      count_matches(plan)),
          rules_(&rules),
          plan_(std::move(plan)),
          opponents_(plan_.size() * size),
          results_(opponents_.size()),
          theirs_(opponents_.size()),
          pairing_(size),
          first_seats_(size),
          seats_(size),
          leads_(size + 1),
          scores_(size),
          meetings_(design.size(), static_cast<std::uint32_t>(plan_.size())) {}

private:
    [[nodiscard]] bool is_valve() const { return rules_->by_record(); }

    static HWY_INLINE Ints award(Ints result, Points worth) {
        const Ints no_win =
            hn::IfThenElse(result == all(Winner::tie), all(worth[1]),
                           hn::IfThenElseZero(result == all(Winner::second), all(worth[2])));
        return hn::IfThenElse(result == all(Winner::first), all(worth[0]), no_win);
    }

    /// Seats in the order for pairing, as Swiss has it. Those who have left come last.
    const Rows& seat(std::size_t round) {
        const auto most = static_cast<std::int32_t>(round);
        order.reset();
        if (is_valve()) {
            for (std::size_t position = 0; position < size; ++position) {
                leads_[position].set(all(most) + wins[position].get() - losses[position].get());
            }
            look_up(leads_.data(), size, 2 * most, std::span(opponents_).first(round * size),
                    theirs_.data());
            order.refine(most + 2, [&](std::size_t position) HWY_ATTR {
                const Mask left = hn::Or(wins[position].get() == all(rules_->wins),
                                         losses[position].get() == all(rules_->losses));
                return hn::IfThenElse(left, all(most + 1), losses[position].get());
            });
            order.refine((2 * most * most) + 1, [&](std::size_t position) HWY_ATTR {
                Ints ease = all(2 * most * most);
                for (std::size_t cell = position; cell < round * size; cell += size) {
                    ease = ease - theirs_[cell].get();
                }
                return ease;
            });
        } else {
            order.refine(std::int64_t{most_points + 1} * (most + 1),
                         [&](std::size_t position) HWY_ATTR {
                             return ((all(most_points) - points[position].get()) * all(most + 1)) +
                                    losses[position].get();
                         });
        }
        return order.sort(2 * number_bits, [&](std::size_t position)
                                               HWY_ATTR { return first_seats_[position].get(); });
    }

    /// Pairs a group's seats, and returns a bit for each lane that needed a rematch.
    std::uint32_t pair(std::span<const Row> standings, std::span<Row> seats, std::size_t round) {
        if (round == 0) {
            for (std::size_t index = 0; is_valve() && index < seats.size(); ++index) {
                seats[index] = standings[(index / 2) + (index % 2 * seats.size() / 2)];
            }
            return 0;
        }
        Row stuck;
        if (!is_valve()) {
            stuck.set(hn::VecFromMask(ints, pairing_.pair_nearest(seats)));
        } else {
            stuck.set(hn::VecFromMask(
                ints, seats.size() == 6 ? pairing_.pair_six(seats) : pairing_.pair_lowest(seats)));
        }
        std::uint32_t rematched = 0;
        for (std::size_t lane = 0; lane < width; ++lane) {
            if (stuck.lanes[lane] != 0 && pair_by_the_rules(standings, seats, round, lane)) {
                rematched |= 1U << lane;
            }
        }
        return rematched;
    }

    /// Has Pairer do one lane, and returns whether that took a rematch.
    bool pair_by_the_rules(std::span<const Row> standings, std::span<Row> seats, std::size_t round,
                           std::size_t lane) {
        std::array<Entrant, 64> buffer{};
        const std::span group = std::span(buffer).first(seats.size());
        for (std::size_t index = 0; index < group.size(); ++index) {
            const auto position = static_cast<Entrant>(standings[index].index(lane) >> number_bits);
            group[index] = position;
            meetings_.forget(position);
            for (std::size_t cell = position; cell < round * size; cell += size) {
                meetings_.note(position, static_cast<Entrant>(opponents_[cell].index(lane)));
            }
        }
        Pairer pairer(meetings_, scores_, static_cast<std::uint32_t>(round));
        const std::uint32_t rematches =
            is_valve() ? pairer.pair_groups(group) : pairer.pair(group, Preference::nearest);
        for (std::size_t index = 0; index < group.size(); ++index) {
            seats[index].lanes[lane] = static_cast<std::int32_t>(group[index] << number_bits) |
                                       entrants[group[index]].lanes[lane];
        }
        return rematches > 0;
    }

    /// A seat's position, then its opponent's in 7 bits, then its result in 2.
    static HWY_INLINE Ints report(Ints seat, Ints opponent, Ints result) {
        return hn::ShiftLeft<9>(position_of(seat)) | hn::ShiftLeft<2>(opponent) | result;
    }

    /// Turns each seat into its report.
    static HWY_INLINE void play(std::span<Row> seats, const OddsTable& odds, Streams& streams) {
        const Ints number = all((1 << number_bits) - 1);
        for (std::size_t index = 0; index < seats.size(); index += 2) {
            const Ints left = seats[index].get();
            const Ints right = seats[index + 1].get();
            const Ints cell = hn::ShiftLeftSame(left & number, odds.shift) | (right & number);
            const Ints win_limit = hn::GatherIndex(ints, odds.wins.data(), cell);
            const Ints tie_limit =
                odds.has_ties() ? hn::GatherIndex(ints, odds.ties.data(), cell) : win_limit;
            const Ints luck = streams.luck();
            const Ints result =
                count_where(luck > win_limit, count_where(luck > tie_limit, hn::Zero(ints)));
            seats[index].set(report(left, position_of(right), result));
            seats[index + 1].set(report(right, position_of(left), all(2) - result));
        }
    }

    void take_reports(std::size_t round) {
        if (round > 0 || is_valve()) {
            order.sorter().sort(seats_.data());
        }
        // Local pointers, since a vector store may alias any member and would have it read again.
        Row* opponent = &opponents_[round * size];
        Row* result = &results_[round * size];
        Row* won = wins.data();
        Row* lost = losses.data();
        Row* scored = points.data();
        const Points worth = awards;
        for (const Row& seat : std::span(seats_)) {
            const Ints own = seat.get() & all(3);
            (opponent++)->set(hn::ShiftRight<2>(seat.get()) & all(127));
            (result++)->set(own);
            (won++)->add(hn::IfThenElseZero(own == all(Winner::first), all(1)));
            (lost++)->add(hn::IfThenElseZero(own == all(Winner::second), all(1)));
            (scored++)->add(award(own, worth));
        }
        if (round + 1 < plan_.size()) {
            pairing_.note(&opponents_[round * size]);
        }
    }

    void play_block(std::uint64_t first_run, std::size_t lanes, Tally& tally) override {
        for (Rows* rows : {&wins, &losses, &points}) {
            std::ranges::fill(*rows, Row{});
        }
        for (std::size_t position = 0; position < size; ++position) {
            first_seats_[position].set(all(position << number_bits) | entrants[position].get());
        }
        pairing_.reset();
        Streams streams(key, first_run, Purpose::matches);
        std::uint32_t rematched = 0;
        for (std::size_t round = 0; round < plan_.size(); ++round) {
            const std::span<const Row> standings = round == 0 ? first_seats_ : seat(round);
            std::ranges::copy(standings, seats_.begin());
            std::size_t begin = 0;
            for (const Group& group : plan_[round]) {
                const std::span seats = std::span(seats_).subspan(begin, group.size);
                rematched |= pair(standings.subspan(begin, group.size), seats, round);
                play(seats, *group.odds, streams);
                begin += group.size;
            }
            for (Row& idle : std::span(seats_).subspan(begin)) {
                idle.set(report(idle.get(), all(size), all(idle_round)));
            }
            take_reports(round);
        }
        look_up(points.data(), size, most_points, opponents_, theirs_.data());
        tally.runs_with_rematch +=
            static_cast<unsigned>(std::popcount(rematched & ((1U << lanes) - 1)));
    }

    /// Adds up, for each position, a part for each of its rounds.
    template <class Part>
    HWY_INLINE void sum_rounds(std::span<Row> values, const Part& part) const {
        const std::size_t end = opponents_.size();
        for (std::size_t position = 0; position < values.size(); ++position) {
            Ints sum = hn::Zero(ints);
            for (std::size_t cell = position; cell < end; cell += values.size()) {
                sum = sum + part(position, cell);
            }
            values[position].set(sum);
        }
    }

    void cut_lowest(std::span<Row> values) const {
        const std::size_t end = opponents_.size();
        for (std::size_t position = 0; position < values.size(); ++position) {
            Ints lowest = theirs_[position].get();
            for (std::size_t cell = position; cell < end; cell += values.size()) {
                lowest = hn::IfThenElse(results_[cell].get() == all(idle_round), lowest,
                                        hn::Min(lowest, theirs_[cell].get()));
            }
            values[position].set(values[position].get() - lowest);
        }
    }

    std::int32_t work_out(TieBreak tiebreak, Rows& values) override {
        const Row* const theirs = theirs_.data();
        const Row* const results = results_.data();
        const Row* const keys = order.keys().data();
        const Points worth = awards;
        if (tiebreak == TieBreak::head_to_head) {
            sum_rounds(values, [&](std::size_t position, std::size_t cell) HWY_ATTR {
                const Ints their_key = pick(keys, hn::Min(opponents_[cell].get(), all(size - 1)));
                return hn::IfThenElseZero(their_key == keys[position].get(),
                                          award(results[cell].get(), worth));
            });
            return most_points;
        }
        if (tiebreak == TieBreak::sonneborn_berger) {
            sum_rounds(values, [&](std::size_t /*position*/, std::size_t cell) HWY_ATTR {
                return award(results[cell].get(), worth) * theirs[cell].get();
            });
            return most_points * most_points;
        }
        sum_rounds(values, [&](std::size_t /*position*/, std::size_t cell)
                               HWY_ATTR { return theirs[cell].get(); });
        if (tiebreak == TieBreak::buchholz_cut1) {
            cut_lowest(values);
        }
        return most_points * most_games;
    }

    const SwissRules* rules_;
    Plan plan_;
    Rows opponents_;  // by round, then position; `size` for none
    Rows results_;
    Rows theirs_;  // something of each opponent
    PairingLanes pairing_;
    Rows first_seats_;
    Rows seats_;
    Rows leads_;  // the round, plus wins, less losses; with one more row for "no opponent"
    std::vector<std::int32_t> scores_;  // all level: a group is handed over by itself
    Meetings meetings_;
};

}  // namespace

std::unique_ptr<Kernel> make_swiss(const Design& design, const Measures& measures,
                                   const SwissRules& rules) {
    if (!TableKernel::fits(rules.table, rules.round_count(design.size()) + 1, design.size())) {
        return nullptr;
    }
    return std::make_unique<SwissKernel>(design, measures, rules, make_plan(design, rules));
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tourney {

HWY_EXPORT(make_swiss);

std::unique_ptr<Kernel> make_swiss_kernel(const Design& design, const Measures& measures) {
    const auto* rules = design.format().only<SwissRules>();
    if (rules == nullptr || rules->table.uses_scores() || !design.starts_afresh()) {
        return nullptr;
    }
    const auto even_handed = [&](bool decider) {
        const OddsTable& left = *design.tables().find(rules->terms(Opener::left, decider));
        const OddsTable& right = *design.tables().find(rules->terms(Opener::right, decider));
        return left.wins == right.wins && left.ties == right.ties;
    };
    const std::uint32_t size = design.size();
    const bool adjacent =
        rules->pairing == Pairing::adjacent && !rules->by_record() && size % 2 == 0 && size <= 64;
    const bool major =
        rules->pairing == Pairing::valve && size == 16 && rules->wins == 3 && rules->losses == 3;
    const bool suits = (adjacent || major) && even_handed(false) && even_handed(major);
    return suits ? HWY_DYNAMIC_DISPATCH(make_swiss)(design, measures, *rules) : nullptr;
}

}  // namespace tourney
#endif
