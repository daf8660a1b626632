#include "competitions/compile/compiler.hpp"

#include "competitions/catalogue.hpp"
#include "competitions/compile/entry_maker.hpp"
#include "competitions/compile/stage_order.hpp"
#include "competitions/compile/stage_rules.hpp"
#include "competitions/compile/table_links.hpp"
#include "competitions/read/selector.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "rules/stages/ranking/ranking_stage.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

std::vector<std::string> lettered(std::size_t groups) {
    std::vector<std::string> names;
    while (groups > 1 && names.size() < groups) {
        names.push_back(group_letter(names.size()));
    }
    return names;
}

/// Whether a selector calls one of the field's groups by a letter that is not in its name, as A
/// for East.
bool letters_stand_for_names(const Description& description, std::span<const std::string> groups) {
    const auto stands_in = [&](const Word& word) {
        const Selector selector = Selector(word).among_groups();
        const bool has_own_groups =
            std::ranges::any_of(description.stages, [&](const StageText& stage) {
                return fold(stage.name.text) == fold(selector.name) && stage.by.text.empty();
            });
        const std::string letter = has_own_groups ? "" : fold(selector.group);
        const std::optional group = letter.size() == 1 ? find_group(letter, groups) : std::nullopt;
        return group && !(" " + fold(groups[*group])).ends_with(" " + letter);
    };
    return std::ranges::any_of(description.stages, [&](const StageText& stage) {
        return std::ranges::any_of(stage.selectors(), stands_in);
    });
}

class Compiler {
public:
    Compiler(const Description& description, const FieldFacts& field, Use use)
        : description_(&description),
          field_(&field),
          use_(use),
          maker_(field, use, competition_.match_rules, competition_.assumptions),
          links_(competition_, maker_) {}

    Competition compile() && {
        if (description_->entrants > 0 && description_->entrants != field_->size) {
            throw Mistake(description_->entrants_line,
                          fmt::format("this competition is for {}, and there are {}",
                                      counted(description_->entrants, "entrant"), field_->size));
        }
        const std::vector stages = in_order_of_play(*description_);
        divide_field();
        const bool opens_alone = takes_the_draw(*stages[0]);
        opens_alone ? add_first(*stages[0]) : add_seeds();
        for (const StageText* stage : std::span(stages).subspan(opens_alone ? 1 : 0)) {
            add_later(*stage, stage == stages[0]);
        }
        check_final_order(*stages.back());
        std::ranges::for_each(stages, [&](const StageText* stage) { note_idle_rules(*stage); });
        for (const OutcomeText& outcome : description_->outcomes) {
            competition_.outcomes.push_back({outcome.name.text, flow_.outcome(outcome)});
        }
        competition_.title = description_->title;
        mark_tables_that_replace();
        return std::move(competition_);
    }

private:
    /// Reads the groups from the players' table. If the description says only how many groups there
    /// are, a `group` column with any other number of groups is left for the draw to use or ignore.
    void divide_field() {
        const auto [column, count, names_column] = first_groups(*description_);
        if (column.text.empty()) {
            return;
        }
        competition_.group_column = fold(column.text);
        Division& division = competition_.division = field_->division(column.text);
        const auto empty = std::ranges::find(division.parts, 0U);
        if (!names_column && (division.names.size() != count || empty != division.parts.end())) {
            division = {};
        } else if (empty != division.parts.end()) {
            column.refuse(
                fmt::format("the {} of the players has nothing in the column {}",
                            ordinal(static_cast<std::uint64_t>(empty - division.parts.begin()) + 1),
                            quote(column.text)));
        }
        groups_ = division.names.empty() ? lettered(count) : division.names;
        if (groups_.size() < 2 || (count > 0 && count != groups_.size())) {
            column.refuse(
                groups_.empty()
                    ? fmt::format("the players need a column {}", quote(column.text))
                    : fmt::format("the players' column {} must have {} values, and has {}: {}",
                                  quote(column.text), count > 0 ? std::to_string(count) : "several",
                                  groups_.size(), list_of(groups_, "and")));
        }
        if (division.names.empty() && names_column) {
            competition_.assumptions.push_back(
                fmt::format("Without a column {}, the draw makes the groups", quote(column.text)));
        } else if (letters_stand_for_names(*description_, groups_)) {
            competition_.assumptions.push_back(fmt::format("The groups {} are {}, in that order",
                                                           list_of(lettered(groups_.size()), "and"),
                                                           list_of(groups_, "and")));
        }
    }

    /// Whether the draw places the field directly in this stage. Otherwise the draw makes a list of
    /// seeds, from which the stages take their entrants.
    [[nodiscard]] bool takes_the_draw(const StageText& stage) const {
        const bool is_divided = !stage.by.text.empty() || stage.groups > 1;
        return stage.entrants.empty() && !stage.is_wired() && !stage.is_ranking() &&
               (groups_.empty() || (is_divided && RulesMaker::plays_groups(stage)));
    }

    /// Where the draw will have entrants, and where byes.
    [[nodiscard]] Entry first_entry(Frame frame) const {
        Entry entry{.sources = {}, .layout = place_ranks(frame, field_->size)};
        std::ranges::replace_if(
            entry.layout, [&](std::uint32_t rank) { return rank >= field_->size; }, bye);
        if (!competition_.division.names.empty()) {
            std::vector<std::uint32_t> sizes(groups_.size());
            for (const std::uint32_t part : competition_.division.parts) {
                ++sizes[part - 1];
            }
            const std::uint32_t width = std::ranges::max(sizes);
            if (std::uint64_t{width} * sizes.size() > 2ULL * max_entrants) {
                throw Mistake(0, "the players' groups differ too much in size");
            }
            entry.layout.clear();
            for (const std::uint32_t size : sizes) {
                entry.layout.insert(entry.layout.end(), size, 0);
                entry.layout.insert(entry.layout.end(), width - size, bye);
            }
        }
        return entry;
    }

    void add_seeds() {
        const auto count = static_cast<std::uint32_t>(groups_.size());
        const auto rules =
            count > 0 ? std::make_shared<RankingRules>(RankingRules::By::seeds,
                                                       Frame{Shape::groups, count})
                      : std::make_shared<RankingRules>(RankingRules::By::draw, Frame{Shape::list});
        flow_.add(competition_, 0, groups_,
                  {add_node({"seed"}, rules, first_entry(rules->frame), groups_)});
    }

    void add_first(const StageText& stage) {
        if (!stage.draw.text.empty()) {
            stage.draw.refuse("the stage that has the whole field takes its draw from ⟨draw⟩");
        }
        const std::shared_ptr<StageRules> rules = maker_.of_kind(
            stage, static_cast<std::uint32_t>(std::max<std::size_t>(groups_.size(), 1)));
        at_line_of(stage.name, [&] { rules->read_field(*field_, true); });
        flow_.add(competition_, 0, groups_,
                  {add_node(stage.name, rules, first_entry(rules->frame), groups_)});
    }

    /// The names of the groups that a later stage is played in.
    [[nodiscard]] std::vector<std::string> groups_of(const StageText& stage) const {
        const std::size_t lists = stage.entrants.size();
        if (lists > 1 && (!stage.by.text.empty() || (stage.groups > 0 && stage.groups != lists))) {
            stage.name.refuse("with a list of entrants for each group, a stage needs neither `by` "
                              "nor `groups`");
        }
        if (lists == 1 && stage.by.text.empty() && stage.groups > 1 &&
            !RulesMaker::plays_groups(stage)) {
            stage.name.refuse("to play this format in groups, give a list of entrants for each, as "
                              "in [[\"a.1\", \"a.4\"], [\"a.2\", \"a.3\"]]");
        }
        if (stage.groups > field_->size) {
            stage.name.refuse("this stage has more groups than the competition has entrants");
        }
        const bool keeps_groups = !stage.by.text.empty() || (lists == 0 && stage.groups > 1);
        return keeps_groups ? groups_ : lettered(std::max<std::size_t>(lists, stage.groups));
    }

    /// The groups of a stage that goes by another column than the first, such as conferences after
    /// divisions. It tells the flow which of the first groups each of them holds.
    std::vector<std::string> wider_groups(const StageText& stage) {
        flow_.wider_groups.clear();
        if (stage.by.text.empty() || fold(stage.by.text) == competition_.group_column) {
            return {};
        }
        const Division wider = field_->division(stage.by.text);
        const Division& first = competition_.division;
        if (wider.names.size() < 2 || first.names.empty() ||
            std::ranges::count(wider.parts, 0U) > 0 ||
            (stage.groups > 0 && stage.groups != wider.names.size())) {
            stage.by.refuse(
                fmt::format("each of the players needs a value in the columns {} and {}, and the "
                            "second needs {} values",
                            quote(competition_.group_column), quote(stage.by.text),
                            stage.groups > 0 ? std::to_string(stage.groups) : "several"));
        }
        std::vector<std::uint32_t> holder(first.names.size());
        for (Entrant entrant = 0; entrant < field_->size; ++entrant) {
            const std::uint32_t group = first.parts[entrant] - 1;
            const std::uint32_t part = wider.parts[entrant];
            if (const std::uint32_t before = std::exchange(holder[group], part);
                before != 0 && before != part) {
                stage.by.refuse(
                    fmt::format("{} has players in both {} and {}, so this stage cannot go by {}",
                                quote(first.names[group]), quote(wider.names[before - 1]),
                                quote(wider.names[part - 1]), quote(stage.by.text)));
            }
            flow_.wider_groups[wider.names[part - 1]].insert(group);
        }
        return wider.names;
    }

    /// The selectors of each group, or one list for all.
    static std::vector<std::vector<Word>> lists_of(const StageText& stage, const WiredText& wired,
                                                   bool is_first) {
        std::vector lists =
            stage.is_wired() ? std::vector<std::vector<Word>>{wired.entrants} : stage.entrants;
        if (lists.empty() && !is_first) {
            stage.name.refuse(
                "only the first stage has the whole field, so this one needs entrants");
        }
        lists.resize(std::max<std::size_t>(lists.size(), 1), {{"seed", stage.name.line}});
        return lists;
    }

    /// A ranking's later groups share the steps of its `first` node.
    void link_ranking(const StageText& stage, Entry& entry, const std::string& group,
                      std::uint32_t first) {
        if (stage.is_ranking()) {
            const bool is_later = first < competition_.stages.size();
            links_.add_ranking(stage, entry, group,
                               is_later ? &competition_.stages[first].entry : nullptr);
        }
    }

    void add_later(const StageText& stage, bool is_first) {
        const std::vector wider = wider_groups(stage);
        const std::vector groups = wider.empty() ? groups_of(stage) : wider;
        const bool is_one_node = groups.empty() || RulesMaker::plays_groups(stage);
        const bool keeps_groups =
            !groups.empty() && (!stage.by.text.empty() || stage.entrants.empty());
        WiredText wired = stage.is_wired() ? maker_.wired(stage) : WiredText();
        const std::vector lists = lists_of(stage, wired, is_first);
        const std::shared_ptr rules =
            rules_of(stage, groups.size(), std::move(wired.rules), lists[0]);
        const auto first = static_cast<std::uint32_t>(competition_.stages.size());
        const std::size_t nodes = is_one_node ? 1 : groups.size();
        if (nodes > max_separate_groups) {
            stage.name.refuse("the limit for this format is " +
                              counted(max_separate_groups, "group"));
        }
        const std::size_t all_lists = keeps_groups ? groups.size() : lists.size();
        const std::size_t lists_each = is_one_node ? all_lists : 1;
        std::vector<std::vector<std::uint32_t>> band_ends;
        for (std::size_t index = 0; index < nodes; ++index) {
            EntryMaker maker(*description_, stage, competition_, flow_);
            for (std::size_t group = index; group < index + lists_each; ++group) {
                maker.add_list(lists[lists.size() > 1 ? group : 0],
                               keeps_groups ? groups[group] : "");
            }
            Entry entry = maker.make(rules->frame);
            std::ranges::move(maker.assumptions, std::back_inserter(competition_.assumptions));
            link_ranking(stage, entry, is_one_node ? "" : groups[index], first);
            band_ends.push_back(add_node(stage.name, rules, std::move(entry),
                                         is_one_node ? groups : std::vector{groups[index]}));
            competition_.stages.back().first_of_name = first;
        }
        StagePlaces& places = flow_.add(competition_, first, groups, band_ends);
        places.exits = std::move(wired.exits);
        places.has_first_groups = keeps_groups && wider.empty();
    }

    std::shared_ptr<StageRules> rules_of(const StageText& stage, std::size_t groups,
                                         std::unique_ptr<StageRules> wired,
                                         const std::vector<Word>& entrants) {
        if (stage.is_ranking()) {
            const StageText::Setting* const advance = stage.setting("advance");
            const auto count = advance == nullptr ? 0 : at_line_of(advance->key, [&] {
                return parse_count("advance", advance->value, 1, field_->size);
            });
            return std::make_shared<RankingRules>(RankingRules::By::ranks, Frame{Shape::list},
                                                  static_cast<std::uint32_t>(count));
        }
        std::shared_ptr rules =
            wired ? std::move(wired)
                  : maker_.of_kind(stage,
                                   static_cast<std::uint32_t>(std::max<std::size_t>(groups, 1)));
        const bool opens = std::ranges::all_of(entrants, [](const Word& word) {
            const Selector selector(word);
            return selector.kind == Selector::Kind::value || fold(selector.name) == "seed";
        });
        at_line_of(stage.name, [&] { rules->read_field(*field_, opens); });
        return rules;
    }

    /// Adds a node to the competition, and returns the ends of its bands of shared places.
    std::vector<std::uint32_t> add_node(const Word& name, const std::shared_ptr<StageRules>& rules,
                                        Entry entry, std::vector<std::string> groups) {
        const std::uint32_t size = count_members(entry.layout);
        competition_.matches += at_line_of(name, [&] { return rules->count_matches(size, use_); });
        if (competition_.matches > max_matches) {
            name.refuse(fmt::format("one run would take {}, and the limit is {}",
                                    counted(competition_.matches, "match", "matches"),
                                    with_commas(max_matches)));
        }
        if (competition_.stages.size() == max_nodes) {
            name.refuse(
                fmt::format("the limit is {}, with each group of a bracket or a Swiss as one",
                            counted(max_nodes, "stage")));
        }
        const std::vector ends = at_line_of(name, [&] { return try_out(*rules, entry, size); });
        const auto index = static_cast<std::uint32_t>(competition_.stages.size());
        links_.add(rules, entry, name);
        competition_.stages.push_back(
            {rules, std::move(entry), size, index, name.text, std::move(groups)});
        return ends;
    }

    /// Returns the ends of a stage's bands, and notes its opening matches in the entry. For a
    /// bracket, it finds those by starting the stage with stand-ins.
    [[nodiscard]] std::vector<std::uint32_t> try_out(const StageRules& rules, Entry& entry,
                                                     std::uint32_t size) const {
        const bool is_alone = description_->stages.size() == 1 && description_->outcomes.empty() &&
                              entry.sources.empty() && !rules.plays_nothing();
        if (rules.has_points() || is_alone) {
            return numbers_from(1, size + 1);
        }
        std::vector<std::uint32_t> source_of = entry.layout;
        std::erase(source_of, bye);
        const Placing placing = stand_ins(entry.layout, field_->size);
        const std::unique_ptr stage = rules.make_stage(field_->size);
        stage->start(placing.places, placing.seeds);
        for (const ListedMatch& match :
             entry.sources.empty() ? std::vector<ListedMatch>() : stage->matches()) {
            if (match.can_be_played()) {
                entry.openers.push_back(
                    {source_of[match.sides[0].entrant], source_of[match.sides[1].entrant]});
            }
        }
        return stage->outline().band_ends;
    }

    void mark_tables_that_replace() {
        for (const Competition::Node& node : competition_.stages) {
            for (const Source& source : node.entry.sources) {
                Competition::Node& earlier = competition_.stages[source.stage];
                earlier.replaces_withdrawn =
                    description_->replaces_withdrawn && earlier.rules->has_points();
            }
        }
    }

    /// Warns of rules for rounds that the bracket is too small to have.
    void note_idle_rules(const StageText& stage) {
        std::size_t places = 0;
        for (const Competition::Node& node : competition_.stages) {
            places = std::max(places, node.name == stage.name.text ? node.entry.layout.size() : 0);
        }
        for (const auto& [after, rule] : stage.last_rounds) {
            if (places < std::size_t{2} << after) {
                competition_.notes.push_back(
                    fmt::format("{} is too small for a {}, so the rule on line {} is not used",
                                quote(stage.name.text), round_keys.at(after), rule.line));
            }
        }
    }

    void check_final_order(const StageText& last) {
        if (competition_.stages.size() == 1) {
            return;
        }
        const PlaceList order =
            at_line_of(last.name, [&] { return final_order(machine_on_stand_ins(competition_)); });
        if (order.band_ends[0] > 1) {
            last.name.refuse(fmt::format("the competition ends with {} sharing first place, in {}: "
                                         "add a final or a ranking, "
                                         "or list the `places` of matches that are wired by hand",
                                         order.band_ends[0],
                                         quote(competition_.stages[order.sources[0].stage].name)));
        }
        if (competition_.matches == 0) {
            last.name.refuse("a competition needs at least one match");
        }
        const auto idle = std::ranges::count(order.sources, 0U, &Source::stage);
        if (idle > 0 && competition_.rules(0).plays_nothing()) {
            competition_.assumptions.push_back(
                fmt::format("No stage takes {} of the {}, who keep their places by seed", idle,
                            counted(field_->size, "entrant")));
        }
    }

    const Description* description_;
    const FieldFacts* field_;
    Use use_;
    Competition competition_;
    RulesMaker maker_;
    TableLinks links_;
    Flow flow_;
    std::vector<std::string> groups_;  // into which the field is divided
};

}  // namespace

Competition compile_description(const Description& description, const FieldFacts& field, Use use) {
    return Compiler(description, field, use).compile();
}

/// The machine only borrows the competition, which must outlive it.
Machine machine_on_stand_ins(const Competition& competition) {
    return {CompetitionPointer(CompetitionPointer(), &competition),
            stand_ins(competition.stages[0].entry.layout, competition.entrants())};
}

}  // namespace tourney
