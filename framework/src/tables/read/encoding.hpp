#pragma once

#include <string>
#include <string_view>

namespace tourney {

/// Returns UTF-8 without a byte-order mark. The bytes are in the encoding that such a mark
/// declares, or else in `encoding`, which is UTF-8 if it is empty. Other bytes are refused.
std::string decode_text(std::string_view bytes, const std::string& source,
                        const std::string& encoding = {});

}  // namespace tourney
