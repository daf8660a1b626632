/// The results of all combinations of ⟨vary⟩, as long tables.
#pragma once

#include "reports/results/results.hpp"

namespace tourney {

/// Each combination's own document.
std::vector<Document> documents_of(const commands::SweepResult& result);

/// For each table of those documents, one that has the rows of all, after a column for each
/// variable.
std::vector<TypedTable> long_tables(const commands::SweepResult& result,
                                    std::span<const Document> documents);

/// What all the designs have in common.
JobText shared_job(const commands::SweepResult& result);

/// "5 values of home; 1,000 runs with seed 1 for each"
std::string sweep_line(const commands::SweepResult& result);

}  // namespace tourney
