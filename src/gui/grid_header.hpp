#pragma once

#include "render/text_painter.hpp"

#include <QHeaderView>

namespace cellcade::gui {

class GridView;

/// The letters or numbers beside a GridView. Where sections are too small for a label each, it labels every nth.
class GridHeader final : public QHeaderView {
public:
    GridHeader(Qt::Orientation orientation, GridView* view);

    /// Across the header, in pixels of the window.
    int thickness() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    int sectionUnder(const QMouseEvent& event) const;
    void selectSections(int first, int last, QItemSelectionModel::SelectionFlags how);

    GridView* view_;
    render::TextPainter text_;
    int anchor_ = 0;
};

} // namespace cellcade::gui
