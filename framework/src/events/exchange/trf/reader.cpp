/// The players' lines of a TRF file, and the rounds that they add up to.
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "events/exchange/trf/records.hpp"
#include "rules/machine/stage_kind.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

/// A line cut into columns.
class Columns {
public:
    /// Some programs pad a name by its bytes. The decimal mark of the points gives that away.
    explicit Columns(std::string_view line) : columns_(characters_of(line)) {
        constexpr std::size_t mark = trf_points.begin + 2;
        const auto is_mark = [](std::string_view text) { return text == "." || text == ","; };
        if (line.size() > mark && is_mark(line.substr(mark, 1)) && !is_mark(at(mark, 1))) {
            columns_.clear();
            for (std::size_t index = 0; index < line.size(); ++index) {
                columns_.push_back(line.substr(index, 1));
            }
        }
    }

    [[nodiscard]] std::size_t size() const { return columns_.size(); }

    [[nodiscard]] std::string at(std::size_t begin, std::size_t width) const {
        std::string text;
        for (std::size_t index = begin; index < std::min(begin + width, size()); ++index) {
            text += columns_[index];
        }
        return is_utf8(text) ? std::string(trim(text)) : printable(text);
    }

    [[nodiscard]] std::string operator[](const TrfField& field) const {
        return at(field.begin, field.width);
    }

    void require_gap(std::size_t column) const {
        if (!at(column, 1).empty()) {
            throw BadInput(
                fmt::format("column {} should be empty, but has {}: the line has shifted",
                            column + 1, quote(at(column, 1))));
        }
    }

private:
    std::vector<std::string_view> columns_;
};

/// One player's view of one round.
struct RoundEntry {
    Id opponent = no_one;
    char colour = '-';
    char result = ' ';
};

struct Card {
    Player player;
    std::vector<RoundEntry> rounds;
    std::optional<double> points;
    std::uint32_t line = 0;
};

RoundEntry read_entry(const Columns& columns, std::size_t begin, std::size_t round) {
    for (const std::size_t gap : {begin - 1, begin + 4, begin + 6, begin + 8}) {
        columns.require_gap(gap);
    }
    const auto letter = [&](std::size_t column, std::string_view what, std::string_view choices) {
        const std::string text = fold(columns.at(column, 1));
        if (text.size() > 1 || choices.find(text) == std::string_view::npos) {
            throw BadInput(fmt::format("{} is no {}, in round {}", quote(text), what, round));
        }
        return text.empty() ? ' ' : text[0];
    };
    const Id opponent =
        trf_count(columns.at(begin, 4), fmt::format("the opponent in round {}", round), 0);
    return {opponent != 0 ? opponent : no_one, letter(begin + 5, "colour", "wb-"),
            letter(begin + 7, "result", "10=+-wdlhfuz*?")};
}

Card read_card(const Columns& columns) {
    for (const TrfField& field : {trf_number, trf_name, trf_rating, trf_points}) {
        columns.require_gap(field.begin - 1);
        columns.require_gap(field.begin + field.width);
    }
    Card card;
    card.player.id = trf_count(columns[trf_number], "the starting rank", 1);
    card.player.name = checked_name(columns[trf_name]);
    if (const Id rating = trf_count(columns[trf_rating], "the rating", 0); rating > 0) {
        card.player.rating = rating;
    }
    for (const TrfField& field : trf_player_details) {
        if (!columns[field].empty()) {
            card.player.details[std::string(field.name)] = checked_text(columns[field], field.name);
        }
    }
    std::string points = columns[trf_points];
    std::ranges::replace(points, ',', '.');
    card.points = parse_number(points);
    for (std::size_t begin = trf_first_round; begin < columns.size(); begin += trf_round_width) {
        if (card.rounds.size() == most_paired_rounds) {
            throw BadInput("the limit is " + counted(card.rounds.size(), "round"));
        }
        card.rounds.push_back(read_entry(columns, begin, card.rounds.size() + 1));
    }
    return card;
}

/// The status that both sides' letters give, the first's first; or nothing.
std::string_view status_of_letters(char first, char second) {
    static const std::map<std::string, std::string_view> statuses{{"  ", "open"},
                                                                  {"zz", "open"},
                                                                  {"**", "open"},
                                                                  {"??", "open"},
                                                                  {"10", "first won"},
                                                                  {"wl", "first won"},
                                                                  {"==", "tied"},
                                                                  {"dd", "tied"},
                                                                  {"01", "second won"},
                                                                  {"lw", "second won"},
                                                                  {"00", "both lost"},
                                                                  {"ll", "both lost"},
                                                                  {"=0", "first tied"},
                                                                  {"dl", "first tied"},
                                                                  {"0=", "second tied"},
                                                                  {"ld", "second tied"},
                                                                  {"--", "both forfeited"},
                                                                  {"+-", "first won by forfeit"},
                                                                  {"-+", "second won by forfeit"}};
    const auto found = statuses.find({first, second});
    return found != statuses.end() ? found->second : "";
}

/// Older files write a bye with the letter of a game or a forfeit.
std::optional<Match> bye_of(Id player, char result, bool is_ahead) {
    if (std::string_view("u+1w").find(result) != std::string_view::npos) {
        return new_match(player, no_one, Result::Kind::pairing_bye);
    }
    Match match = new_match(player, no_one, Result::Kind::requested_bye);
    if (std::string_view("fh=d").find(result) != std::string_view::npos) {
        match.points = result == 'f' ? one_point : one_point / 2;
        return match;
    }
    return is_ahead && result != ' ' ? std::optional(match) : std::nullopt;
}

class Reader {
public:
    Trf read(std::string_view text) {
        std::string lines(text);
        replace_all(lines, "\r\n", "\n");
        std::ranges::replace(lines, '\r', '\n');
        on_lines([&] {
            for (const std::string& line : split(lines, '\n')) {
                ++line_;
                read_line(line);
            }
        });
        if (cards_.empty()) {
            throw BadInput("it is no TRF file: no line begins 001, as a player's does");
        }
        std::set<Id> players;
        for (const auto& [id, card] : cards_) {
            players.insert(id);
        }
        records_.finish(players);
        on_lines([&] { read_rounds(); });
        for (auto& [id, card] : cards_) {
            if (card.points) {
                trf_.totals[id] = {*card.points, card.line};
            }
            card.player.withdrawn = records_.has_withdrawn(id);
            trf_.players.push_back(std::move(card.player));
        }
        return std::move(trf_);
    }

private:
    template <class Work> void on_lines(const Work& work) {
        try {
            work();
        } catch (const BadInput& error) {
            throw BadInput(fmt::format("line {}: {}", line_, error.what()));
        }
    }

    void read_line(std::string_view line) {
        line = line.substr(0, line.find_last_not_of(' ') + 1);
        if (line.starts_with("001")) {
            Card card = read_card(Columns(line));
            trf_.by_line.push_back(card.player.id);
            card.line = line_;
            if (const auto [twin, is_new] = cards_.emplace(card.player.id, card); !is_new) {
                throw BadInput(fmt::format("starting rank {} is already on line {}", twin->first,
                                           twin->second.line));
            }
        } else if (trim(line).starts_with("001 ")) {
            throw BadInput("a player's line must begin in the first column");
        } else {
            records_.read(trim(line), line_);
        }
    }

    [[nodiscard]] static RoundEntry entry_of(const Card& card, std::uint32_t round) {
        return round <= card.rounds.size() ? card.rounds[round - 1] : RoundEntry();
    }

    /// Nothing, if the other side's line gives it.
    [[nodiscard]] std::optional<Match> match_of(Id player, const RoundEntry& own,
                                                std::uint32_t round) const {
        const auto found = cards_.find(own.opponent);
        if (found == cards_.end() || own.opponent == player) {
            throw BadInput(
                fmt::format("in round {}, there is no opponent {}", round, own.opponent));
        }
        const RoundEntry other = entry_of(found->second, round);
        const std::string_view status = status_of_letters(own.result, other.result);
        const bool sided = own.colour == 'w' || own.colour == 'b';
        if (other.opponent != player || status.empty() || (sided && own.colour == other.colour)) {
            throw BadInput(fmt::format("round {} does not agree with that of {} on line {}", round,
                                       quote(found->second.player.name), found->second.line));
        }
        const bool is_first = own.colour == 'w' || other.colour == 'b';
        const bool is_second = own.colour == 'b' || other.colour == 'w';
        if (is_second || (!is_first && own.opponent < player)) {
            return std::nullopt;
        }
        Match match = new_match(player, own.opponent);
        set_status(match, status);
        match.first_at_home = is_first;
        match.rated = std::string_view("wdl").find(own.result) == std::string_view::npos;
        return match;
    }

    /// A record's bye goes into the player's line, unless that says something else.
    void add_byes_of_records() {
        for (const auto& [player, given_round, letter, line] : records_.byes()) {
            line_ = line;
            const std::uint32_t round = given_round != 0 ? given_round : trf_.rounds_paired + 1;
            std::vector<RoundEntry>& rounds = cards_.at(player).rounds;
            rounds.resize(std::max<std::size_t>(rounds.size(), round));
            RoundEntry& own = rounds[round - 1];
            if (own.opponent != no_one ||
                (given_round != 0 && own.result != ' ' && own.result != letter)) {
                throw BadInput(
                    fmt::format("the bye of player {} in round {} does not agree with line {}",
                                player, round, cards_.at(player).line));
            }
            own.result = own.result == ' ' ? letter : own.result;
        }
    }

    /// A round in which nobody has an opponent is still to be paired.
    void read_rounds() {
        std::uint32_t& paired = trf_.rounds_paired;
        for (const auto& [id, card] : cards_) {
            for (std::uint32_t round = paired + 1; round <= card.rounds.size(); ++round) {
                paired = entry_of(card, round).opponent != no_one ? round : paired;
            }
        }
        add_byes_of_records();
        for (const auto& [id, card] : cards_) {
            line_ = card.line;
            for (std::uint32_t round = 1; round <= card.rounds.size(); ++round) {
                add_entry(id, entry_of(card, round), round);
            }
        }
        std::ranges::stable_sort(trf_.history, {}, &Match::round);
    }

    void add_entry(Id player, const RoundEntry& own, std::uint32_t round) {
        const bool is_ahead = round > trf_.rounds_paired;
        std::optional match = own.opponent != no_one ? match_of(player, own, round)
                                                     : bye_of(player, own.result, is_ahead);
        if (!match || (is_ahead && records_.has_withdrawn(player))) {
            return;
        }
        if (match->kind == Result::Kind::pairing_bye && round > trf_.rounds_paired + 1) {
            throw BadInput(
                fmt::format("the bye in round {} is too far ahead: round {} has not been paired",
                            round, trf_.rounds_paired + 1));
        }
        if (is_ahead && trf_.rules.rounds > 0 && round > trf_.rules.rounds) {
            if (match->points == 0 && match->kind == Result::Kind::requested_bye) {
                return;
            }
            throw BadInput(fmt::format("there is a bye in round {}, but the event has {}", round,
                                       counted(trf_.rules.rounds, "round")));
        }
        match->round = round;
        match->line = line_;
        trf_.history.push_back(*match);
    }

    Trf trf_;
    TrfRecords records_{trf_};
    std::map<Id, Card> cards_;
    std::uint32_t line_ = 0;
};

}  // namespace

std::vector<std::string_view> characters_of(std::string_view text) {
    std::vector<std::string_view> characters;
    while (!text.empty()) {
        characters.push_back(take_character(text));
    }
    return characters;
}

Trf read_trf(std::string_view text) {
    return Reader().read(text);
}

}  // namespace tourney::events
