#include "events/steps/numbered_results.hpp"

#include "core/text.hpp"
#include "events/steps/heats.hpp"
#include "events/steps/hints.hpp"
#include "events/steps/rounds.hpp"
#include "events/steps/verdicts.hpp"
#include "tables/results/cell_scores.hpp"
#include "tables/results/cell_status.hpp"

#include <fmt/core.h>

namespace tourney::events {
namespace {

/// The round that has open matches, or else the latest. Throws BadInput if several have.
std::uint64_t round_in_play(const EventState& state) {
    std::set<std::uint32_t> open;
    std::uint32_t latest = 0;
    for (const Match& match : state.event().matches) {
        latest = std::max(latest, match.is_bye() ? 0 : state.round_of(match));
        if (match.is_open()) {
            open.insert(state.round_of(match));
        }
    }
    if (latest == 0) {
        throw BadInput("there are no boards yet; `event pair` makes the first round");
    }
    if (open.size() > 1) {
        throw BadInput(
            fmt::format("rounds {0} and {1} both have open matches; say which, with ⟨round {0}⟩ or "
                        "⟨round {1}⟩",
                        *open.begin(), *open.rbegin()));
    }
    return open.empty() ? latest : *open.begin();
}

/// Finds matches by their numbers. It lists the boards once, so that the first results of a command
/// cannot send the others to another round.
class MatchFinder {
public:
    MatchFinder(Change& change, const Numbering& numbering)
        : change_(&change), by_board_(numbering.by_board) {
        if (!by_board_) {
            draw_unless_swiss(change);
            return;
        }
        round_ = numbering.round ? *numbering.round : round_in_play(change.state);
        for (const Match& match : change.event.matches) {
            if (!match.is_bye() && change.state.round_of(match) == round_) {
                boards_.push_back(match.id);
            }
        }
    }

    /// Makes a bracket's match if `pair` has yet to.
    Match find(std::uint64_t number) {
        if (by_board_ && number > boards_.size()) {
            throw BadInput(fmt::format("there is no board {}: round {} has {}", number, round_,
                                       counted(boards_.size(), "board")));
        }
        const Id id = by_board_ ? boards_.at(number - 1) : static_cast<Id>(number);
        if (change_->event.find_match(id) == nullptr && !ready_.contains(id)) {
            list_ready_matches();
        }
        const Match* match = change_->event.find_match(id);
        if (match != nullptr && match->heat) {
            refuse_as_match(id);
        }
        if (match != nullptr && match->is_bye()) {
            throw BadInput(
                fmt::format("number {} is no match: {}", id, change_->names.tell(*match)));
        }
        return match != nullptr ? *match : make(id);
    }

    /// The options that name a board in a hint; empty for a match's id.
    [[nodiscard]] std::string options_for(std::uint64_t number) const {
        return by_board_ ? fmt::format("⟨board {}⟩ ⟨round {}⟩", number, round_) : "";
    }

private:
    void list_ready_matches() {
        give_walkovers(*change_);
        ready_.clear();
        for (const Match& match : ready_matches(change_->state)) {
            ready_.emplace(match.id, match);
        }
    }

    const Match& make(Id id) {
        if (!ready_.contains(id)) {
            throw BadInput(fmt::format("there is no match {} with both its sides; `event matches` "
                                       "lists those that can be played",
                                       id));
        }
        if (!change_->state.machine().has_begun(ready_.at(id).stage)) {
            make_draws(*change_);
        }
        return change_->state.add(ready_.at(id));
    }

    Change* change_;
    bool by_board_;
    std::uint64_t round_ = 0;
    std::vector<Id> boards_;
    std::map<Id, Match> ready_;
};

bool is_word_for_tie(const std::string& text) {
    static const std::set<std::string> ties{"=", "tie", "draw", "1/2", "½", "0.5"};
    return is_utf8(text) && ties.contains(fold(text));
}

CellScore read_result(const std::string& text) {
    const std::optional cell = read_cell_score(is_word_for_tie(text) ? "½-½" : text);
    using Kind = CellScore::Kind;
    if (!cell || cell->kind == Kind::open || cell->kind == Kind::retired ||
        (cell->kind == Kind::walkover && !cell->score)) {
        throw BadInput(quote(text) + " is no result; write 1-0, 0-1, 1/2-1/2 or a score, with the "
                                     "first side's first, or +/-, -/+ or -/- for a forfeit");
    }
    return *cell;
}

/// Whether a win, a tie and a loss are 1, ½ and 0, and no score counts.
bool scores_as_chess(const StageRules& rules) {
    return rules.has_table() && !rules.table->uses_scores() &&
           rules.table->points == TableRules().points;
}

/// Whether the figures say only who won, and are no score to keep. In a series, 1-0 is a score.
bool is_bare(const Score& score, const EventState& state, const Match& match) {
    const StageRules& rules = state.rules(match.stage);
    if (score == Score{0.5, 0.5}) {
        return !rules.has_table() || !rules.table->by_score;
    }
    const bool counts_scores = rules.has_table() && rules.table->uses_scores();
    return ((state.is_chess() && !counts_scores) || scores_as_chess(rules)) &&
           (score == Score{1, 0} || score == Score{0, 1}) && state.rule_of(match).games == 1;
}

Verdict read_scored_verdict(const EventState& state, const Match& match,
                            const std::string& result) {
    using Kind = CellScore::Kind;
    const CellScore cell = read_result(result);
    const Score absences{cell.kind == Kind::second_absent ? 1.0 : 0,
                         cell.kind == Kind::first_absent ? 1.0 : 0};
    const Score score = cell.kind == Kind::played || cell.kind == Kind::walkover
                            ? cell.score.value_or(absences)
                            : absences;
    const bool first_leads = score[0] >= score[1];
    Verdict verdict{first_leads ? match.first : match.second,
                    first_leads ? match.second : match.first, score[0] == score[1],
                    cell.kind != Kind::played, std::nullopt};
    verdict.is_numbered = true;
    verdict.decided = cell.decided;
    verdict.drawn_games = cell.drawn_games.value_or(0);
    const auto winner_first = [](const Score& sides) {
        return Score{std::ranges::max(sides), std::ranges::min(sides)};
    };
    if (verdict.forfeit) {
        if (cell.kind == Kind::walkover && verdict.tie && score != Score{0, 0}) {
            throw BadInput(quote(result) + " does not say who forfeited; write +/-, -/+ or -/-");
        }
        if (cell.score && !verdict.tie && !is_bare(score, state, match)) {
            verdict.score = winner_first(score);
        }
        return verdict;
    }
    // Outside chess, 0-0 is a tie without goals.
    if (is_penalty(score) &&
        (state.is_chess() || (scores_as_chess(state.rules(match.stage)) && score != Score{0, 0}))) {
        verdict.tie = true;
        verdict.penalised = {score[0] == 0, score[1] == 0};
    } else if (!is_word_for_tie(result) && !is_bare(score, state, match)) {
        verdict.score = winner_first(score);
    }
    if (cell.penalties && (*cell.penalties)[0] != (*cell.penalties)[1]) {
        verdict.shootout = (*cell.penalties)[0] > (*cell.penalties)[1] ? match.first : match.second;
        verdict.shootout_score = winner_first(*cell.penalties);
    }
    return verdict;
}

Verdict read_verdict(const EventState& state, const Match& match, const std::string& result) {
    const std::optional status = is_utf8(result) ? read_cell_status(result) : std::nullopt;
    if (status != MatchStatus::no_result && status != MatchStatus::never) {
        return read_scored_verdict(state, match, result);
    }
    return {.winner = match.first,
            .loser = match.second,
            .tie = true,
            .score = std::nullopt,
            .is_numbered = true,
            .no_result = true,
            .is_void = status == MatchStatus::never};
}

}  // namespace

std::set<Id> report(Change& change, const Numbering& numbering,
                    std::span<const NumberedResult> results,
                    const std::function<void(Verdict&)>& amend) {
    const char* word = numbering.by_board ? "board" : "match";
    MatchFinder finder(change, numbering);
    std::set<std::uint64_t> seen;
    std::set<Id> players;
    for (const auto& [number, result] : results) {
        const Match match = finder.find(number);
        // A match of several games may come again while it is open.
        if (!seen.insert(number).second && !match.is_open()) {
            throw BadInput(fmt::format("{} {} is given one result too many", word, number));
        }
        try {
            if (!match.is_open()) {
                throw BadInput(
                    fmt::format("its result is that {}; {}", change.names.tell(match),
                                offer_to_unreport(change, match, finder.options_for(number))));
            }
            Verdict verdict = read_verdict(change.state, match, result);
            amend(verdict);
            report_open(change, match, verdict);
        } catch (const BadInput& error) {
            throw BadInput(fmt::format("{} {}: {}", word, number, error.what()));
        }
        players.insert({match.first, match.second});
    }
    give_walkovers(change);
    return players;
}

void unreport(Change& change, const Numbering& numbering, std::uint64_t number, bool cascade) {
    unreport(change, MatchFinder(change, numbering).find(number), cascade);
}

}  // namespace tourney::events
