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

/// The cause in a message, if that is a PluginFault's for this file; else the message.
std::string without_file(const std::string& message, std::string_view file);

/// Loads a library for good, and returns its tables once they are checked. Throws PluginFault.
const tourney_plugin& load_library(const std::string& file);

/// The root of the installed tree that holds this code, be it in the program or in the library.
std::string own_prefix();

}  // namespace tourney
