#include "competitions/read/selector.hpp"

#include "core/layout.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// Takes the words off the front of a text, if it begins with them in any case.
bool take_words(std::string_view& text, std::string_view words) {
    const bool found = text.size() > words.size() && text[words.size()] == ' ' &&
                       fold(text.substr(0, words.size())) == words;
    text.remove_prefix(found ? words.size() + 1 : 0);
    return found;
}

}  // namespace

Selector::Selector(Word written) : word(std::move(written)) {
    std::string_view text = word.text;
    by_lot = take_words(text, "one of");
    takes_fewer = take_words(text, "up to");
    if (take_words(text, "winner of")) {
        kind = Kind::winner;
    } else if (take_words(text, "loser of")) {
        kind = Kind::loser;
    } else if (take_words(text, "qualifiers of")) {
        kind = Kind::qualifiers;
    } else if (fold(text) == "bye") {
        kind = Kind::no_entrant;
    } else if (const std::size_t equals = text.find('='); equals != std::string_view::npos) {
        kind = Kind::value;
        group = trim(text.substr(equals + 1));
        text = text.substr(0, equals);
    } else if (const std::size_t first = text.find('.'); first != std::string_view::npos) {
        const std::size_t last = text.rfind('.');
        places = trim(text.substr(last + 1));
        group = first < last ? trim(text.substr(first + 1, last - first - 1)) : "";
        text = places.empty() || (first < last && group.empty()) ? "" : text.substr(0, first);
    }
    name = trim(text);
    if (name.empty() || (kind == Kind::value && group.empty())) {
        word.refuse(fmt::format("{} is no selector; write one such as \"league.3\", "
                                "\"groups.A.1-2\" or \"winner of Final\"",
                                quote(word.text)));
    }
}

Selector Selector::among_groups() const {
    Selector in_group = *this;
    if (group.empty() && !places.empty() && !is_digits(places.substr(0, 1))) {
        std::swap(in_group.group, in_group.places);
    }
    return in_group;
}

void refuse_stage_as_match(const Selector& selector) {
    selector.word.refuse(fmt::format("{} is a stage and no match, so name a place in it, as in {}",
                                     quote(selector.name), quote(selector.name + ".1")));
}

PlaceRange read_places(const Selector& selector, std::size_t count, const std::string& owner) {
    std::string text = selector.places.empty() ? "1-" : selector.places;
    replace_all(text, "–", "-");
    const std::size_t dash = text.find('-');
    const auto number = [&](std::string_view part) -> std::size_t {
        constexpr std::size_t most_digits = 9;
        if (!is_digits(trim(part)) || part.size() > most_digits) {
            selector.word.refuse(fmt::format(
                "in {}, the places must be such as 3, 1-2 or 18- (from there to the last); a "
                "group's are written STAGE.GROUP.PLACES",
                quote(selector.word.text)));
        }
        return std::stoul(std::string(trim(part)));
    };
    const std::size_t first = number(text.substr(0, dash));
    std::size_t last = first;
    if (dash != std::string::npos) {
        last = dash + 1 == text.size() ? count : number(text.substr(dash + 1));
    }
    last = selector.takes_fewer ? std::min(last, count) : last;
    if (first == 0 || first > last || last > count) {
        selector.word.refuse(fmt::format(
            "{} names {}: {} has places 1 to {}", quote(selector.word.text),
            first <= std::min(last, count) ? "a place that is not there" : "nobody", owner, count));
    }
    return {static_cast<std::uint32_t>(first - 1), static_cast<std::uint32_t>(last)};
}

std::optional<std::uint32_t> find_group(std::string_view group,
                                        std::span<const std::string> names) {
    const std::string wanted = fold(group);
    const auto first_with = [&](const auto& is_it) -> std::optional<std::uint32_t> {
        for (std::uint32_t index = 0; index < names.size(); ++index) {
            if (is_it(index, fold(names[index]))) {
                return index;
            }
        }
        return std::nullopt;
    };
    const auto is_named = [&](std::uint32_t, const std::string& name) { return name == wanted; };
    const auto ends_so = [&](std::uint32_t, const std::string& name) {
        return name.ends_with(" " + wanted);
    };
    const auto is_lettered = [](std::uint32_t, const std::string& name) {
        const std::string last = name.substr(name.rfind(' ') + 1);
        return last.size() == 1 && !is_digits(last);
    };
    const auto is_there = [&](std::uint32_t index, const std::string&) {
        return fold(group_letter(index)) == wanted;
    };
    if (const std::optional found = first_with(is_named)) {
        return found;
    }
    if (const std::optional found = first_with(ends_so)) {
        return found;
    }
    return first_with(is_lettered) ? std::nullopt : first_with(is_there);
}

std::string group_label(const std::string& name) {
    return name.size() <= 2 ? "group " + name : name;
}

}  // namespace tourney
