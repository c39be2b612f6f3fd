#include "monopoly/rules/odds.hpp"

#include "monopoly/rules/movement.hpp"

#include <cellcade/resources.hpp>

namespace monopoly {
namespace {

void travel(const Board& board, Token& token, int steps, cellcade::Random& random) {
    while (steps != 0) {
        token.advance(steps);
        const Square& square = board[token.square];
        const Card* card = square.drawsCard() ? &random.pick(board.decks[square.deck()]) : nullptr;
        if (square.kind == SquareKind::Arrest || (card && card->effect == Effect::Jail)) {
            token.imprison();
        }
        steps = card ? stepsFor(*card, board, token.square) : 0;
    }
}

} // namespace

Landings countLandings(const Board& board, JailStay stay, std::int64_t rolls, cellcade::Random random) {
    Landings landings{};
    Token token;
    for (std::int64_t roll = 0; roll < rolls; ++roll) {
        if (stay == JailStay::Short) {
            token.release();
        }
        const Dice dice = Dice::thrown(random);
        if (const Throw result = token.take(dice); result != Throw::Stays && result != Throw::Speeds) {
            travel(board, token, dice.total(), random);
        }
        ++landings[token.jailed() ? inJail : token.square];
    }
    return landings;
}

const Landings& usualLandings(cellcade::Resources& resources) {
    const Board& board = standardBoard(resources);
    return resources.shared("landings",
                            [&] { return countLandings(board, JailStay::Short, usualRolls, cellcade::Random()); });
}

} // namespace monopoly
