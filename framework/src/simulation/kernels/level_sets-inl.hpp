// Ordering those who are level in sorted rows, as TieBreaker does. Highway includes this file once
// for each target.
//
// It fills one place at a time, in all lanes at once. In each lane, the steps narrow down the set
// that is in the running for that place. A set that needs a step which vectors lack goes to the
// judge, lane by lane. level_values-inl.hpp describes the rows of a set.
#if defined(TOURNEY_LEVEL_SETS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef TOURNEY_LEVEL_SETS_INL
#undef TOURNEY_LEVEL_SETS_INL
#else
#define TOURNEY_LEVEL_SETS_INL
#endif

#include "simulation/kernels/level_values-inl.hpp"

#include <functional>

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {

class LevelSets {
public:
    /// It gets a lane, a set to put in order, and how many of the set's places must be right.
    using HandOver = std::function<void(std::size_t, std::span<Entrant>, std::size_t)>;

    /// Sorted rows. Every `step` rows there is one with an entrant in the bits of `mask`.
    struct Places {
        Row* rows;
        std::size_t step;
        std::int32_t mask;
        std::size_t size;
        std::size_t needed;                    // only so many places must be right
        std::array<std::size_t, 2> positions;  // the entrants lie between these in the table
    };

    explicit LevelSets(HandOver hand_over) : hand_over_(std::move(hand_over)) {}

    /// Lets it work out steps in vectors. Without this, every set goes to the judge.
    void read_table(const StageRows& table, std::span<const TieBreak> steps, Procedure procedure,
                    bool within_groups) {
        table_ = &table;
        const LaneRecord& record = table.judge->record;
        steps_ = level_steps(record.plan(), steps, within_groups);
        has_all_steps_ = steps_.size() == steps.size();
        starts_again_ = procedure == Procedure::one_at_a_time;
        measurer_.emplace(record, table);
        for (Rows* rows : {&tickets_, &waiting_, &running_, &mini_table_, &held_, &values_}) {
            rows->resize(record.ids());
        }
    }

    /// `is_level(place)` gives the lanes in which a place is level with the next. The lanes of
    /// `copied` have no rows in the table's book, so they go to the judge.
    template <class IsLevel>
    void order(Places places, const IsLevel& is_level, LaneSet copied = 0) {
        places_ = places;
        level_.assign(places.size, 0);
        starts_.resize(places.size);
        picked_.resize(places.size);
        Ints start = hn::Zero(ints);
        Mask follows = no_lane();
        for (std::size_t place = 0; place < places.size; ++place) {
            const Mask leads = place + 1 < places.size ? is_level(place) : no_lane();
            start = hn::IfThenElse(follows, start, all(place));
            const Mask counts = hn::And(hn::Or(leads, follows), start < all(places.needed));
            starts_[place].set(hn::IfThenElse(counts, start, all(no_set)));
            level_[place] = lanes_of(hn::And(leads, counts));
            picked_[place].set(row_of(place).get() & all(places.mask));
            follows = leads;
        }
        if (std::ranges::count(level_, 0U) == std::ssize(level_)) {
            return;
        }
        const LaneSet by_judge = steps_.empty() ? ~LaneSet{0} : copied;
        for (std::size_t place = 0; place < places.size; ++place) {
            hand_over(level_[place] & ~(place > 0 ? level_[place - 1] : 0) & by_judge, place);
        }
        if (!steps_.empty()) {
            pick_all();
        }
        for (std::size_t place = 0; place < places.size; ++place) {
            row_of(place).set(hn::AndNot(all(places.mask), row_of(place).get()) |
                              picked_[place].get());
        }
    }

private:
    static constexpr std::int32_t no_set = INT16_MAX;

    [[nodiscard]] Row& row_of(std::size_t place) const {
        return places_.rows[place * places_.step];
    }

    static HWY_INLINE bool is_any(Ints lanes) {
        return !hn::AllTrue(ints, lanes == hn::Zero(ints));
    }

    /// In each of the lanes, the judge orders the set that has this place.
    void hand_over(LaneSet lanes, std::size_t place) {
        for (; lanes != 0; lanes &= lanes - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
            const std::size_t begin = starts_[place].index(lane);
            set_.clear();
            for (std::size_t at = begin; at < places_.size && starts_[at].index(lane) == begin;
                 ++at) {
                set_.push_back(static_cast<Entrant>(row_of(at).lanes[lane] & places_.mask));
                starts_[at].lanes[lane] = no_set;
            }
            hand_over_(lane, set_, places_.needed - begin);
            for (std::size_t at = begin; const Entrant entrant : set_) {
                picked_[at++].lanes[lane] = static_cast<std::int32_t>(entrant);
            }
        }
    }

    /// A position's ticket has the first place of its set in the high half, and its own place in
    /// the sorted rows in the low half. So the least ticket of a set wins its lot.
    void give_tickets() {
        const Row* const members = reinterpret_cast<const Row*>(table_->members[0]);
        const auto [first, last] = places_.positions;
        for (std::size_t position = first; position < last; ++position) {
            tickets_[position].set(all(INT32_MAX));
        }
        for (std::size_t place = 0; place < places_.size; ++place) {
            if ((level_[place] | (place > 0 ? level_[place - 1] : 0)) == 0) {
                continue;
            }
            const Ints entrant = row_of(place).get() & all(places_.mask);
            const Ints ticket = hn::ShiftLeft<16>(starts_[place].get()) | all(place);
            for (std::size_t position = first; position < last; ++position) {
                tickets_[position].set(hn::IfThenElse(members[position].get() == entrant, ticket,
                                                      tickets_[position].get()));
            }
        }
        in_sets_.clear();
        for (std::size_t position = first; position < last; ++position) {
            const Mask is_in_set = tickets_[position].get() < all(no_set << 16);
            waiting_[position].set(hn::VecFromMask(ints, is_in_set));
            held_[position].set(hn::Zero(ints));
            running_[position].set(hn::Zero(ints));
            if (!hn::AllFalse(ints, is_in_set)) {
                in_sets_.push_back(static_cast<std::uint32_t>(position));
            }
        }
    }

    void pick_all() {
        table_->judge->record.link();
        give_tickets();
        for (std::size_t place = 0; place < places_.size; ++place) {
            const Ints start = starts_[place].get();
            if (hn::AllTrue(ints, start == all(no_set))) {
                continue;
            }
            const Ints is_held = enter_runners(start);
            const Ints still_level = place < places_.needed
                                         ? apply_steps(hn::AndNot(is_held, has_rivals()))
                                         : hn::Zero(ints);
            pick(place, has_all_steps_ ? still_level : hn::Zero(ints));
            if (!has_all_steps_) {
                hand_over(lanes_of(hn::MaskFromVec(still_level)), place);
            }
        }
    }

    /// Puts the sets that begin at `start` into the running. In order, the steps read all of a set.
    /// One at a time, they read those who have no place yet; but those whom the last pick could not
    /// part are held together, and come next. Returns the lanes that have such.
    Ints enter_runners(Ints start) {
        const Mask has_set = start != all(no_set);
        Ints is_held = hn::Zero(ints);
        runners_.resize(in_sets_.size());
        std::size_t count = 0;
        for (const std::uint32_t position : in_sets_) {
            const Mask is_in_set =
                hn::And(has_set, hn::ShiftRight<16>(tickets_[position].get()) == start);
            const Ints runs =
                hn::IfThenElseZero(is_in_set, starts_again_ ? waiting_[position].get() : all(-1));
            running_[position].set(runs);
            is_held = is_held | (held_[position].get() & runs);
            runners_[count] = position;
            count += is_any(runs) ? 1U : 0U;
        }
        runners_.resize(count);
        for (const std::uint32_t position : runners_) {
            running_[position].set(running_[position].get() &
                                   (held_[position].get() | hn::Not(is_held)));
        }
        return is_held;
    }

    /// The lanes in which several who have no place yet are in the running.
    [[nodiscard]] Ints has_rivals() const {
        Ints count = hn::Zero(ints);
        for (const std::uint32_t position : runners_) {
            count = count - (running_[position].get() & waiting_[position].get());
        }
        return hn::VecFromMask(ints, count > all(1));
    }

    /// Returns the lanes in which the steps leave several in the running.
    Ints apply_steps(Ints open) {
        Ints still_level = hn::Zero(ints);
        while (is_any(open)) {
            Ints going_on = open;
            for (auto step = steps_.begin(); step != steps_.end() && is_any(going_on); ++step) {
                const Ints has_dropped = narrow(*step, going_on);
                // The direct encounter is applied again among those whom it leaves level.
                Ints again = has_dropped;
                while (step->kind == LevelStep::Kind::direct_encounter && is_any(again)) {
                    again = narrow(*step, again & has_rivals());
                }
                open = open & has_rivals();
                going_on = starts_again_ ? hn::AndNot(has_dropped, going_on) : going_on & open;
            }
            still_level = still_level | going_on;
            open = hn::AndNot(going_on, open);
        }
        return still_level;
    }

    /// In these lanes, it keeps only those who are level with the best who has no place yet.
    /// Returns the lanes in which anyone drops out.
    Ints narrow(const LevelStep& step, Ints lanes) {
        level_positions_.resize(runners_.size());
        std::size_t count = 0;
        for (const std::uint32_t position : runners_) {
            level_positions_[count] = position;
            count += is_any(running_[position].get() & lanes) ? 1U : 0U;
            if (step.opens_mini_table) {
                mini_table_[position] = running_[position];
            }
        }
        const std::span level = std::span(level_positions_).first(count);
        measurer_.value().measure(step, {running_.data(), level}, {mini_table_.data(), runners_},
                                  values_.data());
        const auto value_of = [&](std::uint32_t position)
                                  HWY_ATTR { return hn::BitCast(floats, values_[position].get()); };
        Floats best = hn::Set(floats, std::numeric_limits<float>::lowest());
        for (const std::uint32_t position : level) {
            const Ints counts = running_[position].get() & waiting_[position].get();
            best = hn::IfThenElse(hn::MaskFromVec(hn::BitCast(floats, counts)),
                                  hn::Max(best, value_of(position)), best);
        }
        Ints has_dropped = hn::Zero(ints);
        for (const std::uint32_t position : level) {
            const Ints drops = hn::IfThenZeroElse(hn::RebindMask(ints, value_of(position) == best),
                                                  running_[position].get() & lanes);
            running_[position].set(running_[position].get() ^ drops);
            has_dropped = has_dropped | drops;
        }
        return has_dropped;
    }

    /// Gives the place to the runner with the least ticket.
    void pick(std::size_t place, Ints still_level) {
        const Row* const members = reinterpret_cast<const Row*>(table_->members[0]);
        Ints least = all(INT32_MAX);
        Ints entrant = picked_[place].get();
        for (const std::uint32_t position : runners_) {
            const Mask is_ahead =
                hn::And(hn::MaskFromVec(running_[position].get() & waiting_[position].get()),
                        tickets_[position].get() < least);
            least = hn::IfThenElse(is_ahead, tickets_[position].get(), least);
            entrant = hn::IfThenElse(is_ahead, members[position].get(), entrant);
        }
        picked_[place].set(entrant);
        for (const std::uint32_t position : runners_) {
            waiting_[position].set(
                hn::IfThenZeroElse(tickets_[position].get() == least, waiting_[position].get()));
            if (starts_again_) {
                held_[position].set(held_[position].get() |
                                    (running_[position].get() & still_level));
            }
            running_[position].set(hn::Zero(ints));
        }
    }

    HandOver hand_over_;
    const StageRows* table_ = nullptr;
    std::vector<LevelStep> steps_;
    bool has_all_steps_ = false;
    bool starts_again_ = false;
    std::optional<LevelValues> measurer_;

    // The rest hold within `order`.
    Places places_{};
    std::vector<LaneSet> level_;  // by place, as are the next two
    Rows starts_;                 // the first place of its set, or `no_set`
    Rows picked_;
    Rows tickets_;  // by position, as are the next five
    Rows waiting_;  // those who have no place yet
    Rows running_;
    Rows mini_table_;
    Rows held_;
    Rows values_;
    std::vector<std::uint32_t> in_sets_;          // the positions that are in a set in some lane
    std::vector<std::uint32_t> runners_;          // those that began in the running for this place
    std::vector<std::uint32_t> level_positions_;  // those that the step in hand compares
    std::vector<Entrant> set_;
};

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
