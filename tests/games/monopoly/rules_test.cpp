#include "monopoly/rules/legality.hpp"
#include "monopoly/rules/odds.hpp"
#include "position.hpp"
#include "support/catch.hpp"

namespace monopoly {
namespace {

int cashOf(const Game& game, int seat) {
    return game.table().seats[seat].cash;
}

bool allows(const Game& game, int seat, const Move& move) {
    return objection(game.table(), seat, move).empty();
}

/// What seat 0 pays on reaching a square with a 7.
int rentAt(Position position, int square) {
    const int earned = square < 7 ? salary : 0;
    return 1500 + earned - cashOf(position.afterRoll((square + 33) % squareCount, {3, 4}), 0);
}

/// The game after seat 0 has reached a card square and drawn the card at that place in its file.
Game afterCard(Position position, int square, int card) {
    position.secrets.decks[board()[square].deck()].top = card;
    return position.afterRoll(square - 3, {1, 2});
}

TEST_CASE("The board has the classic totals") {
    CHECK(sizeOf(board().deeds) == 28);
    CHECK(board().priceOf(board().deeds) == 5690);
    CHECK(board().wholeGroupsIn(oranges | only(boardwalk) | board().groups[utilityGroup].deeds) == oranges);
    CHECK(board()[parkPlace].interest() == 18);
}

TEST_CASE("Rent follows groups, buildings and mortgages") {
    Position position;
    position.seat(1).deeds = only(boardwalk) | only(reading) | only(15) | only(25) | only(electric);
    CHECK(rentAt(position, boardwalk) == 50);
    CHECK(rentAt(position, 15) == 100);
    CHECK(rentAt(position, electric) == 28);
    position.seat(1).deeds |= blues | only(28);
    position.table.mortgaged = only(parkPlace) | only(reading) | only(28);
    CHECK(rentAt(position, boardwalk) == 100);
    CHECK(rentAt(position, parkPlace) == 0);
    CHECK(rentAt(position, 15) == 100);
    CHECK(rentAt(position, electric) == 70);
    position.table.mortgaged = 0;
    position.table.levels[boardwalk] = 1;
    CHECK(rentAt(position, boardwalk) == 200);
    CHECK(rentAt(position, parkPlace) == 70);
    position.build(blues, hotelLevel);
    CHECK(rentAt(position, parkPlace) == 1500);
    CHECK(rentAt(position, 4) == 200);
    CHECK(rentAt(position, 38) == 100);
}

TEST_CASE("Cards move, pay and charge") {
    Position position;
    position.seat(1).deeds = only(reading) | only(electric);
    CHECK(cashOf(afterCard(position, 36, 0), 0) == 1700);
    CHECK(cashOf(afterCard(position, 36, 5), 0) == 1700 - 50);
    CHECK(cashOf(afterCard(position, 7, 8), 0) == 1300);
    CHECK(afterCard(position, 36, 8).table().seats[0].token.square == goSquare); // Back to a Chest, and on.
    CHECK(afterCard(position, 36, 9).table().seats[0].token.jailed());
    CHECK(cashOf(afterCard(position, 36, 9), 0) == 1500);
    CHECK(afterCard(position, 7, 10).table().seats[0].cards == releaseCard(0));
    CHECK(cashOf(afterCard(position, 7, 14), 0) == 1400);
    CHECK(cashOf(afterCard(position, 7, 14), 2) == 1550);
    CHECK(cashOf(afterCard(position, 17, 14), 0) == 1520);

    cellcade::Random dice = position.secrets.dice;
    CHECK(cashOf(afterCard(position, 7, 7), 0) == 1500 - 10 * Dice::thrown(dice).total());

    position.seat(0).deeds = blues;
    position.table.levels[parkPlace] = 4;
    position.table.levels[boardwalk] = hotelLevel;
    CHECK(cashOf(afterCard(position, 7, 15), 0) == 1500 - 4 * 25 - 100);
    CHECK(cashOf(afterCard(position, 17, 15), 0) == 1500 - 4 * 40 - 115);

    position.seat(2).cards = releaseCard(0);
    CHECK(cashOf(afterCard(position, 7, 10), 0) == 1550); // The held card is not in the deck.
}

TEST_CASE("Doubles roll again, and the third means jail") {
    Position position;
    CHECK(position.afterRoll(0, {5, 5}).table().current == 0);
    CHECK(position.afterRoll(0, {4, 6}).table().current == 1);
    CHECK(position.afterRoll(20, {5, 5}).table().current == 1);
    position.seat(0).token.doubles = 2;
    const Game game = position.afterRoll(38, {1, 1});
    CHECK(game.table().seats[0].token.jailed());
    CHECK(cashOf(game, 0) == 1500);
    CHECK(game.table().current == 1);
}

TEST_CASE("Jail is left by a double, a card or the fine") {
    Position position;
    position.seat(0).token.imprison();
    CHECK(position.afterRoll(jailSquare, {4, 6}).table().seats[0].token.tries == 2);
    const Game escaped = position.afterRoll(jailSquare, {5, 5});
    CHECK(escaped.table().seats[0].token.square == 20);
    CHECK(escaped.table().current == 1);

    Game paid = position.game();
    CHECK_FALSE(allows(paid, 0, Move::useCard()));
    paid.play(0, Move::payFine());
    paid.play(0, Move::roll());
    CHECK(cashOf(paid, 0) == 1450);
    CHECK(paid.table().current == 0);

    position.seat(0).token.tries = 1;
    position.seat(0).cash = 0;
    position.seat(0).deeds = only(reading);
    Game last = position.afterRoll(jailSquare, {4, 6});
    CHECK(last.table().phase == Phase::Debt);
    last.play(0, Move::mortgage(reading));
    CHECK(cashOf(last, 0) == 50);
    CHECK(last.table().seats[0].token.square == 20);
}

TEST_CASE("A declined deed goes to the highest limit, for a dollar over the next") {
    Game game = Position().afterRoll(32, {3, 4});
    game.play(0, Move::decline());
    CHECK_FALSE(allows(game, 1, Move::bid(10)));
    CHECK_FALSE(allows(game, 0, Move::bid(1501)));
    game.play(0, Move::bid(300));
    CHECK(game.table().auction.price == 1);
    game.play(1, Move::lastBid(300));
    CHECK(game.table().auction.leader == 0);
    CHECK_FALSE(allows(game, 2, Move::bid(300)));
    game.play(2, Move::bid(900));
    game.play(0, Move::decline());
    CHECK(game.table().owners[boardwalk] == 2);
    CHECK(cashOf(game, 2) == 1500 - 301);
    CHECK(game.table().current == 1);
}

TEST_CASE("House rules") {
    Position position;
    position.table.rules = {.parkingPot = true, .noAuctions = true, .doubleSalary = true};
    CHECK(cashOf(position.afterRoll(37, {1, 2}), 0) == 1900);
    CHECK(position.afterRoll(1, {1, 2}).table().pot == 200);
    Game game = position.afterRoll(0, {1, 2});
    game.play(0, Move::decline());
    CHECK(game.table().phase == Phase::Roll);
    position.table.pot = 350;
    CHECK(cashOf(position.afterRoll(17, {1, 2}), 0) == 1850);
    CHECK(cashOf(Position().afterRoll(37, {1, 2}), 0) == 1700);
}

TEST_CASE("Building is even, on whole groups with no mortgage, and in anyone's turn") {
    Position position;
    position.seat(1).deeds = oranges | browns | only(boardwalk);
    position.table.mortgaged = only(baltic);
    Game game = position.game();
    CHECK_FALSE(allows(game, 1, Move::build(boardwalk)));
    CHECK_FALSE(allows(game, 1, Move::build(mediterranean)));
    CHECK_FALSE(allows(game, 0, Move::build(newYork)));
    game.play(1, Move::build(newYork));
    CHECK_FALSE(allows(game, 1, Move::build(newYork)));
    CHECK_FALSE(allows(game, 1, Move::mortgage(stJames)));
    CHECK_FALSE(allows(game, 1, Move::offer({.from = 1, .to = 0, .give = only(stJames)})));
    game.play(1, Move::sell(newYork));
    CHECK(cashOf(game, 1) == 1450);
}

TEST_CASE("The house shortage") {
    Position position;
    position.seat(0).deeds = blues;
    position.seat(1).deeds = board().groups[1].deeds | board().groups[2].deeds;
    position.seat(2).deeds = oranges;
    position.build(position.seat(1).deeds, 4);
    position.build(oranges, 2);

    SECTION("the last houses are auctioned among those who can build") {
        Game game = position.game();
        game.play(2, Move::build(newYork));
        REQUIRE(game.table().phase == Phase::Auction);
        CHECK_FALSE(allows(game, 0, Move::bid(150, boardwalk)));
        game.play(0, Move::bid(400, boardwalk));
        game.play(2, Move::lastBid(250, newYork));
        CHECK(game.table().levels[boardwalk] == 1);
        CHECK(game.table().levels[newYork] == 2);
        CHECK(cashOf(game, 0) == 1500 - 251);
    }
    SECTION("with none left, builders wait until a hotel frees some") {
        position.build(blues, 1);
        Game game = position.game();
        CHECK_FALSE(allows(game, 0, Move::build(boardwalk)));
        game.play(1, Move::build(6));
        CHECK(game.table().houses == 4);
        CHECK(allows(game, 0, Move::build(boardwalk)));
    }
    SECTION("hotels come down to what there are houses for") {
        position.build(blues, hotelLevel);
        Game game = position.game();
        game.play(0, Move::sell(boardwalk));
        CHECK(game.table().levels[parkPlace] == 1);
        CHECK(game.table().levels[boardwalk] == 1);
        CHECK(cashOf(game, 0) == 1500 + 8 * 100);
    }
}

TEST_CASE("A mortgage taken over costs a tenth at once, and another if it is not lifted at once") {
    Position position;
    position.seat(1).deeds = only(boardwalk);
    position.table.mortgaged = only(boardwalk);
    position.secrets.nextDice = {4, 6};
    Game game = position.game();
    game.play(0, Move::offer({.from = 0, .to = 1, .take = only(boardwalk), .cash = 300}));
    game.play(1, Move::accept());
    CHECK(cashOf(game, 0) == 1180);
    CHECK(cashOf(game, 1) == 1800);
    CHECK(game.table().costToLift(boardwalk) == 200);
    game.play(0, Move::roll());
    game.play(0, Move::lift(boardwalk));
    CHECK(cashOf(game, 0) == 960);
}

TEST_CASE("Offers are limited, and a refused one cannot be made again") {
    Position position;
    position.seat(1).deeds = only(boardwalk);
    position.seat(0).deeds = only(baltic);
    Game game = position.game();
    const auto offer = [](int cash, Deeds give = 0) { return Move::offer({0, 1, give, only(boardwalk), cash}); };
    CHECK_FALSE(allows(game, 0, Move::offer({.from = 0, .to = 1, .cash = 100})));
    CHECK_FALSE(allows(game, 0, offer(1501)));
    CHECK_FALSE(allows(game, 0, offer(0, only(reading))));
    for (const int cash : {400, 500, 600}) {
        game.play(0, offer(cash));
        game.play(1, Move::decline());
        CHECK_FALSE(allows(game, 0, offer(cash)));
        CHECK_FALSE(allows(game, 0, offer(cash - 1)));
        CHECK(allows(game, 0, offer(0, only(baltic))) == (cash < 600));
    }
    CHECK_FALSE(allows(game, 0, offer(700)));
}

TEST_CASE("Bankruptcy") {
    Position position;
    position.seat(0) = {.cash = 10, .deeds = browns | only(reading), .cards = releaseCard(1)};
    position.table.mortgaged = only(reading);

    SECTION("is only for a debt that cannot be raised") {
        position.build(browns, 4);
        CHECK_FALSE(allows(position.afterRoll(1, {1, 2}), 0, Move::goBankrupt()));
    }
    SECTION("to a player hands over the estate, and its interest") {
        position.build(browns, 1);
        position.seat(1).deeds = blues;
        position.build(blues, 3);
        Game game = position.afterRoll(32, {3, 4});
        CHECK_FALSE(allows(game, 0, Move::offer({.from = 0, .to = 2, .give = only(reading)})));
        CHECK(allows(game, 0, Move::offer({.from = 0, .to = 2, .give = only(reading), .cash = -1400})));
        game.play(0, Move::goBankrupt());
        CHECK(cashOf(game, 1) == 1500 + 10 + 50 - 10);
        CHECK(game.table().seats[1].deeds == (blues | browns | only(reading)));
        CHECK(game.table().seats[1].cards == releaseCard(1));
        CHECK(game.table().seats[0].place == 3);
        CHECK(game.table().houses == houseCount - 6);
    }
    SECTION("to the bank auctions every deed, free of mortgage") {
        Game game = position.afterRoll(1, {1, 2});
        game.play(0, Move::goBankrupt());
        for (const int deed : {mediterranean, baltic, reading}) {
            CHECK(game.table().auction.square == deed);
            game.play(1, Move::bid(5));
            game.play(2, Move::decline());
        }
        CHECK(game.table().rents[reading] == 25);
        CHECK(game.table().current == 1);
    }
}

TEST_CASE("A game at its cap has no winner, and is placed by worth") {
    Position position;
    position.table.rules.maxRounds = 1;
    position.table.current = position.table.decider = 2;
    position.seat(1).deeds = only(baltic);
    position.secrets.nextDice = {4, 6};
    Game game = position.game();
    game.play(2, Move::roll());
    CHECK(game.table().capped());
    CHECK(game.table().seats[1].place == 1);
    CHECK(game.table().seats[2].place == 3);
}

TEST_CASE("Landing odds agree with the Markov chain") {
    constexpr int rolls = 4'000'000;
    const auto near = [](std::int64_t count, double percent) {
        return std::abs(100.0 * count / rolls - percent) < 0.06;
    };
    const Landings quick = countLandings(board(), JailStay::Short, rolls, cellcade::Random(1));
    CHECK(near(quick[24], 3.186));
    CHECK(near(quick[7], 0.865));
    CHECK(near(quick[inJail], 3.950));
    CHECK(quick[30] == 0);
    CHECK(near(countLandings(board(), JailStay::Long, rolls, cellcade::Random(1))[inJail], 9.386));
}

} // namespace
} // namespace monopoly
