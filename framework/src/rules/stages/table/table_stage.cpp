#include "rules/stages/table/table_stage.hpp"

namespace tourney {

TableStageRules::TableStageRules(const Options& options) : points_table(read_table_rules(options)) {
    table = &points_table;
    uses_seeds = table->uses(Measure::Kind::seed);
}

MatchRule TableStageRules::rule_with(std::uint8_t games, Opener opener) const {
    const bool has_overtime = table->level_game == TableRules::LevelGame::overtime;
    MatchRule rule{.games = games,
                   .opener = opener,
                   .decisive = needs_winner || (games > 1 && !table->draws_games),
                   .scored = table->uses_scores(),
                   .extra_time = has_overtime && games > 1,
                   .detailed = games == 1 && (table->reads_endings() || !table->counts.empty()),
                   .may_end_level = games > 1 && !needs_winner};
    if (games == 1 && table->level_game != TableRules::LevelGame::tie) {
        rule.decisive = false;
        rule.goes_on = has_overtime ? Decided::overtime : Decided::shootout;
    }
    return rule;
}

void TableStageRules::play_in_groups(const Options& options, MatchRules& all_rules) {
    const auto groups = static_cast<std::uint32_t>(options.integer("groups"));
    frame = {groups > 1 ? Shape::groups : Shape::list, groups};
    needs_winner = table->level_game != TableRules::LevelGame::tie;
    match_rules = {add_rule(all_rules, rule_with(table->best_of, Opener::left))};
}

TableStage::TableStage(const TableRules& rules, std::uint32_t groups, std::uint32_t field)
    : rules_(&rules), groups_(groups), book_(rules, field), group_of_(field, no_group) {}

void TableStage::open_book(const std::function<std::uint32_t(std::uint32_t)>& matches_in) {
    for (const Entrant earlier : book_.members()) {
        group_of_[earlier] = no_group;
    }
    book_.reset(members());
    is_last_.clear();
    const std::size_t width = places().size() / groups_;
    for (std::uint32_t group = 0; group < groups_; ++group) {
        const std::span group_places = places().subspan(group * width, width);
        const std::uint32_t matches = matches_in(count_members(group_places));
        for (const Entrant entrant : group_places) {
            if (entrant != bye) {
                group_of_[entrant] = group;
                book_.expect_matches(entrant, matches);
            }
        }
    }
}

void TableStage::rank_last(Entrant entrant) {
    is_last_.resize(book_.field());
    is_last_[entrant] = 1;
}

void TableStage::refine_by_merit(TableOrder& order) const {
    if (!rules_->by_share) {
        order.refine([&](Entrant entrant) { return book_.points(entrant); });
    }
}

std::string TableStage::merit_name(Entrant ahead, Entrant behind) const {
    return book_.points(ahead) != book_.points(behind) ? "points" : "play-off";
}

void TableStage::put_last(TableOrder& order) const {
    if (!is_last_.empty()) {
        order.refine([&](Entrant entrant) { return -is_last_[entrant]; });
    }
}

void TableStage::order_in_groups(TableOrder& order, bool is_final) const {
    order.reset(book_, seeds(), group_of_);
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
    order.reset(book_, seeds(), group_of_);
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
    const std::span steps = before_lot(rules_->tiebreaks);
    order_.draw_lots(members().size(), lots);
    order_in_groups(order_, true);
    refine_by_custom(order_);
    std::span order = order_.break_ties(steps, rules_->procedure);
    if (groups_ > 1) {
        finish.group_width = static_cast<std::uint32_t>(places().size() / groups_);
        finish.by_group.assign(places().size(), bye);
        find_tiers(order, tiers_);
        for (const Entrant entrant : order) {
            finish.by_group[(group_of_[entrant] * finish.group_width) + tiers_[entrant]] = entrant;
        }
        order_.draw_lots_again(lots);
        order_across_groups(order_, true, tiers_);
        order = order_.break_ties(steps, Procedure::in_order);
    }
    finish.order.assign(order.begin(), order.end());
}

Levels TableStage::levels(OpponentsTieBreaks opponents) const {
    std::span steps = before_lot(rules_->tiebreaks);
    if (opponents == OpponentsTieBreaks::left_to_lot) {
        steps = {steps.begin(), std::ranges::find_if(steps, &TieBreak::goes_by_opponents)};
    }
    TableOrder order;
    order.draw_no_lots(members().size());
    order_in_groups(order, true);
    refine_by_custom(order);
    const std::span sorted = order.break_ties(steps, rules_->procedure);
    Levels found{{order.levels().begin(), order.levels().end()}, {}};
    if (groups_ > 1) {
        // The tie-breaks get their values tier by tier. A second pass then leaves the tiers out,
        // since a lot may yet move an entrant from one tier to another.
        std::vector<std::uint32_t> tiers;
        find_tiers(sorted, tiers);
        order_across_groups(order, true, tiers);
        TieBreaker::Shown shown;
        order.break_ties(steps, Procedure::in_order, &shown);
        std::ranges::fill(tiers, 0);
        order_across_groups(order, true, tiers);
        for (const std::vector<double>& values : shown) {
            order.refine([&](Entrant member) { return values[member]; });
        }
        found.across.assign(order.levels().begin(), order.levels().end());
    }
    return found;
}

/// Applies any lots to an order whose ties have been broken. It then sorts the lines, and keeps
/// those who are level as they were.
void TableStage::read_ranks(TableOrder& order, std::span<const TieBreak> steps,
                            const StandingsQuery& query, bool is_within_groups,
                            std::vector<StandingsLine>& lines) const {
    const std::vector<std::uint64_t> before_lots(order.levels().begin(), order.levels().end());
    if (before_lot(steps).size() < steps.size()) {
        order.refine_by_lot();
    }
    if (is_within_groups && !query.places_by_lot.empty()) {
        order.refine([&](Entrant one) { return -static_cast<double>(query.places_by_lot[one]); });
    }
    const auto level = [&](const StandingsLine& line) { return order.levels()[line.entrant]; };
    const auto cause = [&](Entrant ahead, Entrant behind) -> std::string {
        if (before_lots[ahead] == before_lots[behind]) {
            return "lot";
        }
        const std::uint8_t step = order.parted_by(ahead);
        return step == TableOrder::by_merit ? merit_name(ahead, behind) : steps[step].name;
    };
    std::ranges::stable_sort(lines, {}, level);
    std::size_t group_begin = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        StandingsLine& line = lines[index];
        line.group = is_within_groups && groups_ > 1 ? group_of_[line.entrant] : no_group;
        line.parted_by.clear();
        group_begin = line.group == lines[group_begin].group ? group_begin : index;
        const bool shares = index > 0 && level(line) == level(lines[index - 1]);
        line.rank =
            shares ? lines[index - 1].rank : static_cast<std::uint32_t>(index - group_begin + 1);
        if (index > group_begin && !shares && is_within_groups) {
            lines[index - 1].parted_by = cause(lines[index - 1].entrant, line.entrant);
        }
    }
}

std::vector<StandingsLine> TableStage::standings(const StandingsQuery& query, Random lots) const {
    std::vector<TieBreak> all = rules_->tiebreaks;
    if (!query.tiebreaks.empty()) {
        all.resize(rules_->by_share ? 1 : 0);
        std::ranges::copy(query.tiebreaks, std::back_inserter(all));
    }
    const std::span steps = before_lot(all);
    TableOrder order;
    TieBreaker::Shown shown;
    order.draw_lots(members().size(), lots);
    order_in_groups(order, false);
    if (query.tiebreaks.empty()) {
        refine_by_custom(order);
    }
    order.break_ties(steps, rules_->procedure, &shown);
    std::vector<StandingsLine> lines;
    for (const Entrant member : members()) {
        StandingsLine line{member, 0, no_group, book_.points(member) / double{one_point}};
        for (std::size_t column = 0; column < steps.size(); ++column) {
            const TieBreak& step = steps[column];
            if (!order.is_dropped(step) && std::ranges::count(steps.first(column), step) == 0) {
                line.tiebreaks.emplace_back(step, step.shown(shown[column][member]));
            }
        }
        lines.push_back(std::move(line));
    }
    read_ranks(order, all, query, true, lines);
    if (groups_ > 1 && query.across_groups) {
        std::vector<std::uint32_t> tiers(book_.field());
        for (const StandingsLine& line : lines) {
            tiers[line.entrant] = line.rank;
        }
        order.sort();
        order.draw_lots_again(lots);
        order_across_groups(order, false, tiers);
        order.break_ties(steps, Procedure::in_order);
        read_ranks(order, all, query, false, lines);
    }
    return lines;
}

}  // namespace tourney
