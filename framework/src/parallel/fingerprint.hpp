/// Everything that a job's counts depend on. The counts of two jobs may be added only if their
/// fingerprints are equal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tourney {

struct Trait {
    std::string name;   // lower-case letters and hyphens
    std::string value;  // one line of printable text

    friend bool operator==(const Trait&, const Trait&) = default;
};

struct Fingerprint {
    std::uint64_t seed = 0;
    std::vector<Trait> traits;

    friend bool operator==(const Fingerprint&, const Fingerprint&) = default;
};

inline constexpr std::uint64_t hash_of_nothing = 0xCBF29CE484222325;

/// 64-bit FNV-1a, which goes on from the hash of any earlier bytes. It guards against accidents,
/// not against forgery.
std::uint64_t hash_of(std::string_view bytes, std::uint64_t hash = hash_of_nothing);

/// The same, as 16 hexadecimal digits.
std::string digest(std::string_view bytes);

/// Describes the first difference, as in `its container is "elo", not "goals"`. Returns an empty
/// text if there is none.
std::string difference(const Fingerprint& its, const Fingerprint& wanted);

}  // namespace tourney
