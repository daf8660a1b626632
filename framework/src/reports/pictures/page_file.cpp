#include "reports/pictures/page_file.hpp"

#include "core/text.hpp"
#include "parallel/fingerprint.hpp"
#include "reports/pictures/page.hpp"
#include "tables/read/input.hpp"

#include <tourney/sdk/input.hpp>

namespace tourney::pictures {
namespace {

constexpr std::string_view checksum_opening = "<!-- Tourney checksum ";

bool names_picture(const std::string& file) {
    const std::string name = fold(file);
    if (!name.ends_with(".svg") && !name.ends_with(".html") && !name.ends_with(".htm") &&
        !is_stream(file)) {
        throw BadInput("⟨report⟩ cannot write " + quote(file) +
                       "; name a file that ends in .html for a page, or in .svg for a picture");
    }
    return name.ends_with(".svg");
}

/// A page shows at its foot the command that made it. A page of release 0.1 has no checksum.
bool is_page_of(const std::string& command, const std::string& text) {
    constexpr auto none = std::string::npos;
    const std::size_t foot = text.rfind(">Made by Tourney");
    const std::size_t line = foot == none ? none : text.find(">" + command, foot);
    if (line == none) {
        return false;
    }
    const std::size_t checksum = text.find(checksum_opening);
    if (checksum == none) {
        return text.ends_with("</code></footer>\n</body>\n</html>\n") ||
               text.ends_with("</text>\n</g>\n</svg>\n");
    }
    std::string bare = text;
    return with_checksum(bare.erase(checksum, text.find('\n', checksum) + 1 - checksum)) == text;
}

}  // namespace

PageFile::PageFile(const std::string& file, const std::string& command, const Replacing& replacing)
    : picture_only_(names_picture(file)),
      file_("report", file, replacing, {.check = [&](const std::string& path) {
                if (!is_page_of(command, read_bytes(path))) {
                    throw BadInput(not_as_left);
                }
            }}) {}

void PageFile::write(const Page& page, const std::string& command_line) const {
    file_.write(picture_only_ ? to_svg(page, command_line) : to_html(page, command_line));
}

std::string with_checksum(std::string text) {
    text.insert(text.find('\n') + 1, std::string(checksum_opening) + digest(text) + " -->\n");
    return text;
}

}  // namespace tourney::pictures
