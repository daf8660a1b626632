/// From a TRF file's records to a format. The organiser's spec comes first, then the records, and
/// then our own line, if the file has one.
#include "competitions/stored_defaults.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "events/exchange/trf/details.hpp"
#include "events/exchange/trf/points.hpp"
#include "events/exchange/trf/spec_settings.hpp"
#include "events/steps/amending.hpp"
#include "rules/machine/competition.hpp"
#include "rules/stages/round_robin/berger.hpp"
#include "rules/stages/swiss/pairing_system.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

bool system_has(const Trf& trf, std::string_view word) {
    return fold(trf.rules.system).find(word) != std::string::npos;
}

/// A setting that the spec has already stays as it is.
void offer_setting(Spec& spec, const std::string& key, const std::string& value) {
    if (!spec.sets(key) && !value.empty()) {
        spec.settings.emplace_back(key, value);
    }
}

bool is_for_chess(const Spec& spec) {
    return setting_of(spec, "pairing") == "dutch" || setting_of(spec, "pairing") == "other";
}

/// Whether it is one stage of a kind that the records can describe.
bool takes_records(const std::string& spec) {
    const std::string kind = split(spec, ':')[0];
    return spec.find('+') == std::string::npos && (kind == "swiss" || kind == "round-robin");
}

/// Where the records give other points or tie-breaks than those of the table.
void take_table_records(Spec& spec, const TrfRules& rules, const TableRules& table) {
    if (rules.points != TableRules().points && rules.points != table.points) {
        replace_setting(spec, "points", points_setting(rules.points));
    }
    if (rules.bye && rules.bye != table.bye && spec.name == "swiss") {
        replace_setting(spec, "bye", points_text(*rules.bye));
    }
    if (rules.forfeit && rules.forfeit != table.forfeit && spec.name == "swiss") {
        replace_setting(spec, "forfeit", points_text(*rules.forfeit));
    }
    std::vector<std::string> names(table.tiebreaks.size());
    std::ranges::transform(table.tiebreaks, names.begin(), &TieBreak::name);
    if (!rules.tiebreaks.empty() && rules.tiebreaks != names) {
        replace_setting(spec, "tiebreaks", slash_list(rules.tiebreaks));
    }
}

void take_colour(Spec& spec, const TrfRules& rules) {
    if (rules.begins_with_white) {
        replace_setting(spec, "initial-colour", *rules.begins_with_white ? "white" : "black");
    }
}

/// The records that we wrote with it agree with our line, unless someone has edited them.
Spec own_spec(const Trf& trf) {
    const std::string stored = format_as_stored({trf.rules.own_format}).spec;
    Spec spec = parse_spec(stored);
    const std::shared_ptr own = stage_rules_of({stored})[0];
    take_table_records(spec, trf.rules, *own->table);
    if (own->lets_leave()) {
        const auto size = static_cast<std::uint32_t>(std::max<std::size_t>(2, trf.players.size()));
        // A Swiss without a last round is written with one more to come.
        const std::uint32_t written =
            std::max(own->rounds->count(size), trf.rounds_paired + (own->is_open_ended() ? 1 : 0));
        const bool is_edited =
            own->rounds->lacks_count
                ? trf.rules.rounds >= std::max(trf.rounds_paired, 1U)
                : trf.rules.rounds > trf.rounds_paired && trf.rules.rounds != written;
        if (is_edited) {
            replace_setting(spec, "rounds", std::to_string(trf.rules.rounds));
        }
        // Round 1 shows how the lot for colours fell.
        if (is_for_chess(spec) && trf.rounds_paired == 0) {
            take_colour(spec, trf.rules);
        }
    }
    return spec;
}

std::string detail_in(const Trf& trf, const char* name) {
    return trf.details.contains(name) ? trf.details.at(name) : "";
}

std::string digits_of(std::string text) {
    std::erase_if(text, [](char own) { return own < '0' || own > '9'; });
    return text;
}

/// Record 132 dates each round. A file from mid-event may date only the rounds so far, so its list
/// is whole only if it goes further, or up to the day on which the event ends. Else this is 0.
std::uint32_t rounds_dated(const Trf& trf) {
    const std::vector dates = split(tidy(detail_in(trf, "round dates")), ' ');
    if (std::ranges::any_of(dates, [](const auto& own) { return digits_of(own).size() < 6; })) {
        return 0;
    }
    const auto rounds = static_cast<std::uint32_t>(dates.size());
    const bool has_ended = rounds == trf.rounds_paired && rounds > 0 &&
                           digits_of(detail_in(trf, "end date")).ends_with(digits_of(dates.back()));
    return rounds > trf.rounds_paired || has_ended ? rounds : 0;
}

/// A Swiss is paired by FIDE's Dutch system of today, unless the file names another.
bool is_dutch(const Trf& trf) {
    if (trf.rounds_paired > dutch_pairing.most_rounds) {
        return false;
    }
    if (system_has(trf, "dutch")) {
        // FIDE's code without a year stands for the rules in force when the event began.
        const std::string start = trf_dates({detail_in(trf, "start date")})[0];
        const bool is_early = trf.rules.is_coded && digits_of(trf.rules.system).empty() &&
                              !start.empty() && start < "2025/07/01";
        const std::string year = digits_of(trf.rules.system);
        const bool is_old = year.size() == 4 && year.starts_with("20") && year < "2025";
        return !is_early && !is_old;
    }
    const std::array others{"burstein", "dubov",  "keizer", "monrad",       "mahon",
                            "double",   "custom", "knock",  "scheveningen", "schiller"};
    std::string words = " " + fold(trf.rules.system) + " ";
    std::ranges::replace_if(words, [](char own) { return own < 'a' || own > 'z'; }, ' ');
    const bool lacks_acceleration =
        system_has(trf, "accelerat") && !system_has(trf, "baku") && trf.virtual_points.empty();
    return !trf.rules.is_coded && !lacks_acceleration && words.find(" lim ") == std::string::npos &&
           std::ranges::none_of(others, [&](const char* word) { return system_has(trf, word); });
}

Spec recorded_swiss(const Trf& trf, const Spec& given) {
    Spec spec{"swiss", {{"pairing", is_dutch(trf) ? "dutch" : "other"}}};
    const std::uint32_t rounds = trf.rules.rounds > 0 ? trf.rules.rounds : rounds_dated(trf);
    offer_setting(spec, "rounds",
                  rounds > 0 ? std::to_string(std::max(rounds, trf.rounds_paired)) : "unknown");
    take_colour(spec, trf.rules);
    if (system_has(trf, "baku") &&
        (rounds > 0 || given.sets("rounds") || trf.virtual_points.empty())) {
        offer_setting(spec, "acceleration", "baku");
    }
    return spec;
}

/// FIDE's codes end in _G2 for two legs. Only those that begin BERGER keep the plain order in both.
Spec recorded_round_robin(const Trf& trf, const Spec& given) {
    Spec spec{"round-robin", {}};
    const std::string system = fold(trf.rules.system);
    const std::size_t mark = system.rfind("_g");
    const std::string coded = mark != std::string::npos ? system.substr(mark + 2) : "";
    const std::uint32_t leg =
        std::max(1U, berger_rounds(static_cast<std::uint32_t>(trf.players.size())));
    const auto legs = std::max<std::uint64_t>(
        {(std::max({trf.rounds_paired, trf.rules.rounds, rounds_dated(trf)}) + leg - 1) / leg,
         is_digits(coded) ? parse_count("the number of legs", coded, 1, 100) : 1,
         system_has(trf, "double") ? 2U : 1U});
    offer_setting(spec, "legs", legs > 1 && !given.sets("groups") ? std::to_string(legs) : "");
    if (setting_of(given.sets("legs") ? given : spec, "legs") == "2" &&
        !system.starts_with("berger_")) {
        offer_setting(spec, "order", "fide");
    }
    return spec;
}

Spec recorded_spec(const Trf& trf, const Spec& given) {
    const bool all_meet =
        std::ranges::any_of(std::array{"robin", "berger", "play-all", "play all", "rundenturnier"},
                            [&](const char* word) { return system_has(trf, word); });
    const bool is_round_robin = given.name.empty() ? all_meet : given.name == "round-robin";
    Spec spec = is_round_robin ? recorded_round_robin(trf, given) : recorded_swiss(trf, given);
    take_table_records(spec, trf.rules, TableRules());
    return spec;
}

/// What the file says, and the given spec leaves out and can take.
Spec completed(Spec given, const Spec& file) {
    const bool has_same_points =
        !given.sets("points") || setting_of(given, "points") ==
                                     (file.sets("points") ? setting_of(file, "points") : "1/0.5/0");
    const bool cannot_be_chess = given.sets("wins") || setting_of(given, "points") == "score";
    std::set<std::string> keys{"points", "tiebreaks"};
    if (given.name == "round-robin") {
        keys.insert({"legs", "order"});
    } else if (!cannot_be_chess || !is_for_chess(file)) {
        offer_setting(given, "pairing", setting_of(file, "pairing"));
    }
    if (given.name == "swiss" && !given.sets("wins")) {
        keys.insert({"rounds", has_same_points ? "bye" : "", has_same_points ? "forfeit" : ""});
    }
    if (is_for_chess(given)) {
        keys.insert({"initial-colour", "acceleration"});
    }
    for (const auto& [key, value] : file.settings) {
        offer_setting(given, key, keys.contains(key) ? value : "");
    }
    return given;
}

/// Where the number of rounds contradicts the file, or is needed and not given.
std::optional<TrfObstacle> obstacle_in_rounds(const Trf& trf, const Spec& given,
                                              const StageRules& rules) {
    if (!rules.lets_leave()) {
        return std::nullopt;
    }
    const std::uint32_t paired = trf.rounds_paired;
    const std::uint32_t stated = given.sets("rounds") ? rules.rounds->set : trf.rules.rounds;
    // Our own event may have had rounds added by force.
    if (stated > 0 && stated < paired && trf.rules.own_format.empty()) {
        return TrfObstacle{given.sets("rounds") ? 0 : trf.rules.rounds_line,
                           fmt::format("the event is to have {}, but the players' lines have {}",
                                       counted(stated, "round"), paired),
                           {{"rounds", std::to_string(paired)}},
                           "ends it with those"};
    }
    if (rules.rounds->is_accelerated && rules.rounds->set == 0) {
        const std::uint32_t rounds = likely_rounds(paired, trf.players.size());
        return TrfObstacle{0,
                           "Baku acceleration depends on the number of rounds, and none is given",
                           {{"rounds", std::to_string(rounds)}},
                           fmt::format("says that there are {}", rounds)};
    }
    return std::nullopt;
}

/// Refuses the first obstacle for each setting, with one format that gets past all of them.
void refuse_obstacles(std::span<const TrfObstacle> obstacles, Spec way_on) {
    std::set<std::string> keys;
    std::string effects;
    std::string message;
    for (const auto& [line, cause, settings, effect] : obstacles) {
        if (keys.insert(settings[0].first).second) {
            message += (line > 0 ? fmt::format("line {}: ", line) : "") + cause + "; ";
            effects += (effects.empty() ? "" : ", and ") + effect;
            for (const auto& [key, value] : settings) {
                replace_setting(way_on, key, value);
            }
        }
    }
    if (!message.empty()) {
        throw BadInput(
            fmt::format("{}⟨format {}⟩ {}", message, for_shell(spec_text(way_on)), effects));
    }
}

}  // namespace

std::string format_for(const Trf& trf, const std::string& given_text) {
    const std::string& own = trf.rules.own_format;
    const std::string& stated = given_text.empty() ? own : given_text;
    if (!stated.empty() && !takes_records(stated)) {
        return stated;
    }
    const Spec given = given_text.empty() ? Spec() : parse_spec(given_text);
    const Spec file = takes_records(own) ? own_spec(trf) : recorded_spec(trf, given);
    const Spec spec = given_text.empty() ? file : completed(given, file);
    const std::shared_ptr rules = stage_rules_of({spec_text(spec)})[0];

    std::vector<TrfObstacle> obstacles = trf.obstacles;
    if (!given.sets("bye") && !given.sets("forfeit")) {
        if (std::optional obstacle = obstacle_in_points(trf, *rules)) {
            obstacles.push_back(std::move(*obstacle));
        }
    }
    std::erase_if(obstacles,
                  [&](const TrfObstacle& one) { return given.sets(one.settings[0].first); });
    if (std::optional obstacle = obstacle_in_rounds(trf, given, *rules)) {
        obstacles.push_back(std::move(*obstacle));
    }
    const Spec unstated = own.empty() ? Spec{spec.name, {}} : spec;
    refuse_obstacles(obstacles, given_text.empty() ? unstated : given);
    return !stated.empty() && spec.settings == parse_spec(stated).settings ? stated
                                                                           : spec_text(spec);
}

}  // namespace tourney::events
