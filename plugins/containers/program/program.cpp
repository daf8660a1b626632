/// A container in any language: a referee gets a line of JSON for each game, and answers with one.
#include "answer.hpp"
#include "process.hpp"

#include <nlohmann/json.hpp>
#include <tourney/sdk.hpp>

#include <iomanip>
#include <optional>
#include <sstream>

namespace program {
namespace {

using tourney::Entrant;

class Refereed {
public:
    static constexpr auto name = "program";
    static constexpr auto summary = "A program of your own plays each game, in any language";
    static constexpr std::array options{
        tourney::text_option("command", "", "the referee, with any arguments; no shell reads it"),
        tourney::number_option("seconds", 10, 0.01, 1e6, "how long it may take for one game"),
        tourney::flag_option("reproducible", true, "whether a seed always gives the same game"),
        tourney::integer_option("fewest", 2, 2, 64, "the fewest sides that its game takes"),
        tourney::integer_option("most", 1024, 2, 1 << 20, "the most sides that its game takes")};
    static constexpr tourney::Heeds heeds{.note = true};

    /// Each thread's referee. It starts with its first game.
    struct Workspace {
        std::optional<Process> process;
    };

    static Refereed build(const tourney::Rows& rows, std::size_t count, tourney::Random& /*random*/,
                          const tourney::Options& given) {
        Refereed field(given);
        const std::vector headers = rows.headers();
        for (Entrant entrant = 0; entrant < count; ++entrant) {
            const bool has_row = entrant < rows.size();
            field.names_.push_back(has_row ? rows[entrant].name() : std::to_string(entrant + 1));
            nlohmann::ordered_json side{{"name", field.names_.back()}};
            for (std::size_t column = 0; has_row && column < headers.size(); ++column) {
                if (!headers[column].empty()) {
                    side.emplace(headers[column], rows[entrant].cell(column));
                }
            }
            field.sides_.push_back(side.dump());
        }
        return field;
    }

    [[nodiscard]] std::size_t size() const { return sides_.size(); }
    [[nodiscard]] std::string describe(Entrant entrant) const { return names_[entrant]; }
    [[nodiscard]] bool is_reproducible() const { return is_reproducible_; }
    [[nodiscard]] tourney::HeatSizes heat_sizes() const { return seats_; }
    [[nodiscard]] static double effort() { return 200; }

    void play_heat(std::span<const Entrant> entrants, std::span<double> scores,
                   tourney::Random& random, const tourney::Context& context,
                   Workspace& workspace) const {
        // The seed fits the narrowest integer that languages have for one.
        const std::string seed = std::to_string(random.word() >> 1U);
        std::string question = R"({"sides":[)";
        for (const Entrant entrant : entrants) {
            question.append(sides_[entrant]).append(",");
        }
        question.back() = ']';
        question.append(R"(,"seed":)").append(seed).append("}\n");
        try {
            if (!workspace.process) {
                workspace.process.emplace(words_);
            }
            context.note(read_answer(workspace.process->ask(question, seconds_), scores));
        } catch (const RefereeFault& fault) {
            workspace.process.reset();
            throw tourney::BadInput("in the game of " + names_of(entrants) + " with the seed " +
                                    seed + ", the referee '" + command_ + "' " + fault.what());
        }
    }

private:
    explicit Refereed(const tourney::Options& given)
        : command_(given.text("command")),
          seconds_(given.number("seconds")),
          is_reproducible_(given.flag("reproducible")),
          seats_{static_cast<std::uint32_t>(given.integer("fewest")),
                 static_cast<std::uint32_t>(given.integer("most"))} {
        std::istringstream words(command_);
        for (std::string word; words >> std::quoted(word);) {
            words_.push_back(word);
        }
        if (words_.empty()) {
            throw tourney::BadInput("name the referee, as in program:command=./referee.py");
        }
        if (seats_.least > seats_.most) {
            throw tourney::BadInput("fewest must not be above most");
        }
    }

    [[nodiscard]] std::string names_of(std::span<const Entrant> entrants) const {
        constexpr std::size_t most_named = 4;
        std::string names = names_[entrants[0]];
        for (std::size_t seat = 1; seat < std::min(entrants.size(), most_named); ++seat) {
            names += (seat + 1 < entrants.size() ? ", " : " and ") + names_[entrants[seat]];
        }
        return entrants.size() > most_named ? names + " and others" : names;
    }

    std::string command_;
    std::vector<std::string> words_;
    double seconds_;
    bool is_reproducible_;
    tourney::HeatSizes seats_;
    std::vector<std::string> names_;
    std::vector<std::string> sides_;  // as JSON
};

}  // namespace
}  // namespace program

TOURNEY_CONTAINER(program::Refereed)
