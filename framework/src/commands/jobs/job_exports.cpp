#include "commands/jobs/job_exports.hpp"

#include "commands/options.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

namespace tourney::commands {

JobExports::JobExports(const Arguments& arguments) {
    for (const auto& [option, kind] : {std::pair("export-runs", ExportKind::runs),
                                       std::pair("export-matches", ExportKind::matches)}) {
        if (!arguments.has(option)) {
            continue;
        }
        exports_.files.push_back(kind);
        if (arguments.control.ranks.follower != nullptr) {
            continue;
        }
        const std::string file = arguments.text(option);
        if (!fold(file).ends_with(".csv") && !is_stream(file)) {
            throw BadInput(fmt::format("⟨{}⟩ cannot write {}: its name must end in .csv", option,
                                       quote(file)));
        }
        if (!files_.empty() && files_[0].path() == file && file != "/dev/null") {
            throw BadInput(
                "⟨export-runs⟩ and ⟨export-matches⟩ need a file each; give another name");
        }
        files_.emplace_back(option, file, files_to_keep(arguments),
                            arguments.command().typed_name());
    }
}

void JobExports::attach(Sampling& sampling, const Design& design, const JobText& job) {
    if (exports_.files.empty()) {
        return;
    }
    for (Entrant entrant = 0; !design.contest().types && entrant < design.size(); ++entrant) {
        exports_.names.push_back(entrant_name(job, *design.contest().field, entrant));
    }
    sampling.exports = &exports_;
    for (ExportFile& file : files_) {
        sampling.context->exports.push_back(&file);
    }
}

void JobExports::close(bool was_stopped, JobRun& run) {
    for (ExportFile& file : files_) {
        if (const std::string name = file.close(was_stopped); name != file.path()) {
            run.warn(fmt::format("the job was stopped, so {} was not written; the runs so far are "
                                 "in {}",
                                 quote(file.path()), quote(name)));
        }
    }
}

}  // namespace tourney::commands
