#pragma once

#include <string>

namespace tourney::pictures {

struct Page;

/// The file that ⟨report⟩ names: a page, or by its ending the main picture alone.
class PageFile {
public:
    /// Throws BadInput if it is of no known kind or could not be written, so that no work is
    /// wasted.
    explicit PageFile(std::string file);

    void write(const Page& page, const std::string& command) const;

private:
    std::string file_;
    bool picture_only_;
};

}  // namespace tourney::pictures
