#include "api/detail/players.hpp"

#include "events/progress.hpp"
#include "tables/note_warnings.hpp"

namespace tourney::api {

std::vector<events::Player> players_in(const std::string& file, const TableOptions& tables,
                                       std::vector<std::string>& warnings) {
    check_renamed(tables, events::player_columns());
    Notes notes;
    std::vector players = events::read_players(file, tables, notes);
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
