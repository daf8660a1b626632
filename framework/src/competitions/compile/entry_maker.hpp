/// From a stage's selectors to its entry.
#pragma once

#include "competitions/compile/flow.hpp"

namespace tourney {

/// Makes the entry of the competition's next node, and sends its sources there.
class EntryMaker {
public:
    EntryMaker(const Description& description, const StageText& stage,
               const Competition& competition, Flow& flow);

    /// Adds a list of selectors: one for the whole stage, or one for each group of its frame. If
    /// `group` is not empty, the selectors name places in that group. They must outlive the maker.
    void add_list(const std::vector<Word>& selectors, std::string group);

    Entry make(Frame frame);

    /// Sentences to add to the competition's assumptions.
    std::vector<std::string> assumptions;

private:
    /// One place of the stage, as the file names it.
    struct Pick {
        std::optional<Source> source;  // or a bye
        const Word* word;
    };

    /// Sources that a lot or an assignment deals out, and the picks that have taken them so far.
    struct Deal {
        Word word;
        std::vector<Source> sources;
        std::vector<std::uint32_t> picks;  // by source, or `nobody`
    };

    void pick(const Word& word);
    void pick_by_lot(const Selector& selector);
    void pick_slot(const Selector& selector, const AssignmentText& assignment);
    [[nodiscard]] std::vector<std::uint32_t> lay_out(Frame frame) const;
    [[nodiscard]] bool is_listed(Frame frame) const;
    [[nodiscard]] std::optional<Entry> as_best_of_groups(Frame frame) const;
    void add_deals(Entry& entry, std::span<const std::uint32_t> source_of);
    Lookup make_lookup(const AssignmentText& assignment, const Deal& deal);
    [[nodiscard]] std::optional<Tier> origin_of(const Source& source) const;
    void give_seeds(Entry& entry, bool as_named) const;

    const Description* description_;
    const StageText* stage_;
    std::string group_;
    const Competition* competition_;
    Flow* flow_;
    std::vector<Pick> picks_;
    std::vector<std::size_t> list_ends_;  // among the picks
    std::size_t selectors_ = 0;
    std::map<std::vector<Source>, Deal> bands_;
    std::map<std::size_t, Deal> assigned_;  // by assignment
};

}  // namespace tourney
