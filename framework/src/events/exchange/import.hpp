#pragma once

#include "events/store/facts.hpp"

namespace tourney::events {

enum class FileKind : std::uint8_t { trf, csv, tsv, workbook, pgn, json };

/// By the extension, in any letter case. Throws BadInput for one that is not known.
FileKind kind_of(const std::string& file);

/// What the organiser says beside the file. An empty text leaves it to the file.
struct ImportOptions {
    std::string name;
    std::string format;
    std::string draw;
    std::string players;  // a table of them, for a table of results
    std::uint64_t seed = 0;
    TableOptions tables;
    PluginSource plugins;
    std::vector<std::string> more_files = {};  // further tables of results, which add up

    /// For the trial of an export: the event whose competition and players stand in for files.
    const EventState* original = nullptr;
};

struct Imported {
    Archive archive;
    std::vector<std::string> said;
    std::vector<std::string> warnings;
};

/// Makes a whole event in memory, or throws BadInput with the file and the line.
Imported import_event(const std::string& file, const ImportOptions& options);

/// The same for the text of a TRF file.
Imported import_trf(std::string_view text, const std::string& file, const ImportOptions& options);

}  // namespace tourney::events
