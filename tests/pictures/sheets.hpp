/// Awkward names, and events made of them.
#pragma once

#include "competitions/format.hpp"
#include "events/sheet/event_sheet.hpp"
#include "rules/machine/machine.hpp"

#include <numeric>

namespace tourney::test {

/// The first are markup, too long, or in other scripts.
inline std::vector<std::string> awkward_names(std::uint32_t count) {
    std::vector<std::string> names{"<script>document.title='run'</script>",
                                   "Verein für Leibesübungen und Rasensport Oberniederstadt e. V.",
                                   "北京朝阳青年围棋俱乐部",
                                   "نادي النجوم الرياضي لكرة القدم والشطرنج",
                                   "</title></text></svg><img src=x>",
                                   "Локомотив Заречье",
                                   "सूर्य नगर शतरंज मंडल",
                                   "Tom &amp; \"Jerry\" ]]> 🏆",
                                   std::string(60, 'W'),
                                   "Odd\uFFFFone"};
    while (names.size() < count) {
        names.push_back("Harbour Town " + std::to_string(names.size() + 1));
    }
    names.resize(count);
    return names;
}

/// A bracket with the standard seeding, in which entrant k is seed k + 1, after so many byes.
inline BracketView drawn_tree(const std::string& format, std::uint32_t count,
                              std::vector<BracketView::Decided> results = {},
                              std::size_t byes_first = 0) {
    Placing draw{place_ranks({}, count), std::vector<std::uint32_t>(count)};
    std::ranges::replace_if(draw.places, [&](Entrant rank) { return rank >= count; }, bye);
    draw.places.insert(draw.places.begin(), byes_first, bye);
    std::iota(draw.seeds.begin(), draw.seeds.end(), 0U);
    Machine machine(compile_format({format}, count), draw);
    for (const BracketView::Decided& decided : results) {
        if (machine.stage(0).take(decided.result).refusal) {
            throw std::logic_error("a result does not fit the bracket");
        }
    }
    return {machine.stage(0).bracket(), draw.seeds, std::move(results)};
}

/// Standings, a round's pairings, and a cross-table with a column for everyone.
inline EventSheet league_sheet(std::uint32_t count) {
    EventSheet sheet{"League <i>A</i>", "a round robin", 7, awkward_names(count)};
    MatchSheet& pairings = sheet.matches.emplace_back();
    CrossTable& cross = sheet.cross_tables.emplace_back(CrossTable{{}, true});
    for (std::uint32_t row = 0; row < count; ++row) {
        const SheetPlayer player{row + 1, sheet.players[row], sheet.players[row]};
        sheet.standings.lines.push_back({player, row + 1});
        if (row % 2 == 1) {
            pairings.lines.emplace_back().sides = {cross.lines.back().player, player};
        }
        cross.lines.push_back({player, 0.5, std::vector<std::string>(row, "0")});
        cross.lines.back().marks.emplace_back("×");
        cross.lines.back().marks.resize(count, "1");
    }
    return sheet;
}

}  // namespace tourney::test
