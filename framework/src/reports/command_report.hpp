/// What the program and the library both do with the result of a command.
#pragma once

#include "commands/arguments.hpp"
#include "reports/pictures/page_file.hpp"
#include "reports/report.hpp"

namespace tourney::reports {

Report report_of_command(commands::CommandResult result);

/// The command line at the foot of a page. It has the seed that was chosen, so that it repeats.
std::string foot_of(const pictures::Page& page, const commands::Arguments& arguments);

/// The file that ⟨report⟩ names. Without that option, and on any rank but 0, it touches no file.
class RequestedPage {
public:
    /// Make it before the command runs: it throws BadInput if the file may not be written.
    explicit RequestedPage(const commands::Arguments& arguments);

    void write(const Report& report) const;

private:
    const commands::Arguments* arguments_;
    std::optional<pictures::PageFile> file_;
};

}  // namespace tourney::reports
