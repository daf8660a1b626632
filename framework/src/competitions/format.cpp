#include "competitions/format.hpp"

#include "competitions/compile/compiler.hpp"
#include "competitions/compile/stage_order.hpp"
#include "competitions/compile/stage_rules.hpp"
#include "competitions/explain/explanation.hpp"
#include "core/spec.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

namespace tourney {
namespace {

/// Where the path ends, if the spec names a .toml file. Otherwise 0.
std::size_t end_of_path(std::string spec) {
    constexpr std::string_view ending = ".toml";
    std::ranges::transform(spec, spec.begin(),
                           [](unsigned char one) { return static_cast<char>(std::tolower(one)); });
    const std::size_t found = (spec + ":").find(std::string(ending) + ":");
    return found == std::string::npos ? 0 : found + ending.size();
}

/// Where a competition's name or path ends, and its settings begin.
std::size_t end_of_name(const std::string& spec) {
    const std::size_t end = end_of_path(spec);
    return end > 0 ? end : std::min(spec.find(':'), spec.size());
}

/// The name by which messages call a competition's text.
std::string source_of(const std::string& spec) {
    return source_name(spec.substr(0, end_of_name(spec)));
}

/// Whether a setting after a competition's name changes the file. Any other names the table of an
/// assignment.
bool is_change(const std::string& key) {
    return key.find('.') != std::string::npos || key == "withdrawal" || key == "entrants" ||
           key == "title";
}

Spec::Settings settings_after_name(const std::string& spec, bool changes) {
    const std::size_t end = end_of_name(spec);
    std::string name = source_of(spec);
    std::erase(name, ':');
    Spec::Settings settings = parse_spec(name + spec.substr(end)).settings;
    std::erase_if(settings,
                  [&](const auto& setting) { return is_change(setting.first) != changes; });
    return settings;
}

Description read_format(const Format& format) {
    return format.text.empty()
               ? describe_spec(format.spec)
               : read_description(format.text, settings_after_name(format.spec, true));
}

/// Runs `work`, and adds the spec, or the file and line, to any error.
template <class Work> auto about_format(const Format& format, const Work& work) {
    try {
        return work();
    } catch (const BadInput& error) {
        if (format.text.empty()) {
            throw BadInput(fmt::format("⟨format⟩ {}: {}", shorten(format.spec, 200), error.what()));
        }
        const auto* mistake = dynamic_cast<const Mistake*>(&error);
        if (mistake == nullptr) {
            throw;
        }
        const std::string source = source_of(format.spec);
        throw BadInput(mistake->line == 0
                           ? fmt::format("{}: {}", source, error.what())
                           : fmt::format("{}, line {}: {}", source, mistake->line, error.what()));
    }
}

/// Null for the name of a kind of stage. Throws BadInput for a name that is neither.
const ShippedCompetition* find_shipped(const std::string& spec) {
    const std::string name = parse_spec(spec.substr(0, spec.find_first_of(":+"))).name;
    std::vector<std::string> names;
    for (const ShippedCompetition& shipped : shipped_competitions()) {
        if (shipped.name == fold(name)) {
            return &shipped;
        }
        names.emplace_back(shipped.name);
    }
    if (const std::string near = nearest(name, names); !near.empty()) {
        throw BadInput(fmt::format("⟨format⟩ {}: there is no format called {}; did you "
                                   "mean {}?",
                                   shorten(spec, 200), quote(name), quote(near)));
    }
    if (name.find_first_of("./") != std::string::npos) {
        throw BadInput(fmt::format("there is no format called {}; the name of a "
                                   "competition file must end in .toml",
                                   quote(name)));
    }
    const std::vector kinds = stage_kind_names();
    if (std::ranges::count(kinds, fold(name)) == 0 && nearest(name, kinds).empty()) {
        throw BadInput(fmt::format("⟨format⟩ {}: there is no format called {}; choose {}; or a "
                                   ".toml file; or {}",
                                   shorten(spec, 200), quote(name), list_of(kinds, "or"),
                                   list_of(names, "or")));
    }
    return nullptr;
}

/// The table as CSV. Blank lines keep each row on its original line, for messages.
std::string text_of(const Table& table) {
    const auto quoted = [](std::string_view cell) {
        std::string text = tidy(cell);
        const bool is_plain = text.find_first_of("\",;") == std::string::npos;
        replace_all(text, "\"", "\"\"");
        return is_plain ? text : '"' + text + '"';
    };
    std::string text;
    for (std::size_t column = 0; column < table.headers().size(); ++column) {
        text += (column > 0 ? "," : "") + quoted(table.headers()[column]);
    }
    for (std::size_t row = 0, line = 1; row < table.size(); ++row) {
        const std::size_t next = std::max<std::size_t>(table.line(row), line + 1);
        text.append(next - std::exchange(line, next), '\n');
        for (std::size_t column = 0; column < table.headers().size(); ++column) {
            text += (column > 0 ? "," : "") + quoted(table.cell(row, column));
        }
    }
    return text + '\n';
}

void add_tables(Format& format, const TableOptions& tables) {
    const Description description = read_format(format);
    std::vector<std::string> names;
    names.reserve(description.assignments.size());
    for (const AssignmentText& assignment : description.assignments) {
        names.push_back(fold(assignment.name.text));
    }
    for (const auto& setting : settings_after_name(format.spec, false)) {
        const std::string& key = setting.first;
        const auto index = static_cast<std::size_t>(std::ranges::find(names, key) - names.begin());
        if (index == names.size()) {
            throw Mistake(
                0, fmt::format("it has no assignment called {} to read a table for{}. To change a "
                               "setting, name its stage, as in {}.{}",
                               quote(key), names.empty() ? "" : "; " + suggest(key, names),
                               printable(description.stages[0].name.text), printable(key)));
        }
        const AssignmentText& assignment = description.assignments[index];
        if (assignment.table) {
            throw Mistake(assignment.name.line,
                          "this assignment has its table in the file already");
        }
        const Table table = Table::read(setting.second, assignment.slot_names(),
                                        {.renamed = {},
                                         .read_file = tables.read_file,
                                         .encoding = tables.encoding,
                                         .sheet = tables.sheet},
                                        std::size_t{1} << Lookup::most_groups);
        format.text += table_section(assignment.name.text, {table.source(), text_of(table)});
    }
}

}  // namespace

std::span<const ShippedCompetition> shipped_competitions() {
    static const std::vector<ShippedCompetition> all{
#include "shipped.inc"
    };
    return all;
}

Format open_format(const std::string& spec, const TableOptions& tables) {
    Format format{spec};
    std::size_t end = end_of_path(spec);
    if (end > 0) {
        format.text = tables.read_file(spec.substr(0, end));
    } else if (const ShippedCompetition* shipped = spec.empty() ? nullptr : find_shipped(spec)) {
        format.text = shipped->text;
        end = std::min(spec.find_first_of(":+"), spec.size());
    } else {
        return format;
    }
    if (format.text.empty()) {
        format.text = "\n";  // which is still a file's text, and is refused as one
    }
    about_format(format, [&] {
        if (spec.substr(end).starts_with('+')) {
            throw Mistake(0, "a competition is whole, and no stage can be joined to it");
        }
        if (format.text.size() > max_competition_bytes) {
            throw Mistake(0, fmt::format("the limit for a competition file is {} bytes",
                                         with_commas(max_competition_bytes)));
        }
        add_tables(format, tables);
    });
    return format;
}

Description description_of(const Format& format) {
    return about_format(format, [&] { return read_format(format); });
}

Format with_setting(Format format, std::string_view stage, std::string_view key,
                    std::string_view value) {
    const std::vector stages = description_of(format).stages;
    const auto index = static_cast<std::size_t>(
        std::ranges::find(stages, stage, [](const StageText& one) { return one.name.text; }) -
        stages.begin());
    if (format.text.empty()) {
        std::vector parts = split(format.spec, '+');
        parts.at(index) = with_setting(parts.at(index), fmt::format("{}={}", key, value));
        format.spec = fmt::to_string(fmt::join(parts, "+"));
        return format;
    }
    // A name that a spec or a shell would take apart gives way to the stage's number.
    const bool is_plain = std::ranges::all_of(
        stage, [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '-'; });
    const std::string setting = fmt::format(
        "{}.{}={}", is_plain ? std::string(stage) : std::to_string(index + 1), key, value);
    const std::size_t end = end_of_name(format.spec);
    format.spec = format.spec.substr(0, end) + with_setting(format.spec.substr(end), setting);
    return format;
}

Format with_default(Format format, std::string_view kind, std::string_view key,
                    std::string_view value, std::string_view tiebreak) {
    for (const StageText& stage : description_of(format).stages) {
        const StageText::Setting* const steps = stage.setting("tiebreaks");
        const bool matters =
            tiebreak.empty() ||
            (steps != nullptr && fold(steps->value).find(tiebreak) != std::string::npos);
        if (stage.format.text == kind && stage.setting(key) == nullptr && matters) {
            format = with_setting(std::move(format), stage.name.text, key, value);
        }
    }
    return format;
}

std::vector<std::shared_ptr<const StageRules>> stage_rules_of(const Format& format) {
    return about_format(format, [&] {
        const Description description = read_format(format);
        const FieldFacts field(2);
        MatchRules match_rules;
        std::vector<std::string> assumptions;
        RulesMaker maker(field, Use::live_event, match_rules, assumptions);
        std::vector<std::shared_ptr<const StageRules>> stages;
        for (const StageText* stage : in_order_of_play(description)) {
            if (!stage->is_wired() && !stage->is_ranking()) {
                stages.push_back(maker.of_kind(*stage, std::max(stage->groups, 1U)));
            }
        }
        return stages;
    });
}

std::vector<std::string> containers_of(const Format& format) {
    return description_of(format).containers;
}

CompetitionPointer compile_format(const Format& format, const FieldFacts& field, Use use) {
    auto competition = std::make_shared<Competition>(
        about_format(format, [&] { return compile_description(read_format(format), field, use); }));
    competition->spec = format.spec;
    competition->text = format.text;
    competition->spec_with = [format](const Competition::Node& node, std::string_view key,
                                      std::string_view value) {
        return with_setting(format, node.name, key, value).spec;
    };
    return competition;
}

Explanation explain_format(const Format& format, const KnownField& field) {
    return about_format(format, [&] {
        const Description description = read_format(format);
        return explain(description, try_on_field(description, field));
    });
}

}  // namespace tourney
