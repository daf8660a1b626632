#include "competitions/explain/table_words.hpp"

#include "core/text.hpp"
#include "rules/tiebreaks/tie_breaker.hpp"

#include <fmt/format.h>

namespace tourney {
namespace {

void add_points(std::vector<std::string>& lines, const TableRules& table) {
    const auto shown = [](std::int32_t points) { return points / double{one_point}; };
    const auto add_split = [&](std::string_view when, const TableRules::Split& split) {
        lines.push_back(fmt::format("{}: {} for the winner and {} for the loser.", when,
                                    shown(split[0]), shown(split[1])));
    };
    lines.push_back(table.by_score
                        ? "Points: each side's own score."
                        : fmt::format("Points: {} for a win, {} for a tie and {} for a loss.",
                                      shown(table.points[0]), shown(table.points[1]),
                                      shown(table.points[2])));
    if (table.level_game != TableRules::LevelGame::tie) {
        lines.emplace_back(table.level_game == TableRules::LevelGame::overtime
                               ? "A level game goes to overtime, and then to a shoot-out."
                               : "A level game goes to a shoot-out.");
    }
    if (table.overtime) {
        add_split(
            table.overtime == table.shootout ? "After overtime or a shoot-out" : "After overtime",
            *table.overtime);
    }
    if (table.shootout && table.shootout != table.overtime) {
        add_split("After a shoot-out", *table.shootout);
    }
    if (table.forfeit || table.forfeit_won) {
        add_split("A forfeit", {table.forfeit_win(), table.forfeit_loss()});
    }
    if (const auto& score = table.forfeit_score) {
        lines.push_back(
            fmt::format("A forfeit without a score counts as {}-{}.", (*score)[0], (*score)[1]));
    }
    if (table.no_result) {
        lines.push_back(fmt::format("No result: {} for each side.", shown(*table.no_result)));
    }
    for (const Bonus& bonus : table.bonuses) {
        lines.push_back(fmt::format("Bonus: {}.", bonus.text));
    }
    for (const std::string& count : table.counts) {
        std::string header = printable(count);
        std::ranges::replace(header, ' ', '_');
        lines.push_back(fmt::format("Results give the {} in the columns home_{} and away_{}.",
                                    printable(count), header, header));
    }
}

void add_order(std::vector<std::string>& lines, std::vector<std::string> order,
               std::span<const TieBreak> steps, Procedure procedure,
               std::span<const std::string> counts) {
    for (const TieBreak& step : before_lot(steps)) {
        // A ranking's stand-ins for the strength and for the lot are columns without a name.
        const bool is_stand_in = step.is(Measure::Kind::column) && step.reads.empty();
        if (step.name != "lot") {
            order.push_back(is_stand_in ? "the " + step.name : tiebreak_in_words(step, counts));
        }
    }
    order.emplace_back("a lot");
    lines.emplace_back("The order goes by:");
    for (std::size_t step = 0; step < order.size(); ++step) {
        lines.push_back(fmt::format("  {}. {}", step + 1, order[step]));
    }
    if (procedure == Procedure::one_at_a_time) {
        lines.emplace_back(
            "These pick one entrant at a time. They start again whenever anyone drops "
            "out, and after each pick.");
    }
}

void add_heat_points(std::vector<std::string>& lines, const HeatRules& rules) {
    if (rules.by_score) {
        lines.emplace_back("Points: each entrant's own score.");
        return;
    }
    for (const auto& [name, points] : rules.kinds) {
        std::vector<double> shown(points.size());
        std::ranges::transform(points, shown.begin(),
                               [](std::int32_t one) { return one / double{one_point}; });
        lines.push_back(shown.empty() ? "Points: one for each entrant beaten in a full heat."
                                      : fmt::format("Points by place{}: {}.",
                                                    name.empty() ? "" : " in a " + printable(name),
                                                    fmt::join(shown, ", ")));
    }
    lines.emplace_back(rules.splits_points
                           ? "Those who share a place split the points of the places they cover."
                           : "Those who share a place each get its points.");
}

void add_heats(std::vector<std::string>& lines, const HeatRules& rules) {
    if (rules.knocks_out()) {
        lines.push_back(fmt::format("The best {} of each heat of {} go on, until one heat is left.",
                                    rules.through, rules.size));
        return;
    }
    const std::string rounds = rules.rounds > 0 ? "It has " + counted(rules.rounds, "round")
                                                : "The results list its rounds";
    constexpr std::array seatings{"neighbours in the standings", "as few repeats as can be found",
                                  "entrants who are drawn by lot"};
    if (rules.size > 0) {
        lines.push_back(fmt::format("{} of heats of {}, with {}.", rounds, rules.size,
                                    seatings.at(static_cast<std::size_t>(rules.pairing))));
    } else {
        lines.push_back(rounds + (rules.keeps_starters
                                      ? ". A heat to come has the entrants of the heat before it."
                                      : ". Everyone is in each heat."));
    }
    add_heat_points(lines, rules);
    const std::string usual =
        rules.kinds.size() > 1 ? " in a " + printable(rules.kinds[0].name) : "";
    const std::array words{"more wins" + usual + ", then more second places, and so on",
                           "more wins" + usual, std::string("the higher total score")};
    std::vector<std::string> order{"points"};
    for (const TieBreak& tiebreak : before_lot(rules.tiebreaks)) {
        const auto step = static_cast<std::size_t>(heat_step(tiebreak));
        order.push_back(step < words.size() ? words.at(step) : tiebreak_in_words(tiebreak, {}));
    }
    add_order(lines, std::move(order), {}, Procedure::in_order, {});
}

}  // namespace

bool is_told_in_words(std::string_view option) {
    return option == "tiebreaks" ||
           (option != "walkover" &&
            std::ranges::any_of(common_table_options,
                                [&](const Option& one) { return one.name == option; }));
}

std::vector<std::string> table_in_words(const Competition& competition,
                                        const Competition::Node& node) {
    std::vector<std::string> lines;
    const Entry& entry = node.entry;
    if (const TableRules* table = node.rules->table) {
        if (entry.carried_from != nobody) {
            constexpr std::array shares{"", "all its points", "half its points",
                                        "half its points, rounded up",
                                        "half its points, rounded down"};
            lines.push_back(
                fmt::format("Each entrant starts with its matches from {}, and with {}.",
                            quote(competition.stages[entry.carried_from].name),
                            shares.at(static_cast<std::size_t>(table->carry))));
        }
        add_points(lines, *table);
        const char* const merit =
            node.rules->pairing().by_record() ? "wins, and then fewer losses" : "points";
        add_order(lines, std::vector<std::string>(table->by_share ? 0 : 1, merit), table->tiebreaks,
                  table->procedure, table->counts);
    } else if (node.rules->plays_heats()) {
        add_heats(lines, *node.rules->heats);
    } else if (!entry.ranking.empty()) {
        add_order(lines, {}, entry.ranking, entry.procedure,
                  entry.tables.empty() ? std::span<const std::string>()
                                       : competition.rules(entry.tables[0]).table->counts);
    }
    return lines;
}

}  // namespace tourney
