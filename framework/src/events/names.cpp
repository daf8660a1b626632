#include "events/names.hpp"

#include "core/text.hpp"
#include "rules/match/table_rules.hpp"

#include <fmt/core.h>
#include <tourney/sdk/input.hpp>

#include <charconv>

namespace tourney::events {
namespace {

/// The number of #12, if the text is no more than that.
std::optional<Id> id_in(std::string_view text) {
    Id id = 0;
    const char* end = text.data() + text.size();
    if (!text.starts_with('#') || text.size() == 1 ||
        std::from_chars(text.data() + 1, end, id).ptr != end) {
        return std::nullopt;
    }
    return id;
}

/// Sorted, and without case or accents. Ann-Marie and O'Neill are one word each.
std::vector<std::string> words_of(std::string_view name) {
    std::string spaced = alphabet_key(name);
    std::ranges::replace_if(
        spaced, [](char c) { return std::string_view(",.()\"").find(c) != std::string_view::npos; },
        ' ');
    std::vector<std::string> words = split(spaced, ' ');
    std::erase(words, "");
    std::ranges::sort(words);
    return words;
}

}  // namespace

std::string quoted_for_shell(std::string_view text) {
    const std::string plain = printable(text);
    if (plain.find('\'') == std::string::npos) {
        return "'" + plain + "'";
    }
    return plain.find_first_of("\"$`\\!") == std::string::npos ? '"' + plain + '"'
                                                               : for_shell(plain);
}

std::string checked_text(std::string_view text, std::string_view what) {
    if (!is_utf8(text) || text.find('\0') != std::string_view::npos) {
        throw BadInput(fmt::format("{} must be UTF-8 text, and {} is not", what, quote(text)));
    }
    if (text.size() > max_name_bytes) {
        throw BadInput(fmt::format("{} takes at most {}, and {} is longer", what,
                                   counted(max_name_bytes, "byte"), quote(text)));
    }
    std::string tidied = tidy(text);
    if (tidied.empty()) {
        throw BadInput(fmt::format("{} cannot be empty", what));
    }
    return tidied;
}

std::string checked_name(std::string_view name) {
    std::string tidied = checked_text(name, "a name");
    if (id_in(tidied)) {
        throw BadInput(quote(tidied) + " cannot be a name, since it would be taken for an id");
    }
    return tidied;
}

Names::Names(const Event& event) {
    for (const Player& player : event.players) {
        by_folded_name_[fold(player.name)].push_back(player.id);
        labels_.emplace_hint(labels_.end(), player.id, player.name);
    }
    for (const auto& [name, ids] : by_folded_name_) {
        for (std::size_t index = 0; ids.size() > 1 && index < ids.size(); ++index) {
            labels_[ids[index]] += fmt::format(" (#{})", ids[index]);
        }
    }
}

std::string Names::list(std::span<const Id> players) const {
    std::vector<std::string> names(players.size());
    std::ranges::transform(players, names.begin(), std::cref(*this));
    return list_of(names, "and");
}

std::string Names::quoted(Id player) const {
    return quote((*this)(player));
}

std::string Names::typed(Id player) const {
    constexpr std::size_t longest = 50;
    const std::string& name = (*this)(player);
    const bool is_awkward = !by_folded_name_.contains(fold(name)) || name.size() > longest ||
                            name.starts_with('-') || name != printable(name) ||
                            name.find('`') != std::string::npos ||
                            name.find("⟩") != std::string::npos;
    return quoted_for_shell(is_awkward ? fmt::format("#{}", player) : name);
}

std::string Names::offered(Id player) const {
    const std::string word = typed(player);
    return word == fmt::format("'#{}'", player) ? quoted(player) + " as " + word : word;
}

bool Names::is_shared(std::string_view name) const {
    const auto found = by_folded_name_.find(fold(name));
    return found != by_folded_name_.end() && found->second.size() > 1;
}

Id Names::find(std::string_view text) const {
    if (const std::optional id = id_in(trim(text))) {
        if (!labels_.contains(*id)) {
            throw BadInput("there is no player " + printable(text));
        }
        return *id;
    }
    const std::string key = is_utf8(text) ? fold(text) : "";
    if (const auto found = by_folded_name_.find(key); found != by_folded_name_.end()) {
        if (found->second.size() == 1) {
            return found->second[0];
        }
        std::vector<std::string> ids;
        ids.reserve(found->second.size());
        for (const Id id : found->second) {
            ids.push_back(fmt::format("'#{}'", id));
        }
        throw BadInput(fmt::format("{} are called {}; say which, as {}",
                                   counted(ids.size(), "player"), quote(text), list_of(ids, "or")));
    }
    if (const std::optional id = id_in("#" + key); id && labels_.contains(*id)) {
        throw BadInput(
            fmt::format("there is no player called {}; for the id, write '#{}'", quote(text), *id));
    }
    std::vector<std::string> known;
    for (const auto& [id, label] : labels_) {
        if (fold(label) == key) {
            return id;
        }
        known.push_back(label);
    }
    if (const std::optional id = find_by_words(key)) {
        return *id;
    }
    const std::string near = nearest(text, known);
    for (const auto& [id, label] : labels_) {
        if (label == near) {
            throw BadInput(fmt::format("there is no player called {}; did you mean {}?",
                                       quote(text), offered(id)));
        }
    }
    throw BadInput(
        fmt::format("there is no player called {}; {}", quote(text), suggest(text, known)));
}

std::optional<Id> Names::find_by_words(const std::string& key) const {
    const std::vector<std::string> words = words_of(key);
    std::vector<Id> found;
    for (const auto& [name, ids] : by_folded_name_) {
        if (!words.empty() && std::ranges::includes(words_of(name), words)) {
            found.insert(found.end(), ids.begin(), ids.end());
        }
    }
    if (found.size() > 1) {
        std::ranges::sort(found);
        std::vector<std::string> candidates(found.size());
        std::ranges::transform(found, candidates.begin(), [&](Id id) { return offered(id); });
        throw BadInput(fmt::format("{} could be {}; give more of the name", quote(key),
                                   list_of(candidates, "or")));
    }
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

std::string Names::tell(const Heat& heat, bool is_played) const {
    std::vector<std::string> told;
    for (const Seat& seat : is_played ? in_order_of_finish(heat) : heat.seats) {
        const std::string& name = (*this)(seat.entrant);
        if (seat.mark != Mark::none) {
            told.push_back(fmt::format("{} ({})", name, mark_name(seat.mark)));
        } else {
            told.push_back(is_played ? fmt::format("{}. {}", seat.place, name) : name);
        }
    }
    return (is_played ? "" : "the heat of ") + list_of(told, "and");
}

std::string Names::tell(const Result& match) const {
    if (match.heat) {
        return tell(*match.heat, match.is_decided());
    }
    const std::string& first = (*this)(match.first);
    if (match.second == no_one) {
        return match.kind == Result::Kind::pairing_bye
                   ? first + " has the bye"
                   : fmt::format("{} sits out for {} {}", first, points_text(match.points),
                                 match.points == one_point ? "point" : "points");
    }
    if (winner_of(match) == match.second || match.penalised == std::array{true, false}) {
        return tell(turned(match));
    }
    const std::string& second = (*this)(match.second);
    const std::optional score = score_of(match);
    if (match.kind == Result::Kind::fixture) {
        return fmt::format("{} v {}", first, second) +
               (score ? fmt::format(" ({} so far)", score_text(*score)) : "");
    }
    if (match.kind == Result::Kind::both_absent || match.penalised[0]) {
        return fmt::format("{} and {} both {}", first, second,
                           is_forfeit(match) ? "forfeited" : "lost");
    }
    if (match.no_result) {
        return fmt::format("{} v {} {}", first, second,
                           match.is_void ? "is void" : "had no result");
    }
    if (match.penalised[1]) {
        return fmt::format("{} scored a tie and {} a loss", first, second);
    }
    const std::string text =
        fmt::format("{} {} {}{}", first, winner_of(match) == no_one ? "tied with" : "beat", second,
                    score ? " " + score_text(match) : "");
    if (is_forfeit(match)) {
        return text + " by forfeit";
    }
    return text + (match.legs > 0 && match.game == 0 ? " on aggregate" : "") + ending_text(match) +
           counts_text(match);
}

std::string Names::tell(const std::vector<Match>& matches) const {
    std::vector<std::string> told;
    told.reserve(matches.size());
    for (const Match& match : matches) {
        told.push_back(tell(match));
    }
    return list_of(told, "and");
}

std::string score_text(const Score& score) {
    return to_text(score[0]) + "-" + to_text(score[1]);
}

std::string score_text(const Result& result) {
    return score_text(score_of(result).value_or(chess_score(result))) +
           (result.drawn_games > 0 ? "-" + std::to_string(result.drawn_games) : "");
}

std::string ending_text(const Result& result) {
    if (const std::optional penalties = penalties_of(result)) {
        return " (" + score_text(*penalties) + " pens)";
    }
    return std::array{"", " OT", " SO"}.at(static_cast<std::size_t>(result.decided));
}

std::string counts_text(const Result& result) {
    std::string text;
    for (const auto& [name, amounts] : result.counts.all()) {
        text += fmt::format(", {} {}", printable(name), score_text(amounts));
    }
    return text;
}

std::string points_text(std::int32_t hundredths) {
    return to_text(static_cast<double>(hundredths) / one_point);
}

}  // namespace tourney::events
