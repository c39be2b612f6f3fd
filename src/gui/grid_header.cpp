#include "gui/grid_header.hpp"

#include "gui/grid_view.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace cellcade::gui {
namespace {

constexpr int labelSize = 11;
constexpr int letterWidth = 8;

/// The end of the group of sections that shares a label with `first`: a round number of small ones, or one large.
int groupEnd(const render::Axis& axis, int first, double room) {
    const double size = std::max(axis.exactSize(first), 0.001);
    int stride = 1;
    for (int step = 0; stride * size < room; ++step) {
        stride = step % 3 == 1 ? stride / 2 * 5 : stride * 2; // 1, 2, 5, 10, 20...
    }
    const int end = (first / stride + 1) * stride;
    for (int next = first + 1; next < end; ++next) {
        if (axis.exactSize(next) >= room) {
            return next;
        }
    }
    return end;
}

} // namespace

GridHeader::GridHeader(Qt::Orientation orientation, GridView* view) : QHeaderView(orientation, view), view_(view) {
    setMinimumSectionSize(1);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

int GridHeader::thickness() const {
    const auto digits = static_cast<int>(std::to_string(view_->sheetModel().rowCount({})).size());
    return orientation() == Qt::Horizontal ? 20 : 8 + letterWidth * std::max(3, digits);
}

void GridHeader::paintEvent(QPaintEvent* /*event*/) {
    const render::Placement& placement = view_->placement();
    const render::Theme& theme = view_->sheetModel().theme();
    const bool across = orientation() == Qt::Horizontal;
    const render::Axis& axis = across ? placement.columns : placement.rows;
    const int scroll = across ? placement.scroll.x() : placement.scroll.y();
    const QSize surface = viewport()->size() * placement.density;
    const int length = across ? surface.width() : surface.height();
    const int depth = across ? surface.height() : surface.width();
    const auto band = [&](int start, int end, int from, int to) {
        return across ? QRect(start, from, end - start, to - from) : QRect(from, start, to - from, end - start);
    };

    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), QColor(theme.chrome));
    painter.scale(1 / placement.density, 1 / placement.density);
    painter.fillRect(band(0, length, depth - 1, depth), QColor(theme[Color::Line]));
    for (const Range range : view_->selectedRanges()) {
        const int start = axis.edge(across ? range.x : range.y) - scroll;
        const int end = std::max(start + 1, axis.edge(across ? range.right() : range.bottom()) - scroll);
        painter.fillRect(band(start, end, 0, depth), QColor(theme[Color::AccentSoft]));
        painter.fillRect(band(start, end, depth - qRound(2 * placement.density), depth), QColor(theme[Color::Accent]));
    }

    const auto lettersOfLast = static_cast<int>(columnName(axis.indexAt(scroll + length)).size());
    const double room = placement.density * (across ? 6 + (letterWidth + 1) * lettersOfLast : labelSize + 4);
    for (int first = axis.indexAt(scroll), end = 0; axis.edge(first) - scroll < length; first = end) {
        end = groupEnd(axis, first, room);
        const int start = axis.edge(first) - scroll;
        const int stop = axis.edge(end) - scroll;
        painter.fillRect(band(stop - 1, stop, 0, depth - 1), QColor(theme.gridLine));
        if (stop - start + 1 >= room) {
            text_.add(across ? columnName(first) : std::to_string(first + 1), band(start, stop, 0, depth),
                      {.size = labelSize, .align = Align::Center}, placement.density, theme[Color::Muted]);
        }
    }
    text_.flush(painter);
}

int GridHeader::sectionUnder(const QMouseEvent& event) const {
    const Point cell = view_->nearestCell(event.position());
    return orientation() == Qt::Horizontal ? cell.x : cell.y;
}

void GridHeader::mousePressEvent(QMouseEvent* event) {
    const int section = sectionUnder(*event);
    anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : section;
    const Point current = orientation() == Qt::Horizontal ? Point{anchor_, 0} : Point{0, anchor_};
    selectionModel()->setCurrentIndex(view_->sheetModel().indexOf(current), QItemSelectionModel::NoUpdate);
    selectSections(anchor_, section,
                   event->modifiers().testFlag(Qt::ControlModifier) ? QItemSelectionModel::Select
                                                                    : QItemSelectionModel::ClearAndSelect);
}

void GridHeader::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        selectSections(anchor_, sectionUnder(*event), QItemSelectionModel::SelectCurrent);
    }
}

void GridHeader::selectSections(int first, int last, QItemSelectionModel::SelectionFlags how) {
    const SheetModel& sheet = view_->sheetModel();
    const auto [low, high] = std::minmax(first, last);
    const bool across = orientation() == Qt::Horizontal;
    selectionModel()->select(
        {sheet.indexOf(across ? Point{low, 0} : Point{0, low}),
         sheet.indexOf(across ? Point{high, sheet.rowCount({}) - 1} : Point{sheet.columnCount({}) - 1, high})},
        how);
}

} // namespace cellcade::gui
