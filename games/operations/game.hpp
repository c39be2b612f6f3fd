#pragma once

#include "operations/rules.hpp"

#include <cellcade/game.hpp>

namespace operations {

inline constexpr std::array<std::string_view, 6> tokenActions{"add", "subtract", "multiply", "divide", "power", "root"};

enum class Phase : std::uint8_t { Seating, Rolling, Tumbling, Choosing, Answering, Showing, Over };

/// All that the picture is made from.
struct State {
    Match match;
    Phase phase = Phase::Seating;
    int seat = 0;
    Turn turn;
    /// Ticks since the phase began, counted only while something waits for them.
    int clock = 0;
    bool typing = false;
    int misses = 0;
    /// Empty unless a hint is on show.
    std::optional<Outlook> hint;

    const Seat& player() const { return match.seats[seat]; }
    Number result() const { return match.rules.apply(match.numberOf(player()), turn.token, turn.roll); }
};

void paintBoard(const State& state, cellcade::Workbook& book);
/// The seat whose name is painted in this cell.
int seatAt(const State& state, cellcade::Point cell);

class Game {
public:
    explicit Game(cellcade::Context& context);

    void update(const cellcade::Event& event, cellcade::Context& context);
    void paint(cellcade::Workbook& book) const { paintBoard(state_, book); }
    void persist(cellcade::Archive& archive);
    cellcade::Status status() const;
    void carryOver(const Game& /*latest*/) { helped_ = true; }

private:
    void readOptions(cellcade::Context& context);
    void follow(std::string_view option, cellcade::Context& context);
    void reseat(const std::vector<Seat>& seats, cellcade::Context& context);
    void changeSeats(std::string_view action, cellcade::Context& context);
    void act(std::string_view action, cellcade::Context& context);
    void edit(const cellcade::CellEdited& edit, cellcade::Context& context);
    void tick(cellcade::Context& context);
    void enter(Phase phase);
    void begin(cellcade::Context& context);
    void roll(cellcade::Context& context);
    void choose(Token token, cellcade::Context& context);
    void spend(cellcade::Context& context);
    void passDie(cellcade::Context& context);
    Outlook outlookNow() const;
    std::optional<std::int64_t> bestHumanScore() const;

    State state_;
    /// By a hint or by undo, which rules out the score table.
    bool helped_ = false;
};

} // namespace operations
