#include "reports/pictures/pages/reader_words.hpp"

#include "core/text.hpp"

#include <cctype>

namespace tourney::pictures {
namespace {

std::string with_capital(std::string word) {
    word[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(word[0])));
    return word;
}

}  // namespace

ReaderWords::ReaderWords(const commands::ForecastResult& result) : outcomes_(result.page.words) {
    const Contest& contest = result.design.contest();
    const bool has_homes = std::ranges::any_of(contest.results.played, &Result::first_at_home) ||
                           std::ranges::any_of(contest.results.announced, &Result::first_at_home);
    const TableRules* table = result.design.competition().rules(0).table;
    std::map<std::string, std::string> chosen{
        {"entrant", "entrant"}, {"match", "match"}, {"tie", "draw"}, {"title", "title"}};
    if (contest.results.has_colours) {
        chosen["entrant"] = "player";
        chosen["match"] = "game";
    } else if ((has_homes && !result.design.is_resumed()) ||
               contest.field->container()->name() == "goals") {
        chosen["entrant"] = "team";
    }
    if (result.design.competition().match_rules.empty()) {
        chosen["match"] = "heat";
    }
    if (table != nullptr && table->by_share) {
        chosen["tie"] = "tie";
    }
    for (auto& [ours, theirs] : chosen) {
        if (auto given = outcomes_.extract(ours)) {
            theirs = given.mapped();
        }
        add(ours, ours == "match" ? "matches" : ours + "s", theirs);
    }
    add("run", "runs", "simulation");
}

void ReaderWords::add(const std::string& one, const std::string& many, const std::string& theirs) {
    const std::size_t slash = theirs.find('/');
    const std::string single = theirs.substr(0, slash);
    const bool hisses = single.ends_with("ch") || single.ends_with("sh") || single.ends_with('s') ||
                        single.ends_with('x');
    const std::string plural =
        slash != std::string::npos ? theirs.substr(slash + 1) : single + (hisses ? "es" : "s");
    words_.insert({{one, single},
                   {many, plural},
                   {with_capital(one), with_capital(single)},
                   {with_capital(many), with_capital(plural)}});
}

std::string ReaderWords::operator()(std::string_view sentence) const {
    const auto is_letter = [](char byte) {
        return std::isalpha(static_cast<unsigned char>(byte)) != 0;
    };
    std::string text;
    while (!sentence.empty()) {
        const auto letters = std::ranges::find_if_not(sentence, is_letter) - sentence.begin();
        const std::string_view word =
            sentence.substr(0, std::max<std::size_t>(static_cast<std::size_t>(letters), 1));
        const auto found = words_.find(word);
        text += found != words_.end() ? std::string_view(found->second) : word;
        sentence.remove_prefix(word.size());
    }
    return text;
}

std::string ReaderWords::heading(const std::string& ours) const {
    if (const auto outcome = outcomes_.find(fold(ours)); outcome != outcomes_.end()) {
        return outcome->second;
    }
    const auto word = words_.find(ours);
    return word != words_.end() ? word->second : ours;
}

TypedTable ReaderWords::table(TypedTable ours) const {
    ours.title = (*this)(ours.title);
    ours.note = (*this)(ours.note);
    for (TypedColumn& column : ours.columns) {
        column.heading = heading(column.heading);
    }
    return ours;
}

}  // namespace tourney::pictures
