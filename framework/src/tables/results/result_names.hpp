/// From the names in tables of results to entrants.
#pragma once

#include "tables/layout/result_layout.hpp"

#include <tourney/sdk/outcome.hpp>

#include <unordered_map>

namespace tourney {

/// Names match whatever their case or spacing. A name that has two ids is two entrants, each called
/// by the name and its id, as in "Lee Kim (2)". The tables must outlive it.
class ResultNames {
public:
    /// Each new name becomes the next entrant.
    ResultNames() = default;

    /// Only these are entrants.
    explicit ResultNames(const std::vector<std::string>& players);

    /// Call it for every table before `identify`. It refuses an id that has two names.
    void learn_ids(const Table& table, const ResultLayout& layout);

    /// Returns an entrant or `bye`, or in a fixture `nobody` for a side that is not known yet, such
    /// as TBD. With a table of players, it refuses any other name.
    Entrant identify(const Table& table, const ResultLayout& layout, std::size_t row,
                     std::size_t side, bool is_fixture);

    [[nodiscard]] bool is_open() const { return is_open_; }
    [[nodiscard]] const std::vector<std::string>& all() const { return names_; }
    [[nodiscard]] bool has_id(Entrant entrant) const;

private:
    [[nodiscard]] std::string full_name(const Table& table, const ResultLayout& layout,
                                        std::size_t row, std::size_t side) const;
    [[nodiscard]] bool is_unknown_side(std::string_view cell) const;
    Entrant add(const std::string& name);

    bool is_open_ = true;
    bool has_coded_name_ = false;  // an entrant has a name such as 1A
    std::vector<std::string> names_;
    std::unordered_map<std::string, Entrant> by_key_;
    std::unordered_map<std::string_view, Entrant> by_spelling_;  // a cache, since folding is slow
    std::unordered_map<std::string_view, std::string_view> name_of_id_;
    std::unordered_map<std::string, std::uint32_t> id_counts_;  // by folded name
};

}  // namespace tourney
