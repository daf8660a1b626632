#include "core/text.hpp"
#include "reports/results/results.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

struct DuelLine {
    const Duel* duel;
    DuelFigures figures;
    std::optional<double> llr = std::nullopt;
    std::optional<Hypothesis> verdict = std::nullopt;
};

std::string elo_text(std::optional<double> elo, std::optional<double> margin) {
    return elo && margin ? fmt::format("{:+.1f} ± {:.1f}", *elo, *margin) : "-";
}

void add_duel_figures(TypedTable& table, std::span<const DuelLine> lines) {
    using Line = const DuelLine&;
    const auto of = cells_of(lines);
    const auto figure = [&](std::optional<double> DuelFigures::* member) {
        return of([member](Line line) { return line.figures.*member; });
    };
    table.add("score", "Score", figure(&DuelFigures::score))
        .shown_as(of([](Line line) {
            return line.figures.score ? fmt::format("{:.1f}%", 100 * *line.figures.score) : "-";
        }))
        .right();
    table.add("elo", "Elo", figure(&DuelFigures::elo))
        .shown_as(of([](Line line) { return elo_text(line.figures.elo, line.figures.elo_margin); }))
        .right();
    table.data("elo_margin", figure(&DuelFigures::elo_margin));
    table.add("normalized_elo", "Normalized Elo", figure(&DuelFigures::normalized_elo))
        .shown_as(of([](Line line) {
            return elo_text(line.figures.normalized_elo, line.figures.normalized_elo_margin);
        }))
        .right();
    table.data("normalized_elo_margin", figure(&DuelFigures::normalized_elo_margin));
    table.data("los", figure(&DuelFigures::superiority));
}

TypedTable duels_table(const commands::DuelResult& result) {
    std::vector<DuelLine> all;
    for (const Duel& duel : result.duels) {
        DuelLine& line = all.emplace_back(DuelLine{&duel, figures_of(duel)});
        if (result.sprt) {
            line.llr = result.sprt->llr(duel);
            line.verdict = result.sprt->verdict(*line.llr);
        }
    }
    TypedTable table{.key = "duels", .text_width = name_width};
    const std::vector<DuelLine>& lines = table.keep(std::move(all));
    using Line = const DuelLine&;
    const auto of = cells_of(lines);
    const auto count = [&](const char* key, const char* heading, auto member) {
        table
            .add(key, heading,
                 of([member](Line line) { return std::invoke(member, line.duel->record); }))
            .as(NumberStyle::commas);
    };
    table.data("first", of([](Line line) { return line.duel->first; }));
    table.add("second", "Opponent", of([](Line line) { return line.duel->second; }));
    count("games", "Games", &WinLossRecord::played);
    count("wins", "Wins", &WinLossRecord::wins);
    count("ties", "Ties", &WinLossRecord::ties);
    count("losses", "Losses", &WinLossRecord::losses);
    add_duel_figures(table, lines);
    table.add("llr", "LLR", of(&DuelLine::llr)).rounded(2);
    const auto verdict = [](Line line) -> TypedCell {
        return line.verdict ? TypedCell(line.verdict == Hypothesis::h1 ? "H1" : "H0") : TypedCell();
    };
    table.add("verdict", "Verdict", of(verdict))
        .shown_as(of([verdict](Line line) { return line.verdict ? verdict(line) : "open"; }))
        .shown_if(result.sprt.has_value());
    table
        .data("pairs", of([](Line line) {
                  const auto& pairs = line.duel->pairs;
                  return line.duel->pair_count() > 0
                             ? TypedCell(TypedCell::List(pairs.begin(), pairs.end()))
                             : TypedCell();
              }))
        .in_csv({"pairs_0", "pairs_0.5", "pairs_1", "pairs_1.5", "pairs_2"});
    return table;
}

void describe_sprt(Document& document, const Sprt& sprt, const std::string& first) {
    document.say("");
    document.say(fmt::format("H0: {} leads by at most {} {} Elo. H1: by at least {}.", first,
                             sprt.elo0, scale_name(sprt.scale), sprt.elo1));
    document.say(fmt::format("The test takes H0 at an LLR of {:.2f}, and H1 at {:.2f}.",
                             sprt.lower(), sprt.upper()));
    document.state({{"sprt", TypedCell::Record{{"elo0", sprt.elo0},
                                               {"elo1", sprt.elo1},
                                               {"elo", scale_name(sprt.scale)},
                                               {"alpha", sprt.alpha},
                                               {"beta", sprt.beta},
                                               {"lower", sprt.lower()},
                                               {"upper", sprt.upper()}}}});
}

}  // namespace

Document reports::document_of(const commands::DuelResult& result) {
    const std::string& first = result.duels[0].first;
    Document document;
    document.say(fmt::format("{} against {}{}", first, counted(result.duels.size(), "opponent"),
                             result.seed ? " (" + result.container + ")" : ""));
    document.say(fmt::format("{}{}{}{}; ± is the sampling error, at 95%",
                             result.partial ? "Partial result: interrupted after " : "",
                             counted(games_in(result.duels), "game"),
                             result.duels[0].pair_count() > 0 ? " in pairs" : ", counted singly",
                             result.seed ? fmt::format(" with seed {}", *result.seed) : ""));
    document.say("");
    document.state({{"seed", TypedCell::absent_unless(result.seed.has_value(), result.seed)},
                    {"container", TypedCell::absent_if_blank(result.container)},
                    {"partial", TypedCell::absent_unless(result.partial, true)}});
    document.add(duels_table(result));
    if (result.sprt) {
        describe_sprt(document, *result.sprt, first);
    }
    return document;
}

}  // namespace tourney
