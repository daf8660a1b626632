/// What `tourney format` and `tourney plugin` give.
#include "core/spec.hpp"
#include "core/text.hpp"
#include "loader/validation.hpp"
#include "reports/results/results.hpp"

#include <fmt/format.h>

namespace tourney {
namespace {

TypedTable options_table(std::span<const Option> options) {
    TypedTable table{"options", options.size()};
    using Line = const Option&;
    const auto of = cells_of(options);
    // A default outside the range stands for an option that is not set.
    const auto shown_default = [](Line option) {
        const bool is_unset =
            option.fallback.number < option.minimum && describe_default(option) == "0";
        return is_unset ? "" : describe_default(option);
    };
    const auto meaning = [](Line option) {
        return fmt::format("{} ({})", option.help, describe_type(option));
    };
    table.add("name", "Option", of(&Option::name));
    table.data("takes", of([](Line option) { return describe_type(option); }));
    table.add("default", "Default", of([](Line option) { return describe_default(option); }))
        .shown_as(of(shown_default))
        .kept();
    table.add("help", "Meaning", of(&Option::help)).shown_as(of(meaning));
    return table;
}

/// Adds the options, and a table of other things that have a name and help. CSV has both in one
/// table, and calls each of the others an `item`.
void add_options(Document& document, std::span<const Option> options, const TypedTable& others,
                 const char* item) {
    std::vector<TypedCell::List> rows;
    rows.reserve(options.size() + others.size);
    for (const Option& option : options) {
        rows.push_back(
            {"option", option.name, describe_type(option), describe_default(option), option.help});
    }
    for (std::size_t row = 0; row < others.size; ++row) {
        rows.push_back({item, others.columns[0].cell(row), "", "", others.columns[1].cell(row)});
    }
    document.add(
        table_of_rows("items", {"item", "name", "takes", "default", "help"}, std::move(rows)),
        {Form::csv});
    document.add(options_table(options), {Form::json});
    document.add(others, {Form::json});
    if (!options.empty()) {
        document.say("");
        document.show(options_table(options));
    }
}

const char* format_kind(const FormatSummary& format) {
    return std::array{"stage", "file-stage", "competition"}.at(
        static_cast<std::size_t>(format.kind));
}

/// A heading, and the lines under it.
using Paragraph = std::pair<std::string, std::vector<std::string>>;

std::vector<Paragraph> paragraphs_of(const Explanation& explanation) {
    const std::string size = counted(explanation.entrants, "entrant");
    std::vector<Paragraph> all{
        {explanation.title.empty() ? size : explanation.title + ", " + size, explanation.assumed}};
    if (const std::vector<std::string>& columns = explanation.columns; !columns.empty()) {
        all[0].second.insert(
            all[0].second.begin(),
            fmt::format("It reads the players' {} {}.", columns.size() > 1 ? "columns" : "column",
                        list_of(columns, "and")));
    }
    for (const Explanation::Stage& stage : explanation.stages) {
        all.emplace_back(
            fmt::format("Stage {}: {}, {}{}", quote(stage.name), stage.format,
                        counted(stage.entrants, "entrant"),
                        stage.groups.empty() ? "" : " in " + counted(stage.groups.size(), "group")),
            stage.lines);
    }
    all.emplace_back("Final order", explanation.final_order);
    if (!explanation.outcomes.empty()) {
        all.emplace_back("Outcomes", std::vector<std::string>());
    }
    for (const auto& [name, who] : explanation.outcomes) {
        all.back().second.push_back(fmt::format("{}: {}", name, who));
    }
    return all;
}

std::string plugin_status(const CatalogueEntry& entry) {
    if (!entry.hidden_by.empty()) {
        return "hidden";
    }
    return entry.fault.empty() ? "ok" : "broken";
}

std::string plugin_remark(const CatalogueEntry& entry) {
    return entry.hidden_by.empty() ? entry.fault
                                   : fmt::format("{} is hidden by {}, which is found first",
                                                 entry.file.path, entry.hidden_by);
}

std::vector<std::string> abilities_of(const Plugin& plugin) {
    std::vector<std::string> found;
    const auto add = [&](bool has, const char* ability) {
        if (has) {
            found.emplace_back(ability);
        }
    };
    if (const tourney_draw* draw = plugin.table().draw) {
        const bool chance = draw->uses_chance != 0 || draw->plan != nullptr;
        return {chance ? "uses chance" : "uses no chance"};
    }
    const tourney_container& container = *plugin.table().container;
    add(plugin.can(TOURNEY_READS), "reads a table");
    add(plugin.can(TOURNEY_GENERATES), "generates entrants");
    add(container.odds != nullptr, "gives odds");
    add(container.odds == nullptr, "plays its matches out");
    add(container.score_odds != nullptr, "gives odds of scores");
    add(container.strengths != nullptr, "gives strengths");
    const tourney_container full = at_full_size(container);
    add(full.play_heats != nullptr, "plays heats");
    add(full.after_match != nullptr, "can keep state within a run");
    add(full.new_workspace != nullptr, "has working memory");
    return found;
}

}  // namespace

Document reports::document_of(const std::vector<FormatSummary>& formats) {
    TypedTable table{"formats", formats.size()};
    const auto of = cells_of(formats);
    table.add("kind", "Kind", of(format_kind));
    table.add("name", "Name", of(&FormatSummary::name));
    table.add("summary", "Summary", of(&FormatSummary::summary));
    Document document;
    document.add(std::move(table));
    return document;
}

/// A competition's file as it is, or a stage's options and keys.
Document reports::document_of(const FormatSummary& format) {
    Document document;
    document.state(
        {{"kind", format_kind(format)}, {"name", format.name}, {"summary", format.summary}});
    if (!format.text.empty()) {
        document.state({{"text", format.text}});
        document.text.emplace_back([&](const Output& output) { output.stream << format.text; });
        return document;
    }
    TypedTable keys{.key = "file_keys", .size = format.file_keys.size(), .indent = "  "};
    keys.add("name", "", cells_of(format.file_keys)(&FileKey::name));
    keys.add("help", "", cells_of(format.file_keys)(&FileKey::help));
    document.say(format.name + ": " + format.summary);
    add_options(document, format.options, keys, "key");
    document.say("");
    document.say(format.options.empty()
                     ? "Only a competition file can have this stage. Its keys are:"
                     : "In a competition file, the stage also has these keys:");
    document.show(std::move(keys));
    return document;
}

Document reports::document_of(const Explanation& explanation) {
    Document document;
    std::vector<TypedCell::List> rows;
    for (const auto& [heading, lines] : paragraphs_of(explanation)) {
        if (!document.text.empty()) {
            document.say("");
        }
        document.say(heading);
        for (const std::string& line : lines) {
            document.say("  " + line);
            rows.push_back({heading, trim(line)});
        }
    }
    document.add(table_of_rows("lines", {"heading", "line"}, std::move(rows)), {Form::csv});

    std::vector<TypedCell::List> stages;
    stages.reserve(explanation.stages.size());
    for (const auto& [name, format, entrants, groups, lines] : explanation.stages) {
        stages.push_back({name, format, entrants, groups, lines});
    }
    std::vector<TypedCell::List> outcomes;
    outcomes.reserve(explanation.outcomes.size());
    for (const auto& [name, places] : explanation.outcomes) {
        outcomes.push_back({name, places});
    }
    document.state({{"title", explanation.title},
                    {"entrants", explanation.entrants},
                    {"columns", explanation.columns},
                    {"assumed", explanation.assumed}});
    document.add(table_of_rows("stages", {"name", "format", "entrants", "groups", "lines"},
                               std::move(stages)),
                 {Form::json});
    document.state({{"final_order", explanation.final_order}});
    document.add(table_of_rows("outcomes", {"name", "places"}, std::move(outcomes)), {Form::json});
    return document;
}

Document reports::document_of(const std::vector<CatalogueEntry>& entries) {
    TypedTable table{"plugins", entries.size()};
    using Line = const CatalogueEntry&;
    const auto of = cells_of(entries);
    const auto summary = [](Line entry) {
        const std::string status = plugin_status(entry);
        return status == "ok" ? entry.summary : status + ": " + plugin_remark(entry);
    };
    table.add("kind", "Kind", of([](Line entry) { return kind_name(entry.file.kind); }));
    table.add("name", "Name", of([](Line entry) { return entry.file.name; }));
    table.data("status", of(plugin_status));
    table.add("summary", "Summary", of(&CatalogueEntry::summary)).shown_as(of(summary));
    table.data("file", of([](Line entry) { return entry.file.path; }));
    table.data("remark", of(plugin_remark));
    Document document;
    document.add(std::move(table));
    return document;
}

Document reports::document_of(const Plugin& plugin) {
    TypedTable columns{"columns", plugin.columns().size()};
    const auto of = cells_of(plugin.columns());
    const auto names = [&](const Column& column) {
        const std::string all = list_of(split(column.name, '/'), "or");
        if (plugin.kind() == Kind::draw && all.starts_with('$')) {
            return fmt::format("the one that {} names", all.substr(1));
        }
        return all == "*" ? "each entrant's name" : all;
    };
    columns.add("name", "Column", of(&Column::name)).shown_as(of(names));
    columns.add("help", "Meaning", of(&Column::help)).kept();

    const std::string summary = plugin.table().summary;
    Document document;
    document.state({{"kind", kind_name(plugin.kind())},
                    {"name", plugin.name()},
                    {"summary", summary},
                    {"file", plugin.file()},
                    {"abilities", abilities_of(plugin)},
                    {"members", plugin.members()}});
    document.say(fmt::format("{} ({}){}", plugin.name(), kind_name(plugin.kind()),
                             summary.empty() ? "" : ": " + summary));
    document.say("It " + list_of(abilities_of(plugin), "and") + ".");
    document.say(fmt::format("Members: {}", fmt::join(plugin.members(), ", ")));
    document.say("File: " + plugin.file());
    add_options(document, plugin.options(), columns, "column");
    if (columns.size > 0) {
        document.say("");
        document.show(std::move(columns));
    }
    return document;
}

Document reports::document_of(const std::string& file, const std::vector<CheckResult>& checks,
                              Wording word) {
    using Status = CheckResult::Status;
    TypedTable table{.key = "checks", .size = checks.size(), .indent = "  "};
    using Line = const CheckResult&;
    const auto of = cells_of(checks);
    const auto status = [](const char* failed) {
        return [failed](Line check) {
            return std::array{"passed", failed, "skipped"}.at(
                static_cast<std::size_t>(check.status));
        };
    };
    table.add("name", "", of(&CheckResult::name));
    table.add("status", "", of(status("failed"))).shown_as(of(status("FAILED"))).at(-1);
    table.add("detail", "", of([word](Line check) { return word(check.detail); }));
    const auto count = [&](Status wanted) {
        return std::ranges::count(checks, wanted, &CheckResult::status);
    };
    Document document;
    document.state({{"file", file}, {"passed", count(Status::failed) == 0}});
    document.say(file);
    document.add(std::move(table));
    document.say(fmt::format("{} passed, {} failed, {} skipped", count(Status::passed),
                             count(Status::failed), count(Status::skipped)));
    return document;
}

}  // namespace tourney
