#include "events/columns.hpp"

#include "competitions/roster_facts.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "events/draw.hpp"
#include "tables/layout/header.hpp"
#include "tables/layout/near_miss.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

bool anyone_has(const Event& event, std::span<const Id> players, std::string_view header) {
    const std::string key = header_key(header);
    return std::ranges::any_of(players, [&](Id id) {
        return std::ranges::any_of(event.player(id).details,
                                   [&](const auto& cell) { return header_key(cell.first) == key; });
    });
}

std::vector<TieBreak> all_tiebreaks_of(const Event& event) {
    std::vector<TieBreak> all;
    for (const auto& rules : stage_rules_of(format_of(event))) {
        if (rules->has_table()) {
            std::ranges::copy(rules->table->tiebreaks, std::back_inserter(all));
        }
    }
    return all;
}

/// The columns that a tie-break reads, and in which none of the players has anything.
std::set<std::string> unfilled_columns(const Event& event, std::span<const Id> players) {
    const std::set<std::string> built_in{"name", "rating", "club"};
    std::set<std::string> headers;
    for (const TieBreak& tiebreak : all_tiebreaks_of(event)) {
        if (!tiebreak.reads.empty() && !built_in.contains(tiebreak.reads) &&
            !anyone_has(event, players, tiebreak.reads)) {
            headers.insert(tiebreak.reads);
        }
    }
    return headers;
}

FieldFacts roster_facts(const Event& event, std::span<const Id> players) {
    return facts_of(roster_of(event, players), {});
}

/// An event that was stored before the column had a meaning may hold anything in it.
bool has_start_points(const Event& event, std::span<const Id> players) {
    try {
        return anyone_has(event, players, start_points_column) &&
               !read_start_points(roster_facts(event, players)).empty();
    } catch (const BadInput&) {
        return false;
    }
}

bool counts_start_points(const EventState& state) {
    const std::span stages = state.all_rules();
    const auto first = std::ranges::find_if_not(stages, &StageRules::plays_nothing);
    return first == stages.end() || (*first)->takes_start_points();
}

/// Whether the values range as chess ratings do, and not as years of birth.
bool look_like_chess_ratings(const std::string& header, const std::vector<double>& values) {
    const auto [low, high] = std::ranges::minmax(values);
    const std::string key = header_key(header);
    return low >= 500 && high <= 3000 && high - low >= 150 && !key.ends_with("id") &&
           !key.ends_with("no") && !key.ends_with("number") && !key.ends_with("code");
}

}  // namespace

std::vector<Id> everyone_in(const Event& event) {
    std::vector<Id> ids(event.players.size());
    std::ranges::transform(event.players, ids.begin(), &Player::id);
    return ids;
}

std::vector<double> strengths_of(const Event& event, std::span<const Id> players) {
    std::optional<double> lowest;
    for (const Id id : players) {
        if (const std::optional rating = event.player(id).rating) {
            lowest = std::min(lowest.value_or(*rating), *rating);
        }
    }
    std::vector<double> strengths;
    for (std::size_t index = 0; lowest && index < players.size(); ++index) {
        strengths.push_back(event.player(players[index]).rating.value_or(*lowest - 1));
    }
    return strengths;
}

RosterPointer roster_of(const Event& event, std::span<const Id> players,
                        std::optional<double> unrated) {
    std::set<std::string> keys;
    for (const Id id : players) {
        for (const auto& [key, value] : event.player(id).details) {
            keys.insert(key);
        }
    }
    // A column that has been cleared since the draw is 0 for everyone.
    for (const std::string& header : unfilled_columns(event, players)) {
        keys.insert(header);
    }
    std::vector<std::string> headers{"name", "rating", "club"};
    headers.insert(headers.end(), keys.begin(), keys.end());
    const Names names(event);
    std::vector<std::vector<std::string>> rows;
    for (const Id id : players) {
        const Player& player = event.player(id);
        const std::optional rating = player.rating ? player.rating : unrated;
        std::vector<std::string>& row =
            rows.emplace_back(std::vector{names(id), rating ? to_text(*rating) : "", player.club});
        for (const std::string& key : keys) {
            row.push_back(player.details.contains(key) ? player.details.at(key) : "");
        }
    }
    return std::make_shared<const Roster>(Table("", headers, rows), Roster::Names::registered);
}

/// Most formats read no column, so the table is made only when one is asked for.
FieldFacts field_facts(const Event& event, std::span<const Id> players) {
    FieldFacts facts(static_cast<std::uint32_t>(players.size()));
    facts.numbers = [&event, players](std::string_view name) {
        return name == start_points_column && !has_start_points(event, players)
                   ? std::vector<double>()
                   : roster_facts(event, players).numbers(name);
    };
    facts.ratings = [&event, players] {
        std::vector<double> ratings(players.size());
        std::ranges::transform(players, ratings.begin(),
                               [&](Id id) { return event.player(id).rating.value_or(0); });
        return ratings;
    };
    facts.flags = [&event, players](std::string_view name) {
        return roster_facts(event, players).flags(name);
    };
    facts.division = [&event, players](std::string_view name) {
        return roster_facts(event, players).division(name);
    };
    facts.strengths = [&event, players] { return strengths_of(event, players); };
    return facts;
}

void refuse_unread_ratings(const EventState& state, std::span<const Player> entering) {
    const Event& event = state.event();
    const auto has_place = [](const Player& player) {
        return player.rating || player.details.contains("seed") || player.details.contains("slot");
    };
    if (!event.stages.empty() || std::ranges::any_of(event.players, has_place) ||
        std::ranges::any_of(entering, has_place)) {
        return;
    }
    std::map<std::string, std::vector<double>> columns;
    for (const Player& player : entering) {
        for (const auto& [header, cell] : player.details) {
            if (const double value = parse_number(cell).value_or(0); value > 0 && value < 10'000) {
                columns[header].push_back(value);
            }
        }
    }
    for (const auto& [header, values] : columns) {
        if (is_rating_like(header) ||
            (look_like_chess_ratings(header, values) && has_chess_order(state))) {
            throw BadInput(fmt::format(
                "nobody has a rating, but the column {} seems to hold them; add ⟨column {}⟩ to "
                "read it, or ⟨column rating=⟩ to do without. For one player, use ⟨rating⟩",
                quote(header), for_shell("rating=" + header)));
        }
    }
}

std::string unfilled_column(const EventState& state) {
    const std::set unfilled = unfilled_columns(state.event(), state.ids());
    return unfilled.empty() ? "" : *unfilled.begin();
}

void refuse_unfilled_columns(const EventState& state) {
    if (const std::string header = unfilled_column(state); !header.empty()) {
        throw BadInput(fmt::format("a tie-break reads the column {}, and no player has it; add it "
                                   "to the table of players, or give one player a value with "
                                   "`event edit NAME ⟨set {}=0⟩`, since an empty cell counts as 0",
                                   quote(header), for_shell(header)));
    }
}

std::vector<std::string> check_columns(const EventState& state, std::span<const Id> players) {
    const Event& event = state.event();
    std::vector<TieBreak> tiebreaks = all_tiebreaks_of(event);
    read_columns(tiebreaks, field_facts(event, players));
    std::vector<std::string> warnings;
    if (anyone_has(event, players, start_points_column)) {
        if (counts_start_points(state)) {
            read_start_points(roster_facts(event, players));
        } else {
            warnings.push_back(fmt::format(
                "the column {} is only stored, since the first stage is not ranked by points",
                start_points_column));
        }
    }
    return warnings;
}

}  // namespace tourney::events
