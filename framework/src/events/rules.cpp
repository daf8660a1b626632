#include "events/rules.hpp"

#include "competitions/stored_defaults.hpp"
#include "core/text.hpp"
#include "events/columns.hpp"
#include "tables/layout/header.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Before version 3, a competition file had two defaults of its own: a qualifier who had withdrawn
/// kept the place, and a Swiss always ended.
bool has_earlier_file_defaults(const Event& event) {
    return event.defaults < 3 && !event.competition.empty();
}

/// A setting after the file's name then needed no stage, and went to each Swiss that lacked it.
Format with_earlier_file_defaults(Format format) {
    const std::size_t colon = format.spec.rfind(':');
    const bool has_settings = colon != std::string::npos && !fold(format.spec).ends_with(".toml");
    const std::vector settings =
        split(has_settings ? format.spec.substr(colon + 1) : std::string(), ',');
    format.spec += has_settings ? ",withdrawal=forfeit" : ":withdrawal=forfeit";
    for (const std::string& setting : settings) {
        if (const std::vector parts = split(setting, '=');
            parts.size() == 2 && (parts[0] == "pairing" || parts[0] == "rounds")) {
            format = with_default(std::move(format), "swiss", parts[0], parts[1]);
        }
    }
    return format;
}

}  // namespace

void check_format(const Format& format) {
    for (const auto& rules : stage_rules_of(format)) {
        if (rules->pairing().is_accelerated && rules->pairing().set == 0) {
            throw BadInput(
                "acceleration=baku depends on the number of rounds, so give rounds=N too");
        }
    }
}

void check_rounds_are_set(const Format& format) {
    for (const auto& rules : stage_rules_of(format)) {
        if (rules->plays_heats() && rules->heats->needs_calendar) {
            throw BadInput(
                "this competition takes its rounds from a calendar; `event import` reads "
                "one, or give their number, as in ⟨format formula-1:season.rounds=24⟩");
        }
        if (rules->pairing().is_for_chess && rules->pairing().set == 0) {
            throw BadInput(fmt::format("pairing=dutch pairs the last round by rules of its own, so "
                                       "it needs the number of rounds, as in ⟨format {}⟩",
                                       with_default(format, "swiss", "rounds", "5").spec));
        }
    }
}

Format format_of(const Event& event) {
    Format format{event.format, event.competition};
    if (has_earlier_file_defaults(event)) {
        format = with_earlier_file_defaults(format);
    }
    return event.defaults < 3 ? format_as_stored(format) : format;
}

bool lets_swiss_go_on(const Event& event) {
    return !has_earlier_file_defaults(event);
}

bool is_chess(const Event& event) {
    const auto has_fide_id = [](const Player& player) {
        return std::ranges::any_of(player.details, [](const auto& detail) {
            return header_key(detail.first) == "fideid";
        });
    };
    return (event.details.contains("game") && event.details.at("game") == "chess") ||
           std::ranges::any_of(event.players, has_fide_id) ||
           std::ranges::any_of(stage_rules_of(format_of(event)),
                               [](const auto& rules) { return rules->pairing().is_for_chess; });
}

bool has_goals(const Event& event) {
    return std::ranges::any_of(
        event.players, [](const Player& player) { return player.details.contains("attack"); });
}

std::vector<Id> present(const Event& event) {
    std::vector<Id> ids;
    for (const Player& player : event.players) {
        if (!player.withdrawn) {
            ids.push_back(player.id);
        }
    }
    return ids;
}

std::vector<Id> field_of(const Event& event) {
    std::vector<Id> ids = event.stages.empty() ? present(event) : event.stages[0].ranking;
    std::ranges::sort(ids);
    return ids;
}

CompetitionPointer compile_event(const Event& event) {
    const std::vector<Id> field = field_of(event);
    if (field.size() < 2) {
        throw BadInput("the event has " + counted(field.size(), "player") +
                       ", and needs at least 2; `event add NAME...` registers them");
    }
    return compile_format(format_of(event), field_facts(event, field), Use::live_event);
}

std::vector<std::uint32_t> stages_before(const Competition& competition, std::size_t stage) {
    if (stage == 0) {
        return {};
    }
    const Entry& entry = competition.stages[stage].entry;
    std::vector<std::uint32_t> before{entry.seeded_by};
    for (const Source& source : entry.sources) {
        if (std::ranges::count(before, source.stage) == 0) {
            before.push_back(source.stage);
        }
    }
    return before;
}

}  // namespace tourney::events
