#include "simulation/exact/proofs.hpp"

#include "rules/machine/wiring.hpp"
#include "rules/match/scorebook.hpp"

#include <boost/dynamic_bitset.hpp>

#include <numeric>
#include <set>

namespace tourney {
namespace {

/// Those who may be in some place.
using EntrantSet = boost::dynamic_bitset<>;

struct StageCandidates {
    EntrantSet members;
    bool is_known = false;  // they are all sure to be in it
    std::vector<EntrantSet> order;
    std::vector<EntrantSet> by_group;
    std::size_t group_width = 0;

    [[nodiscard]] const EntrantSet& at(const Source& source) const {
        return source.group == no_group ? order[source.place]
                                        : by_group[(source.group * group_width) + source.place];
    }
};

class CandidateFinder {
public:
    CandidateFinder(const Design& design, const Position& position)
        : design_(&design), position_(&position), empty_(design.size()) {
        for (std::size_t index = 0; index < position_->machine.stage_count(); ++index) {
            add_stage(index);
        }
    }

    [[nodiscard]] std::vector<EntrantSet> final_order() const {
        std::vector<EntrantSet> order;
        for (const Source& source : design_->final_order().sources) {
            order.push_back(stages_[source.stage].at(source));
        }
        return order;
    }

    /// By entrant: whether it may hold one of these places, and whether it may fail to.
    [[nodiscard]] std::vector<Proofs::Open> open_to(std::span<const Source> places) const {
        const std::set<Source> wanted(places.begin(), places.end());
        EntrantSet may = empty_;
        for (const Source& source : wanted) {
            may |= stages_[source.stage].at(source);
        }
        EntrantSet must = empty_;
        for (std::uint32_t index = 0; index < stages_.size(); ++index) {
            const StageCandidates& stage = stages_[index];
            EntrantSet in_order = stage.is_known ? stage.members : empty_;
            EntrantSet in_group = stage.by_group.empty() ? empty_ : in_order;
            for (std::uint32_t place = 0; place < stage.order.size(); ++place) {
                in_order -= wanted.contains({index, place}) ? empty_ : stage.order[place];
            }
            for (std::uint32_t cell = 0; cell < stage.by_group.size(); ++cell) {
                const auto width = static_cast<std::uint32_t>(stage.group_width);
                in_group -= wanted.contains({index, cell % width, cell / width})
                                ? empty_
                                : stage.by_group[cell];
            }
            must |= in_order | in_group;
        }
        std::vector<Proofs::Open> open;
        open.reserve(empty_.size());
        for (Entrant entrant = 0; entrant < empty_.size(); ++entrant) {
            open.push_back({may[entrant], !must[entrant]});
        }
        return open;
    }

private:
    /// For each member of the pattern: the entrants who may really stand in its place.
    [[nodiscard]] std::vector<EntrantSet> entering(std::size_t index, const Stage& pattern,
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
        const std::vector kinds = entry.crossover ? std::vector<std::uint32_t>(entry.sources.size())
                                                  : entry.exchangeable();
        std::vector by_kind(std::size_t{std::ranges::max(kinds)} + 1, empty_);
        for (std::size_t source = 0; source < kinds.size(); ++source) {
            by_kind[kinds[source]] |=
                stages_[entry.sources[source].stage].at(entry.sources[source]);
        }
        Entrant member = 0;
        for (const std::uint32_t source : entry.layout) {
            if (source != bye) {
                holders[member++] = by_kind[kinds[source]];
            }
        }
        return holders;
    }

    void add_stage(std::size_t index) {
        const StageValue pattern = position_->machine.pattern(index);
        const StageRules& rules = design_->competition().rules(index);
        StageCandidates found{
            empty_,
            position_->machine.has_begun(index) && (index > 0 || !design_->redraws()),
            {},
            {}};
        std::vector holders = entering(index, *pattern, found.is_known);
        for (const Entrant member : pattern->members()) {
            found.members |= holders[member];
        }
        found.order.assign(pattern->members().size(), found.members);
        found.by_group.assign(rules.frame.groups > 1 ? pattern->places().size() : 0, found.members);
        found.group_width = pattern->places().size() / rules.frame.groups;
        if (position_->is_closed(index)) {
            read_finishes(static_cast<std::uint32_t>(index), found);
        } else if (const std::optional wiring =
                       true_wiring_of(design_->competition(), index, *pattern)) {
            follow_wires(*wiring, holders);
            std::ranges::transform(wiring->order, found.order.begin(),
                                   [&](Entrant wire) { return holders[wire]; });
        } else if (found.is_known && !may_replace(index)) {
            keep_within_reach(*pattern, rules.frame.groups, found);
        }
        found.is_known = found.is_known || index == 0;
        stages_.push_back(std::move(found));
    }

    static void follow_wires(const Wiring& wiring, std::vector<EntrantSet>& holders) {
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

    /// Across groups, the order has all their winners first, then their runners-up, and so on.
    void keep_within_reach(const Stage& stage, std::uint32_t groups, StageCandidates& found) const {
        const std::vector reach = stage.places_within_reach();
        if (reach.empty()) {
            return;
        }
        std::vector tier_ends = tier_sizes(stage.places(), groups);
        tier_ends.insert(tier_ends.begin(), 0);
        std::partial_sum(tier_ends.begin(), tier_ends.end(), tier_ends.begin());
        std::ranges::fill(found.order, empty_);
        std::ranges::fill(found.by_group, empty_);
        for (const Entrant member : stage.members()) {
            const auto [first, end] = reach[member];
            for (std::size_t place = tier_ends[first]; place < tier_ends[end]; ++place) {
                found.order[place].set(member);
            }
            for (std::size_t place = first; place < end && groups > 1; ++place) {
                found.by_group[(stage.group_of(member) * found.group_width) + place].set(member);
            }
        }
    }

    /// Whether an entrant who has withdrawn may finish last in this stage, whatever its points.
    [[nodiscard]] bool may_replace(std::size_t index) const {
        return design_->competition().stages[index].replaces_withdrawn &&
               !position_->machine.withdrawn().empty();
    }

    /// Each place of a closed stage may go to anyone who can hold it in any fall. A ranking may
    /// have different members in each fall.
    void read_finishes(std::uint32_t index, StageCandidates& stage) const {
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

    const Design* design_;
    const Position* position_;
    EntrantSet empty_;
    std::vector<StageCandidates> stages_;
};

std::vector<std::vector<Proofs::Open>> open_records(const Design& design,
                                                    const Measures& measures) {
    std::vector records(measures.records(), std::vector(design.size(), Proofs::Open{false, true}));
    for (Entrant entrant = 0; entrant < design.size() && !records.empty(); ++entrant) {
        const Scorebook& book = *design.start().stage(0).book();
        const auto most_wins = static_cast<std::int32_t>(measures.wins);
        const auto most_losses = static_cast<std::int32_t>(measures.losses);
        const bool has_left =
            book.wins(entrant) == most_wins || book.losses(entrant) == most_losses;
        for (std::int32_t wins = book.wins(entrant); wins <= most_wins; ++wins) {
            for (std::int32_t losses = book.losses(entrant); losses <= most_losses; ++losses) {
                const bool is_current = wins + losses == book.wins(entrant) + book.losses(entrant);
                if ((wins == most_wins) != (losses == most_losses) && (is_current || !has_left)) {
                    records[measures.record_of(wins, losses)][entrant] = {true, !has_left};
                }
            }
        }
    }
    return records;
}

}  // namespace

Proofs::Proofs(const Design& design, const Measures& measures) {
    if (design.size() > most_entrants) {
        return;
    }
    for (const Position& position : design.positions()) {
        allow(design, measures, position);
    }
    records_ = open_records(design, measures);
}

void Proofs::allow(const Design& design, const Measures& measures, const Position& position) {
    const CandidateFinder finder(design, position);
    const auto add = [&](std::vector<std::vector<Open>>& rows, std::size_t row,
                         std::span<const Source> places) {
        rows.resize(std::max(rows.size(), row + 1), std::vector<Open>(design.size()));
        for (Entrant entrant = 0; const auto [may, may_not] : finder.open_to(places)) {
            Open& so_far = rows[row][entrant++];
            so_far = {so_far[0] || may, so_far[1] || may_not};
        }
    };
    std::vector by_band(measures.bands(), EntrantSet(design.size()));
    for (std::size_t place = 0; const EntrantSet& candidates : finder.final_order()) {
        by_band[measures.band_of(place++)] |= candidates;
    }
    by_band_.resize(by_band.size(), std::vector<bool>(design.size()));
    for (std::size_t band = 0; band < by_band.size(); ++band) {
        for (Entrant entrant = 0; entrant < design.size(); ++entrant) {
            by_band_[band][entrant] = by_band_[band][entrant] || by_band[band][entrant];
        }
    }
    for (const Measures::NamedOutcome& outcome : measures.outcomes) {
        if (outcome.bands.empty()) {
            add(outcomes_, outcome.counter, outcome.places);
        }
    }
    if (design.asked().groups) {
        std::vector<Source> winners;
        for (std::uint32_t group = 0; group < design.competition().frame().groups; ++group) {
            winners.push_back({0, 0, group});
        }
        std::vector<Source> going_on;
        for (const std::uint32_t stage : measures.questions->later_stages) {
            std::ranges::copy(design.competition().stages[stage].entry.sources,
                              std::back_inserter(going_on));
        }
        add(groups_, 0, winners);
        add(groups_, 1, going_on);
    }
}

}  // namespace tourney
