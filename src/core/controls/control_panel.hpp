#pragma once

#include "core/controls/bindings.hpp"
#include "core/desk/desk_link.hpp"

#include <set>

namespace cellcade::core {

/// The Controls sheet, where actions get their keys, and the Input test sheet, which shows what is held.
class ControlPanel {
public:
    static constexpr std::string_view controlsSheet = "Controls";
    static constexpr std::string_view testSheet = "Input test";

    explicit ControlPanel(Bindings& bindings) : bindings_(&bindings) {}

    /// Changes whenever the sheets may have.
    std::uint64_t revision() const { return revision_; }
    void paint(Workbook& book) const;

    /// False if the link is not from these sheets.
    bool follow(const DeskLink& link);

    /// Whether the next key or button is to be given to an action.
    bool listening() const { return listening_.has_value(); }
    /// Every key and pad button, by name, as it goes down or up.
    void noteKey(const std::string& key, bool down);
    void releaseAll();
    void setPads(std::vector<std::string> names);

private:
    void paintAction(Sheet& sheet, int y, const Action& action) const;
    void paintTest(Sheet& sheet, const std::string& mode) const;

    Bindings* bindings_;
    /// The link of the button that is waiting for a key.
    std::optional<DeskLink> listening_;
    std::vector<std::string> pads_;
    /// The latest first, whether or not they are still down.
    std::vector<std::string> recent_;
    std::set<std::string> held_;
    std::uint64_t revision_ = 0;
};

} // namespace cellcade::core
