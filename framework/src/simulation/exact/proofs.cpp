#include "simulation/exact/proofs.hpp"

#include "rules/match/scorebook.hpp"
#include "simulation/exact/candidates.hpp"

namespace tourney {
namespace {

std::vector<std::vector<Proofs::Open>> open_records(const Design& design,
                                                    const Measures& measures) {
    std::vector records(measures.records(), std::vector(design.size(), Proofs::Open{false, true}));
    for (Entrant entrant = 0; entrant < design.size() && !records.empty(); ++entrant) {
        const Scorebook& book = *design.start().stage(0).book();
        const auto most_wins = static_cast<std::int32_t>(measures.wins);
        const auto most_losses = static_cast<std::int32_t>(measures.losses);
        const bool has_left =
            book.wins(entrant) == most_wins || book.losses(entrant) == most_losses;
        for (std::int32_t wins = book.wins(entrant); wins <= most_wins; ++wins) {
            for (std::int32_t losses = book.losses(entrant); losses <= most_losses; ++losses) {
                const bool is_current = wins + losses == book.wins(entrant) + book.losses(entrant);
                if ((wins == most_wins) != (losses == most_losses) && (is_current || !has_left)) {
                    records[measures.record_of(wins, losses)][entrant] = {true, !has_left};
                }
            }
        }
    }
    return records;
}

}  // namespace

Proofs::Proofs(const Design& design, const Measures& measures) {
    if (design.size() <= most_entrants) {
        allow_all(design, measures, ReachQuery().budget, std::nullopt);
    }
}

/// A round has many matches and each has three results, so each search gets a small budget.
Proofs::Proofs(const Design& design, const Measures& measures, const Questions::SureMatch& match,
               Winner winner) {
    const Result result{
        .first = match.first, .second = match.second, .outcome = {winner}, .match = match.name.id};
    allow_all(design, measures, ReachQuery().budget / 20, Supposition{match.stage, result});
}

void Proofs::allow_all(const Design& design, const Measures& measures, std::int64_t budget,
                       const std::optional<Supposition>& supposed) {
    for (const Position& position : design.positions()) {
        allow(design, measures,
              CandidateFinder(design, position, budget / std::ssize(design.positions()), supposed));
    }
    records_ = open_records(design, measures);
}

Proofs::Open Proofs::target(const Measures& measures, Entrant entrant, std::size_t index) const {
    const Target& wanted = measures.targets[index];
    if (wanted.kind == Target::Kind::best) {
        return in_bands(entrant,
                        [&](std::size_t band) { return band < measures.band_of(wanted.number); });
    }
    if (wanted.kind != Target::Kind::outcome) {
        return group(entrant)[wanted.kind == Target::Kind::group_win ? 0 : 1];
    }
    const Measures::NamedOutcome& named = measures.outcomes[wanted.number];
    return named.bands.empty() ? outcome(entrant, named.counter)
                               : in_bands(entrant, [&](std::size_t band) {
                                     return std::ranges::binary_search(named.bands, band);
                                 });
}

void Proofs::allow(const Design& design, const Measures& measures, const CandidateFinder& finder) {
    const auto add = [&](std::vector<std::vector<Open>>& rows, std::size_t row,
                         std::span<const Source> places) {
        rows.resize(std::max(rows.size(), row + 1), std::vector<Open>(design.size()));
        EntrantSet may(design.size());
        for (const Source& place : places) {
            may |= finder.at(place);
        }
        const EntrantSet must = finder.sure_of(places);
        for (Entrant entrant = 0; entrant < design.size(); ++entrant) {
            Open& so_far = rows[row][entrant];
            so_far = {so_far[0] || may[entrant], so_far[1] || !must[entrant]};
        }
    };
    std::vector by_band(measures.bands(), EntrantSet(design.size()));
    for (std::size_t place = 0; const Source& source : design.final_order().sources) {
        by_band[measures.band_of(place++)] |= finder.at(source);
    }
    by_band_.resize(by_band.size(), std::vector<bool>(design.size()));
    for (std::size_t band = 0; band < by_band.size(); ++band) {
        for (Entrant entrant = 0; entrant < design.size(); ++entrant) {
            by_band_[band][entrant] = by_band_[band][entrant] || by_band[band][entrant];
        }
    }
    for (const Measures::NamedOutcome& outcome : measures.outcomes) {
        if (outcome.bands.empty()) {
            add(outcomes_, outcome.counter, outcome.places);
        }
    }
    if (design.asked().groups) {
        std::vector<Source> going_on;
        for (const std::uint32_t stage : measures.questions->later_stages) {
            std::ranges::copy(places_of(stage, design.competition().stages[stage].entrants),
                              std::back_inserter(going_on));
        }
        add(groups_, 0, measures.targets[measures.targets.size() - 2].places);
        add(groups_, 1, going_on);
    }
}

}  // namespace tourney
