#include "loader/library.hpp"

#include "core/text.hpp"
#include "loader/validation.hpp"

// Boost 1.74's library_info needs <vector> before it.
#include <vector>

#include <boost/dll/library_info.hpp>
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

#include <dlfcn.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <mutex>

namespace tourney {
namespace {

namespace dll = boost::dll;
namespace fs = std::filesystem;

constexpr auto entry_name = "tourney_plugin_entry";

/// The system's loader maps a file without checking its length, and a short one raises SIGBUS.
void check_file(const std::string& file) {
    std::error_code error;
    std::ifstream stream;
    if (fs::is_regular_file(file, error)) {
        stream.open(file, std::ios::binary);
    }
    if (!stream.is_open()) {
        throw PluginFault(file, "it is not a file that can be read");
    }
    std::array<char, 4> start{};
    stream.read(start.data(), start.size());
    if (stream.gcount() == 0) {
        throw PluginFault(file, "the file is empty");
    }
    if (std::string_view(start.data(), start.size()) != "\177ELF") {
        throw PluginFault(file, "it is not a shared library");
    }
    try {
        dll::library_info(file).sections();
    } catch (const std::exception&) {
        throw PluginFault(file, "the library is truncated or damaged, or is for another system");
    }
}

/// The system's loader would return the copy that it already has, and so silently ignore a rebuild.
void refuse_if_rebuilt(const std::string& file, const fs::path& path) {
    static std::mutex mutex;
    static std::map<fs::path, fs::file_time_type> loaded;
    std::error_code unknown;
    const fs::file_time_type written = fs::last_write_time(path, unknown);
    const std::scoped_lock lock(mutex);
    if (loaded.try_emplace(path, written).first->second != written) {
        throw PluginFault(file, "it has changed since this program loaded it; start the program "
                                "again to use the new one");
    }
}

/// The library is never unloaded, since its code may have registered destructors.
auto* open_entry(const std::string& file) {
    const fs::path path = fs::absolute(file);
    const auto stays = static_cast<dll::load_mode::type>(RTLD_NODELETE);
    std::error_code error;
    const dll::shared_library library(path, dll::load_mode::rtld_now | stays, error);
    if (error) {
        const char* reason = dlerror();
        const std::string cause =
            reason != nullptr ? without_file(reason, path.string()) : error.message();
        throw PluginFault(file, "it cannot be loaded: " + cause);
    }
    refuse_if_rebuilt(file, path);
    if (!library.has(entry_name)) {
        throw PluginFault(file, std::string("it has no entry point, ") + entry_name +
                                    "; is TOURNEY_CONTAINER or TOURNEY_DRAW missing?");
    }
    return &library.get<const tourney_plugin*()>(entry_name);
}

}  // namespace

PluginFault::PluginFault(std::string_view file, std::string_view cause)
    : std::runtime_error(printable(file) + ": " + printable(cause)) {}

std::string without_file(const std::string& message, std::string_view file) {
    const std::string prefix = printable(file) + ": ";
    return message.substr(message.starts_with(prefix) ? prefix.size() : 0);
}

const tourney_plugin& load_library(const std::string& file) {
    check_file(file);
    const tourney_plugin* plugin = nullptr;
    try {
        plugin = open_entry(file)();
    } catch (const PluginFault&) {
        throw;
    } catch (const std::exception& error) {
        throw PluginFault(file, std::string("it threw while loading: ") + error.what());
    } catch (...) {
        throw PluginFault(file, "it threw while loading");
    }
    if (const std::string fault = find_fault(plugin); !fault.empty()) {
        throw PluginFault(file, fault);
    }
    return *plugin;
}

std::string install_prefix() {
    // For a program, the loader knows only the name by which it was called.
    const fs::path library = dll::this_line_location();
    const bool shared = library.filename().string().starts_with("libtourney.so");
    return fs::weakly_canonical(shared ? library : dll::program_location())
        .parent_path()
        .parent_path();
}

}  // namespace tourney
