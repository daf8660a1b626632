/// Putting entrants who are level in order, by a list of tie-breaks. The plain path and the kernels
/// share it.
#pragma once

#include "rules/tiebreaks/tiebreak.hpp"

namespace tourney {

/// Knows what has happened in one table.
class Judge {
public:
    Judge() = default;
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;
    virtual ~Judge() = default;

    /// Writes a value for each of the `level`, of which more is better. The `mini_table` includes
    /// them all.
    virtual void measure(const TieBreak& step, std::span<const Entrant> level,
                         std::span<const Entrant> mini_table, double* values) = 0;

    struct Parting {
        std::uint32_t step;   // the first that parts the two; if none does, the number of steps
        std::uint32_t ahead;  // 1 if it puts the second ahead, and otherwise 0
    };

    /// Most sets are pairs, so a judge may have a quicker way to measure one by each step in turn.
    virtual Parting part(std::span<const TieBreak> steps, std::array<Entrant, 2> pair);

    [[nodiscard]] virtual std::uint32_t group_of(Entrant entrant) const = 0;
};

/// The steps before the first lot. Nothing after it can matter.
std::span<const TieBreak> before_lot(std::span<const TieBreak> steps);

/// It allocates only until it has met its largest set.
class TieBreaker {
public:
    /// Marks an entrant whom no step parts from the next.
    static constexpr std::uint8_t still_level = UINT8_MAX;

    /// By step, and then by entrant.
    using Shown = std::vector<std::vector<double>>;

    /// The steps have no lot, and must outlast the calls of `order`.
    void set_rules(std::span<const TieBreak> steps, Procedure procedure);

    /// Sorts a set, and keeps those who stay level in the order that they came in. Returns, for
    /// each place but the last, the step that parts its holder from the next. Only the first
    /// `needed` places are sure to be right. `shown` gets each step's value for everyone.
    std::span<const std::uint8_t> order(Judge& judge, std::span<Entrant> set,
                                        std::size_t needed = SIZE_MAX, Shown* shown = nullptr);

private:
    struct Candidate {
        double value;
        std::uint32_t turn;  // where it stood
        Entrant entrant;
    };

    void in_order(std::size_t step, std::size_t begin, std::size_t end,
                  std::span<const Entrant> mini_table);
    void order_pair(std::size_t first_step, std::size_t begin);
    void sort_by_values(std::size_t begin, std::size_t end);
    void one_at_a_time(std::size_t begin, std::size_t end);
    std::span<const Entrant> pick_best(std::span<const Entrant> rest);
    void show(std::size_t step, std::span<const Entrant> level, const double* values);

    std::span<const TieBreak> steps_;
    std::size_t first_repeated_ = 0;  // the step from which it picks one at a time
    std::size_t mini_table_end_ = 0;  // the step from which none reads an earlier mini-table

    // These four hold within `order`.
    Judge* judge_ = nullptr;
    std::span<Entrant> set_;
    std::size_t needed_ = 0;
    Shown* shown_ = nullptr;

    std::vector<double> values_;  // by place, as are the next three
    std::vector<Candidate> candidates_;
    std::vector<std::uint8_t> parted_by_;
    std::vector<std::uint8_t> dropped_at_;
    std::vector<Entrant> best_;         // those who are left in the running
    std::vector<std::uint32_t> turns_;  // where each of them stands among the rest
};

}  // namespace tourney
