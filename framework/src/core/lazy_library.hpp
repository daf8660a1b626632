/// A library that few commands need is loaded on first use, so that the others start quickly.
#pragma once

namespace tourney {

/// Loads the library, which then stays loaded. Throws std::runtime_error if it is not installed,
/// with a message that says what it is `needed_for`.
void* library_symbol(const char* library, const char* name, const char* needed_for);

}  // namespace tourney

/// Declares a member that points to the library's function of that name. Its class has the
/// constants `library` and `needed_for`.
#define TOURNEY_LAZY_FUNCTION(name) \
    decltype(&::name) name /* NOLINT(bugprone-macro-parentheses): it declares the name */ = \
        reinterpret_cast<decltype(&::name)>(library_symbol(library, #name, needed_for))
