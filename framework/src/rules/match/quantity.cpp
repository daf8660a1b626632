#include "rules/match/quantity.hpp"

#include "core/text.hpp"

#include <algorithm>

namespace tourney {
namespace {

/// In the order of Decided.
constexpr std::array way_names{"regulation", "overtime", "shoot-out"};

/// In the order of Quantity::Kind.
constexpr std::array quantity_names{"points", "wins", "ties", "losses", "matches", "goals"};

std::uint8_t take_ways(Phrase& phrase) {
    unsigned ways = 0;
    do {
        const auto* const name =
            std::ranges::find_if(way_names, [&](const char* one) { return phrase.take(one); });
        if (name == way_names.end() && ways == 0) {
            return Quantity::any_way;
        }
        if (name == way_names.end()) {
            phrase.refuse_word();
        }
        ways |= 1U << (name - way_names.begin());
    } while (phrase.take("and") || phrase.take("or"));
    return static_cast<std::uint8_t>(ways);
}

}  // namespace

/// A match without a score is one game. The unit is half of what a win has over a loss, so that a
/// tie in such a match is a whole number too.
std::array<double, 2> Quantity::games_in(const Meeting& meeting, const Scale& scale) {
    const double win = scale.points[0] - scale.points[2];
    if (!meeting.is_game()) {
        const double games = meeting.kind == Meeting::Kind::bye_won ? scale.bye_games : 0;
        return {2 * win * games, 2 * win * games};
    }
    if (std::isnan(meeting.score)) {
        return {win * (Meeting::loss - meeting.ending), 2 * win};
    }
    const double won = std::max(meeting.score, 0.0);
    const double drawn = meeting.drawn_games;
    return {2 * ((win * won) + ((scale.points[1] - scale.points[2]) * drawn)),
            2 * win * (won + std::max(meeting.their_score, 0.0) + drawn)};
}

std::optional<Quantity> take_quantity(Phrase& phrase, std::span<const std::string> counts) {
    using enum Quantity::Kind;
    Quantity quantity;
    const auto takes = [&](std::string_view name) { return phrase.take(name); };
    if (const auto named = std::ranges::find_if(counts, takes); named != counts.end()) {
        quantity = {.kind = count, .slot = static_cast<std::uint8_t>(named - counts.begin())};
    } else {
        quantity.ways = take_ways(phrase);
        const bool is_by_way = quantity.ways != Quantity::any_way;
        const std::span names =
            std::span(quantity_names).subspan(is_by_way ? 1 : 0, is_by_way ? 4 : 6);
        if (const auto name = std::ranges::find_if(names, takes); name != names.end()) {
            quantity.kind = static_cast<Quantity::Kind>(&*name - quantity_names.data());
        } else if (is_by_way) {
            phrase.refuse_word();
        } else if (takes("score") || takes("goal")) {
            quantity.kind = score;
        } else if (takes("match")) {
            quantity.kind = matches;
        } else {
            return std::nullopt;
        }
    }
    const bool has_two_sides = quantity.kind == points || quantity.kind >= score;
    quantity.is_conceded = has_two_sides && takes("conceded");
    return quantity;
}

std::string quantity_in_words(const Quantity& quantity, std::span<const std::string> counts) {
    std::vector<std::string> ways;
    for (unsigned way = 0; quantity.ways != Quantity::any_way && way < way_names.size(); ++way) {
        if ((quantity.ways >> way & 1U) != 0) {
            ways.emplace_back(way_names.at(way));
        }
    }
    const auto index = static_cast<std::size_t>(quantity.kind);
    std::string text = ways.empty() ? "" : list_of(ways, "and") + ' ';
    text +=
        quantity.kind == Quantity::Kind::count ? counts[quantity.slot] : quantity_names.at(index);
    return quantity.is_conceded ? text + " conceded" : text;
}

}  // namespace tourney
