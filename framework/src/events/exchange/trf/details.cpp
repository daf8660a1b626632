#include "events/exchange/trf/details.hpp"

#include "core/text.hpp"
#include "tables/layout/header.hpp"
#include "tables/results/cell_dates.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney::events {
namespace {

/// A roster may have the column under another name.
std::string detail_of(const Player& player, std::string_view name) {
    static const std::map<std::string, std::string> other_names{
        {"fideno", "fideid"},  {"fidenumber", "fideid"},     {"idnumber", "fideid"},
        {"fed", "federation"}, {"born", "birthdate"},        {"birthday", "birthdate"},
        {"dob", "birthdate"},  {"dateofbirth", "birthdate"}, {"birthyear", "birthdate"},
        {"gender", "sex"}};
    std::string found;
    for (const auto& [column, value] : player.details) {
        const std::string key = header_key(column);
        if (key == header_key(name)) {
            return value;
        }
        found =
            other_names.contains(key) && other_names.at(key) == header_key(name) ? value : found;
    }
    return found;
}

std::string trf_sex(const std::string& cell) {
    const std::string word = fold(cell);
    if (std::set<std::string>{"m", "male", "man", "men", "boy"}.contains(word)) {
        return "m";
    }
    return std::set<std::string>{"w", "f", "female", "woman", "women", "girl"}.contains(word) ? "w"
                                                                                              : "";
}

bool is_year(std::string_view cell) {
    return cell.size() >= 4 && is_digits(cell.substr(0, 4)) &&
           cell.find_first_not_of("0/.-? ", 4) == std::string_view::npos;
}

}  // namespace

/// A date such as 13/02/1985 shows for its whole column that the day comes first.
std::vector<std::string> trf_dates(const std::vector<std::string>& cells) {
    std::vector<DateReadings> readings(cells.size());
    std::ranges::transform(cells, readings.begin(), read_cell_date);
    std::array fits{true, true, true};
    for (const DateReadings& own : readings) {
        for (std::size_t order = 0; order < own.size() && std::ranges::max(own) != no_moment;
             ++order) {
            fits[order] = fits[order] && own[order] != no_moment;
        }
    }
    const bool is_mixed = std::ranges::count(fits, true) == 0;
    std::vector<std::string> dates(cells.size());
    for (std::size_t row = 0; row < cells.size(); ++row) {
        std::set<std::string> days;
        for (std::size_t order = 0; order < fits.size(); ++order) {
            if (readings[row][order] != no_moment && (fits[order] || is_mixed)) {
                days.insert(moment_text(readings[row][order]).substr(0, 10));
            }
        }
        if (is_year(cells[row])) {
            dates[row] = cells[row].substr(0, 4) + "/00/00";
        } else if (days.size() == 1) {
            dates[row] = *days.begin();
            replace_all(dates[row], "-", "/");
        } else if (!days.empty() && days.rbegin()->starts_with(days.begin()->substr(0, 4))) {
            dates[row] = days.begin()->substr(0, 4) + "/00/00";
        }
    }
    return dates;
}

std::map<Id, Details> trf_details_of(const Event& event, std::vector<std::string>& warnings) {
    std::map<Id, Details> all;
    for (const TrfField& field : trf_player_details) {
        std::vector<std::string> cells(event.players.size());
        std::ranges::transform(event.players, cells.begin(),
                               [&](const Player& player) { return detail_of(player, field.name); });
        std::vector values = field.name == "birth date" ? trf_dates(cells) : cells;
        if (field.name == "sex") {
            std::ranges::transform(cells, values.begin(), trf_sex);
        }
        std::vector<std::string> lost;
        for (std::size_t row = 0; row < cells.size(); ++row) {
            const bool fits = characters_of(values[row]).size() <= field.width;
            all[event.players[row].id][std::string(field.name)] = fits ? values[row] : "";
            const bool lacks_day = values[row].ends_with("/00/00") && !is_year(cells[row]);
            if (!cells[row].empty() && (!fits || values[row].empty() || lacks_day)) {
                lost.push_back(
                    fmt::format("{} ({})", quote(event.players[row].name), quote(cells[row])));
            }
        }
        if (!lost.empty()) {
            warnings.push_back(fmt::format("TRF cannot hold the {} of {} as it is written",
                                           field.name, list_of(lost, "and")));
        }
    }
    return all;
}

}  // namespace tourney::events
