#pragma once

#include "rules/stages/swiss/dutch/floater_check.hpp"
#include "rules/stages/swiss/dutch/transposition.hpp"

namespace tourney::dutch {

/// The quick way, which nearly every large bracket allows. Counting the wishes for each colour
/// gives a quality that no candidate can beat. The earliest candidate without an exchange that
/// reaches it is therefore the answer.
///
/// A set of players who should not meet, such as those who want White, is in excess if it has more
/// members than there are pairs. A candidate reaches the bound just if each pair has a member of
/// every set in excess, and no pair has two members of any other set.
class CountingPairer {
public:
    explicit CountingPairer(const Field& field) : field_(&field), columns_(field.size(), nobody) {}

    /// False, with nothing changed, if that way does not settle the bracket.
    bool pair(const Bracket& bracket, FloaterCheck& floater_check, Pairing& pairing);

private:
    /// No wish; then mild, strong and absolute for White; then the same for Black.
    static constexpr std::size_t kinds = 7;

    /// By kind of wish: how many have it.
    using Counts = std::array<std::int32_t, kinds>;

    /// The criteria that can be bounded, as the digits of a number. Less is better.
    using Quality = std::uint64_t;

    static std::size_t kind_of(const Player& player);
    static Quality colour_bound(const Counts& counts, std::int32_t pairs);
    static std::array<std::uint32_t, kinds> fitting_kinds(const Counts& counts, std::int32_t pairs);

    [[nodiscard]] const Player& player(std::uint32_t member) const {
        return (*field_)[bracket_.member(member)];
    }
    [[nodiscard]] Quality with_floater(std::uint32_t member) const;
    Quality bound();
    bool pair_mover(std::uint32_t mover, Pairing& pairing);
    void allow_opponents();
    bool pair_remainder(Pairing& pairing);

    const Field* field_;
    Bracket bracket_{};
    FloaterCheck* floater_check_ = nullptr;
    bool has_floater_ = false;
    bool floats_to_bye_ = false;

    // Of those who are still unpaired.
    std::vector<std::uint32_t> remainder_;  // residents, by their index in the bracket
    Counts counts_{};
    std::int32_t pairs_ = 0;
    Quality target_ = 0;
    std::array<Quality, kinds> without_{};  // the bound on colours, if one of that kind floats

    std::vector<std::uint32_t> columns_;  // by rank: its place in the lower half, if any
    std::vector<std::uint64_t> columns_for_kind_;
    Transposition transposition_;
};

}  // namespace tourney::dutch
