/// A page is for readers who do not know Tourney, so it has the words of their sport.
#pragma once

#include "commands/results/simulation.hpp"
#include "reports/table.hpp"

namespace tourney::pictures {

class ReaderWords {
public:
    /// The user's words come first. The rest follow from the results: sides at home and away are
    /// teams, for one.
    explicit ReaderWords(const commands::ForecastResult& result);

    /// One of our own sentences, in those words. It must hold no text of the user's.
    [[nodiscard]] std::string operator()(std::string_view sentence) const;

    /// A column's heading, which may be an outcome's name.
    [[nodiscard]] std::string heading(const std::string& ours) const;

    /// A copy of a table, with its title, its note and its headings in those words.
    [[nodiscard]] TypedTable table(TypedTable ours) const;

private:
    void add(const std::string& one, const std::string& many, const std::string& theirs);

    std::map<std::string, std::string, std::less<>> words_;
    std::map<std::string, std::string> outcomes_;  // by their folded names
};

}  // namespace tourney::pictures
