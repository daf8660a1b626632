// A knockout with a fixed draw, in which no loser plays again.
//
// A wire's row holds which of the entrants who can be on it is there, as a small number. Each match
// has its own table of limits for those numbers, which in the first rounds is one value or fits a
// register. Nothing is counted while matches are played: each shifts its outcome into a row of
// history, one bit for each of 32 blocks. After those, an entrant's path through the histories says
// in which of 32 × width runs it is still in, and a population count does the tally.
//
// It needs no table of all pairs. Without one it asks the container for the small tables of the
// early rounds, and for the few late matches of each run as they come.

#include "simulation/kernels/brackets/tree_kernel.hpp"

#include "rules/machine/wiring.hpp"

#include <ranges>
#include <set>

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/brackets/tree_kernel.cpp"
#include <hwy/foreach_target.h>
#endif

#include "simulation/kernels/vectors/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

HWY_INLINE Ints count_bits(Ints bits) {
    return hn::BitCast(ints, hn::PopulationCount(hn::BitCast(words, bits)));
}

/// Adds up a row's lanes, and clears them.
HWY_INLINE std::uint32_t take_sum(Row& row) {
    const auto sum = static_cast<std::uint32_t>(hn::GetLane(hn::SumOfLanes(ints, row.get())));
    row = {};
    return sum;
}

class TreeLanes final : public TreeKernel {
public:
    TreeLanes(const Design& design, const Measures& measures, const Wiring& wiring)
        : design_(&design),
          asker_(design.competition().match_rules, design.start().withdrawn()),
          matches_left_(wiring.matches),
          key_(design.key()),
          measures_(&measures),
          matches_(wiring.matches.size() + design.results().size()),
          band_of_(design.size()),
          plays_(design.size()),
          wires_(design.size()),
          history_(wiring.matches.size()),
          alive_(design.size()),
          passed_(design.size()) {
        std::vector<std::vector<Entrant>> holders(design.size());
        for (std::uint32_t place = 0; place < design.size(); ++place) {
            holders[wiring.order[place]] = {wiring.order[place]};
            band_of_[wiring.order[place]] = measures.band_of(place);
        }
        for (const Fixture& match : wiring.matches) {
            add_step(match, holders);
        }
        limits_.resize(limits_.size() + width);  // a register may be loaded from the last table
        counts_.resize(holders_.size());
        meetings_.resize(design.asked().meetings ? measures.questions->pairs() : 0);
    }

    /// In pieces so short that 32 bits count them.
    void sample(std::uint64_t first, std::uint64_t count, Tally& tally) override {
        constexpr std::uint64_t most = std::uint64_t{1} << 24U;
        for (std::uint64_t done = 0; done < count; done += most) {
            sample_some(first + done, static_cast<std::uint32_t>(std::min(most, count - done)),
                        tally);
        }
        tally.add_runs(count, matches_);
    }

private:
    enum class Lookup : std::uint8_t { constant, in_register, gather, ask };

    static constexpr std::size_t most_cells_to_ask_for = std::size_t{128} * 128;

    struct Step {
        std::uint32_t left, right;
        std::int32_t left_count, shift;  // a cell is left << shift | right
        std::uint32_t table;
    };

    /// Steps in a row that look up in the same way.
    struct Stretch {
        Lookup lookup;
        std::size_t end;
    };

    void fill_table(const Fixture& match, std::span<const Entrant> left,
                    std::span<const Entrant> right, int shift) {
        const std::optional<OddsTables>& odds = design_->tables().odds;
        std::vector<Fixture> row(right.size(), match);
        for (const Entrant one : left) {
            for (std::size_t other = 0; other < right.size(); ++other) {
                row[other].left = one;
                row[other].right = right[other];
            }
            const std::size_t begin = limits_.size();
            limits_.resize(begin + (std::size_t{1} << shift));
            const std::span asked =
                odds ? std::span<const Odds>() : asker_.ask(*design_->contest().field, row);
            for (std::size_t other = 0; other < right.size(); ++other) {
                limits_[begin + other] =
                    odds ? odds->limits(row[other]).wins : limit_of(asked[other].first_wins);
            }
        }
    }

    /// `left` and `right` count among the step's holders.
    HWY_INLINE Ints ask(std::size_t step, Ints left, Ints right) {
        std::array<Row, 2> sides;
        sides[0].set(left);
        sides[1].set(right);
        const Entrant* const holders = &holders_[step > 0 ? holder_ends_[step - 1] : 0];
        asked_.assign(width, matches_left_[step]);
        for (std::size_t lane = 0; lane < width; ++lane) {
            asked_[lane].left = holders[sides[0].index(lane)];
            asked_[lane].right = holders[sides[1].index(lane)];
        }
        std::ranges::transform(asker_.ask(*design_->contest().field, asked_),
                               sides[0].lanes.begin(),
                               [](const Odds& odds) { return limit_of(odds.first_wins); });
        return sides[0].get();
    }

    void add_step(const Fixture& match, std::vector<std::vector<Entrant>>& holders) {
        std::vector<Entrant>& left = holders[match.left];
        const std::vector<Entrant>& right = holders[match.right];
        const auto shift = static_cast<int>(std::bit_width(right.size() - 1));
        const std::size_t table = limits_.size();
        const std::size_t cells = left.size() << shift;
        const bool is_asked = !design_->tables().odds && cells > most_cells_to_ask_for;
        if (!is_asked) {
            fill_table(match, left, right, shift);
        }
        steps_.push_back({match.left, match.right, static_cast<std::int32_t>(left.size()), shift,
                          static_cast<std::uint32_t>(table)});
        const Lookup small = cells == 1 ? Lookup::constant : Lookup::in_register;
        const Lookup large = is_asked ? Lookup::ask : Lookup::gather;
        const Lookup lookup = cells <= width ? small : large;
        if (stretches_.empty() || stretches_.back().lookup != lookup) {
            stretches_.push_back({lookup, 0});
        }
        stretches_.back().end = steps_.size();
        if (left.size() == 1 && lookup != Lookup::constant) {
            late_starters_.push_back(match.left);
        }
        plays_[match.left] = 1;
        plays_[match.right] = 1;
        left.insert(left.end(), right.begin(), right.end());
        holders_.insert(holders_.end(), left.begin(), left.end());
        holder_ends_.push_back(holders_.size());
    }

    template <Lookup lookup>
    HWY_INLINE void play(const Step* step, const Step* end, Row* history, Streams& streams) {
        Row* const wires = wires_.data();
        const std::int32_t* const limits = limits_.data();
        for (; step != end; ++step, ++history) {
            const Step current = *step;
            Ints left = hn::Zero(ints);
            Ints right = all(1);
            Ints limit = all(limits[current.table]);
            if constexpr (lookup != Lookup::constant) {
                left = wires[current.left].get();
                const Ints cell =
                    hn::ShiftLeftSame(left, current.shift) | wires[current.right].get();
                right = wires[current.right].get() + all(current.left_count);
                if constexpr (lookup == Lookup::ask) {
                    limit = ask(static_cast<std::size_t>(step - steps_.data()), left, right);
                } else {
                    limit = lookup == Lookup::gather
                                ? hn::GatherIndex(ints, limits + current.table, cell)
                                : hn::TableLookupLanes(hn::LoadU(ints, limits + current.table),
                                                       hn::IndicesFromVec(ints, cell));
                }
            }
            const Mask right_wins = streams.luck() > limit;
            wires[current.left].set(hn::IfThenElse(right_wins, right, left));
            history->set(count_where(right_wins, history->get() + history->get()));
        }
    }

    /// A wire that is first read after a bye must be 0 again for each block.
    void play_block(std::uint64_t first_run) {
        for (const std::uint32_t wire : late_starters_) {
            wires_[wire].set(hn::Zero(ints));
        }
        Streams streams(key_, first_run, Purpose::matches);
        std::size_t begin = 0;
        for (const auto [lookup, end] : stretches_) {
            const Step* const steps = steps_.data();
            if (lookup == Lookup::constant) {
                play<Lookup::constant>(steps + begin, steps + end, &history_[begin], streams);
            } else if (lookup == Lookup::in_register) {
                play<Lookup::in_register>(steps + begin, steps + end, &history_[begin], streams);
            } else if (lookup == Lookup::ask) {
                play<Lookup::ask>(steps + begin, steps + end, &history_[begin], streams);
            } else {
                play<Lookup::gather>(steps + begin, steps + end, &history_[begin], streams);
            }
            begin = end;
        }
    }

    /// Calls `visit(left, right)` for each two entrants who can meet in a step.
    template <class Visit>
    HWY_INLINE void for_each_pair(std::size_t step, const Visit& visit) const {
        const std::size_t begin = step > 0 ? holder_ends_[step - 1] : 0;
        const std::span holders = std::span(holders_).subspan(begin, holder_ends_[step] - begin);
        const auto left_count = static_cast<std::size_t>(steps_[step].left_count);
        for (const Entrant left : holders.first(left_count)) {
            for (const Entrant right : holders.subspan(left_count)) {
                visit(left, right);
            }
        }
    }

    /// `real` has a bit for each run that was asked for.
    void count_histories(Ints real) {
        for (Row& row : alive_) {
            row.set(real);
        }
        std::size_t index = 0;
        Row* meetings = meetings_.data();
        for (std::size_t step = 0; step < steps_.size(); ++step) {
            if (!meetings_.empty()) {
                for_each_pair(step, [&, in = alive_.data()](Entrant left, Entrant right) HWY_ATTR {
                    (meetings++)->add(count_bits(in[left].get() & in[right].get()));
                });
            }
            const std::size_t left_end = index + static_cast<std::size_t>(steps_[step].left_count);
            const Ints right_won = history_[step].get();
            for (; index < holder_ends_[step]; ++index) {
                Row& alive = alive_[holders_[index]];
                const Ints lost = alive.get() & (index < left_end ? right_won : hn::Not(right_won));
                alive.set(alive.get() ^ lost);
                counts_[index].add(count_bits(lost));
            }
        }
    }

    void sample_some(std::uint64_t first, std::uint32_t count, Tally& tally) {
        for (std::uint32_t done = 0; done < count;) {
            Ints real = hn::Zero(ints);
            for (int block = 0; block < 32 && done < count; ++block, done += width) {
                play_block(first + done);
                real = count_where(hn::Iota(ints, 0) < all(count - done), real + real);
            }
            count_histories(real);
        }
        flush(count, tally);
        flush_meetings(tally);
    }

    void flush_meetings(Tally& tally) {
        const Questions& questions = *measures_->questions;
        for (std::size_t step = 0, pair = 0; pair < meetings_.size() && step < steps_.size();
             ++step) {
            const std::size_t first =
                questions.round_of(0, {matches_left_[step].id}) * questions.pairs();
            for_each_pair(step, [&](Entrant left, Entrant right) HWY_ATTR {
                tally.add_meetings(first + Questions::pair_of(left, right),
                                   take_sum(meetings_[pair++]));
            });
        }
    }

    /// An entrant's runs without a loss end on the champion's wire, unless it was out beforehand.
    void flush(std::uint32_t count, Tally& tally) {
        const std::size_t entrants = measures_->entrants;
        std::ranges::fill(passed_, count);
        std::size_t index = 0;
        for (std::size_t step = 0; step < steps_.size(); ++step) {
            for (; index < holder_ends_[step]; ++index) {
                const std::uint32_t lost = take_sum(counts_[index]);
                tally.add_finishes((band_of_[steps_[step].right] * entrants) + holders_[index],
                                   lost);
                passed_[holders_[index]] -= lost;
            }
        }
        for (Entrant entrant = 0; entrant < entrants; ++entrant) {
            tally.add_finishes(
                ((plays_[entrant] != 0 ? 0 : band_of_[entrant]) * entrants) + entrant,
                passed_[entrant]);
        }
    }

    const Design* design_;
    OddsAsker asker_;
    std::vector<Fixture> matches_left_;
    std::vector<Fixture> asked_;  // by lane
    StreamKey key_;
    const Measures* measures_;
    std::uint64_t matches_;
    std::vector<std::size_t> band_of_;  // where each wire ends
    std::vector<std::uint8_t> plays_;   // by entrant
    std::vector<Step> steps_;
    std::vector<Stretch> stretches_;
    std::vector<std::uint32_t> late_starters_;
    std::vector<std::int32_t> limits_;
    std::vector<Entrant> holders_;  // who can be in each match, the left side first
    std::vector<std::size_t> holder_ends_;
    Rows wires_;
    Rows history_;
    Rows alive_;
    Rows counts_;    // each holder's losses in each match
    Rows meetings_;  // of each match's pairs in turn, if they are asked for
    std::vector<std::uint32_t> passed_;
};

}  // namespace

std::unique_ptr<TreeKernel> make_tree(const Design& design, const Measures& measures,
                                      const Wiring& wiring) {
    return std::make_unique<TreeLanes>(design, measures, wiring);
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tourney {

HWY_EXPORT(make_tree);

std::unique_ptr<TreeKernel> make_tree_kernel(const Design& design, const Measures& measures) {
    constexpr std::uint32_t most_entrants = 16384;  // whose rows take 30 MB
    const bool has_odds =
        design.tables().odds || (design.tables().asks_in_lanes && design.size() <= most_entrants);
    constexpr std::uint32_t most_entrants_with_meetings = 512;
    const bool needs_log = design.asked().leverage ||
                           (design.asked().kinds && design.logs_matches()) ||
                           (design.asked().meetings && design.size() > most_entrants_with_meetings);
    const auto has_no_one_table = [&](const MatchRule& rule) {
        return rule.opener == Opener::better_seed || must_be_played(rule, *design.contest().field);
    };
    if (!has_odds || design.redraws() || design.start().stage_count() > 1 ||
        measures.counted_outcomes > 0 || needs_log ||
        std::ranges::any_of(design.competition().match_rules, has_no_one_table)) {
        return nullptr;
    }
    const std::optional wiring = wiring_of(design.start().stage(0));
    if (!wiring || !wiring->reseedings.empty() || wiring->matches.empty()) {
        return nullptr;
    }
    // One tree, up to the title: each match but the last sends its winner on, and no loser.
    std::set<Entrant> alive{wiring->order[0]};
    for (const Fixture& match : std::views::reverse(wiring->matches)) {
        if (!alive.contains(match.left) || !alive.insert(match.right).second) {
            return nullptr;
        }
    }
    return HWY_DYNAMIC_DISPATCH(make_tree)(design, measures, *wiring);
}

}  // namespace tourney
#endif
