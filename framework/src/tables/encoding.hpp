#pragma once

#include "tables/notes.hpp"

#include <string>

namespace tourney {

/// UTF-8 without a byte-order mark. Such a mark in the bytes tells their encoding; else `encoding`
/// does. Without either they are UTF-8, UTF-16 or, with a note, Windows-1252.
std::string decode_text(std::string bytes, const std::string& source,
                        const std::string& encoding = {}, Notes* notes = nullptr);

}  // namespace tourney
