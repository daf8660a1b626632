#include "authoring/trial_entries.hpp"

#include "core/text.hpp"
#include "loader/draw_rows.hpp"

#include <fmt/core.h>

#include <functional>

namespace tourney {
namespace {

using InventCell = std::function<std::string(const std::string& column, Entrant)>;

RosterPointer invent_table(const Plugin& draw, std::uint32_t size, const InventCell& cell) {
    std::vector<std::string> headers{"name"};
    for (const std::string& names : draw_columns(draw)) {
        const std::string header = split(names, '/')[0];
        if (!header.empty() && std::ranges::count(headers, header) == 0) {
            headers.push_back(header);
        }
    }
    std::vector<std::vector<std::string>> rows;
    for (Entrant entrant = 0; entrant < size; ++entrant) {
        std::vector<std::string>& row =
            rows.emplace_back(1, fmt::format("entrant {}", entrant + 1));
        for (const std::string& header : std::span(headers).subspan(1)) {
            row.push_back(cell(header, entrant));
        }
    }
    return std::make_shared<const Roster>(Table("", headers, rows));
}

}  // namespace

RosterPointer read_for_draw(const CheckJob& job, const Plugin& draw) {
    std::vector<std::string> columns = draw_columns(draw);
    std::erase(columns, "");
    columns.emplace_back(name_column);
    check_renamed(job.table_options, columns);
    return std::make_shared<const Roster>(
        Roster::read(job.players, columns, job.table_options, "a draw"));
}

std::vector<TrialFrame> trial_frames(const CheckJob& job) {
    const std::vector sizes =
        job.roster ? std::vector{job.roster->size()}
                   : std::vector{2U, 3U, 4U, 5U, 6U, 7U, 8U, 11U, 16U, 20U, 33U, 64U};
    const std::uint32_t most_groups = job.roster ? 64 : 3;
    std::vector<TrialFrame> frames;
    for (const std::uint32_t size : sizes) {
        frames.push_back({size, {Shape::list}});
        frames.push_back({size, {Shape::bracket}});
        for (std::uint32_t groups = 2; groups <= std::min(most_groups, size / 2); ++groups) {
            frames.push_back({size, {Shape::groups, groups}});
        }
    }
    return frames;
}

EntryList trial_entries(const CheckJob& job, const Plugin& draw, std::uint32_t size, Frame frame) {
    Random random(size);
    std::vector<double> strengths(size);
    std::ranges::generate(strengths, [&] { return random.unit(); });
    const auto cell = [&](const std::string& column, Entrant entrant) {
        if (column == "seed" || column == "slot") {
            return std::to_string(size - entrant);
        }
        if (column == "club") {
            const std::uint32_t club = random.below(4);
            return club == 0 ? "" : std::to_string(club);
        }
        // Any other column has each value once for every group, which reads as a text or a number.
        return std::to_string(
            1 + (column == "group" ? entrant % frame.groups : entrant / frame.groups));
    };
    return list_entries(size, job.roster ? job.roster : invent_table(draw, size, cell),
                        std::move(strengths), draw, false);
}

std::vector<EntryList> odd_entries(const Plugin& draw, std::uint32_t size) {
    std::vector<EntryList> lists(1);
    lists[0].size = size;
    for (const std::string_view cell : {"", "1", "-1", "?nonsense?"}) {
        EntryList& entries = lists.emplace_back();
        entries.size = size;
        entries.roster = invent_table(draw, size, [&](const auto& /*column*/, Entrant /*entrant*/) {
            return std::string(cell);
        });
        for (const auto& [column, cells] : {std::pair("seed", &entries.seeds),
                                            {"slot", &entries.slots},
                                            {"club", &entries.clubs.numbers},
                                            {"group", &entries.groups.numbers}}) {
            cells->assign(draw.declares(column) ? size : 0, cell == "1" ? 1 : 0);
        }
        entries.rank();
    }
    return lists;
}

}  // namespace tourney
