// What each run of a block starts with: its draw, its ratings where they are in doubt, and its
// field where that goes by shares.
//
// The rows of a set that is shuffled lie together in `drawn_`, and are then copied to their
// members.

#include "simulation/kernels/stage_kernel.hpp"

#ifndef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "simulation/kernels/draw_kernel.cpp"
#include <hwy/foreach_target.h>
#endif

#include "simulation/kernels/samplers/rated-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace tourney::HWY_NAMESPACE {
namespace {

class DrawKernel final : public StageKernel {
public:
    explicit DrawKernel(const Design& design)
        : key_(design.key()), draw_(&design.lineup().draw), drawn_(design.size()) {
        std::vector<std::uint32_t> row_of(design.size(), nobody);
        const auto add = [&](Entrant entrant) {
            if (row_of[entrant] == nobody) {
                row_of[entrant] = static_cast<std::uint32_t>(start_.size());
                drawn_[start_.size()].set(all(entrant));
                start_.push_back(entrant);
            }
            return row_of[entrant];
        };
        for (const std::uint32_t place : draw_->shuffles().members) {
            add(draw_->start()[place]);
        }
        for (const Entrant entrant : draw_->start()) {
            if (entrant != bye) {
                rows_of_members_.push_back(add(entrant));
            }
        }
        const std::vector<Shuffles::Set>& sets = draw_->shuffles().sets;
        is_one_set_ = sets.size() == 1 && sets[0].end - sets[0].begin == design.size();
    }

    LaneSet play(std::uint64_t first_run, StageRows& rows) override {
        Row* member = rows_of(rows.members).data();
        if (draw_->calls_plugin()) {
            call_plugin(first_run, member);
            return 0;
        }
        Streams streams(key_, first_run, Purpose::draw);
        if (is_one_set_) {
            shuffle(start_, streams, member);
            return 0;
        }
        for (const auto [begin, end] : draw_->shuffles().sets) {
            shuffle(std::span(start_).subspan(begin, end - begin), streams, &drawn_[begin]);
        }
        const Row* const drawn = drawn_.data();
        for (const std::uint32_t row : std::span(rows_of_members_)) {
            (member++)->set(drawn[row].get());
        }
        return 0;
    }

private:
    void call_plugin(std::uint64_t first_run, Row* members) {
        std::array<tourney_random, width> streams{};
        for (std::size_t lane = 0; lane < width; ++lane) {
            streams[lane] = keyed_stream(key_, first_run + lane, Purpose::draw).state();
        }
        places_.resize(width * draw_->place_count());
        draw_->fill(streams, places_, seen_);
        for (std::size_t lane = 0; lane < width; ++lane) {
            Row* member = members;
            for (const Entrant entrant :
                 std::span(places_).subspan(lane * draw_->place_count(), draw_->place_count())) {
                if (entrant != bye) {
                    (member++)->lanes[lane] = static_cast<std::int32_t>(entrant);
                }
            }
        }
    }

    StreamKey key_;
    const PluginDraw* draw_;
    std::vector<Entrant> start_;  // by row
    std::vector<std::uint32_t> rows_of_members_;
    bool is_one_set_;  // of everyone, whose rows are then the members' own
    Rows drawn_;
    std::vector<Entrant> places_;
    std::vector<std::uint8_t> seen_;
};

}  // namespace

std::unique_ptr<StageKernel> make_draw(const Design& design) {
    return std::make_unique<DrawKernel>(design);
}

/// As RunRatings::draw.
void draw_lanes(const RatingModel& model, StreamKey key, std::uint64_t first_run, float* values) {
    const std::size_t rows = model.means.size();
    for (std::size_t row = 0; row < rows; ++row) {
        hn::StoreU(real(model.means[row]), floats, values + (row * width));
    }
    Streams streams(key, first_run, Purpose::state);
    const float* part = model.factor.data();
    const std::size_t stride = model.stride;
    for (std::size_t column = 0; column < rows && !model.factor.empty(); ++column) {
        const Floats normal = normal_of(streams.word());
        for (std::size_t index = column; index < rows; index += stride) {
            float* const row = values + (index * width);
            hn::StoreU(hn::LoadU(floats, row) + (real(*part++) * normal), floats, row);
        }
    }
    for (float* row = values; model.rule.multiplies() && row < values + (rows * width);
         row += width) {
        const Floats power = hn::Min(hn::Max(hn::LoadU(floats, row), real(-20)), real(20));
        hn::StoreU(exponential(power), floats, row);
    }
}

/// As FieldDraw::draw. Each row of sizes first counts the entrants of all later kinds.
void draw_kinds(const FieldDraw& draw, std::uint64_t seed, std::uint64_t first_run,
                KindRows& rows) {
    const std::span order = draw.order();
    const std::span limits = draw.limits();
    const std::span entrants = rows_of(rows.of_entrant);
    const std::span sizes = rows_of(rows.sizes);
    Streams streams({seed}, first_run, Purpose::field);
    for (Row& row : entrants) {
        row.set(luck_in(streams.word()));
    }
    for (std::size_t index = 0; index < order.size(); ++index) {
        const Ints limit = all(limits[index]);
        Ints later = hn::Zero(ints);
        for (const Row& row : entrants) {
            later = count_where(row.get() > limit, later);
        }
        sizes[order[index]].set(later);
    }
    Ints left = all(entrants.size());
    for (Row& row : entrants) {
        Ints kind = all(order[0]);
        for (std::size_t index = 1; index < order.size(); ++index) {
            kind = hn::IfThenElse(sizes[order[index - 1]].get() < left, kind, all(order[index]));
        }
        row.set(kind);
        left = left - all(1);
    }
    left = all(entrants.size());
    for (const std::uint32_t kind : order) {
        const Ints later = sizes[kind].get();
        sizes[kind].set(left - later);
        left = later;
    }
}

std::size_t lane_count() {
    return width;
}

}  // namespace tourney::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tourney {

HWY_EXPORT(make_draw);
HWY_EXPORT(draw_lanes);
HWY_EXPORT(draw_kinds);
HWY_EXPORT(lane_count);

void draw_ratings(const Design& design, std::uint64_t first_run, RunRatings& ratings) {
    HWY_DYNAMIC_DISPATCH(draw_lanes)(*design.ratings(), {design.key().seed}, first_run,
                                     ratings.data());
}

void draw_fields(const Design& design, std::uint64_t first_run, KindRows& kinds) {
    HWY_DYNAMIC_DISPATCH(draw_kinds)(*design.contest().field_draw(), design.key().seed, first_run,
                                     kinds);
}

std::unique_ptr<StageKernel> make_draw_kernel(const Design& design) {
    return HWY_DYNAMIC_DISPATCH(make_draw)(design);
}

std::size_t kernel_width() {
    return HWY_DYNAMIC_DISPATCH(lane_count)();
}

}  // namespace tourney
#endif
