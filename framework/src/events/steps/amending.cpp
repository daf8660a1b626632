#include "events/steps/amending.hpp"

#include "competitions/read/description.hpp"
#include "core/text.hpp"
#include "events/exchange/trf/trf.hpp"
#include "rules/stages/swiss/pairing_system.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

const StageRules& last_rules(const EventState& state) {
    return state.rules(state.all_rules().size() - 1);
}

void require_settings(const EventState& state, bool needs_rounds) {
    const Event& event = state.event();
    const PairedRounds& rules = last_rules(state).pairing();
    const std::uint32_t paired = event.rounds_paired(event.current_stage());
    std::string cause;
    std::string options;
    if (rules.lacks_system) {
        const auto code = event.details.find(trf_system_detail);
        cause = "Tourney does not have the event's pairing system" +
                (code != event.details.end() ? ", " + quote(code->second) : "");
        options += paired < dutch_pairing.most_rounds ? " ⟨pairing dutch⟩" : " ⟨pairing split⟩";
    }
    if (rules.lacks_count && needs_rounds) {
        cause += rules.lacks_system ? ", and " : "";
        cause += "the odds depend on the number of rounds, which is not known";
        options += fmt::format(" ⟨rounds {}⟩", likely_rounds(paired, event.players.size()));
    }
    if (!cause.empty()) {
        throw BadInput(
            fmt::format("{}; say how the event goes on, as in `event amend{}`", cause, options));
    }
}

void amend_rounds(const EventState& state, Event& event, std::uint64_t rounds) {
    if (last_rules(state).pairing().is_accelerated) {
        throw BadInput("the acceleration was worked out from the number of rounds, so that stays; "
                       "after the last round, `event pair ⟨force⟩` adds one");
    }
    std::uint32_t latest = 0;
    for (const Match& match : event.matches) {
        latest = std::max(latest, match.stage + 1 == state.all_rules().size() ? match.round : 0);
    }
    if (rounds < latest) {
        throw BadInput(fmt::format("the event has a match or a bye in round {0}, so it needs at "
                                   "least that many: `event amend ⟨rounds {0}⟩`",
                                   latest));
    }
    set_in_last_stage(event, "rounds", std::to_string(rounds));
}

void amend_pairing(const PairedRounds& rules, Event& event, const std::string& system) {
    if (!rules.lacks_system) {
        throw BadInput("the event has a pairing system already, and keeps it");
    }
    if (system.empty() || system.find_first_of(",+") != std::string::npos) {
        throw BadInput(quote(system) + " is not the name of a pairing system, such as dutch");
    }
    if (fold(system) != "dutch" && rules.initial_opener != Opener::by_lot) {
        set_in_last_stage(event, "initial-colour", "lot");
    }
    if (fold(system) != "dutch" && rules.is_accelerated) {
        set_in_last_stage(event, "acceleration", "none");
    }
    set_in_last_stage(event, "pairing", fold(system));
}

}  // namespace

void set_in_last_stage(Event& event, std::string_view key, std::string_view value) {
    const Format format{event.format, event.competition};
    event.format =
        with_setting(format, description_of(format).stages.back().name.text, key, value).spec;
}

std::uint32_t likely_rounds(std::uint32_t paired, std::size_t players) {
    const auto size = static_cast<std::uint32_t>(std::max<std::size_t>(players, 2));
    return std::max(paired + 1, PairedRounds().count(size));
}

void amend(Change& change, std::optional<std::uint64_t> rounds,
           const std::optional<std::string>& pairing) {
    if (!last_rules(change.state).lets_leave()) {
        throw BadInput("only a format that ends in a Swiss by rounds can be amended");
    }
    change.state.rewrite([&](Event& event) {
        if (rounds) {
            amend_rounds(change.state, event, *rounds);
        }
        if (pairing) {
            amend_pairing(last_rules(change.state).pairing(), event, *pairing);
        }
        check_format(format_of(event));
    });
    change.say("The format is now " + change.event.format);
}

void require_pairing_system(const EventState& state) {
    require_settings(state, false);
}

void require_whole_format(const EventState& state) {
    require_settings(state, true);
}

void take_chess_order(Event& event) {
    const Format format{event.format, event.competition};
    if (std::ranges::any_of(stage_rules_of(format),
                            [](const auto& rules) { return rules->legs == 2; })) {
        event.format = with_default(format, "round-robin", "order", "fide").spec;
    }
}

}  // namespace tourney::events
