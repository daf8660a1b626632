/// The runs as rows of CSV. They are written from the same blocks that the tally counts.
#pragma once

#include "parallel/task.hpp"
#include "simulation/answers/run_places.hpp"
#include "tables/csv_writer.hpp"

namespace tourney {

enum class ExportKind : std::uint8_t { runs, matches };

struct Exports {
    std::vector<ExportKind> files;
    std::vector<std::string> names;  // of the entrants or the ranks, unless they are of types

    [[nodiscard]] bool has(ExportKind kind) const { return std::ranges::count(files, kind) > 0; }

    /// So many runs have a few megabytes of rows.
    [[nodiscard]] std::uint64_t batch(const Design& design) const;
};

/// One thread uses it.
class ExportWriter {
public:
    /// The arguments must outlive it.
    ExportWriter(const Design& design, const Exports& exports);
    ExportWriter(const ExportWriter&) = delete;
    ExportWriter& operator=(const ExportWriter&) = delete;
    ~ExportWriter() = default;

    /// Begins a piece of each file. The piece of run 0 begins with the header.
    void begin(std::uint64_t first_run);

    /// An export of the matches needs the runs' records.
    void observe(const Runs& runs);

    /// Moves its pieces to the end of a list.
    void hand_over(std::vector<ExportPiece>& pieces);

private:
    void write_header(ExportKind kind);
    void read_types(const Runs& runs, std::size_t lane);
    void write_places(const Runs& runs);
    void write_matches(const Runs& runs);
    void write_match(const Runs& runs, const RunRecord::Played& played);
    void write_heat(const Runs& runs, const RunRecord::Played& played, std::size_t number);
    void write_score(bool is_there, double score);
    [[nodiscard]] const std::string& name(const Runs& runs, Entrant entrant) const;

    const Design* design_;
    const Exports* exports_;
    const Kinds* types_;
    std::vector<std::uint32_t> kinds_;  // by entrant, in the run in hand; and so are
    std::vector<std::string> names_;    // the names, if the entrants are of types
    bool has_heats_;
    PlaceReader places_;
    std::vector<ExportPiece> pieces_;
    std::size_t piece_ = 0;  // the one that `csv_` adds to
    CsvWriter csv_;
    std::vector<std::uint32_t> rounds_;  // by match, in the stage in hand
};

}  // namespace tourney
