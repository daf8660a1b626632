/// A TRF file. An event that is imported must have standings, and survive our JSON. A Swiss must
/// be open to a check of its pairings.
#include "events/exchange/trf/trf.hpp"

#include "events/audit.hpp"
#include "events/exchange/import.hpp"
#include "events/exchange/json.hpp"
#include "events/rules.hpp"
#include "events/standings.hpp"
#include "fuzz/target.hpp"
#include "tables/read/encoding.hpp"

void tourney::fuzz::feed(const std::string& bytes) {
    const events::Archive archive = events::import_trf(decode_text(bytes, "file"), "file.trf",
                                                       {"", "", "", "", 1, {}, SearchPath()})
                                        .archive;
    must_succeed([&] {
        require(events::standings_of(archive.state, SearchPath()).lines.size() ==
                archive.state.event().players.size());
        if (archive.state.is_drawn() && archive.state.rules(0).pairs_by_standings() &&
            !archive.state.rules(0).pairing().lacks_system) {
            require(audit(archive.state).rounds <=
                    most_paired_rounds * archive.state.event().stages.size());
        }
        const std::string json = events::to_json(archive);
        require(events::to_json(events::from_json(json)) == json);
    });
    std::vector<std::string> warnings;
    require(!events::write_trf(archive.state, warnings).empty());
}
