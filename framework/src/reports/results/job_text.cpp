#include "reports/results/job_text.hpp"

#include "core/text.hpp"
#include "tables/results/result_cut.hpp"

#include <fmt/core.h>

namespace tourney {

std::string job_line(const JobText& job, std::size_t entrants) {
    std::string line = fmt::format("{} ({}{})", counted(entrants, "entrant"), job.container,
                                   job.regenerated ? ", new for each run" : "");
    line += job.by_shares ? " drawn by share" : "";
    line += job.format.empty() ? "" : ", " + job.format;
    line += job.draw.empty() ? "" : ", " + job.draw + " draw";
    line += job.results == 0 ? "" : ", after " + counted(job.results, "result");
    line += job.as_of == no_date ? "" : ", as of " + day_text(job.as_of);
    line += job.fit.empty() ? "" : ", " + job.fit;
    return line;
}

std::vector<std::string> job_lines(const JobText& job, std::string line) {
    std::vector lines{std::move(line)};
    lines.insert(lines.end(), job.assumptions.begin(), job.assumptions.end());
    return lines;
}

void describe_job(Document& document, const JobText& job, std::size_t entrants,
                  std::string method) {
    if (!job.title.empty()) {
        document.say(job.title);
    }
    for (const std::string& line : job_lines(job, job_line(job, entrants))) {
        document.say(line);
    }
    document.say(std::move(method));
    document.say("");
    document.beside_csv = job.assumptions;
    document.state(
        {{"seed", job.seed},
         {"container", job.container},
         {"draw", TypedCell::absent_if_blank(job.draw)},
         {"format", TypedCell::absent_if_blank(job.format)},
         {"title", TypedCell::absent_if_blank(job.title)},
         {"as_of", TypedCell::absent_if_blank(day_text(job.as_of))},
         {"assumptions", TypedCell::absent_unless(!job.assumptions.empty(), job.assumptions)},
         {"partial", TypedCell::absent_unless(job.partial, true)}});
}

std::string runs_line(const JobText& job, std::uint64_t runs) {
    return fmt::format("{}{} with seed {}", job.partial ? "Partial result: interrupted after " : "",
                       counted(runs, "run"), job.seed);
}

std::string with_description(const std::string& name, const PluginField& field, Entrant entrant) {
    const std::string description = field.describe(entrant);
    return description == name ? name : name + ": " + description;
}

}  // namespace tourney
