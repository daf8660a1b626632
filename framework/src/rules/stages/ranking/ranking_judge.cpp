#include "rules/stages/ranking/ranking_judge.hpp"

#include "rules/stages/table/table_stage.hpp"

#include <map>

namespace tourney {
namespace {

class MachineJudge final : public RankingJudge {
public:
    MachineJudge(const Machine& machine, const Entry& entry, std::span<const Finish> finishes,
                 std::span<const Entrant> places)
        : RankingJudge(entry, machine.stage(0).seeds()),
          machine_(&machine),
          followed_(entry.seeded_by < finishes.size() ? std::span(finishes[entry.seeded_by].order)
                                                      : std::span<const Entrant>()),
          sources_(machine.competition().entrants()) {
        for (std::size_t place = 0; place < places.size(); ++place) {
            sources_[places[place]] = entry.layout[place];
        }
    }

private:
    Judge& judge_of(std::uint32_t table) override {
        const auto [found, is_new] = judges_.try_emplace(table);
        if (is_new) {
            dynamic_cast<const TableStage&>(machine_->stage(table)).show_to(found->second);
        }
        return found->second;
    }

    [[nodiscard]] std::size_t source_of(Entrant entrant) const override {
        return sources_[entrant];
    }
    std::span<const Entrant> followed() override { return followed_; }

    const Machine* machine_;
    std::span<const Entrant> followed_;
    std::vector<std::uint32_t> sources_;  // by entrant
    std::map<std::uint32_t, BookJudge> judges_;
};

}  // namespace

RankingJudge::RankingJudge(const Entry& entry, std::span<const std::uint32_t> first_seeds)
    : entry_(&entry),
      first_seeds_(first_seeds),
      has_one_table_(std::ranges::adjacent_find(entry.tables, std::not_equal_to()) ==
                     entry.tables.end()) {
    for (const Source& source : entry.sources) {
        if (source.group != no_group && source.group >= best_places_.size()) {
            best_places_.resize(source.group + 1);
        }
    }
}

void RankingJudge::mark_best_of_groups(std::span<const Entrant> level, double* values) {
    const auto source = [&](Entrant one) -> const Source& {
        return entry_->sources[source_of(one)];
    };
    for (const Entrant entrant : level) {
        best_places_[source(entrant).group] = nobody;
    }
    for (const Entrant entrant : level) {
        std::uint32_t& best = best_places_[source(entrant).group];
        best = std::min(best, source(entrant).place);
    }
    std::ranges::transform(level, values, [&](Entrant entrant) {
        return static_cast<double>(source(entrant).place == best_places_[source(entrant).group]);
    });
}

double RankingJudge::place_of_group_mate(Entrant entrant) {
    const Judge& table = judge_of(entry_->tables[0]);
    const std::span order = followed();
    const auto group_in_table = [&](Entrant one) { return table.group_of(one); };
    return static_cast<double>(std::ranges::find(order, group_in_table(entrant), group_in_table) -
                               order.begin());
}

void RankingJudge::measure(const TieBreak& step, std::span<const Entrant> level,
                           std::span<const Entrant> mini_table, double* values) {
    if (step.is(Measure::Kind::best_of_group)) {
        mark_best_of_groups(level, values);
        return;
    }
    if (step.reads_table() && has_one_table_) {
        judge_of(entry_->tables[0]).measure(step, level, mini_table, values);
        return;
    }
    for (const Entrant& entrant : level) {
        if (step.reads_table()) {
            judge_of(entry_->tables[source_of(entrant)])
                .measure(step, {&entrant, 1}, {&entrant, 1}, values);
        } else if (step.is(Measure::Kind::column)) {
            *values = (step.measure.less_is_better ? -1 : 1) * (*step.figures)[entrant];
        } else {
            *values = -(step.is(Measure::Kind::seed) ? first_seeds_[entrant]
                                                     : place_of_group_mate(entrant));
        }
        ++values;
    }
}

void seed_by_ranking(const Machine& machine, const Entry& entry, std::span<const Finish> finishes,
                     Placing& placing) {
    MachineJudge judge(machine, entry, finishes, placing.places);
    TieBreaker breaker;
    breaker.set_rules(entry.ranking, entry.procedure);
    std::vector order = placing.places;
    const std::span parted_by = breaker.order(judge, order);
    for (std::uint32_t rank = 0, shared = 0; rank < order.size(); ++rank) {
        shared = rank > 0 && parted_by[rank - 1] == TieBreaker::still_level ? shared : rank;
        placing.seeds[order[rank]] = shared;
    }
}

}  // namespace tourney
