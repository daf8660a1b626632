#pragma once

#include "core/output_file.hpp"

namespace tourney::pictures {

struct Page;

/// The file that ⟨report⟩ names: a page, or by its ending the main picture alone.
class PageFile {
public:
    /// `command` is such as "tourney event show". Throws BadInput if the file is of no known kind,
    /// or may not be written.
    PageFile(const std::string& file, const std::string& command, const Replacing& replacing);

    void write(const Page& page, const std::string& command_line) const;

private:
    bool picture_only_;
    OutputFile file_;
};

/// Adds a checksum to a page or a picture, as a comment on its second line. That shows whether the
/// file has been changed since.
std::string with_checksum(std::string text);

}  // namespace tourney::pictures
