#include "competitions/compile/assignment.hpp"

#include "competitions/read/selector.hpp"
#include "core/text.hpp"
#include "tables/table.hpp"

#include <fmt/core.h>

#include <bit>

namespace tourney {
namespace {

/// Limits on the search for all the ways. The World Cup needs about a fiftieth of them.
constexpr std::size_t most_search_steps = 20'000'000;
constexpr std::size_t most_ways = 1'000'000;

using SlotGroups = std::vector<std::uint8_t>;

class WayLister {
public:
    WayLister(const AssignmentText& assignment, std::span<const std::string> groups)
        : assignment_(&assignment), groups_(groups) {
        for (const AssignmentText::Slot& slot : assignment.slots) {
            admitted_.push_back(0);
            for (const std::string& word : slot.admits) {
                admitted_.back() |= read_groups(word, slot.name);
            }
        }
        if (assignment.table) {
            read_table(Table::parse(assignment.table->rows, assignment.table->source,
                                    assignment.slot_names()));
        } else {
            std::ranges::for_each(assignment.own_table, [&](const Word& row) { read_row(row); });
        }
    }

    void add_ways(std::uint32_t set, std::vector<std::uint8_t>& ways) {
        const std::size_t before = ways.size();
        if (const auto row = rows_.find(set); row != rows_.end()) {
            ways.insert(ways.end(), row->second.begin(), row->second.end());
        } else if (assignment_->table || !rows_.empty()) {
            assignment_->name.refuse(
                fmt::format("the table {} has no row for the groups {}",
                            assignment_->table ? assignment_->table->source : "of this assignment",
                            names_of(set)));
        } else {
            search(set, ways);
        }
        if (ways.size() == before) {
            assignment_->name.refuse(fmt::format(
                "the slots cannot take those who come from the groups {}", names_of(set)));
        }
    }

private:
    [[nodiscard]] std::string names_of(std::uint32_t set) const {
        std::string names;
        for (; set != 0; set &= set - 1) {
            names += (names.empty() ? "" : ", ") +
                     printable(groups_[static_cast<std::size_t>(std::countr_zero(set))]);
        }
        return names;
    }

    /// The groups that a word names, as bits. The word is one group's name, or has a letter for
    /// each group, as in "ABCD".
    [[nodiscard]] std::uint32_t read_groups(std::string_view word, const Word& slot) const {
        if (const std::optional group = find_group(word, groups_)) {
            return 1U << *group;
        }
        std::uint32_t set = 0;
        for (std::string_view rest = word; !rest.empty();) {
            const std::string_view letter = take_character(rest);
            const std::optional group = find_group(letter, groups_);
            if (!group) {
                slot.refuse(fmt::format("in {}, there is no group {}; {}", quote(word),
                                        quote(letter), suggest(word, groups_)));
            }
            set |= 1U << *group;
        }
        return set;
    }

    /// A cell has a group, and may have the place in it first, as in 3E.
    [[nodiscard]] std::optional<std::uint32_t> group_in(std::string_view cell) const {
        const std::optional group = find_group(cell, groups_);
        const std::size_t letters = cell.find_first_not_of("0123456789");
        return group || letters == std::string_view::npos
                   ? group
                   : find_group(cell.substr(letters), groups_);
    }

    /// Adds a row with a cell for each slot, and returns its groups. `refuse` throws.
    template <class Refuse>
    std::uint32_t add_row(std::span<const std::string_view> cells, const Refuse& refuse) {
        SlotGroups way;
        std::uint32_t set = 0;
        for (std::size_t slot = 0; slot < cells.size(); ++slot) {
            const std::uint32_t group = group_in(cells[slot]).value_or(Lookup::most_groups);
            if ((admitted_[slot] >> group & 1U) == 0) {
                refuse(fmt::format("the slot {} takes one from the groups {}, and not {}",
                                   quote(assignment_->slots[slot].name.text),
                                   names_of(admitted_[slot]), quote(cells[slot])));
            }
            way.push_back(static_cast<std::uint8_t>(group));
            set |= 1U << group;
        }
        if (static_cast<std::size_t>(std::popcount(set)) != way.size()) {
            refuse("one group is sent to two slots");
        }
        if (!rows_.emplace(set, way).second) {
            refuse(fmt::format("the groups {} have a row already", names_of(set)));
        }
        return set;
    }

    void read_row(const Word& row) {
        std::vector<std::string_view> letters;
        for (std::string_view rest = row.text; !rest.empty();) {
            letters.push_back(take_character(rest));
        }
        const auto refuse = [&](const std::string& why) {
            row.refuse(fmt::format("in the row {}, {}", quote(row.text), why));
        };
        if (letters.size() != admitted_.size()) {
            refuse("there must be a letter for each of the " + counted(admitted_.size(), "slot"));
        }
        add_row(letters, refuse);
    }

    void read_table(const Table& table) {
        const std::optional key = table.find("groups");
        for (std::size_t row = 0; row < table.size(); ++row) {
            std::vector<std::string_view> cells;
            cells.reserve(admitted_.size());
            for (const AssignmentText::Slot& slot : assignment_->slots) {
                cells.push_back(table.text(row, table.require(slot.name.text)));
            }
            const std::uint32_t set =
                add_row(cells, [&](const std::string& why) { table.refuse(row, why); });
            if (key && read_groups(table.text(row, *key), assignment_->name) != set) {
                table.refuse(row, fmt::format("the row is for {}, but its slots have the groups {}",
                                              quote(table.cell(row, *key)), names_of(set)));
            }
        }
    }

    void search(std::uint32_t left, std::vector<std::uint8_t>& ways) {
        if (++steps_ > most_search_steps || ways.size() > most_ways * admitted_.size()) {
            assignment_->name.refuse(fmt::format(
                "the slots leave more than {} ways to fill them: let each admit fewer groups, give "
                "a table, or draw them with \"one of\"",
                with_commas(most_ways)));
        }
        if (left == 0) {
            ways.insert(ways.end(), way_.begin(), way_.end());
            return;
        }
        for (std::uint32_t open = left & admitted_[way_.size()]; open != 0; open &= open - 1) {
            way_.push_back(static_cast<std::uint8_t>(std::countr_zero(open)));
            search(left & ~(1U << way_.back()), ways);
            way_.pop_back();
        }
    }

    const AssignmentText* assignment_;
    std::span<const std::string> groups_;
    std::vector<std::uint32_t> admitted_;       // by slot
    std::map<std::uint32_t, SlotGroups> rows_;  // by set
    SlotGroups way_;                            // so far
    std::size_t steps_ = 0;
};

}  // namespace

void list_ways(Lookup& lookup, const AssignmentText& assignment,
               std::span<const std::string> groups, std::uint32_t possible) {
    WayLister lister(assignment, groups);
    const std::size_t slots = assignment.slots.size();
    lookup.begins = {0};
    for (std::uint32_t set = 0; set < 1U << groups.size(); ++set) {
        if (static_cast<std::size_t>(std::popcount(set)) == slots && (set & ~possible) == 0) {
            lister.add_ways(set, lookup.ways);
        }
        const auto end = static_cast<std::uint32_t>(lookup.ways.size() / slots);
        lookup.uses_lot = lookup.uses_lot || end > lookup.begins.back() + 1;
        lookup.begins.push_back(end);
    }
}

}  // namespace tourney
