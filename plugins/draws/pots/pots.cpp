#include "sequential.hpp"
#include "setting.hpp"
#include "uniform.hpp"

namespace pots {
namespace {

class Pots {
public:
    static constexpr auto name = "pots";
    static constexpr auto summary = "One from each pot to a group, with compatriots kept apart";
    static constexpr std::array columns{
        tourney::Column{"pot", "the pots are drawn in their natural order"},
        tourney::Column{"$apart", "such as a country; an empty cell is kept from nobody"},
        tourney::Column{"$fixed", "a group's letter or number; an empty cell is drawn"},
        tourney::Column{"seed", "for ranked pots; without it, the container's strength decides"}};
    static constexpr std::array options{
        tourney::text_option("apart", "", "a column; no two in a group have the same value in it"),
        tourney::text_option("twice", "", "values of which a group may have two, joined by /"),
        tourney::choice_option("method", "uniform", "uniform/sequential",
                               "all valid draws equally likely, or ball by ball as on television"),
        tourney::text_option("fixed", "",
                             "a column that gives some entrants their group, as hosts"),
        tourney::flag_option("ranked", false, "makes the pots from seeds or strengths")};

    explicit Pots(const tourney::Entries& entries) : setting_(entries) {
        const Rules& rules = setting_.rules;
        const bool is_sequential = entries.options().text("method") == "sequential";
        // Only fixed groups can make a draw impossible in a way that takes a search to find.
        if (is_sequential || rules.balls.size() < entries.size()) {
            sequential_.emplace(rules);
        }
        if (!is_sequential) {
            uniform_.emplace(rules);
        }
    }

    void fill(const tourney::Entries& /*entries*/, std::span<Entrant> places,
              Random& random) const {
        std::vector<std::uint32_t> groups = setting_.groups;
        if (uniform_) {
            uniform_->draw(groups, random);
        } else if (sequential_) {
            sequential_->draw(groups, random);
        }
        const std::size_t pots = setting_.rules.start.pots();
        for (Entrant entrant = 0; entrant < groups.size(); ++entrant) {
            places[setting_.places[(groups[entrant] * pots) + setting_.pots[entrant]]] = entrant;
        }
    }

private:
    Setting setting_;
    std::optional<SequentialDraw> sequential_;
    std::optional<UniformDraw> uniform_;
};

}  // namespace
}  // namespace pots

TOURNEY_DRAW(pots::Pots)
