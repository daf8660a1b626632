#include "core/lazy_library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <stdexcept>

namespace tourney {

void* library_symbol(const char* library, const char* name, const char* needed_for) {
    void* loaded = dlopen(library, RTLD_NOW);
    void* symbol = loaded != nullptr ? dlsym(loaded, name) : nullptr;
    if (symbol == nullptr) {
        throw std::runtime_error(
            fmt::format("install the library {}, which is needed for {}", library, needed_for));
    }
    return symbol;
}

}  // namespace tourney
