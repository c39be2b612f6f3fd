#pragma once

#include "core/desk/screen.hpp"
#include "core/session/session.hpp"
#include "core/storage/score_book.hpp"

namespace cellcade::core {

/// The actions "up", "down", "left", "right" and "play", on the keys that cabinets' encoders usually send.
std::vector<Action> stickActions();

// The screens that only a cabinet has. Each asks for the launcher when it is done.

/// A game that plays itself until it ends or its time is up. It leaves no score and no save.
class Demo final : public Screen {
public:
    static constexpr int seconds = 45;

    Demo(const Plugin& plugin, Settings& settings, Outbox& outbox);

    void send(const Event& event) override;
    int tickRate() const override { return info().ticksPerSecond; }
    Workbook& workbook() override;
    std::uint64_t revision() const override { return session_.revision(); }

private:
    Outbox* outbox_;
    Session session_;
};

/// Takes the initials for a score from a stick and one button, beside the table that it is in.
class Initials final : public Screen {
public:
    Initials(const GameInfo& game, std::uint64_t score, Settings& settings, Outbox& outbox);

    void send(const Event& event) override;
    int tickRate() const override { return ready_ ? 0 : 1; }
    Workbook& workbook() override;
    std::uint64_t revision() const override { return revision_; }

private:
    void press(std::string_view action);
    void paintTableOf(Sheet& sheet, const Score& own) const;

    const GameInfo* game_;
    Outbox* outbox_;
    ScoreBook scores_;
    std::uint64_t score_;
    std::string letters_ = "AAA";
    int place_ = 0;
    /// For its first second it ignores the player, who may still be firing.
    bool ready_ = false;
    std::uint64_t revision_ = 0;
    std::optional<std::uint64_t> paintedRevision_;
    Workbook workbook_;
};

} // namespace cellcade::core
