#include "competitions/compile/stage_order.hpp"

#include "competitions/read/selector.hpp"
#include "core/text.hpp"
#include "rules/tiebreaks/tiebreak.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney {
namespace {

class StageSorter {
public:
    explicit StageSorter(const Description& description) : description_(&description) {
        for (const StageText& stage : description.stages) {
            stages_.emplace(fold(stage.name.text), &stage);
            stage_names_.push_back(stage.name.text);
            for (const MatchText& match : stage.matches) {
                matches_.emplace(fold(match.name.text), &stage);
                match_names_.push_back(match.name.text);
            }
        }
        for (const AssignmentText& assignment : description.assignments) {
            stage_names_.push_back(assignment.name.text);
        }
    }

    std::vector<const StageText*> sort() {
        for (const StageText& stage : description_->stages) {
            visit(stage, stage.name);
        }
        for (const AssignmentText& assignment : description_->assignments) {
            if (!used_.contains(&assignment)) {
                assignment.name.refuse(
                    fmt::format("no stage takes a slot of this assignment, as in \"{}.{}\"",
                                assignment.name.text, assignment.slots[0].name.text));
            }
        }
        return std::move(order_);
    }

private:
    void visit(const StageText& stage, const Word& cause) {
        if (std::ranges::count(order_, &stage) > 0) {
            return;
        }
        if (!open_.insert(&stage).second) {
            cause.refuse(fmt::format("{} makes a cycle: {} would wait for its own end",
                                     quote(cause.text), quote(stage.name.text)));
        }
        for (const Word& word : stage.selectors()) {
            follow(Selector(word), &stage);
        }
        for (const Word& step : stage.order) {
            if (const std::string name = ranking_followed_by(step.text); !name.empty()) {
                follow(Selector({name, step.line}), &stage);
            }
        }
        order_.push_back(&stage);
    }

    /// Visits the stage that a selector takes from. `holder` is the stage that has the selector, or
    /// null for an assignment.
    void follow(const Selector& selector, const StageText* holder) {
        const std::string name = fold(selector.name);
        const bool is_match =
            selector.kind == Selector::Kind::winner || selector.kind == Selector::Kind::loser;
        if (selector.kind == Selector::Kind::value || selector.kind == Selector::Kind::no_entrant ||
            (!is_match && name == "seed")) {
            return;
        }
        for (const AssignmentText& assignment : description_->assignments) {
            if (holder != nullptr && !is_match && fold(assignment.name.text) == name) {
                for (const Word& word :
                     used_.insert(&assignment).second ? assignment.entrants : std::vector<Word>()) {
                    follow(Selector(word), nullptr);
                }
                return;
            }
        }
        const std::map<std::string, const StageText*>& owners = is_match ? matches_ : stages_;
        const auto found = owners.find(name);
        if (found == owners.end() && stages_.contains(name)) {
            refuse_stage_as_match(selector);
        }
        if (found == owners.end()) {
            selector.word.refuse(fmt::format(
                "there is no {} called {}; {}", is_match ? "match" : "stage", quote(selector.name),
                suggest(selector.name, is_match ? match_names_ : stage_names_)));
        }
        if (!is_match || found->second != holder) {
            visit(*found->second, selector.word);
        }
    }

    const Description* description_;
    std::map<std::string, const StageText*> stages_;   // by folded name
    std::map<std::string, const StageText*> matches_;  // likewise
    std::vector<std::string> stage_names_{"seed"};
    std::vector<std::string> match_names_;
    std::set<const StageText*> open_;
    std::set<const AssignmentText*> used_;
    std::vector<const StageText*> order_;
};

}  // namespace

std::vector<const StageText*> in_order_of_play(const Description& description) {
    return StageSorter(description).sort();
}

FirstGroups first_groups(const Description& description) {
    FirstGroups groups;
    const auto ask_for = [&](const Word& column) {
        if (!groups.column.text.empty() && fold(groups.column.text) != fold(column.text)) {
            column.refuse(fmt::format("one column divides the field, and line {} has made that {}",
                                      groups.column.line, quote(groups.column.text)));
        }
        groups.column = groups.column.text.empty() ? column : groups.column;
    };
    for (const StageText* played : in_order_of_play(description)) {
        const StageText& stage = *played;
        const bool has_own_entrants = !stage.entrants.empty();
        if (stage.goes_by_other_than(groups.column)) {
            continue;
        }
        if (!stage.by.text.empty()) {
            ask_for(stage.by);
            groups.names_column = true;
        } else if (!has_own_entrants && stage.groups > 1) {
            ask_for({"group", stage.name.line});
        }
        if (stage.groups > 0 && (!stage.by.text.empty() || !has_own_entrants)) {
            if (groups.count > 0 && groups.count != stage.groups) {
                stage.name.refuse(fmt::format("an earlier stage has made these {}",
                                              counted(groups.count, "group")));
            }
            groups.count = stage.groups;
        }
        for (const Word& word : stage.selectors()) {
            if (const Selector selector(word); selector.kind == Selector::Kind::value) {
                ask_for({selector.name, word.line});
                groups.names_column = true;
            }
        }
    }
    return groups;
}

}  // namespace tourney
