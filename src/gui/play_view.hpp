#pragma once

#include "gui/grid_view.hpp"

#include <cellcade/event.hpp>

namespace cellcade::gui {

/// A grid whose clicks, edits and keys reach a game.
class PlayView final : public GridView {
public:
    std::function<void(const Event&)> send;
    /// Offers a key to the game, and says whether it was taken.
    std::function<bool(const QKeyEvent&)> offerKey;
    /// Whether a key is for this view even if it is also a shortcut.
    std::function<bool(const QKeyEvent&)> outranksShortcut;
    /// The user has turned to this view.
    std::function<void()> onActivated;
    /// A real-time game is paused, and its board is only a sheet.
    bool frozen = false;

    explicit PlayView(QWidget* parent);

    /// Opens the editor on the current cell, if it can be edited.
    void editCurrent();
    /// Whether the key would start typing into the current cell.
    bool startsEditing(const QKeyEvent& key) const;

protected:
    bool event(QEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool dragSelects() const;
    bool currentIs(Cell::Kind kind) const;
    /// None for the empty cells beyond the sheet.
    std::optional<Point> cellUnder(const QMouseEvent& event) const;
    void dragTo(Point cell);

    /// The event that the pointer's button began, while it is down.
    std::optional<Event> press_;
    Point dragged_;
    bool selecting_ = false;
};

} // namespace cellcade::gui
