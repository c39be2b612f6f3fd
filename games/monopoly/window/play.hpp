#pragma once

#include "monopoly/window/preferences.hpp"
#include "monopoly/window/sitting.hpp"

namespace monopoly {

/// A token on its way. The roll is only foreseen: it is played when the token arrives.
struct Walk {
    Dice dice;
    int steps = 0;
    int ticks = 0;

    void persist(cellcade::Archive& archive);
};

/// A sitting as people take part in it: what they have in hand, what they may do, and the pace of the computers.
class Play {
public:
    /// What the game is waiting for.
    enum class Stage : std::uint8_t {
        Halted, ///< For the user to mend the `halt`.
        Module, ///< For leave to load an outside player.
        Walking,
        Computer,
        Drafting, ///< For the actor to put a trade together.
        Holding,  ///< For the actor to let the game go on.
        Asking,   ///< For the actor to answer Table::phase.
        Over,
    };

    explicit Play(Sitting sitting) : sitting_(std::move(sitting)) {}

    const Sitting& sitting() const { return sitting_; }
    const Table& table() const { return sitting_.table(); }
    Stage stage() const;
    /// The person for whom the controls act, or `bank` if no person is in the game.
    int actor() const;
    /// The deed whose card is shown.
    int selected() const { return selected_; }
    const std::optional<Trade>& draft() const { return draft_; }
    const std::string& halt() const { return halt_; }
    /// Where a token is shown, and what the dice show.
    Token token(int seat, Speed speed) const;
    Dice dice() const { return walk_ ? walk_->dice : table().dice; }

    /// The actor's bid as it stands.
    Move bid() const;
    /// The move that "build", "sell" or "mortgage" would make on the selected deed.
    Move deedMove(std::string_view action) const;
    /// Why the owner of the move's deed cannot make it here and now; empty if it can.
    std::string_view objectionToDeedMove(const Move& move) const;

    // Those that act for a person throw Error, having changed nothing, if the rules or the stage forbid it.

    /// Returns whether anything changed.
    bool tick(Speed speed);
    void act(std::string_view action, Speed speed, cellcade::Context& context);
    /// Shows a deed, and while drafting puts it in the trade or takes it out.
    void click(int deed);
    /// The bid, or the cash that the actor pays in the draft.
    void setAmount(int amount);
    void stop(std::string reason) { halt_ = std::move(reason); }
    void adoptModules(const LineUp& loaded) { sitting_.adoptModules(loaded); }

    void persist(cellcade::Archive& archive);

private:
    bool isHolding() const;
    void moveComputer(Speed speed);
    bool startWalk(const Journal& foreseen, Speed speed);
    void arrive(Speed speed);
    void follow(std::size_t firstEntry, Speed speed);
    void commit(int seat, const Move& move, Speed speed, cellcade::Context& context);
    void answer(std::string_view action, Speed speed, cellcade::Context& context);
    void raiseCash(Speed speed, cellcade::Context& context);
    void hold(bool drafts);
    void editDraft(std::string_view action, Speed speed, cellcade::Context& context);
    void pick(int deed);
    void adjust(int change);
    void browse(int direction);

    Sitting sitting_;
    int selected_ = 1;
    /// Whether the user chose the selected deed, so that it should not follow the tokens.
    bool pinned_ = false;
    std::optional<Walk> walk_;
    /// Ticks before a computer moves.
    int pause_ = 0;
    /// A person who is not yet done with the time between two rolls.
    int holder_ = bank;
    std::optional<Trade> draft_;
    /// 0 until the actor changes the suggested bid.
    int bidLimit_ = 0;
    std::string halt_;
};

} // namespace monopoly
