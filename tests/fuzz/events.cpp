/// An event's JSON. One that is read must write the same again, and be safe to go on with.
#include "events/exchange/json.hpp"
#include "events/standings.hpp"
#include "events/steps/change.hpp"
#include "fuzz/target.hpp"

void tourney::fuzz::feed(const std::string& bytes) {
    events::Archive archive = events::from_json(bytes);
    must_succeed([&] {
        const std::string json = events::to_json(archive);
        require(events::to_json(events::from_json(json)) == json);
    });
    // Any other draw could be the path of a library.
    archive.state.rewrite([](events::Event& event) { event.draw.clear(); });
    require(events::standings_of(archive.state, SearchPath()).lines.size() ==
            archive.state.event().players.size());
    events::Change change(archive.state, SearchPath(), "2026-01-01T00:00:00Z");
    events::pair(change, events::Force::yes);
}
