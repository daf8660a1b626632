#include "reports/pictures/charts/title_odds.hpp"

#include "core/text.hpp"
#include "reports/figures.hpp"
#include "reports/pictures/markup.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney::pictures {
namespace {

/// Further bars are too short to see, so a page folds them away and a picture omits them.
constexpr std::size_t most_in_view = 20;

std::string error_text(const Estimate& title) {
    return title.low == title.high ? "none" : interval_text(title, 2, "–");
}

std::string the_rest(std::span<const Contender> shown, std::span<const Contender> others,
                     std::size_t entrants, std::uint64_t runs) {
    double rest = 1;
    for (const Contender& contender : shown) {
        rest -= contender.title.value;
    }
    const bool is_none =
        std::ranges::all_of(others, [](const Contender& one) { return one.title.value == 0; });
    return fmt::format("The other {}: {} in all", with_commas(entrants - shown.size()),
                       percent(is_none && shown.size() + others.size() == entrants
                                   ? 0
                                   : as_known(rest < 1e-12 ? 0 : rest),
                               2, runs));
}

/// A table rather than one drawing, so that names wrap on a phone and rows break across pages.
std::string table_html(std::span<const Contender> contenders, std::size_t first, double longest,
                       std::uint64_t runs, const ReaderWords& words) {
    const bool exact = runs == 0;
    std::string html =
        fmt::format(R"(<table class="odds"><thead><tr><th class="rank"></th>)"
                    R"(<th class="who">{}</th><th class="chance n">{}</th><th></th>)",
                    isolated(words("Entrant")), isolated(words("Title")));
    html += exact ? "" : R"(<th class="range n">Range</th>)";
    html += "</tr></thead><tbody>\n";
    for (const auto& [name, title] : contenders) {
        const auto across = [&](double chance) {
            return fmt::format("{:.2f}%", 100 * chance / longest);
        };
        html += fmt::format(R"(<tr><td class="n">{}</td><th class="name">{}</th>)"
                            R"(<td class="n">{}</td><td><svg aria-hidden="true">)"
                            R"(<rect class="bar" width="{}" height="14"/>)",
                            ++first, isolated(name), escaped(percent(title.value, 2, runs)),
                            across(title.value));
        if (exact) {
            html += "</svg></td></tr>\n";
            continue;
        }
        html += fmt::format(R"(<line class="whisker" x1="{0}" x2="{1}" y1="7" y2="7"/>)"
                            R"(<line class="whisker" x1="{0}" x2="{0}" y1="3" y2="11"/>)"
                            R"(<line class="whisker" x1="{1}" x2="{1}" y1="3" y2="11"/>)"
                            "</svg></td><td class=\"n\">{2}</td></tr>\n",
                            across(title.low), across(title.high), error_text(title));
    }
    return html + "</tbody></table>\n";
}

Drawing bars(std::span<const Contender> contenders, double longest, std::uint64_t runs,
             const ReaderWords& words) {
    const bool exact = runs == 0;
    constexpr double pitch = 21;
    constexpr double length = 320;
    double room = 60;
    for (const Contender& contender : contenders) {
        room = std::clamp(text_width(contender.name, text_size), room, 260.0);
    }
    const double zero = room + 66;
    Drawing drawing;
    drawing.width = zero + length + (exact ? 0 : 100);
    drawing.text({zero - 8, 8}, words("Title"), "faint strong end");
    drawing.text({drawing.width, 8}, exact ? "" : "Range", "faint strong end");
    drawing.height = pitch;
    for (const auto& [name, title] : contenders) {
        const double y = drawing.height + (pitch / 2);
        drawing.open_group("", name);
        drawing.text_within({0, y}, room, name);
        drawing.text({zero - 8, y}, percent(title.value, 2, runs), "end");
        drawing.box({zero, y - 7, length * title.value / longest, 14}, "bar");
        if (!exact) {
            const double low = zero + (length * title.low / longest);
            const double high = zero + (length * title.high / longest);
            drawing.line(
                {{low, y - 4}, {low, y + 4}, {low, y}, {high, y}, {high, y - 4}, {high, y + 4}},
                "whisker");
            drawing.text({drawing.width, y}, error_text(title), "faint end");
        }
        drawing.close_group();
        drawing.height += pitch;
    }
    return drawing;
}

}  // namespace

IllustratedSection title_odds(std::span<const Contender> contenders, std::size_t entrants,
                              std::uint64_t runs, const ReaderWords& words) {
    const bool exact = runs == 0;
    const double longest = contenders.front().title.high;
    // A dozen more are not worth folding away.
    std::span shown = entrants <= most_in_view + 12 ? contenders : contenders.first(most_in_view);
    // Those who are out of it are folded away too, once they are many.
    const auto has_chance = [](const Contender& one) { return one.title.value > 0; };
    const auto out = std::find_if(shown.rbegin(), shown.rend(), has_chance) - shown.rbegin();
    shown = shown.first(shown.size() - (out > 4 ? static_cast<std::size_t>(out) : 0));
    IllustratedSection illustrated{
        {words("Title odds"),
         words(exact
                   ? "Each entrant's chance of winning."
                   : "Each entrant's chance of winning. More runs would most likely give a figure "
                     "within its range, which says nothing of how good the model is."),
         table_html(shown, 0, longest, runs, words)},
        bars(shown, longest, runs, words)};
    if (shown.size() < entrants) {
        const std::string rest =
            the_rest(shown, contenders.subspan(shown.size()), entrants, runs) + ".";
        illustrated.drawing.add_paragraph(rest, "faint");
        illustrated.section.html += fmt::format(
            "{}<details><summary>Show {} more</summary>\n{}</details>\n", note(rest),
            contenders.size() - shown.size(),
            table_html(contenders.subspan(shown.size()), shown.size(), longest, runs, words));
    }
    return illustrated;
}

}  // namespace tourney::pictures
