#include "simulation/observers/exports.hpp"

#include "competitions/read/selector.hpp"
#include "core/text.hpp"

#include <cmath>

namespace tourney {
namespace {

std::string group_of_match(const Competition::Node& node, const Stage& stage, MatchId match) {
    if (node.groups.size() == 1) {
        return node.groups[0];
    }
    const std::uint32_t group = stage.match_group(match);
    if (group == no_group) {
        return "";
    }
    return node.groups.empty() ? group_letter(group) : node.groups[group];
}

}  // namespace

std::uint64_t Exports::batch(const Design& design) const {
    constexpr std::uint64_t bytes = std::uint64_t{1} << 23U;
    const std::uint64_t for_a_place = design.contest().types ? 32 : 4;
    constexpr std::uint64_t for_a_match = 64;
    const std::uint64_t rows =
        (design.competition().matches * (design.has_heats() ? 2 : 1)) + design.seats_to_come();
    return bytes / ((for_a_place * (design.size() + 2)) +
                    (has(ExportKind::matches) ? for_a_match * rows : 0));
}

ExportWriter::ExportWriter(const Design& design, const Exports& exports)
    : design_(&design),
      exports_(&exports),
      types_(design.contest().types.get()),
      has_heats_(design.has_heats()),
      places_(design),
      csv_([this](std::string_view rows) { pieces_[piece_].rows += rows; }) {}

void ExportWriter::begin(std::uint64_t first_run) {
    for (std::size_t file = 0; file < exports_->files.size(); ++file) {
        piece_ = pieces_.size();
        pieces_.push_back({first_run, file, ""});
        if (first_run == 0) {
            write_header(exports_->files[file]);
            csv_.flush();
        }
    }
}

void ExportWriter::observe(const Runs& runs) {
    for (std::size_t file = 0; file < exports_->files.size(); ++file) {
        piece_ = pieces_.size() - exports_->files.size() + file;
        exports_->files[file] == ExportKind::runs ? write_places(runs) : write_matches(runs);
        csv_.flush();
    }
}

void ExportWriter::hand_over(std::vector<ExportPiece>& pieces) {
    std::ranges::move(pieces_, std::back_inserter(pieces));
    pieces_.clear();
}

void ExportWriter::write_header(ExportKind kind) {
    csv_.text("run");
    if (kind == ExportKind::runs) {
        csv_.row(types_ != nullptr ? split("name,type,place", ',') : exports_->names);
        return;
    }
    if (has_heats_) {
        const std::string header = "stage,round,heat,kind,name,place,score,note";
        csv_.row(split(header + (types_ != nullptr ? ",type" : ""), ','));
        return;
    }
    const std::string header = "stage,group,round,home,away,home_score,away_score,winner,note";
    csv_.row(split(header + (types_ != nullptr ? ",home_type,away_type" : ""), ','));
}

/// The entrants of one type are neighbours, and are numbered as Roster::repeated does it.
void ExportWriter::read_types(const Runs& runs, std::size_t lane) {
    if (runs.kinds != nullptr) {
        runs.kinds->of_entrant.read_lane(lane, kinds_);
    } else if (kinds_.empty()) {
        kinds_ = types_->of_entrant;
    } else {
        return;
    }
    names_.resize(kinds_.size());
    for (std::size_t entrant = 0, first = 0; entrant < kinds_.size(); ++entrant) {
        first = kinds_[entrant] == kinds_[first] ? first : entrant;
        names_[entrant] = types_->table->names()[kinds_[entrant]];
        (names_[entrant] += ' ') += std::to_string(entrant - first + 1);
    }
}

/// A field of types gets a row for each entrant, since its entrants may differ from run to run.
void ExportWriter::write_places(const Runs& runs) {
    for (std::size_t lane = 0; lane < runs.lanes; ++lane) {
        const std::span places = places_.read(runs, lane);
        if (types_ == nullptr) {
            csv_.count(runs.first + lane + 1);
            csv_.counts(places);
            csv_.end_row();
            continue;
        }
        read_types(runs, lane);
        for (Entrant entrant = 0; entrant < places.size(); ++entrant) {
            csv_.count(runs.first + lane + 1);
            csv_.text(names_[entrant]);
            csv_.text(types_->table->names()[kinds_[entrant]]);
            csv_.count(places[entrant]);
            csv_.end_row();
        }
    }
}

void ExportWriter::write_matches(const Runs& runs) {
    if (types_ != nullptr) {
        read_types(runs, 0);
    }
    std::size_t stage = SIZE_MAX;
    for (std::size_t number = 0; const RunRecord::Played& played : runs.record->played) {
        if (std::exchange(stage, played.stage) != played.stage) {
            for (const ListedMatch& match : runs.record->machine->stage(stage).matches()) {
                rounds_.resize(std::max<std::size_t>(rounds_.size(), match.id + 1));
                rounds_[match.id] = match.round;
            }
        }
        has_heats_ ? write_heat(runs, played, ++number) : write_match(runs, played);
    }
}

/// A match in a format with heats is written as a heat of two.
void ExportWriter::write_heat(const Runs& runs, const RunRecord::Played& played,
                              std::size_t number) {
    const Result& result = played.result;
    const Heat heat = result.heat ? *result.heat : as_heat(result);
    for (const Seat& seat : heat.seats) {
        csv_.count(runs.first + 1);
        csv_.text(design_->competition().stages[played.stage].name);
        csv_.count(result.heat ? result.round : rounds_.at(result.match));
        csv_.count(number);
        csv_.text(heat.kind);
        csv_.text(name(runs, seat.entrant));
        seat.mark == Mark::none ? csv_.count(seat.place) : csv_.text(mark_name(seat.mark));
        write_score(seat.score.has_value(), seat.score.value_or(0));
        csv_.text(played.note);
        if (types_ != nullptr) {
            csv_.text(types_->table->names()[kinds_[seat.entrant]]);
        }
        csv_.end_row();
    }
}

void ExportWriter::write_match(const Runs& runs, const RunRecord::Played& played) {
    const Result& result = played.result;
    const Outcome& outcome = result.outcome;
    const Competition::Node& node = design_->competition().stages[played.stage];
    const bool is_played = result.kind == Result::Kind::played;
    csv_.count(runs.first + 1);
    csv_.text(node.name);
    csv_.text(group_of_match(node, runs.record->machine->stage(played.stage), result.match));
    csv_.count(rounds_.at(result.match));
    csv_.text(name(runs, result.first));
    csv_.text(name(runs, result.second));
    write_score(is_played && outcome.scored, outcome.first_score);
    write_score(is_played && outcome.scored, outcome.second_score);
    if (outcome.winner == Winner::tie || result.kind == Result::Kind::both_absent) {
        csv_.text("");
    } else {
        csv_.text(name(runs, outcome.winner == Winner::first ? result.first : result.second));
    }
    csv_.text(is_played ? std::string_view(played.note) : "walkover");
    if (types_ != nullptr) {
        csv_.text(types_->table->names()[kinds_[result.first]]);
        csv_.text(types_->table->names()[kinds_[result.second]]);
    }
    csv_.end_row();
}

void ExportWriter::write_score(bool is_there, double score) {
    if (!is_there) {
        csv_.text("");
    } else if (score >= 0 && score < 1e15 && score == std::floor(score)) {
        csv_.count(static_cast<std::uint64_t>(score));
    } else {
        csv_.number(score);
    }
}

const std::string& ExportWriter::name(const Runs& runs, Entrant entrant) const {
    if (types_ != nullptr) {
        return names_[entrant];
    }
    return exports_
        ->names[design_->contest().regenerate ? runs.lineups[0].seeds[entrant] : entrant];
}

}  // namespace tourney
