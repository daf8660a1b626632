#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/exchange/trf_headings.hpp"
#include "events/rounds.hpp"
#include "events/standings.hpp"
#include "tables/header.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney::events {
namespace {

constexpr std::size_t most_players = 9999;
constexpr auto absent = "0000 - Z";

/// Returns whether all of the text fits.
bool put(std::vector<std::string>& columns, const TrfField& field, const std::string& text) {
    const std::string safe = printable(text);
    const std::vector<std::string_view> characters = characters_of(safe);
    const std::size_t size = std::min(characters.size(), field.width);
    const std::size_t begin = field.begin + (field.name == trf_name.name ? 0 : field.width - size);
    for (std::size_t index = 0; index < size; ++index) {
        columns[begin + index] = characters[index];
    }
    return size == characters.size();
}

char bye_letter(const Match& match, const Points& awards) {
    if (match.status == Status::bye) {
        return 'U';
    }
    for (const auto& [points, letter] : {std::pair(0, 'Z'), {awards[0], 'F'}, {awards[1], 'H'}}) {
        if (match.points == points) {
            return letter;
        }
    }
    throw BadInput(fmt::format("TRF has no bye for {} points, as round {} needs; export JSON",
                               points_text(match.points), match.round));
}

char result_letter(const Match& match, Id player) {
    if (match.is_open()) {
        return ' ';
    }
    const std::string_view played = match.rated ? "10=" : "WLD";
    const std::string_view letters = is_forfeit(match.status) ? "+--" : played;
    if (match.is_tie_for(player)) {
        return letters[2];
    }
    return letters[match.winner() == player ? 0 : 1];
}

/// A roster may have the column under another name.
std::string detail_of(const Player& player, std::string_view name) {
    static const std::map<std::string, std::string> other_names{
        {"fideno", "fideid"},  {"fidenumber", "fideid"}, {"idnumber", "fideid"},
        {"fed", "federation"}, {"born", "birthdate"},    {"birthday", "birthdate"},
        {"gender", "sex"}};
    std::string found;
    for (const auto& [column, value] : player.details) {
        const std::string key = header_key(column);
        if (key == header_key(name)) {
            return value;
        }
        found =
            other_names.contains(key) && other_names.at(key) == header_key(name) ? value : found;
    }
    return found;
}

/// The players' lines.
class Writer {
public:
    Writer(const Event& event, std::vector<std::string>& warnings)
        : event_(&event), rules_(current_rules(event)), warnings_(&warnings) {
        // The draw's order is what a Swiss or a round robin needs to go on in the same way.
        if (!event.stages.empty()) {
            order_ = rules_->table == nullptr ? event.stages[0].ranking : event.stages[0].places;
            std::erase(order_, no_one);
        }
        for (const Id player : order_) {
            numbers_.emplace(player, numbers_.size() + 1);
        }
        for (const Player& player : event.players) {
            if (numbers_.emplace(player.id, numbers_.size() + 1).second) {
                order_.push_back(player.id);
            }
        }
        for (const Match& match : event.matches) {
            rounds_ = std::max(rounds_, match.status == Status::requested_bye ? 0 : match.round);
        }
    }

    std::string write() {
        TrfHeadings headings(*event_, numbers_, rounds_);
        std::ranges::for_each(event_->matches, [&](const Match& match) { enter(match, headings); });
        for (const Player& player : event_->players) {
            if (player.withdrawn && rules_->rounds != nullptr && headings.rounds() > rounds_) {
                entries_[player.id][rounds_ + 1] = absent;
            }
        }
        std::map<Id, Standing> standings;
        for (Standing& line : standings_of(*event_, SearchPath()).lines) {
            standings[line.player] = std::move(line);
        }
        if (rules_->rounds != nullptr && rounds_ > rounds_paired(*event_, 0)) {
            warnings_->push_back(fmt::format(
                "round {} has not been paired in full, and TRF shows the others as absent",
                rounds_));
        }
        if (colours_made_up_ > 0) {
            warnings_->push_back("TRF needs colours, so they were made up for " +
                                 counted(colours_made_up_, "game") + " that had none");
        }
        std::string text = headings.before_players();
        for (const Id id : order_) {
            text += card(event_->player(id), standings[id]);
        }
        return text + headings.after_players();
    }

private:
    /// Pairing programs need colours. Where a game of a Swiss has none, White goes to the player
    /// who has had it less often.
    void enter(const Match& match, TrfHeadings& headings) {
        if (match.is_bye()) {
            const char letter = bye_letter(match, rules_->table->points);
            if (match.round > rounds_ + 1) {
                headings.add_bye(match.first, match.round, letter);
            } else {
                entries_[match.first][match.round] = fmt::format("0000 - {}", letter);
            }
            return;
        }
        const bool makes_up = !match.sided && rules_->rounds != nullptr;
        const bool is_turned = makes_up && balances_[match.first] > balances_[match.second];
        const Id white = is_turned ? match.second : match.first;
        const bool is_played = !is_forfeit(match.status);
        colours_made_up_ += makes_up && is_played ? 1U : 0U;
        for (const Id player : {match.first, match.second}) {
            std::string& entry = entries_[player][match.round];
            if (!entry.empty()) {
                throw BadInput(
                    fmt::format("TRF holds one match a round for each player, and {} has "
                                "two in round {}; export JSON",
                                quote(event_->player(player).name), match.round));
            }
            const char colour = player == white ? 'w' : 'b';
            const int side = player == white ? 1 : -1;
            balances_[player] += is_played ? side : 0;
            entry =
                fmt::format("{:4} {} {}", numbers_[match.opponent_of(player)],
                            match.sided || makes_up ? colour : '-', result_letter(match, player));
        }
    }

    std::string card(const Player& player, const Standing& standing) {
        std::vector<std::string>& warnings = *warnings_;
        std::vector<std::string> columns(trf_first_round - 2, " ");
        put(columns, {"", 0, 3}, "001");
        put(columns, trf_number, std::to_string(numbers_[player.id]));
        if (!put(columns, trf_name, player.name)) {
            warnings.push_back(fmt::format("TRF keeps only the first {} characters of {}",
                                           trf_name.width, quote(player.name)));
        }
        if (const double rating = std::round(player.rating.value_or(0));
            rating >= 1 && rating <= 9999) {
            put(columns, trf_rating, fmt::format("{:.0f}", rating));
        } else if (rating != 0) {
            warnings.push_back("TRF has no room for the rating of " + quote(player.name));
        }
        for (const TrfField& field : trf_player_details) {
            if (!put(columns, field, detail_of(player, field.name))) {
                warnings.push_back(
                    fmt::format("TRF cuts short the {} of {}", field.name, quote(player.name)));
            }
        }
        put(columns, trf_points,
            standing.points < 100 ? fmt::format("{:.1f}", standing.points)
                                  : fmt::format("{:.0f}", standing.points));
        put(columns, trf_rank, std::to_string(standing.rank));
        std::string text;
        for (const std::string& column : columns) {
            text += column;
        }
        const std::map<std::uint32_t, std::string>& own = entries_[player.id];
        for (std::uint32_t round = 1; round <= rounds_ || own.contains(round); ++round) {
            text += "  " + (own.contains(round) ? own.at(round) : absent);
        }
        return text + "\r\n";
    }

    const Event* event_;
    std::shared_ptr<const StageRules> rules_;
    std::vector<std::string>* warnings_;
    std::vector<Id> order_;
    std::map<Id, std::size_t> numbers_;
    std::map<Id, std::map<std::uint32_t, std::string>> entries_;  // by player, then round
    std::map<Id, int> balances_;
    std::size_t colours_made_up_ = 0;
    std::uint32_t rounds_ = 0;
};

/// Before its draw, a Swiss is written in the order that it will get, if it can have one yet.
Event with_draw(Event event) {
    try {
        if (event.stages.empty() && current_rules(event)->rounds != nullptr) {
            event.stages.push_back(first_draw(event, SearchPath()));
        }
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): the players keep their own order
    }
    return event;
}

}  // namespace

std::string write_trf(const Event& event, std::vector<std::string>& warnings) {
    if (event.has_file()) {
        throw BadInput("TRF cannot hold a competition file; export JSON, or a table of results");
    }
    if (event.players.size() > most_players || rules_of(event).size() > 1) {
        throw BadInput(fmt::format("TRF holds one stage, of at most {}; export JSON",
                                   counted(most_players, "player")));
    }
    if (std::ranges::any_of(event.matches,
                            [](const Match& match) { return match.score.has_value(); })) {
        warnings.emplace_back("TRF holds who won, but no scores");
    }
    if (std::ranges::any_of(event.players,
                            [](const Player& player) { return !player.club.empty(); })) {
        warnings.emplace_back("TRF holds no clubs");
    }
    const Event drawn = with_draw(event);
    return Writer(drawn, warnings).write();
}

}  // namespace tourney::events
