#include "rules/stages/table/table_stage.hpp"

namespace tourney {

TableStageRules::TableStageRules(const Options& options) : points_table(read_table_rules(options)) {
    table = &points_table;
    uses_seeds = table->uses(TieBreak::seed);
}

void TableStageRules::play_in_groups(const Options& options, MatchRules& all_rules) {
    const auto groups = static_cast<std::uint32_t>(options.integer("groups"));
    frame = {groups > 1 ? Shape::groups : Shape::list, groups};
    needs_winner = table->best_of > 1;
    match_rules = {
        add_rule(all_rules, {table->best_of, Opener::left, needs_winner, table->uses_scores()})};
}

TableStage::TableStage(const TableRules& rules, std::uint32_t groups, std::uint32_t field)
    : rules_(&rules), groups_(groups), book_(rules, field), group_of_(field, no_group) {}

void TableStage::open_book() {
    for (const Entrant earlier : book_.members()) {
        group_of_[earlier] = no_group;
    }
    book_.reset(members());
    is_last_.clear();
    const std::size_t width = places().size() / groups_;
    for (std::uint32_t group = 0; group < groups_; ++group) {
        for (const Entrant entrant : places().subspan(group * width, width)) {
            if (entrant != bye) {
                group_of_[entrant] = group;
            }
        }
    }
}

void TableStage::rank_last(Entrant entrant) {
    is_last_.resize(book_.field());
    is_last_[entrant] = 1;
}

void TableStage::refine_by_merit(TableOrder& order) const {
    order.refine([&](Entrant entrant) { return book_.points(entrant); });
}

void TableStage::put_last(TableOrder& order) const {
    if (!is_last_.empty()) {
        order.refine([&](Entrant entrant) { return -is_last_[entrant]; });
    }
}

bool TableStage::break_ties(TableOrder& order, std::span<const TieBreak> tiebreaks,
                            Shown* shown) const {
    bool is_drawn = false;
    for (const TieBreak& tiebreak : tiebreaks) {
        std::span<const double> values;
        if (tiebreak.kind != TieBreak::lot) {
            values = order.refine(tiebreak, seeds());
        } else if (!std::exchange(is_drawn, true)) {
            order.refine_by_lot();
        }
        if (shown != nullptr) {
            shown->emplace_back(values.begin(), values.end());
        }
    }
    return is_drawn;
}

void TableStage::order_in_groups(TableOrder& order, bool is_final) const {
    order.reset(book_);
    if (groups_ > 1) {
        order.refine([&](Entrant entrant) { return -static_cast<double>(group_of_[entrant]); });
    }
    if (is_final) {
        put_last(order);
    }
    refine_by_merit(order);
}

void TableStage::order_across_groups(TableOrder& order, bool is_final,
                                     std::span<const std::uint32_t> tiers) const {
    order.reset(book_);
    order.refine([&](Entrant entrant) { return -static_cast<double>(tiers[entrant]); });
    if (is_final) {
        put_last(order);
    }
    TableStage::refine_by_merit(order);
}

void TableStage::find_tiers(std::span<const Entrant> order,
                            std::vector<std::uint32_t>& tiers) const {
    tiers.resize(book_.field());
    Entrant before = nobody;
    for (const Entrant entrant : order) {
        const bool same = before != nobody && group_of_[before] == group_of_[entrant];
        tiers[entrant] = same ? tiers[before] + 1 : 0;
        before = entrant;
    }
}

void TableStage::rank(Random& lots, Finish& finish) {
    const auto sort = [&] {
        if (!break_ties(order_, rules_->tiebreaks)) {
            order_.refine_by_lot();
        }
        return order_.sort();
    };
    order_.draw_lots(members().size(), lots);
    order_in_groups(order_, true);
    refine_by_custom(order_);
    std::span order = sort();
    if (groups_ > 1) {
        finish.group_width = static_cast<std::uint32_t>(places().size() / groups_);
        finish.by_group.assign(places().size(), bye);
        find_tiers(order, tiers_);
        for (const Entrant entrant : order) {
            finish.by_group[(group_of_[entrant] * finish.group_width) + tiers_[entrant]] = entrant;
        }
        order_.draw_lots_again(lots);
        order_across_groups(order_, true, tiers_);
        order = sort();
    }
    finish.order.assign(order.begin(), order.end());
}

Levels TableStage::levels(OpponentsTieBreaks opponents) const {
    const std::span before_lot(
        rules_->tiebreaks.begin(),
        std::ranges::find_if(rules_->tiebreaks, [&](const TieBreak& one) {
            return one.kind == TieBreak::lot ||
                   (opponents == OpponentsTieBreaks::left_to_lot && one.goes_by_opponents());
        }));
    TableOrder order;
    order.draw_no_lots(members().size());
    order_in_groups(order, true);
    refine_by_custom(order);
    break_ties(order, before_lot);
    Levels found{{order.levels().begin(), order.levels().end()}, {}};
    if (groups_ > 1) {
        // The tie-breaks get their values tier by tier. A second pass then leaves the tiers out,
        // since a lot may yet move an entrant from one tier to another.
        std::vector<std::uint32_t> tiers;
        find_tiers(order.sort(), tiers);
        order_across_groups(order, true, tiers);
        Shown shown;
        break_ties(order, before_lot, &shown);
        std::ranges::fill(tiers, 0);
        order_across_groups(order, true, tiers);
        for (const std::vector<double>& values : shown) {
            const double* value = values.data();
            order.refine([&](Entrant /*member*/) { return *value++; });
        }
        found.across.assign(order.levels().begin(), order.levels().end());
    }
    return found;
}

/// Sorts the lines, and keeps those who are level as they were.
void TableStage::read_ranks(const TableOrder& order, bool by_group,
                            std::vector<StandingsLine>& lines) const {
    const auto level = [&](const StandingsLine& line) { return order.levels()[line.entrant]; };
    std::ranges::stable_sort(lines, {}, level);
    std::size_t group_begin = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        StandingsLine& line = lines[index];
        line.group = by_group ? group_of_[line.entrant] : no_group;
        group_begin = line.group == lines[group_begin].group ? group_begin : index;
        const bool shares = index > 0 && level(line) == level(lines[index - 1]);
        line.rank =
            shares ? lines[index - 1].rank : static_cast<std::uint32_t>(index - group_begin + 1);
    }
}

std::vector<StandingsLine> TableStage::standings(const StandingsQuery& query, Random lots) const {
    const std::span tiebreaks =
        query.tiebreaks.empty() ? std::span(rules_->tiebreaks) : query.tiebreaks;
    TableOrder order;
    Shown shown;
    order.draw_lots(members().size(), lots);
    order_in_groups(order, false);
    if (query.tiebreaks.empty()) {
        refine_by_custom(order);
    }
    break_ties(order, tiebreaks, &shown);
    if (!query.places_by_lot.empty()) {
        order.refine([&](Entrant one) { return -static_cast<double>(query.places_by_lot[one]); });
    }
    std::vector<bool> dropped;
    for (const TieBreak& tiebreak : tiebreaks) {
        dropped.push_back(is_dropped(tiebreak, book_));
    }
    std::vector<StandingsLine> lines;
    for (const Entrant member : members()) {
        StandingsLine line{member, 0, no_group, book_.points(member) / double{one_point}};
        for (std::size_t column = 0; column < tiebreaks.size(); ++column) {
            const TieBreak& tiebreak = tiebreaks[column];
            if (tiebreak.kind != TieBreak::lot && !dropped[column] &&
                std::ranges::count(tiebreaks.first(column), tiebreak) == 0) {
                line.tiebreaks.emplace_back(tiebreak,
                                            shown_value(tiebreak, shown[column][lines.size()]));
            }
        }
        lines.push_back(std::move(line));
    }
    read_ranks(order, groups_ > 1, lines);
    if (groups_ > 1 && query.across_groups) {
        std::vector<std::uint32_t> tiers(book_.field());
        for (const StandingsLine& line : lines) {
            tiers[line.entrant] = line.rank;
        }
        order.sort();
        order.draw_lots_again(lots);
        order_across_groups(order, false, tiers);
        break_ties(order, tiebreaks);
        read_ranks(order, false, lines);
    }
    return lines;
}

}  // namespace tourney
