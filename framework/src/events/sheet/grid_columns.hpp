#pragma once

#include "events/sheet/grids.hpp"

namespace tourney::events {

/// Builds a grid column by column.
template <class Item> class GridColumns {
public:
    GridColumns(std::string title, const std::vector<Item>& items) : items_(&items) {
        grid_.title = std::move(title);
        grid_.rows.resize(items.size());
    }

    /// A column whose cells are all empty is left out, unless it is to be `kept`.
    template <class Cell>
    void add(std::string heading, bool numeric, const Cell& cell, bool kept = false) {
        std::vector<std::string> cells(items_->size());
        std::ranges::transform(*items_, cells.begin(), cell);
        if (kept || cells.empty() || !std::ranges::all_of(cells, &std::string::empty)) {
            grid_.headings.push_back(std::move(heading));
            grid_.numeric.push_back(numeric);
            for (std::size_t row = 0; row < cells.size(); ++row) {
                grid_.rows[row].push_back(std::move(cells[row]));
            }
        }
    }

    Grid take() { return std::move(grid_); }

private:
    const std::vector<Item>* items_;
    Grid grid_;
};

}  // namespace tourney::events
