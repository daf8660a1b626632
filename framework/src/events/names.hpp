/// How players are called, by the organiser and in messages.
#pragma once

#include "events/event.hpp"

#include <span>
#include <unordered_map>

namespace tourney::events {

/// Tidies the text, and refuses one that is empty, too long or no UTF-8. `what` is such as "a
/// name".
std::string checked_text(std::string_view text, std::string_view what);

/// Also refuses one that would be taken for an id.
std::string checked_name(std::string_view name);

/// In quotes, as a message has it, but whole and such that a shell reads it as one word.
std::string quoted_for_shell(std::string_view text);

/// The names of the players that an event has now.
class Names {
public:
    Names() = default;
    explicit Names(const Event& event);

    /// The name, with the id after it where two share it: Ann (#3).
    [[nodiscard]] const std::string& operator()(Id player) const { return labels_.at(player); }

    /// "Ann, Bob and Cy"
    [[nodiscard]] std::string list(std::span<const Id> players) const;

    /// The name as it stands in an error.
    [[nodiscard]] std::string quoted(Id player) const;

    /// One word for a shell that `find` takes: 'Ann Lee', or '#3' where the name would not do.
    [[nodiscard]] std::string typed(Id player) const;

    [[nodiscard]] bool is_shared(std::string_view name) const;

    /// By a name in any case or spacing, by what `operator()` gives, by #ID, or by whole words
    /// that are all in one name and in no other.
    [[nodiscard]] Id find(std::string_view text) const;

    /// "Ann beat Bob 2-1", "Cy has the bye", "Ann v Bob"
    [[nodiscard]] std::string tell(const Result& match) const;

    /// Several of those, as a short list.
    [[nodiscard]] std::string tell(const std::vector<Match>& matches) const;

private:
    /// "1. Ann, 2. Bob and Cy (DNF)", or "the heat of Ann, Bob and Cy"
    [[nodiscard]] std::string tell(const Heat& heat, bool is_played) const;

    /// What `typed` gives, after the name if it is an id.
    [[nodiscard]] std::string offered(Id player) const;
    [[nodiscard]] std::optional<Id> find_by_words(const std::string& key) const;

    std::map<Id, std::string> labels_;
    std::unordered_map<std::string, std::vector<Id>> by_folded_name_;
};

/// 2-1
std::string score_text(const Score& score);

/// Such as "2-1", or "1-1-1" with drawn games. A result without a score is written as in chess.
std::string score_text(const Result& result);

/// " OT", " SO", " (4-2 pens)" with the first side's goals first, or nothing.
std::string ending_text(const Result& result);

/// Such as ", tries 4-2", or nothing.
std::string counts_text(const Result& result);

/// 0.5, of 50.
std::string points_text(std::int32_t hundredths);

}  // namespace tourney::events
