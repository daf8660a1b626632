/// Kinds of entrant: the rows of ⟨types⟩, or the values of the column of ⟨total-by⟩.
///
/// Where each run draws its field by shares, the container is still built only once, as a pool with
/// copies of every kind: row k + c × kinds is copy c of kind k. An entrant is then a seat, and
/// plays as a copy of the kind that the run has put there. Two copies do for matches, and keep the
/// tables of odds small. Where entrants change within a run or play heats, each seat has its own.
#pragma once

#include "core/streams.hpp"
#include "loader/plugin_field.hpp"

namespace tourney {

inline constexpr std::uint32_t max_kinds = 1024;

/// Draws each entrant's kind on its own, and then seats them with the strongest kind first. So an
/// entrant's number is its seed in every run.
class FieldDraw {
public:
    /// Both lists are by kind, and `strengths` may be empty. The shares need not add up to 1.
    FieldDraw(std::uint32_t size, std::span<const double> shares,
              std::span<const double> strengths);

    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] bool is_by_strength() const { return is_by_strength_; }

    /// The kinds that have a share, in the order of seating.
    [[nodiscard]] std::span<const std::uint32_t> order() const { return order_; }

    /// For each of those: an entrant whose luck is above this limit is of a later kind.
    [[nodiscard]] std::span<const std::int32_t> limits() const { return limits_; }

    /// Gives each entrant's kind.
    void draw(std::uint64_t seed, std::uint64_t run, std::vector<std::uint32_t>& kinds) const;

private:
    std::uint32_t size_;
    bool is_by_strength_;
    std::vector<std::uint32_t> order_;
    std::vector<std::int32_t> limits_;
};

struct Kinds {
    std::uint32_t count = 0;
    std::vector<std::uint32_t> of_entrant = {};  // empty if each run draws them
    std::optional<FieldDraw> draw = std::nullopt;
    RosterPointer table = nullptr;  // of ⟨types⟩, with a row for each kind
};

using KindsPointer = std::shared_ptr<const Kinds>;

/// Builds the container with so many copies of each row of a table of types.
FieldPointer pool_of(const PluginPointer& container, const Roster& types, std::uint32_t copies);

}  // namespace tourney
