#include "setting.hpp"

#include <bit>
#include <cctype>
#include <charconv>
#include <numeric>
#include <sstream>

namespace pots {
namespace {

using std::to_string;
using tourney::Entries;
using Numbers = std::vector<std::uint32_t>;

std::string in_capitals(std::string text) {
    for (char& letter : text) {
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    return text;
}

std::string count_of(std::size_t count, const std::string& thing) {
    return to_string(count) + " " + thing + (count == 1 ? "" : "s");
}

/// How many have each number, from 0 on.
Numbers tally(std::span<const std::uint32_t> numbers) {
    Numbers counts(std::ranges::max(numbers) + 1);
    for (const std::uint32_t number : numbers) {
        ++counts[number];
    }
    return counts;
}

/// The text that a label stands for.
std::string text_of(const Entries& entries, const char* column, std::uint32_t label) {
    const Entries::Numbers labels = entries.labels(column);
    const auto first = static_cast<Entrant>(std::ranges::find(labels, label) - labels.begin());
    return entries.row(first).text(column);
}

/// The labels of the column that an option names; empty if it names none.
Entries::Numbers labels_by_option(const Entries& entries, const std::string& option) {
    const std::string name = entries.options().text(option);
    const std::string column = "$" + option;
    if (name.find('/') != std::string::npos) {
        throw BadInput(option + " takes one column, not '" + name + "'");
    }
    if (!name.empty() && entries.labels(column).empty()) {
        // The host says whether the table, the column or its cells are missing.
        std::ignore = entries.row(0).text(column.c_str());
    }
    return entries.labels(column);
}

Numbers read_pots(const Entries& entries) {
    Numbers pots(entries.size());
    if (entries.options().flag("ranked") || !entries.has_table()) {
        const bool is_bracket = entries.shape() == tourney::Shape::bracket;
        const std::size_t each =
            is_bracket ? entries.place_ranks().size() / 2 : entries.group_count();
        for (std::size_t rank = 0; rank < pots.size(); ++rank) {
            pots[entries.ranking()[rank]] = static_cast<std::uint32_t>(rank / each);
        }
        return pots;
    }
    const Entries::Numbers labels = entries.labels("pot");
    if (labels.empty()) {
        throw BadInput("nobody has a pot; add the column pot, or give pots:ranked=yes to make the "
                       "pots from the seeds or strengths");
    }
    for (Entrant entrant = 0; entrant < entries.size(); ++entrant) {
        if (labels[entrant] == 0) {
            throw BadInput("this entrant has no pot", entrant);
        }
        pots[entrant] = labels[entrant] - 1;
    }
    return pots;
}

/// A bracket is cut into as many sections as the largest pot has entrants.
std::uint32_t count_groups(const Entries& entries, const Numbers& sizes) {
    if (entries.shape() == tourney::Shape::groups) {
        return entries.group_count();
    }
    const std::uint32_t largest = std::ranges::max(sizes);
    if (!std::has_single_bit(largest) || std::size_t{2} * largest > entries.place_ranks().size()) {
        throw BadInput(
            "a bracket of " + to_string(entries.place_ranks().size()) +
            " places cannot be cut into " + to_string(largest) +
            " equal parts that each have a match, one for each entrant of the largest pot");
    }
    return largest;
}

void check_pots(const Entries& entries, const Numbers& sizes, std::uint32_t groups) {
    const auto tell = [&](std::uint32_t pot) {
        return "pot '" + text_of(entries, "pot", pot + 1) + "' has " +
               count_of(sizes[pot], "entrant");
    };
    std::optional<std::uint32_t> short_pot;
    for (std::uint32_t pot = 0; pot < sizes.size(); ++pot) {
        if (sizes[pot] > groups) {
            throw BadInput(tell(pot) + ", but there are only " + count_of(groups, "group") +
                           " to take one each");
        }
    }
    for (std::uint32_t pot = 0; pot < sizes.size(); ++pot) {
        if (sizes[pot] < groups && short_pot) {
            throw BadInput(tell(*short_pot) + " and " + tell(pot) + ", but only one pot may have " +
                           "fewer than one for each of the " + count_of(groups, "group"));
        }
        short_pot = sizes[pot] < groups ? pot : short_pot;
    }
}

/// The pots take a group's places in the order of their ranks. A group with a bye too many lacks
/// the short pot.
Numbers lay_out(const Entries& entries, const Numbers& sizes, Board& board) {
    const Entries::Numbers ranks = entries.place_ranks();
    Numbers places;
    Numbers own(ranks.size() / board.groups());
    for (std::size_t group = 0; group < board.groups(); ++group) {
        std::iota(own.begin(), own.end(), static_cast<std::uint32_t>(group * own.size()));
        std::ranges::sort(own, {}, [&](std::uint32_t place) { return ranks[place]; });
        const bool is_short = ranks[own[board.pots() - 1]] >= entries.size();
        auto next = own.begin();
        for (std::size_t pot = 0; pot < board.pots(); ++pot) {
            const bool is_bye = is_short && sizes[pot] < board.groups();
            board(group, pot) = is_bye ? bye_cell : open_cell;
            places.push_back(is_bye ? 0 : *next++);
        }
    }
    return places;
}

/// By label: how many one group may have.
Numbers read_limits(const Entries& entries, Entries::Numbers labels) {
    Numbers limits(labels.empty() ? 1 : std::ranges::max(labels) + 1, 1);
    std::istringstream twice(entries.options().text("twice"));
    for (std::string value; std::getline(twice >> std::ws, value, '/');) {
        value.erase(value.find_last_not_of(' ') + 1);
        if (labels.empty()) {
            throw BadInput("twice needs apart=COLUMN, to say where '" + value + "' stands");
        }
        Entrant entrant = 0;
        while (labels[entrant] == 0 ||
               in_capitals(entries.row(entrant).text("$apart")) != in_capitals(value)) {
            if (++entrant == entries.size()) {
                throw BadInput("twice names '" + value + "', which nobody has in the column " +
                               entries.options().text("apart"));
            }
        }
        limits[labels[entrant]] = 2;
    }
    return limits;
}

/// By entrant. A draw colours the edges of a bipartite graph of pots and families, so by König's
/// theorem one exists unless a family is too large for the groups.
std::vector<Family> read_families(const Entries& entries, Rules& rules) {
    const Entries::Numbers labels = labels_by_option(entries, "apart");
    const Numbers limits = read_limits(entries, labels);
    const Numbers sizes = labels.empty() ? Numbers() : tally(labels);
    const std::size_t groups = rules.start.groups();
    std::vector<Family> by_label(limits.size(), no_family);
    rules.limits = {UINT32_MAX};
    for (std::uint32_t label = 1; label < sizes.size(); ++label) {
        if (sizes[label] > limits[label] * groups) {
            const std::string value = text_of(entries, "$apart", label);
            const bool twice_helps = limits[label] == 1 && sizes[label] <= 2 * groups;
            throw BadInput(to_string(sizes[label]) + " entrants have '" + value +
                           "' in the column " + entries.options().text("apart") + ", but the " +
                           count_of(groups, "group") + " can keep only " +
                           to_string(limits[label] * groups) + " apart" +
                           (twice_helps ? "; twice=" + value + " allows two in a group" : ""));
        }
        if (sizes[label] > limits[label]) {
            by_label[label] = static_cast<Family>(rules.limits.size());
            rules.limits.push_back(limits[label]);
        }
    }
    std::vector<Family> families(entries.size(), no_family);
    std::ranges::transform(labels, families.begin(), [&](auto label) { return by_label[label]; });
    return families;
}

/// From 0, for a cell such as B or 2.
std::uint32_t read_group(const Entries& entries, Entrant entrant, std::size_t groups) {
    const std::string cell = entries.row(entrant).text("$fixed");
    const std::string name = in_capitals(cell.substr(cell.rfind(' ') + 1));
    std::size_t number = 0;
    if (name.size() <= 4 &&
        std::ranges::all_of(name, [](char one) { return one >= 'A' && one <= 'Z'; })) {
        for (const char letter : name) {
            number = (26 * number) + static_cast<std::size_t>(letter - 'A' + 1);
        }
    } else if (const char* end = name.data() + name.size();
               std::from_chars(name.data(), end, number).ptr != end) {
        number = 0;
    }
    if (number == 0 || number > groups) {
        throw BadInput("'" + cell + "' is not the letter or the number of one of the " +
                           count_of(groups, "group"),
                       entrant);
    }
    return static_cast<std::uint32_t>(number - 1);
}

void fix(const Ball& ball, std::size_t group, Rules& rules) {
    Family& cell = rules.start(group, ball.pot);
    if (cell != open_cell) {
        throw BadInput(cell == bye_cell ? "this entrant's group is a small one, without its pot"
                                        : "another entrant of this pot is fixed in the same group",
                       ball.entrant);
    }
    if (!rules.has_room(rules.start, group, ball.family)) {
        throw BadInput("this entrant is fixed in a group with one that it must be kept apart from",
                       ball.entrant);
    }
    cell = ball.family;
}

}  // namespace

Setting::Setting(const Entries& entries) : groups(entries.size()) {
    if (entries.shape() == tourney::Shape::list) {
        throw BadInput("it needs a format with groups or a bracket, such as round-robin:groups=4");
    }
    pots = read_pots(entries);
    const Numbers sizes = tally(pots);
    const std::uint32_t count = count_groups(entries, sizes);
    check_pots(entries, sizes, count);
    rules.start = Board(count, sizes.size());
    places = lay_out(entries, sizes, rules.start);
    const std::vector<Family> families = read_families(entries, rules);
    const Entries::Numbers fixed = labels_by_option(entries, "fixed");
    for (Entrant entrant = 0; entrant < entries.size(); ++entrant) {
        const Ball ball{entrant, pots[entrant], families[entrant]};
        if (fixed.empty() || fixed[entrant] == 0) {
            rules.balls.push_back(ball);
        } else {
            groups[entrant] = read_group(entries, entrant, count);
            fix(ball, groups[entrant], rules);
        }
    }
}

}  // namespace pots
