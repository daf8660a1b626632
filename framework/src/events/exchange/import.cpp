#include "events/exchange/import.hpp"

#include "core/text.hpp"
#include "events/columns.hpp"
#include "events/exchange/import_parts.hpp"
#include "events/exchange/json.hpp"
#include "events/steps/amending.hpp"
#include "tables/read/encoding.hpp"
#include "tables/read/input.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace tourney::events {
namespace {

std::string first_of(const std::string& given, const std::string& otherwise) {
    return given.empty() ? otherwise : given;
}

}  // namespace

std::string in_file(const std::string& file, std::string_view why) {
    return fmt::format("{}{} {}", source_name(file), why.starts_with("line ") ? "," : ":", why);
}

Event start_event(const std::string& file, const ImportOptions& options, const std::string& name,
                  const std::string& format, std::vector<Player> players, bool has_colours) {
    Format rules{format};
    if (options.original != nullptr) {
        rules = format_of(options.original->event());
    } else if (!options.format.empty()) {
        rules = open_format(options.format, options.tables);
    }
    Event event =
        new_event(first_of(options.name, first_of(name, std::filesystem::path(file).stem())), rules,
                  options.draw, options.seed, options.plugins);
    event.last_player = players.empty() ? 0 : players.back().id;
    event.players = std::move(players);
    if (has_colours) {
        event.details["game"] = "chess";
    }
    // A TRF file says which order it has.
    if (options.original == nullptr && kind_of(file) != FileKind::trf && is_chess(event)) {
        take_chess_order(event);
    }
    return event;
}

Imported conclude(Change& change, const std::string& file,
                  std::span<const std::string> more_files) {
    const Event& event = change.event;
    std::vector<std::string> files{file};
    files.insert(files.end(), more_files.begin(), more_files.end());
    for (std::string& path : files) {
        path = printable(std::filesystem::path(path).filename().string());
    }
    std::ranges::copy(check_columns(change.state, everyone_in(event)),
                      std::back_inserter(change.warnings));
    const auto results = std::ranges::count_if(event.matches, &Match::is_decided);
    change.said.insert(
        change.said.begin(),
        fmt::format("Imported {} from {}, as {} with {} and {}", quote(event.name),
                    list_of(files, "and"), event.format, counted(event.players.size(), "player"),
                    counted(static_cast<std::uint64_t>(results), "result")));
    for (std::string& warning : change.warnings) {
        warning = warning.starts_with("line ") ? in_file(file, warning) : warning;
    }
    return {{std::move(change.state), change.log()}, change.said, change.warnings};
}

FileKind kind_of(const std::string& file) {
    static const std::map<std::string, FileKind> kinds{
        {".trf", FileKind::trf}, {".trfx", FileKind::trf}, {".txt", FileKind::trf},
        {".csv", FileKind::csv}, {".tsv", FileKind::tsv},  {".xlsx", FileKind::workbook},
        {".pgn", FileKind::pgn}, {".json", FileKind::json}};
    const auto found =
        kinds.find(fold(printable(std::filesystem::path(file).extension().string())));
    if (found == kinds.end()) {
        throw BadInput(quote(file) + " must end in .trf for TRF16; .csv, .tsv, .xlsx or .pgn for "
                                     "results; or .json for Tourney's own file");
    }
    return found->second;
}

Imported import_event(const std::string& file, const ImportOptions& options) {
    const FileKind kind = kind_of(file);
    const auto is_table = [](FileKind other) {
        return other != FileKind::trf && other != FileKind::json;
    };
    if (!options.more_files.empty() &&
        (!is_table(kind) || !std::ranges::all_of(options.more_files, is_table, kind_of))) {
        throw BadInput("only tables of results add up; import a TRF or a JSON file by itself");
    }
    if (is_table(kind)) {
        return import_table(file, options);
    }
    if (!options.draw.empty() || !options.players.empty() ||
        (kind == FileKind::json && !options.format.empty())) {
        throw BadInput(source_name(file) + (kind == FileKind::json
                                                ? " has its own ⟨format⟩, ⟨draw⟩ and ⟨players⟩"
                                                : " has its own ⟨draw⟩ and ⟨players⟩"));
    }
    const std::string text =
        decode_text(options.tables.read_file(file), source_name(file), options.tables.encoding);
    if (kind == FileKind::trf) {
        return import_trf(text, file, options);
    }
    Archive archive = about_file(file, [&] { return from_json(text); });
    if (!options.name.empty()) {
        archive.state.rewrite(
            [&](Event& event) { event.name = checked_text(options.name, "an event's name"); });
    }
    // A move adds nothing to the log, so that the event is the same in both places.
    Change change(archive.state, options.plugins, "");
    Imported imported = conclude(change, file);
    imported.archive.log = std::move(archive.log);
    imported.archive.steps = std::move(archive.steps);
    return imported;
}

}  // namespace tourney::events
