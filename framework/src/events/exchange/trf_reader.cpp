#include "core/numbers.hpp"
#include "core/text.hpp"
#include "events/exchange/trf.hpp"
#include "formats/round_robin/berger.hpp"
#include "formats/table/table_rules.hpp"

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
struct Entry {
    Id opponent = no_one;
    char colour = '-';
    char result = ' ';
};

struct Card {
    Player player;
    std::vector<Entry> rounds;
    std::uint32_t line = 0;
};

Id number_in(const std::string& text, std::string_view what, std::uint64_t least) {
    return static_cast<Id>(parse_count(what, text.empty() ? "0" : text, least, 9999));
}

Entry read_entry(const Columns& columns, std::size_t begin, std::size_t round) {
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
    return {number_in(columns.at(begin, 4), fmt::format("the opponent in round {}", round), 0),
            letter(begin + 5, "colour", "wb-"), letter(begin + 7, "result", "10=+-wdlhfuz")};
}

Card read_card(const Columns& columns, Trf& trf) {
    for (const TrfField& field : {trf_number, trf_name, trf_rating, trf_points}) {
        columns.require_gap(field.begin - 1);
        columns.require_gap(field.begin + field.width);
    }
    Card card;
    card.player.id = number_in(columns[trf_number], "the starting rank", 1);
    card.player.name = checked_name(columns[trf_name]);
    if (const Id rating = number_in(columns[trf_rating], "the rating", 0); rating > 0) {
        card.player.rating = rating;
    }
    for (const TrfField& field : trf_player_details) {
        if (!columns[field].empty()) {
            card.player.details[std::string(field.name)] = checked_text(columns[field], field.name);
        }
    }
    std::string points = columns[trf_points];
    std::ranges::replace(points, ',', '.');
    if (const std::optional number = parse_number(points)) {
        trf.points[card.player.id] = *number;
    }
    for (std::size_t begin = trf_first_round; begin < columns.size(); begin += trf_round_width) {
        if (card.rounds.size() == most_paired_rounds) {
            throw BadInput("the limit is " + counted(card.rounds.size(), "round"));
        }
        card.rounds.push_back(read_entry(columns, begin, card.rounds.size() + 1));
    }
    return card;
}

/// Both sides' letters, the first's first.
std::optional<Status> status_of(char first, char second) {
    static const std::map<std::string, Status> statuses{
        {"  ", Status::open},           {"10", Status::first_won},
        {"wl", Status::first_won},      {"==", Status::tied},
        {"dd", Status::tied},           {"01", Status::second_won},
        {"lw", Status::second_won},     {"+-", Status::first_won_by_forfeit},
        {"--", Status::both_forfeited}, {"-+", Status::second_won_by_forfeit}};
    const auto found = statuses.find({first, second});
    return found != statuses.end() ? std::optional(found->second) : std::nullopt;
}

/// Older files write a bye with the letter of a game or a forfeit.
std::optional<Match> bye_of(Id player, char result, bool is_ahead) {
    if (std::string_view("u+1w").find(result) != std::string_view::npos) {
        return new_match(player, no_one, Status::bye);
    }
    Match match = new_match(player, no_one, Status::requested_bye);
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
        if (lines.find('\n') == std::string::npos) {
            std::ranges::replace(lines, '\r', '\n');
        }
        try {
            for (const std::string& line : split(lines, '\n')) {
                ++line_;
                read_line(line);
            }
            read_rounds();
        } catch (const BadInput& error) {
            throw BadInput(fmt::format("line {}: {}", line_, error.what()));
        }
        if (cards_.empty()) {
            throw BadInput("it is no TRF file: no line begins 001, as a player's does");
        }
        if (stated_players_ > cards_.size()) {
            throw BadInput(
                fmt::format("its line 062 counts {}, but it lists {}: it may be cut short",
                            counted(stated_players_, "player"), cards_.size()));
        }
        for (auto& [id, card] : cards_) {
            card.player.withdrawn = withdrawn_.contains(id);
            trf_.players.push_back(std::move(card.player));
        }
        trf_.format = trf_.format.empty() ? guess_format() : trf_.format;
        return std::move(trf_);
    }

private:
    void read_line(std::string_view line) {
        line = line.substr(0, line.find_last_not_of(" \r") + 1);
        const std::string_view code = line.substr(0, 3);
        const std::string value = code.size() == 3 ? tidy(printable(line.substr(3))) : "";
        if (code == "001") {
            Card card = read_card(Columns(line), trf_);
            card.line = line_;
            if (const auto [twin, is_new] = cards_.emplace(card.player.id, card); !is_new) {
                throw BadInput(fmt::format("starting rank {} is already on line {}", twin->first,
                                           twin->second.line));
            }
        } else if (trim(line).starts_with("001 ")) {
            throw BadInput("a player's line must begin in the first column");
        } else if (line.starts_with(trf_format_line)) {
            trf_.format = trim(line.substr(trf_format_line.size()));
        } else if (line.starts_with(trf_draw_line)) {
            for (const std::string& word : split(trim(line.substr(trf_draw_line.size())), ' ')) {
                trf_.places.push_back(number_in(word, "a place in the draw", 0));
            }
        } else if (!value.empty()) {
            read_heading(fold(printable(code)), value, line);
        }
    }

    void read_heading(const std::string& code, const std::string& value, std::string_view line) {
        if (code == "012") {
            trf_.name = value;
        } else if (code == "062") {
            stated_players_ = std::strtoul(value.c_str(), nullptr, 10);
        } else if (code == "092") {
            is_round_robin_ = fold(value).find("robin") != std::string::npos;
        } else if (code == "xxr" || code == "142") {
            stated_rounds_ = number_in(value, "the number of rounds", 0);
        } else if (code == "xxz") {
            for (const std::string& word : split(value, ' ')) {
                withdrawn_.insert(number_in(word, "an absent player", 1));
            }
        }
        for (const auto& [own, name] : trf_event_details) {
            if (code == own) {
                // The dates of the rounds stand in columns.
                trf_.details[std::string(name)] = code == "132" ? printable(line.substr(4)) : value;
            }
        }
    }

    [[nodiscard]] static Entry entry_of(const Card& card, std::uint32_t round) {
        return round <= card.rounds.size() ? card.rounds[round - 1] : Entry();
    }

    /// Nothing, if the other side's line gives it.
    [[nodiscard]] std::optional<Match> match_of(Id player, const Entry& own,
                                                std::uint32_t round) const {
        const auto found = cards_.find(own.opponent);
        if (found == cards_.end() || own.opponent == player) {
            throw BadInput(
                fmt::format("in round {}, there is no opponent {}", round, own.opponent));
        }
        const Entry other = entry_of(found->second, round);
        const std::optional status = status_of(own.result, other.result);
        const bool sided = own.colour == 'w' || own.colour == 'b';
        if (other.opponent != player || !status || (sided && own.colour == other.colour)) {
            throw BadInput(fmt::format("round {} does not agree with that of {} on line {}", round,
                                       quote(found->second.player.name), found->second.line));
        }
        const bool is_first = own.colour == 'w' || other.colour == 'b';
        const bool is_second = own.colour == 'b' || other.colour == 'w';
        if (is_second || (!is_first && own.opponent < player)) {
            return std::nullopt;
        }
        Match match = new_match(player, own.opponent, *status);
        match.sided = is_first;
        match.rated = std::string_view("wdl").find(own.result) == std::string_view::npos;
        return match;
    }

    /// A round in which nobody has an opponent is still to be paired.
    void read_rounds() {
        std::uint32_t last = 0;
        for (const auto& [id, card] : cards_) {
            last = std::max(last, static_cast<std::uint32_t>(card.rounds.size()));
            for (std::uint32_t round = played_ + 1; round <= card.rounds.size(); ++round) {
                played_ = entry_of(card, round).opponent != no_one ? round : played_;
            }
        }
        for (std::uint32_t round = 1; round <= last; ++round) {
            for (const auto& [id, card] : cards_) {
                line_ = card.line;
                const Entry own = entry_of(card, round);
                std::optional match = own.opponent != no_one
                                          ? match_of(id, own, round)
                                          : bye_of(id, own.result, round == played_ + 1);
                if (match && round > played_ + 1) {
                    throw BadInput(fmt::format("a bye in round {} is too far ahead: round {} has "
                                               "not been paired",
                                               round, played_ + 1));
                }
                if (match) {
                    match->round = round;
                    trf_.history.push_back({*match, line_});
                }
            }
        }
    }

    [[nodiscard]] std::string guess_format() const {
        const auto size = static_cast<std::uint32_t>(cards_.size());
        if (is_round_robin_) {
            const std::uint32_t leg = std::max(1U, berger_rounds(size));
            const std::uint32_t legs = (std::max(played_, stated_rounds_) + leg - 1) / leg;
            return legs > 1 ? fmt::format("round-robin:legs={}", legs) : "round-robin";
        }
        if (stated_rounds_ == 0 && played_ < std::max(1U, PairedRounds().count(size))) {
            return "swiss";
        }
        return fmt::format("swiss:rounds={}", std::max(stated_rounds_, played_));
    }

    Trf trf_;
    std::map<Id, Card> cards_;
    std::set<Id> withdrawn_;
    std::uint32_t line_ = 0;
    std::uint32_t played_ = 0;
    std::uint32_t stated_rounds_ = 0;
    std::size_t stated_players_ = 0;
    bool is_round_robin_ = false;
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
