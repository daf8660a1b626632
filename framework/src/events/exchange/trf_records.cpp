#include "events/exchange/trf_records.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "events/terms.hpp"

#include <fmt/core.h>

#include <cmath>

namespace tourney::events {
namespace {

/// Players times rounds, over all the records of a file.
constexpr std::size_t most_virtual_points = 1'000'000;

std::int32_t hundredths_in(std::string text) {
    std::ranges::replace(text, ',', '.');
    const double points = parse_number(text).value_or(-1);
    if (points < 0 || points > 100) {
        throw BadInput(quote(text) + " is no number of points from 0 to 100");
    }
    return static_cast<std::int32_t>(std::lround(points * one_point));
}

std::uint32_t round_in(const std::string& text) {
    return static_cast<std::uint32_t>(parse_count("a round", text, 1, no_last_round));
}

void require_words(const std::string& code, std::size_t words, std::size_t least,
                   std::string_view what) {
    if (words < least) {
        throw BadInput(fmt::format("record {} needs {}", code, what));
    }
}

}  // namespace

Id trf_count(const std::string& text, std::string_view what, std::uint64_t least) {
    return static_cast<Id>(parse_count(what, text.empty() ? "0" : text, least, 9999));
}

void TrfRecords::warn(const std::string& what) {
    trf_->warnings.push_back(fmt::format("line {}: {}", line_, what));
}

std::vector<Id> TrfRecords::players_in(std::span<const std::string> words) {
    std::vector<Id> players;
    for (const std::string& word : words) {
        if (const Id player = trf_count(word, "a starting rank", 0); player != no_one) {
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
            trf_->places.push_back(trf_count(word, "a place in the draw", 0));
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
    static const std::set<std::string> passed_over{"072", "082", "172", "182", "222"};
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

/// The name is one of record XXS, in lower case.
void TrfRecords::set_points(const std::string& name, const std::string& value) {
    static const std::map<std::string, std::string> stands_for{
        {"w", "ww bw fw fpb"}, {"d", "wd bd hpb"}, {"l", "wl bl"}, {"p", "pab"},
        {"u", "pab"},          {"a", "zpb fl"},    {"z", "zpb"},   {"f", "fl"}};
    const std::string all = stands_for.contains(name) ? stands_for.at(name) : name;
    for (const std::string& own : split(all, ' ')) {
        points_[own] = hundredths_in(value);
    }
}

/// In XXS the bye stays at 1 unless it is given. In the others it is a win.
void TrfRecords::read_points(const std::string& code, const Words& words) {
    if (code == "xxs") {
        points_.emplace("pab", one_point);
    }
    require_words(code, words.size() % 2 == 0 ? words.size() : 0, 2,
                  "a number of points after each kind of result");
    for (std::size_t index = 0; index < words.size(); index += 2) {
        set_points(words[index], words[index + 1]);
    }
}

void TrfRecords::read_tiebreaks(const std::string& value) {
    trf_->rules.tiebreaks.clear();
    std::string list = value;
    std::ranges::replace(list, ',', ' ');
    for (const std::string& word : split(tidy(list), ' ')) {
        std::string code = fold(word);
        for (const char* mark : {"-", "#"}) {
            replace_all(code, mark, "/");
        }
        replace_all(code, ":gp", "");
        const auto* found = std::ranges::find_if(
            trf_tiebreaks, [&](const auto& known) { return fold(known[0]) == code; });
        if (found != trf_tiebreaks.end()) {
            trf_->rules.tiebreaks.emplace_back((*found)[1]);
        } else if (code != "pts") {
            warn(fmt::format("the tie-break {} is not known, so the standings go without it",
                             quote(word)));
        }
    }
}

bool TrfRecords::read_rule(const std::string& code, const std::string& value) {
    TrfRules& rules = trf_->rules;
    std::string folded = fold(value);
    if (code == "013" || code == "310" ||
        (code == "192" && folded.find("team") != std::string::npos)) {
        throw BadInput("it is a team event, and Tourney reads only events of individuals");
    }
    if (code == "092" || code == "192") {
        rules.system += " " + folded;
        rules.coded_system = code == "192" ? value : rules.coded_system;
    } else if (code == "xxr" || code == "142") {
        has_record_142_ = has_record_142_ || code == "142";
        rules.rounds = trf_count(value, "the number of rounds", 0);
    } else if (code == "152" || code == "xxc") {
        for (const std::string& word : split(folded, ' ')) {
            if (std::set<std::string>{"w", "b", "white1", "black1"}.contains(word)) {
                rules.begins_with_white = word[0] == 'w';
            } else {
                warn(fmt::format("{} is not understood here, and is passed over", quote(word)));
            }
        }
    } else if (code == "162" || code == "xxs") {
        std::ranges::replace(folded, '=', ' ');
        read_points(code, split(tidy(folded), ' '));
    } else if (code.starts_with("bb")) {
        set_points(code.substr(2), value);
    } else if (code == "202" || code == "212") {
        read_tiebreaks(value);
    } else {
        return false;
    }
    return true;
}

void TrfRecords::give_virtual_points(Id player, std::uint32_t round, std::int32_t points) {
    if (++virtual_points_given_ > most_virtual_points) {
        throw BadInput("the limit on players times rounds with virtual points is " +
                       with_commas(most_virtual_points));
    }
    virtual_points_[{player, round}] = points;
}

/// Record 250. A team's match points may stand before the game points.
void TrfRecords::read_acceleration(const Words& words) {
    require_words("250", words.size(), 5,
                  "points, a first and a last round, and two starting ranks");
    const std::span own = std::span(words).last(5);
    const std::int32_t points = hundredths_in(own[0]);
    const std::uint32_t last_round = round_in(own[2]);
    const Id last_player = trf_count(own[4], "a starting rank", 1);
    for (Id player = trf_count(own[3], "a starting rank", 1); player <= last_player; ++player) {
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
            give_virtual_points(player, round, hundredths_in(cell));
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
        require_words(code, words.size(), 4, "a first and a last round, and two starting ranks");
        add_forbidden(trf_->forbidden, players_in(std::span(words).subspan(2)), round_in(words[0]),
                      round_in(words[1]));
    } else if (code == "250") {
        read_acceleration(words);
    } else if (code == "xxa") {
        read_virtual_points(line);
    } else {
        return false;
    }
    return true;
}

/// Three letters other than XX and one more begin a player's national rating, or no record at all.
void TrfRecords::read(std::string_view line, std::uint32_t number) {
    line_ = number;
    if (read_own_line(line) || line.size() < 4) {
        return;
    }
    const std::string code = fold(printable(line.substr(0, 3)));
    const std::string value = tidy(printable(line.substr(3)));
    const bool is_record = is_digits(code) || code.starts_with("xx") || code.starts_with("bb");
    if (!is_record || value.empty() || read_description(code, value, line) ||
        read_rule(code, value) || read_pairing_record(code, split(fold(value), ' '), line)) {
        return;
    }
    if (unknown_.insert(code).second) {
        warn(fmt::format("record {} is not understood, so whatever it says is left out",
                         printable(line.substr(0, 3))));
    }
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
    settle_points();
}

/// Our points do not depend on the colour, or on whether a game was played.
void TrfRecords::settle_points() {
    Points& own = trf_->rules.points;
    const auto given = [&](const char* name, std::int32_t otherwise) {
        return points_.contains(name) ? points_.at(name) : otherwise;
    };
    own = {given("ww", own[0]), given("wd", own[1]), given("wl", own[2])};
    if (given("pab", own[0]) != own[0]) {
        trf_->rules.bye = points_.at("pab");
    }
    const std::map<std::string, std::int32_t> ours{
        {"ww", own[0]}, {"bw", own[0]}, {"fw", own[0]},  {"fpb", own[0]},
        {"wd", own[1]}, {"bd", own[1]}, {"hpb", own[1]}, {"wl", own[2]},
        {"bl", own[2]}, {"fl", own[2]}, {"zpb", 0},      {"pab", given("pab", 0)}};
    for (const auto& [name, points] : points_) {
        if (!ours.contains(name) || ours.at(name) != points) {
            trf_->warnings.push_back(fmt::format("the file gives {} points for {}, which Tourney "
                                                 "cannot score apart from other results",
                                                 points_text(points), quote(name)));
        }
    }
}

}  // namespace tourney::events
