#include "tables/encoding.hpp"

#include "core/text.hpp"
#include "tables/records.hpp"

#include <fmt/core.h>
#include <iconv.h>
#include <tourney/sdk/input.hpp>

#include <algorithm>
#include <array>
#include <memory>

namespace tourney {
namespace {

using namespace std::string_view_literals;

struct Signature {
    std::string_view bytes;
    const char* meaning;
};

// UTF-32's mark begins with UTF-16's, so it comes first.
constexpr std::array marks{
    Signature{"\xFF\xFE\0\0"sv, "UTF-32LE"}, Signature{"\0\0\xFE\xFF"sv, "UTF-32BE"},
    Signature{"\xFF\xFE"sv, "UTF-16LE"}, Signature{"\xFE\xFF"sv, "UTF-16BE"}};

constexpr std::array other_files{
    Signature{"PK\x03\x04"sv, "a workbook or a zip file"},
    Signature{"\xD0\xCF\x11\xE0"sv, "an old .xls workbook or one with a password"},
    Signature{"%PDF-"sv, "a PDF"}, Signature{"\x1F\x8B"sv, "compressed with gzip"},
    Signature{"SQLite format 3"sv, "a database"}};

std::string convert(std::string bytes, const std::string& encoding, const std::string& source) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw BadInput(quote(encoding) + " is no encoding that this system knows; names are "
                                         "like windows-1250, macintosh or shift_jis");
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
    // No byte grows to more than three.
    std::string text(3 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    // The second call gives up a last letter that was held back in case an accent followed.
    if (iconv(opened, &from, &unread, &to, &room) != 0 ||
        iconv(opened, nullptr, nullptr, &to, &room) != 0) {
        throw BadInput(fmt::format(
            "{} is not valid {} text; give its encoding with ⟨encoding NAME⟩, or save it as UTF-8",
            source, printable(encoding)));
    }
    text.resize(text.size() - room);
    return text;
}

bool has_high_bytes(std::string_view text) {
    return std::ranges::any_of(text, [](char byte) { return (byte & 0x80) != 0; });
}

/// UTF-16 without a mark shows itself by the zero beside each plain letter.
const char* unmarked_encoding(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 200);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < start.size(); ++index) {
        zeros[index % 2] += start[index] == '\0' ? 1U : 0U;
    }
    const auto [fewer, more] = std::ranges::minmax(zeros);
    if (more > start.size() / 8 && fewer < more / 4) {
        return zeros[1] == more ? "UTF-16LE" : "UTF-16BE";
    }
    return nullptr;
}

/// Reading a file that is UTF-8 in part as Windows-1252 would garble that part unseen.
void refuse_mixed_encodings(std::string_view bytes, const std::string& source) {
    std::size_t broken_line = 0;
    bool has_utf8 = false;
    for (std::size_t line = 1; !bytes.empty(); ++line) {
        const std::string_view text = take_line(bytes);
        if (!is_utf8(text)) {
            broken_line = broken_line == 0 ? line : broken_line;
        } else if (has_high_bytes(text)) {
            has_utf8 = true;
        }
    }
    if (has_utf8) {
        throw BadInput(fmt::format("{}, line {}: this line is not UTF-8, though others are; save "
                                   "the whole file as UTF-8",
                                   source, broken_line));
    }
}

/// The first word that is not plain ASCII, by which a reader can see whether an encoding is right.
std::string first_accented_word(std::string_view text) {
    constexpr std::string_view ends = ",;|\t\r\n\" ";
    const auto at = static_cast<std::size_t>(
        std::ranges::find_if(text, [](char byte) { return (byte & 0x80) != 0; }) - text.begin());
    const std::size_t start = text.find_last_of(ends, at) + 1;
    return quote(text.substr(start, text.find_first_of(ends, at) - start));
}

std::string to_utf8(std::string bytes, const std::string& source, const std::string& given,
                    Notes& notes) {
    for (const auto& [mark, encoding] : marks) {
        if (bytes.starts_with(mark)) {
            return convert(std::move(bytes), encoding, source);
        }
    }
    if (!given.empty() && !bytes.starts_with("\uFEFF")) {
        std::string text = convert(bytes, given, source);
        if (text != bytes && has_high_bytes(bytes) && is_utf8(bytes)) {
            notes.push_back({Note::Topic::encoding, source, 0,
                             fmt::format("it seems to be UTF-8, but is read as {}, which gives {}",
                                         printable(given), first_accented_word(text))});
        }
        return text;
    }
    if (const char* encoding = unmarked_encoding(bytes)) {
        return convert(std::move(bytes), encoding, source);
    }
    if (is_utf8(bytes) || bytes.find('\0') != std::string::npos) {
        return bytes;
    }
    refuse_mixed_encodings(bytes, source);
    std::string text = convert(std::move(bytes), "Windows-1252", source);
    notes.push_back(
        {Note::Topic::encoding, source, 0,
         "it is not UTF-8, so Windows-1252 is assumed, which gives " + first_accented_word(text)});
    return text;
}

}  // namespace

std::string decode_text(std::string bytes, const std::string& source, const std::string& encoding,
                        Notes* notes) {
    for (const auto& [start, kind] : other_files) {
        if (bytes.starts_with(start)) {
            throw BadInput(
                fmt::format("{} is {}, not plain text; save it as CSV or text", source, kind));
        }
    }
    Notes unwanted;
    std::string text =
        to_utf8(std::move(bytes), source, encoding, notes != nullptr ? *notes : unwanted);
    while (text.starts_with("\uFEFF")) {
        text.erase(0, "\uFEFF"sv.size());
    }
    if (text.ends_with('\x1A')) {  // the end mark of DOS
        text.pop_back();
    }
    if (text.find('\0') != std::string::npos) {
        throw BadInput(source + " is not text: it holds zero bytes; save it as CSV or text");
    }
    return text;
}

}  // namespace tourney
