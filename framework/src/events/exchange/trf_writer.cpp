#include "core/text.hpp"
#include "events/event_replay.hpp"
#include "events/exchange/trf.hpp"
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
    if (match.winner() == no_one) {
        return letters[2];
    }
    return letters[match.winner() == player ? 0 : 1];
}

class Writer {
public:
    explicit Writer(const Event& event) : event_(&event), rules_(current_rules(event)) {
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
        std::ranges::for_each(event.matches, [&](const Match& match) { enter(match); });
    }

    std::string write(std::vector<std::string>& warnings) {
        std::map<Id, Standing> standings;
        for (Standing& line : standings_of(*event_, SearchPath()).lines) {
            standings[line.player] = std::move(line);
        }
        if (rules_->rounds != nullptr && rounds_ > 0 && rounds_ > event_->stages[0].rounds) {
            warnings.push_back(fmt::format(
                "round {} has not been paired in full, and TRF shows the others as absent",
                rounds_));
        }
        std::string text = headings() + draw_line();
        std::string withdrawn;
        for (const Id id : order_) {
            const Player& player = event_->player(id);
            text += card(player, standings[id], warnings);
            withdrawn += player.withdrawn ? fmt::format(" {}", numbers_[id]) : "";
        }
        return withdrawn.empty() ? text : text + "XXZ" + withdrawn + "\r\n";
    }

private:
    void enter(const Match& match) {
        rounds_ = std::max(rounds_, match.status == Status::requested_bye ? 0 : match.round);
        if (match.is_bye()) {
            entries_[match.first][match.round] =
                fmt::format("0000 - {}", bye_letter(match, rules_->table->points));
            return;
        }
        for (const auto& [player, colour] : {std::pair(match.first, 'w'), {match.second, 'b'}}) {
            std::string& entry = entries_[player][match.round];
            if (!entry.empty()) {
                throw BadInput(
                    fmt::format("TRF holds one match a round for each player, and {} has "
                                "two in round {}; export JSON",
                                quote(event_->player(player).name), match.round));
            }
            entry = fmt::format("{:4} {} {}", numbers_[match.opponent_of(player)],
                                match.sided ? colour : '-', result_letter(match, player));
        }
    }

    [[nodiscard]] std::string headings() const {
        const auto rated = std::ranges::count_if(
            event_->players, [](const Player& player) { return player.rating.has_value(); });
        std::map<std::string_view, std::string> lines{
            {"012", event_->name},
            {"062", std::to_string(order_.size())},
            {"072", std::to_string(rated)},
            {"092", fmt::format("Individual: {}", rules_->kind->title)}};
        for (const auto& [code, name] : trf_event_details) {
            if (event_->details.contains(std::string(name))) {
                lines[code] = event_->details.at(std::string(name));
            }
        }
        if (rules_->rounds != nullptr) {
            const auto size = static_cast<std::uint32_t>(std::max<std::size_t>(2, order_.size()));
            lines["XXR"] = std::to_string(std::max(rounds_, rules_->rounds->count(size)));
        }
        std::string text;
        for (const auto& [code, value] : lines) {
            text += fmt::format("{} {}\r\n", code, printable(value));
        }
        return fmt::format("{}{}{}\r\n", text, trf_format_line, printable(event_->format));
    }

    /// The starting ranks alone show neither a bracket nor where one group ends.
    [[nodiscard]] std::string draw_line() const {
        if (event_->stages.empty() ||
            (rules_->frame.shape != Shape::bracket && rules_->frame.groups == 1)) {
            return "";
        }
        std::string text(trim(trf_draw_line));
        for (const Id player : event_->stages[0].places) {
            text += fmt::format(" {}", player == no_one ? 0 : numbers_.at(player));
        }
        return text + "\r\n";
    }

    std::string card(const Player& player, const Standing& standing,
                     std::vector<std::string>& warnings) {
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
            const auto found = player.details.find(std::string(field.name));
            if (found != player.details.end() && !put(columns, field, found->second)) {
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
    std::vector<Id> order_;
    std::map<Id, std::size_t> numbers_;
    std::map<Id, std::map<std::uint32_t, std::string>> entries_;  // by player, then round
    std::uint32_t rounds_ = 0;
};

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
    return Writer(event).write(warnings);
}

}  // namespace tourney::events
