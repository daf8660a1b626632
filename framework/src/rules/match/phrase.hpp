/// Reading a rule that is written in words, such as "wins among the level".
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

/// The words of a rule, as they are compared: folded, and without apostrophes or "the". A hyphen
/// or an underscore between words is a space, so a spec needs no quotes.
std::string plain_words(std::string_view text);

class Phrase {
public:
    /// `what` names the kind of rule in messages, as in "the tie-break".
    Phrase(std::string_view what, std::string_view text);

    [[nodiscard]] bool is_done() const { return next_ == words_.size(); }

    /// Passes these words if they come next.
    bool take(std::string_view words);

    /// A decimal number, or "a half", "a third" or "a quarter".
    std::optional<double> take_number();

    // Each of these throws BadInput unless it comes next.
    double number();
    std::uint32_t whole_number(std::uint32_t most);
    std::string word(std::string_view meaning);

    /// Throws BadInput for the next word, with the nearest of those that could have stood there.
    [[noreturn]] void refuse_word() const;
    [[noreturn]] void refuse(std::string_view why) const;

private:
    void pass(std::size_t words);

    std::string subject_;
    std::vector<std::string> words_;
    std::size_t next_ = 0;
    std::vector<std::string> tried_;  // since the last word was passed
};

}  // namespace tourney
