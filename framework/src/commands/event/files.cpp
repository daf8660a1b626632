/// The verbs that read and write files.
#include "commands/event/stored_event.hpp"
#include "core/text.hpp"
#include "events/exchange/export.hpp"
#include "events/exchange/import.hpp"
#include "events/exchange/json.hpp"
#include "parallel/fingerprint.hpp"

#include <fmt/core.h>

namespace tourney::commands {
namespace {

/// Throws BadInput unless the file is an earlier backup of this event, whose loss costs nothing.
void check_backup(const events::Archive& archive, const std::string& path) {
    const events::Archive old = [&] {
        try {
            return events::from_json(read_bytes(path));
        } catch (const BadInput&) {
            throw BadInput("it is already there, and is no backup of an event");
        }
    }();
    const auto identity = [](const events::Event& event) {
        return std::tie(event.name, event.seed, event.created);
    };
    if (identity(old.state.event()) != identity(archive.state.event())) {
        throw BadInput("it is the backup of another event, called " +
                       quote(old.state.event().name));
    }
    if (std::ranges::mismatch(old.log, archive.log).in1 != old.log.end()) {
        throw BadInput("it is a backup with changes that this event does not have");
    }
    if (latest_reset(archive) > old.log.size() &&
        std::ranges::any_of(old.state.event().matches, &events::Match::has_begun)) {
        throw BadInput("it is a backup with results that have been cleared since");
    }
}

/// A table or a TRF file may be replaced if this event wrote it since its latest reset, or if it
/// has the same text.
Authorship authorship_of(const events::Archive& archive, const std::string& file,
                         const std::string& text) {
    if (fold(file).ends_with(".json")) {
        return {.check = [&](const std::string& path) { check_backup(archive, path); }};
    }
    const events::Event& event = archive.state.event();
    const std::uint32_t reset = latest_reset(archive);
    const std::string first_step = (archive.log.empty() ? "" : archive.log[0].change) +
                                   (reset > 0 ? fmt::format(" {}", reset) : "");
    return {"tourney event export " + digest(fmt::format("{} {} {} {}", event.name, event.seed,
                                                         event.created, first_step)),
            [&](const std::string& path) {
                if (read_bytes(path) != text) {
                    throw BadInput(not_as_left);
                }
            }};
}

CommandResult import_verb(Arguments& arguments) {
    const std::vector files = arguments.all("file");
    if (files.empty()) {
        throw BadInput("say what to import: a file, or a table of results");
    }
    StoredEvent stored(arguments);
    // An event is otherwise named after its file, which a table in memory lacks.
    const bool is_main = stored.name().empty() && arguments.tables_in_memory.contains(files[0]);
    events::Imported imported = events::import_event(files[0], {is_main ? "main" : stored.name(),
                                                                arguments.text("format"),
                                                                arguments.text("draw"),
                                                                arguments.text("players"),
                                                                seed_or_new(arguments),
                                                                table_options(arguments),
                                                                stored.plugins(),
                                                                {files.begin() + 1, files.end()}});
    stored.insert(imported.archive);
    return EventChanges{std::move(imported.said), std::move(imported.warnings)};
}

CommandResult export_verb(Arguments& arguments) {
    StoredEvent stored(arguments);
    const std::string file = arguments.text("file");
    const events::Archive archive = stored.store().read_archive(stored.name());
    std::vector<std::string> warnings;
    const std::string text = events::export_event(archive, file, warnings);
    OutputFile("", file, files_to_keep(arguments), authorship_of(archive, file, text)).write(text);
    return EventChanges{{fmt::format("Wrote {} to {}", quote(archive.state.event().name), file)},
                        std::move(warnings)};
}

}  // namespace

std::vector<Command> event_file_commands() {
    return {
        {.name = "event import",
         .summary = "make an event from TRF, a table of results or JSON",
         .description = "Makes an event from TRF16 (.trf), results (.csv, .tsv, .xlsx, .pgn) or "
                        "Tourney's JSON (.json). Several tables of results add up.",
         .example = "league.csv --format round-robin:legs=2,points=3/1/0",
         .parameters =
             {Parameter{"file", Type::table, "FILE", "what to import"}.repeated().positional(),
              Parameter{"format", Type::spec, "SPEC",
                        "how it is played, where the file does not say"},
              Parameter{"draw", Type::spec, "SPEC",
                        "beside a table of results; by default they show it"},
              option::players.with_help(
                  "beside a table of results: ratings, clubs, seeds, slots or groups"),
              option::season, option::seed.with_help("fixes every lot"), option::reading},
         .run = import_verb,
         .cpp_function = "import_from",
         .python_function = "import_from"},
        {.name = "event export",
         .summary = "write the event as one of those",
         .description = "Writes TRF16 (.trf), a table of results (.csv, .tsv), or JSON that loses "
                        "nothing (.json).",
         .example = "backup.json",
         .parameters = {Parameter{"file", Type::output_file, "FILE", "its ending chooses the kind"}
                            .positional(),
                        flag("force",
                             "replaces a file that is not an earlier export of this event")},
         .run = export_verb,
         .cpp_function = "export_to",
         .python_function = "export_to"}};
}

}  // namespace tourney::commands
