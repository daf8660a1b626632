#include "tables/layout/header.hpp"

#include "core/text.hpp"
#include "tables/layout/columns.hpp"
#include "tables/read/records.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

namespace tourney {
namespace {

constexpr std::size_t rows_searched = 50;

/// No text has this separator. It serves a table of one column, where a comma is part of its cell.
constexpr char no_separator = '\x1F';

struct HeaderCandidate {
    HeaderPlace place;
    std::size_t filled = 0;
    std::size_t cells = 0;
};

/// The keys of each expected column's names.
using ExpectedKeys = std::vector<std::vector<std::string>>;

HeaderCandidate rate(const TextRow& record, char separator, const ExpectedKeys& expected) {
    constexpr std::size_t longest_header = 1000;
    HeaderCandidate candidate{{separator, record.line}, 0, record.cells.size()};
    std::set<std::string> keys;
    for (const std::string& cell : record.cells) {
        const bool is_long = cell.size() > longest_header;
        candidate.filled += is_long || !trim(cell).empty() ? 1U : 0U;
        keys.insert(is_long ? "" : header_key(cell));
    }
    for (const std::vector<std::string>& names : expected) {
        const auto is_there = [&](const std::string& name) { return keys.contains(name); };
        candidate.place.matches += std::ranges::any_of(names, is_there) ? 1U : 0U;
    }
    return candidate;
}

HeaderCandidate best_row(std::string_view text, char separator, std::uint32_t first_line,
                         const ExpectedKeys& expected) {
    std::vector<HeaderCandidate> rows;
    for_each_record(text, separator, [&](const TextRow& record) {
        if (record.line >= first_line) {
            rows.push_back(rate(record, separator, expected));
        }
        return rows.size() < rows_searched;
    });
    if (rows.empty()) {
        return {};
    }
    if (rows.back().cells > max_columns) {
        return rows.back();
    }
    const auto merit = [](const HeaderCandidate& row) {
        return std::pair(row.place.matches, row.filled > 1);
    };
    if (HeaderCandidate best = std::ranges::max(rows, {}, merit); best.place.matches > 0) {
        const auto first = std::ranges::find_if(
            rows, [](const HeaderCandidate& row) { return row.place.matches > 1; });
        // An earlier header counts only if rows stand between the two. Otherwise it is a note, or
        // the top of a header in two rows.
        if (first != rows.end() && first->place.line < best.place.line &&
            first[1].place.line < best.place.line) {
            best.place.earlier_line = first->place.line;
        }
        return best;
    }
    const std::size_t widest = std::ranges::max(rows, {}, &HeaderCandidate::filled).filled;
    return *std::ranges::find_if(rows, [&](const HeaderCandidate& row) {
        return row.filled == widest || (row.filled > 1 && row.filled + 1 == widest);
    });
}

}  // namespace

std::string header_key(std::string_view header) {
    std::string key = fold(header);
    std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    return key.starts_with('#') && key.size() > 1 ? key.substr(1) : key;
}

HeaderPlace find_header(std::string_view text, std::span<const std::string> expected) {
    if (text.find_first_not_of(",;\t| \r\n") == std::string_view::npos) {
        return {};
    }
    ExpectedKeys wanted;
    for (const std::string& names : expected) {
        std::ranges::transform(header_names(names), std::back_inserter(wanted.emplace_back()),
                               header_key);
    }
    // Excel reads, and some programs write, a first line such as sep=;
    const std::string_view start = text.substr(text.starts_with('"') ? 1 : 0, 6);
    if (start.size() == 6 && fold(start.substr(0, 4)) == "sep=" &&
        std::string_view("\r\n\"").find(start[5]) != std::string_view::npos) {
        return best_row(text, start[4], 2, wanted).place;
    }
    std::vector<HeaderCandidate> candidates;
    for (const char separator : {',', ';', '\t', '|'}) {
        candidates.push_back(best_row(text, separator, 1, wanted));
        if (candidates.back().cells > max_columns) {
            return candidates.back().place;
        }
    }
    HeaderCandidate best = std::ranges::max(candidates, {}, [](const HeaderCandidate& row) {
        return std::tuple(row.place.matches, row.filled, row.cells);
    });
    if (best.cells == 1) {
        best.place.separator = no_separator;
    }
    return best.place;
}

}  // namespace tourney
