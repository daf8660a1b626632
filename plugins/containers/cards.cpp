#include <tourney/sdk.hpp>

#include <algorithm>
#include <cctype>
#include <numeric>

namespace {

/// A card is 4 × the index of its rank + the index of its suit.
using Card = std::uint8_t;
constexpr std::uint32_t pack_size = 52;
constexpr auto whole_pack = [] {
    std::array<Card, pack_size> pack{};
    std::iota(pack.begin(), pack.end(), Card{0});
    return pack;
}();
constexpr std::array<std::string_view, 13> ranks{"2", "3",  "4", "5", "6", "7", "8",
                                                 "9", "10", "J", "Q", "K", "A"};
constexpr std::array<std::string_view, 4> suits{"C", "D", "H", "S"};
constexpr std::array<std::string_view, 4> suit_signs{"♣", "♦", "♥", "♠"};

int value_of(Card card) {
    return (card / 4) + 2;
}

std::string card_text(Card card, const std::array<std::string_view, 4>& marks = suits) {
    return std::string(ranks[card / 4U]).append(marks[card % 4U]);
}

Card parse_card(const std::string& word) {
    std::string upper = word;
    for (char& letter : upper) {
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    if (upper.starts_with('T')) {
        upper.replace(0, 1, "10");
    }
    for (Card card = 0; card < pack_size; ++card) {
        if (upper == card_text(card) || upper == card_text(card, suit_signs)) {
            return card;
        }
    }
    throw tourney::BadInput("'" + word + "' is no card: write a rank (2 to 10, J, Q, K, A) and a " +
                            "suit (C, D, H, S), as in AS 10H 7D");
}

struct Deck {
    static constexpr auto name = "cards";
    static constexpr auto summary = "Each entrant is a deck, and the higher total of ranks wins";
    static constexpr std::array columns{
        tourney::Column{"cards", "cards such as AS 10H 7D; the ace is high"}};
    static constexpr std::array options{
        tourney::integer_option("size", 5, 1, pack_size, "the cards in a generated deck")};

    std::array<Card, pack_size> cards{};  // the first `size` count
    std::uint8_t size = 0;
    int total = 0;

    void add(Card card) {
        if (std::count(cards.begin(), cards.begin() + size, card) > 0) {
            throw tourney::BadInput("the deck holds " + card_text(card) + " twice");
        }
        cards[size++] = card;
        total += value_of(card);
    }

    static Deck generate(tourney::Random& random, const tourney::Options& given) {
        Deck deck{whole_pack, static_cast<std::uint8_t>(given.integer("size"))};
        tourney::Random stream = random;  // a local copy stays in registers
        int sum = 0;
        for (std::uint32_t dealt = 0, count = deck.size; dealt < count; ++dealt) {
            std::swap(deck.cards[dealt], deck.cards[dealt + stream.below(pack_size - dealt)]);
            sum += value_of(deck.cards[dealt]);
        }
        random = stream;
        deck.total = sum;
        return deck;
    }

    static Deck read(const tourney::Row& row) {
        constexpr auto gaps = " ,;/";
        const std::string text = row.text("cards");
        Deck deck;
        for (auto start = text.find_first_not_of(gaps); start != std::string::npos;) {
            const auto end = text.find_first_of(gaps, start);
            deck.add(parse_card(text.substr(start, end - start)));
            start = text.find_first_not_of(gaps, end);
        }
        if (deck.size == 0) {
            throw tourney::BadInput("the deck holds no card");
        }
        return deck;
    }

    [[nodiscard]] std::string describe() const {
        std::string text;
        for (const Card card : std::span(cards).first(size)) {
            text += card_text(card) + " ";
        }
        return text + "(" + std::to_string(total) + ")";
    }

    [[nodiscard]] double strength() const { return total; }
    [[nodiscard]] bool beats(const Deck& other) const { return total > other.total; }

    static void play_heat(tourney::Seats<Deck> decks, std::span<double> scores,
                          tourney::Random& /*random*/) {
        for (std::size_t seat = 0; seat < decks.size(); ++seat) {
            scores[seat] = decks[seat].total;
        }
    }
};

}  // namespace

TOURNEY_CONTAINER(Deck)
