#include "tables/read/encoding.hpp"

#include "core/text.hpp"
#include "tables/read/input.hpp"
#include "tables/read/records.hpp"

#include <tourney/sdk/input.hpp>

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace tourney {
namespace {

/// Returns the number of the first line that is clearly UTF-8, or 0. A line in another encoding may
/// be valid UTF-8 by chance. So unless the whole file is valid, only a line with a letter such as é
/// counts.
std::uint32_t first_utf8_line(std::string_view bytes) {
    const auto shows = [is_whole = is_utf8(bytes)](char byte) {
        return is_whole ? (byte & 0x80) != 0 : byte == '\xC3';
    };
    for (std::uint32_t number = 1; !bytes.empty(); ++number) {
        if (const auto line = take_line(bytes); std::ranges::any_of(line, shows) && is_utf8(line)) {
            return number;
        }
    }
    return 0;
}

std::string way_to_declare(std::string_view bytes) {
    if (bytes.find('\0') != std::string_view::npos) {
        return "if it is text at all, add ⟨encoding utf-16le⟩";
    }
    if (const std::uint32_t line = first_utf8_line(bytes)) {
        return fmt::format("line {} is, so save the whole file as UTF-8", line);
    }
    return "save the file as UTF-8, or name its encoding. The likeliest is ⟨encoding "
           "windows-1252⟩; Central European names need windows-1250, and Cyrillic windows-1251";
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& source,
                        const std::string& encoding) {
    const auto size = static_cast<std::int32_t>(bytes.size());
    const char* const start = bytes.data();
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(start, size, nullptr, &status);
    const std::string given = encoding.empty() ? "UTF-8" : encoding;
    const std::string name = marked != nullptr ? marked : given;
    const icu::LocalUConverterPointer converter(ucnv_open(name.c_str(), &status));
    if (converter.getAlias() == nullptr) {
        throw BadInput(quote(name) + " is no encoding that Tourney knows; names are "
                                     "like windows-1250, macintosh or shift_jis");
    }
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    icu::UnicodeString units;
    units.releaseBuffer(ucnv_toUChars(converter.getAlias(), units.getBuffer(2 * size), 2 * size,
                                      start, size, &status));

    const bool is_declared = marked == nullptr && ucnv_getType(converter.getAlias()) != UCNV_UTF8;
    if (const std::uint32_t line = is_declared ? first_utf8_line(bytes) : 0) {
        refuse_at(source, line,
                  fmt::format("this line is UTF-8, which {} would garble; save whatever is not "
                              "UTF-8 as UTF-8, and leave out ⟨encoding⟩",
                              printable(name)));
    }
    // Two things show a wrong encoding: a zero, and the control code that ICU gives for a byte that
    // a code page leaves unused.
    const std::u16string_view all(units.getBuffer(), static_cast<std::size_t>(units.length()));
    const auto* stray = std::ranges::find_if(all, [&](char16_t unit) {
        return unit == 0 || (is_declared && unit >= 0x80 && unit < 0xA0);
    });
    std::string text;
    units.tempSubString(0, static_cast<std::int32_t>(stray - all.begin())).toUTF8String(text);
    if (stray != all.end() || status > U_ZERO_ERROR) {
        // The text ends where the conversion stopped. One more character makes that line count even
        // if it is still empty.
        text += '?';
        std::uint32_t line = 0;
        for (std::string_view rest = text; !rest.empty(); take_line(rest)) {
            ++line;
        }
        refuse_at(source, line,
                  fmt::format("this line is not {} text; {}", printable(name),
                              marked != nullptr || is_declared
                                  ? "name the file's own encoding, or save it as UTF-8"
                                  : way_to_declare(bytes)));
    }
    while (text.starts_with("\uFEFF")) {
        text.erase(0, std::string_view("\uFEFF").size());
    }
    if (text.ends_with('\x1A')) {  // the end mark of DOS
        text.pop_back();
    }
    return text;
}

}  // namespace tourney
