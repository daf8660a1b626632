/// A competition as it is written: what each block says, and on which line. A spec is a short way
/// to write one, and has no lines.
#pragma once

#include "core/spec.hpp"
#include "rules/match/match_rule.hpp"

#include <tourney/sdk/input.hpp>

#include <map>
#include <optional>

namespace tourney {

inline constexpr std::size_t max_file_stages = 64;
inline constexpr std::size_t max_selectors = 4096;
inline constexpr std::size_t max_outcomes = 64;

/// Something wrong in a competition file. A line of 0 means the whole of it.
class Mistake : public BadInput {
public:
    Mistake(std::uint32_t at_line, const std::string& why) : BadInput(why), line(at_line) {}

    std::uint32_t line;
};

/// A name or a selector. One that is not given is empty.
struct Word {
    std::string text;
    std::uint32_t line = 0;

    [[noreturn]] void refuse(const std::string& why) const { throw Mistake(line, why); }
};

/// Runs `work`, and gives the word's line to any error that has none.
template <class Work> auto at_line_of(const Word& word, const Work& work) {
    try {
        return work();
    } catch (const Mistake&) {
        throw;
    } catch (const BadInput& error) {
        throw Mistake(word.line, error.what());
    }
}

struct RuleText {
    MatchRule rule;   // without its hosts, who need the field
    Word hosts = {};  // their column
    std::uint32_t line = 0;
    bool sets_games = false;
    bool sets_only_ground = true;  // it sets only `venues` and `hosts`, as a table allows
};

struct MatchText {
    Word name;
    std::vector<Word> sides;  // two
    std::optional<RuleText> rule = std::nullopt;
};

struct StageText {
    struct Setting {
        Word key;
        std::string value;             // as a spec would give it
        std::vector<Word> items = {};  // where it is a list
    };

    Word name;
    Word format;
    Word by;
    std::uint32_t groups = 0;                 // 0 where it is not given
    std::vector<std::vector<Word>> entrants;  // none, one list, or a list for each group
    Word draw;
    std::vector<Setting> settings;  // the options of its kind
    std::optional<RuleText> match;
    std::map<std::size_t, RuleText> last_rounds;  // by how many rounds follow
    std::vector<MatchText> matches;
    std::vector<Word> places;
    std::vector<Word> order;

    [[nodiscard]] bool is_wired() const { return format.text == "matches"; }
    [[nodiscard]] bool is_ranking() const { return format.text == "ranking"; }
    /// Whether it is a later stage whose `by` is not this column, which the first groups go by.
    [[nodiscard]] bool goes_by_other_than(const Word& column) const;
    /// Null if the stage does not set it.
    [[nodiscard]] const Setting* setting(std::string_view key) const {
        const auto found = std::ranges::find(
            settings, key, [](const Setting& one) -> std::string_view { return one.key.text; });
        return found != settings.end() ? &*found : nullptr;
    }
    /// Every selector by which the stage takes entrants.
    [[nodiscard]] std::vector<Word> selectors() const;
};

struct TableText {
    std::string source;  // the file that it came from
    std::string rows;    // CSV
};

struct AssignmentText {
    struct Slot {
        Word name;
        std::vector<std::string> admits;  // groups, or one word with a letter for each
    };

    Word name;
    std::vector<Word> entrants;
    std::vector<Slot> slots;
    std::vector<Word> own_table = {};  // its rows, each with a group's letter for each slot
    std::optional<TableText> table = std::nullopt;  // from a file, in place of its own

    [[nodiscard]] std::vector<std::string> slot_names() const;
};

struct OutcomeText {
    Word name;
    std::vector<Word> selectors;
};

struct Description {
    std::string title;
    std::uint32_t entrants = 0;  // 0 for any number
    std::uint32_t entrants_line = 0;
    std::vector<std::string> containers;  // specs, in order of preference
    bool replaces_withdrawn = true;       // else a qualifier who has withdrawn keeps its place
    std::vector<StageText> stages;
    std::vector<AssignmentText> assignments;
    std::vector<OutcomeText> outcomes;

    /// Every selector: the stages' first, then the assignments', then the outcomes'.
    [[nodiscard]] std::vector<Word> selectors() const;
};

/// Reads a file's text. Each of the `changes` stands in for what the file says: its key is one of
/// the file's own, or STAGE.KEY. Throws a Mistake for what is wrong with a block by itself.
Description read_description(std::string_view text, const Spec::Settings& changes = {});

/// Reads stages that are joined by +, each of which takes those who go through from the one before.
Description describe_spec(const std::string& spec);

/// What to append to a file, so that an assignment has its table.
std::string table_section(const std::string& assignment, const TableText& table);

}  // namespace tourney
