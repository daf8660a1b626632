// The outcome sampler for ratings that differ from run to run. In every lane it does just what the
// referee does with RunRatings. Highway includes this file once for each target.
#if defined(TOURNEY_RATED_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_RATED_INL
#undef TOURNEY_RATED_INL
#else
#define TOURNEY_RATED_INL
#endif

#include "simulation/kernels/samplers/samplers-inl.hpp"

#include <numbers>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

using Floats = hn::Vec<decltype(floats)>;

HWY_INLINE Floats real(float value) {
    return hn::Set(floats, value);
}

HWY_INLINE Floats choose(Mask mask, Floats yes, Floats no) {
    return hn::IfThenElse(hn::RebindMask(floats, mask), yes, no);
}

HWY_INLINE Mask is_below(Floats one, Floats other) {
    return hn::RebindMask(ints, one < other);
}

HWY_INLINE Floats exponential(Floats power) {
    const Floats twos = power * real(std::numbers::log2e_v<float>);
    const Floats biased = twos + real(exponent_rounder);
    const Floats rest = twos - (biased - real(exponent_rounder));
    Floats sum = real(power_series[0]);
#pragma GCC unroll 3
    for (std::size_t term = 1; term < power_series.size(); term += 2) {
        sum = (sum * (rest * rest)) +
              ((real(power_series[term]) * rest) + real(power_series[term + 1]));
    }
    return sum * hn::BitCast(floats, hn::ShiftLeft<23>(hn::BitCast(words, biased)));
}

HWY_INLINE Floats normal_of(Words word) {
    const float* const halves = normal_halves().data();
    return hn::GatherIndex(floats, halves, hn::BitCast(ints, word) & all(4095)) +
           hn::GatherIndex(floats, halves, hn::BitCast(ints, hn::ShiftRight<20>(word)));
}

/// A `Side` is one entrant for all lanes, or a vector of them.
class RatedSampler {
public:
    /// `values` are those of RunRatings.
    RatedSampler(const RatingModel& model, float* values) : model_(&model), values_(values) {}

    /// The lanes in which the left side opens, if no lot decides that: all or none.
    static HWY_INLINE Mask opens(const Fixture& fixture, const MatchRule& rule) {
        return hn::FirstN(ints, fixture.opener_under(rule) == Opener::left ? width : 0);
    }

    /// Decides a match. Ratings move only in the lanes of `due`. A series is scored in games.
    HWY_INLINE Verdict decide(Ints left, Ints right, const Fixture& fixture, const MatchRule& rule,
                              Mask left_opens, Mask due, Streams& streams) const {
        const Luck luck =
            model_->takes_one_luck(fixture, rule) ? take_one_luck(streams) : take_luck(streams);
        if (fixture.opener_under(rule) == Opener::by_lot) {
            left_opens = hn::Not(luck.favours_right(GameLuck::opener));
        }
        if (rule.games > 1 || rule.extra_time) {
            const MatchLanes match{left, right, left_opens, due, luck, &fixture, &rule};
            return rule.games == 1 || rule.aggregate ? Verdict{play_legs(match)}
                                                     : play_series(match);
        }
        Verdict verdict = play(left, right, ground(left, right, fixture, rule, 0, left_opens, luck),
                               luck, 1, due);
        verdict.winner = rule.decisive ? tossed(verdict.winner, luck) : verdict.winner;
        return verdict;
    }

    /// The same for a single game that may end level, where one side is known to be at home.
    HWY_INLINE Verdict decide_at_home(Entrant left, Entrant right, bool left_is_home,
                                      bool takes_one_luck, Streams& streams) const {
        const Verdict at_home =
            play(left_is_home ? left : right, left_is_home ? right : left, {no_lane(), no_lane()},
                 takes_one_luck ? take_one_luck(streams) : take_luck(streams), 1, every_lane());
        return left_is_home
                   ? at_home
                   : Verdict{all(2) - at_home.winner, at_home.right_goals, at_home.left_goals};
    }

    /// A game that takes one luck, with the same sides in every lane.
    struct HomeGame {
        Row wins, unbeaten;  // its limits, once they are looked up
        Entrant home, away;
    };

    /// Decides games that have no entrant in common, and gives `take` each one's index and Winner.
    /// Their limits are loaded one lane at a time, which is faster than a gather when many are due.
    template <class Take>
    HWY_INLINE void decide_together(std::span<HomeGame> games, Streams& streams,
                                    const Take& take) const {
        const Ground on{no_lane(), no_lane()};
        for (HomeGame& game : games) {
            game.unbeaten.set(cell_of(gap_between(get(0, game.home), get(0, game.away), on)));
        }
        const auto load = [&](const std::int32_t* table, Row HomeGame::* limits) {
            for (HomeGame& game : games) {
                // Volatile keeps the compiler from making a gather of this after all.
                volatile std::int32_t* const to = (game.*limits).lanes.data();
#pragma GCC unroll 16
                for (std::size_t lane = 0; lane < width; ++lane) {
                    to[lane] = table[game.unbeaten.index(lane)];
                }
            }
        };
        load(model_->wins.data(), &HomeGame::wins);
        if (model_->has_ties) {
            load(model_->unbeaten.data(), &HomeGame::unbeaten);
        }
        Row HomeGame::* const unbeaten = model_->has_ties ? &HomeGame::unbeaten : &HomeGame::wins;
        streams.lucks(games.size(), [&](std::size_t index, Ints luck) HWY_ATTR {
            const HomeGame& game = games[index];
            take(index, play_by_limits(game.home, game.away, on, luck,
                                       {game.wins.get(), (game.*unbeaten).get()}, every_lane())
                            .winner);
        });
    }

    /// The overtime of a game that the left side opened, from that game's last word. Returns a
    /// Winner.
    [[nodiscard]] HWY_NOINLINE Ints play_overtime(Ints left, Ints right, const Fixture& fixture,
                                                  const MatchRule& rule, Words word,
                                                  Mask due) const {
        Streams source = Streams::seeded(word);
        const MatchLanes match{left, right, every_lane(), due, take_luck(source), &fixture, &rule};
        return play_game(match, 0, match.luck, static_cast<float>(extra_time_share), due).winner;
    }

private:
    /// As GameLuck.
    struct Luck {
        Words a, b, c, coins;

        [[nodiscard]] HWY_INLINE Mask favours_right(GameLuck::Coin coin) const {
            return hn::RebindMask(ints, hn::TestBit(coins, hn::Set(words, 1U << coin)));
        }
        [[nodiscard]] HWY_INLINE Streams sequel() const { return {c, a, coins, b}; }
    };

    struct Ground {
        Mask is_neutral;
        Mask is_turned;  // the right side is first
    };

    struct MatchLanes {
        Ints left, right;
        Mask left_opens, due;
        Luck luck;
        const Fixture* fixture;
        const MatchRule* rule;
    };

    static HWY_INLINE Luck take_luck(Streams& streams) {
        return {streams.word(), streams.word(), streams.word(), streams.word()};
    }

    static HWY_INLINE Luck take_one_luck(Streams& streams) {
        const Words none = hn::Zero(words);
        return {hn::ShiftLeft<1>(hn::BitCast(words, streams.luck())), none, none, none};
    }

    static HWY_INLINE Ints cells(Ints rows) {
        return hn::ShiftLeft<std::countr_zero(width)>(rows) + hn::Iota(ints, 0);
    }
    [[nodiscard]] HWY_INLINE Floats get(std::size_t first_row, Entrant side) const {
        return hn::LoadU(floats, values_ + ((first_row + side) * width));
    }
    [[nodiscard]] HWY_INLINE Floats get(std::size_t first_row, Ints side) const {
        return hn::GatherIndex(floats, values_ + (first_row * width), cells(side));
    }
    HWY_INLINE void set(Entrant side, Floats rating) const {
        hn::StoreU(rating, floats, values_ + (side * width));
    }
    HWY_INLINE void set(Ints side, Floats rating) const {
        hn::ScatterIndex(rating, floats, values_, cells(side));
    }

    static HWY_INLINE Ints tossed(Ints winner, const Luck& luck) {
        return hn::IfThenElse(winner == all(Winner::tie),
                              hn::IfThenElseZero(luck.favours_right(GameLuck::toss), all(2)),
                              winner);
    }

    static HWY_NOINLINE Ints are_hosts(Ints sides, const std::vector<std::uint8_t>& hosts) {
        Row row;
        row.set(sides);
        for (std::size_t lane = 0; lane < width; ++lane) {
            row.lanes[lane] = hosts[row.index(lane)];
        }
        return row.get();
    }

    /// As Fixture::venue, with the lot for who is first on neutral ground.
    static HWY_INLINE Ground ground(Ints left, Ints right, const Fixture& fixture,
                                    const MatchRule& rule, std::size_t game, Mask left_opens,
                                    const Luck& luck) {
        const char letter = game == 0 ? rule.venues[0] : rule.venues[game % rule.venues.size()];
        if (letter != 'N' && (!fixture.start.neutral || rule.venues[0] == 'N')) {
            return {no_lane(), letter == 'H' ? hn::Not(left_opens) : left_opens};
        }
        const Mask by_lot = luck.favours_right(GameLuck::first_on_neutral_ground);
        if (!rule.hosts || fixture.start.neutral) {
            return {every_lane(), by_lot};
        }
        const Ints lead = are_hosts(left, *rule.hosts) - are_hosts(right, *rule.hosts);
        const Mask is_neutral = lead == hn::Zero(ints);
        return {is_neutral, hn::Or(hn::And(is_neutral, by_lot), lead < hn::Zero(ints))};
    }

    template <class Side>
    [[nodiscard]] HWY_INLINE Verdict play(Side left, Side right, Ground on, const Luck& luck,
                                          float share, Mask due) const {
        if (model_->rule.play == RatedPlay::goals) {
            return play_for_goals(left, right, on, luck, share);
        }
        return model_->rule.has_scores()
                   ? play_for_margin(get(0, left), get(0, right), on, luck, share)
                   : play_by_gap(left, right, on, luck, due);
    }

    [[nodiscard]] HWY_INLINE Floats gap_between(Floats one, Floats other, Ground on) const {
        const Floats home = choose(on.is_neutral, real(0), get(model_->home_row(), Entrant{0}));
        return choose(on.is_turned, other - one, one - other) + home;
    }

    static HWY_INLINE Ints whole(Floats value) {
        return hn::ConvertTo(
            ints, hn::Min(hn::Max(value, real(0)), real(RatingModel::most_points)) + real(0.5F));
    }

    [[nodiscard]] HWY_INLINE Verdict play_for_margin(Floats one, Floats other, Ground on,
                                                     const Luck& luck, float share) const {
        const float deviation = model_->margin_deviation(share);
        const Floats margin =
            (gap_between(one, other, on) * real(share)) + (real(deviation) * normal_of(luck.a));
        const Floats total =
            real(model_->mean_total * share) + (real(deviation) * normal_of(luck.b));
        const Ints size =
            hn::IfThenZeroElse(is_below(hn::Abs(margin), real(model_->level * deviation)),
                               hn::Max(all(1), whole(hn::Abs(margin))));
        const Ints fewer = whole((total - hn::ConvertTo(floats, size)) * real(0.5F));
        const Mask left_leads = hn::Xor(is_below(real(0), margin), on.is_turned);
        const Ints left_points = fewer + hn::IfThenElseZero(left_leads, size);
        const Ints right_points = fewer + hn::IfThenZeroElse(left_leads, size);
        return Verdict::by_score(left_points, right_points);
    }

    template <class Side>
    [[nodiscard]] HWY_INLINE Verdict play_by_gap(Side left, Side right, Ground on, const Luck& luck,
                                                 Mask due) const {
        const Ints cell = cell_of(gap_between(get(0, left), get(0, right), on));
        const Ints wins = hn::GatherIndex(ints, model_->wins.data(), cell);
        const Ints unbeaten =
            model_->has_ties ? hn::GatherIndex(ints, model_->unbeaten.data(), cell) : wins;
        return play_by_limits(left, right, on, luck_in(luck.a), {wins, unbeaten}, due);
    }

    static HWY_INLINE Ints cell_of(Floats gap) {
        return hn::ConvertTo(ints, hn::Min(hn::Max(gap + real(RatingModel::middle_cell), real(0)),
                                           real(RatingModel::gap_cells - 1)));
    }

    struct GapLimits {
        Ints wins, unbeaten;
    };

    template <class Side>
    [[nodiscard]] HWY_INLINE Verdict play_by_limits(Side left, Side right, Ground on, Ints drawn,
                                                    GapLimits limits, Mask due) const {
        const auto [wins, unbeaten] = limits;
        const Ints winner =
            count_where(drawn > wins, count_where(drawn > unbeaten, hn::Zero(ints)));
        if (model_->k != 0) {
            const Floats expected =
                (hn::ConvertTo(floats, wins) + hn::ConvertTo(floats, unbeaten)) * real(0x1p-32F);
            const Floats result = real(1) - (hn::ConvertTo(floats, winner) * real(0.5F));
            const Floats first = choose(due, real(model_->k) * (result - expected), real(0));
            const Floats change = choose(on.is_turned, hn::Neg(first), first);
            set(left, get(0, left) + change);
            set(right, get(0, right) - change);
        }
        return {hn::IfThenElse(on.is_turned, all(2) - winner, winner)};
    }

    static HWY_INLINE Floats unit_of(Words word) {
        return hn::ConvertTo(floats, hn::BitCast(ints, hn::ShiftRight<8>(word))) * real(unit_step);
    }

    /// A lane whose count is known goes on with a luck below 0. Its sign bit is cheaper than a
    /// comparison, so `count` falls by one for each such step, and the number of steps is added
    /// last.
    struct Poisson {
        Floats mean, luck, chance;
        Ints count;

        /// Returns -1 in the lanes that are done, and 0 in the others.
        HWY_INLINE Ints step(std::size_t next) {
            luck = luck - chance;
            const Ints is_done = hn::ShiftRight<31>(hn::BitCast(ints, luck));
            count = count + is_done;
            chance = chance * (mean * real(reciprocals[next]));
            return is_done;
        }
    };

    static HWY_INLINE Poisson poisson(Floats product, Floats factor, float share, Words word) {
        const Floats mean =
            hn::Min(product * factor * real(share), real(RatingModel::most_mean_goals));
        return {mean, unit_of(word), exponential(hn::Neg(mean)), hn::Zero(ints)};
    }

    template <class Side>
    [[nodiscard]] HWY_INLINE Verdict play_for_goals(Side left, Side right, Ground on,
                                                    const Luck& luck, float share) const {
        const Floats one = get(0, left) * get(model_->size, right);
        const Floats other = get(0, right) * get(model_->size, left);
        const Floats home = choose(on.is_neutral, real(1), get(model_->home_row(), Entrant{0}));
        Poisson first = poisson(choose(on.is_turned, other, one), home, share, luck.a);
        Poisson second = poisson(choose(on.is_turned, one, other), real(1), share, luck.b);
        // Most blocks need so many steps, and a branch that chance upsets costs more than a step.
        constexpr std::size_t sure_steps = width > 8 ? 8 : 7;
        Ints are_done = hn::Zero(ints);
#pragma GCC unroll 8
        for (std::size_t next = 1; next <= sure_steps; ++next) {
            are_done = first.step(next) & second.step(next);
        }
        std::size_t steps = sure_steps;
        while (HWY_UNLIKELY(!hn::AllTrue(ints, are_done < hn::Zero(ints))) &&
               steps + 1 < reciprocals.size()) {
            ++steps;
            are_done = first.step(steps) & second.step(steps);
        }
        first.count = first.count + all(steps);
        second.count = second.count + all(steps);
        const Floats weight = choose(first.count == hn::Zero(ints), first.mean, real(1)) *
                              choose(second.count == hn::Zero(ints), second.mean, real(1));
        const Mask may_move = hn::And((first.count | second.count) < all(2),
                                      (first.count ^ second.count) == all(model_->rho > 0 ? 0 : 1));
        const Mask moves =
            hn::And(may_move, is_below(unit_of(luck.c), real(std::abs(model_->rho)) * weight));
        const Ints away = second.count ^ hn::IfThenElseZero(moves, all(1));
        const Ints left_goals = hn::IfThenElse(on.is_turned, away, first.count);
        const Ints right_goals = hn::IfThenElse(on.is_turned, first.count, away);
        return Verdict::by_score(left_goals, right_goals);
    }

    [[nodiscard]] HWY_NOINLINE Verdict play_game(const MatchLanes& match, std::size_t game,
                                                 const Luck& luck, float share, Mask due) const {
        const Ground on = ground(match.left, match.right, *match.fixture, *match.rule, game,
                                 match.left_opens, luck);
        return play(match.left, match.right, on, luck, share, due);
    }

    /// One game or several on aggregate, with any extra time. Returns a Winner.
    [[nodiscard]] HWY_NOINLINE Ints play_legs(const MatchLanes& match) const {
        const MatchStart& start = match.fixture->start;
        const float most = model_->rule.has_scores() ? 1e9F : static_cast<float>(start.legs);
        Ints lead = all(std::clamp(start.lead, -most, most));
        Luck luck = match.luck;
        Streams sequel = luck.sequel();
        for (std::size_t game = start.played(); game < match.rule->games; ++game) {
            luck = game > start.played() ? take_luck(sequel) : luck;
            const Verdict leg = play_game(match, game, luck, 1, match.due);
            lead = lead + (model_->rule.has_scores() ? leg.left_goals - leg.right_goals
                                                     : all(1) - leg.winner);
        }
        Ints winner = winner_by(lead);
        if (match.rule->decisive && match.rule->extra_time && model_->rule.has_scores()) {
            luck = take_luck(sequel);
            const Verdict extra = play_game(match, match.rule->games - 1U, luck,
                                            static_cast<float>(extra_time_share), match.due);
            winner = hn::IfThenElse(lead == hn::Zero(ints), extra.winner, winner);
        }
        return match.rule->decisive ? tossed(winner, luck) : winner;
    }

    [[nodiscard]] HWY_NOINLINE Verdict play_series(const MatchLanes& match) const {
        const MatchStart& start = match.fixture->start;
        const Ints enough = all((match.rule->games / 2) + 1);
        Ints left_wins = all(start.games[0]);
        Ints right_wins = all(start.games[1]);
        Luck luck = match.luck;
        Streams sequel = luck.sequel();
        Mask goes_on = every_lane();
        for (std::size_t game = start.played(); !hn::AllFalse(ints, goes_on); ++game) {
            const Verdict one_game = play_game(match, game, luck, 1, hn::And(match.due, goes_on));
            const Mask left_won = tossed(one_game.winner, luck) == hn::Zero(ints);
            left_wins = count_where(hn::And(goes_on, left_won), left_wins);
            right_wins = count_where(hn::AndNot(left_won, goes_on), right_wins);
            goes_on = hn::Max(left_wins, right_wins) < enough;
            luck = take_luck(sequel);
        }
        return Verdict::by_score(left_wins, right_wins);
    }

    const RatingModel* model_;
    float* values_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
