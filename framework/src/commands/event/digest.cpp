/// Checkpoints store this digest, so the text behind it is frozen, and shares no code with the
/// export that it resembles. A new fact about an event may be added to the text only where it
/// differs from its default: an event without that fact then keeps its digest.
#include "commands/event/digest.hpp"

#include "parallel/fingerprint.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <tourney/sdk/field.hpp>

namespace tourney::commands {
namespace {

using Facts = nlohmann::ordered_json;

Facts player_or_null(events::Id player) {
    return player == events::no_one ? Facts() : Facts(player);
}

Facts facts_of(const events::Player& player) {
    return {{"id", player.id},
            {"name", player.name},
            {"rating", player.rating ? Facts(*player.rating) : Facts()},
            {"club", player.club},
            {"withdrawn", player.withdrawn},
            {"details", player.details}};
}

Facts facts_of(const events::StageDraw& stage) {
    Facts places = Facts::array();
    std::ranges::transform(stage.places, std::back_inserter(places), player_or_null);
    Facts facts{{"places", places}, {"seeds", stage.ranking}, {"rounds", stage.rounds}};
    if (!stage.drops.empty()) {
        facts["drops"] = stage.drops;
    }
    if (!stage.level.empty()) {
        facts["shared_seeds"] = stage.level;
    }
    return facts;
}

Facts facts_of(const events::Match& match) {
    if (match.heat) {
        Facts facts{match.id, match.stage, match.round, match.heat->kind, match.is_open()};
        for (const auto& [player, place, mark, score, bonus] : match.heat->seats) {
            facts.push_back({player, place, mark, score ? Facts(*score) : Facts(), bonus});
        }
        return facts;
    }
    const std::optional score = events::score_of(match);
    Facts facts{{"id", match.id},
                {"stage", match.stage + 1},
                {"round", match.round},
                {"first", match.first},
                {"second", player_or_null(match.second)},
                {"status", events::status_of(match)},
                {"score", score ? Facts(*score) : Facts()},
                {"bye_hundredths", match.points},
                {"sided", match.first_at_home},
                {"paired", match.paired},
                {"rated", match.rated},
                {"label", match.label},
                {"reported", match.time}};
    // The score has their total, and the number of legs is all else that the odds depend on.
    if (!match.games.empty()) {
        facts["games"] = match.games.size();
    }
    if (match.neutral) {
        facts["neutral"] = true;
    }
    return facts;
}

std::string text_of(const Facts& facts) {
    return facts.dump(-1, ' ', false, Facts::error_handler_t::replace);
}

template <class Item> std::string text_of(std::string_view key, const std::vector<Item>& items) {
    std::string text = fmt::format(",\n \"{}\": [", key);
    for (const Item& item : items) {
        text += (&item == items.data() ? "\n  " : ",\n  ") + text_of(facts_of(item));
    }
    return text + "]";
}

}  // namespace

std::string event_digest(const events::Event& event, double unrated) {
    std::string text = text_of({{"tourney_event", 1},
                                {"name", event.name},
                                {"format", event.format},
                                {"draw", event.draw},
                                {"seed", std::to_string(event.seed)},
                                {"created", event.created},
                                {"last_player", event.last_player},
                                {"details", event.details}});
    text.pop_back();
    text += event.competition;
    text += event.defaults > 2 ? fmt::format("defaults {}", event.defaults) : "";
    for (const auto& [first, second, first_round, last_round] : event.forbidden) {
        text += text_of({{"forbidden", {first, second, first_round, last_round}}});
    }
    for (const auto& [player, round, points] : event.virtual_points) {
        text += text_of({{"virtual_points", {player, round, points}}});
    }
    text += text_of("players", event.players);
    text += text_of("stages", event.stages);
    text += text_of("matches", event.matches);
    return digest(text + ",\n \"log\": []}\n" + to_text(unrated));
}

}  // namespace tourney::commands
