// The outcome sampler for a container that only plays. Highway includes this file once for each
// target.
//
// It queues single games, each for every lane, and has the container play them all in one call.
// Their streams and coins are made in vectors, just as GameLuck makes them.

#if defined(TOURNEY_PLAY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_PLAY_INL
#undef TOURNEY_PLAY_INL
#else
#define TOURNEY_PLAY_INL
#endif

#include "simulation/kernels/lanes-inl.hpp"

#include <set>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// What the sampler needs to know of a match of one game.
struct PlayedGame {
    PlayedGame(const Fixture& fixture, const MatchRule& rule)
        : is_neutral(fixture.venue(rule, true, 0) == Venue::neutral), is_decisive(rule.decisive) {
        const Opener opener = fixture.opener_under(rule);
        if (is_neutral || opener == Opener::by_lot) {
            coin = 1U << (is_neutral ? GameLuck::first_on_neutral_ground : GameLuck::opener);
        }
        is_turned = fixture.venue(rule, opener != Opener::right, 0) == Venue::right;
    }

    bool is_neutral;
    bool is_decisive;
    bool is_turned = false;  // the right side is first
    std::uint32_t coin = 0;  // the bit of the coins that swaps the sides, or 0
};

class PlaySampler {
public:
    /// So many games of all lanes stay in the first cache.
    static constexpr std::size_t most = 256 / width;

    explicit PlaySampler(const Design& design)
        : field_(design.contest().field.get()),
          twin_offset_(design.twin_offset()),
          matches_(most * width),
          streams_(matches_.size()),
          outcomes_(matches_.size()),
          winners_(most),
          turned_(most),
          coins_(most) {}

    /// Queues the game of this number. The lanes of `turns` have the other side first.
    HWY_INLINE void add(std::size_t number, Ints left, Ints right, const PlayedGame& game,
                        Streams& streams, Mask turns = no_lane()) {
        right = right + hn::IfThenElseZero(left == right, all(twin_offset_));
        const Words one = streams.word();
        const Words two = streams.word();
        const Words three = streams.word();
        const Ints coins = hn::BitCast(ints, streams.word());
        const Mask by_coin = hn::Not((coins & all(game.coin)) == hn::Zero(ints));
        const Mask turned = hn::Xor(hn::Xor(by_coin, turns), all(game.is_turned) == all(1));
        hn::StoreInterleaved4(one, two, three, hn::Set(words, 1), words,
                              reinterpret_cast<std::uint32_t*>(&streams_[number * width]));
        hn::StoreInterleaved2(hn::IfThenElse(turned, right, left),
                              hn::IfThenElse(turned, left, right), ints,
                              reinterpret_cast<std::int32_t*>(&matches_[number * width]));
        turned_[number].set(hn::VecFromMask(ints, turned));
        coins_[number].set(coins);
    }

    /// Plays the first so many, which must all be on one kind of ground. No score is used, so only
    /// some calls ask for the scores, to check them.
    void play(std::size_t games, bool is_neutral) {
        const std::span matches = std::span(matches_).first(games * width);
        const std::span streams = std::span(streams_).first(matches.size());
        const std::span outcomes = std::span(outcomes_).first(matches.size());
        const std::span winners(reinterpret_cast<std::uint32_t*>(winners_.data()), matches.size());
        if (calls_++ % 101 != 0) {
            field_->play_winners(matches, streams, outcomes, winners, {.neutral = is_neutral});
            return;
        }
        field_->play(matches, streams, outcomes, {.neutral = is_neutral});
        std::ranges::transform(outcomes, winners.begin(), &tourney_outcome::winner);
    }

    /// A Winner, with the left side as first.
    [[nodiscard]] HWY_INLINE Ints winner(std::size_t number, const PlayedGame& game) const {
        const Ints given = winners_[number].get();
        const Ints for_left =
            hn::IfThenElse(hn::MaskFromVec(turned_[number].get()), all(2) - given, given);
        const Ints tossed = hn::ShiftRight<GameLuck::toss - 1>(coins_[number].get()) & all(2);
        return game.is_decisive ? hn::IfThenElse(for_left == all(Winner::tie), tossed, for_left)
                                : for_left;
    }

private:
    const PluginField* field_;
    std::uint32_t twin_offset_;
    std::vector<PluginMatch> matches_;
    std::vector<tourney_random> streams_;
    std::vector<tourney_outcome> outcomes_;
    Rows winners_;
    Rows turned_;
    Rows coins_;
    std::uint64_t calls_ = 0;
};

/// Splits matches into calls to the container, and returns where each call ends. A call has at most
/// `most` matches, all on one kind of ground. With `in_turn`, nobody plays twice in one call.
inline std::vector<std::size_t> call_ends(std::span<const Fixture> matches,
                                          std::span<const PlayedGame> games, std::size_t most,
                                          bool in_turn) {
    std::vector<std::size_t> ends;
    std::set<Entrant> busy;
    for (std::size_t index = 0, begin = 0; index < matches.size(); ++index) {
        const bool waits =
            in_turn && (busy.contains(matches[index].left) || busy.contains(matches[index].right));
        if (waits || index - begin == most || games[index].is_neutral != games[begin].is_neutral) {
            ends.push_back(begin = index);
            busy.clear();
        }
        busy.insert({matches[index].left, matches[index].right});
    }
    ends.insert(ends.end(), matches.empty() ? 0 : 1, matches.size());
    return ends;
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
