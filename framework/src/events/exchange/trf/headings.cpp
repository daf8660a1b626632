#include "events/exchange/trf/headings.hpp"

#include "competitions/read/description.hpp"
#include "competitions/stored_defaults.hpp"
#include "core/text.hpp"
#include "events/columns.hpp"
#include "events/exchange/trf/details.hpp"
#include "events/exchange/trf/spec_settings.hpp"
#include "events/schedule.hpp"
#include "events/steps/terms.hpp"
#include "rules/stages/round_robin/round_robin.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

std::string record(std::string_view code, const std::string& value) {
    return fmt::format("{} {}\r\n", code, printable(value));
}

/// In four columns, with a second decimal only where it is needed.
std::string figure(std::int32_t hundredths) {
    return fmt::format("{:4.{}f}", hundredths / double{one_point}, hundredths % 10 == 0 ? 1 : 2);
}

/// Empty unless FIDE has a code for each.
std::string tiebreak_codes(const TableRules& table) {
    std::string codes;
    for (const TieBreak& tiebreak : table.tiebreaks) {
        const auto* found = std::ranges::find_if(
            trf_tiebreaks, [&](const auto& known) { return known[1] == tiebreak.name; });
        if (found == trf_tiebreaks.end()) {
            return "";
        }
        codes += fmt::format("{}{}", codes.empty() ? "" : ",", (*found)[0]);
    }
    return codes;
}

/// The event's one stage as a spec, with each default that has ever changed spelt out.
std::string spec_of(const EventState& state) {
    const StageText stage = description_of(format_to_store(format_of(state.event()))).stages.at(0);
    Spec spec{stage.format.text, {}};
    if (const std::uint32_t groups = state.rules(0).frame.groups; groups > 1) {
        spec.settings.emplace_back("groups", std::to_string(groups));
    }
    for (const StageText::Setting& setting : stage.settings) {
        spec.settings.emplace_back(setting.key.text, setting.value);
    }
    return spec_text(spec);
}

}  // namespace

/// A Swiss without a last round always has one more to come, but a number that is not known stays
/// so.
TrfHeadings::TrfHeadings(const EventState& state, const std::map<Id, std::size_t>& numbers,
                         std::uint32_t paired)
    : state_(&state), event_(&state.event()), rules_(&state.rules(0)), numbers_(&numbers) {
    if (rules_->pairs_by_standings()) {
        const auto size = static_cast<std::uint32_t>(std::max<std::size_t>(2, numbers.size()));
        rounds_ = std::max(paired + (state.is_open_ended(0) ? 1 : 0), rules_->rounds->count(size));
        rounds_ = rules_->rounds->lacks_count ? 0 : rounds_;
    } else if (rules_->has_table() && state.is_drawn()) {
        rounds_ = paired;
        for (const ListedMatch& match : state.stage(0).matches()) {
            rounds_ = std::max(rounds_, match.round);
        }
    }
}

void TrfHeadings::add_bye(Id player, std::uint32_t round, char letter) {
    byes_[{round, letter}] += fmt::format(" {:4}", numbers_->at(player));
}

void TrfHeadings::add_description(Lines& lines) const {
    const auto rated = std::ranges::count_if(
        event_->players, [](const Player& player) { return player.rating.has_value(); });
    lines.insert(
        {{"012", event_->details.contains("title") ? event_->details.at("title") : event_->name},
         {"062", std::to_string(numbers_->size())},
         {"072", std::to_string(rated)},
         {"092", fmt::format("Individual: {}", rules_->kind->title)}});
    for (const auto& [code, name] : trf_event_details) {
        if (event_->details.contains(std::string(name))) {
            std::string value = event_->details.at(std::string(name));
            if (code == "112") {
                replace_all(value, trf_deputy_mark, "\n");
            } else if (code == "042" || code == "052") {
                const std::string date = trf_dates({value})[0];
                value = date.empty() || date.ends_with("/00") ? value : date;
            }
            for (std::string& part : split(value, '\n')) {
                lines.emplace(code, std::move(part));
            }
        }
    }
}

/// The first of round 1's players who has a colour there shows it. Before round 1, the first board
/// that `pair` would make does. Nothing if there is no such board.
std::optional<bool> TrfHeadings::begins_with_white() const {
    if (const Opener opener = rules_->rounds->initial_opener; opener != Opener::by_lot) {
        return opener == Opener::left;
    }
    std::map<std::size_t, std::optional<bool>> has_white;  // by starting rank
    const auto enter = [&](const Match& match) {
        const bool shows = match.first_at_home && !match.is_bye();
        has_white[numbers_->at(match.first)] = shows ? std::optional(true) : std::nullopt;
        if (!match.is_bye()) {
            has_white[numbers_->at(match.second)] = shows ? std::optional(false) : std::nullopt;
        }
    };
    for (const Match& match : event_->matches) {
        if (match.round == 1 && match.kind != Result::Kind::requested_bye) {
            enter(match);
        }
    }
    if (has_white.empty() && !event_->stages.empty() && rules_->rounds->is_for_chess &&
        !rules_->rounds->lacks_system) {
        const Upcoming first = state_->stage(0).upcoming(pairing_lots(*event_, 0, 1));
        for (const Fixture& fixture : first.matches) {
            has_white[numbers_->at(state_->id(fixture.left))] = true;
            has_white[numbers_->at(state_->id(fixture.right))] = false;
        }
    }
    for (bool is_odd = true; const auto& [number, own] : has_white) {
        if (own) {
            return *own == is_odd;
        }
        is_odd = !is_odd;
    }
    return std::nullopt;
}

/// From FIDE's table of codes for record 192; empty where it has none.
std::string TrfHeadings::system_code() const {
    if (const PairedRounds* swiss = rules_->rounds) {
        if (swiss->lacks_system && event_->details.contains(trf_system_detail)) {
            return event_->details.at(trf_system_detail);
        }
        return swiss->is_for_chess && !swiss->lacks_system ? "FIDE_DUTCH_2025" : "CUSTOM_SWISS";
    }
    const auto* round_robin = dynamic_cast<const RoundRobinRules*>(rules_);
    if (round_robin == nullptr) {
        return !rules_->has_table() ? "CUSTOM_KNOCKOUT" : "";
    }
    const std::uint32_t legs = round_robin->legs;
    if (rules_->frame.groups > 1 || (round_robin->swaps_last_rounds && legs > 2)) {
        return "CUSTOM_ROUNDROBIN";
    }
    if (legs == 1) {
        return "BERGER_ROUNDROBIN";
    }
    return round_robin->swaps_last_rounds ? "FIDE_DOUBLEROUNDROBIN"
                                          : fmt::format("BERGER_ROUNDROBIN_G{}", legs);
}

/// What TRF-2026 added is also given in the older records, which more programs read.
void TrfHeadings::add_rules(Lines& lines) const {
    if (rounds_ > 0) {
        lines.insert({{"142", std::to_string(rounds_)}, {"XXR", std::to_string(rounds_)}});
    }
    const TableRules* table = rules_->table;
    if (table != nullptr && !table->by_score &&
        (table->points != TableRules().points || table->bye)) {
        lines.emplace("162", fmt::format(" W{}    D{}    L{}    P{}", figure(table->points[0]),
                                         figure(table->points[1]), figure(table->points[2]),
                                         figure(table->pairing_bye())));
        if (table->forfeit_loss() > 0) {
            lines.emplace("BBF", figure(table->forfeit_loss()));
        }
    }
    if (const std::string codes = table != nullptr ? tiebreak_codes(*table) : ""; !codes.empty()) {
        lines.emplace("202", codes);
    }
    if (const std::string code = system_code(); !code.empty()) {
        lines.emplace("192", code);
    }
    if (const std::optional white =
            rules_->pairs_by_standings() ? begins_with_white() : std::nullopt) {
        lines.insert({{"152", *white ? "W" : "B"}, {"XXC", *white ? "white1" : "black1"}});
    }
}

/// The starting ranks alone do not show a bracket, where one group ends, or who is not in the draw.
std::string TrfHeadings::own_lines() const {
    std::string text = record(trim(trf_format_line), spec_of(*state_));
    const auto add_line = [&](std::string_view mark, std::span<const Id> players) {
        text += players.empty() ? "" : trim(mark);
        for (const Id player : players) {
            text += fmt::format(" {}", player == no_one ? 0 : numbers_->at(player));
        }
        text += players.empty() ? "" : "\r\n";
    };
    if (!event_->stages.empty() &&
        (rules_->frame.shape == Shape::bracket || rules_->frame.groups > 1 ||
         event_->stages[0].ranking.size() < numbers_->size())) {
        add_line(trf_draw_line, event_->stages[0].places);
    }
    std::vector<Id> withdrawn = everyone_in(*event_);
    std::erase_if(withdrawn, [&](Id player) { return !event_->player(player).withdrawn; });
    add_line(trf_withdrawn_line, withdrawn);
    return text;
}

std::string TrfHeadings::before_players() const {
    Lines lines;
    add_description(lines);
    add_rules(lines);
    std::string text;
    for (const auto& [code, value] : lines) {
        text += record(code, value);
    }
    return text + own_lines();
}

/// One record for each round, and each run of starting ranks with the same points.
std::string TrfHeadings::acceleration() const {
    if (event_->stages.empty()) {
        return "";
    }
    std::map<std::pair<std::uint32_t, std::size_t>, std::int32_t> all;
    for (const auto& [player, round, points] : virtual_points_of(*state_)) {
        all[{round, numbers_->at(player)}] = points;
    }
    std::string text;
    for (auto next = all.begin(); next != all.end();) {
        const auto [round, first] = next->first;
        const std::int32_t points = next->second;
        std::size_t end = first;
        for (; next != all.end() && next->first == std::pair(round, end) && next->second == points;
             ++next) {
            ++end;
        }
        text += record("250", fmt::format("     {0} {1:3} {1:3} {2:4} {3:4}", figure(points), round,
                                          first, end - 1));
    }
    return text;
}

/// Starting points are a penalty or a bonus from before round 1.
std::string TrfHeadings::adjustments() const {
    std::string text;
    const std::vector<Id> players = everyone_in(*event_);
    const std::vector all = rules_->takes_start_points()
                                ? read_start_points(field_facts(*event_, players))
                                : std::vector<std::int32_t>();
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index] != 0) {
            text += record("299", fmt::format("{:9}{}  000 {:4}", "", figure(all[index]),
                                              numbers_->at(players[index])));
        }
    }
    return text;
}

std::string TrfHeadings::after_players() const {
    std::string text;
    for (const auto& [when, players] : byes_) {
        text += record("240", fmt::format("{} {:3}{}", when.second, when.first, players));
    }
    text += acceleration();
    for (const auto& [first, second, first_round, last_round] : event_->forbidden) {
        const std::size_t one = numbers_->at(first);
        const std::size_t other = numbers_->at(second);
        if (first_round == 1 && last_round == no_last_round) {
            text += record("XXP", fmt::format("{} {}", one, other));
        } else {
            text += record("260",
                           fmt::format("{:3} {:3} {:4} {:4}", first_round, last_round, one, other));
        }
    }
    return text + adjustments();
}

}  // namespace tourney::events
