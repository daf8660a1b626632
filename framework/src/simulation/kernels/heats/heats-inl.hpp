// The sampler of heats. In every lane it does just what HeatReferee does. Highway includes this
// file once for each target.
//
// It knows entrants by their positions among the stage's members. It takes some heats of one size,
// and has a row for each of their seats: who sits there, how many finish ahead, and how many others
// are level. One who does not finish has the whole heat ahead.
#if defined(TOURNEY_HEATS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_HEATS_INL
#undef TOURNEY_HEATS_INL
#else
#define TOURNEY_HEATS_INL
#endif

#include "simulation/kernels/samplers/rated-inl.hpp"
#include "simulation/odds/race_times.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

/// The bits of `race_time`, which are in the same order as the times.
HWY_INLINE Ints race_time_bits(Words word, Floats pace) {
    const Ints odd = hn::BitCast(ints, hn::ShiftRight<8>(word)) | all(1);
    const Ints bits = hn::BitCast(ints, hn::ConvertTo(floats, odd) * real(0x1p-24F));
    const Ints power = hn::ShiftRight<23>(bits - all(root_half_bits));
    const Floats rest = hn::BitCast(floats, bits - hn::ShiftLeft<23>(power));
    const Floats ratio = (rest - real(1)) / (rest + real(1));
    Floats sum = real(logarithm_series[0]);
#pragma GCC unroll 3
    for (std::size_t term = 1; term < logarithm_series.size(); ++term) {
        sum = (sum * (ratio * ratio)) + real(logarithm_series[term]);
    }
    return hn::BitCast(ints, (hn::ConvertTo(floats, hn::Neg(power)) - (ratio * sum)) * pace);
}

class HeatSampler {
public:
    /// Heats of one size that are played in one call.
    struct Batch {
        std::vector<std::uint32_t> seats;  // of all of them
        std::uint32_t size;
        std::vector<const PlannedRound::PlannedHeat*> heats;
    };

    static std::vector<Batch> batches_of(const PlannedRound& round) {
        constexpr std::size_t most_seats = 1024 / width;  // so many stay in the first cache
        std::vector<Batch> batches;
        for (const PlannedRound::PlannedHeat& heat : round.heats) {
            if (batches.empty() || batches.back().size != heat.seats.size() ||
                batches.back().seats.size() + heat.seats.size() > most_seats) {
                batches.push_back({{}, static_cast<std::uint32_t>(heat.seats.size()), {}});
            }
            std::ranges::copy(heat.seats, std::back_inserter(batches.back().seats));
            batches.back().heats.push_back(&heat);
        }
        return batches;
    }

    explicit HeatSampler(const StageJob& job)
        : design_(job.design),
          is_race_(job.design->has_races()),
          paces_(job.pattern->members().size()),
          ahead_(std::max<std::size_t>(paces_.size(), 1024 / width)),
          level_(ahead_.size()),
          high_(ahead_.size()),
          low_(ahead_.size()),
          entrants_(is_race_ ? 0 : ahead_.size() * width),
          scores_(entrants_.size()),
          streams_(entrants_.size() / 2) {}

    /// In a race nobody is level, and everyone finishes.
    [[nodiscard]] bool is_race() const { return is_race_; }

    void begin_block(StageRows& rows) {
        members_ = rows_of(rows.members).data();
        for (std::size_t member = 0; is_race_ && member < paces_.size(); ++member) {
            paces_[member].set(hn::BitCast(ints, pace_of(members_[member].get(), rows.ratings)));
        }
    }

    /// A batch's seats are members, or with `order` the rows of that which hold the members.
    void play(const Batch& batch, const Row* order, Streams& streams) {
        const Row* const figures = is_race_ ? paces_.data() : members_;
        for (std::size_t seat = 0; const std::uint32_t row : std::span(batch.seats)) {
            high_[seat++].set(order != nullptr ? pick(figures, order[row].get())
                                               : figures[row].get());
        }
        is_race_ ? race(batch, streams) : have_played(batch, streams);
    }

    [[nodiscard]] HWY_INLINE Ints ahead(std::size_t seat) const { return ahead_[seat].get(); }
    [[nodiscard]] HWY_INLINE Ints level(std::size_t seat) const { return level_[seat].get(); }

    /// What the container gave a seat of the batch in hand.
    [[nodiscard]] double score(std::size_t seat, std::size_t size, std::size_t lane) const {
        return scores_[((((seat / size) * width) + lane) * size) + (seat % size)];
    }

private:
    [[nodiscard]] HWY_INLINE Floats pace_of(Ints entrants, const float* ratings) const {
        if (ratings == nullptr) {
            return hn::GatherIndex(floats, design_->tables().paces.data(), entrants);
        }
        const Floats rating = hn::GatherIndex(
            floats, ratings, hn::ShiftLeft<std::countr_zero(width)>(entrants) + hn::Iota(ints, 0));
        const Floats power = rating * real(-design_->ratings()->heat_slope);
        return exponential(hn::Min(hn::Max(power, real(-most_log_pace)), real(most_log_pace)));
    }

    /// Compares `count` seats from `first` on with each other, and with each seat before them.
    template <std::size_t count>
    static HWY_INLINE void place_some(const Row* times, Row* ahead, std::size_t first) {
        std::array<Ints, count> own;
        std::array<Ints, count> behind;
#pragma GCC unroll 4
        for (std::size_t seat = 0; seat < count; ++seat) {
            own[seat] = times[first + seat].get();
            behind[seat] = all(first + seat);
#pragma GCC unroll 4
            for (std::size_t other = 0; other < seat; ++other) {
                const Ints passes = hn::ShiftRight<31>(own[seat] - own[other]);
                behind[seat] = behind[seat] + passes;
                behind[other] = behind[other] - passes;
            }
        }
        for (std::size_t other = 0; other < first; ++other) {
            Ints passed = ahead[other].get();
#pragma GCC unroll 4
            for (std::size_t seat = 0; seat < count; ++seat) {
                const Mask passes = own[seat] < times[other].get();
                behind[seat] = behind[seat] + hn::VecFromMask(ints, passes);
                passed = count_where(passes, passed);
            }
            ahead[other].set(passed);
        }
#pragma GCC unroll 4
        for (std::size_t seat = 0; seat < count; ++seat) {
            ahead[first + seat].set(behind[seat]);
        }
    }

    void race(const Batch& batch, Streams& shared) {
        Streams streams = shared;  // a local copy stays in registers
        for (Row& row : std::span(high_).first(batch.seats.size())) {
            row.set(race_time_bits(streams.word(), hn::BitCast(floats, row.get())));
        }
        shared = streams;
        for (std::size_t begin = 0; begin < batch.seats.size(); begin += batch.size) {
            std::size_t seat = 0;
            for (; seat + 4 <= batch.size; seat += 4) {
                place_some<4>(&high_[begin], &ahead_[begin], seat);
            }
            for (; seat < batch.size; ++seat) {
                place_some<1>(&high_[begin], &ahead_[begin], seat);
            }
        }
    }

    /// Visits each seat in each lane, with its index in the container's lists.
    template <class Visit>
    static HWY_INLINE void each_cell(const Batch& batch, const Visit& visit) {
        const std::size_t size = batch.size;
        for (std::size_t begin = 0; begin < batch.seats.size(); begin += size) {
            for (std::size_t seat = 0; seat < size; ++seat) {
#pragma GCC unroll 16
                for (std::size_t lane = 0; lane < width; ++lane) {
                    visit(begin + seat, lane, (begin * width) + (lane * size) + seat);
                }
            }
        }
    }

    /// Each score becomes two rows of whole numbers that are in the same order.
    void have_played(const Batch& batch, Streams& streams) {
        const std::size_t seats = batch.seats.size();
        for (std::size_t heat = 0; heat < batch.heats.size(); ++heat) {
            const Words one = streams.word();
            const Words two = streams.word();
            hn::StoreInterleaved4(one, two, streams.word(), hn::Set(words, 1), words,
                                  reinterpret_cast<std::uint32_t*>(&streams_[heat * width]));
        }
        Row* const high = high_.data();
        Row* const low = low_.data();
        Entrant* const entrants = entrants_.data();
        const double* const scores = scores_.data();
        each_cell(batch, [=](std::size_t seat, std::size_t lane, std::size_t cell) {
            entrants[cell] = static_cast<Entrant>(high[seat].lanes[lane]);
        });
        design_->contest().field->play_heats(std::span(entrants_).first(seats * width), batch.size,
                                             std::span(streams_).first(batch.heats.size() * width),
                                             std::span(scores_).first(seats * width));
        each_cell(batch, [=](std::size_t seat, std::size_t lane, std::size_t cell) {
            const auto bits = std::bit_cast<std::int64_t>(scores[cell] + 0.0);
            high[seat].lanes[lane] = static_cast<std::int32_t>(bits >> 32);
            low[seat].lanes[lane] = static_cast<std::int32_t>(bits);
        });
        for (std::size_t seat = 0; seat < seats; ++seat) {
            const Ints sign = hn::ShiftRight<31>(high[seat].get());
            high[seat].set(high[seat].get() ^ (sign & all(INT32_MAX)));
            low[seat].set(low[seat].get() ^ sign ^ all(INT32_MIN));
        }
        for (std::size_t seat = 0; seat < seats; ++seat) {
            place_by_score(seat, seat - (seat % batch.size), batch.size);
        }
    }

    HWY_INLINE void place_by_score(std::size_t seat, std::size_t begin, std::size_t size) {
        constexpr std::uint32_t minus_infinity = 0xFFF00000U ^ INT32_MAX;
        const Ints high = high_[seat].get();
        const Ints low = low_[seat].get();
        Ints ahead = hn::Zero(ints);
        Ints level = all(-1);
        for (std::size_t other = begin; other < begin + size; ++other) {
            const Mask is_close = high_[other].get() == high;
            ahead = count_where(
                hn::Or(high_[other].get() > high, hn::And(is_close, low_[other].get() > low)),
                ahead);
            level = count_where(hn::And(is_close, low_[other].get() == low), level);
        }
        ahead_[seat].set(hn::IfThenElse(high == all(minus_infinity), all(size), ahead));
        level_[seat].set(level);
    }

    const Design* design_;
    bool is_race_;
    const Row* members_ = nullptr;
    Rows paces_;  // by member, as the bits of floats
    Rows ahead_;
    Rows level_;
    Rows high_;  // in turn each seat's pace or entrant, and its time or the high half of its score
    Rows low_;
    std::vector<Entrant> entrants_;
    std::vector<double> scores_;
    std::vector<tourney_random> streams_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
