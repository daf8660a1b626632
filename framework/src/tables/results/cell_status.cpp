#include "tables/results/cell_status.hpp"

#include "core/text.hpp"
#include "tables/read/cell_text.hpp"

#include <algorithm>
#include <string>

namespace tourney {
namespace {

bool is_no_letter(char c) {
    return c < 'a' || c > 'z';
}

/// The keys have letters only, so "2nd half" is ndhalf.
const Spellings<MatchStatus>& status_words() {
    static const auto words = by_spelling<MatchStatus>(
        {{MatchStatus::finished,
          "final finished matchfinished ft fulltime complete completed played ended over "
          "done closed official confirmed result normal ok reg regular regulation mate resign "
          "stalemate draw tie tied outoftime timeout timeforfeit"},
         {MatchStatus::overtime, "aet aot afterextratime afterovertime afterot afteret "
                                 "finalot finalaet fot ot overtime"},
         {MatchStatus::shootout, "pen pens ap afterpenalties afterpens finalso finalpen "
                                 "fso so shootout penalties penaltyshootout"},
         {MatchStatus::retired, "retired retirement ret rtd"},
         {MatchStatus::walkover, "walkover wo forfeit forfeited ff awarded awd default "
                                 "defaulted disqualified dq"},
         {MatchStatus::no_result, "noresult nr"},
         {MatchStatus::to_come,
          "scheduled sched timed notstarted ns notplayed unplayed upcoming fixture pending "
          "open preview pregame tbd tba tbc postponed ppd pst rescheduled delayed "
          "cancelled canceled canc"},
         {MatchStatus::unfinished,
          "live inplay inprogress progress underway ongoing playing started running "
          "halftime ht firsthalf secondhalf sthalf ndhalf paused suspended susp "
          "interrupted adjourned abandoned abd abn aborted unfinished incomplete"},
         {MatchStatus::never, "void voided annulled"}});
    return words;
}

std::string letters_of(std::string_view cell) {
    std::string letters = fold(cell);
    std::erase_if(letters, is_no_letter);
    return letters;
}

}  // namespace

std::optional<MatchStatus> read_cell_status(std::string_view cell) {
    if (cell.empty()) {
        return MatchStatus::none;
    }
    if (cell == "1H" || cell == "2H") {
        return MatchStatus::unfinished;
    }
    std::string word = letters_of(cell);
    if (word.starts_with("status")) {  // as in STATUS_FINAL
        word.erase(0, 6);
    }
    const auto found = status_words().find(word);
    return found != status_words().end() ? std::optional(found->second) : std::nullopt;
}

bool mentions_open_match(std::string_view cell) {
    std::string text = fold(cell);
    std::ranges::replace_if(text, is_no_letter, ' ');
    std::vector<std::string> words = split(text, ' ');
    words.push_back(letters_of(cell));
    return std::ranges::any_of(words, [](const std::string& word) {
        const auto found = status_words().find(word);
        return word.size() > 2 && found != status_words().end() &&
               found->second >= MatchStatus::to_come;
    });
}

bool names_overtime(std::string_view cell) {
    const std::string word = letters_of(cell);
    return word == "ot" || word == "so" || word == "aet" || word == "et";
}

std::optional<Decided> read_cell_decided(std::string_view cell) {
    if (const std::optional truth = read_truth(cell); truth || is_digits(cell)) {
        return truth == false ? Decided::regulation : Decided::overtime;
    }
    const std::string word = letters_of(cell);
    const MatchStatus status = word == "et" || word == "extratime"
                                   ? MatchStatus::overtime
                                   : read_cell_status(cell).value_or(MatchStatus::never);
    if (status > MatchStatus::shootout) {
        return std::nullopt;
    }
    return decided_by(status);
}

std::optional<bool> read_truth(std::string_view cell) {
    static const auto words =
        by_spelling<bool>({{true, "true t yes y x 1 1.0 1,0"}, {false, "false f no n 0 0.0 0,0"}});
    const auto found = words.find(fold(cell));
    return found != words.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace tourney
