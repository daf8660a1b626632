#include "api/detail/players.hpp"

#include "events/progress.hpp"
#include "loader/draw_rows.hpp"
#include "tables/note_warnings.hpp"

namespace tourney::api {

std::vector<events::Player> players_in(const std::string& file, const TableOptions& tables,
                                       const std::string& draw, const events::PluginSource& plugins,
                                       std::vector<std::string>& warnings) {
    std::vector<std::string> for_draw;
    if (!draw.empty() && !tables.renamed.empty()) {
        for_draw = draw_columns(*plugins.open_draw(draw));
        std::erase(for_draw, "");
    }
    std::vector<std::string> columns = events::player_columns();
    std::ranges::copy(for_draw, std::back_inserter(columns));
    check_renamed(tables, columns);
    Notes notes;
    std::vector players = events::read_players(file, tables, notes, for_draw);
    std::ranges::move(warnings_of(notes), std::back_inserter(warnings));
    return players;
}

std::vector<std::string> with_rounds_needed(const events::Event& event,
                                            std::vector<std::string> said) {
    if (std::string advice = tell_rounds_needed(event); !advice.empty()) {
        said.push_back(std::move(advice));
    }
    return said;
}

}  // namespace tourney::api
