/// The parts of a forecast's page.
#pragma once

#include "reports/pictures/page.hpp"
#include "reports/pictures/pages/reader_words.hpp"
#include "simulation/answers/answers.hpp"

namespace tourney::pictures {

/// What all the parts are made from.
struct ForecastView {
    explicit ForecastView(const commands::ForecastResult& forecast);

    /// A table of the entrants with just their names. It shows the `listed` ones.
    [[nodiscard]] TypedTable names() const;

    /// Adds a shaded column for one of the measures' targets. It has the change since the last
    /// round, and follows the reader's picks.
    TypedColumn& show_target(TypedTable& table, std::size_t target) const;

    /// Says what the marks in such columns mean.
    [[nodiscard]] std::string key_to_marks() const;

    [[nodiscard]] std::string target_name(std::size_t target) const;

    const commands::ForecastResult* result;
    const Forecast* odds;
    const Forecast* before = nullptr;  // after the round before the latest, if that is known
    ReaderWords words;
    std::vector<Entrant> listed;  // the likeliest to win
};

/// "19 December 2026", or without the year "19 Dec".
std::string day_in_words(std::int32_t day, bool with_year = true);

/// The first stage's table or groups as they stand, with the odds.
Section league_section(const ForecastView& view, const TableNow& table);
Section groups_section(const ForecastView& view, const std::vector<TableNow>& groups);

/// The odds by record, by outcome or round, and by place. A league's table has the outcomes
/// already.
std::vector<Section> heat_maps(const ForecastView& view, bool has_shown_outcomes);

/// The odds of the next matches, with the sample from which a reader picks their results. The
/// sample is cut so that the section takes at most `room` bytes.
std::optional<Section> next_matches_section(const ForecastView& view, std::size_t room);

/// A chart for each main target that has been in doubt. There is none before the second round.
std::optional<IllustratedSection> timeline_section(const ForecastView& view);

}  // namespace tourney::pictures
