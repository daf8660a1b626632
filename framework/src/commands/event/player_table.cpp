#include "commands/event/player_table.hpp"

#include "competitions/format_columns.hpp"
#include "events/columns.hpp"
#include "events/progress.hpp"
#include "loader/draw_rows.hpp"

namespace tourney::commands {

std::vector<events::Player> players_in(const std::string& file, const TableOptions& tables,
                                       const events::EventState& state,
                                       const events::PluginSource& plugins, bool takes_namesakes) {
    const events::Event& event = state.event();
    std::vector also_read = columns_of_format({event.format, event.competition});
    try {
        if (!event.draw.empty()) {
            std::ranges::copy_if(draw_columns(*plugins.open_draw(event.draw)),
                                 std::back_inserter(also_read), std::not_fn(&std::string::empty));
        }
    } catch (const BadInput&) {
        // Registering players needs no draw, so its folder may be left off the search path.
        if (!tables.renamed.empty()) {
            throw;
        }
    }
    std::vector<std::string> columns = events::player_columns();
    std::ranges::copy(also_read, std::back_inserter(columns));
    check_renamed(tables, columns);
    std::vector players =
        events::read_players(file, tables, also_read,
                             takes_namesakes ? std::span<const events::Player>() : event.players);
    if (!tables.renaming(columns::rating)) {
        refuse_unread_ratings(state, players);
    }
    const auto lack_clubs = [](const std::vector<events::Player>& all) {
        return std::ranges::all_of(all, &std::string::empty, &events::Player::club);
    };
    if (event.draw == "clubs" && lack_clubs(players) && lack_clubs(event.players) &&
        !tables.renaming("club")) {
        throw BadInput(
            source_name(file) +
            " gives nobody a club, and the draw is by clubs; name "
            "the column with ⟨column club=HEADER⟩, or say that there is none with ⟨column club=⟩");
    }
    return players;
}

std::vector<std::string> with_rounds_needed(const events::EventState& state,
                                            std::vector<std::string> said) {
    if (std::string advice = tell_rounds_needed(state); !advice.empty()) {
        said.push_back(std::move(advice));
    }
    return said;
}

}  // namespace tourney::commands
