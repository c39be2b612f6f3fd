#pragma once

#include "monopoly/window/preferences.hpp"

#include <cellcade/actions.hpp>
#include <cellcade/event.hpp>
#include <cellcade/workbook.hpp>

namespace monopoly {

/// A column for each personality and a row for each setting. The built-in ones can be copied, and the copies edited,
/// saved as files and removed. All that it edits is the option key::personalities.
class PersonalitiesSheet {
public:
    static constexpr std::string_view name = "Personalities";

    PersonalitiesSheet(const Preferences& preferences, cellcade::Resources& resources);

    static void declare(std::vector<cellcade::Action>& actions);

    void paint(cellcade::Workbook& book) const;
    /// Returns whether the action was one of its buttons.
    bool act(std::string_view action, cellcade::Context& context);
    void edit(const cellcade::CellEdited& edit, cellcade::Context& context);
    void open(const cellcade::FileOpened& file, cellcade::Context& context);

private:
    void paintColumn(cellcade::Sheet& sheet, int index) const;
    bool isTaken(const std::string& wanted) const;
    void add(Personality personality, cellcade::Context& context);
    /// In the lists of players too. An empty name takes it out of them.
    void rename(int index, const std::string& newName, cellcade::Context& context);
    void store(cellcade::Context& context) const;

    /// The built-in ones, then the user's.
    std::vector<Personality> all_;
    int builtInCount_;
    std::string fault_;
};

} // namespace monopoly
