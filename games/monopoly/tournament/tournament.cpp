#include "monopoly/tournament/tournament.hpp"

#include <cellcade/archive.hpp>
#include <cellcade/batch.hpp>
#include <cellcade/text.hpp>

#include <cmath>
#include <numeric>

namespace monopoly {
namespace {

using cellcade::Error;

Match seatAndDeal(const Board& board, const Tournament& tournament, std::int64_t game, std::span<int> entrants) {
    cellcade::Random random(tournament.seed, game);
    entrants = entrants.first(tournament.lineUp.size());
    std::iota(entrants.begin(), entrants.end(), 0);
    random.shuffle(entrants);
    return {board, tournament.rules, static_cast<int>(entrants.size()), random};
}

struct Piece {
    Tally tally;
    /// One for each Record.
    std::vector<std::string> texts;
};

} // namespace

void Tournament::persist(cellcade::Archive& archive) {
    archive.field("seed", seed);
    archive.field("games", games, 1, mostGames);
    archive.field("rules", rules);
    archive.field("lineUp", lineUp);
    archive.require(std::ssize(lineUp) >= fewestSeats && std::ssize(lineUp) <= mostSeats, "it has 2 to 8 players");
}

Shard Shard::parse(std::string_view text) {
    const std::vector<std::string_view> parts = cellcade::split(text, '/');
    const Shard shard{cellcade::parseNumber<std::int64_t>(parts.front()).value_or(0),
                      cellcade::parseNumber<std::int64_t>(parts.back()).value_or(0)};
    if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count || shard.count > mostShards) {
        throw Error("a shard is I/N, with I from 1 to N and N up to {}, not \"{}\"", mostShards, text);
    }
    return shard;
}

Fixture::Fixture(const Board& board, const Tournament& tournament, std::int64_t game)
    : number(game), match(seatAndDeal(board, tournament, game, entrants)) {}

Players Fixture::players(const LineUp& lineUp) const {
    Players seated{};
    for (std::size_t seat = 0; seat < lineUp.size(); ++seat) {
        seated[seat] = lineUp[entrants[seat]].player.get();
    }
    return seated;
}

void Tally::add(const Fixture& finished) {
    const Table& table = finished.match.table();
    ++games;
    turns += table.turns;
    rounds += table.round;
    ++(table.capped() ? capped : wins[finished.entrants[firstOf(table.solvent)]]);
    for (int seat = 0; seat < table.seatCount; ++seat) {
        places[finished.entrants[seat]] += table.seats[seat].place;
    }
}

Tally& Tally::operator+=(const Tally& other) {
    games += other.games;
    capped += other.capped;
    turns += other.turns;
    rounds += other.rounds;
    for (int entrant = 0; entrant < mostSeats; ++entrant) {
        wins[entrant] += other.wins[entrant];
        places[entrant] += other.places[entrant];
    }
    return *this;
}

double Tally::perGame(std::int64_t sum) const {
    return games == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(games);
}

std::array<double, 2> Tally::interval(int entrant) const {
    constexpr double z = 1.959963984540054;
    const auto trials = static_cast<double>(games);
    const auto won = static_cast<double>(wins[entrant]);
    const double centre = (won + z * z / 2) / (trials + z * z);
    const double margin = z * std::sqrt(won * (1 - perGame(wins[entrant])) + z * z / 4) / (trials + z * z);
    return {wins[entrant] == 0 ? 0 : centre - margin, wins[entrant] == games ? 1 : centre + margin};
}

void Tally::persist(cellcade::Archive& archive) {
    archive.field("games", games, 0, Tournament::mostGames);
    archive.field("capped", capped, 0, games);
    archive.field("turns", turns);
    archive.field("rounds", rounds);
    archive.field("wins", wins, 0, games);
    archive.field("places", places, 0, games * mostSeats);
}

void playOut(Fixture& fixture, const LineUp& lineUp, Journal* journal) {

    try {
        fixture.match.playOn(fixture.players(lineUp), journal);
    } catch (const Foul& foul) {
        throw Error("{} made a move against the rules in round {} of game {}: {}",
                    lineUp[fixture.entrants[foul.seat]].label, fixture.match.table().round, fixture.number,
                    foul.what());
    }
}

Tally playTournament(cellcade::Task& task, const Tournament& tournament, Shard shard, std::span<const Record> records) {
    for (const Entrant& entrant : tournament.lineUp) {
        if (!entrant.player) {
            throw Error("{} cannot play: {}", entrant.label,
                        entrant.isHuman() ? "a tournament is for computer players" : "its module is not loaded");
        }
    }
    const Board& board = standardBoard(task.resources());
    const bool journals = std::ranges::any_of(records, &Record::readsJournal);
    const std::int64_t before = shard.gamesBefore(tournament.games);
    const auto playPiece = [&](std::int64_t first, std::int64_t end) {
        Piece piece{.texts = std::vector<std::string>(records.size())};
        Journal journal;
        for (std::int64_t game = first; game < end; ++game) {
            Fixture fixture(board, tournament, before + game + 1);
            journal.clear();
            playOut(fixture, tournament.lineUp, journals ? &journal : nullptr);
            piece.tally.add(fixture);
            for (std::size_t index = 0; index < records.size(); ++index) {
                records[index].write(piece.texts[index], fixture, journal);
            }
        }
        return piece;
    };
    Tally total;
    // A piece is about a millisecond of work, and under a megabyte of log.
    cellcade::forEachPiece(task, shard.gamesIn(tournament.games), journals ? 4 : 32, "Playing", playPiece,
                           [&](const Piece& piece) {
                               total += piece.tally;
                               for (std::size_t index = 0; index < records.size(); ++index) {
                                   records[index].output->write(piece.texts[index]);
                               }
                           });
    return total;
}

} // namespace monopoly
