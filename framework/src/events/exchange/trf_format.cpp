/// From a TRF file's records to a format.
#include "core/spec.hpp"
#include "core/text.hpp"
#include "events/exchange/trf.hpp"
#include "formats/round_robin/berger.hpp"
#include "formats/swiss/pairing_system.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

bool system_has(const Trf& trf, std::string_view word) {
    return trf.rules.system.find(word) != std::string::npos;
}

/// A setting that the spec has already stays as it is.
void offer_setting(Spec& spec, const std::string& key, const std::string& value) {
    if (!spec.sets(key)) {
        spec.settings.emplace_back(key, value);
    }
}

bool is_dutch(const Spec& spec) {
    return std::ranges::any_of(spec.settings, [](const auto& setting) {
        return fold(setting.first) == "pairing" && fold(setting.second) == "dutch";
    });
}

/// Only programs that pair by FIDE's rules write an initial colour or virtual points.
bool calls_for_dutch(const Trf& trf) {
    const bool has_signs = trf.rules.begins_with_white || !trf.virtual_points.empty();
    return trf.rounds_paired <= dutch_pairing.most_rounds &&
           (system_has(trf, "dutch") || (has_signs && trf.rules.own_format.empty()));
}

void offer_points(Spec& spec, const TrfRules& rules) {
    if (rules.bye && spec.name == "swiss" && !spec.sets("points") && !spec.sets("wins")) {
        offer_setting(spec, "bye", points_text(*rules.bye));
    }
    if (rules.points != TableRules().points) {
        offer_setting(spec, "points",
                      fmt::format("{}/{}/{}", points_text(rules.points[0]),
                                  points_text(rules.points[1]), points_text(rules.points[2])));
    }
    std::string list;
    for (const std::string& name : rules.tiebreaks) {
        list += (list.empty() ? "" : "/") + name;
    }
    if (!list.empty()) {
        offer_setting(spec, "tiebreaks", list);
    }
}

/// Without a stated number, the rounds of the file are all, unless it shows that more will come.
void offer_rounds(Spec& spec, const Trf& trf, bool is_given) {
    const auto size = static_cast<std::uint32_t>(trf.players.size());
    const bool has_more =
        !trf.history.empty() && trf.history.back().match.round > trf.rounds_paired;
    const bool looks_whole = is_dutch(spec) || trf.details.contains("end date") ||
                             (!is_given && trf.rounds_paired >= PairedRounds().count(size));
    if (trf.rules.rounds > 0 || (trf.rounds_paired > 0 && looks_whole && !has_more)) {
        offer_setting(spec, "rounds",
                      std::to_string(std::max(trf.rules.rounds, trf.rounds_paired)));
    }
}

void offer_colour(Spec& spec, const Trf& trf) {
    if (is_dutch(spec) && trf.rules.begins_with_white) {
        offer_setting(spec, "initial-colour", *trf.rules.begins_with_white ? "white" : "black");
    }
}

void offer_swiss(Spec& spec, Trf& trf, bool is_given) {
    const bool sets_acceleration = spec.sets("acceleration");
    if (calls_for_dutch(trf)) {
        offer_setting(spec, "pairing", "dutch");
    }
    offer_rounds(spec, trf, is_given);
    offer_colour(spec, trf);
    if (is_dutch(spec) && system_has(trf, "baku")) {
        offer_setting(spec, "acceleration", "baku");
    }
    if (!is_dutch(spec) && !trf.virtual_points.empty()) {
        trf.warnings.emplace_back(
            "only pairing=dutch has virtual points, so the file's are left out");
    }
    if (!is_dutch(spec) || sets_acceleration) {
        trf.virtual_points.clear();
    }
    for (const char* other :
         {"burstein", "dubov", "lim ", "custom", "knockout", "schiller", "scheveningen"}) {
        if (!is_given && (trf.rules.system + " ").find(other) != std::string::npos) {
            trf.warnings.push_back(
                fmt::format("the file's system is {}, which Tourney does not have; "
                            "it is read as {}",
                            quote(trim(trf.rules.system)),
                            is_dutch(spec) ? "FIDE's Dutch system" : "a plain Swiss"));
            return;
        }
    }
    if (!is_given && !is_dutch(spec) && !spec.sets("pairing") &&
        (trf.rules.rounds > trf.rounds_paired || !spec.sets("rounds"))) {
        trf.warnings.emplace_back(
            "the file names no pairing system, so neighbours in the standings will "
            "meet; for FIDE's, import it with ⟨format swiss:pairing=dutch⟩");
    }
}

std::string text_of(const Spec& spec) {
    std::string text = spec.name;
    for (const auto& [key, value] : spec.settings) {
        text += fmt::format("{}{}={}", text.size() == spec.name.size() ? ':' : ',', key, value);
    }
    return text;
}

}  // namespace

std::string format_for(Trf& trf, const std::string& given) {
    const TrfRules& rules = trf.rules;
    const std::string& stated = given.empty() ? rules.own_format : given;
    const std::string kind = split(stated, ':')[0];
    if (!stated.empty() &&
        (stated.find('+') != std::string::npos || (kind != "swiss" && kind != "round-robin"))) {
        return stated;
    }
    const std::string guess = system_has(trf, "robin") ? "round-robin" : "swiss";
    Spec spec = parse_spec(stated.empty() ? guess : stated);
    const std::size_t settings = spec.settings.size();
    if (!rules.own_format.empty() && stated == rules.own_format) {
        // Our own line has all the rules, and round 1 shows how the lot for colours fell.
        if (trf.rounds_paired == 0) {
            offer_colour(spec, trf);
        }
        return spec.settings.size() == settings ? stated : text_of(spec);
    }
    if (stated.empty() && spec.name == "round-robin") {
        const std::uint32_t leg =
            std::max(1U, berger_rounds(static_cast<std::uint32_t>(trf.players.size())));
        const std::uint32_t legs =
            std::max((std::max(trf.rounds_paired, rules.rounds) + leg - 1) / leg,
                     system_has(trf, "double") ? 2U : 1U);
        if (legs > 1) {
            offer_setting(spec, "legs", std::to_string(legs));
        }
    }
    if (spec.name == "swiss" && !spec.sets("wins")) {
        offer_swiss(spec, trf, !given.empty());
    }
    offer_points(spec, rules);
    return text_of(spec);
}

}  // namespace tourney::events
