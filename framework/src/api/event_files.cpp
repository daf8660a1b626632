/// The steps that read and write files.
#include "api/live_event.hpp"
#include "core/text.hpp"
#include "core/whole_file.hpp"
#include "events/exchange/export.hpp"
#include "events/exchange/import.hpp"
#include "tables/note_warnings.hpp"
#include "tables/roster.hpp"

#include <fmt/core.h>

namespace tourney::api {
namespace {

bool holds_players(const std::string& file) {
    try {
        const Table table = Table::read(file, events::player_columns());
        return table.find(name_column) && table.find_all(columns::winner).empty() &&
               table.find_all(columns::home).empty();
    } catch (const BadInput&) {
        return false;
    }
}

}  // namespace

EventChanges LiveEvent::import_file(const ImportRequest& request) {
    events::Imported imported =
        events::import_event(request.file, {name_, request.format, request.draw, request.players,
                                            seed_or_new(request.seed), request.tables,
                                            plugin_source(), request.more_files});
    store_.create(imported.archive);
    name_ = imported.archive.event.name;
    std::vector warnings = warnings_of(imported.notes);
    std::ranges::move(imported.warnings, std::back_inserter(warnings));
    return {std::move(imported.said), std::move(warnings)};
}

EventChanges LiveEvent::export_file(const std::string& file) {
    using events::FileKind;
    const FileKind kind = events::kind_of(file);
    if (store_.is_kept_in(file)) {
        throw BadInput(quote(file) + " is the database itself");
    }
    if (const std::string obstacle = obstacle_to_writing(file); !obstacle.empty()) {
        throw BadInput("cannot write " + quote(file) + ": " + obstacle);
    }
    if ((kind == FileKind::csv || kind == FileKind::tsv) && holds_players(file)) {
        throw BadInput(quote(file) +
                       " is a table of players, and results would replace it; give another name");
    }
    const events::Archive archive = store_.read_with_log(name_);
    std::vector<std::string> warnings;
    write_whole(file, events::export_event(archive, file, warnings));
    return {{fmt::format("Wrote {} to {}", quote(archive.event.name), file)}, std::move(warnings)};
}

}  // namespace tourney::api
