#include "reports/pictures/page_file.hpp"

#include "core/text.hpp"
#include "core/whole_file.hpp"
#include "reports/pictures/page.hpp"

#include <tourney/sdk/input.hpp>

namespace tourney::pictures {

PageFile::PageFile(std::string file)
    : file_(std::move(file)), picture_only_(fold(file_).ends_with(".svg")) {
    if (!picture_only_ && !fold(file_).ends_with(".html") && !fold(file_).ends_with(".htm")) {
        throw BadInput("⟨report⟩ cannot write " + quote(file_) +
                       "; name a file that ends in .html for a page, or in .svg for a picture");
    }
    if (const std::string obstacle = obstacle_to_writing(file_); !obstacle.empty()) {
        throw BadInput("⟨report⟩ cannot write " + quote(file_) + ": " + obstacle);
    }
}

void PageFile::write(const Page& page, const std::string& command) const {
    write_whole(file_, picture_only_ ? to_svg(page, command) : to_html(page, command));
}

}  // namespace tourney::pictures
