#include "simulation/doubts.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace tourney {
namespace {

class Doubts {
public:
    explicit Doubts(const Contest& contest) : contest_(&contest) {}

    void look_over_rounds(const StageHistory& stage) {
        std::set<std::pair<Entrant, Entrant>> met;
        std::map<Entrant, int> byes;
        std::map<std::uint32_t, int> byes_in_round;
        bool has_rematch = false;
        for (const Result& result : stage.results) {
            if (result.is_decided() &&
                !met.insert(std::minmax(result.first, result.second)).second &&
                !std::exchange(has_rematch, true)) {
                add(result, both(result) + " meet again");
            }
            if (result.kind == Result::Kind::pairing_bye && ++byes[result.first] == 2) {
                add(name(result.first) +
                    " is left over in more than one round, and each counts as a win");
            }
            if (result.kind == Result::Kind::pairing_bye && ++byes_in_round[result.round] == 2) {
                add(result,
                    fmt::format(
                        "round {} has more than one bye without a score, and each counts as a win",
                        result.round));
            }
        }
    }

    void look_over_fixtures(const StageHistory& stage) {
        for (const Result& result : stage.results) {
            if (result.kind == Result::Kind::fixture && result.outcome.scored) {
                add(result,
                    fmt::format(
                        "the {} of {} is taken to stand at {}-{}{}, and the rest of it will "
                        "be simulated",
                        result.legs > 0 ? "aggregate" : "series", both(result),
                        result.outcome.first_score, result.outcome.second_score,
                        result.legs > 0 ? " after " + counted(result.legs, "leg") : ""));
            }
        }
    }

    void tell(const Absence& absence) {
        std::vector<std::string> names;
        names.reserve(absence.entrants.size());
        for (const Entrant entrant : absence.entrants) {
            names.push_back(name(entrant));
        }
        add(fmt::format("round {} has no row for {}, who will count as absent", absence.round,
                        list_of(names, "and")));
    }

    void tell_unused(const Result& first, std::size_t count) {
        add(first, fmt::format(
                       "the format has no place yet for {}, so {} left out, and the rules decide "
                       "who meets; legs=N has each pair of a round robin meet N times",
                       first.second == bye ? "a bye for " + name(first.first)
                                           : "a match of " + both(first),
                       count == 1 ? "this row is"
                                  : "this row and " + counted(count - 1, "more fixture") + " are"));
    }

    std::vector<std::string> all() && { return std::move(doubts_); }

private:
    [[nodiscard]] std::string name(Entrant entrant) const {
        return quote(contest_->field->label(entrant));
    }
    [[nodiscard]] std::string both(const Result& result) const {
        return name(result.first) + " and " + name(result.second);
    }

    void add(const std::string& text) { doubts_.push_back(contest_->results.source + ": " + text); }
    void add(const Result& row, const std::string& text) {
        doubts_.push_back(contest_->results.place_of(row) + ": " + text);
    }

    const Contest* contest_;
    std::vector<std::string> doubts_;
};

}  // namespace

std::vector<std::string> doubts_about(const Fit& fit, std::span<const Result> rows,
                                      const Competition& competition, const Contest& contest) {
    Doubts doubts(contest);
    for (std::size_t stage = 0; stage < fit.history.stages.size(); ++stage) {
        const StageRules& rules = competition.rules(stage);
        if (rules.rounds != nullptr) {
            doubts.look_over_rounds(fit.history.stages[stage]);
        }
        doubts.look_over_fixtures(fit.history.stages[stage]);
    }
    for (const Absence& absence : fit.absences) {
        doubts.tell(absence);
    }
    // Outside a Swiss, a bye only says what the draw does.
    std::vector<std::size_t> unused = fit.unused;
    std::erase_if(unused,
                  [&](std::size_t row) { return rows[row].kind == Result::Kind::pairing_bye; });
    if (!unused.empty()) {
        doubts.tell_unused(rows[unused[0]], unused.size());
    }
    return std::move(doubts).all();
}

}  // namespace tourney
