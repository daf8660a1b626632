#include "reports/pictures/page.hpp"

#include "reports/pictures/markup.hpp"
#include "reports/pictures/page_file.hpp"
#include "reports/pictures/style.hpp"

#include <fmt/core.h>
#include <boost/algorithm/hex.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace tourney::pictures {
namespace {

constexpr const char* partial_warning =
    "Partial: the work was interrupted, and these figures come from the runs that were finished.";

/// An event with a table for every round would bury its first screen under links.
constexpr std::size_t most_links = 12;

/// The name and the text of picks.js.
constexpr std::array<std::pair<std::string_view, std::string_view>, 1> scripts{{
#include "scripts.inc"
}};

std::string seed_line(const Page& page) {
    return page.seed ? fmt::format("Made by Tourney with seed {}:", *page.seed)
                     : "Made by Tourney; no seed plays a part:";
}

std::string header(const Page& page) {
    std::string html = "<header>\n<h1>" + isolated(page.title) + "</h1>\n";
    for (const std::string& line : page.lines) {
        html += "<p>" + escaped(line) + "</p>\n";
    }
    if (page.partial) {
        html += fmt::format("<p class=\"partial\">{}</p>\n", partial_warning);
    }
    if (page.sections.size() > 1) {
        html += "<nav>";
        for (std::size_t index = 0; index < std::min(page.sections.size(), most_links); ++index) {
            html += fmt::format(R"(<a href="#part{}">{}</a>)", index + 1,
                                isolated(page.sections[index].title));
        }
        html += "</nav>\n";
    }
    return html + "</header>\n";
}

}  // namespace

void Page::add(IllustratedSection illustrated, bool main) {
    if (main && picture.shapes().empty()) {
        picture = std::move(illustrated.drawing);
        caption = illustrated.section.lead;
    }
    sections.push_back(std::move(illustrated.section));
}

std::string to_html(const Page& page, const std::string& command) {
    // The policy is a second guard, behind escaping, against anything in users' text that would
    // run or fetch. It admits our one script by its digest. The empty icon keeps a browser from
    // asking a server for one.
    const bool has_script = std::ranges::any_of(page.sections, &Section::needs_script);
    const std::string script_policy =
        has_script ? "; script-src 'sha256-" +
                         base64(boost::algorithm::unhex(std::string(TOURNEY_SCRIPT_DIGEST))) + "'"
                   : "";
    const std::string refresh =
        page.refresh_seconds > 0
            ? fmt::format("<meta http-equiv=\"refresh\" content=\"{}\">\n", page.refresh_seconds)
            : "";
    std::string html =
        fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'; img-src data:{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
{}<link rel="icon" href="data:,">
<title>{}</title>
<style>{}{}</style>
</head>
<body{}>
{}<main>
)",
                    script_policy, refresh, escaped(page.title), page_style(), drawing_style(),
                    page.is_for_wall ? R"( class="wall")" : "", header(page));
    std::size_t number = 0;
    for (const auto& [title, lead, body, needs_script] : page.sections) {
        html += fmt::format("<section id=\"part{}\">\n<h2>{}</h2>\n", ++number, isolated(title));
        html += lead.empty() ? "" : "<p class=\"lead\">" + escaped(lead) + "</p>\n";
        html += body + "</section>\n";
    }
    html += "</main>\n<footer>";
    for (const std::string& line : page.method) {
        html += "<p>" + escaped(line) + "</p>\n";
    }
    html += fmt::format("<p>{}</p><code>{}</code></footer>\n", seed_line(page), escaped(command));
    html += has_script ? fmt::format("<script>{}</script>\n", scripts[0].second) : "";
    html += "</body>\n</html>\n";
    return with_checksum(std::move(html));
}

std::string to_svg(const Page& page, const std::string& command) {
    constexpr double margin = 20;
    Drawing sheet;
    sheet.width = std::max(page.picture.width, 460.0);
    sheet.add_paragraph(fitted(page.title, 2 * sheet.width, 22), "title", 22);
    for (const std::string& line : page.lines) {
        sheet.add_paragraph(line, "");
    }
    if (page.partial) {
        sheet.add_paragraph(partial_warning, "alert", 13);
    }
    sheet.add_below(page.picture, 14);
    sheet.height += 10;
    if (!page.caption.empty()) {
        sheet.add_paragraph(page.caption, "small faint", small_size);
    }
    for (const std::string& line : page.method) {
        sheet.add_paragraph(line, "small faint", small_size);
    }
    sheet.add_paragraph(seed_line(page), "small faint", small_size);
    sheet.add_paragraph(command, "code faint");

    Drawing whole;
    whole.width = std::ceil(sheet.width + (2 * margin));
    whole.height = std::ceil(sheet.height + (1.5 * margin));
    whole.box({0, 0, whole.width, whole.height}, "paper");
    whole.place(sheet, {margin, 0.75 * margin});
    return with_checksum(fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">
<title>{2}</title>
<style>{3}</style>
{4}</svg>
)",
                                     whole.width, whole.height, escaped(page.title),
                                     drawing_style(), whole.shapes()));
}

std::string figure(const Drawing& drawing, const std::string& heading, const std::string& label) {
    const double width = std::ceil(drawing.width);
    return fmt::format(
        "<figure>{0}<div class=\"wide\"><svg viewBox=\"0 0 {1} {2}\" role=\"img\" "
        "aria-label=\"{3}\" style=\"max-width:{1}px;min-width:{4}px\">\n{5}</svg></div></figure>\n",
        heading.empty() ? "" : "<h3>" + escaped(heading) + "</h3>", width,
        std::ceil(drawing.height), escaped(label), std::ceil(0.82 * width), drawing.shapes());
}

/// The square root spreads out the small chances, and in a large field most chances are small.
long shade_of(double chance) {
    return std::lround(9 * std::sqrt(std::max(chance, 0.0)));
}

std::string note(const std::string& text) {
    return text.empty() ? "" : "<p class=\"note\">" + escaped(text) + "</p>\n";
}

}  // namespace tourney::pictures
