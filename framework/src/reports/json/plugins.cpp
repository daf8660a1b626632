#include "reports/json/documents.hpp"
#include "reports/json/options.hpp"
#include "reports/json/writer.hpp"
#include "reports/plugin_report.hpp"

namespace tourney {

void write_json(std::ostream& stream, std::span<const CatalogueEntry> entries) {
    JsonWriter json(stream);
    json.list_of("plugins", entries, [](const CatalogueEntry& entry) {
        return JsonWriter::Value{{"kind", kind_name(entry.file.kind)},
                                 {"name", entry.file.name},
                                 {"status", status_of(entry)},
                                 {"summary", entry.summary},
                                 {"file", entry.file.path},
                                 {"remark", remark_on(entry)}};
    });
    json.finish();
}

void write_json(std::ostream& stream, const Plugin& plugin) {
    JsonWriter json(stream);
    json.members({{"kind", kind_name(plugin.kind())},
                  {"name", plugin.name()},
                  {"summary", plugin.table().summary},
                  {"file", plugin.file()}});
    json.members({{"abilities", abilities_of(plugin)}});
    json.list_of("options", plugin.options(), option_json);
    json.list_of("columns", plugin.columns(), [](const Column& column) {
        return JsonWriter::Value{{"name", column.name}, {"help", column.help}};
    });
    json.finish();
}

void write_json(std::ostream& stream, const std::string& file,
                std::span<const CheckResult> checks) {
    const auto failed =
        std::ranges::count(checks, CheckResult::Status::failed, &CheckResult::status);
    JsonWriter json(stream);
    json.members({{"file", file}, {"passed", failed == 0}});
    json.list_of("checks", checks, [](const CheckResult& check) {
        return JsonWriter::Value{
            {"name", check.name}, {"status", status_of(check)}, {"detail", check.detail}};
    });
    json.finish();
}

}  // namespace tourney
