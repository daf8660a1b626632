#include "reports/format_report.hpp"

#include "core/spec.hpp"
#include "core/text.hpp"
#include "reports/json/documents.hpp"
#include "reports/text_table.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

TextTable table_of_words(std::initializer_list<const char*> names) {
    std::vector<TextTable::Heading> headings;
    for (const char* name : names) {
        headings.push_back({name, TextTable::Align::left});
    }
    return TextTable(std::move(headings));
}

void write_stage_text(const Output& output, const FormatSummary& format) {
    output.stream << fmt::format("{}: {}\n\n", format.name, format.summary);
    if (!format.options.empty()) {
        TextTable options = table_of_words({"Option", "Default", "Meaning"});
        for (const Option& option : format.options) {
            // A default outside the range stands for an option that is not set.
            const bool is_unset =
                option.fallback.number < option.minimum && describe_default(option) == "0";
            options.add({option.name, is_unset ? "" : describe_default(option),
                         fmt::format("{} ({})", option.help, describe_type(option))});
        }
        options.write(output);
        output.stream << '\n';
    }
    output.stream << (format.options.empty()
                          ? "Only a competition file can have this stage. Its keys are:\n"
                          : "In a competition file, the stage also has these keys:\n");
    TextTable keys = table_of_words({"", ""});
    for (const FileKey& key : format.file_keys) {
        keys.add({key.name, key.help});
    }
    keys.write(output, "  ");
}

void write_stage_csv(std::ostream& stream, const FormatSummary& format) {
    stream << "item,name,takes,default,help\n";
    for (const Option& option : format.options) {
        stream << fmt::format("option,{},{},{},{}\n", option.name, csv_text(describe_type(option)),
                              csv_text(describe_default(option)), csv_text(option.help));
    }
    for (const FileKey& key : format.file_keys) {
        stream << fmt::format("key,{},,,{}\n", key.name, csv_text(key.help));
    }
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

}  // namespace

std::string kind_of(const FormatSummary& format) {
    constexpr std::array kinds{"stage", "file-stage", "competition"};
    return kinds.at(static_cast<std::size_t>(format.kind));
}

void write_formats(const Output& output, std::span<const FormatSummary> formats) {
    if (output.form == Form::json) {
        write_json(output.stream, formats);
    } else if (output.form == Form::csv) {
        output.stream << "kind,name,summary\n";
        for (const FormatSummary& format : formats) {
            output.stream << fmt::format("{},{},{}\n", kind_of(format), format.name,
                                         csv_text(format.summary));
        }
    } else {
        TextTable table = table_of_words({"Kind", "Name", "Summary"});
        for (const FormatSummary& format : formats) {
            table.add({kind_of(format), format.name, format.summary});
        }
        table.write(output);
    }
}

void write_format(const Output& output, const FormatSummary& format) {
    if (output.form == Form::json) {
        write_json(output.stream, format);
    } else if (format.kind != FormatSummary::Kind::competition) {
        output.form == Form::csv ? write_stage_csv(output.stream, format)
                                 : write_stage_text(output, format);
    } else if (output.form == Form::csv) {
        refuse_option("output", "a competition's file is no table, so it has no ⟨output csv⟩");
    } else {
        output.stream << format.text;
    }
}

void write_explanation(const Output& output, const Explanation& explanation) {
    if (output.form == Form::json) {
        write_json(output.stream, explanation);
        return;
    }
    const bool is_csv = output.form == Form::csv;
    output.stream << (is_csv ? "heading,line\n" : "");
    for (const char* gap = ""; const auto& [heading, lines] : paragraphs_of(explanation)) {
        if (!is_csv) {
            output.stream << std::exchange(gap, "\n") << printable(heading) << '\n';
        }
        for (const std::string& line : lines) {
            output.stream << (is_csv ? csv_text(heading) + ',' + csv_text(trim(line))
                                     : "  " + printable(line))
                          << '\n';
        }
    }
}

}  // namespace tourney
