/// From a TRF file's records to a format. The organiser's spec comes first, then the records, and
/// then our own line, if the file has one.
#include "core/numbers.hpp"
#include "core/spec.hpp"
#include "core/text.hpp"
#include "events/exchange/trf.hpp"
#include "formats/competition.hpp"
#include "formats/round_robin/berger.hpp"
#include "formats/swiss/pairing_system.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

bool system_has(const Trf& trf, std::string_view word) {
    return trf.rules.system.find(word) != std::string::npos;
}

/// Empty if it is not set.
std::string setting_of(const Spec& spec, std::string_view key) {
    for (const auto& [own, value] : spec.settings) {
        if (fold(own) == key) {
            return fold(value);
        }
    }
    return "";
}

/// A setting that the spec has already stays as it is.
void offer_setting(Spec& spec, const std::string& key, const std::string& value) {
    if (!spec.sets(key) && !value.empty()) {
        spec.settings.emplace_back(key, value);
    }
}

void replace_setting(Spec& spec, const std::string& key, const std::string& value) {
    std::erase_if(spec.settings, [&](const auto& own) { return fold(own.first) == key; });
    offer_setting(spec, key, value);
}

bool is_dutch(const Spec& spec) {
    return setting_of(spec, "pairing") == "dutch";
}

/// Whether it is one stage of a kind that the records can describe.
bool takes_records(const std::string& spec) {
    const std::string kind = split(spec, ':')[0];
    return spec.find('+') == std::string::npos && (kind == "swiss" || kind == "round-robin");
}

std::string text_of(const Spec& spec) {
    std::string text = spec.name;
    for (const auto& [key, value] : spec.settings) {
        text += fmt::format("{}{}={}", text.size() == spec.name.size() ? ':' : ',', key, value);
    }
    return text;
}

std::string joined(const std::vector<std::string>& parts) {
    std::string list;
    for (const std::string& part : parts) {
        list += (list.empty() ? "" : "/") + part;
    }
    return list;
}

/// Where the records give other points or tie-breaks than those of the table.
void take_table_records(Spec& spec, const TrfRules& rules, const TableRules& table) {
    const auto [win, tie, loss] = rules.points;
    if (rules.points != TableRules().points && rules.points != table.points) {
        replace_setting(spec, "points",
                        joined({points_text(win), points_text(tie), points_text(loss)}));
    }
    if (rules.bye && rules.bye != table.bye && spec.name == "swiss") {
        replace_setting(spec, "bye", points_text(*rules.bye));
    }
    std::vector<std::string> names(table.tiebreaks.size());
    std::ranges::transform(table.tiebreaks, names.begin(), tiebreak_name);
    if (!rules.tiebreaks.empty() && rules.tiebreaks != names) {
        replace_setting(spec, "tiebreaks", joined(rules.tiebreaks));
    }
}

void take_colour(Spec& spec, const TrfRules& rules) {
    if (rules.begins_with_white) {
        replace_setting(spec, "initial-colour", *rules.begins_with_white ? "white" : "black");
    }
}

/// The records that we wrote with it agree with our line, unless someone has edited them.
Spec own_spec(const Trf& trf) {
    Spec spec = parse_spec(trf.rules.own_format);
    const std::shared_ptr own = parse_stages(trf.rules.own_format)[0];
    take_table_records(spec, trf.rules, *own->table);
    if (own->lets_leave()) {
        const auto size = static_cast<std::uint32_t>(std::max<std::size_t>(2, trf.players.size()));
        // A Swiss without a last round is written with one more to come.
        const std::uint32_t written =
            std::max(own->rounds->count(size), trf.rounds_paired + (own->is_open_ended() ? 1 : 0));
        if (trf.rules.rounds > trf.rounds_paired && trf.rules.rounds != written) {
            replace_setting(spec, "rounds", std::to_string(trf.rules.rounds));
        }
        // Round 1 shows how the lot for colours fell.
        if (is_dutch(spec) && trf.rounds_paired == 0) {
            take_colour(spec, trf.rules);
        }
    }
    return spec;
}

/// Without a stated number, the rounds of the file are all, unless it shows that more will come.
void take_rounds(Spec& spec, Trf& trf, const Spec& given) {
    const auto size = static_cast<std::uint32_t>(trf.players.size());
    const bool has_more =
        !trf.history.empty() && trf.history.back().match.round > trf.rounds_paired;
    const bool has_ended = trf.details.contains("end date") ||
                           (given.name.empty() && trf.rounds_paired >= PairedRounds().count(size));
    const bool is_whole =
        trf.rounds_paired > 0 && !has_more && (has_ended || is_dutch(spec) || is_dutch(given));
    if (trf.rules.rounds > 0 || is_whole) {
        offer_setting(spec, "rounds",
                      std::to_string(std::max(trf.rules.rounds, trf.rounds_paired)));
    }
    if (trf.rules.rounds == 0 && is_whole && !has_ended && !given.sets("rounds")) {
        trf.warnings.push_back(
            fmt::format("the file gives no number of rounds, so its {} are taken as all; "
                        "⟨format swiss:rounds=N⟩ gives another",
                        trf.rounds_paired));
    }
}

void warn_of_system(const Spec& spec, Trf& trf) {
    const std::string coded = fold(trf.rules.coded_system);
    const bool is_other = (!coded.empty() && coded.find("dutch") == std::string::npos) ||
                          system_has(trf, "burstein") || system_has(trf, "dubov");
    if (is_other) {
        trf.warnings.push_back(
            fmt::format("the file's system is {}, which Tourney does not have; it is read as {}",
                        quote(trim(trf.rules.system)),
                        is_dutch(spec) ? "FIDE's Dutch system" : "a plain Swiss"));
    } else if (!is_dutch(spec) && (trf.rules.rounds > trf.rounds_paired || !spec.sets("rounds"))) {
        trf.warnings.emplace_back(
            "the file names no pairing system, so neighbours in the standings will "
            "meet; for FIDE's, import it with ⟨format swiss:pairing=dutch⟩");
    }
}

/// Only programs that pair by FIDE's rules write an initial colour or virtual points.
Spec recorded_spec(Trf& trf, const Spec& given) {
    const TrfRules& rules = trf.rules;
    const bool is_round_robin =
        given.name.empty() ? system_has(trf, "robin") : given.name == "round-robin";
    Spec spec{is_round_robin ? "round-robin" : "swiss", {}};
    if (is_round_robin) {
        const std::uint32_t leg =
            std::max(1U, berger_rounds(static_cast<std::uint32_t>(trf.players.size())));
        const std::uint32_t legs =
            std::max((std::max(trf.rounds_paired, rules.rounds) + leg - 1) / leg,
                     system_has(trf, "double") ? 2U : 1U);
        offer_setting(spec, "legs", legs > 1 && !given.sets("groups") ? std::to_string(legs) : "");
    } else {
        const bool has_signs =
            system_has(trf, "dutch") || rules.begins_with_white || !trf.virtual_points.empty();
        offer_setting(spec, "pairing",
                      has_signs && trf.rounds_paired <= dutch_pairing.most_rounds ? "dutch" : "");
        take_rounds(spec, trf, given);
        if (is_dutch(spec)) {
            take_colour(spec, rules);
            offer_setting(spec, "acceleration", system_has(trf, "baku") ? "baku" : "");
        }
        if (given.name.empty()) {
            warn_of_system(spec, trf);
        }
    }
    take_table_records(spec, rules, TableRules());
    return spec;
}

/// What the file says, and the given spec leaves out and can take.
void complete(Spec& given, const Spec& file) {
    const bool is_swiss = given.name == "swiss" && !given.sets("wins");
    const bool has_same_points =
        !given.sets("points") || setting_of(given, "points") ==
                                     (file.sets("points") ? setting_of(file, "points") : "1/0.5/0");
    std::set<std::string> keys{"points", "tiebreaks", given.name == "round-robin" ? "legs" : ""};
    if (is_swiss) {
        offer_setting(given, "pairing", is_dutch(file) ? "dutch" : "");
        keys.insert({"rounds", has_same_points ? "bye" : ""});
    }
    if (is_dutch(given)) {
        keys.insert({"initial-colour", "acceleration"});
    }
    for (const auto& [key, value] : file.settings) {
        offer_setting(given, key, keys.contains(fold(key)) ? value : "");
    }
}

}  // namespace

std::string format_for(Trf& trf, const std::string& given) {
    const std::string& own = trf.rules.own_format;
    const std::string& stated = given.empty() ? own : given;
    if (!stated.empty() && !takes_records(stated)) {
        return stated;
    }
    Spec spec = given.empty() ? Spec() : parse_spec(given);
    const Spec file = takes_records(own) ? own_spec(trf) : recorded_spec(trf, spec);
    const bool overrides = spec.sets("acceleration") && given != own;
    if (given.empty()) {
        spec = file;
    } else {
        complete(spec, file);
    }
    if (!is_dutch(spec) && !trf.virtual_points.empty()) {
        trf.warnings.emplace_back(
            "only pairing=dutch has virtual points, so the file's are left out");
    }
    if (!is_dutch(spec) || overrides) {
        trf.virtual_points.clear();
    }
    if (const double rounds = parse_number(setting_of(spec, "rounds")).value_or(no_last_round);
        rounds < trf.rounds_paired && given != own && !given.empty()) {
        trf.warnings.push_back(
            fmt::format("the file has {}, which is more than the format gives; they all count",
                        counted(trf.rounds_paired, "round")));
    }
    return !stated.empty() && spec.settings == parse_spec(stated).settings ? stated : text_of(spec);
}

}  // namespace tourney::events
