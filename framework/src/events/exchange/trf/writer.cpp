#include "core/text.hpp"
#include "events/draw.hpp"
#include "events/exchange/trf/details.hpp"
#include "events/exchange/trf/headings.hpp"
#include "events/standings.hpp"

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
    if (match.kind == Result::Kind::pairing_bye) {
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
    const std::string_view letters = is_forfeit(match) ? "+--" : played;
    if (is_tie_for(match, player)) {
        return letters[2];
    }
    return letters[winner_of(match) == player ? 0 : 1];
}

/// The players' lines.
class Writer {
public:
    Writer(const EventState& state, std::vector<std::string>& warnings)
        : state_(&state), event_(&state.event()), rules_(&state.rules(0)), warnings_(&warnings) {
        const Event& event = state.event();
        // The draw's order is what a Swiss or a round robin needs to go on in the same way.
        if (!event.stages.empty()) {
            order_ = !rules_->has_table() ? event.stages[0].ranking : event.stages[0].places;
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
            const bool is_booked = match.kind == Result::Kind::requested_bye ||
                                   (match.is_bye() && match.round > event.rounds_paired(0));
            rounds_ = std::max(rounds_, is_booked ? 0 : match.round);
        }
    }

    std::string write() {
        require_whole_round();
        TrfHeadings headings(*state_, numbers_, rounds_);
        std::ranges::for_each(event_->matches, [&](const Match& match) { enter(match, headings); });
        for (const Player& player : event_->players) {
            if (player.withdrawn && rules_->pairs_by_standings() && headings.rounds() != rounds_) {
                entries_[player.id][rounds_ + 1] = absent;
            }
        }
        std::map<Id, Standing> standings;
        for (Standing& line : standings_of(*state_, SearchPath()).lines) {
            standings[line.player] = std::move(line);
        }
        const std::map details = trf_details_of(*event_, *warnings_);
        std::string text = headings.before_players();
        for (const Id id : order_) {
            text += card(event_->player(id), details.at(id), standings[id]);
        }
        return text + headings.after_players();
    }

private:
    /// In a round that has games, TRF shows anyone without one as absent.
    void require_whole_round() const {
        if (rules_->pairs_by_standings() && rounds_ > event_->rounds_paired(0) &&
            !state_->stage(0).unpaired().empty()) {
            throw BadInput(fmt::format("round {} has not been paired in full, and TRF would show "
                                       "the others as absent; `event pair{}` pairs them",
                                       rounds_, event_->has_open_match() ? " ⟨force⟩" : ""));
        }
    }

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
        if (!match.first_at_home && !is_forfeit(match) && rules_->pairs_by_standings()) {
            throw BadInput(
                fmt::format("TRF needs the colours of a Swiss, and a game of round {} has "
                            "none: {}; `event export event.json` writes the event as it is",
                            match.round, state_->names().tell(match)));
        }
        for (const Id player : {match.first, match.second}) {
            std::string& entry = entries_[player][match.round];
            if (!entry.empty()) {
                throw BadInput(
                    fmt::format("TRF holds one match a round for each player, and {} has "
                                "two in round {}; export JSON",
                                quote(event_->player(player).name), match.round));
            }
            const char colour = player == match.first ? 'w' : 'b';
            entry = fmt::format("{:4} {} {}", numbers_[match.opponent_of(player)],
                                match.first_at_home ? colour : '-', result_letter(match, player));
        }
    }

    std::string card(const Player& player, const Details& details, const Standing& standing) {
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
            put(columns, field, details.at(std::string(field.name)));
        }
        put(columns, trf_points,
            has_room_for_tenths(standing.points) ? fmt::format("{:.1f}", standing.points)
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

    const EventState* state_;
    const Event* event_;
    const StageRules* rules_;
    std::vector<std::string>* warnings_;
    std::vector<Id> order_;
    std::map<Id, std::size_t> numbers_;
    std::map<Id, std::map<std::uint32_t, std::string>> entries_;  // by player, then round
    std::uint32_t rounds_ = 0;
};

}  // namespace

std::string write_trf(const EventState& state, std::vector<std::string>& warnings) {
    const Event& event = state.event();
    if (event.players.size() > most_players || state.all_rules().size() != 1 ||
        state.rules(0).kind->read == nullptr) {
        throw BadInput(fmt::format("TRF holds one stage, of at most {}; export JSON",
                                   counted(most_players, "player")));
    }
    if (std::ranges::any_of(event.matches,
                            [](const Match& match) { return match.outcome.scored; })) {
        warnings.emplace_back("TRF holds who won, but no scores");
    }
    if (std::ranges::any_of(event.players,
                            [](const Player& player) { return !player.club.empty(); })) {
        warnings.emplace_back("TRF holds no clubs");
    }
    const EventState drawn =
        state.rules(0).pairs_by_standings() ? with_likely_draw(state, SearchPath()) : state;
    return Writer(drawn, warnings).write();
}

}  // namespace tourney::events
