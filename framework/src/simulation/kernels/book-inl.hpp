// A table's scorebook in every lane. Highway includes this file once for each target.
//
// Most rows are by position in the draw. A game whose two positions are the same in every lane has
// a row in `records`, with a win of its left side in the low half and a loss in the high half, and
// goals are packed likewise. Each position sums those rows for its games on the left, and apart
// from that on the right. A round that is paired anew in each lane has a row for each position, in
// `opponents` and in `results`. The goals of single games are kept only if a tie-break reads them.
#if defined(TOURNEY_BOOK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_BOOK_INL
#undef TOURNEY_BOOK_INL
#else
#define TOURNEY_BOOK_INL
#endif

#include "simulation/kernels/lane_record.hpp"
#include "simulation/kernels/play-inl.hpp"
#include "simulation/kernels/rated-inl.hpp"
#include "simulation/kernels/samplers-inl.hpp"
#include "simulation/kernels/table_plan.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class BookLanes {
public:
    BookLanes(const TablePlan& plan, const StageJob& job)
        : points(plan.size + 1),
          wins(plan.size),
          losses(plan.size),
          played(plan.size),
          scored(plan.size),
          conceded(plan.size),
          records(plan.games.size()),
          opponents(plan.later_rounds.size() * plan.size),
          results(opponents.size()),
          goals(plan.keeps_goals ? plan.games.size() : 1),
          round_goals(plan.keeps_goals ? opponents.size() : 0),
          round_openers(plan.counts_visits ? opponents.size() : 0),
          playoff_merits(plan.playoff_legs > 0 ? plan.size : 0),
          plan_(&plan),
          tables_(&job.design->tables()),
          design_(job.design),
          is_fixed_(job.is_fixed),
          members_(job.pattern->members().begin(), job.pattern->members().end()),
          sums_(plan.size) {
        for (std::size_t game = 0; game < plan.known.size(); ++game) {
            const auto [winner, score] = plan.known[game];
            records[plan.fixtures.size() + game].set(record_of(all(winner)));
            if (plan.keeps_goals) {
                goals[plan.fixtures.size() + game].set(all(score[0] | (score[1] << 16)));
            }
        }
        if (job.is_played()) {
            player.emplace(*job.design->contest().field);
            for (const Fixture& fixture : plan.fixtures) {
                games_.emplace_back(fixture, job.design->competition().match_rules[fixture.rule]);
            }
            call_ends_ = call_ends(plan.fixtures, games_, PlaySampler::most, false);
        }
        read_fixtures();
    }

    /// Looks up what decides each of the plan's fixtures, and again whenever their sides change.
    void read_fixtures() {
        const TablePlan& plan = *plan_;
        steps_.clear();
        are_all_at_home_ = is_fixed_;
        const std::optional<ScoreTable>& scores = tables_->scores;
        const std::optional<OddsTables>& odds = tables_->odds;
        for (const Fixture& fixture : plan.fixtures) {
            const Fixture by_entrant{members_[fixture.left], members_[fixture.right], fixture.rule,
                                     fixture.id, fixture.start};
            Step& step = steps_.emplace_back(Step{&sums_[fixture.left], &sums_[fixture.right]});
            const MatchRule& rule = design_->competition().match_rules[by_entrant.rule];
            const std::optional venue = by_entrant.next_venue(rule);
            step.left_is_home = venue == Venue::left;
            are_all_at_home_ &=
                (step.left_is_home || venue == Venue::right) && rule.games == 1 && !rule.decisive;
            if (plan.samples_scores && scores) {
                step.scores = scores->layer(by_entrant.rule, by_entrant.start) +
                              scores->offset(by_entrant.left, by_entrant.right);
            } else if (odds) {
                step.limits = odds->limits(by_entrant);
                has_ties_ = has_ties_ || odds->offsets(by_entrant).has_ties();
            }
        }
    }

    /// Starts from the plan's lines, and plays its fixtures. Returns the lanes that the plain path
    /// must play instead.
    Mask play_fixtures(const Row* members, float* ratings, Streams& callers_streams) {
        Streams streams = callers_streams;  // a local copy stays in registers
        Mask rare = no_lane();
        if (ratings != nullptr) {
            rated.emplace(*design_->ratings(), ratings);
            rare = are_all_at_home_ ? play_rated<true>(*rated, members, callers_streams)
                                    : play_rated<false>(*rated, members, callers_streams);
            streams = callers_streams;
        } else if (plan_->samples_scores && tables_->scores) {
            const ScoreSampler sampler(*tables_->scores, plan_->score_layer);
            rare = is_fixed_ ? play_scores<true>(sampler, members, streams)
                             : play_scores<false>(sampler, members, streams);
        } else if (player) {
            have_played(*player, members, streams);
        } else if (is_fixed_) {
            has_ties_ ? play_fixed<true>(streams) : play_fixed<false>(streams);
        } else if (tables_->odds) {
            play_drawn(*tables_->odds, members, streams);
        }
        callers_streams = streams;
        add_up();
        for (std::size_t position = 0; !plan_->start_points.empty() && position < plan_->size;
             ++position) {
            points[position].add(
                hn::GatherIndex(ints, plan_->start_points.data(), members[position].get()));
        }
        return rare;
    }

    void count_played() {
        for (std::size_t position = 0; position < played.size(); ++position) {
            Ints count = all(plan_->lines[position].matches + plan_->lines[position].fixtures);
            for (std::size_t cell = position; cell < results.size(); cell += played.size()) {
                count = count_where(results[cell].get() != all(had_no_match), count);
            }
            played[position].set(count);
        }
    }

    [[nodiscard]] BookRows rows() const {
        const auto numbers = [](const Rows& all) {
            return reinterpret_cast<const std::int32_t*>(all.data());
        };
        return {width,
                numbers(points),
                numbers(wins),
                numbers(losses),
                numbers(played),
                numbers(scored),
                numbers(conceded),
                numbers(records),
                numbers(goals),
                numbers(opponents),
                numbers(results),
                numbers(round_goals),
                numbers(round_openers)};
    }

    /// Lists the matches of the block in hand.
    void log_matches(const Row* members, MatchLog& log) const {
        const Mask everywhere = hn::FirstN(ints, width);
        const Row* record = records.data();
        for (const Fixture& fixture : plan_->fixtures) {
            note_match(log, {fixture.id, plan_->rounds_closed}, members[fixture.left].get(),
                       members[fixture.right].get(), left_award((record++)->get(), {0, 1, 2}),
                       everywhere);
        }
        for (std::size_t cell = 0; cell < opponents.size(); ++cell) {
            const auto round = static_cast<std::uint32_t>(cell / plan_->size);
            const std::size_t position = cell % plan_->size;
            const Mask is_left = opponents[cell].get() < all(position);
            note_match(log, {no_match, plan_->rounds_closed + round + 1}, members[position].get(),
                       pick(members, hn::IfThenElseZero(is_left, opponents[cell].get())),
                       results[cell].get(), is_left);
        }
    }

    /// The same record or goals, as the right side has them.
    static HWY_INLINE Ints turn(Ints halves) {
        return hn::BitCast(ints, hn::RotateRight<16>(hn::BitCast(words, halves)));
    }

    static HWY_INLINE Ints low_half(Ints halves) { return halves & all(a_loss - 1); }
    static HWY_INLINE Ints high_half(Ints halves) { return hn::ShiftRight<16>(halves); }

    /// What the left and the right side get for one game's record.
    [[nodiscard]] static HWY_INLINE Ints left_award(Ints record, Points awards) {
        return hn::IfThenElse(
            record == all(a_win), all(awards[0]),
            hn::IfThenElse(record == all(a_loss), all(awards[2]), all(awards[1])));
    }
    [[nodiscard]] static HWY_INLINE Ints right_award(Ints record, Points awards) {
        return left_award(record, {awards[2], awards[1], awards[0]});
    }

    /// What a side gets for a result.
    static HWY_INLINE Ints award(Ints result, Points awards) {
        const Ints no_win =
            hn::IfThenElse(result == all(Winner::tie), all(awards[1]),
                           hn::IfThenElseZero(result == all(Winner::second), all(awards[2])));
        return hn::IfThenElse(is_win(result), all(awards[0]), no_win);
    }

    static HWY_INLINE Mask is_win(Ints result) { return (result & all(3)) == hn::Zero(ints); }

    std::optional<PlaySampler> player;  // for a container that only plays
    std::optional<RatedSampler> rated;  // where the ratings differ from run to run
    Rows points;  // in the plan's unit, and with one more row, of zeros, for "no opponent"
    Rows wins;
    Rows losses;
    Rows played;  // once `count_played` has been called
    Rows scored;
    Rows conceded;
    Rows records;
    Rows opponents;  // by round, then position; the plan's size for none
    Rows results;
    Rows goals;           // by game
    Rows round_goals;     // as `results`; its own are in the low half
    Rows round_openers;   // likewise: 1 where it opened
    Rows playoff_merits;  // a step for each play-off that it reached, and its points in the last

private:
    struct Sums {
        Row left_record, right_record, left_goals, right_goals;
    };

    /// A fixture, with its limits or its scores for the case that every lane has the pattern's
    /// members.
    struct Step {
        Sums* left;
        Sums* right;
        Limits limits{0, 0};
        std::size_t scores = 0;
        bool left_is_home = false;

        HWY_INLINE void add(Ints record, Row*& kept) const {
            left->left_record.add(record);
            right->right_record.add(record);
            (kept++)->set(record);
        }
    };

    static HWY_INLINE Ints record_of(Ints winner) {
        return hn::IfThenElse(winner == all(Winner::first), all(a_win),
                              hn::IfThenElseZero(winner == all(Winner::second), all(a_loss)));
    }

    /// With the same members in every lane, a match's limits need no gather.
    template <bool ties> HWY_INLINE void play_fixed(Streams& streams) {
        Row* record = records.data();
        for (const Step step : std::span(steps_)) {
            const Ints luck = streams.luck();
            const Ints no_win =
                ties ? hn::IfThenElseZero(luck > all(step.limits.unbeaten), all(a_loss))
                     : all(a_loss);
            step.add(hn::IfThenElse(luck > all(step.limits.wins), no_win, all(a_win)), record);
        }
    }

    void have_played(PlaySampler& sampler, const Row* members, Streams& streams) {
        Row* record = records.data();
        std::size_t begin = 0;
        for (const std::size_t end : call_ends_) {
            for (std::size_t index = begin; index < end; ++index) {
                const Fixture& fixture = plan_->fixtures[index];
                sampler.add(index - begin, members[fixture.left].get(),
                            members[fixture.right].get(), games_[index], streams);
            }
            sampler.play(end - begin, games_[begin].is_neutral);
            for (std::size_t index = begin; index < end; ++index) {
                steps_[index].add(record_of(sampler.winner(index - begin, games_[index])), record);
            }
            begin = end;
        }
    }

    HWY_INLINE void play_drawn(const OddsTables& odds, const Row* members, Streams& streams) {
        const WinSampler sampler(odds);
        Row* record = records.data();
        const Step* step = steps_.data();
        for (const Fixture& fixture : std::span(plan_->fixtures)) {
            const Ints cell =
                sampler.cell(members[fixture.left].get(), members[fixture.right].get());
            (step++)->add(record_of(sampler.winner(cell, odds.offsets(fixture.rule), streams)),
                          record);
        }
    }

    template <bool fixed>
    HWY_INLINE Mask play_scores(ScoreSampler sampler, const Row* members, Streams& streams) {
        Row* record = records.data();
        const Fixture* fixture = plan_->fixtures.data();
        Row* kept = goals.data();
        const std::size_t stride = plan_->keeps_goals ? 1 : 0;
        Ints greatest = hn::Zero(ints);
        for (const Step step : std::span(steps_)) {
            const Ints score = fixed ? sampler.score(step.scores, streams)
                                     : sampler.score(members[fixture->left].get(),
                                                     members[fixture->right].get(), streams);
            const Ints left = ScoreSampler::first_goals(score);
            const Ints right = ScoreSampler::second_goals(score);
            const Ints both = left | hn::ShiftLeft<16>(right);
            greatest = hn::Max(greatest, score);
            step.left->left_goals.add(both);
            step.right->right_goals.add(both);
            kept->set(both);
            kept += stride;
            step.add(count_where(left > right, hn::IfThenElseZero(left < right, all(a_loss))),
                     record);
            ++fixture;
        }
        return ScoreSampler::left_the_grid(greatest);
    }

    template <bool at_home>
    HWY_NOINLINE Mask play_rated(RatedSampler sampler, const Row* members,
                                 Streams& callers_streams) {
        Streams streams = callers_streams;
        Row* record = records.data();
        const Fixture* fixture = plan_->fixtures.data();
        const MatchRule* const rules = design_->competition().match_rules.data();
        Row* kept = goals.data();
        const std::size_t stride = plan_->keeps_goals ? 1 : 0;
        const bool counts_goals = plan_->samples_scores;
        Ints greatest = hn::Zero(ints);
        for (const Step& step : std::span(steps_)) {
            const Fixture& match = *fixture++;
            const MatchRule& rule = rules[match.rule];
            const Row& left = members[match.left];
            const Row& right = members[match.right];
            const RatedSampler::Verdict verdict =
                at_home ? sampler.decide_at_home(static_cast<Entrant>(left.lanes[0]),
                                                 static_cast<Entrant>(right.lanes[0]),
                                                 step.left_is_home, streams)
                        : sampler.decide(left.get(), right.get(), match, rule,
                                         RatedSampler::opens(match, rule), hn::FirstN(ints, width),
                                         streams);
            if (counts_goals) {
                const Ints both = verdict.left_goals | hn::ShiftLeft<16>(verdict.right_goals);
                greatest = hn::Max(greatest, verdict.left_goals | verdict.right_goals);
                step.left->left_goals.add(both);
                step.right->right_goals.add(both);
                kept->set(both);
                kept += stride;
            }
            step.add(record_of(verdict.winner), record);
        }
        callers_streams = streams;
        return greatest > all(ScoreTable::most_goals);
    }

    /// Adds a position's sums as the left and as the right side, from its own view. It clears both
    /// for the next block.
    static HWY_INLINE Ints take(Row& on_the_left, Row& on_the_right) {
        const Ints sum = on_the_left.get() + turn(on_the_right.get());
        on_the_left.set(hn::Zero(ints));
        on_the_right.set(hn::Zero(ints));
        return sum;
    }

    void add_up() {
        // Local pointers, since a vector store may alias any member and would have it read again.
        const Points awards = plan_->awards;
        const std::span<const TablePlan::Line> lines = plan_->lines;
        Sums* const sums = sums_.data();
        const std::array rows{wins.data(), losses.data(), points.data(), scored.data(),
                              conceded.data()};
        for (std::size_t position = 0; position < lines.size(); ++position) {
            const TablePlan::Line& line = lines[position];
            const Ints record = take(sums[position].left_record, sums[position].right_record);
            const Ints won = low_half(record);
            const Ints lost = high_half(record);
            rows[0][position].set(won + all(line.wins));
            rows[1][position].set(lost + all(line.losses));
            rows[2][position].set((won * all(awards[0] - awards[1])) +
                                  (lost * all(awards[2] - awards[1])) +
                                  all(line.points_if_all_tied));
        }
        for (std::size_t position = 0, end = plan_->counts_goals ? lines.size() : 0; position < end;
             ++position) {
            const Ints both = take(sums[position].left_goals, sums[position].right_goals);
            rows[3][position].set(low_half(both) + all(lines[position].scored));
            rows[4][position].set(high_half(both) + all(lines[position].conceded));
        }
    }

    const TablePlan* plan_;
    const Tables* tables_;
    const Design* design_;
    bool is_fixed_;
    std::vector<Entrant> members_;  // the pattern's
    /// Each fixture is one game, on the same side's ground in every lane.
    bool are_all_at_home_ = false;
    bool has_ties_ = false;
    std::vector<Sums> sums_;
    std::vector<Step> steps_;
    std::vector<PlayedGame> games_;  // by fixture, where the container plays
    std::vector<std::size_t> call_ends_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
