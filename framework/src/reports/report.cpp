#include "reports/report.hpp"

#include "commands/options.hpp"
#include "commands/wording.hpp"
#include "reports/pictures/pages/pages.hpp"

namespace tourney::reports {

Document document_of(const commands::CommandResult& result) {
    return std::visit([](const auto& value) { return document_of(value); }, result);
}

std::function<pictures::Page(Wording)> page_of(const commands::CommandResult& result) {
    if (const auto* forecast = std::get_if<commands::ForecastResult>(&result)) {
        return [forecast](Wording word) { return pictures::forecast_page(*forecast, word); };
    }
    if (const auto* replay = std::get_if<commands::ReplayResult>(&result)) {
        return [replay](Wording /*word*/) { return pictures::replay_page(*replay); };
    }
    if (const auto* comparison = std::get_if<commands::ComparisonResult>(&result)) {
        return [comparison](Wording /*word*/) { return pictures::comparison_page(*comparison); };
    }
    if (const auto* sweep = std::get_if<commands::SweepResult>(&result)) {
        return [sweep](Wording /*word*/) { return pictures::sweep_page(*sweep); };
    }
    if (const auto* test = std::get_if<commands::BacktestResult>(&result)) {
        return [test](Wording /*word*/) { return pictures::backtest_page(*test); };
    }
    if (const auto* event = std::get_if<commands::EventOverview>(&result)) {
        return [event](Wording /*word*/) { return pictures::event_page(event->sheet); };
    }
    return {};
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

void RequestedPage::write(const commands::CommandResult& result) const {
    if (file_) {
        const pictures::Page page = page_of(result)(wording_for(arguments_->front_end()));
        file_->write(page, foot_of(page, *arguments_));
    }
}

}  // namespace tourney::reports
