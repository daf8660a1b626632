#include "competitions/read/description.hpp"

#include "competitions/catalogue.hpp"
#include "competitions/read/rule_text.hpp"
#include "competitions/read/setting_change.hpp"
#include "core/limits.hpp"
#include "core/spec.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <set>
#include <sstream>

namespace tourney {
namespace {

constexpr std::size_t most_name_bytes = 100;

Word checked_name(const Word& name, bool is_selected) {
    if (name.text.empty() || name.text.size() > most_name_bytes ||
        name.text != printable(name.text)) {
        name.refuse(fmt::format("a name takes 1 to {} bytes of plain text", most_name_bytes));
    }
    if (is_selected && name.text.find_first_of(".=*") != std::string::npos) {
        name.refuse(fmt::format("selectors use the marks . = and *, so the name {} cannot have one",
                                quote(name.text)));
    }
    return name;
}

MatchText read_match(const TomlField& field) {
    MatchText match{checked_name(field.key, false), {}};
    if (field.value->is_table()) {
        std::vector rule = field.fields();
        std::erase_if(rule, [&](const TomlField& one) {
            match.sides = one.key.text == "sides" ? one.words() : match.sides;
            return one.key.text == "sides";
        });
        match.rule = rule.empty() ? match.rule : read_match_rule(rule, field.key.line);
    } else {
        match.sides = field.words();
    }
    if (match.sides.size() != 2) {
        field.key.refuse(fmt::format(R"(the match {} needs two sides, as in ["seed.1", "seed.2"])",
                                     quote(field.key.text)));
    }
    return match;
}

/// The keys that a stage of this format may have.
std::vector<std::string> stage_keys(const StageText& stage) {
    const FormatSummary& kind = *find_stage_format(stage.format.text);
    std::vector<std::string> keys(kind.file_keys.size());
    std::ranges::transform(kind.file_keys, keys.begin(), &FileKey::name);
    for (const Option& option : kind.options) {
        keys.emplace_back(option.name);
    }
    return keys;
}

/// Each item of a list keeps its line, so that a mistake in it can be found.
StageText::Setting read_setting(const TomlField& field) {
    StageText::Setting setting{field.key, field.setting()};
    for (const TomlField& item :
         field.value->is_array() ? field.items() : std::vector<TomlField>()) {
        setting.items.push_back({item.setting(), item.value->source().begin.line});
    }
    return setting;
}

void read_stage_field(StageText& stage, const TomlField& field) {
    const std::string& key = field.key.text;
    if (key == "name") {
        stage.name = checked_name(field.word(), true);
    } else if (key == "by") {
        stage.by = field.word();
    } else if (key == "groups") {
        stage.groups = field.count(1, max_entrants / 2);
    } else if (key == "entrants") {
        if (field.value->is_integer()) {
            field.key.refuse("a stage's entrants are selectors, such as \"league.1-4\"; the size "
                             "of the field goes above the first [[stage]]");
        }
        const bool is_nested = field.value->is_array() && field.items()[0].value->is_array();
        for (const TomlField& list : is_nested ? field.items() : std::vector{field}) {
            stage.entrants.push_back(list.words());
        }
    } else if (key == "draw") {
        const std::vector<std::string> draws{"seeded", "listed", "random"};
        stage.draw = {draws[field.choice(draws)], field.key.line};
    } else if (key == "match") {
        stage.match = read_match_rule(field.fields(), field.key.line);
    } else if (const auto* round = std::ranges::find(round_keys, key); round != round_keys.end()) {
        stage.last_rounds.emplace(round - round_keys.begin(),
                                  read_match_rule(field.fields(), field.key.line));
    } else if (key == "matches") {
        std::ranges::transform(field.fields(), std::back_inserter(stage.matches), read_match);
    } else if (key == "places" && stage.is_wired()) {
        stage.places = field.words();
    } else if (key == "order" && stage.is_ranking()) {
        stage.order = field.words();
    } else if (key != "format") {
        stage.settings.push_back(read_setting(field));
    }
}

StageText read_stage_block(const TomlField& block) {
    StageText stage;
    std::vector<std::string> formats(stage_formats().size());
    std::ranges::transform(stage_formats(), formats.begin(), &FormatSummary::name);
    const std::vector fields = block.fields();
    for (const TomlField& field : fields) {
        if (field.key.text == "format") {
            stage.format = {formats[field.choice(formats)], field.key.line};
        }
    }
    if (stage.format.text.empty()) {
        block.key.refuse("this stage needs a format: " + list_of(formats, "or"));
    }
    const std::vector keys = stage_keys(stage);
    for (const TomlField& field : fields) {
        const std::string& key = field.key.text;
        if ((key == "legs" || key == "venues" || key == "extra-time" || key == "hosts") &&
            std::ranges::count(keys, key) == 0 && !stage.is_ranking()) {
            field.key.refuse(fmt::format("here `{0}` is part of the rule for a match, as in match "
                                         "= {{ {0} = ... }}",
                                         key));
        }
        // A later step says why a table or a double elimination has no rule for such a round.
        const bool is_round = !stage.is_wired() && !stage.is_ranking() &&
                              std::ranges::count(round_keys, field.key.text) > 0;
        if (!is_round && std::ranges::count(keys, field.key.text) == 0) {
            field.refuse_key("a stage of the format " + stage.format.text, keys);
        }
        read_stage_field(stage, field);
    }
    if (stage.name.text.empty()) {
        block.key.refuse("this stage needs a name");
    }
    if (stage.is_wired() && stage.matches.empty()) {
        stage.format.refuse("this stage needs its matches, as in matches.Final = [\"seed.1\", "
                            "\"seed.2\"]");
    }
    if (stage.is_ranking() && stage.order.empty()) {
        stage.format.refuse(R"(a ranking needs an order, as in order = ["points", "goals"])");
    }
    return stage;
}

AssignmentText read_assignment(const TomlField& block) {
    AssignmentText assignment;
    for (const TomlField& field : block.fields()) {
        if (field.key.text == "name") {
            assignment.name = checked_name(field.word(), true);
        } else if (field.key.text == "entrants") {
            assignment.entrants = field.words();
        } else if (field.key.text == "slots") {
            for (const TomlField& slot : field.fields()) {
                assignment.slots.push_back({checked_name(slot.key, true), {}});
                std::ranges::transform(
                    slot.words(), std::back_inserter(assignment.slots.back().admits), &Word::text);
            }
        } else if (field.key.text == "table") {
            for (const Word& rows : field.words()) {
                for (std::string& row : split(rows.text, ' ')) {
                    assignment.own_table.push_back({std::move(row), rows.line});
                }
            }
        } else {
            field.refuse_key("an assignment", {"name", "entrants", "slots", "table"});
        }
    }
    if (assignment.name.text.empty() || assignment.entrants.empty() || assignment.slots.empty()) {
        block.key.refuse("an assignment needs a name, entrants and slots");
    }
    return assignment;
}

/// A competition file may come from anyone, so it can choose only among the installed containers.
std::string read_container(const Word& spec) {
    std::string name;
    try {
        name = fold(parse_spec(spec.text).name);
    } catch (const BadInput& error) {
        spec.refuse(error.what());
    }
    if (name.find_first_of("./\\") != std::string::npos || name == "program") {
        spec.refuse(fmt::format("a competition's container names no path and starts no program, so "
                                "take {} out of the file, and give it as ⟨container⟩",
                                quote(spec.text)));
    }
    return spec.text;
}

void read_table_block(Description& description, const TomlField& block) {
    TableText table{block.key.text, ""};
    for (const TomlField& field : block.fields()) {
        if (field.key.text == "source") {
            table.source = printable(field.word().text);
        } else if (field.key.text == "rows" && !field.word().text.empty()) {
            table.rows = field.value->value_or(std::string());
        } else {
            field.refuse_key("a table", {"source", "rows"});
        }
    }
    std::vector<std::string> names;
    for (AssignmentText& assignment : description.assignments) {
        if (fold(assignment.name.text) == fold(block.key.text)) {
            assignment.table = std::move(table);
            return;
        }
        names.push_back(assignment.name.text);
    }
    block.key.refuse(fmt::format("there is no assignment called {}; {}", quote(block.key.text),
                                 suggest(block.key.text, names)));
}

void check_names(const Description& description) {
    const auto add = [](std::set<std::string>& taken, const Word& name) {
        if (!taken.insert(fold(name.text)).second) {
            name.refuse(fmt::format("the name {} is taken; choose another", quote(name.text)));
        }
    };
    std::set<std::string> blocks{"seed", "bye"};
    std::set<std::string> matches;
    std::set<std::string> outcomes;
    for (const StageText& stage : description.stages) {
        add(blocks, stage.name);
        for (const MatchText& match : stage.matches) {
            add(matches, match.name);
        }
    }
    for (const AssignmentText& assignment : description.assignments) {
        add(blocks, assignment.name);
    }
    for (const OutcomeText& outcome : description.outcomes) {
        add(outcomes, outcome.name);
    }
}

void check_limits(const Description& description) {
    if (description.stages.size() > max_file_stages) {
        description.stages[max_file_stages].name.refuse("the limit is " +
                                                        counted(max_file_stages, "stage"));
    }
    if (description.outcomes.size() > max_outcomes) {
        description.outcomes[max_outcomes].name.refuse("the limit is " +
                                                       counted(max_outcomes, "outcome"));
    }
    if (const std::vector selectors = description.selectors(); selectors.size() > max_selectors) {
        selectors[max_selectors].refuse("the limit is " + counted(max_selectors, "selector"));
    }
}

void check_version(const toml::table& document) {
    const toml::node* version = document.get("version");
    if (version == nullptr) {
        throw Mistake(1, "a competition file begins with version = 1");
    }
    if (TomlField{{"version", version->source().begin.line}, version}.count(1, 1000) != 1) {
        throw Mistake(version->source().begin.line,
                      "this Tourney reads version 1 only; a newer one may read this file");
    }
}

}  // namespace

bool StageText::goes_by_other_than(const Word& column) const {
    return !by.text.empty() && !column.text.empty() && fold(by.text) != fold(column.text) &&
           !selectors().empty();
}

std::vector<Word> StageText::selectors() const {
    std::vector<Word> all;
    for (const std::vector<Word>& list : entrants) {
        all.insert(all.end(), list.begin(), list.end());
    }
    for (const MatchText& one : matches) {
        all.insert(all.end(), one.sides.begin(), one.sides.end());
    }
    return all;
}

std::vector<Word> Description::selectors() const {
    std::vector<Word> all;
    for (const StageText& stage : stages) {
        std::ranges::move(stage.selectors(), std::back_inserter(all));
    }
    for (const AssignmentText& assignment : assignments) {
        all.insert(all.end(), assignment.entrants.begin(), assignment.entrants.end());
    }
    for (const OutcomeText& outcome : outcomes) {
        all.insert(all.end(), outcome.selectors.begin(), outcome.selectors.end());
    }
    return all;
}

std::vector<std::string> AssignmentText::slot_names() const {
    std::vector<std::string> names(slots.size());
    std::ranges::transform(slots, names.begin(), [](const Slot& slot) { return slot.name.text; });
    return names;
}

Description read_description(std::string_view text, const Spec::Settings& changes) {
    toml::table document = parse_toml(text);
    check_version(document);
    for (const auto& [key, value] : changes) {
        change_setting(document, key, value);
    }
    Description description;
    std::vector<TomlField> tables;
    for (const TomlField& field : TomlField{{}, &document}.fields()) {
        const std::string& key = field.key.text;
        if (key == "title") {
            description.title = checked_name(field.word(), false).text;
        } else if (key == "entrants") {
            description.entrants = field.count(2, max_entrants);
            description.entrants_line = field.key.line;
        } else if (key == "container") {
            std::ranges::transform(field.words(), std::back_inserter(description.containers),
                                   read_container);
        } else if (key == "withdrawal") {
            description.replaces_withdrawn = field.choice({"replace", "forfeit"}) == 0;
        } else if (key == "stage") {
            std::ranges::transform(field.items(), std::back_inserter(description.stages),
                                   read_stage_block);
        } else if (key == "assignment") {
            std::ranges::transform(field.items(), std::back_inserter(description.assignments),
                                   read_assignment);
        } else if (key == "outcomes") {
            for (const TomlField& outcome : field.fields()) {
                description.outcomes.push_back({checked_name(outcome.key, false), outcome.words()});
            }
        } else if (key == "tables") {
            tables = field.fields();
        } else if (key != "version") {
            field.refuse_key("a competition",
                             {"version", "title", "entrants", "container", "withdrawal", "stage",
                              "assignment", "outcomes", "tables"});
        }
    }
    if (description.stages.empty()) {
        throw Mistake(1, "a competition needs at least one [[stage]]");
    }
    for (const TomlField& table : tables) {
        read_table_block(description, table);
    }
    check_limits(description);
    check_names(description);
    return description;
}

std::string table_section(const std::string& assignment, const TableText& table) {
    const toml::table section{{"source", table.source}, {"rows", table.rows}};
    std::ostringstream text;
    text << "\n\n" << toml::table{{"tables", toml::table{{assignment, section}}}} << '\n';
    return text.str();
}

}  // namespace tourney
