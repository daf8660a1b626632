#pragma once

#include "rules/lots/way.hpp"

#include <set>

namespace tourney {

/// Makes one stage's draw for `Way::place`, and asks a chooser wherever a lot decides. It offers
/// only the options that agree with the clues, and weighs the way by their chance. So a lot among
/// many costs nothing if the results show how it fell.
class StagePlacer {
public:
    StagePlacer(Way& way, std::size_t stage, Chooser& chooser);

    std::optional<Placing> place(const Clues& clues);

private:
    /// A set of sources, such as those of one lookup or one "one of". First it is settled who holds
    /// them, and then those entrants are dealt to their places. Every other source is a deal by
    /// itself.
    struct Deal {
        std::vector<std::uint32_t> sources;
        const Lookup* lookup = nullptr;
        bool is_by_lot = false;
    };

    void make_deals(bool is_one_set, bool ignores_tables);
    bool seat_meetings(std::span<const KnownMatch> meetings);
    [[nodiscard]] std::vector<std::array<std::uint32_t, 2>> open_seats(
        const std::set<std::uint32_t>& one, const std::set<std::uint32_t>& other) const;
    [[nodiscard]] std::vector<bool> may_play_later();
    bool take_places(std::span<const Entrant> places, bool is_one_set);
    bool settle_members(std::span<const Entrant> playing);
    bool settle_deals();
    bool settle_what_ranking_reads();
    void want(std::uint32_t source, Entrant entrant);
    bool settle_holders(const Deal& deal, const Knowledge& known);
    bool begin_ranking(std::size_t ranking, const Deal& deal, bool takes_all);
    void settle_seeds();
    [[nodiscard]] Placing unmoved_placing() const;
    std::optional<Placing> seat(bool is_one_set);
    bool deal_by_lot(const Deal& deal, std::vector<Entrant>& holders);
    bool look_up(const Deal& deal, std::vector<Entrant>& holders);
    [[nodiscard]] bool fits(std::span<const Entrant> holders) const;

    Way* way_;
    std::size_t stage_;
    const Entry* entry_;
    Chooser* chooser_;
    std::vector<Deal> deals_;
    std::vector<std::uint32_t> deal_of_;  // by source
    /// By source: the source that it meets first, or `nobody`.
    std::vector<std::uint32_t> rival_of_;
    std::vector<Entrant> wanted_;           // by source: who is known to stand in its place
    std::vector<std::uint32_t> wanted_in_;  // by entrant: the deal that it must come by
    std::vector<KnownMatch> apart_;         // pairs who are known not to open against each other
    bool is_whole_ = false;                 // the clues name every member
};

}  // namespace tourney
