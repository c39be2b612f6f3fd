#include "gui/grid_view.hpp"

#include "gui/grid_header.hpp"

#include <QAbstractButton>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>
#include <QWheelEvent>

#include <cmath>

namespace cellcade::gui {
namespace {

constexpr double smallestScale = 0.02;

/// The scroll position nearest to `scroll` that shows [start, end), or its start if it is too long.
int scrollToShow(int scroll, int start, int end, int extent) {
    return std::min(start, std::max(scroll, end - extent));
}

Range spanning(Range one, Range other) {
    const Point corner{std::min(one.x, other.x), std::min(one.y, other.y)};
    return {corner.x, corner.y, std::max(one.right(), other.right()) - corner.x,
            std::max(one.bottom(), other.bottom()) - corner.y};
}

} // namespace

GridView::GridView(QWidget* parent)
    : QTableView(parent),
      model_(new SheetModel(this)),
      letters_(new GridHeader(Qt::Horizontal, this)),
      numbers_(new GridHeader(Qt::Vertical, this)) {
    setHorizontalHeader(letters_);
    setVerticalHeader(numbers_);
    QTableView::setModel(model_);
    setFrameShape(NoFrame);
    // The stock corner button takes its size from the stock geometry.
    findChild<QAbstractButton*>()->setFixedSize(0, 0);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | AnyKeyPressed);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    painter_.pictures().readInBackground();
}

void GridView::showSheet(Sheet* sheet, const render::Theme& theme) {
    model_->show(sheet, theme);
    if (sheet == nullptr) {
        layout_.cursor.reset();
        return;
    }
    const std::optional<Range> cursor = std::exchange(layout_.cursor, sheet->layout.cursor);
    if (sheet->size() != size_ || sheet->layout != layout_) {
        // A zoom that the user set is a size of cell, whatever the sheet now calls 100%.
        if (zoom_) {
            *zoom_ *=
                static_cast<double>(std::max(1, layout_.columns.usual())) / std::max(1, sheet->layout.columns.usual());
        }
        size_ = sheet->size();
        layout_ = sheet->layout;
        updateGeometries();
    }
    if (layout_.cursor && layout_.cursor != cursor) {
        select(*layout_.cursor);
    }
}

double GridView::largestScale() const {
    constexpr double largestPixelCell = 64;
    return std::max(4.0, largestPixelCell / std::max(1, std::min(layout_.columns.usual(), layout_.rows.usual())));
}

double GridView::fittedScale(QSize surface) const {
    const QSize natural = render::naturalSize(*model_->sheet());
    const double toWidth = static_cast<double>(surface.width()) / natural.width();
    if (layout_.fit == Fit::None) {
        return devicePixelRatioF();
    }
    if (layout_.fit == Fit::Width) {
        // A list grows only in a large window.
        constexpr double usualWidth = 1280;
        return std::min(toWidth, devicePixelRatioF() * std::max(1.0, window()->width() / usualWidth));
    }
    const double whole = std::min(toWidth, static_cast<double>(surface.height()) / natural.height());
    // Pixel art is crispest when all cells are alike, which is worth a little room.
    const double cell = whole * layout_.columns.usual();
    const bool snaps = layout_.gridLines == GridLines::Everywhere && std::floor(cell) > 0.93 * cell;
    return snaps ? std::floor(cell) / layout_.columns.usual() : whole;
}

int GridView::widthToFit(int height) const {
    const Sheet& sheet = *model_->sheet();
    const int natural = render::naturalSize(sheet).width();
    if (layout_.fit != Fit::Whole) {
        return numbers_->thickness() + natural + verticalScrollBar()->sizeHint().width();
    }
    const double density = devicePixelRatioF();
    const double scale = fittedScale({INT32_MAX, static_cast<int>((height - letters_->thickness()) * density)});
    return numbers_->thickness() + static_cast<int>(std::ceil(natural * scale / density));
}

int GridView::heightToFit(int width) const {
    const double density = devicePixelRatioF();
    const double scale = fittedScale({static_cast<int>((width - numbers_->thickness()) * density), INT32_MAX});
    const double natural = render::naturalSize(*model_->sheet()).height();
    return letters_->thickness() + static_cast<int>(std::ceil(natural * scale / density));
}

void GridView::updateGeometries() {
    if (placing_ || model_->sheet() == nullptr) {
        return;
    }
    const QScopedValueRollback guard(placing_, true);
    // Bars that came and went with the need for them would change the scale that decides the need.
    setHorizontalScrollBarPolicy(zoom_ || layout_.fit == Fit::None ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(zoom_ || layout_.fit != Fit::Whole ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setViewportMargins(numbers_->thickness(), letters_->thickness(), 0, 0);
    const QRect area = viewport()->geometry();
    letters_->setGeometry(area.left(), area.top() - letters_->thickness(), area.width(), letters_->thickness());
    numbers_->setGeometry(area.left() - numbers_->thickness(), area.top(), numbers_->thickness(), area.height());

    const double density = devicePixelRatioF();
    const QSize surface(static_cast<int>(area.width() * density), static_cast<int>(area.height() * density));
    placement_ =
        render::Placement(*model_->sheet(), zoom_ ? *zoom_ * density : std::max(fittedScale(surface), 1e-6), density);
    const auto arrange = [&](render::Axis& axis, std::optional<int> stretched, QScrollBar& bar, int extent) {
        if (stretched) {
            axis.stretch(*stretched, extent);
        }
        bar.setRange(0, std::max(0, axis.length() - extent));
        bar.setPageStep(extent);
        bar.setSingleStep(qRound(24 * density));
    };
    arrange(placement_.columns, layout_.stretchColumn, *horizontalScrollBar(), surface.width());
    arrange(placement_.rows, layout_.stretchRow, *verticalScrollBar(), surface.height());
    scrollContentsBy(0, 0);
    onViewChanged();
}

void GridView::scrollContentsBy(int /*dx*/, int /*dy*/) {
    placement_.scroll = {horizontalScrollBar()->value(), verticalScrollBar()->value()};
    updateEditorGeometries();
    repaintAll();
}

void GridView::repaintAll() {
    viewport()->update();
    letters_->viewport()->update();
    numbers_->viewport()->update();
}

void GridView::setZoom(std::optional<double> zoom, std::optional<QPointF> anchor) {
    const QPointF pixel = anchor.value_or(QPointF()) * placement_.density;
    const QPointF onSheet = (pixel + placement_.scroll) / placement_.scale;
    zoom_ = zoom ? std::optional(std::clamp(*zoom, smallestScale, largestScale())) : std::nullopt;
    updateGeometries();
    if (anchor) {
        const QPoint scroll = (onSheet * placement_.scale - pixel).toPoint();
        horizontalScrollBar()->setValue(scroll.x());
        verticalScrollBar()->setValue(scroll.y());
    } else {
        scrollTo(currentIndex(), PositionAtCenter);
    }
}

void GridView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        setZoom(scale() * std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
    } else {
        QTableView::wheelEvent(event);
    }
}

void GridView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    if (model_->sheet() == nullptr) {
        painter.fillRect(viewport()->rect(), QColor(model_->theme()[Color::Paper]));
        return;
    }
    if (placement_.density != devicePixelRatioF()) {
        updateGeometries(); // The window has moved to another screen.
    }
    const double density = placement_.density;
    const QSize surface(static_cast<int>(std::ceil(viewport()->width() * density)),
                        static_cast<int>(std::ceil(viewport()->height() * density)));
    if (frame_.size() != surface) {
        frame_ = QImage(surface, QImage::Format_RGB32);
    }
    frame_.setDevicePixelRatio(1);
    model_->guarded([&] {
        render::holdForView(*model_->sheet(), placement_.visible(surface));
        painter_.paint(frame_, *model_->sheet(), placement_, model_->theme());
    });
    if (painter_.pictures().takeIncomplete()) {
        QTimer::singleShot(10, viewport(), [this] { viewport()->update(); });
    }
    QPainter overlay(&frame_);
    paintSelection(overlay);
    overlay.end();
    frame_.setDevicePixelRatio(density);
    painter.drawImage(0, 0, frame_);
}

void GridView::paintSelection(QPainter& painter) const {
    const QColor accent(model_->theme()[Color::Accent]);
    const int width = qRound(2 * placement_.density);
    for (const Range range : selectedRanges()) {
        const QRect box = placement_.rect(range)
                              .adjusted(-1, -1, 0, 0)
                              .intersected(frame_.rect().adjusted(-width, -width, width, width));
        const Cell* merged = model_->sheet()->cellAt(range.corner());
        if (range != (merged ? merged->range : Range::at(range.corner())) && range != layout_.cursor) {
            painter.fillRect(box, QColor(accent.red(), accent.green(), accent.blue(), 36));
        }
        // The frame goes round a cell that it would otherwise hide.
        const int out = std::min(box.width(), box.height()) < 5 * width ? width : 0;
        const QRect outer = box.adjusted(-out, -out, out, out);
        for (const QRect side : QRegion(outer).subtracted(outer.adjusted(width, width, -width, -width))) {
            painter.fillRect(side, accent);
        }
    }
}

Range GridView::extentOf(Point cell) const {
    const Cell* merged = model_->cellAt(cell);
    return merged ? merged->range : Range::at(cell);
}

Point GridView::nearestCell(QPointF place) const {
    const QPointF pixel = place * placement_.density;
    const Point cell = placement_.cellAt({static_cast<int>(pixel.x()), static_cast<int>(pixel.y())});
    return {std::min(cell.x, size_.width - 1), std::min(cell.y, size_.height - 1)};
}

QModelIndex GridView::indexAt(const QPoint& place) const {
    return model_->indexOf(extentOf(nearestCell(place)).corner());
}

QRect GridView::visualRect(const QModelIndex& index) const {
    if (!index.isValid()) {
        return {};
    }
    const QRect box = placement_.rect(extentOf(SheetModel::pointOf(index)));
    const auto inWindow = [&](int pixel) { return static_cast<int>(std::ceil(pixel / placement_.density)); };
    const QPoint corner(inWindow(box.x()), inWindow(box.y()));
    return {corner, QSize(std::max(1, inWindow(box.right() + 1) - corner.x()),
                          std::max(1, inWindow(box.bottom() + 1) - corner.y()))};
}

void GridView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    if (!index.isValid()) {
        return;
    }
    const Range range = extentOf(SheetModel::pointOf(index));
    if (hint != PositionAtCenter) {
        reveal(range);
        return;
    }
    const QPoint middle = placement_.rect(range).center() + placement_.scroll;
    horizontalScrollBar()->setValue(middle.x() - horizontalScrollBar()->pageStep() / 2);
    verticalScrollBar()->setValue(middle.y() - verticalScrollBar()->pageStep() / 2);
}

void GridView::reveal(Range range) {
    const QRect box = placement_.rect(range).translated(placement_.scroll);
    QScrollBar& across = *horizontalScrollBar();
    QScrollBar& down = *verticalScrollBar();
    across.setValue(scrollToShow(across.value(), box.left(), box.right() + 1, across.pageStep()));
    // Near the top, the headings come into view too.
    down.setValue(
        box.bottom() < down.pageStep() ? 0 : scrollToShow(down.value(), box.top(), box.bottom() + 1, down.pageStep()));
}

void GridView::select(Range range) {
    range = range.intersection(Range::at({}, size_));
    if (!range.empty()) {
        const QModelIndex corner = model_->indexOf(range.corner());
        selectionModel()->setCurrentIndex(corner, QItemSelectionModel::NoUpdate);
        selectionModel()->select({corner, model_->indexOf({range.right() - 1, range.bottom() - 1})},
                                 QItemSelectionModel::ClearAndSelect);
        reveal(range);
    }
}

std::vector<Range> GridView::selectedRanges() const {
    std::vector<Range> ranges;
    for (const QItemSelectionRange& selected : selectionModel()->selection()) {
        const Range range{selected.left(), selected.top(), selected.width(), selected.height()};
        // Reading a cell outside the view would make a lazy sheet paint again, twice a frame.
        const Cell* merged = model_->sheet() ? model_->sheet()->cellAt(range.corner()) : nullptr;
        ranges.push_back(merged ? spanning(range, merged->range) : range);
    }
    return ranges;
}

void GridView::setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) {
    const Range range = spanning(extentOf(nearestCell(rect.topLeft())), extentOf(nearestCell(rect.bottomRight())));
    selectionModel()->select(
        {model_->indexOf(range.corner()), model_->indexOf({range.right() - 1, range.bottom() - 1})}, command);
}

QRegion GridView::visualRegionForSelection(const QItemSelection& /*selection*/) const {
    return viewport()->rect();
}

std::optional<Point> GridView::nextControl(Point from, bool forward) const {
    const auto order = [&](Point cell) { return (std::int64_t{cell.y} * size_.width + cell.x) * (forward ? 1 : -1); };
    // Going round: those after `from` come first.
    const auto rank = [&](Point cell) { return std::pair(order(cell) <= order(from), order(cell)); };
    std::optional<Point> next;
    model_->hold(spanning(placement_.visible(frame_.size()), {0, from.y - 2, size_.width, 5}));
    for (const Cell& cell : model_->sheet()->cells()) {
        const bool control =
            cell.kind == Cell::Kind::Editable || (cell.kind == Cell::Kind::Button && cell.look != ButtonLook::Disabled);
        if (control && !cell.range.empty() && (!next || rank(cell.range.corner()) < rank(*next))) {
            next = cell.range.corner();
        }
    }
    return next;
}

QModelIndex GridView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (model_->sheet() == nullptr || !currentIndex().isValid()) {
        return model_->indexOf({});
    }
    const Range here = extentOf(currentCell());
    const bool far = modifiers.testFlag(Qt::ControlModifier);
    const int page = std::max(1, placement_.visible(frame_.size()).height - 1);
    const Point last{size_.width - 1, size_.height - 1};
    Point to = currentCell();
    switch (action) {
    case MoveUp:
        to.y = far ? 0 : here.y - 1;
        break;
    case MoveDown:
        to.y = far ? last.y : here.bottom();
        break;
    case MoveLeft:
        to.x = far ? 0 : here.x - 1;
        break;
    case MoveRight:
        to.x = far ? last.x : here.right();
        break;
    case MoveHome:
        to = {0, far ? 0 : to.y};
        break;
    case MoveEnd:
        to = {last.x, far ? last.y : to.y};
        break;
    case MovePageUp:
        to.y -= page;
        break;
    case MovePageDown:
        to.y += page;
        break;
    case MoveNext:
        to = nextControl(here.corner(), true).value_or(Point{here.right(), to.y});
        break;
    case MovePrevious:
        to = nextControl(here.corner(), false).value_or(Point{here.x - 1, to.y});
        break;
    }
    return model_->indexOf({std::clamp(to.x, 0, last.x), std::clamp(to.y, 0, last.y)});
}

// The stock versions of these list every selected or changed cell.

void GridView::selectionChanged(const QItemSelection& /*selected*/, const QItemSelection& /*deselected*/) {
    repaintAll();
    onViewChanged();
}

void GridView::dataChanged(const QModelIndex& /*first*/, const QModelIndex& /*last*/, const QList<int>& /*roles*/) {
    viewport()->update();
}

void GridView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    onViewChanged();
}

} // namespace cellcade::gui
