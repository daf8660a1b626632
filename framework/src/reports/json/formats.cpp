#include "reports/format_report.hpp"
#include "reports/json/documents.hpp"
#include "reports/json/options.hpp"
#include "reports/json/writer.hpp"

namespace tourney {
namespace {

JsonWriter::Value format_json(const FormatSummary& format) {
    return {{"kind", kind_of(format)}, {"name", format.name}, {"summary", format.summary}};
}

}  // namespace

void write_json(std::ostream& stream, std::span<const FormatSummary> formats) {
    JsonWriter json(stream);
    json.list_of("formats", formats, format_json);
    json.finish();
}

void write_json(std::ostream& stream, const FormatSummary& format) {
    JsonWriter json(stream);
    json.members(format_json(format));
    if (format.kind == FormatSummary::Kind::competition) {
        json.members({{"text", format.text}});
    } else {
        json.list_of("options", format.options, option_json);
        json.list_of("file_keys", format.file_keys, [](const FileKey& key) {
            return JsonWriter::Value{{"name", key.name}, {"help", key.help}};
        });
    }
    json.finish();
}

void write_json(std::ostream& stream, const Explanation& explanation) {
    JsonWriter json(stream);
    json.members({{"title", explanation.title},
                  {"entrants", explanation.entrants},
                  {"columns", explanation.columns},
                  {"assumed", explanation.assumed}});
    json.list_of("stages", explanation.stages, [](const Explanation::Stage& stage) {
        return JsonWriter::Value{{"name", stage.name},
                                 {"format", stage.format},
                                 {"entrants", stage.entrants},
                                 {"groups", stage.groups},
                                 {"lines", stage.lines}};
    });
    json.list_of("final_order", explanation.final_order);
    json.list_of("outcomes", explanation.outcomes, [](const auto& outcome) {
        return JsonWriter::Value{{"name", outcome.first}, {"places", outcome.second}};
    });
    json.finish();
}

}  // namespace tourney
