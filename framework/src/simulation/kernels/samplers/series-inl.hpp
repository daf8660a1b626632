// The sampler for a series whose games are counted. In every lane it does what `play_series` does.
// Highway includes this file once for each target.
#if defined(TOURNEY_SERIES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_SERIES_INL
#undef TOURNEY_SERIES_INL
#else
#define TOURNEY_SERIES_INL
#endif

#include "simulation/kernels/samplers/samplers-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class SeriesSampler {
public:
    struct Score {
        Ints left, right, drawn;
    };

    /// The limits of one game in every lane.
    struct Game {
        Ints wins, unbeaten;
    };

    /// The tables of a series' even and odd games.
    using Offsets = std::array<OddsTables::Offsets, 2>;

    explicit SeriesSampler(const Design& design)
        : design_(&design),
          tables_(&design.tables().games.value()),
          odds_(design.competition().match_rules, design.start().withdrawn()) {}

    [[nodiscard]] Offsets offsets(RuleIndex rule) const {
        return {tables_->offsets(odds_.game_rule(rule, 0)),
                tables_->offsets(odds_.game_rule(rule, 1))};
    }

    /// For a fixture that every lane has.
    GameLimits limits(const Fixture& fixture) {
        return odds_.limits(*design_->contest().field, design_->tables().games, fixture);
    }

    /// The games of sides that differ between lanes. Those of `chosen` have one rule, and the
    /// others another.
    [[nodiscard]] HWY_INLINE std::array<Game, 2> look_up(Ints left, Ints right, Mask chosen,
                                                         const Offsets& one,
                                                         const Offsets& other) const {
        const Ints cell = WinSampler(*tables_).cell(left, right);
        const Game even = look_up(cell, chosen, one[0], other[0]);
        const bool are_alike = one[0] == one[1] && other[0] == other[1];
        return {even, are_alike ? even : look_up(cell, chosen, one[1], other[1])};
    }

    static HWY_INLINE std::array<Game, 2> in_all_lanes(const GameLimits& limits) {
        return {Game{all(limits[0].wins), all(limits[0].unbeaten)},
                Game{all(limits[1].wins), all(limits[1].unbeaten)}};
    }

    static HWY_INLINE Score play(std::size_t games, const MatchStart& start,
                                 std::array<Game, 2> limits, Streams& streams) {
        Score score{all(start.games[0]), all(start.games[1]), all(start.drawn_games)};
        const Ints enough = all((games / 2) + 1);
        Game next = limits[start.played() % 2];
        Game after = limits[1 - (start.played() % 2)];
        for (std::size_t game = start.played(); game < games; ++game) {
            const Ints luck = streams.luck();
            const Mask goes_on = hn::Max(score.left, score.right) < enough;
            const Mask no_win = hn::And(goes_on, luck > next.wins);
            const Mask lost = hn::And(goes_on, luck > next.unbeaten);
            score = {count_where(hn::AndNot(no_win, goes_on), score.left),
                     count_where(lost, score.right),
                     count_where(hn::AndNot(lost, no_win), score.drawn)};
            const Game played = next;
            next = after;
            after = played;
        }
        return score;
    }

private:
    [[nodiscard]] HWY_INLINE Game look_up(Ints cell, Mask chosen, OddsTables::Offsets one,
                                          OddsTables::Offsets other) const {
        const Ints wins = hn::GatherIndex(
            ints, tables_->data(), cell + hn::IfThenElse(chosen, all(one.wins), all(other.wins)));
        if (!one.has_ties() && !other.has_ties()) {
            return {wins, wins};
        }
        const Ints table = hn::IfThenElse(chosen, all(one.unbeaten), all(other.unbeaten));
        return {wins, hn::GatherIndex(ints, tables_->data(), cell + table)};
    }

    const Design* design_;
    const OddsTables* tables_;
    SeriesOdds odds_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
