// The outcome sampler that calls the container, where no table or rating decides a match. Highway
// includes this file once for each target.
//
// It queues matches, each for every lane, and then has the container play them all or give their
// odds. That takes one call, or one for each lane where each run has a field of its own. The
// streams and coins of played games are made in vectors, just as GameLuck makes them.
#if defined(TOURNEY_CALLS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_CALLS_INL
#undef TOURNEY_CALLS_INL
#else
#define TOURNEY_CALLS_INL
#endif

#include "simulation/kernels/samplers/samplers-inl.hpp"

#include <set>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// What the sampler needs to know of a match. Some lanes may play it on other terms, such as with
/// the other side at home.
struct CalledMatch {
    CalledMatch(const Fixture& usual, const Fixture& other, const MatchRules& rules)
        : fixtures{usual, other},
          is_neutral(usual.venue(rules[usual.rule], true, 0) == Venue::neutral),
          is_decisive(rules[usual.rule].decisive) {
        const MatchRule& rule = rules[usual.rule];
        const Opener opener = usual.opener_under(rule);
        if (is_neutral || opener == Opener::by_lot) {
            coin = 1U << (is_neutral ? GameLuck::first_on_neutral_ground : GameLuck::opener);
        }
        is_turned = usual.venue(rule, opener != Opener::right, 0) == Venue::right;
        can_turn = coin == 0 && other.opener_under(rules[other.rule]) != opener;
        is_one_sided = coin == 0 && rule.is_one_game() && !is_decisive;
    }

    std::array<Fixture, 2> fixtures;
    bool is_neutral;
    bool is_decisive;
    bool is_turned = false;     // the right side is first
    bool can_turn = false;      // on the other terms, that is the other way round
    bool is_one_sided = false;  // its odds are the container's for one side as first
    std::uint32_t coin = 0;     // the bit of the coins that swaps the sides, or 0
};

class CallSampler {
public:
    explicit CallSampler(const StageJob& job)
        : field_(job.design->contest().field.get()),
          twin_offset_(job.design->twin_offset()),
          plays_(job.is_played()),
          has_scores_(job.samples_scores()),
          has_withdrawals_(!job.design->start().withdrawn().empty()),
          most_(plays_ && !job.design->contest().regenerate ? 256 / width : 128),
          asker_(job.design->competition().match_rules, job.design->start().withdrawn()),
          queue_(most_),
          winners_(most_),
          matches_(most_ * width),
          streams_(plays_ ? matches_.size() : 0),
          outcomes_(streams_.size()),
          lane_matches_(most_),
          lane_streams_(most_),
          lane_outcomes_(most_),
          lane_odds_(most_),
          lane_fixtures_(most_, {0, 0, 0}) {}

    void connect(const StageRows& rows) { lineups_ = rows.lineups; }

    /// How many matches it can queue. So many stay in the first cache.
    [[nodiscard]] std::size_t most() const { return most_; }

    /// Queues the match of this number, which must last until it is decided. The lanes of `other`
    /// play it on its other terms.
    HWY_INLINE void add(std::size_t number, Ints left, Ints right, const CalledMatch& match,
                        Streams& streams, Mask other = no_lane()) {
        Queued& queued = queue_[number];
        right = right + hn::IfThenElseZero(left == right, all(twin_offset_));
        Mask turned = hn::Xor(match.can_turn ? other : no_lane(), all(match.is_turned) == all(1));
        queued.match = &match;
        if (plays_) {
            const Words one = streams.word();
            const Words two = streams.word();
            const Words three = streams.word();
            const Ints coins = hn::BitCast(ints, streams.word());
            turned = hn::Xor(turned, hn::Not((coins & all(match.coin)) == hn::Zero(ints)));
            hn::StoreInterleaved4(one, two, three, hn::Set(words, 1), words,
                                  reinterpret_cast<std::uint32_t*>(&streams_[number * width]));
            queued.chance.set(coins);
        } else {
            turned = match.is_one_sided ? turned : no_lane();
            queued.chance.set(streams.luck());
            queued.terms.set(hn::IfThenElseZero(other, all(1)));
        }
        hn::StoreInterleaved2(hn::IfThenElse(turned, right, left),
                              hn::IfThenElse(turned, left, right), ints,
                              reinterpret_cast<std::int32_t*>(&matches_[number * width]));
        queued.turned.set(hn::VecFromMask(ints, turned));
    }

    /// Decides the first so many. `call_ends` says which may go together.
    void decide(std::size_t count) {
        const Context context{.neutral = queue_[0].match->is_neutral};
        if (plays_ && lineups_.empty()) {
            play_all_lanes(count, context);
            return;
        }
        for (std::size_t lane = 0; lane < width; ++lane) {
            const PluginField& field = lineups_.empty() ? *field_ : *lineups_[lane].field;
            plays_ ? play_lane(field, count, lane, context) : ask_lane(field, count, lane);
        }
    }

    /// A score that is no small whole number has `unfit` goals.
    [[nodiscard]] HWY_INLINE Verdict verdict(std::size_t number) const {
        const Queued& queued = queue_[number];
        if (!plays_) {
            return {
                WinSampler::winner(queued.chance.get(), queued.first.get(), queued.second.get())};
        }
        const Mask turned = hn::MaskFromVec(queued.turned.get());
        const Ints given = winners_[number].get();
        Verdict verdict{hn::IfThenElse(turned, all(2) - given, given)};
        if (queued.match->is_decisive) {
            const Ints tossed = hn::ShiftRight<GameLuck::toss - 1>(queued.chance.get()) & all(2);
            verdict.winner = hn::IfThenElse(given == all(Winner::tie), tossed, verdict.winner);
        }
        if (has_scores_) {
            verdict.left_goals = hn::IfThenElse(turned, queued.second.get(), queued.first.get());
            verdict.right_goals = hn::IfThenElse(turned, queued.first.get(), queued.second.get());
        }
        return verdict;
    }

    /// Splits matches into calls, and returns where each call ends. With `in_turn`, nobody plays
    /// twice in one call.
    [[nodiscard]] std::vector<std::size_t> call_ends(std::span<const CalledMatch> matches,
                                                     bool in_turn) const {
        std::vector<std::size_t> ends;
        std::set<Entrant> busy;
        for (std::size_t index = 0, begin = 0; index < matches.size(); ++index) {
            const CalledMatch& match = matches[index];
            const std::array sides{match.fixtures[0].left, match.fixtures[0].right};
            const bool waits = in_turn && (busy.contains(sides[0]) || busy.contains(sides[1]));
            if (waits || index - begin == most_ || match.is_neutral != matches[begin].is_neutral ||
                match.is_one_sided != matches[begin].is_one_sided) {
                ends.push_back(begin = index);
                busy.clear();
            }
            busy.insert(sides.begin(), sides.end());
        }
        ends.insert(ends.end(), matches.empty() ? 0 : 1, matches.size());
        return ends;
    }

private:
    static constexpr std::int32_t unfit = INT16_MAX;

    struct Queued {
        Row chance;         // its luck, or the coins of a played game
        Row turned;         // -1 where the container has the right side as first
        Row terms;          // which of the match's fixtures it is
        Row first, second;  // the goals of a played game, or else the left side's two Limits
        const CalledMatch* match;
    };

    void keep(const tourney_outcome& outcome, std::size_t number, std::size_t lane) {
        const auto goals = [&](double score) {
            const auto whole = static_cast<std::int32_t>(std::clamp<double>(score, 0, unfit));
            return whole == score ? whole : unfit;
        };
        const bool fits = outcome.scored != 0 && (outcome.winner == TOURNEY_TIE) ==
                                                     (outcome.first_score == outcome.second_score);
        winners_[number].lanes[lane] = static_cast<std::int32_t>(outcome.winner);
        queue_[number].first.lanes[lane] = fits ? goals(outcome.first_score) : unfit;
        queue_[number].second.lanes[lane] = fits ? goals(outcome.second_score) : unfit;
    }

    /// Where no score is used, only some calls ask for the scores, to check them.
    void play_all_lanes(std::size_t count, const Context& context) {
        const std::span matches = std::span(matches_).first(count * width);
        const std::span streams = std::span(streams_).first(matches.size());
        const std::span outcomes = std::span(outcomes_).first(matches.size());
        if (!has_scores_ && calls_++ % 101 != 0) {
            field_->play_winners(
                matches, streams, outcomes,
                {reinterpret_cast<std::uint32_t*>(winners_.data()), matches.size()}, context);
            return;
        }
        field_->play(matches, streams, outcomes, context);
        for (std::size_t cell = 0; cell < outcomes.size(); ++cell) {
            keep(outcomes[cell], cell / width, cell % width);
        }
    }

    void play_lane(const PluginField& field, std::size_t count, std::size_t lane,
                   const Context& context) {
        for (std::size_t number = 0; number < count; ++number) {
            lane_matches_[number] = matches_[(number * width) + lane];
            lane_streams_[number] = streams_[(number * width) + lane];
        }
        field.play(std::span(lane_matches_).first(count), std::span(lane_streams_).first(count),
                   std::span(lane_outcomes_).first(count), context);
        for (std::size_t number = 0; number < count; ++number) {
            keep(lane_outcomes_[number], number, lane);
        }
    }

    void ask_lane(const PluginField& field, std::size_t count, std::size_t lane) {
        Queued* const queue = queue_.data();
        const PluginMatch* const matches = &matches_[lane];
        const auto keep_limits = [&](std::size_t number, Limits limits) {
            queue[number].first.lanes[lane] = limits.wins;
            queue[number].second.lanes[lane] = limits.unbeaten;
        };
        if (queue->match->is_one_sided && !has_withdrawals_) {
            for (std::size_t number = 0; number < count; ++number) {
                lane_matches_[number] = matches[number * width];
            }
            field.odds(std::span(lane_matches_).first(count), std::span(lane_odds_).first(count));
            for (std::size_t number = 0; number < count; ++number) {
                const Odds& odds = lane_odds_[number];
                const bool is_turned = queue[number].turned.lanes[lane] != 0;
                keep_limits(number, Limits(is_turned ? from_the_other_side(odds) : odds));
            }
            return;
        }
        const std::span fixtures = std::span(lane_fixtures_).first(count);
        for (std::size_t number = 0; number < count; ++number) {
            const auto [first, second] = matches[number * width];
            const bool is_turned = queue[number].turned.lanes[lane] != 0;
            fixtures[number] = queue[number].match->fixtures[queue[number].terms.index(lane)];
            fixtures[number].left = is_turned ? second : first;
            fixtures[number].right = is_turned ? first : second;
        }
        for (std::size_t number = 0; const Odds& odds : asker_.ask(field, fixtures)) {
            keep_limits(number++, Limits(odds));
        }
    }

    const PluginField* field_;
    std::span<const Lineup> lineups_;
    std::uint32_t twin_offset_;
    bool plays_;  // else it asks for odds
    bool has_scores_;
    bool has_withdrawals_;
    std::size_t most_;
    OddsAsker asker_;
    std::vector<Queued> queue_;
    Rows winners_;
    // These are by match, and then by lane.
    std::vector<PluginMatch> matches_;
    std::vector<tourney_random> streams_;
    std::vector<tourney_outcome> outcomes_;
    // These are by match, for the lane in hand.
    std::vector<PluginMatch> lane_matches_;
    std::vector<tourney_random> lane_streams_;
    std::vector<tourney_outcome> lane_outcomes_;
    std::vector<Odds> lane_odds_;
    std::vector<Fixture> lane_fixtures_;
    std::uint64_t calls_ = 0;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
