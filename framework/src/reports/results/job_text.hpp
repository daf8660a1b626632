/// What the reports of all simulations say of their job.
#pragma once

#include "commands/results/job_text.hpp"
#include "reports/document.hpp"

namespace tourney {

using commands::entrant_name;
using commands::JobText;

/// "16 entrants (elo), knockout, seeded draw, after 3 results"; parts that are empty are left out.
std::string job_line(const JobText& job, std::size_t entrants);

/// The line that describes a job, and then a line for each of its assumptions.
std::vector<std::string> job_lines(const JobText& job, std::string line);

/// Opens the text with the job's lines, then `method` and an empty line. Adds its keys to the JSON.
void describe_job(Document& document, const JobText& job, std::size_t entrants, std::string method);

/// "1,000 runs with seed 1", after the mark of a partial result.
std::string runs_line(const JobText& job, std::uint64_t runs);

/// "entrant 3: d12", unless the description only repeats the name.
std::string with_description(const std::string& name, const PluginField& field, Entrant entrant);

}  // namespace tourney
