#include "simulation/exact/candidates.hpp"

#include "rules/machine/wiring.hpp"
#include "rules/stages/table/table_stage.hpp"
#include "simulation/exact/later_places.hpp"

#include <numeric>

namespace tourney {
namespace {

void follow_wires(const Wiring& wiring, std::vector<EntrantSet>& holders) {
    const auto mix = [&](std::span<const Entrant> wires) {
        for (const Entrant wire : wires) {
            holders[wires[0]] |= holders[wire];
        }
        for (const Entrant wire : wires.subspan(1)) {
            holders[wire] = holders[wires[0]];
        }
    };
    auto reseeding = wiring.reseedings.begin();
    for (std::size_t index = 0; index < wiring.matches.size(); ++index) {
        if (reseeding != wiring.reseedings.end() && reseeding->before == index) {
            mix((reseeding++)->wires);
        }
        mix(std::array{wiring.matches[index].left, wiring.matches[index].right});
    }
}

}  // namespace

void StageCandidates::allow(Entrant entrant, std::uint32_t group, std::uint32_t place) {
    for (std::size_t overall = tier_begins[place]; overall < tier_begins[place + 1]; ++overall) {
        order[overall].set(entrant);
    }
    if (!by_group.empty()) {
        by_group[(group * group_width) + place].set(entrant);
    }
}

CandidateFinder::CandidateFinder(const Design& design, const Position& position,
                                 std::int64_t budget, const std::optional<Supposition>& supposed)
    : design_(&design),
      position_(&position),
      budget_(budget),
      supposed_(supposed),
      empty_(design.size()) {
    if (supposed) {
        supposed_sides_ = {supposed->result.first, supposed->result.second};
    }
    for (std::size_t index = 0; index < position_->machine.stage_count(); ++index) {
        add_stage(index);
    }
}

/// Those who may take a place of this stage that is not wanted, and leads to no stage in which
/// they are `safe`. A place in a group is also one of its tier in the order, and either will do.
EntrantSet CandidateFinder::may_miss(std::uint32_t index, const std::set<Source>& wanted,
                                     std::span<const EntrantSet> safe) const {
    const StageCandidates& stage = stages_[index];
    std::vector order = stage.order;
    std::vector by_group = stage.by_group;
    const auto holders = [&](const Source& source) -> EntrantSet& {
        return source.group == no_group
                   ? order[source.place]
                   : by_group[(source.group * stage.group_width) + source.place];
    };
    for (const Source& source : wanted) {
        if (source.stage == index) {
            holders(source).reset();
        }
    }
    for (std::size_t later = index + 1; later < stages_.size(); ++later) {
        for (const Source& source : design_->competition().stages[later].entry.sources) {
            if (source.stage == index) {
                holders(source) -= safe[later];
            }
        }
    }
    const auto any_of = [&](std::span<const EntrantSet> sets, std::size_t stride) {
        EntrantSet all = empty_;
        for (std::size_t at = 0; at < sets.size(); at += stride) {
            all |= sets[at];
        }
        return all;
    };
    if (by_group.empty()) {
        return any_of(order, 1);
    }
    EntrantSet missing = empty_;
    for (std::size_t tier = 0; tier + 1 < stage.tier_begins.size(); ++tier) {
        const std::uint32_t begin = stage.tier_begins[tier];
        missing |= any_of(std::span(order).subspan(begin, stage.tier_begins[tier + 1] - begin), 1) &
                   any_of(std::span(by_group).subspan(tier), stage.group_width);
    }
    return missing;
}

EntrantSet CandidateFinder::sure_of(std::span<const Source> places) const {
    const std::set<Source> wanted(places.begin(), places.end());
    // By stage: those who get a wanted place if they enter it.
    std::vector safe(stages_.size(), empty_);
    EntrantSet sure = empty_;
    for (auto index = static_cast<std::uint32_t>(stages_.size()); index-- > 0;) {
        safe[index] = stages_[index].members - may_miss(index, wanted, safe);
        sure |= stages_[index].is_known ? safe[index] : empty_;
    }
    return sure;
}

/// For each member of the pattern: the entrants who may really stand in its place.
std::vector<EntrantSet> CandidateFinder::entering(std::size_t index, const Stage& pattern,
                                                  bool is_known) const {
    std::vector<EntrantSet> holders(empty_.size());
    const Entry& entry = design_->competition().stages[index].entry;
    const bool is_by_sources = index > 0;
    for (const Entrant member : pattern.members()) {
        holders[member] = is_known || is_by_sources ? empty_ : ~empty_;
        holders[member][member] |= is_known;
    }
    if (is_known || !is_by_sources) {
        return holders;
    }
    const std::vector kinds =
        entry.crossover ? std::vector<std::uint32_t>(entry.sources.size()) : entry.exchangeable();
    std::vector by_kind(std::size_t{std::ranges::max(kinds)} + 1, empty_);
    for (std::size_t source = 0; source < kinds.size(); ++source) {
        by_kind[kinds[source]] |= stages_[entry.sources[source].stage].at(entry.sources[source]);
    }
    Entrant member = 0;
    for (const std::uint32_t source : entry.layout) {
        if (source != bye) {
            holders[member++] = by_kind[kinds[source]];
        }
    }
    return holders;
}

void CandidateFinder::add_stage(std::size_t index) {
    const Machine& machine = position_->machine;
    StageValue pattern = machine.pattern(index);
    const StageRules& rules = design_->competition().rules(index);
    StageCandidates found{
        empty_, machine.has_begun(index) && (index > 0 || !design_->redraws()), {}, {}};
    std::vector holders = entering(index, *pattern, found.is_known);
    for (const Entrant member : pattern->members()) {
        found.members |= holders[member];
    }
    found.order.assign(pattern->members().size(), found.members);
    found.by_group.assign(rules.frame.groups > 1 ? pattern->places().size() : 0, found.members);
    found.group_width = pattern->places().size() / rules.frame.groups;
    found.tier_begins = tier_sizes(pattern->places(), rules.frame.groups);
    found.tier_begins.insert(found.tier_begins.begin(), 0);
    std::partial_sum(found.tier_begins.begin(), found.tier_begins.end(), found.tier_begins.begin());
    if (found.is_known && rules.knocks_out()) {
        suppose_in_bracket(index, *pattern);
    }
    if (position_->is_closed(index)) {
        read_finishes(static_cast<std::uint32_t>(index), found);
    } else if (const std::optional wiring =
                   true_wiring_of(design_->competition(), index, *pattern)) {
        follow_wires(*wiring, holders);
        std::ranges::transform(wiring->order, found.order.begin(),
                               [&](Entrant wire) { return holders[wire]; });
    } else if (found.is_known && !may_replace(index)) {
        keep_within_reach(index, *pattern, found);
    } else if (!machine.has_begun(index) && !may_replace(index)) {
        keep_by_earlier_table(index, *pattern, found);
    }
    found.is_known = found.is_known || index == 0;
    stages_.push_back(std::move(found));
}

/// The match may have another number in this position, so its sides tell which it is.
void CandidateFinder::suppose_in_bracket(std::size_t index, Stage& stage) const {
    if (!supposed_ || supposed_->stage != index ||
        supposed_->result.outcome.winner == Winner::tie) {
        return;
    }
    const Result& result = supposed_->result;
    for (const ListedMatch& match : stage.matches()) {
        const Fixture fixture = match.fixture();
        if (match.can_be_played() &&
            std::minmax(fixture.left, fixture.right) == std::minmax(result.first, result.second)) {
            stage.take(fixture.result(fixture.left == result.first ? result.outcome
                                                                   : turned(result.outcome)));
            return;
        }
    }
}

ReachQuery CandidateFinder::query_for(std::size_t index) const {
    const StageRules& rules = design_->competition().rules(index);
    const PluginField& field = *design_->contest().field;
    ReachQuery query{.needs_winner = rules.needs_winner,
                     .withdrawn = position_->machine.withdrawn(),
                     .searched = supposed_sides_,
                     .budget = budget_};
    if (rules.has_table() && rules.table->best_of == 1 && !field.has_scores()) {
        query.scores = ScoresToCome::none;
    } else if (rules.has_table() && rules.table->best_of == 1 &&
               field.container()->name() == "goals") {
        query.scores = ScoresToCome::goals;
    }
    if (supposed_ && supposed_->stage == index) {
        query.supposed = supposed_->result;
    }
    return query;
}

void CandidateFinder::keep_within_reach(std::size_t index, const Stage& stage,
                                        StageCandidates& found) const {
    const std::vector reach = stage.places_within_reach(query_for(index));
    if (reach.empty()) {
        return;
    }
    std::ranges::fill(found.order, empty_);
    std::ranges::fill(found.by_group, empty_);
    for (const Entrant member : stage.members()) {
        const auto& [first, end, gaps] = reach[member];
        for (std::uint32_t place = first; place < end; ++place) {
            if (std::ranges::count(gaps, place) == 0) {
                found.allow(member, stage.group_of(member), place);
            }
        }
    }
}

void CandidateFinder::keep_by_earlier_table(std::size_t index, const Stage& pattern,
                                            StageCandidates& found) const {
    const Entry& entry = design_->competition().stages[index].entry;
    const StageRules& rules = design_->competition().rules(index);
    const std::uint32_t source = table_behind(entry);
    const Machine& machine = position_->machine;
    if (source == nobody || !machine.has_begun(source) || !stages_[source].is_known ||
        design_->redraws() || !machine.withdrawn().empty() ||
        (machine.is_closed(source) && !machine.stage(source).is_over()) ||
        (entry.carried_from == nobody && !rules.plays_nothing())) {
        return;
    }
    const auto* stage = dynamic_cast<const TableStage*>(&machine.stage(source));
    if (const std::optional table =
            stage != nullptr ? stage->open_table(query_for(source)) : std::nullopt) {
        bound_later_places(entry, pattern, *table, stages_, found);
    }
}

/// Whether an entrant who has withdrawn may finish last in this stage, whatever its points.
bool CandidateFinder::may_replace(std::size_t index) const {
    return design_->competition().stages[index].replaces_withdrawn &&
           !position_->machine.withdrawn().empty();
}

/// Each place of a closed stage may go to anyone who can hold it in any fall. A ranking may
/// have different members in each fall.
void CandidateFinder::read_finishes(std::uint32_t index, StageCandidates& stage) const {
    std::ranges::fill(stage.order, empty_);
    if (!position_->falls[0].finishes[index].value().finish().by_group.empty()) {
        std::ranges::fill(stage.by_group, empty_);
    }
    const auto width = static_cast<std::uint32_t>(stage.group_width);
    for (const Position::Fall& fall : position_->falls) {
        const OpenFinish& open = fall.finishes[index].value();
        const auto add = [&](EntrantSet& holders, const Source& place) {
            for (const Entrant entrant : open.candidates(place)) {
                holders.set(entrant);
            }
        };
        EntrantSet members = empty_;
        for (std::uint32_t place = 0; place < stage.order.size(); ++place) {
            add(stage.order[place], {index, place});
            members.set(open.finish().order[place]);
        }
        for (std::uint32_t cell = 0; cell < open.finish().by_group.size(); ++cell) {
            if (open.finish().by_group[cell] != bye) {
                add(stage.by_group[cell], {index, cell % width, cell / width});
            }
        }
        stage.is_known = stage.is_known && members == stage.members;
        stage.members |= members;
    }
}

}  // namespace tourney
