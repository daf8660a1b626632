#include "events/steps/change.hpp"

#include "core/text.hpp"
#include "events/steps/terms.hpp"

#include <ctime>
#include <tuple>

namespace tourney::events {

std::vector<LogEntry> Change::log() const {
    std::vector<LogEntry> entries;
    entries.reserve(said.size());
    for (const std::string& line : said) {
        entries.push_back({time, line});
    }
    return entries;
}

std::string time_now() {
    const std::time_t now = std::time(nullptr);
    std::tm parts{};
    gmtime_r(&now, &parts);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

Event new_event(const std::string& name, const Format& format, const std::string& draw,
                std::uint64_t seed, const PluginSource& plugins) {
    Event event;
    event.name = checked_text(name, "an event's name");
    check_format(format);
    event.format = format.spec;
    event.competition = format.text;
    if (!draw.empty()) {
        std::ignore = plugins.open_draw(draw);
    }
    event.draw = draw;
    event.seed = seed;
    event.created = time_now();
    return event;
}

void reset(Change& change) {
    change.say("Cleared " + counted(change.event.matches.size(), "match", "matches") +
               ", and kept " + counted(change.event.players.size(), "player"));
    if (const auto requested =
            std::ranges::count(change.event.matches, Result::Kind::requested_bye, &Match::kind);
        requested > 0) {
        change.say("Among them: " +
                   counted(static_cast<std::uint64_t>(requested), "requested bye"));
    }
    if (!change.event.forbidden.empty()) {
        change.say("Kept " + counted(change.event.forbidden.size(), "forbidden pair"));
    }
    change.state.rewrite([&](Event& event) {
        take_back_rounds(event, 0, 0);
        clear_draw(event, change.state.rules(0));
        event.matches.clear();
        for (Player& player : event.players) {
            player.withdrawn = false;
        }
    });
}

}  // namespace tourney::events
