#include "command_line/job_monitor.hpp"
#include "command_line/terminal.hpp"
#include "commands/table.hpp"
#include "core/text.hpp"
#include "reports/report.hpp"
#include "tourney/prompt.hpp"
#include "tourney/verbs.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace tourney {
namespace {

bool is_confirmed(const std::string& question) try {
    const std::string answer = fold(printable(ask(question + " [y/N]", std::cerr)));
    return answer == "y" || answer == "yes";
} catch (const EndOfInput&) {
    return false;
}

int run_and_print(commands::Arguments& arguments) {
    JobMonitor monitor(arguments);
    arguments.control.confirm = is_confirmed;
    std::exception_ptr failure;
    arguments.control.on_failure = [&](std::exception_ptr error) { failure = std::move(error); };
    const reports::RequestedPage page(arguments);
    const commands::CommandResult result = commands::run(arguments);
    monitor.finish();

    const commands::SampledRuns runs = result.sampled_runs();
    const int status = result.has_found_fault() ? 1 : 0;
    const Document document = reports::document_of(result);
    const Output output = chosen_output(arguments);
    if (runs.count > 0 && isatty(STDERR_FILENO) != 0) {
        std::cerr << fmt::format("{} in {:.2f} s\n", counted(runs.count, runs.unit),
                                 monitor.seconds());
    }
    if (output.form == Form::csv) {
        for (const std::string& line : document.beside_csv) {
            std::cerr << printable(line) << '\n';
        }
        if (runs.seed && !arguments.has("seed")) {
            std::cerr << "To repeat this, add --seed " << *runs.seed << '\n';
        }
    }
    if (runs.is_partial) {
        std::cerr << fmt::format(
            "Interrupted: this result is partial, from {}.{}\n", counted(runs.count, runs.unit),
            runs.is_saved ? " The same command goes on from the checkpoint." : "");
    }
    document.write(output);
    std::cout.flush();  // the page may go to standard output too
    if (failure) {
        std::rethrow_exception(failure);
    }
    page.write(result);
    return runs.is_partial ? 128 + JobMonitor::signal() : status;
}

}  // namespace

std::vector<Verb> table_verbs() {
    std::vector<Verb> verbs;
    for (const commands::Command& command : commands::all_commands()) {
        if (is_for(command.audience, commands::FrontEnd::shell)) {
            verbs.push_back({command, command.run != nullptr ? run_and_print : nullptr});
        }
    }
    return verbs;
}

}  // namespace tourney
