#include "competitions/compile/stage_rules.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

/// The error that a spec gives, or an empty text if it is sound.
std::string complaint_about(const Spec& spec) {
    try {
        MatchRules unused;
        read_stage(spec, unused);
        return "";
    } catch (const BadInput& error) {
        return error.what();
    }
}

/// Reports an error in a stage's settings at the right line. It blames the last setting whose
/// removal changes the error.
void check_settings_of(const StageText& stage, const Spec& spec) {
    const std::string complaint = complaint_about(spec);
    for (std::size_t index = stage.settings.size(); !complaint.empty() && index-- > 0;) {
        Spec without = spec;
        without.settings.erase(without.settings.begin() + static_cast<std::ptrdiff_t>(index));
        const std::string& key = stage.settings[index].key.text;
        // Other settings rest on these two, so their removal brings an error of its own.
        if (complaint_about(without) != complaint && key != "rounds" && key != "counts") {
            const std::vector<Word>& items = stage.settings[index].items;
            const auto named = std::ranges::find_if(items, [&](const Word& item) {
                return complaint.find(quote(item.text)) != std::string::npos;
            });
            (named != items.end() ? *named : stage.settings[index].key).refuse(complaint);
        }
    }
    if (!complaint.empty()) {
        const StageText::Setting* blamed =
            stage.setting(complaint.find("count") != std::string::npos ? "counts" : "rounds");
        (blamed != nullptr ? blamed->key : stage.format).refuse(complaint);
    }
}

}  // namespace

bool RulesMaker::plays_groups(const StageText& stage) {
    return std::ranges::any_of(stage_kinds(), [&](const StageKind* kind) {
        return kind->name == stage.format.text && kind->has_option("groups");
    });
}

MatchRule RulesMaker::with_hosts(const RuleText& text) {
    MatchRule rule = text.rule;
    if (!text.hosts.text.empty()) {
        const auto [known, is_new] = hosts_.try_emplace(fold(text.hosts.text));
        std::vector flags = is_new ? field_->flags(text.hosts.text) : std::vector<std::uint8_t>();
        if (std::ranges::count(flags, 1) > 0) {
            known->second = std::make_shared<const std::vector<std::uint8_t>>(std::move(flags));
        } else if (is_new) {
            assumptions_->push_back(fmt::format("There are no hosts, since no column {} marks any",
                                                quote(text.hosts.text)));
        }
        rule.hosts = known->second;
    }
    return rule;
}

void RulesMaker::note_seeds(StageRules& rules) const {
    rules.uses_seeds =
        rules.uses_seeds || std::ranges::any_of(rules.match_rules, [&](RuleIndex rule) {
            return (*match_rules_)[rule].opener == Opener::better_seed;
        });
}

std::vector<MatchRule> RulesMaker::table_rules(const StageText& stage,
                                               std::vector<MatchRule> kind_rules) {
    if (!stage.last_rounds.empty()) {
        throw Mistake(stage.last_rounds.begin()->second.line,
                      "a table has one rule for all its rounds, which is called match");
    }
    if (!stage.match) {
        return kind_rules;
    }
    const MatchRule given = with_hosts(*stage.match);
    if (!stage.match->sets_only_ground || (given.venues != "H" && given.venues != "N")) {
        throw Mistake(stage.match->line,
                      "in a table, match takes only venues = \"H\" or \"N\", and hosts; the stage "
                      "itself takes legs or best-of");
    }
    for (MatchRule& rule : kind_rules) {
        rule.venues = given.venues;
        rule.hosts = given.hosts;
    }
    return kind_rules;
}

/// The rules of a bracket's rounds. The last is the final's, and the first serves every round that
/// has no rule of its own.
std::vector<MatchRule> RulesMaker::bracket_rules(const StageText& stage,
                                                 const std::vector<MatchRule>& kind_rules) {
    const std::size_t named = stage.last_rounds.empty() ? 0 : stage.last_rounds.rbegin()->first + 1;
    if (named > 1 && stage.format.text != "knockout") {
        throw Mistake(stage.last_rounds.rbegin()->second.line,
                      "of its rounds, only the final of this format can have a rule of its own");
    }
    std::vector<MatchRule> rules;
    for (std::size_t after = std::max(named + 1, kind_rules.size()); after-- > 0;) {
        const MatchRule& usual =
            kind_rules[kind_rules.size() - 1 - std::min(after, kind_rules.size() - 1)];
        const auto round = stage.last_rounds.find(after);
        const std::optional text = round != stage.last_rounds.end() ? round->second : stage.match;
        rules.push_back(text ? with_hosts(*text) : usual);
        if (text && !text->sets_games) {
            rules.back().games = usual.games;
        } else if (text && usual.games > 1 && round == stage.last_rounds.end()) {
            throw Mistake(text->line, "the stage's best-of and this rule both give the games");
        }
    }
    return rules;
}

std::unique_ptr<StageRules> RulesMaker::of_kind(const StageText& stage, std::uint32_t groups) {
    Spec spec{stage.format.text, {}};
    for (const auto& [key, value, items] : stage.settings) {
        spec.settings.emplace_back(key.text, value);
    }
    if (plays_groups(stage)) {
        spec.settings.emplace_back("groups", std::to_string(groups));
    }
    check_settings_of(stage, spec);
    MatchRules scratch;
    std::unique_ptr rules = read_stage(spec, scratch);
    if (rules->plays_heats()) {
        if (stage.match || !stage.last_rounds.empty()) {
            throw Mistake(stage.match ? stage.match->line : stage.last_rounds.begin()->second.line,
                          "a stage of heats has no matches, so it takes no rule for them");
        }
        return rules;
    }
    if (rules->has_table() && stage.match && stage.match->rule.has_neutral_game() &&
        rules->table->any_step([](const TieBreak& step) {
            return step.reads_ground() && step.measure.figure.part.kind != Quantity::Kind::matches;
        })) {
        throw Mistake(stage.match->line, "on neutral ground nobody is away, so the tie-breaks "
                                         "cannot go by away goals or away wins");
    }
    rules->is_on_neutral_ground =
        rules->has_table() && stage.match && stage.match->rule.venues == "N";
    std::vector<MatchRule> kind_rules;
    for (const RuleIndex index : std::exchange(rules->match_rules, {})) {
        kind_rules.push_back(scratch[index]);
    }
    for (const MatchRule& rule :
         rules->has_table() ? table_rules(stage, kind_rules) : bracket_rules(stage, kind_rules)) {
        rules->match_rules.push_back(add_rule(*match_rules_, rule));
    }
    note_seeds(*rules);
    return rules;
}

void RulesMaker::keep_records(StageRules& table, std::span<const TieBreak> steps,
                              const Word& reader) {
    if (std::ranges::any_of(steps, &TieBreak::counts_goals) &&
        (table.table->best_of > 1 || table.pairing().by_record())) {
        reader.refuse("this stage goes by goals, but its entrants' table keeps none");
    }
    table.keep_for(steps);
    for (RuleIndex& index : table.match_rules) {
        MatchRule rule = (*match_rules_)[index];
        rule.scored = table.table->uses_scores();
        index = add_rule(*match_rules_, rule);
    }
}

}  // namespace tourney
