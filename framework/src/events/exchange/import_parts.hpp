/// What importing one kind of file shares with the others.
#pragma once

#include "events/exchange/import.hpp"

namespace tourney::events {

/// Puts the file's name before a complaint or a warning that lacks it.
std::string in_file(const std::string& file, std::string_view why);

/// Does the work, and names the file in any BadInput.
template <class Work> auto about_file(const std::string& file, const Work& work) {
    try {
        return work();
    } catch (const BadInput& error) {
        throw BadInput(in_file(file, error.what()));
    }
}

/// The options' name and format go before those that the file gives.
Event start_event(const std::string& file, const ImportOptions& options, const std::string& name,
                  const std::string& format, std::vector<Player> players, bool has_colours = false);

/// Says what was imported. It moves the change's state into the answer.
Imported conclude(Change& change, const std::string& file,
                  std::span<const std::string> more_files = {});

Imported import_table(const std::string& file, const ImportOptions& options);

}  // namespace tourney::events
