#include "events/exchange/export.hpp"

#include "core/text.hpp"
#include "events/exchange/heats_table.hpp"
#include "events/exchange/import.hpp"
#include "events/exchange/json.hpp"
#include "events/exchange/results_table.hpp"
#include "events/exchange/trf/trf.hpp"
#include "events/standings.hpp"

#include <set>

namespace tourney::events {
namespace {

/// A line of the standings, without the id and the group's letter, which a file may change.
using PortableLine = std::tuple<std::string, std::uint32_t, double, std::array<std::uint32_t, 3>,
                                std::vector<std::pair<TieBreak, double>>>;

/// A table tells namesakes apart by the ids that it writes into their names.
std::multiset<PortableLine> portable_standings(const EventState& state, bool with_ids) {
    std::multiset<PortableLine> lines;
    for (const Standing& line : standings_of(state, SearchPath()).lines) {
        lines.emplace(
            with_ids ? state.names()(line.player) : state.event().player(line.player).name,
            line.rank, line.points,
            std::array{line.record.wins, line.record.ties, line.record.losses}, line.tiebreaks);
    }
    return lines;
}

bool ranks_by_lot(const EventState& state) {
    return std::ranges::any_of(state.all_rules(), [](const auto& rules) {
        return rules->has_table() && rules->table->uses(Measure::Kind::lot);
    });
}

/// What goes wrong when the text is imported; empty if nothing does.
std::string loss_on_import(const EventState& state, const std::string& text,
                           const std::string& file) {
    const Event& event = state.event();
    const std::string format = kind_of(file) == FileKind::trf ? "" : event.format;
    ImportOptions options{event.name, format, "", "", event.seed, {}, SearchPath()};
    options.original = &state;
    options.tables.read_file = [&](const std::string& /*file*/) { return text; };
    std::multiset<PortableLine> again;
    try {
        again = portable_standings(import_event(file, options).archive.state, false);
    } catch (const BadInput&) {
        return "does not hold enough of this event to be imported again";
    }
    std::vector<std::string> differing;
    for (const PortableLine& line : portable_standings(state, kind_of(file) != FileKind::trf)) {
        if (!again.contains(line)) {
            differing.push_back(quote(std::get<0>(line)));
        }
    }
    if (!differing.empty()) {
        return "gives other standings when it is imported, for " + list_of(differing, "and");
    }
    return ranks_by_lot(state) ? "holds no lots, so an import draws them again" : "";
}

}  // namespace

std::string export_event(const Archive& archive, const std::string& file,
                         std::vector<std::string>& warnings) {
    const FileKind kind = kind_of(file);
    if (kind == FileKind::json) {
        return to_json(archive);
    }
    if (kind == FileKind::workbook || kind == FileKind::pgn) {
        throw BadInput(quote(file) +
                       " is of a kind that can only be imported; export .csv, .tsv, .trf or .json");
    }
    const char separator = kind == FileKind::tsv ? '\t' : ',';
    const bool has_heats = std::ranges::any_of(archive.state.all_rules(), &StageRules::plays_heats);
    if (has_heats && kind == FileKind::trf) {
        throw BadInput("TRF holds no heats; export .csv or .json");
    }
    std::string text;
    if (kind == FileKind::trf) {
        text = write_trf(archive.state, warnings);
    } else if (std::ranges::any_of(archive.state.event().matches, &Match::is_heat)) {
        text = heats_as_table(archive.state, separator);
    } else {
        text = results_table(archive.state, separator, warnings);
    }
    if (const std::string loss = loss_on_import(archive.state, text, file); !loss.empty()) {
        warnings.push_back(quote(file) + " " + loss + "; JSON loses nothing");
    }
    return text;
}

}  // namespace tourney::events
