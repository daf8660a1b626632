#include "rules/match/phrase.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <tourney/sdk/input.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tourney {
namespace {

std::vector<std::string> words_of_rule(std::string_view text) {
    std::string folded = fold(text);
    std::erase(folded, '\'');
    for (std::size_t at = 1; at < folded.size(); ++at) {
        const bool joins = (folded[at] == '-' || folded[at] == '_') && folded[at - 1] != ' ';
        folded[at] = joins ? ' ' : folded[at];
    }
    std::vector words = split(folded, ' ');
    std::erase_if(words, [](const std::string& word) { return word.empty() || word == "the"; });
    return words;
}

}  // namespace

std::string plain_words(std::string_view text) {
    return fmt::to_string(fmt::join(words_of_rule(text), " "));
}

Phrase::Phrase(std::string_view what, std::string_view text)
    : subject_(fmt::format("{} {}", what, quote(text))), words_(words_of_rule(text)) {}

void Phrase::pass(std::size_t words) {
    next_ += words;
    tried_.clear();
}

bool Phrase::take(std::string_view words) {
    const std::vector wanted = words_of_rule(words);
    if (wanted.size() <= words_.size() - next_ &&
        std::ranges::equal(wanted, std::span(words_).subspan(next_, wanted.size()))) {
        pass(wanted.size());
        return true;
    }
    if (std::ranges::count(tried_, words) == 0) {
        tried_.emplace_back(words);
    }
    return false;
}

std::optional<double> Phrase::take_number() {
    for (const auto& [words, parts] :
         {std::pair("a half", 2), std::pair("a third", 3), std::pair("a quarter", 4)}) {
        if (Phrase ahead = *this; ahead.take(words)) {
            pass(2);
            return 1.0 / parts;
        }
    }
    const std::optional value = is_done() ? std::nullopt : parse_number(words_[next_]);
    if (value) {
        pass(1);
    }
    return value;
}

double Phrase::number() {
    const std::optional value = take_number();
    if (!value) {
        refuse(is_done() ? "needs a number at its end"
                         : "needs a number in place of " + quote(words_[next_]));
    }
    return *value;
}

std::uint32_t Phrase::whole_number(std::uint32_t most) {
    const double value = number();
    if (value < 1 || value > most || value != std::floor(value)) {
        refuse(fmt::format("needs a whole number from 1 to {} in place of {}", most, value));
    }
    return static_cast<std::uint32_t>(value);
}

std::string Phrase::word(std::string_view meaning) {
    if (is_done()) {
        refuse(fmt::format("needs {} at its end", meaning));
    }
    pass(1);
    return words_[next_ - 1];
}

void Phrase::refuse_word() const {
    if (is_done()) {
        refuse("ends too soon; add " + list_of(tried_, "or"));
    }
    const bool takes_count = std::ranges::count(tried_, "points") > 0;
    for (std::size_t end = std::min(words_.size(), next_ + 3); end > next_; --end) {
        const std::string written =
            fmt::to_string(fmt::join(std::span(words_).subspan(next_, end - next_), " "));
        if (const std::string near = nearest(written, tried_); !near.empty()) {
            refuse(fmt::format(
                "cannot have {}; did you mean {}?{}", quote(written), quote(near),
                takes_count ? " If the results count it, list it in the option counts" : ""));
        }
    }
    refuse(fmt::format("cannot have {}; {}", quote(words_[next_]),
                       takes_count ? "if the results count that, list it in the option counts"
                                   : "choose " + list_of(tried_, "or")));
}

void Phrase::refuse(std::string_view why) const {
    throw BadInput(fmt::format("{} {}", subject_, why));
}

}  // namespace tourney
