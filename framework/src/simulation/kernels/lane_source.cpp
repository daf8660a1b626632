#include "simulation/kernels/lane_source.hpp"

#include "rules/stages/fixtures/fixture_draw.hpp"
#include "simulation/kernels/closed_rows.hpp"
#include "simulation/kernels/lane_fields.hpp"
#include "simulation/kernels/ranking_plan.hpp"
#include "simulation/kernels/stage_kernel.hpp"

#include <bit>
#include <cstring>

namespace tourney {
namespace {

struct RowCopy {
    const std::int32_t* from;
    std::int32_t* to;
};

/// The usual widths get a copy of constant length, which compiles to vector moves and not to a
/// call.
void copy_rows(std::span<const RowCopy> copies, std::size_t width) {
    for (const auto [from, to] : copies) {
        if (width == 8) {
            std::memcpy(to, from, 8 * sizeof(std::int32_t));
        } else if (width == 16) {
            std::memcpy(to, from, 16 * sizeof(std::int32_t));
        } else {
            std::memcpy(to, from, width * sizeof(std::int32_t));
        }
    }
}

/// Rows hold a table's totals, but not its games.
bool carries_games(const Competition::Node& node) {
    return node.entry.carried_from != nobody && node.rules->table->keeps_games();
}

/// A rare lane is played again on the plain path, which needs a container that is reproducible.
bool can_use_lanes(const Design& design) {
    if (!design.contest().field->is_reproducible()) {
        return false;
    }
    if (design.contest().field_draw() != nullptr &&
        (design.twin_offset() == 0 || design.size() > max_tabulated)) {
        return false;
    }
    const Tables& tables = design.tables();
    const bool is_rated = design.ratings() != nullptr && design.size() <= max_tabulated &&
                          design.start().withdrawn().empty();
    return (tables.odds || tables.scores || tables.asks_in_lanes || tables.plays_in_lanes ||
            is_rated || tables.calls_for_heats || !tables.paces.empty()) &&
           !design.refits() && std::ranges::none_of(design.competition().stages, carries_games);
}

/// What one stage needs to be played in lanes.
struct StageLanes {
    StageLanes(const Design& design, const Position& position, std::size_t index)
        : pattern(position.machine.pattern(index)),
          job{&design, &position.machine, index, &*pattern,
              position.machine.has_begun(index) && (index > 0 || !design.redraws())},
          is_closed(position.is_closed(index)),
          kernel(is_closed ? nullptr : make_stage_kernel(job)),
          mover(!job.is_fixed && design.competition().stages[index].entry.moves_sources()
                    ? make_entry_kernel(job)
                    : nullptr),
          plain(pattern) {}

    StageValue pattern;
    StageJob job;
    bool is_closed;
    std::unique_ptr<StageKernel> kernel;
    std::unique_ptr<StageKernel> mover;  // of an entry with lots or lookups
    StageValue plain;
    std::vector<RowCopy> entry;  // empty unless each member always comes from the same row
    Seating seating;
};

std::vector<StageLanes> lanes_of(const Design& design, const Position& position) {
    std::vector<StageLanes> stages;
    for (std::size_t index = 0; can_use_lanes(design) && index < position.machine.stage_count();
         ++index) {
        stages.emplace_back(design, position, index);
    }
    return stages;
}

/// Plays the runs that start from one position.
class LaneSource final : public RunSource {
public:
    LaneSource(const Design& design, const Position& position, std::vector<StageLanes> stages,
               Naming naming)
        : design_(&design),
          naming_(naming),
          width_(kernel_width()),
          stages_(std::move(stages)),
          draw_(design.redraws() && !design.contest().regenerate ? make_draw_kernel(design)
                                                                 : nullptr),
          player_(design, width_),
          rows_(rows_for(stages_, width_)),
          closed_(design, position, rows_),
          finishes_(stages_.size()),
          order_(stages_.size() > 1 ? design.size() : 0, width_) {
        if (design.contest().field_draw() != nullptr) {
            kinds_.emplace(design.size(), design.contest().types->count, width_);
        }
        if (design.contest().regenerate) {
            lineups_ = fields_.emplace(design, width_).lineups();
        }
        for (std::size_t index = 0; index < stages_.size(); ++index) {
            rows_[index].lineups = lineups_;
            rows_[index].kinds = kinds_ ? &kinds_->of_entrant : nullptr;
            rows_[index].ratings =
                player_.ratings() != nullptr ? player_.ratings()->data() : nullptr;
            rows_[index].log.is_kept =
                design.logs_matches() && !design.competition().rules(index).plays_heats();
            connect(index);
        }
        for (const StageLanes& stage : stages_) {
            for (StageKernel* kernel : {stage.kernel.get(), stage.mover.get()}) {
                if (kernel != nullptr) {
                    kernel->connect(rows_);
                }
            }
        }
        for (const Source& place : std::span(design.final_order().sources).first(order_.rows())) {
            final_order_.push_back({row_of(place), order_[final_order_.size()]});
        }
    }

    void play(std::uint64_t first, std::uint64_t count, const Take& take) override {
        Runs runs{
            first,
            0,
            stages_.size() > 1 ? &order_ : &rows_[0].order,
            rows_,
            design_->results().size(),
            lineups_,
            !design_->redraws() && ((stages_[0].kernel && !stages_[0].job.rules().plays_heats()) ||
                                    closed_.has_small_points())};
        for (; runs.first < first + count; runs.first += runs.lanes) {
            // All lanes of a kernel play the same list of fixtures.
            const std::uint64_t on_list = runs_per_drawn_list - (runs.first % runs_per_drawn_list);
            runs.lanes = static_cast<std::size_t>(
                std::min<std::uint64_t>({width_, first + count - runs.first, on_list}));
            if (fields_ && !fields_->generate(runs, rows_[0].members, player_.ratings())) {
                make_plain_source(*design_, naming_)->play(runs.first, runs.lanes, take);
                continue;
            }
            if (RunRatings* ratings = player_.ratings(); ratings != nullptr && !fields_) {
                draw_ratings(*design_, runs.first, *ratings);
            }
            if (kinds_) {
                draw_fields(*design_, runs.first, *kinds_);
                runs.kinds = &*kinds_;
            }
            closed_.draw(runs.first, rows_);
            runs.plain_lanes = 0;
            for (std::size_t index = 0; index < stages_.size(); ++index) {
                if (!stages_[index].is_closed) {
                    enter(index, runs.first);
                    runs.plain_lanes |= play_stage(index, runs.first);
                }
            }
            if (naming_ == Naming::by_rank) {
                name_by_rank();
            }
            copy_rows(final_order_, width_);
            take(runs);
        }
    }

private:
    static std::vector<StageRows> rows_for(std::span<const StageLanes> stages, std::size_t width) {
        std::vector<StageRows> rows;
        for (const StageLanes& stage : stages) {
            const StageRules& rules = stage.job.rules();
            rows.emplace_back(*stage.pattern, rules, width);
            if (rules.has_table() && std::ranges::any_of(rules.table->later_steps, needs_judge)) {
                rows.back().copies.resize(width);
            }
        }
        return rows;
    }

    [[nodiscard]] const Lineup& lineup_of(std::size_t lane) const {
        return fields_ ? lineups_[lane] : design_->lineup();
    }

    void name_by_rank() {
        for (StageRows& rows : rows_) {
            for (std::size_t lane = 0; lane < width_; ++lane) {
                rows.name_by_rank(lane, lineup_of(lane).seeds);
            }
        }
    }

    [[nodiscard]] const Entry& entry_of(std::size_t index) const {
        return design_->competition().stages[index].entry;
    }

    [[nodiscard]] bool has_withdrawals() const { return !design_->start().withdrawn().empty(); }

    /// Works out, once, where a stage's members come from.
    void connect(std::size_t index) {
        StageLanes& stage = stages_[index];
        StageRows& rows = rows_[index];
        if (stage.job.is_fixed) {
            for (std::size_t lane = 0; lane < width_; ++lane) {
                write_placing(rows, lane, stage.pattern->members(), stage.pattern->seeds());
            }
            return;
        }
        const Entry& entry = entry_of(index);
        if (index == 0 || entry.crossover) {
            return;
        }
        for (const std::uint32_t place : entry.layout) {
            if (place != bye) {
                if (!entry.seeds.empty() && rows.seeds.rows() > 0) {
                    std::fill_n(rows.seeds[stage.entry.size()], width_, entry.seeds[place]);
                }
                stage.entry.push_back(
                    {row_of(entry.sources[place]), rows.members[stage.entry.size()]});
            }
        }
    }

    [[nodiscard]] const std::int32_t* row_of(const Source& source) const {
        return rows_[source.stage].row_of(source, group_width(source.stage));
    }

    [[nodiscard]] std::uint32_t group_width(std::size_t index) const {
        return static_cast<std::uint32_t>(rows_[index].by_group.rows() /
                                          stages_[index].job.rules().frame.groups);
    }

    static void write_placing(StageRows& rows, std::size_t lane, std::span<const Entrant> places,
                              std::span<const std::uint32_t> seeds) {
        std::size_t member = 0;
        for (const Entrant entrant : places) {
            if (entrant != bye) {
                if (rows.seeds.rows() > 0) {
                    rows.seeds[member][lane] = static_cast<std::int32_t>(seeds[entrant]);
                }
                rows.members[member++][lane] = static_cast<std::int32_t>(entrant);
            }
        }
    }

    void read_finishes(std::size_t stages, std::size_t lane) {
        for (std::size_t index = 0; index < stages; ++index) {
            rows_[index].order.read_lane(lane, finishes_[index].order);
            rows_[index].by_group.read_lane(lane, finishes_[index].by_group);
            finishes_[index].group_width = group_width(index);
        }
    }

    void enter(std::size_t index, std::uint64_t first_run) {
        StageLanes& stage = stages_[index];
        StageRows& rows = rows_[index];
        if (stage.job.is_fixed) {
            return;
        }
        rows.forget_positions();
        if (index > 0 && stage.entry.empty()) {
            for (std::size_t lane = 0; lane < width_; ++lane) {
                read_finishes(index, lane);
                const Placing& placing =
                    stage.seating.seat(entry_of(index), finishes_, design_->size());
                write_placing(rows, lane, placing.places, placing.seeds);
            }
            return;
        }
        if (index == 0 && draw_) {
            draw_->play(first_run, rows);
        }
        copy_rows(stage.entry, width_);
        if (stage.mover) {
            stage.mover->play(first_run, rows);
        }
        if (rows.seeds.rows() > 0 && entry_of(index).seeds.empty() &&
            entry_of(index).ranking.empty()) {
            write_seeds(index);
        }
    }

    /// Only the order of seeds matters, so a place in the seeding stage will do for one.
    void write_seeds(std::size_t index) {
        StageRows& rows = rows_[index];
        for (std::size_t lane = 0; lane < width_; ++lane) {
            placing_.seeds = lineup_of(lane).seeds;
            const LaneTable& seeding = rows_[entry_of(index).seeded_by].order;
            for (std::uint32_t place = 0; index > 0 && place < seeding.rows(); ++place) {
                placing_.seeds[seeding.at(place, lane)] = place;
            }
            for (std::size_t member = 0; member < rows.members.rows(); ++member) {
                rows.seeds[member][lane] =
                    static_cast<std::int32_t>(placing_.seeds[rows.members.at(member, lane)]);
            }
        }
    }

    /// The lanes in which a member has withdrawn. They take the plain path, since a table's kernel
    /// knows only the withdrawals in its pattern.
    [[nodiscard]] LaneSet lanes_with_withdrawn(std::size_t index) const {
        LaneSet lanes = 0;
        const LaneTable& members = rows_[index].members;
        for (std::size_t member = 0; member < members.rows(); ++member) {
            for (std::size_t lane = 0; lane < width_; ++lane) {
                lanes |= LaneSet{design_->start().withdrawn()[members.at(member, lane)]} << lane;
            }
        }
        return lanes;
    }

    /// Returns the lanes that have taken the plain path.
    LaneSet play_stage(std::size_t index, std::uint64_t first_run) {
        StageLanes& stage = stages_[index];
        RunRatings* const ratings = player_.ratings();
        if (ratings != nullptr) {
            ratings->mark();
        }
        rows_[index].log.clear();
        rows_[index].copied = 0;
        LaneSet left =
            stage.kernel ? stage.kernel->play(first_run, rows_[index]) : (LaneSet{1} << width_) - 1;
        if (has_withdrawals() && !stage.job.is_fixed && !stage.job.rules().plays_nothing()) {
            left |= lanes_with_withdrawn(index);
        }
        rows_[index].log.forget(left);
        for (LaneSet lanes = left; lanes != 0; lanes &= lanes - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
            if (ratings != nullptr) {
                ratings->go_back(lane);
            }
            play_lane(index, first_run + lane, lane);
        }
        return left;
    }

    void carry_into(Stage& stage, std::uint32_t table, std::size_t lane) const {
        if (table == nobody) {
            return;
        }
        const StageRows& rows = rows_[table];
        Scorebook earlier(*design_->competition().rules(table).table, design_->size());
        for (const Entrant member : stage.members()) {
            earlier.set_line(member,
                             rows.line(rows.positions(design_->size()).at(member, lane), lane));
        }
        stage.carry(earlier);
    }

    void start_lane(std::size_t index, std::size_t lane) {
        StageLanes& stage = stages_[index];
        const StageRows& rows = rows_[index];
        placing_.places.assign(stage.pattern->places().begin(), stage.pattern->places().end());
        placing_.seeds.resize(design_->size());
        std::size_t member = 0;
        for (Entrant& place : placing_.places) {
            if (place != bye) {
                place = rows.members.at(member, lane);
                placing_.seeds[place] = rows.seeds.rows() > 0 ? rows.seeds.at(member, lane) : 0;
                ++member;
            }
        }
        stage.plain->start(placing_.places, placing_.seeds);
        carry_into(*stage.plain, entry_of(index).carried_from, lane);
        for (const Entrant entrant : stage.plain->members()) {
            if (has_withdrawals() && design_->start().withdrawn()[entrant] != 0) {
                design_->competition().stages[index].withdraw(*stage.plain, entrant);
            }
        }
    }

    void play_lane(std::size_t index, std::uint64_t run, std::size_t lane) {
        StageLanes& stage = stages_[index];
        if (stage.job.is_fixed) {
            stage.plain = stage.pattern;
        } else {
            start_lane(index, lane);
        }
        if (kinds_) {
            kinds_->of_entrant.read_lane(lane, player_.kinds());
        }
        Random lots = keyed_stream(stage.job.key(), run, Purpose::lots);
        StagePlayer::Watcher watch;
        if (MatchLog& log = rows_[index].log; log.is_kept) {
            watch = [&](std::size_t /*stage*/, const Fixture& fixture, const Result& result,
                        bool /*ends_round*/) {
                log.note(lane, fixture, stage.plain->rounds_closed(), result.outcome.winner);
            };
        }
        const StageEffort effort =
            player_.play(*stage.plain, index, *lineup_of(lane).field, run, lots, watch);
        stage.plain->rank(lots, finishes_[index]);
        rows_[index].write_lane(lane, *stage.plain, finishes_[index], effort);
    }

    const Design* design_;
    Naming naming_;
    std::size_t width_;
    std::vector<StageLanes> stages_;
    std::unique_ptr<StageKernel> draw_;
    StagePlayer player_;
    std::vector<StageRows> rows_;
    ClosedRows closed_;
    std::vector<Finish> finishes_;  // of one lane, as is the next
    Placing placing_;
    std::vector<RowCopy> final_order_;
    LaneTable order_;
    std::optional<KindRows> kinds_;
    std::optional<LaneFields> fields_;
    std::span<const Lineup> lineups_;  // of those
};

/// Gives each block of runs to the source of its position, which it makes when it is first needed.
class PositionsSource final : public RunSource {
public:
    explicit PositionsSource(const Design& design)
        : design_(&design), sources_(design.positions().size()) {}

    void play(std::uint64_t first, std::uint64_t count, const Take& take) override {
        for (const std::uint64_t end = first + count; first < end;) {
            const std::uint64_t runs =
                std::min(end - first, runs_per_position - (first % runs_per_position));
            const std::size_t index = design_->position_of(first);
            if (const Position& position = design_->positions()[index]; !sources_[index]) {
                sources_[index] = std::make_unique<LaneSource>(
                    *design_, position, lanes_of(*design_, position), Naming::by_entrant);
            }
            sources_[index]->play(first, runs, take);
            first += runs;
        }
    }

private:
    const Design* design_;
    std::vector<std::unique_ptr<LaneSource>> sources_;  // by position
};

bool has_kernel(const StageLanes& stage) {
    return stage.kernel != nullptr && !stage.job.rules().plays_nothing();
}

}  // namespace

std::unique_ptr<RunSource> make_lane_source(const Design& design, Naming naming) {
    std::vector stages = lanes_of(design, design.positions()[0]);
    if (std::ranges::none_of(stages, has_kernel)) {
        return nullptr;
    }
    if (design.positions().size() > 1) {
        return std::make_unique<PositionsSource>(design);
    }
    return std::make_unique<LaneSource>(design, design.positions()[0], std::move(stages), naming);
}

std::vector<bool> stages_with_kernels(const Design& design) {
    std::vector<bool> found(design.start().stage_count());
    const std::vector stages = lanes_of(design, design.positions()[0]);
    std::transform(stages.begin(), stages.end(), found.begin(), has_kernel);
    return found;
}

}  // namespace tourney
