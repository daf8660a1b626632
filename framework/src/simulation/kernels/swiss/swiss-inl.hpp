// The rounds of a Swiss that are paired anew in each lane. Highway includes this file once for each
// target.
//
// Each round sorts the positions of the draw into the order of the standings, pairs and plays them
// there, and sorts them back with their opponents and results. A lane that the vectors cannot pair
// goes to the pairing system itself, for that round alone. So does every lane of a system that has
// no form in vectors.
#if defined(TOURNEY_SWISS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_SWISS_INL
#undef TOURNEY_SWISS_INL
#else
#define TOURNEY_SWISS_INL
#endif

#include "simulation/kernels/swiss/lane_pairer.hpp"
#include "simulation/kernels/swiss/pairing-inl.hpp"
#include "simulation/kernels/swiss/round-inl.hpp"
#include "simulation/kernels/tables/tiebreaks-inl.hpp"
#include "simulation/kernels/vectors/order-inl.hpp"

#include <numeric>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class SwissLanes {
public:
    SwissLanes(const TablePlan& plan, BookLanes& book, const StageJob& job)
        : plan_(&plan),
          rules_(plan.swiss),
          book_(&book),
          size_(plan.size),
          order_(size_),
          pairing_(plan.met),
          first_seats_(size_),
          seats_(size_),
          byes_(size_),
          leans_(size_),
          leads_(size_),
          tiebreaks_(plan, book),
          round_(plan, book, job),
          lane_pairer_(plan, book.rows()),
          numbers_(size_) {
        std::iota(numbers_.begin(), numbers_.end(), 0U);
    }

    /// Plays them all, and adds to the totals. Returns the lanes that the plain path must play
    /// instead.
    LaneSet play(const Row* members, Streams& streams, Streams& lots, std::span<Row> totals) {
        for (std::size_t position = 0; position < size_; ++position) {
            first_seats_[position].set(all(position << number_bits) | members[position].get());
            byes_[position].set(all(plan_->lines[position].byes));
            leans_[position].set(all(plan_->lines[position].lean));
        }
        pairing_.reset();
        lane_pairer_.begin_block();
        LaneSet irregular = 0;
        for (std::size_t round = 0; round < plan_->later_rounds.size(); ++round) {
            const TablePlan::Round& planned = plan_->later_rounds[round];
            Row players;
            players.set(planned.varies ? count_players() : all(planned.players));
            if (planned.varies) {
                irregular |= lanes_of(players.get() < all(2));
                totals[StageRows::matches].add(hn::ShiftRight<1>(players.get()));
            }
            irregular |= pair(round, players, irregular, lots, totals[StageRows::rematches]);
            const RoundLanes::Seating seating{round, seats_, players.get(), leans_.data(), members};
            Streams of_round = rules_->paired.by_record() ? streams.split() : streams;
            irregular |= lanes_of(round_.play(seating, of_round));
            streams = rules_->paired.by_record() ? streams : of_round;
            take_reports(round);
        }
        return irregular;
    }

private:
    [[nodiscard]] HWY_INLINE Mask has_left(std::size_t position) const {
        return hn::Or(book_->wins[position].get() == all(rules_->paired.wins),
                      book_->losses[position].get() == all(rules_->paired.losses));
    }

    [[nodiscard]] Ints count_players() const {
        Ints count = hn::Zero(ints);
        for (std::size_t position = 0; position < size_; ++position) {
            count = count_where(hn::Not(has_left(position)), count);
        }
        return count;
    }

    /// The opponents' wins less losses, as a digit in which more comes first.
    void refine_by_opponents(std::size_t round) {
        const auto most = static_cast<std::int32_t>(plan_->rounds_closed + round);
        tiebreaks_.opponents_lead(round, leads_);
        order_.refine((2 * most * most) + 1, [&](std::size_t position) HWY_ATTR {
            return all(most * most) - leads_[position].get();
        });
    }

    /// Seats in the order for pairing, as Swiss has it. Those who do not play come last.
    const Rows& seat(std::size_t round) {
        const auto losses_range = static_cast<std::int32_t>(plan_->rounds_closed + round + 1);
        const std::int32_t last = (plan_->most_points - plan_->least_points + 1) * losses_range;
        const Row* const points = book_->points.data();
        const Row* const losses = book_->losses.data();
        const std::uint8_t* const sits_out = plan_->later_rounds[round].sits_out.data();
        const PairedRounds limits = rules_->paired;
        const Ints most_points = all(plan_->most_points);
        order_.reset();
        order_.refine(last + 1, [&](std::size_t position) HWY_ATTR {
            const Ints lost = losses[position].get();
            const Ints merit = ((most_points - points[position].get()) * all(losses_range)) + lost;
            if (limits.by_record()) {
                return hn::IfThenElse(has_left(position), all(last), merit);
            }
            return sits_out[position] != 0 ? all(last) : merit;
        });
        if (rules_->system->orders_by_opponents) {
            refine_by_opponents(round);
        }
        const Row* const seats = first_seats_.data();
        return order_.sort(number_bits + static_cast<int>(std::bit_width(size_ - 1)),
                           [&](std::size_t position) HWY_ATTR { return seats[position].get(); });
    }

    /// Moves the lowest who has had no bye to the last seat. Returns the lanes that have none.
    Mask give_bye(std::span<Row> seats) {
        Mask looking = every_lane();
        Ints chosen = all(seats.size());
        std::size_t highest = seats.size();
        while (highest > 0 && !hn::AllFalse(ints, looking)) {
            const Mask had_none =
                pick(byes_.data(), position_of(seats[--highest].get())) == hn::Zero(ints);
            chosen = hn::IfThenElse(hn::And(looking, had_none), all(highest), chosen);
            looking = hn::AndNot(had_none, looking);
        }
        for (std::size_t index = highest; index + 1 < seats.size(); ++index) {
            exchange(chosen < all(index + 1), seats[index], seats[index + 1]);
        }
        return looking;
    }

    /// Leaves each two neighbours in `seats_` to meet. Returns the lanes that the plain path must
    /// play instead, as it must those that are `given_up` already.
    LaneSet pair(std::size_t round, const Row& players, LaneSet given_up, Streams& lots,
                 Row& rematches) {
        const std::span<const Row> standings = seat(round);
        std::ranges::copy(standings, seats_.begin());
        const Streams lots_before = lots;
        const bool are_alike = hn::AllTrue(ints, players.get() == all(players.lanes[0]));
        LaneSet stuck =
            are_alike && players.lanes[0] > 1
                ? pair_in_vectors(round, std::span(seats_).first(players.index(0)), lots)
                : (LaneSet{1} << width) - 1;
        for (LaneSet left = stuck &= ~given_up; left != 0; left &= left - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(left));
            Random lot = lots_before.of_lane(lane);
            if (pair_lane(standings.first(players.index(lane)), round, lane, lot, rematches)) {
                stuck &= ~(LaneSet{1} << lane);
            }
            lots.set_lane(lane, lot.state());
        }
        return stuck;
    }

    /// As the system `random` orders each score group.
    void draw_numbers(std::span<Row> seats, Streams& lots) {
        Row* const keys = leads_.data();
        shuffle(std::span(numbers_).first(seats.size()), lots, keys);
        for (std::size_t index = 0; index < size_; ++index) {
            const Ints points = pick(book_->points.data(), position_of(seats_[index].get()));
            keys[index].set(index < seats.size() ? keys[index].get() - (points * all(size_))
                                                 : all(INT32_MAX - size_ + index));
        }
        order_.sorter().sort(keys, seats_.data());
    }

    /// Returns the lanes that it has not paired.
    LaneSet pair_in_vectors(std::size_t round, std::span<Row> seats, Streams& lots) {
        const TablePlan::Round& planned = plan_->later_rounds[round];
        if (const std::optional preference = rules_->system->preference) {
            if (rules_->system->uses_chance) {
                draw_numbers(seats, lots);
            }
            const Mask stuck = seats.size() % 2 == 1 ? give_bye(seats) : no_lane();
            const std::span even = seats.first(seats.size() / 2 * 2);
            return lanes_of(hn::Or(
                stuck, preference == Preference::nearest
                           ? pairing_.pair_nearest(even)
                           : pairing_.pair_in_groups(even, *preference, book_->points.data())));
        }
        if (!rules_->paired.by_record() || planned.varies) {
            return (LaneSet{1} << width) - 1;
        }
        Mask stuck = no_lane();
        std::size_t begin = 0;
        for (const TablePlan::Stretch& group : planned.stretches) {
            const std::span some = seats.subspan(begin, group.size);
            const bool by_table =
                group.size == 6 && plan_->rounds_closed + round >= valve_table_after;
            stuck = hn::Or(stuck, by_table ? pairing_.pair_six(some, valve_sixes)
                                           : pairing_.pair_lowest(some));
            begin += group.size;
        }
        return lanes_of(stuck);
    }

    /// Has the pairing system do one lane. False if it finds no pairing, or breaks the plan's
    /// groups of one record.
    bool pair_lane(std::span<const Row> standings, std::size_t round, std::size_t lane,
                   Random& lots, Row& rematches) {
        const auto position_at = [&](std::size_t index) {
            return standings[index].index(lane) >> number_bits;
        };
        positions_.resize(standings.size());
        for (std::size_t index = 0; index < standings.size(); ++index) {
            positions_[index] = static_cast<Entrant>(position_at(index));
        }
        const Boards& boards = lane_pairer_.pair(round, lane, positions_, lots);
        if (!boards.is_legal) {
            return false;
        }
        rematches.lanes[lane] += static_cast<std::int32_t>(boards.rematches);
        bool keeps_groups = true;
        for (std::size_t index = 0; index < standings.size(); ++index) {
            const Entrant position =
                index < boards.seats.size() ? boards.seats[index] : boards.resting;
            seats_[index].lanes[lane] = first_seats_[position].lanes[lane];
            keeps_groups &= book_->points[position].lanes[lane] ==
                            book_->points[position_at(index)].lanes[lane];
        }
        return keeps_groups || !rules_->paired.by_record() || plan_->later_rounds[round].varies;
    }

    void take_reports(std::size_t round) {
        order_.sorter().sort(seats_.data());
        // Local pointers, since a vector store may alias any member and would have it read again.
        Row* opponent = &book_->opponents[round * size_];
        Row* result = &book_->results[round * size_];
        Row* won = book_->wins.data();
        Row* lost = book_->losses.data();
        Row* points = book_->points.data();
        const Points awards = plan_->awards;
        const Ints nobody_there = all(size_);
        for (const Row& seat : std::span(seats_)) {
            const Ints reported = seat.get() & all(7);
            const Ints other = hn::ShiftRight<RoundLanes::opponent_shift>(seat.get()) & all(1023);
            (opponent++)->set(hn::IfThenElse(reported < all(had_no_match), other, nobody_there));
            (result++)->set(reported);
            won->set(count_where(BookLanes::is_win(reported), won->get()));
            lost->set(count_where(reported == all(Winner::second), lost->get()));
            (points++)->add(BookLanes::award(reported, awards));
            ++won;
            ++lost;
        }
        for (std::size_t position = 0; plan_->has_byes && position < size_; ++position) {
            const Mask had_it =
                book_->results[(round * size_) + position].get() == all(had_the_bye);
            byes_[position].set(count_where(had_it, byes_[position].get()));
        }
        if (round_.needs_sides()) {
            take_rest_of_reports(round);
        }
        if (plan_->match_points) {
            take_match_points(*plan_->match_points, round);
        }
        if (round + 1 < plan_->later_rounds.size()) {
            pairing_.note(std::span(book_->opponents).subspan(round * size_, size_));
        }
    }

    /// Replaces the points for a win, a tie or a loss by those that the match gives.
    void take_match_points(const MatchPoints& table, std::size_t round) {
        for (std::size_t position = 0; position < size_; ++position) {
            const std::size_t cell = (round * size_) + position;
            const Ints result = book_->results[cell].get();
            const Ints usual = BookLanes::award(result, plan_->awards);
            const Mask has_played = result < all(had_no_match);
            const Ints both = BookLanes::look_up_points(
                table, hn::IfThenElseZero(has_played, result),
                plan_->samples_scores ? book_->round_goals[cell].get() : hn::Zero(ints),
                plan_->has_overtime ? book_->round_details[cell].get() : hn::Zero(ints));
            const Ints earned = hn::IfThenElse(has_played, BookLanes::signed_low_half(both), usual);
            book_->round_earned[cell].set(earned);
            book_->points[position].add(earned - usual);
        }
    }

    /// As SwissHistory::note_side.
    static HWY_INLINE Ints lean_after(Ints before, Mask opened) {
        constexpr std::int32_t streak = SwissHistory::streak;
        const auto by_side = [&](std::int32_t amount) HWY_ATTR {
            return hn::IfThenElse(opened, all(amount), all(-amount));
        };
        const Ints lean = ((before + all(streak / 2)) & all(streak - 1)) - all(streak / 2);
        const Ints latest = ((lean + all(2)) & all(3)) - all(2);
        return lean - latest + by_side(5) +
               hn::IfThenElseZero(latest == by_side(1), by_side(streak));
    }

    void take_rest_of_reports(std::size_t round) {
        for (std::size_t position = 0; position < size_; ++position) {
            const Ints report = seats_[position].get();
            const Ints result = report & all(7);
            const Ints goals = round_.goals_in(report, position);
            const Ints lean = leans_[position].get();
            const Mask opened = hn::TestBit(report, all(1 << RoundLanes::opened_bit));
            leans_[position].set(
                hn::IfThenElse(result < all(had_no_match), lean_after(lean, opened), lean));
            book_->scored[position].add(BookLanes::low_half(goals));
            book_->conceded[position].add(BookLanes::high_half(goals));
            const std::size_t cell = (round * size_) + position;
            if (plan_->keeps_goals) {
                book_->round_goals[cell].set(goals);
            }
            if (plan_->counts_visits) {
                book_->round_openers[cell].set(hn::IfThenElseZero(opened, all(1)));
            }
        }
    }

    const TablePlan* plan_;
    const SwissRules* rules_;
    BookLanes* book_;
    std::size_t size_;
    OrderLanes order_;
    PairingLanes pairing_;
    Rows first_seats_;
    Rows seats_;
    Rows byes_;
    Rows leans_;  // as SwissHistory has them
    Rows leads_;
    TieBreakLanes tiebreaks_;
    RoundLanes round_;
    LanePairer lane_pairer_;
    std::vector<std::uint32_t> numbers_;  // 0, 1, 2, ...
    std::vector<Entrant> positions_;      // of one lane's players
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
