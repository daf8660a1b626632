#include "simulation/random_competition.hpp"

#include "competitions/format.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <bit>
#include <deque>

namespace tourney::test {
namespace {

class CompetitionWriter {
public:
    CompetitionWriter(Random& random, bool has_tables)
        : random_(&random), has_tables_(has_tables) {}

    RandomCompetition write() {
        write_first_stage();
        for (std::uint32_t left = 1 + random_->below(3); left > 0 && free_.size() > 1; --left) {
            write_later_stage();
        }
        text_ += fmt::format("[outcomes]\nLast = \"{}\"\nEarly = \"{}\"\n", name_, early_);
        const std::vector lines = split(rated_players(size_), '\n');
        std::string players = lines[0] + ",group,host,conduct\n";
        for (std::uint32_t entrant = 0; entrant < size_; ++entrant) {
            players +=
                fmt::format("{},{},{},{}\n", lines[entrant + 1], group_letter(entrant % groups_),
                            random_->below(4) / 3, random_->below(3));
        }
        return {text_, players};
    }

private:
    std::string any(std::initializer_list<const char*> choices) {
        return choices.begin()[random_->below(static_cast<std::uint32_t>(choices.size()))];
    }

    std::string rule() {
        return any({R"(venues = "N")", R"(venues = "N", hosts = "host", extra-time = true)",
                    R"(venues = "H")", R"(venues = "A", home = "first")", R"(best-of = 3)",
                    R"(venues = "HHAAH", extra-time = true)", R"(legs = 2)",
                    R"(venues = "AH", decide = "aggregate", extra-time = true)",
                    R"(venues = "HAN", home = "lot")"});
    }

    void begin_stage(const std::string& format) {
        name_ = fmt::format("s{}", ++stages_);
        text_ += fmt::format("[[stage]]\nname = \"{}\"\nformat = \"{}\"\n", name_, format);
    }

    void write_table() {
        text_ += fmt::format(
            "points = [3, 1, 0]\ntiebreaks = [{}]\n{}",
            any({R"("goal-difference", "goals")", R"("wins")", R"("seed")",
                 R"("head-to-head", "head-to-head-goal-difference", "goals")"}),
            any({"", "match.venues = \"N\"\n", "match = { venues = \"N\", hosts = \"host\" }\n"}));
    }

    void write_first_stage() {
        const std::uint32_t kind = has_tables_ ? random_->below(7) : random_->below(2);
        groups_ = kind % 2 == 1 ? 2 + random_->below(has_tables_ ? 3 : 1) : 1;
        size_ = groups_ > 1 ? 4 * groups_ : 5 + random_->below(has_tables_ ? 8 : 3);
        name_ = "seed";
        if (kind == 1) {
            begin_stage("knockout");
            text_ += fmt::format("places = \"all\"\nmatch = {{ {} }}\n", rule());
        } else if (kind > 1) {
            begin_stage(kind < 4 ? "round-robin" : any({"swiss", "fixtures"}));
            text_ += kind < 4 ? "" : "rounds = 3\n";
            write_table();
            reads_table_ = true;
        }
        text_ += groups_ > 1 ? "by = \"group\"\n" : "";
        early_ = name_ + (groups_ > 1 ? ".A.1-2" : ".2-3");
        for (std::uint32_t place = 0; place < size_; ++place) {
            free_.push_back(groups_ > 1
                                ? fmt::format("{}.{}.{}", name_, group_letter(place % groups_),
                                              (place / groups_) + 1)
                                : fmt::format("{}.{}", name_, place + 1));
        }
        if (kind == 3) {
            write_best_thirds();
        } else if (groups_ == 1 && has_tables_ && random_->coin()) {
            free_[0] = free_[1] = free_[2] = fmt::format("one of {}.1-3", name_);
            fewest_ = 3;
        }
        fewest_ = std::max(fewest_, groups_);
    }

    /// All but the worst go on, to slots that each leave out one group.
    void write_best_thirds() {
        const std::string table = name_;
        begin_stage("ranking");
        text_ +=
            fmt::format("entrants = \"{}.*.3\"\norder = [\"points\", {}]\n", table,
                        any({R"("goal-difference", "goals")", R"("losses", "column:conduct")"}));
        text_ += fmt::format("[[assignment]]\nname = \"thirds\"\nentrants = \"{}.1-{}\"\n", name_,
                             groups_ - 1);
        free_.resize(std::size_t{2} * groups_);
        for (std::uint32_t slot = 0; slot + 1 < groups_; ++slot) {
            std::string admitted = std::string("ABCD").substr(0, groups_);
            admitted.erase(slot, groups_ > 2 ? 1 : 0);
            text_ += fmt::format("slots.x{} = \"{}\"\n", slot, admitted);
            free_.insert(free_.begin() + 1 + (2 * std::ptrdiff_t{slot}),
                         fmt::format("thirds.x{}", slot));
        }
        fewest_ = (2 * groups_) - 1;
        reads_table_ = false;
    }

    void write_later_stage() {
        const bool is_dealt = std::exchange(is_first_, false) && fewest_ > groups_;
        const auto most = static_cast<std::uint32_t>(std::min<std::size_t>(free_.size(), 8));
        const std::uint32_t fewest = std::max(2U, std::exchange(fewest_, 0));
        const std::uint32_t count = fewest + random_->below(most - fewest + 1);
        std::vector<std::string> entrants(free_.begin(), free_.begin() + count);
        free_.erase(free_.begin(), free_.begin() + count);
        const std::uint32_t kind = random_->below(has_tables_ ? 5 : 4);
        std::uint32_t known = count;  // how many of its places are told apart
        if (kind == 0) {
            write_matches({entrants.begin(), entrants.end()});
            return;
        }
        if (kind == 4) {
            begin_stage("round-robin");
            write_table();
        } else if (kind == 3 && !is_dealt && stages_ > 0) {
            begin_stage("ranking");
            text_ += fmt::format("order = [{}\"column:conduct\", {}]\n",
                                 reads_table_ ? R"("wins", "goals", )" : "",
                                 has_tables_ ? any({R"("lot")", R"("seed")"}) : R"("strength")");
        } else {
            write_bracket(entrants, is_dealt);
            known = 2;
        }
        reads_table_ = false;
        text_ += fmt::format("entrants = [\"{}\"]\n", fmt::join(entrants, "\", \""));
        for (; known > 0; --known) {
            free_.push_front(fmt::format("{}.{}", name_, known));
        }
    }

    void write_bracket(std::vector<std::string>& entrants, bool is_dealt) {
        const bool is_double = random_->below(3) == 0;
        begin_stage(is_double ? "double-elimination" : "knockout");
        text_ += is_double ? "" : any({"", "reseed = true\n", "third-place = true\n"});
        text_ += fmt::format("match = {{ {} }}\nfinal = {{ {} }}\n", rule(), rule());
        const std::uint32_t draw = random_->below(is_dealt || !has_tables_ ? 2 : 3);
        text_ += draw == 0 ? "" : fmt::format("draw = \"{}\"\n", draw == 1 ? "seeded" : "random");
        for (std::ptrdiff_t place = 1; draw == 0 && !std::has_single_bit(entrants.size());
             place += 2) {
            entrants.insert(entrants.begin() + place, "bye");
        }
    }

    /// Each winner plays on, and now and then a loser too.
    void write_matches(std::deque<std::string> sides) {
        begin_stage("matches");
        std::string match;
        for (std::uint32_t number = 0; sides.size() > 1; ++number) {
            match = fmt::format("{} m{}", name_, number);
            text_ += fmt::format("matches.\"{}\" = {{ sides = [\"{}\", \"{}\"], {} }}\n", match,
                                 sides[0], sides[1], rule());
            sides.erase(sides.begin(), sides.begin() + 2);
            sides.push_back("winner of " + match);
            if (number < 2 && sides.size() > 1 && random_->coin()) {
                sides.push_back("loser of " + match);
            } else {
                free_.push_front("loser of " + match);
            }
        }
        free_.push_front("winner of " + match);
        reads_table_ = false;
    }

    Random* random_;
    bool has_tables_;
    std::string text_ = "version = 1\n";
    std::uint32_t size_ = 0;
    std::uint32_t groups_ = 1;
    std::uint32_t stages_ = 0;
    std::string name_;              // of the latest stage
    std::string early_;             // a selector of the first
    std::deque<std::string> free_;  // places that go nowhere yet, the best first
    std::uint32_t fewest_ = 0;      // that the next stage must take
    bool is_first_ = true;
    bool reads_table_ = false;  // all the free places are a table's
};

}  // namespace

RandomCompetition random_competition(Random& random, bool has_tables) {
    return CompetitionWriter(random, has_tables).write();
}

Design design_of_file(const std::string& text, const FieldPointer& field,
                      std::vector<Result> results, const std::string& draw) {
    const CompetitionPointer competition = compile_format({"test.toml", text}, facts_of(field));
    Contest contest{field, {}, 1};
    contest.results.sources = {"results.csv"};
    for (std::uint32_t row = 0; row < results.size(); ++row) {
        results[row].sequence = row;
        results[row].line = row + 1;
        (results[row].is_decided() ? contest.results.played : contest.results.announced)
            .push_back(results[row]);
    }
    const std::string name =
        draw.empty() ? default_draw(*competition, field->roster().get(), true) : draw;
    return {contest, plugin_of(Kind::draw, name), competition};
}

}  // namespace tourney::test
