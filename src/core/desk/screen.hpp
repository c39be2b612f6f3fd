#pragma once

#include "core/session/effect.hpp"

#include <cellcade/game_info.hpp>

#include <vector>

namespace cellcade::core {

/// What the window shows: the launcher or a game.
class Screen {
public:
    virtual ~Screen() = default;

    virtual const GameInfo& info() const = 0;
    virtual void send(const Event& event) = 0;
    /// The sheets hold until the next call of anything else on this screen.
    virtual Workbook& workbook() = 0;
    /// Changes whenever the workbook may have.
    virtual std::uint64_t revision() const = 0;
};

/// Takes the effects that only a window can carry out.
using Outbox = std::vector<Effect>;

/// The link of a button on one of the engine's own sheets: "desk:VERB:ARGUMENT".
struct DeskLink {
    std::string verb;
    std::string argument;

    std::string text() const { return "desk:" + verb + ':' + argument; }

    static std::optional<DeskLink> parse(std::string_view action) {
        constexpr std::string_view prefix = "desk:";
        const std::size_t colon = action.find(':', prefix.size());
        if (!action.starts_with(prefix) || colon == std::string_view::npos) {
            return std::nullopt;
        }
        return DeskLink{std::string(action.substr(prefix.size(), colon - prefix.size())),
                        std::string(action.substr(colon + 1))};
    }
};

} // namespace cellcade::core
