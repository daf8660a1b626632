#include "arcade/scenes/battleship_view.hpp"
#include "arcade/scenes/scene.hpp"
#include "arcade/scenes/widgets.hpp"
#include "games/battleship/bots.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tourney::arcade {
namespace {

using namespace battleship;

std::string tell(std::string_view who, const Report& report, std::string_view whose) {
    const std::string shot = fmt::format("{} fired at {}: ", who, name_of(report.square));
    if (report.sunk) {
        return fmt::format("{}hit, and sank {} {}!", shot, whose, ships[*report.sunk].name);
    }
    return shot + (report.hit ? "hit!" : "miss.");
}

/// One game, from the empty grid to its end.
struct Battle {
    explicit Battle(Setup& setup) : theirs(complete_fleet({}, setup.random)), bot(setup.bot) {}

    [[nodiscard]] std::size_t placed() const { return ours.fleet().size(); }
    [[nodiscard]] bool placing() const { return placed() < ships.size(); }
    [[nodiscard]] bool begun() const { return theirs.shots() > 0; }
    [[nodiscard]] bool over() const { return begun() && (ours.defeated() || theirs.defeated()); }

    Sea ours{{}};
    Sea theirs;
    Bot bot;
    std::optional<Report> our_shot;
    std::optional<Report> their_shot;
};

class Battleship final : public Scene {
public:
    explicit Battleship(const Setup& setup) : setup_(setup), battle_(setup_) {}

    [[nodiscard]] Canvas draw() const override {
        Canvas canvas = page({72, 24}, "Battleship", buttons());
        const bool placing = battle_.placing();
        SeaView ours{"Your fleet", &battle_.ours, true, placing, std::nullopt};
        SeaView theirs{"Computer's fleet", &battle_.theirs, battle_.over(), !placing, std::nullopt};
        if (placing) {
            ours.cursor = cursor_;
            ours.ghost = ghost();
        } else if (!battle_.over()) {
            theirs.cursor = cursor_;
        }
        if (battle_.our_shot) {
            canvas.centre(19, tell("You", *battle_.our_shot, "its"));
        }
        if (battle_.their_shot) {
            ours.cursor = battle_.their_shot->square;
            canvas.centre(20, tell("The computer", *battle_.their_shot, "your"));
        }
        draw_sea(canvas, 1, ours);
        draw_sea(canvas, 39, theirs);
        canvas.centre(21, battle_.over() ? verdict() : notice_, style::notice);
        canvas.centre(22, battle_.over() ? "" : prompt(), style::strong);
        return canvas;
    }

    void press(Key pressed) override {
        notice_.clear();
        if (battle_.over()) {
            if (pressed == 'r') {
                battle_ = Battle(setup_);
                cursor_ = 0;
            }
        } else if (pressed >= key::first_square &&
                   pressed < key::first_square + Key{square_count}) {
            typed_.clear();
            cursor_ = static_cast<Square>(pressed - key::first_square);
            act();
        } else if (pressed >= key::up && pressed <= key::right) {
            typed_.clear();
            move_cursor(pressed);
        } else if (pressed == key::enter || (pressed == ' ' && typed_.size() != 1)) {
            confirm();
        } else if (battle_.begun() || !typed_.empty() || !arrange(pressed)) {
            type(pressed);
        }
    }

private:
    void move_cursor(Key arrow) {
        const std::size_t step = arrow == key::down || arrow == key::right ? 1 : side - 1;
        const bool upright = arrow == key::up || arrow == key::down;
        const std::size_t row = ((cursor_ / side) + (upright ? step : 0)) % side;
        cursor_ = (row * side) + ((cursor_ + (upright ? 0 : step)) % side);
    }

    void type(Key pressed) {
        edit(typed_, pressed, 4);
        if (const std::optional square = parse_square(typed_)) {
            cursor_ = *square;
            notice_ = fmt::format("Press Enter for {}.", name_of(cursor_));
        }
    }

    void confirm() {
        if (typed_.empty() || parse_square(typed_)) {
            act();
        } else {
            notice_ = "That is no square. Type one from A-0 to J-9.";
        }
        typed_.clear();
    }

    /// The keys that serve until the first shot. False for any other.
    bool arrange(Key pressed) {
        Fleet fleet = battle_.ours.fleet();
        if (pressed == 'r' || pressed == key::right_click) {
            down_ = !down_;
        } else if (pressed == 's') {
            fleet = complete_fleet(battle_.placing() ? fleet : Fleet(), setup_.random);
        } else if (pressed == 'u') {
            fleet.resize(std::max<std::size_t>(fleet.size(), 1) - 1);
        } else {
            return false;
        }
        battle_.ours = Sea(fleet);
        return true;
    }

    /// The part of the next ship that lies on the grid.
    [[nodiscard]] Squares ghost() const {
        const std::size_t room = side - (down_ ? cursor_ / side : cursor_ % side);
        Squares squares = 0;
        for (std::size_t part = 0; part < std::min(room, ships[battle_.placed()].length); ++part) {
            squares |= only(cursor_ + (part * (down_ ? side : 1)));
        }
        return squares;
    }

    void act() {
        if (battle_.placing()) {
            place();
        } else if (battle_.theirs.was_shot(cursor_)) {
            notice_ = fmt::format("You have fired at {} already.", name_of(cursor_));
        } else {
            battle_.our_shot = battle_.theirs.fire(cursor_);
            battle_.their_shot.reset();
            if (!battle_.over()) {
                battle_.their_shot = take_turn(battle_.bot, battle_.ours, setup_.random);
            }
        }
    }

    void place() {
        Fleet fleet = battle_.ours.fleet();
        const Squares berth = berth_at(fleet.size(), cursor_, down_);
        if (berth == 0 || (berth & squares_of(fleet)) != 0) {
            notice_ =
                fmt::format("At {} the {} would {}.", name_of(cursor_), ships[fleet.size()].name,
                            berth == 0 ? "leave the grid" : "cross another ship");
            return;
        }
        fleet.push_back(berth);
        battle_.ours = Sea(fleet);
        move_cursor(down_ ? key::right : key::down);  // off the new ship, to keep it in sight
    }

    [[nodiscard]] std::vector<Button> buttons() const {
        if (battle_.placing()) {
            return {{'r', "Rotate"}, {'s', "Scatter the rest"}, {'u', "Undo"}};
        }
        if (!battle_.begun()) {
            return {{'s', "Scatter anew"}, {'u', "Undo"}};
        }
        return battle_.over() ? std::vector<Button>{{'r', "Restart"}} : std::vector<Button>();
    }

    [[nodiscard]] std::string prompt() const {
        std::string task = "Fire at the computer";
        if (battle_.placing()) {
            const auto [name, length] = ships[battle_.placed()];
            task = fmt::format("Place your {} ({}, {})", name, length, down_ ? "down" : "across");
        }
        return fmt::format("{}: click, or type A-0 to J-9: {:<5}", task, typed_ + "_");
    }

    [[nodiscard]] std::string verdict() const {
        return battle_.theirs.defeated()
                   ? fmt::format("You win! You sank its fleet in {} shots.", battle_.theirs.shots())
                   : fmt::format("The computer wins: it sank your fleet in {} shots.",
                                 battle_.ours.shots());
    }

    Setup setup_;
    Battle battle_;
    Square cursor_ = 0;
    bool down_ = false;
    std::string typed_;
    std::string notice_;
};

}  // namespace

std::unique_ptr<Scene> battleship_scene(const Setup& setup) {
    return std::make_unique<Battleship>(setup);
}

}  // namespace tourney::arcade
