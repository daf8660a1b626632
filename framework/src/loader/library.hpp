/// Opening a plugin's library. Boost.DLL stays behind this header.
#pragma once

#include <tourney/plugin.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace tourney {

/// A plugin is at fault, not the user. The message names its file.
class PluginFault : public std::runtime_error {
public:
    PluginFault(std::string_view file, std::string_view cause);
};

/// Removes the file's name from the start of a PluginFault's message. Any other message is returned
/// as it is.
std::string without_file(const std::string& message, std::string_view file);

/// Loads a library, which is never unloaded, and returns its checked tables. Throws PluginFault.
const tourney_plugin& load_library(const std::string& file);

/// The root of the installed tree that holds this code, be it in the program or in the library.
std::string install_prefix();

}  // namespace tourney
