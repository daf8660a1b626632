#pragma once

#include "rules/fitting/stage_fitter.hpp"

namespace tourney {

/// One try at a fit, in which each stage in turn takes the rows that it can. A search fits the
/// stages that depend on no lot once, and then copies the offer for each way.
class Offer {
public:
    /// The rows must outlive it.
    Offer(Machine start, std::span<const Result> rows, const FitOptions& options);

    /// Goes on for as long as no lot has a say.
    void go_on_while_certain();

    /// Fits the remaining stages. False if the chooser's way cannot fit the rows. `draws` shuffle
    /// the part of a draw that the rows do not show.
    bool go_on(Chooser& chooser, Lots& draws);

    [[nodiscard]] bool is_done() const { return next_ == way.machine.stage_count(); }

    /// Judges the rows that are left once every stage has had its turn.
    void judge();

    Way way;
    Fit fit;

private:
    bool step(Chooser& chooser, Lots& draws);
    bool has_rows_for(std::size_t index);
    [[nodiscard]] Clues clues_of_rows() const;
    RowList rows_of_members(std::size_t index);
    void put_back(const RowList& rows);
    bool try_rows(Stage& trial, std::size_t index, const Placing& placing, const RowList& rows);
    void take_shown_drops(Stage& stage, std::size_t index, const RowList& offered) const;
    bool take_shown_draw(std::size_t index, const RowList& offered, Random& draw);

    std::span<const Result> rows_;
    RowList waiting_;
    std::map<std::size_t, std::string> refusals_;  // of fixtures, by row
    std::optional<Misfit> against_dates_;
    std::size_t next_ = 0;
    bool is_refused_ = false;  // a result can have no place in any stage
};

}  // namespace tourney
