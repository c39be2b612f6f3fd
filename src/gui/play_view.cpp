#include "gui/play_view.hpp"

#include "core/session/gestures.hpp"

#include <QKeyEvent>
#include <QTimer>

namespace cellcade::gui {

PlayView::PlayView(QWidget* parent) : GridView(parent) {
    setMouseTracking(true);
    sheetModel().onEdited = [this](Point cell, std::string text) {
        // The game may change the sheet, which must wait until Qt has closed the editor.
        QTimer::singleShot(
            0, this, [this, edit = CellEdited{sheetModel().sheet()->name(), cell, std::move(text)}] { send(edit); });
    };
}

void PlayView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    GridView::selectionChanged(selected, deselected);
    const Sheet* sheet = sheetModel().sheet();
    if (sheet && sheet->layout.reportsSelection) {
        // The change may be part of showing a workbook, which the game must not replace just now.
        QTimer::singleShot(0, this, [this, event = Selected{sheet->name(), selectedRanges()}] { send(event); });
    }
}

void PlayView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    GridView::closeEditor(editor, hint);
    // As in any spreadsheet, Enter goes on down a column that is being filled in. On a board the game has the cursor.
    const Sheet* sheet = sheetModel().sheet();
    if (hint == QAbstractItemDelegate::SubmitModelCache && sheet != nullptr && !sheet->layout.takesKeys) {
        const Point below{currentCell().x, extentOf(currentCell()).bottom()};
        if (const Cell* next = sheetModel().cellAt(below); next != nullptr && next->kind == Cell::Kind::Editable) {
            select(next->range);
        }
    }
}

bool PlayView::dragSelects() const {
    const Sheet* sheet = sheetModel().sheet();
    return sheet != nullptr && (!sheet->layout.takesDrags || (frozen && sheet->layout.takesKeys));
}

bool PlayView::currentIs(Cell::Kind kind) const {
    const Cell* cell = sheetModel().cellAt(currentCell());
    return cell != nullptr && cell->kind == kind;
}

void PlayView::editCurrent() {
    if (currentIs(Cell::Kind::Editable) && !editing()) {
        select(extentOf(currentCell()));
        edit(currentIndex());
    }
}

bool PlayView::startsEditing(const QKeyEvent& key) const {
    const bool plain = !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return plain && !key.text().isEmpty() && key.text().front().isPrint() && currentIs(Cell::Kind::Editable);
}

bool PlayView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        auto& key = static_cast<QKeyEvent&>(*event);
        if (event->type() == QEvent::ShortcutOverride && !editing() && outranksShortcut(key)) {
            event->accept();
            return true;
        }
        // Tab is taken here, before it can move the focus.
        if (event->type() == QEvent::KeyPress && !editing() && offerKey(key)) {
            return true;
        }
    }
    return GridView::event(event);
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    Sheet* sheet = sheetModel().sheet();
    if (editing() || sheet == nullptr) {
        return;
    }
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (enter && currentIs(Cell::Kind::Editable)) {
        editCurrent();
    } else if (enter || (key == Qt::Key_Space && currentIs(Cell::Kind::Button))) {
        sheetModel().hold(Range::at(currentCell()));
        for (const Event& click : core::clickOn(*sheet, currentCell())) {
            send(click);
        }
    } else if ((key == Qt::Key_Delete || key == Qt::Key_Backspace) && currentIs(Cell::Kind::Editable)) {
        send(CellEdited{sheet->name(), extentOf(currentCell()).corner(), ""});
    } else {
        if (startsEditing(*event)) {
            select(extentOf(currentCell()));
        }
        GridView::keyPressEvent(event);
    }
}

std::optional<Point> PlayView::cellUnder(const QMouseEvent& event) const {
    const Sheet* sheet = sheetModel().sheet();
    const bool inside = sheet != nullptr &&
                        placement().rect(sheet->bounds()).contains((event.position() * placement().density).toPoint());
    return inside ? std::optional(nearestCell(event.position())) : std::nullopt;
}

void PlayView::mousePressEvent(QMouseEvent* event) {
    const std::optional<Point> cell = cellUnder(*event);
    if (!cell || press_) {
        return;
    }
    const Cell* target = sheetModel().cellAt(*cell);
    const bool onButton = target != nullptr && target->kind == Cell::Kind::Button;
    selecting_ = !onButton && dragSelects();
    if (!onButton) {
        GridView::mousePressEvent(event);
        onActivated();
    }
    dragged_ = *cell;
    press_ = core::pressOn(*sheetModel().sheet(), *cell, event->button() == Qt::RightButton);
    if (press_) {
        send(Event(*press_));
    }
}

void PlayView::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Point> cell = cellUnder(*event);
    if (cell && extentOf(*cell).contains(currentCell()) && currentIs(Cell::Kind::Editable) &&
        !sheetModel().sheet()->layout.takesKeys) {
        editCurrent();
    } else {
        mousePressEvent(event);
    }
}

void PlayView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        const std::optional<Point> cell = cellUnder(*event);
        const Cell* target = cell ? sheetModel().cellAt(*cell) : nullptr;
        const bool clickable =
            target != nullptr && target->kind == Cell::Kind::Button && target->look != ButtonLook::Disabled;
        viewport()->setCursor(clickable ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    // A game may take over a drag that began on one of its pieces.
    if (selecting_ && dragSelects()) {
        GridView::mouseMoveEvent(event);
    }
    dragTo(nearestCell(event->position()));
}

void PlayView::dragTo(Point cell) {
    const Pointer* pointer = press_ ? std::get_if<Pointer>(&*press_) : nullptr;
    const Sheet* sheet = sheetModel().sheet();
    if (pointer != nullptr && sheet != nullptr && sheet->name() == pointer->sheet &&
        std::exchange(dragged_, cell) != cell) {
        send(Pointer{Pointer::Phase::Drag, pointer->sheet, cell, pointer->secondary});
    }
}

void PlayView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(selecting_, false)) {
        GridView::mouseReleaseEvent(event);
    }
    if (const std::optional<Event> press = std::exchange(press_, std::nullopt)) {
        send(core::releaseOf(*press, dragged_));
    }
}

} // namespace cellcade::gui
