#include "parallel/fingerprint.hpp"

#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

std::string value_in(const std::vector<Trait>& traits, const std::string& name) {
    const auto found = std::ranges::find(traits, name, &Trait::name);
    return found != traits.end() ? found->value : "";
}

/// Specs may differ only at their very end, so they get more room than other quoted text.
std::string shown(const std::string& value) {
    return value.empty() ? "the default" : '"' + shorten(value, 200) + '"';
}

}  // namespace

std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash) {
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
    return hash;
}

std::string digest(std::string_view bytes) {
    return fmt::format("{:016x}", hash_of(bytes));
}

std::string difference(const Fingerprint& its, const Fingerprint& wanted) {
    if (its.seed != wanted.seed) {
        return fmt::format("its seed is {}, not {}", its.seed, wanted.seed);
    }
    for (const Fingerprint* job : {&wanted, &its}) {
        for (const Trait& trait : job->traits) {
            const std::string one = value_in(its.traits, trait.name);
            const std::string other = value_in(wanted.traits, trait.name);
            if (one == other) {
                continue;
            }
            // A digest would tell the reader nothing.
            constexpr std::string_view ending = "-digest";
            if (trait.name.ends_with(ending)) {
                const std::string what = trait.name.substr(0, trait.name.size() - ending.size());
                return fmt::format("its {} is not the same", shorten(what, 40));
            }
            return fmt::format("its {} is {}, not {}", shorten(trait.name, 40), shown(one),
                               shown(other));
        }
    }
    return "";
}

}  // namespace tourney
