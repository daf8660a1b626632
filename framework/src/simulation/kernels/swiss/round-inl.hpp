// Playing one round of a Swiss that has been paired in each lane. Highway includes this file once
// for each target.
#if defined(TOURNEY_ROUND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_ROUND_INL
#undef TOURNEY_ROUND_INL
#else
#define TOURNEY_ROUND_INL
#endif

#include "simulation/kernels/swiss/pairing-inl.hpp"
#include "simulation/kernels/tables/book-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class RoundLanes {
public:
    /// A report has, from its lowest bit: the result, whether the side opened, the opponent's
    /// position, the score as this side has it, and its own position less `middle_position`.
    static constexpr int opened_bit = 3;
    static constexpr int opponent_shift = 4;
    static constexpr int score_shift = 14;
    static constexpr int position_shift = 22;
    static constexpr std::int32_t middle_position = 512;

    /// A round that has been paired. Its pointers are to rows by position.
    struct Seating {
        std::size_t round;
        std::span<Row> seats;
        Ints players;  // the first so many seats, with any who has the bye
        const Row* leans;
        const Row* members;
    };

    RoundLanes(const TablePlan& plan, BookLanes& book, const StageJob& job)
        : plan_(&plan),
          rules_(plan.swiss),
          book_(&book),
          tables_(&job.design->tables()),
          match_rules_(&job.design->competition().match_rules),
          needs_sides_(job.design->ratings() != nullptr || book.caller || plan.samples_scores ||
                       plan.counts_visits || plan.has_overtime ||
                       offsets(false, true) != offsets(false, false) ||
                       offsets(true, true) != offsets(true, false)),
          has_deciders_(rules_->rule_for(true, true) != rules_->rule_for(false, true)),
          high_goals_(plan.most_score > ScoreTable::most_goals ? plan.size : 0) {
        for (const bool decider : {false, true}) {
            called_.emplace_back(Fixture{0, 1, rules_->rule_for(decider, true)},
                                 Fixture{0, 1, rules_->rule_for(decider, false)}, *match_rules_);
        }
        if (book.series) {
            const RuleIndex rule = rules_->rule_for(false, true);
            series_games_ = (*match_rules_)[rule].games;
            series_offsets_ = {book.series->offsets(rule),
                               book.series->offsets(rules_->rule_for(false, false))};
        }
    }

    /// Whether it matters who opens.
    [[nodiscard]] bool needs_sides() const { return needs_sides_; }

    /// A position's goals in the low half, and its opponent's in the high half.
    [[nodiscard]] HWY_INLINE Ints goals_in(Ints report, std::size_t position) const {
        if (!high_goals_.empty()) {
            return hn::IfThenElseZero((report & all(7)) < all(had_no_match),
                                      high_goals_[position].get());
        }
        const Ints score = hn::ShiftRight<score_shift>(report) & all(255);
        return ScoreSampler::first_goals(score) |
               hn::ShiftLeft<16>(ScoreSampler::second_goals(score));
    }

    /// Turns every seat into its report. Returns the lanes with a score that does not fit.
    Mask play(const Seating& seating, Streams& callers_streams) {
        Streams streams = callers_streams;  // a local copy stays in registers
        const TablePlan::Round& planned = plan_->later_rounds[seating.round];
        const std::span seats = seating.seats;
        const auto most =
            static_cast<std::size_t>(hn::GetLane(hn::MaxOfLanes(ints, seating.players)));
        Mask rare = no_lane();
        std::size_t index = 0;
        for (const auto [count, decider] : planned.stretches) {
            const std::size_t end = std::min(index + count, most / 2 * 2);
            if (!needs_sides_ && tables_->odds && !(planned.varies && has_deciders_)) {
                play_evenly(seats.subspan(index, end - index), WinSampler(*tables_->odds),
                            offsets(decider, true), streams);
            } else {
                rare = hn::Or(rare, play_with_sides(seating, index, end, decider, streams));
            }
            index = end;
        }
        callers_streams = streams;
        if (book_->overtime) {
            settle(*book_->overtime, seating.round, seats.first(index), seating.members,
                   callers_streams);
        }
        const Ints paired = seating.players & all(~1);
        const auto fewest = static_cast<std::size_t>(hn::GetLane(hn::MinOfLanes(ints, paired)));
        for (std::size_t idle = fewest; idle < seats.size(); ++idle) {
            const Ints seat = seats[idle].get();
            const Ints result =
                hn::IfThenElse(all(idle) < seating.players, all(had_the_bye), all(had_no_match));
            const Ints position = idle < index ? reporter(seat) : position_of(seat);
            seats[idle].set(
                hn::IfThenElse(all(idle) < paired, seat, report(position, hn::Zero(ints), result)));
        }
        return rare;
    }

private:
    struct Board {
        Ints left, right;  // seats
        Mask opens;        // the left side
        Mask due;
    };

    [[nodiscard]] OddsTables::Offsets offsets(bool decider, bool left_opens) const {
        return tables_->odds ? tables_->odds->offsets(rules_->rule_for(decider, left_opens))
                             : OddsTables::Offsets();
    }

    static HWY_INLINE Ints report(Ints position, Ints opponent, Ints rest) {
        return hn::ShiftLeft<position_shift>(position - all(middle_position)) |
               hn::ShiftLeft<opponent_shift>(opponent) | rest;
    }

    static HWY_INLINE Ints reporter(Ints report) {
        return hn::ShiftRight<position_shift>(report) + all(middle_position);
    }

    static HWY_INLINE Ints number_of(Ints seat) { return seat & all((1 << number_bits) - 1); }

    /// Plays each two seats, and replaces them by their reports. It is for matches in which it does
    /// not matter who opens.
    static HWY_INLINE void play_evenly(std::span<Row> seats, WinSampler sampler,
                                       OddsTables::Offsets offsets, Streams& streams) {
        for (std::size_t index = 0; index < seats.size(); index += 2) {
            const Ints left = seats[index].get();
            const Ints right = seats[index + 1].get();
            const Ints result =
                sampler.winner(sampler.cell(number_of(left), number_of(right)), offsets, streams);
            seats[index].set(report(position_of(left), position_of(right), result));
            seats[index + 1].set(report(position_of(right), position_of(left), all(2) - result));
        }
    }

    /// The lanes in which this seat opens against the next. A system for chess seats White first.
    [[nodiscard]] HWY_INLINE Mask opens_at(const Seating& seating, std::size_t index) const {
        if (rules_->system->is_for_chess) {
            return every_lane();
        }
        const bool has_turn = (plan_->rounds_closed + seating.round + (index / 2)) % 2 == 0;
        return pick(seating.leans, position_of(seating.seats[index].get())) <
               pick(seating.leans, position_of(seating.seats[index + 1].get())) + all(has_turn);
    }

    [[nodiscard]] HWY_INLINE Mask may_leave(Ints seat) const {
        return hn::Or(
            pick(book_->wins.data(), position_of(seat)) == all(rules_->paired.wins - 1),
            pick(book_->losses.data(), position_of(seat)) == all(rules_->paired.losses - 1));
    }

    /// Has the container decide as many matches as it can, from this seat on.
    HWY_NOINLINE void call(CallSampler& caller, const Seating& seating, std::size_t begin,
                           std::size_t end, bool decider, Streams& streams) const {
        const std::size_t count = std::min((end - begin) / 2, caller.most());
        for (std::size_t number = 0, index = begin; number < count; ++number, index += 2) {
            caller.add(number, number_of(seating.seats[index].get()),
                       number_of(seating.seats[index + 1].get()), called_[decider ? 1 : 0], streams,
                       hn::Not(opens_at(seating, index)));
        }
        caller.decide(count);
    }

    /// As `play_evenly`, for any matches. Returns the lanes with a score that does not fit.
    HWY_NOINLINE Mask play_with_sides(const Seating& seating, std::size_t begin, std::size_t end,
                                      bool decider, Streams& callers_streams) {
        Streams streams = callers_streams;
        const bool deciders_vary = plan_->later_rounds[seating.round].varies && has_deciders_;
        Mask rare = no_lane();
        for (std::size_t index = begin, called = 0; index < end; index += 2) {
            const Board board{seating.seats[index].get(), seating.seats[index + 1].get(),
                              opens_at(seating, index), all(index + 1) < seating.players};
            Verdict verdict{hn::Zero(ints)};
            if (book_->caller) {
                if (called %= book_->caller->most(); called == 0) {
                    Streams local = streams;  // so that the loop's may stay in registers
                    call(*book_->caller, seating, index, end, decider, local);
                    streams = local;
                }
                verdict = book_->caller->verdict(called++);
            } else if (book_->series) {
                verdict = play_series(*book_->series, seating.round, board, streams);
            } else {
                verdict = deciders_vary ? play_either_way(board, streams)
                                        : play_match(board, decider, streams);
            }
            rare = hn::Or(rare,
                          hn::And(board.due, write_reports(board, verdict, &seating.seats[index])));
        }
        callers_streams = streams;
        return rare;
    }

    /// Returns the lanes with a score that does not fit. Scores beyond the grid do not travel in
    /// the reports.
    HWY_INLINE Mask write_reports(const Board& board, const Verdict& given, Row* reports) {
        const Ints left = position_of(board.left);
        const Ints right = position_of(board.right);
        const Ints opened = all(1 << opened_bit);
        Ints for_left = given.winner | hn::IfThenElseZero(board.opens, opened);
        Ints for_right = (all(2) - given.winner) | hn::IfThenZeroElse(board.opens, opened);
        Mask rare = no_lane();
        if (plan_->samples_scores) {
            const Verdict verdict = given.within(plan_->most_score);
            rare = given.most_goals() > all(plan_->most_score);
            if (high_goals_.empty()) {
                const Ints score = hn::ShiftLeft<4>(verdict.left_goals) | verdict.right_goals;
                rare = hn::Or(rare, ScoreSampler::left_the_grid(score));
                for_left = for_left | hn::ShiftLeft<score_shift>(score);
                for_right =
                    for_right | hn::ShiftLeft<score_shift>(hn::ShiftLeft<4>(verdict.right_goals) |
                                                           verdict.left_goals);
            } else {
                put(high_goals_.data(), left, verdict.both_goals());
                put(high_goals_.data(), right, BookLanes::turn(verdict.both_goals()));
            }
        }
        reports[0].set(report(left, right, for_left));
        reports[1].set(report(right, left, for_right));
        return rare;
    }

    HWY_NOINLINE Verdict play_rated(const RatedSampler& sampler, const Board& board, bool decider,
                                    Streams& streams) const {
        const Fixture like{0, 1, rules_->rule_for(decider, true)};
        return sampler.decide(number_of(board.left), number_of(board.right), like,
                              (*match_rules_)[like.rule], board.opens, board.due, streams);
    }

    HWY_INLINE Verdict play_match(const Board& board, bool decider, Streams& streams) const {
        const Ints left = number_of(board.left);
        const Ints right = number_of(board.right);
        if (plan_->samples_scores && tables_->scores) {
            const Ints score = ScoreSampler(*tables_->scores, plan_->score_layer)
                                   .score(hn::IfThenElse(board.opens, left, right),
                                          hn::IfThenElse(board.opens, right, left), streams);
            const Ints first = ScoreSampler::first_goals(score);
            const Ints second = ScoreSampler::second_goals(score);
            return Verdict::by_score(hn::IfThenElse(board.opens, first, second),
                                     hn::IfThenElse(board.opens, second, first));
        }
        if (book_->rated) {
            Streams local = streams;  // so that the caller's may stay in registers
            const Verdict verdict = play_rated(*book_->rated, board, decider, local);
            streams = local;
            return verdict;
        }
        const WinSampler sampler(*tables_->odds);  // NOLINT(bugprone-unchecked-optional-access)
        return {sampler.winner(sampler.cell(left, right), board.opens, offsets(decider, true),
                               offsets(decider, false), streams)};
    }

    /// Plays a match that is a decider in some lanes only. Both kinds take the same chance.
    HWY_INLINE Verdict play_either_way(Board board, Streams& streams) const {
        const Mask due = board.due;
        const Mask is_decider = hn::Or(may_leave(board.left), may_leave(board.right));
        Streams copy = streams;
        board.due = hn::And(due, is_decider);
        const Ints as_decider = play_match(board, true, copy).winner;
        board.due = hn::AndNot(is_decider, due);
        return {hn::IfThenElse(is_decider, as_decider, play_match(board, false, streams).winner)};
    }

    /// Keeps a match's detail for both its sides, by their positions.
    HWY_INLINE void keep_detail(std::size_t round, Ints left, Ints right, Ints detail) const {
        put(&book_->round_details[round * plan_->size], left, detail);
        put(&book_->round_details[round * plan_->size], right, detail);
    }

    HWY_INLINE Verdict play_series(const SeriesSampler& sampler, std::size_t round,
                                   const Board& board, Streams& streams) const {
        const auto [won, lost, drawn] = SeriesSampler::play(
            series_games_, {},
            sampler.look_up(number_of(board.left), number_of(board.right), board.opens,
                            series_offsets_[0], series_offsets_[1]),
            streams);
        if (plan_->keeps_details) {
            keep_detail(round, position_of(board.left), position_of(board.right), drawn);
        }
        return Verdict::by_score(won, lost);
    }

    /// Gives the level games among the reports their winners.
    HWY_NOINLINE void settle(const OvertimeSampler& sampler, std::size_t round,
                             std::span<Row> reports, const Row* members, Streams& streams) const {
        const Ints outside = all(ScoreTable::outside << score_shift);
        const Ints win = all((sampler.adds_goal() ? 16 << score_shift : 0) - 1);
        const Ints loss = all((sampler.adds_goal() ? 1 << score_shift : 0) + 1);
        for (std::size_t index = 0; index < reports.size(); index += 2) {
            const Ints reported = reports[index].get();
            const Ints left = reporter(reported);
            const Ints right = reporter(reports[index + 1].get());
            const Mask opens = hn::TestBit(reported, all(1 << opened_bit));
            const Mask level =
                hn::And((reported & all(7)) == all(Winner::tie), (reported & outside) != outside);
            const auto [opener_wins, decided] =
                sampler.settle(pick(members, hn::IfThenElse(opens, left, right)),
                               pick(members, hn::IfThenElse(opens, right, left)), false, {}, level,
                               book_->rated, streams);
            const Mask right_wins = hn::Xor(opener_wins, opens);
            reports[index].add(hn::IfThenElseZero(level, hn::IfThenElse(right_wins, loss, win)));
            reports[index + 1].add(
                hn::IfThenElseZero(level, hn::IfThenElse(right_wins, win, loss)));
            keep_detail(round, left, right, decided);
        }
    }

    const TablePlan* plan_;
    const SwissRules* rules_;
    BookLanes* book_;
    const Tables* tables_;
    const MatchRules* match_rules_;
    bool needs_sides_;
    bool has_deciders_;
    Rows high_goals_;                  // by position, where scores may leave the grid
    std::vector<CalledMatch> called_;  // an ordinary match, and a decider
    std::size_t series_games_ = 0;
    std::array<SeriesSampler::Offsets, 2> series_offsets_{};  // where the left opens, and the right
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
