#include "reports/plugin_report.hpp"

#include "core/text.hpp"
#include "loader/validation.hpp"
#include "reports/json/documents.hpp"
#include "reports/text_table.hpp"

#include <fmt/format.h>

namespace tourney {

std::string status_of(const CatalogueEntry& entry) {
    if (!entry.hidden_by.empty()) {
        return "hidden";
    }
    return entry.fault.empty() ? "ok" : "broken";
}

std::string remark_on(const CatalogueEntry& entry) {
    if (!entry.hidden_by.empty()) {
        return fmt::format("{} is hidden by {}, which is found first", entry.file.path,
                           entry.hidden_by);
    }
    return entry.fault;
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
    add(full.after_match != nullptr, "can keep state within a run");
    add(full.new_workspace != nullptr, "has working memory");
    return found;
}

std::string status_of(const CheckResult& check) {
    constexpr std::array statuses{"passed", "failed", "skipped"};
    return statuses.at(static_cast<std::size_t>(check.status));
}

namespace {

void write_plugin_csv(std::ostream& stream, const Plugin& plugin) {
    stream << "item,name,takes,default,help\n";
    for (const Option& option : plugin.options()) {
        stream << fmt::format("option,{},{},{},{}\n", csv_text(option.name),
                              csv_text(describe_type(option)), csv_text(describe_default(option)),
                              csv_text(option.help));
    }
    for (const Column& column : plugin.columns()) {
        stream << fmt::format("column,{},,,{}\n", csv_text(column.name), csv_text(column.help));
    }
}

void write_plugin_text(const Output& output, const Plugin& plugin) {
    const std::string summary = printable(plugin.table().summary);
    output.stream << fmt::format("{} ({}){}\nIt {}.\nFile: {}\n", plugin.name(),
                                 kind_name(plugin.kind()), summary.empty() ? "" : ": " + summary,
                                 list_of(abilities_of(plugin), "and"), printable(plugin.file()));
    if (!plugin.options().empty()) {
        TextTable table({{"Option", TextTable::Align::left},
                         {"Default", TextTable::Align::left},
                         {"Meaning", TextTable::Align::left}});
        for (const Option& option : plugin.options()) {
            table.add({option.name, describe_default(option),
                       fmt::format("{} ({})", option.help, describe_type(option))});
        }
        output.stream << '\n';
        table.write(output);
    }
    if (!plugin.columns().empty()) {
        TextTable table({{"Column", TextTable::Align::left}, {"Meaning", TextTable::Align::left}});
        for (const Column& column : plugin.columns()) {
            std::string names = list_of(split(column.name, '/'), "or");
            if (plugin.kind() == Kind::draw && names.starts_with('$')) {
                names = fmt::format("the one that {} names", names.substr(1));
            }
            table.add({names == "*" ? "each entrant's name" : names, column.help});
        }
        output.stream << '\n';
        table.write(output);
    }
}

}  // namespace

void write_catalogue(const Output& output, std::span<const CatalogueEntry> entries) {
    if (output.form == Form::table) {
        TextTable table({{"Kind", TextTable::Align::left},
                         {"Name", TextTable::Align::left},
                         {"Summary", TextTable::Align::left}});
        for (const CatalogueEntry& entry : entries) {
            table.add({std::string(kind_name(entry.file.kind)), entry.file.name,
                       status_of(entry) == "ok" ? entry.summary
                                                : status_of(entry) + ": " + remark_on(entry)});
        }
        table.write(output);
    } else if (output.form == Form::json) {
        write_json(output.stream, entries);
    } else {
        output.stream << "kind,name,status,summary,file,remark\n";
        for (const CatalogueEntry& entry : entries) {
            output.stream << fmt::format("{},{},{},{},{},{}\n", kind_name(entry.file.kind),
                                         csv_text(entry.file.name), status_of(entry),
                                         csv_text(entry.summary), csv_text(entry.file.path),
                                         csv_text(remark_on(entry)));
        }
    }
}

void write_choices(const Output& output, std::span<const CatalogueEntry> entries) {
    std::size_t taken = 0;
    for (const CatalogueEntry& entry : entries) {
        taken = std::max(taken, display_width(entry.file.name) + 8);
    }
    TextTable table({{""}, {"", TextTable::Align::left}, {"", TextTable::Align::left}});
    std::size_t number = 0;
    for (const CatalogueEntry& entry : entries) {
        table.add({std::to_string(++number), entry.file.name,
                   shorten(entry.fault.empty() ? entry.summary : "broken",
                           std::max(output.width, taken + 10) - taken)});
    }
    table.write(output, "  ");
}

void write_checks(const Output& output, const std::string& file,
                  std::span<const CheckResult> results) {
    using Status = CheckResult::Status;
    if (output.form == Form::json) {
        write_json(output.stream, file, results);
        return;
    }
    if (output.form == Form::csv) {
        output.stream << "name,status,detail\n";
        for (const CheckResult& check : results) {
            output.stream << fmt::format("{},{},{}\n", csv_text(check.name), status_of(check),
                                         csv_text(check.detail));
        }
        return;
    }
    TextTable table(
        {{"", TextTable::Align::left}, {"", TextTable::Align::left}, {"", TextTable::Align::left}});
    for (const CheckResult& check : results) {
        table.add({check.status == Status::failed ? "FAILED" : status_of(check), check.name,
                   check.detail});
    }
    const auto count = [&](Status status) {
        return std::ranges::count(results, status, &CheckResult::status);
    };
    output.stream << printable(file) << '\n';
    table.write(output, "  ");
    output.stream << fmt::format("{} passed, {} failed, {} skipped\n", count(Status::passed),
                                 count(Status::failed), count(Status::skipped));
}

void write_plugin(const Output& output, const Plugin& plugin) {
    if (output.form == Form::table) {
        write_plugin_text(output, plugin);
    } else if (output.form == Form::json) {
        write_json(output.stream, plugin);
    } else {
        write_plugin_csv(output.stream, plugin);
    }
}

}  // namespace tourney
