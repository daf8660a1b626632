/// Awkward names, and events made of them.
#pragma once

#include "events/sheet/event_sheet.hpp"
#include "formats/machine.hpp"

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
inline EventSheet::Tree drawn_tree(const std::string& format, std::uint32_t count,
                                   std::vector<EventSheet::Decided> results = {},
                                   std::size_t byes_first = 0) {
    Placing draw{place_ranks({}, count), std::vector<std::uint32_t>(count)};
    std::ranges::replace_if(draw.places, [&](Entrant rank) { return rank >= count; }, bye);
    draw.places.insert(draw.places.begin(), byes_first, bye);
    std::iota(draw.seeds.begin(), draw.seeds.end(), 0U);
    Machine machine(compile_spec(format, count), draw);
    for (const EventSheet::Decided& decided : results) {
        if (machine.stage(0).take(decided.result).refusal) {
            throw std::logic_error("a result does not fit the bracket");
        }
    }
    return {machine.stage(0).bracket(), draw.seeds, std::move(results)};
}

/// Standings, a round's pairings, and a cross-table with a column for everyone.
inline EventSheet league_sheet(std::uint32_t count) {
    EventSheet sheet{"League <i>A</i>", "a round robin", 7, awkward_names(count), {}, {}};
    EventSheet::Grid standings{"Standings", {"Rank", "Name", "Points"}, {true, false, true}, {}};
    EventSheet::Grid pairings{"Round 2", {"Board", "First", "Result", "Second"}, {true}, {}};
    EventSheet::Grid cross{"Cross-table", {"", "Name"}, {true, false}, {}};
    for (std::uint32_t row = 0; row < count; ++row) {
        const std::string number = std::to_string(row + 1);
        standings.rows.push_back({number, sheet.players[row], std::to_string(count - row - 1)});
        if (row % 2 == 1) {
            pairings.rows.push_back(
                {std::to_string((row + 1) / 2), sheet.players[row - 1], "", sheet.players[row]});
        }
        cross.headings.push_back(number);
        cross.numeric.push_back(true);
        std::vector<std::string>& cells = cross.rows.emplace_back();
        cells = {number, sheet.players[row]};
        cells.insert(cells.end(), row, "0");
        cells.emplace_back("×");
        cells.resize(count + 2, "1");
    }
    sheet.grids = {standings, pairings, cross};
    return sheet;
}

}  // namespace tourney::test
