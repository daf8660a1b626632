#include "reports/command_report.hpp"

#include "commands/options.hpp"
#include "commands/wording.hpp"

namespace tourney::reports {

Report report_of_command(commands::CommandResult result) {
    return std::visit([](auto& value) { return report_of(std::move(value)); }, result);
}

std::string foot_of(const pictures::Page& page, const commands::Arguments& arguments) {
    const bool lacks_seed = arguments.command().find("seed") != nullptr && !arguments.has("seed");
    return command_line_of(arguments) +
           (lacks_seed && page.seed ? " --seed " + std::to_string(*page.seed) : "");
}

RequestedPage::RequestedPage(const commands::Arguments& arguments) : arguments_(&arguments) {
    if (arguments.has("report") && arguments.control.ranks.follower == nullptr) {
        file_.emplace(arguments.text("report"), arguments.command().typed_name(),
                      files_to_keep(arguments));
    }
}

void RequestedPage::write(const Report& report) const {
    if (file_) {
        const pictures::Page page = report.page(wording_for(arguments_->front_end()));
        file_->write(page, foot_of(page, *arguments_));
    }
}

}  // namespace tourney::reports
