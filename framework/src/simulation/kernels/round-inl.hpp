// Playing one round of a Swiss that has been paired in each lane. Highway includes this file once
// for each target.
#if defined(TOURNEY_ROUND_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_ROUND_INL
#undef TOURNEY_ROUND_INL
#else
#define TOURNEY_ROUND_INL
#endif

#include "simulation/kernels/book-inl.hpp"
#include "simulation/kernels/pairing-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class RoundLanes {
public:
    /// A report has, from its lowest bit: the result, whether the side opened, the opponent's
    /// position, the score as this side has it, and its own position.
    static constexpr int opened_bit = 3;
    static constexpr int opponent_shift = 4;
    static constexpr int score_shift = 14;
    static constexpr int position_shift = 22;

    RoundLanes(const TablePlan& plan, BookLanes& book, const StageJob& job)
        : plan_(&plan),
          rules_(plan.swiss),
          book_(&book),
          tables_(&job.design->tables()),
          match_rules_(&job.design->competition().match_rules),
          needs_sides_(job.design->ratings() != nullptr || book.player || plan.samples_scores ||
                       plan.counts_visits || plan.has_overtime ||
                       offsets(false, true) != offsets(false, false) ||
                       offsets(true, true) != offsets(true, false)) {
        const RuleIndex rule = rules_->rule_for(false, true);
        if (book.player) {
            played_.emplace(Fixture{0, 1, rule}, (*match_rules_)[rule]);
        }
        if (book.series) {
            series_games_ = (*match_rules_)[rule].games;
            series_offsets_ = {book.series->offsets(rule),
                               book.series->offsets(rules_->rule_for(false, false))};
        }
    }

    /// Whether it matters who opens.
    [[nodiscard]] bool needs_sides() const { return needs_sides_; }

    /// Turns every seat into its report. Returns the lanes with a score outside the grid.
    Mask play(std::size_t round, std::span<Row> seats, const Row* leans, const Row* members,
              Streams& callers_streams) {
        Streams streams = callers_streams;  // a local copy stays in registers
        const TablePlan::Round& planned = plan_->later_rounds[round];
        std::int32_t turn = (plan_->rounds_closed + round) % 2 == 0 ? 1 : 0;
        Ints greatest = hn::Zero(ints);
        std::size_t index = 0;
        for (const auto [count, decider] : planned.stretches) {
            const std::size_t end = index + count;
            if (!needs_sides_ && tables_->odds) {
                play_evenly(seats.subspan(index, count), WinSampler(*tables_->odds),
                            offsets(decider, true), streams);
                index = end;
            }
            for (; index < end; index += 2, turn ^= 1) {
                const Ints left = seats[index].get();
                const Ints right = seats[index + 1].get();
                const Mask opens =
                    pick(leans, position_of(left)) < pick(leans, position_of(right)) + all(turn);
                const Ints outcome =
                    book_->series ? play_series(*book_->series, round, left, right, opens, streams)
                                  : play_sided(number_of(left), number_of(right), opens, decider,
                                               streams, greatest);
                const Ints turned =
                    hn::ShiftLeft<score_shift>(turn_score(hn::ShiftRight<score_shift>(outcome))) |
                    (all(2) - (outcome & all(3)));
                const Ints opened = all(1 << opened_bit);
                seats[index].set(
                    report(left, position_of(right), outcome | hn::IfThenElseZero(opens, opened)));
                seats[index + 1].set(
                    report(right, position_of(left), turned | hn::IfThenZeroElse(opens, opened)));
            }
        }
        callers_streams = streams;
        if (book_->overtime) {
            settle(*book_->overtime, round, seats.first(index), members, callers_streams);
        }
        for (; index < plan_->size; ++index) {
            seats[index].set(report(seats[index].get(), all(plan_->size),
                                    all(index < planned.players ? had_the_bye : had_no_match)));
        }
        return ScoreSampler::left_the_grid(greatest);
    }

private:
    [[nodiscard]] OddsTables::Offsets offsets(bool decider, bool left_opens) const {
        return tables_->odds ? tables_->odds->offsets(rules_->rule_for(decider, left_opens))
                             : OddsTables::Offsets();
    }

    static HWY_INLINE Ints report(Ints seat, Ints opponent, Ints rest) {
        return hn::ShiftLeft<position_shift>(position_of(seat)) |
               hn::ShiftLeft<opponent_shift>(opponent) | rest;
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
            seats[index].set(report(left, position_of(right), result));
            seats[index + 1].set(report(right, position_of(left), all(2) - result));
        }
    }

    HWY_NOINLINE Ints play_rated(const RatedSampler& sampler, Ints left, Ints right, Mask opens,
                                 bool decider, Streams& streams) const {
        const Fixture like{0, 1, rules_->rule_for(decider, true)};
        const RatedSampler::Verdict verdict = sampler.decide(
            left, right, like, (*match_rules_)[like.rule], opens, hn::FirstN(ints, width), streams);
        return plan_->samples_scores ? hn::ShiftLeft<score_shift>(verdict.score()) | verdict.winner
                                     : verdict.winner;
    }

    /// Plays a match that the left side opens in the lanes of `opens`. Returns that side's result,
    /// with its score in the bits above.
    HWY_INLINE Ints play_sided(Ints left, Ints right, Mask opens, bool decider, Streams& streams,
                               Ints& greatest) const {
        if (plan_->samples_scores && tables_->scores) {
            const Ints score = ScoreSampler(*tables_->scores, plan_->score_layer)
                                   .score(hn::IfThenElse(opens, left, right),
                                          hn::IfThenElse(opens, right, left), streams);
            greatest = hn::Max(greatest, score);
            const Ints for_left = hn::IfThenElse(opens, score, turn_score(score));
            const Ints goals = ScoreSampler::first_goals(for_left);
            const Ints against = ScoreSampler::second_goals(for_left);
            return hn::ShiftLeft<score_shift>(for_left) |
                   count_where(goals < against,
                               count_where(hn::Not(goals > against), hn::Zero(ints)));
        }
        if (book_->rated) {
            Streams local = streams;  // so that the caller's may stay in registers
            const Ints outcome = play_rated(*book_->rated, left, right, opens, decider, local);
            streams = local;
            greatest = hn::Max(greatest, hn::ShiftRight<score_shift>(outcome));
            return outcome;
        }
        if (book_->player && played_) {
            book_->player->add(0, left, right, *played_, streams,
                               played_->is_neutral ? no_lane() : hn::Not(opens));
            book_->player->play(1, played_->is_neutral);
            return book_->player->winner(0, *played_);
        }
        const WinSampler sampler(*tables_->odds);  // NOLINT(bugprone-unchecked-optional-access)
        return sampler.winner(sampler.cell(left, right), opens, offsets(decider, true),
                              offsets(decider, false), streams);
    }

    static HWY_INLINE Ints turn_score(Ints score) {
        return hn::ShiftLeft<4>(ScoreSampler::second_goals(score)) |
               ScoreSampler::first_goals(score);
    }

    /// Keeps a match's detail for both its sides, by their positions.
    HWY_INLINE void keep_detail(std::size_t round, Ints left, Ints right, Ints detail) const {
        std::int32_t* const cells = book_->round_details[round * plan_->size].lanes.data();
        for (const Ints position : {left, right}) {
            hn::ScatterIndex(detail, ints, cells,
                             hn::ShiftLeft<std::countr_zero(width)>(position) + hn::Iota(ints, 0));
        }
    }

    /// As `play_sided`, for two seats.
    HWY_INLINE Ints play_series(const SeriesSampler& sampler, std::size_t round, Ints left,
                                Ints right, Mask opens, Streams& streams) const {
        const auto [won, lost, drawn] =
            SeriesSampler::play(series_games_, {},
                                sampler.look_up(number_of(left), number_of(right), opens,
                                                series_offsets_[0], series_offsets_[1]),
                                streams);
        if (plan_->keeps_details) {
            keep_detail(round, position_of(left), position_of(right), drawn);
        }
        return hn::ShiftLeft<score_shift>(hn::ShiftLeft<4>(won) | lost) |
               count_where(won < lost, count_where(hn::Not(won > lost), hn::Zero(ints)));
    }

    /// Gives the level games among the reports their winners.
    HWY_NOINLINE void settle(const OvertimeSampler& sampler, std::size_t round,
                             std::span<Row> reports, const Row* members, Streams& streams) const {
        const Ints outside = all(ScoreTable::outside << score_shift);
        const Ints win = all((sampler.adds_goal() ? 16 << score_shift : 0) - 1);
        const Ints loss = all((sampler.adds_goal() ? 1 << score_shift : 0) + 1);
        for (std::size_t index = 0; index < reports.size(); index += 2) {
            const Ints reported = reports[index].get();
            const Ints left = hn::ShiftRight<position_shift>(reported);
            const Ints right = hn::ShiftRight<position_shift>(reports[index + 1].get());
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
    std::optional<PlayedGame> played_;  // with the left side as opener
    std::size_t series_games_ = 0;
    std::array<SeriesSampler::Offsets, 2> series_offsets_{};  // where the left opens, and the right
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
