#pragma once

#include <optional>
#include <string>

namespace cellcade::core {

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
