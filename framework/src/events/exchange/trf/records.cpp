#include "events/exchange/trf/records.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "events/steps/amending.hpp"
#include "events/steps/terms.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// Players times rounds, over all the records of a file.
constexpr std::size_t most_virtual_points = 1'000'000;

std::uint32_t round_in(const std::string& text) {
    return static_cast<std::uint32_t>(parse_count("a round", text, 1, no_last_round));
}

void require_words(const std::string& code, std::size_t words, std::size_t least,
                   std::string_view what) {
    if (words < least) {
        throw BadInput(fmt::format("record {} needs {}", code, what));
    }
}

void require_order(std::string_view code, std::uint32_t first, std::uint32_t last) {
    if (last < first) {
        throw BadInput(fmt::format("record {} goes from {} back to {}; put the lower number first",
                                   code, first, last));
    }
}

/// The words after a record's code. Where a field that ends in column `end` is followed by a round
/// that is left blank, that round is the word 0.
std::vector<std::string> words_with_blank(std::string_view line, std::size_t end) {
    std::string text = printable(line);
    if (text.size() > end + 5 && text[end - 1] != ' ' && trim(text.substr(end, 5)).empty()) {
        text[end + 2] = '0';
    }
    return split(tidy(text.substr(3)), ' ');
}

}  // namespace

Id trf_count(const std::string& text, std::string_view what, std::uint64_t least) {
    return static_cast<Id>(parse_count(what, text.empty() ? "0" : text, least, 9999));
}

std::vector<Id> TrfRecords::players_in(std::span<const std::string> words) {
    std::vector<Id> players;
    for (const std::string& word : words) {
        if (const Id player = trf_count(word, "a starting rank", 0); player != 0) {
            players.push_back(player);
            named_.emplace(player, line_);
        }
    }
    return players;
}

bool TrfRecords::read_own_line(std::string_view line) {
    const auto words_after = [&](std::string_view mark) {
        return split(tidy(printable(line.substr(mark.size()))), ' ');
    };
    if (line.starts_with(trf_format_line)) {
        trf_->rules.own_format = trim(line.substr(trf_format_line.size()));
    } else if (line.starts_with(trf_draw_line)) {
        for (const std::string& word : words_after(trf_draw_line)) {
            const Id player = trf_count(word, "a place in the draw", 0);
            trf_->places.push_back(player != 0 ? player : no_one);
        }
    } else if (line.starts_with(trf_withdrawn_line)) {
        const std::vector players = players_in(words_after(trf_withdrawn_line));
        withdrawn_.insert(players.begin(), players.end());
    }
    return line.starts_with("###");
}

/// These change nothing in how the event is played.
bool TrfRecords::read_description(const std::string& code, const std::string& value,
                                  std::string_view line) {
    static const std::set<std::string> passed_over{"072", "082", "172", "182", "222",
                                                   "352", "362", "801", "802"};
    if (code == "012") {
        trf_->name = value;
        return true;
    }
    if (code == "062") {
        stated_players_ = std::strtoul(value.c_str(), nullptr, 10);
        return true;
    }
    for (const auto& [own, name] : trf_event_details) {
        if (code == own) {
            std::string& detail = trf_->details[std::string(name)];
            if (code == "112" && !detail.empty()) {
                detail += trf_deputy_mark;
            } else {
                detail.clear();
            }
            // The dates of the rounds stand in columns.
            detail += code == "132" ? printable(line.substr(4)) : value;
            return true;
        }
    }
    return passed_over.contains(code);
}

/// Record 212 lists the points too, and goes before record 202.
void TrfRecords::read_tiebreaks(const std::string& code, const std::string& value) {
    if (code == "202" && has_record_212_) {
        return;
    }
    has_record_212_ = code == "212";
    std::vector<std::string>& names = trf_->rules.tiebreaks;
    names.clear();
    std::string list = value;
    std::ranges::replace(list, ',', ' ');
    const Words words = split(tidy(list), ' ');
    Words unknown;
    for (const std::string& word : words) {
        std::string own = fold(word);
        for (const char* mark : {"-", "#"}) {
            replace_all(own, mark, "/");
        }
        replace_all(own, ":gp", "");
        const auto* found = std::ranges::find_if(
            trf_tiebreaks, [&](const auto& known) { return fold(known[0]) == own; });
        if (found != trf_tiebreaks.end()) {
            names.emplace_back((*found)[1]);
        } else if (own != "pts") {
            unknown.push_back(quote(word));
        }
    }
    const std::string others = names.empty() ? "direct-encounter" : slash_list(names);
    tiebreak_obstacle_.reset();
    if (!unknown.empty()) {
        tiebreak_obstacle_ = {line_,
                              "Tourney has no tie-break " + list_of(unknown, "or"),
                              {{"tiebreaks", others}},
                              "ranks without it"};
    } else if (has_record_212_ && !fold(words[0]).starts_with("pts")) {
        tiebreak_obstacle_ = {line_,
                              fmt::format("the standings go by {} before points, and Tourney's "
                                          "cannot",
                                          quote(words[0])),
                              {{"tiebreaks", others}},
                              "ranks by points first"};
    } else if (names.empty()) {
        tiebreak_obstacle_ = {line_,
                              "the standings go by points alone, and Tourney's have a tie-break",
                              {{"tiebreaks", others}},
                              "parts only those who have met"};
    }
}

void TrfRecords::read_rounds(const std::string& value) {
    TrfRules& rules = trf_->rules;
    const std::uint32_t rounds = trf_count(value, "the number of rounds", 0);
    if (rounds > 0 && rules.rounds > 0 && rounds != rules.rounds) {
        throw BadInput(fmt::format("it gives {}, but line {} gives {}; make the two agree",
                                   counted(rounds, "round"), rules.rounds_line, rules.rounds));
    }
    if (rounds > 0) {
        rules.rounds = rounds;
        rules.rounds_line = line_;
    }
}

void TrfRecords::read_colour(const std::string& code, const std::string& folded) {
    static const std::set<std::string> colours{"w", "b", "white", "black", "white1", "black1"};
    for (const std::string& word : split(folded, ' ')) {
        if (colours.contains(word)) {
            trf_->rules.begins_with_white = word[0] == 'w';
        } else if (word == "rank") {
            trf_->rules.numbers_by_line = true;
        } else {
            throw BadInput(fmt::format("{} is no initial colour; write {}", quote(word),
                                       code == "152" ? "W or B" : "white1 or black1"));
        }
    }
}

/// Record 299 has a kind of result, a team's points, a player's points, a round and players. Any
/// but the player's points may be blank. Without a kind, the points are a penalty or a bonus.
void TrfRecords::read_adjustment(std::string_view line) {
    Words words = words_with_blank(line, 17);
    const bool has_kind = words[0].size() == 1 && !is_digits(words[0]);
    const std::string kind = has_kind ? fold(words[0]) : "";
    const bool has_team_points =
        line.size() > 16 && line[10] != ' ' && trim(line.substr(11, 2)).empty() && line[16] != ' ';
    const std::size_t first = has_kind ? 1 : 0;
    const bool has_two =
        has_team_points ||
        (words.size() > first + 1 && words[first + 1].find_first_of(".,") != std::string::npos);
    const std::size_t at = first + (has_two ? 1 : 0);
    require_words("299", words.size(), at + 1, "a number of points");
    words.resize(std::max(words.size(), at + 2), "0");
    const std::uint32_t round = trf_count(words[at + 1], "a round", 0);
    const std::vector players = players_in(std::span(words).subspan(at + 2));
    if (has_kind && round == 0 && players.empty()) {
        points_.read_abnormal(kind, words[at], line_);
    } else if (has_kind || players.empty()) {
        points_.cannot_follow("record 299 scores some results apart from the others", line_);
    } else {
        const std::int32_t points =
            trf_hundredths(words[at], -most_start_points, most_start_points);
        for (const Id player : players) {
            trf_->adjustments.push_back({player, round, points});
        }
    }
}

bool TrfRecords::read_rule(const std::string& code, const std::string& value) {
    TrfRules& rules = trf_->rules;
    const std::string folded = fold(value);
    if (std::set<std::string>{"013", "300", "310", "320", "330"}.contains(code) ||
        (code == "192" && folded.find("team") != std::string::npos)) {
        throw BadInput("it is a team event, and Tourney reads only events of individuals");
    }
    if (code == "092" || code == "192") {
        rules.system = code == "192" || !rules.is_coded ? value : rules.system;
        rules.is_coded = rules.is_coded || code == "192";
    } else if (code == "xxr" || code == "142") {
        has_record_142_ = has_record_142_ || code == "142";
        read_rounds(value);
    } else if (code == "152" || code == "xxc") {
        read_colour(code, folded);
    } else if (code == "202" || code == "212") {
        read_tiebreaks(code, value);
    } else {
        return points_.read(code, folded, line_);
    }
    return true;
}

/// Record 260. Without a last round, it holds to the end.
void TrfRecords::read_forbidden(std::string_view line) {
    const Words words = words_with_blank(line, 7);
    require_words("260", words.size(), 4, "a first and a last round, and two starting ranks");
    const std::uint32_t first = std::max(trf_count(words[0], "a round", 0), 1U);
    const std::uint32_t given = trf_count(words[1], "a round", 0);
    require_order("260", first, given == 0 ? first : given);
    add_forbidden(trf_->forbidden, players_in(std::span(words).subspan(2)), first,
                  given == 0 ? no_last_round : std::min(given, no_last_round));
}

void TrfRecords::give_virtual_points(Id player, std::uint32_t round, std::int32_t points) {
    if (++virtual_points_given_ > most_virtual_points) {
        throw BadInput("the limit on players times rounds with virtual points is " +
                       with_commas(most_virtual_points));
    }
    virtual_points_[{player, round}] = points;
}

/// Record 250. A team's match points may stand before the game points.
void TrfRecords::read_acceleration(std::string_view line) {
    const Words words = words_with_blank(line, 17);
    require_words("250", words.size(), 5,
                  "points, a first and a last round, and two starting ranks");
    const std::span own = std::span(words).last(5);
    const std::int32_t points = trf_hundredths(own[0]);
    const std::uint32_t last_round = round_in(own[2]);
    const Id last_player = trf_count(own[4], "a starting rank", 1);
    const Id first_player = trf_count(own[3], "a starting rank", 1);
    require_order("250", round_in(own[1]), last_round);
    require_order("250", first_player, last_player);
    for (Id player = first_player; player <= last_player; ++player) {
        for (std::uint32_t round = round_in(own[1]); round <= last_round; ++round) {
            give_virtual_points(player, round, points);
        }
    }
}

/// Record XXA has five columns for each round, which may be blank.
void TrfRecords::read_virtual_points(std::string_view line) {
    const auto at = [&](std::size_t begin) {
        return std::string(trim(printable(line.substr(begin, 5))));
    };
    const Id player = trf_count(at(3), "a starting rank", 1);
    named_.emplace(player, line_);
    for (std::uint32_t round = 1; round <= no_last_round && 3 + (5 * round) < line.size();
         ++round) {
        if (const std::string cell = at(3 + (5 * round)); !cell.empty()) {
            give_virtual_points(player, round, trf_hundredths(cell));
        }
    }
}

bool TrfRecords::read_pairing_record(const std::string& code, const Words& words,
                                     std::string_view line) {
    if (code == "xxz") {
        for (const Id player : players_in(words)) {
            byes_.push_back({player, 0, 'z', line_});
        }
    } else if (code == "240") {
        const bool has_kind = std::set<std::string>{"f", "h", "z"}.contains(words[0]);
        require_words(code, has_kind ? words.size() : 0, 3,
                      "F, H or Z, a round, and starting ranks");
        for (const Id player : players_in(std::span(words).subspan(2))) {
            byes_.push_back({player, round_in(words[1]), words[0][0], line_});
        }
    } else if (code == "xxp") {
        add_forbidden(trf_->forbidden, players_in(words), 1, no_last_round);
    } else if (code == "260") {
        read_forbidden(line);
    } else if (code == "299") {
        read_adjustment(line);
    } else if (code == "250") {
        read_acceleration(line);
    } else if (code == "xxa") {
        read_virtual_points(line);
    } else {
        return false;
    }
    return true;
}

/// A federation's three letters begin a national rating, which changes no starting rank.
void TrfRecords::read(std::string_view line, std::uint32_t number) {
    line_ = number;
    if (read_own_line(line) || line.size() < 4) {
        return;
    }
    const std::string code = fold(printable(line.substr(0, 3)));
    const std::string value = tidy(printable(line.substr(3)));
    const bool is_record = (is_digits(code) || code.starts_with("xx") || code.starts_with("bb")) &&
                           (line[3] == ' ' || line[3] == '\t');
    if (!is_record || value.empty() || read_description(code, value, line) ||
        read_rule(code, value) || read_pairing_record(code, split(fold(value), ' '), line)) {
        return;
    }
    throw BadInput(fmt::format("record {} is not known, and may change the event; to leave it out, "
                               "put ### before it",
                               printable(line.substr(0, 3))));
}

void TrfRecords::finish(const std::set<Id>& players) {
    if (stated_players_ > players.size()) {
        throw BadInput(fmt::format("its line 062 counts {}, but it lists {}: it may be cut short",
                                   counted(stated_players_, "player"), players.size()));
    }
    for (const auto& [player, line] : named_) {
        if (!players.contains(player)) {
            throw BadInput(fmt::format("line {}: there is no player {}", line, player));
        }
    }
    // Release 0.1 wrote XXZ for those who had withdrawn, and no record 142.
    for (const Bye& own : byes_) {
        if (own.round == 0 && !trf_->rules.own_format.empty() && !has_record_142_) {
            withdrawn_.insert(own.player);
        }
    }
    tidy_forbidden(trf_->forbidden);
    for (const auto& [key, points] : virtual_points_) {
        if (points > 0 && players.contains(key.first)) {
            trf_->virtual_points.push_back({key.first, key.second, points});
        }
    }
    if (tiebreak_obstacle_) {
        trf_->obstacles.push_back(*tiebreak_obstacle_);
    }
    points_.settle(*trf_);
}

}  // namespace tourney::events
