#include "events/exchange/heats_table.hpp"

#include "core/text.hpp"
#include "tables/csv_writer.hpp"

namespace tourney::events {

std::string heats_as_table(const EventState& state, char separator) {
    const std::vector<Match>& heats = state.event().matches;
    if (!std::ranges::all_of(heats, &Match::is_heat)) {
        throw BadInput(
            "a table holds either heats or matches, and this event has both; export JSON");
    }
    std::string text;
    CsvWriter table([&](std::string_view rows) { text += rows; }, separator);
    table.row(split("stage,round,heat,kind,name,place,score,bonus", ','));
    for (const Match& heat : heats) {
        for (const auto& [player, place, mark, score, bonus] : heat.heat->seats) {
            table.count(heat.stage + 1);
            table.count(heat.round);
            table.text(heat.heat->label.empty() ? std::to_string(heat.id) : heat.heat->label);
            table.text(heat.heat->kind);
            table.text(state.names()(player));
            place > 0 ? table.count(place) : table.text(mark_name(mark));
            score ? table.number(*score) : table.text("");
            bonus != 0 ? table.number(static_cast<double>(bonus) / one_point) : table.text("");
            table.end_row();
        }
    }
    table.flush();
    return text;
}

}  // namespace tourney::events
