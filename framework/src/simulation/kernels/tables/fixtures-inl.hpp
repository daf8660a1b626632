// The fixtures of a table whose two positions are the same in every lane. Highway includes this
// file once for each target.
//
// Each game writes its record. Each position then sums the records of its games on the left, and
// apart from that those on the right.
#if defined(TOURNEY_FIXTURES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_FIXTURES_INL
#undef TOURNEY_FIXTURES_INL
#else
#define TOURNEY_FIXTURES_INL
#endif

#include "simulation/kernels/tables/book-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class FixtureLanes {
public:
    FixtureLanes(const TablePlan& plan, BookLanes& book, const StageJob& job)
        : plan_(&plan),
          book_(&book),
          tables_(&job.design->tables()),
          design_(job.design),
          is_fixed_(job.is_fixed),
          members_(job.pattern->members().begin(), job.pattern->members().end()),
          sums_(plan.size) {
        if (design_->contest().field_draw() != nullptr) {
            std::ranges::fill(members_, 0);  // the pool has no such rows, and no lane reads them
        }
        if (book.caller) {
            for (const Fixture& fixture : plan.fixtures) {
                called_.emplace_back(fixture, fixture, job.design->competition().match_rules);
            }
            std::ranges::set_union(book.caller->call_ends(called_, false), plan.batch_ends,
                                   std::back_inserter(call_ends_));
        }
        read_fixtures();
    }

    /// Looks up what decides each of the plan's fixtures, and again whenever their sides change.
    void read_fixtures() {
        const TablePlan& plan = *plan_;
        steps_.clear();
        limits_.clear();
        game_limits_.clear();
        list_games();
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
            step.home = step.left_is_home ? by_entrant.left : by_entrant.right;
            step.away = step.left_is_home ? by_entrant.right : by_entrant.left;
            are_all_at_home_ &=
                (step.left_is_home || venue == Venue::right) && rule.games == 1 && !rule.decisive;
            if (const RatingModel* ratings = design_->ratings()) {
                step.takes_one_luck = ratings->takes_one_luck(by_entrant, rule);
            } else if (book_->series) {
                game_limits_.push_back(book_->series->limits(by_entrant));
            } else if (plan.samples_scores && scores) {
                step.scores = is_fixed_
                                  ? scores->offset(scores->layer(by_entrant.rule, by_entrant.start),
                                                   by_entrant.left, by_entrant.right)
                                  : 0;
            } else if (odds && !plan.samples_scores) {
                limits_.push_back(odds->limits(by_entrant));
                has_ties_ = has_ties_ || odds->offsets(by_entrant).has_ties();
            }
        }
        list_rounds();
    }

    /// Starts the book from the plan's lines, and plays the fixtures. Returns the lanes that the
    /// plain path must play instead.
    Mask play(const Row* members, float* ratings, Streams& streams) {
        if (ratings != nullptr) {
            book_->rated.emplace(*design_->ratings(), ratings);
        }
        Mask rare = no_lane();
        std::size_t begin = 0;
        for (const std::size_t end : plan_->batch_ends) {
            const Batch batch{std::exchange(begin, end), end};
            rare = hn::Or(rare, play_batch(batch, members, streams));
            if (book_->overtime) {
                settle(*book_->overtime, batch, members, streams);
            }
        }
        add_up();
        if (plan_->match_points) {
            add_match_points(*plan_->match_points);
        }
        for (std::size_t position = 0; !plan_->start_points.empty() && position < plan_->size;
             ++position) {
            book_->points[position].add(
                hn::GatherIndex(ints, plan_->start_points.data(), members[position].get()));
        }
        return rare;
    }

private:
    struct Sums {
        Row left_goals, right_goals;
    };

    /// A fixture, with its scores for the case that every lane has the pattern's members.
    struct Step {
        Sums* left;
        Sums* right;
        std::size_t scores = 0;
        bool left_is_home = false;
        bool takes_one_luck = false;
        Entrant home = nobody, away = nobody;

        HWY_INLINE void add_goals(Ints both) const {
            left->left_goals.add(both);
            right->right_goals.add(both);
        }
    };

    /// The fixtures from `begin` up to, but not including, `end`.
    struct Batch {
        std::size_t begin, end;
    };

    /// Cuts rated games of one luck each into runs in which nobody plays twice.
    void list_rounds() {
        round_ends_.clear();
        if (!are_all_at_home_ || plan_->batch_ends.size() > 1 || plan_->samples_scores ||
            steps_.empty() || !std::ranges::all_of(steps_, &Step::takes_one_luck)) {
            return;
        }
        std::vector<std::size_t> next_free(plan_->size);  // the first round that each may play in
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            const Fixture& fixture = plan_->fixtures[index];
            if (std::max(next_free[fixture.left], next_free[fixture.right]) > round_ends_.size()) {
                round_ends_.push_back(index);
            }
            next_free[fixture.left] = next_free[fixture.right] = round_ends_.size() + 1;
        }
        round_ends_.push_back(steps_.size());
        round_.resize(plan_->size / 2);
    }

    void list_games() {
        games_on_side_.resize(2 * std::size_t{plan_->size});
        std::ranges::for_each(games_on_side_, [](auto& games) { games.clear(); });
        const Row* record = book_->records.data();
        for (const Fixture& fixture : plan_->fixtures) {
            games_on_side_[2 * std::size_t{fixture.left}].push_back(record);
            games_on_side_[(2 * std::size_t{fixture.right}) + 1].push_back(record++);
        }
    }

    [[nodiscard]] std::span<const Step> steps_of(Batch batch) const {
        return std::span(steps_).subspan(batch.begin, batch.end - batch.begin);
    }

    /// Where the goals of a batch go. If no tie-break reads them, one row takes them all.
    [[nodiscard]] Row* kept_goals(Batch batch) const {
        return book_->goals.data() + (plan_->keeps_goals ? batch.begin : 0);
    }

    /// Returns the lanes that the plain path must play instead.
    HWY_INLINE Mask play_batch(Batch batch, const Row* members, Streams& callers_streams) {
        if (book_->rated && !round_ends_.empty()) {
            play_by_rounds(*book_->rated, callers_streams);
            return no_lane();
        }
        if (book_->rated) {
            return are_all_at_home_
                       ? play_rated<true>(*book_->rated, batch, members, callers_streams)
                       : play_rated<false>(*book_->rated, batch, members, callers_streams);
        }
        Streams streams = callers_streams;  // a local copy stays in registers
        Mask rare = no_lane();
        if (book_->series) {
            play_series(*book_->series, members, streams);
        } else if (book_->caller) {
            rare = play_by_calls(*book_->caller, batch, members, streams);
        } else if (plan_->samples_scores && tables_->scores) {
            const ScoreSampler sampler(*tables_->scores, plan_->score_layer);
            rare = is_fixed_ ? play_scores<true>(sampler, batch, members, streams)
                             : play_scores<false>(sampler, batch, members, streams);
        } else if (is_fixed_) {
            has_ties_ ? play_fixed<true>(batch, callers_streams)
                      : play_fixed<false>(batch, callers_streams);
            return rare;
        } else if (tables_->odds) {
            play_drawn(*tables_->odds, batch, members, streams);
        }
        callers_streams = streams;
        return rare;
    }

    /// With the same members in every lane, a match's limits need no gather.
    template <bool ties> HWY_NOINLINE void play_fixed(Batch batch, Streams& callers_streams) {
        Streams streams = callers_streams;
        Row* const records = book_->records.data() + batch.begin;
        const Limits* const limits = limits_.data() + batch.begin;
        streams.lucks(batch.end - batch.begin, [=](std::size_t index, Ints luck) HWY_ATTR {
            const Ints no_win =
                ties ? hn::IfThenElseZero(luck > all(limits[index].unbeaten), all(a_loss))
                     : all(a_loss);
            records[index].set(hn::IfThenElse(luck > all(limits[index].wins), no_win, all(a_win)));
        });
        callers_streams = streams;
    }

    /// Books a match of a batch, and raises `greatest` to its higher score.
    HWY_INLINE void book(std::size_t index, const Verdict& verdict, Ints& greatest) const {
        const Step& step = steps_[index];
        if (plan_->samples_scores) {
            greatest = hn::Max(greatest, verdict.most_goals());
            step.add_goals(verdict.both_goals());
            book_->goals[plan_->keeps_goals ? index : 0].set(verdict.both_goals());
        }
        book_->records[index].set(BookLanes::record_of(verdict.winner));
    }

    /// The lanes whose highest score may not fit the plan.
    [[nodiscard]] HWY_INLINE Mask is_too_high(Ints greatest) const {
        return greatest > all(plan_->most_score - (plan_->has_overtime ? 1 : 0));
    }

    Mask play_by_calls(CallSampler& caller, Batch batch, const Row* members, Streams& streams) {
        Ints greatest = hn::Zero(ints);
        auto end = std::ranges::upper_bound(call_ends_, batch.begin);
        for (std::size_t begin = batch.begin; begin < batch.end; begin = *end++) {
            for (std::size_t index = begin; index < *end; ++index) {
                const Fixture& fixture = plan_->fixtures[index];
                caller.add(index - begin, members[fixture.left].get(), members[fixture.right].get(),
                           called_[index], streams);
            }
            caller.decide(*end - begin);
            for (std::size_t index = begin; index < *end; ++index) {
                book(index, caller.verdict(index - begin).within(plan_->most_score + 1), greatest);
            }
        }
        return is_too_high(greatest);
    }

    HWY_INLINE void play_series(const SeriesSampler& sampler, const Row* members,
                                Streams& streams) {
        const MatchRules& rules = design_->competition().match_rules;
        Row* record = book_->records.data();
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            const Fixture& fixture = plan_->fixtures[index];
            const SeriesSampler::Offsets offsets = sampler.offsets(fixture.rule);
            const auto [left, right, drawn] =
                SeriesSampler::play(rules[fixture.rule].games, fixture.start,
                                    is_fixed_ ? SeriesSampler::in_all_lanes(game_limits_[index])
                                              : sampler.look_up(members[fixture.left].get(),
                                                                members[fixture.right].get(),
                                                                no_lane(), offsets, offsets),
                                    streams);
            const Ints both = left | hn::ShiftLeft<16>(right);
            steps_[index].add_goals(both);
            (record++)->set(record_by(left, right));
            book_->goals[plan_->keeps_goals ? index : 0].set(both);
            if (plan_->keeps_details) {
                book_->details[index].set(drawn);
            }
        }
    }

    static HWY_INLINE Ints record_by(Ints left_goals, Ints right_goals) {
        return count_where(left_goals > right_goals,
                           hn::IfThenElseZero(left_goals < right_goals, all(a_loss)));
    }

    HWY_INLINE void play_drawn(const OddsTables& odds, Batch batch, const Row* members,
                               Streams& streams) {
        const WinSampler sampler(odds);
        Row* record = book_->records.data() + batch.begin;
        for (const Fixture& fixture :
             std::span(plan_->fixtures).subspan(batch.begin, batch.end - batch.begin)) {
            const Ints cell =
                sampler.cell(members[fixture.left].get(), members[fixture.right].get());
            (record++)->set(
                BookLanes::record_of(sampler.winner(cell, odds.offsets(fixture.rule), streams)));
        }
    }

    template <bool fixed>
    HWY_INLINE Mask play_scores(ScoreSampler sampler, Batch batch, const Row* members,
                                Streams& streams) {
        Row* record = book_->records.data() + batch.begin;
        const Fixture* fixture = plan_->fixtures.data() + batch.begin;
        Row* kept = kept_goals(batch);
        const std::size_t stride = plan_->keeps_goals ? 1 : 0;
        Ints greatest = hn::Zero(ints);
        for (const Step step : steps_of(batch)) {
            const Ints score = fixed ? sampler.score(step.scores, streams)
                                     : sampler.score(members[fixture->left].get(),
                                                     members[fixture->right].get(), streams);
            const Ints left = ScoreSampler::first_goals(score);
            const Ints right = ScoreSampler::second_goals(score);
            const Ints both = left | hn::ShiftLeft<16>(right);
            greatest = hn::Max(greatest, score);
            step.add_goals(both);
            kept->set(both);
            kept += stride;
            (record++)->set(record_by(left, right));
            ++fixture;
        }
        return ScoreSampler::left_the_grid(greatest);
    }

    HWY_NOINLINE void play_by_rounds(RatedSampler sampler, Streams& callers_streams) {
        Streams streams = callers_streams;
        std::size_t begin = 0;
        for (const std::size_t end : round_ends_) {
            Row* const records = &book_->records[begin];
            const Step* const steps = &steps_[begin];
            const std::span games = std::span(round_).first(end - begin);
            for (std::size_t index = 0; index < games.size(); ++index) {
                games[index].home = steps[index].home;
                games[index].away = steps[index].away;
            }
            sampler.decide_together(games, streams, [=](std::size_t index, Ints winner) HWY_ATTR {
                records[index].set(
                    BookLanes::record_of(steps[index].left_is_home ? winner : all(2) - winner));
            });
            begin = end;
        }
        callers_streams = streams;
    }

    template <bool at_home>
    HWY_NOINLINE Mask play_rated(RatedSampler sampler, Batch batch, const Row* members,
                                 Streams& callers_streams) {
        Streams streams = callers_streams;
        const MatchRule* const rules = design_->competition().match_rules.data();
        Ints greatest = hn::Zero(ints);
        for (std::size_t index = batch.begin; index < batch.end; ++index) {
            const Fixture& match = plan_->fixtures[index];
            const MatchRule& rule = rules[match.rule];
            const Row& left = members[match.left];
            const Row& right = members[match.right];
            book(index,
                 at_home ? sampler.decide_at_home(static_cast<Entrant>(left.lanes[0]),
                                                  static_cast<Entrant>(right.lanes[0]),
                                                  steps_[index].left_is_home,
                                                  steps_[index].takes_one_luck, streams)
                         : sampler.decide(left.get(), right.get(), match, rule,
                                          RatedSampler::opens(match, rule), every_lane(), streams),
                 greatest);
        }
        callers_streams = streams;
        return is_too_high(greatest);
    }

    /// Gives the level games of a round their winners.
    void settle(const OvertimeSampler& sampler, Batch round, const Row* members,
                Streams& callers_streams) {
        Streams streams = callers_streams;
        for (std::size_t index = round.begin; index < round.end; ++index) {
            const Fixture& fixture = plan_->fixtures[index];
            const bool is_turned = plan_->right_opens[index];
            const Mask level = book_->records[index].get() == hn::Zero(ints);
            const auto [opener_wins, decided] =
                sampler.settle(members[is_turned ? fixture.right : fixture.left].get(),
                               members[is_turned ? fixture.left : fixture.right].get(), is_fixed_,
                               fixture.start, level, book_->rated, streams);
            // One goal for the winner is packed just as its record is.
            const Ints gain = hn::IfThenElseZero(
                level, hn::IfThenElse(opener_wins, all(is_turned ? a_loss : a_win),
                                      all(is_turned ? a_win : a_loss)));
            book_->records[index].add(gain);
            book_->details[index].set(decided);
            if (sampler.adds_goal()) {
                steps_[index].add_goals(gain);
                book_->goals[plan_->keeps_goals ? index : 0].add(gain);
            }
        }
        callers_streams = streams;
    }

    /// Replaces the points for wins, ties and losses by those that each match gives.
    void add_match_points(const MatchPoints& table) {
        Row* const points = book_->points.data();
        for (std::size_t position = 0; position < plan_->size; ++position) {
            points[position].set(all(plan_->lines[position].points));
        }
        const Row* const records = book_->records.data();
        const Row* const goals = plan_->samples_scores ? book_->goals.data() : nullptr;
        const Row* const decided = plan_->has_overtime ? book_->details.data() : nullptr;
        Row* const earned = book_->earned.data();
        std::size_t game = 0;
        for (const auto [left, right] : std::span(plan_->games).first(steps_.size())) {
            const Ints both = BookLanes::look_up_points(
                table, BookLanes::left_award(records[game].get(), {0, 1, 2}),
                goals != nullptr ? goals[game].get() : hn::Zero(ints),
                decided != nullptr ? decided[game].get() : hn::Zero(ints));
            earned[game++].set(both);
            points[left].add(BookLanes::signed_low_half(both));
            points[right].add(BookLanes::high_half(both));
        }
    }

    /// Adds a position's sums as the left and as the right side, from its own view. It clears both
    /// for the next block.
    static HWY_INLINE Ints take(Row& on_the_left, Row& on_the_right) {
        const Ints sum = on_the_left.get() + BookLanes::turn(on_the_right.get());
        on_the_left.set(hn::Zero(ints));
        on_the_right.set(hn::Zero(ints));
        return sum;
    }

    static HWY_INLINE Ints sum_of(std::span<const Row* const> rows) {
        Ints sum = hn::Zero(ints);
        const Row* const* row = rows.data();
        for (const Row* const* const end = row + (rows.size() / 4 * 4); row != end; row += 4) {
            sum = sum + ((row[0]->get() + row[1]->get()) + (row[2]->get() + row[3]->get()));
        }
        for (const Row* const last : rows.last(rows.size() % 4)) {
            sum = sum + last->get();
        }
        return sum;
    }

    void add_up() {
        // Local pointers, since a vector store may alias any member and would have it read again.
        const Points awards = plan_->awards;
        const std::span<const TablePlan::Line> lines = plan_->lines;
        Sums* const sums = sums_.data();
        const std::array rows{book_->wins.data(), book_->losses.data(), book_->points.data(),
                              book_->scored.data(), book_->conceded.data()};
        for (std::size_t position = 0; position < lines.size(); ++position) {
            const TablePlan::Line& line = lines[position];
            const Ints record = sum_of(games_on_side_[2 * position]) +
                                BookLanes::turn(sum_of(games_on_side_[(2 * position) + 1]));
            const Ints won = BookLanes::low_half(record);
            const Ints lost = BookLanes::high_half(record);
            rows[0][position].set(won + all(line.wins));
            rows[1][position].set(lost + all(line.losses));
            rows[2][position].set((won * all(awards[0] - awards[1])) +
                                  (lost * all(awards[2] - awards[1])) +
                                  all(line.points_if_all_tied));
        }
        for (std::size_t position = 0, end = plan_->counts_goals ? lines.size() : 0; position < end;
             ++position) {
            const Ints both = take(sums[position].left_goals, sums[position].right_goals);
            rows[3][position].set(BookLanes::low_half(both) + all(lines[position].scored));
            rows[4][position].set(BookLanes::high_half(both) + all(lines[position].conceded));
        }
    }

    const TablePlan* plan_;
    BookLanes* book_;
    const Tables* tables_;
    const Design* design_;
    bool is_fixed_;
    std::vector<Entrant> members_;  // the pattern's
    /// Each fixture is one game, on the same side's ground in every lane.
    bool are_all_at_home_ = false;
    bool has_ties_ = false;
    std::vector<Sums> sums_;
    std::vector<Step> steps_;
    std::vector<std::size_t> round_ends_;  // empty unless `play_by_rounds` can play them
    std::vector<RatedSampler::HomeGame> round_;
    std::vector<std::vector<const Row*>> games_on_side_;  // by position, left and then right
    std::vector<Limits> limits_;           // by fixture, if every lane has the pattern's members
    std::vector<GameLimits> game_limits_;  // by fixture, for series that every lane has
    std::vector<CalledMatch> called_;      // by fixture, where the container is called
    std::vector<std::size_t> call_ends_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
