#include "tables/read/sheet_choice.hpp"

#include "core/text.hpp"
#include "tables/layout/columns.hpp"
#include "tables/layout/header.hpp"
#include "tables/read/workbook.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney {
namespace {

enum class SheetKind : std::uint8_t { other, players, results };

struct SheetText {
    std::string name;
    std::string text;
    SheetKind kind = SheetKind::other;
    std::size_t matches = 0;  // how many of the expected columns it has
};

class SheetChooser {
public:
    SheetChooser(std::string_view bytes, const std::string& source,
                 const std::vector<std::string>& expected, const TableOptions& options)
        : workbook_(bytes, source), source_(&source), expected_(&expected), options_(&options) {
        if (std::ranges::count(expected, name_column) > 0) {
            wanted_ = SheetKind::players;
        } else if (std::ranges::count(expected, columns::home) > 0) {
            wanted_ = SheetKind::results;
        }
    }

    std::string choose() {
        std::vector<SheetText> sheets = options_->sheet.empty() ? likeliest({}) : named();
        drop_repeats(sheets);
        if (sheets.size() > 1) {
            std::vector<std::string> names(sheets.size());
            std::ranges::transform(sheets, names.begin(),
                                   [](const SheetText& sheet) { return quote(sheet.name); });
            refuse(fmt::format("the sheets {} could each be meant, and they differ; choose one, "
                               "as with ⟨sheet {}⟩",
                               list_of(names, "and"), for_shell(sheets.back().name)));
        }
        return sheets.empty() ? "" : std::move(sheets[0].text);
    }

private:
    [[noreturn]] void refuse(const std::string& why) const {
        throw BadInput(*source_ + ": " + why);
    }

    [[nodiscard]] std::size_t count_in(std::string_view text,
                                       std::vector<std::string> wanted) const {
        for (std::string& names : wanted) {
            names = options_->renaming(names).value_or(names);
        }
        std::erase(wanted, "");
        return find_header(text, wanted).matches;
    }

    /// Returns the sheets that best fit the wanted table. It looks at those with these names, or
    /// without names at all visible ones.
    std::vector<SheetText> likeliest(const std::vector<std::string>& names) {
        std::vector<SheetText> sheets;
        for (const Workbook::Sheet& sheet : workbook_.sheets()) {
            const bool counts = names.empty()
                                    ? !sheet.hidden
                                    : std::ranges::count(names, fold(sheet.name), fold) > 0;
            if (std::string text = counts ? workbook_.as_csv(sheet) : ""; !text.empty()) {
                using namespace columns;
                SheetText& added = sheets.emplace_back(SheetText{sheet.name, std::move(text)});
                added.matches = count_in(added.text, *expected_);
                if (count_in(added.text, {winner, loser, home, away}) > 1 ||
                    (count_in(added.text, {heat, heat_entrant}) > 1 &&
                     count_in(added.text, {place, heat_score}) > 0)) {
                    added.kind = SheetKind::results;
                } else if (count_in(added.text, {name_column, given_name, surname}) > 0) {
                    added.kind = SheetKind::players;
                }
            }
        }
        const auto merit = [&](const SheetText& sheet) {
            return std::pair(sheet.kind == wanted_, sheet.matches > 0);
        };
        if (!sheets.empty()) {
            const auto best = merit(*std::ranges::max_element(sheets, {}, merit));
            std::erase_if(sheets, [&](const SheetText& sheet) { return merit(sheet) < best; });
        }
        return sheets;
    }

    /// ⟨sheet⟩ applies to every table of a command. So if it names the sheet of results, the sheet
    /// of players is still searched for, and the reverse.
    std::vector<SheetText> named() {
        const std::vector<std::string> names = split(options_->sheet, '/');
        std::vector<SheetText> sheets = likeliest(names);
        const bool is_for_other_table =
            !sheets.empty() && sheets[0].kind != wanted_ && sheets[0].kind != SheetKind::other;
        if (!sheets.empty() && !is_for_other_table) {
            return sheets;
        }
        std::vector<std::string> all;
        std::ranges::transform(workbook_.sheets(), std::back_inserter(all), &Workbook::Sheet::name);
        std::vector<SheetText> others = likeliest({});
        for (const std::string& name : names) {
            if (std::ranges::count(all, fold(name), fold) == 0) {
                refuse(fmt::format(
                    "there is no sheet called {}; {}{}", quote(name), suggest(name, all),
                    others.empty()
                        ? ""
                        : fmt::format(" (if it is in another workbook, name a sheet of each, as "
                                      "with ⟨sheet {}⟩)",
                                      for_shell(options_->sheet + '/' + others.back().name))));
            }
        }
        return is_for_other_table && !others.empty() && others[0].kind == wanted_ ? others : sheets;
    }

    /// Returns the names in sorted order, or none for a sheet that cannot be read.
    [[nodiscard]] std::vector<std::string> players_of(const SheetText& sheet) const {
        std::vector<std::string> names;
        try {
            const Table table = Table::parse(sheet.text, *source_, *expected_, *options_);
            const std::size_t column = table.require(name_column);
            for (std::size_t row = 0; row < table.size(); ++row) {
                names.push_back(fold(table.cell(row, column)));
            }
        } catch (const BadInput&) {
            return {};
        }
        std::ranges::sort(names);
        return names;
    }

    /// Drops each sheet that adds nothing to the best one: an exact copy, or a sheet such as the
    /// standings that has the same players and no other column that is read.
    void drop_repeats(std::vector<SheetText>& sheets) const {
        if (sheets.size() < 2) {
            return;
        }
        const SheetText best = *std::ranges::max_element(sheets, {}, &SheetText::matches);
        const std::vector players = wanted_ == SheetKind::players && best.matches > 1
                                        ? players_of(best)
                                        : std::vector<std::string>();
        std::erase_if(sheets, [&](const SheetText& sheet) {
            return sheet.name != best.name &&
                   (sheet.text == best.text ||
                    (sheet.matches == 1 && !players.empty() && players_of(sheet) == players));
        });
    }

    Workbook workbook_;
    const std::string* source_;
    const std::vector<std::string>* expected_;
    const TableOptions* options_;
    SheetKind wanted_ = SheetKind::other;
};

}  // namespace

std::string chosen_sheet(std::string_view bytes, const std::string& source,
                         const std::vector<std::string>& expected, const TableOptions& options) {
    return SheetChooser(bytes, source, expected, options).choose();
}

}  // namespace tourney
