#include "render/chart_painter.hpp"

#include "render/text_painter.hpp"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace cellcade::render {
namespace {

/// Draws in pixels at 100%.
class ChartPainter {
public:
    ChartPainter(QPainter& painter, const Chart& chart, const Theme& theme, QSizeF size)
        : painter_(&painter), chart_(&chart), theme_(&theme), plot_(QRectF({}, size).adjusted(10, 10, -18, -28)) {}

    void paint() {
        paintTitle();
        painter_->setFont(typeface(11));
        if (chart_->kind == Chart::Kind::Lines) {
            paintLegend();
            plot_.adjust(0, 0, 0, chart_->xTitle.empty() ? 0 : -14);
        }
        if (plot_.width() < 60 || plot_.height() < 20) {
            return;
        }
        paintValueAxis();
        chart_->kind == Chart::Kind::Lines ? paintLines() : paintBars();
    }

private:
    static constexpr double lineHeight = 16;

    QColor color(Color role) const { return {(*theme_)[role]}; }
    QString valueText(double value, int decimals) const {
        return QString::fromStdString(Value(value).display(chart_->format, decimals));
    }
    double yOf(double value) const {
        return plot_.bottom() - plot_.height() * (value - values_.low) / (values_.high - values_.low);
    }

    void label(QRectF box, const QString& text, Qt::Alignment alignment, Color role = Color::Muted) {
        painter_->setPen(color(role));
        painter_->drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, text);
    }

    QPen penOf(const Chart::Series& series) const {
        constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
        return {color(series.color), 2, dashes[(&series - chart_->series.data()) % dashes.size()], Qt::FlatCap,
                Qt::RoundJoin};
    }

    void paintTitle() {
        painter_->setFont(typeface(13, true));
        label({plot_.topLeft(), QSizeF(plot_.width(), lineHeight)}, QString::fromStdString(chart_->title),
              Qt::AlignLeft, Color::Ink);
        plot_.setTop(plot_.top() + (chart_->title.empty() ? 0 : lineHeight + 6));
    }

    void paintLegend() {
        constexpr double sample = 22;
        QPointF pen = plot_.topLeft();
        for (const Chart::Series& series : chart_->series) {
            const QString name = QString::fromStdString(series.name);
            const double width = sample + 18 + painter_->fontMetrics().horizontalAdvance(name);
            if (pen.x() + width > plot_.right() && pen.x() > plot_.left()) {
                pen = {plot_.left(), pen.y() + lineHeight};
            }
            painter_->setPen(penOf(series));
            painter_->drawLine(pen + QPointF(0, lineHeight / 2), pen + QPointF(sample, lineHeight / 2));
            label({pen + QPointF(sample + 5, 0), QSizeF(width, lineHeight)}, name, Qt::AlignLeft, Color::Ink);
            pen.rx() += width;
        }
        plot_.setTop(pen.y() + lineHeight + 10);
    }

    void paintValueAxis() {
        double low = 0;
        double high = 0;
        const auto cover = [&](double value) {
            low = std::isfinite(value) ? std::min(low, value) : low;
            high = std::isfinite(value) ? std::max(high, value) : high;
        };
        for (const Chart::Series& series : chart_->series) {
            std::ranges::for_each(series.values, cover);
            cover(series.high);
        }
        // Bars carry their values on top.
        const double headroom = chart_->kind == Chart::Kind::Bars ? 1.1 : 1;
        values_ = roundScale(low, high * headroom, std::clamp(static_cast<int>(plot_.height() / 36), 2, 6));
        const double shownStep = values_.step * (chart_->format == NumberFormat::Percent ? 100 : 1);
        const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(shownStep) - 1e-9)));
        const QFontMetrics metrics = painter_->fontMetrics();
        plot_.setLeft(plot_.left() + 8 +
                      std::max(metrics.horizontalAdvance(valueText(values_.low, decimals)),
                               metrics.horizontalAdvance(valueText(values_.high, decimals))));
        for (int mark = 0; mark <= qRound((values_.high - values_.low) / values_.step); ++mark) {
            const double value = values_.low + mark * values_.step;
            painter_->setPen(QPen(value == 0 ? color(Color::Line) : QColor(theme_->gridLine), 1));
            painter_->drawLine(QPointF(plot_.left(), yOf(value)), QPointF(plot_.right(), yOf(value)));
            label({0, yOf(value), plot_.left() - 6, 0}, valueText(value, decimals), Qt::AlignRight);
        }
    }

    void paintLines() {
        std::size_t longest = 2;
        for (const Chart::Series& series : chart_->series) {
            longest = std::max(longest, series.values.size());
        }
        const double pitch = plot_.width() / static_cast<double>(longest - 1);
        paintStepAxis(static_cast<double>(longest - 1) * chart_->stepX);
        for (const Chart::Series& series : chart_->series) {
            // More than a point to a pixel would cost time and show nothing more.
            const auto stride = static_cast<std::size_t>(std::max(1.0, 1 / pitch));
            QPolygonF points;
            for (std::size_t index = 0; index + 1 < series.values.size() + stride; index += stride) {
                const std::size_t shown = std::min(index, series.values.size() - 1);
                if (!series.values.empty() && std::isfinite(series.values[shown])) {
                    points.append({plot_.left() + pitch * static_cast<double>(shown), yOf(series.values[shown])});
                }
            }
            painter_->setPen(penOf(series));
            painter_->drawPolyline(points);
        }
    }

    void paintStepAxis(double span) {
        if (span > 0) {
            const Scale marks =
                roundScale(chart_->firstX, chart_->firstX + span, std::max(2, static_cast<int>(plot_.width() / 80)));
            const double step = std::max(marks.step, std::min(1.0, chart_->stepX));
            for (auto mark = static_cast<std::int64_t>(std::ceil(chart_->firstX / step));
                 static_cast<double>(mark) * step <= chart_->firstX + span; ++mark) {
                const double x = static_cast<double>(mark) * step;
                label({plot_.left() + plot_.width() * (x - chart_->firstX) / span, plot_.bottom() + 4, 0, lineHeight},
                      QString::fromStdString(Value(x).display()), Qt::AlignHCenter);
            }
        }
        label({plot_.left(), plot_.bottom() + 20, plot_.width(), lineHeight}, QString::fromStdString(chart_->xTitle),
              Qt::AlignHCenter);
    }

    void paintBars() {
        const double pitch = plot_.width() / std::max<double>(1, std::ssize(chart_->series));
        const double half = std::min(pitch * 0.32, 45.0);
        double middle = plot_.left() - pitch / 2;
        for (const Chart::Series& series : chart_->series) {
            middle += pitch;
            const QString name = painter_->fontMetrics().elidedText(QString::fromStdString(series.name), Qt::ElideRight,
                                                                    qRound(pitch) - 4);
            label({middle, plot_.bottom() + 5, 0, lineHeight}, name, Qt::AlignHCenter, Color::Ink);
            if (series.values.empty() || !std::isfinite(series.values.front())) {
                continue;
            }
            const double value = series.values.front();
            painter_->fillRect(QRectF(QPointF(middle - half, yOf(value)), QPointF(middle + half, yOf(0))).normalized(),
                               color(series.color));
            if (series.low != series.high) {
                painter_->setPen(QPen(color(Color::Ink), 1.5));
                painter_->drawLines({QLineF(middle, yOf(series.low), middle, yOf(series.high)),
                                     QLineF(middle - 6, yOf(series.low), middle + 6, yOf(series.low)),
                                     QLineF(middle - 6, yOf(series.high), middle + 6, yOf(series.high))});
            }
            label({middle, yOf(std::max({value, series.high, 0.0})) - lineHeight - 2, 0, lineHeight},
                  valueText(value, chart_->decimals), Qt::AlignHCenter, Color::Ink);
        }
    }

    QPainter* painter_;
    const Chart* chart_;
    const Theme* theme_;
    QRectF plot_;
    Scale values_{};
};

} // namespace

Scale roundScale(double low, double high, int marks) {
    high = high > low ? high : low + 1;
    const double rough = (high - low) / marks;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    double step = 10 * power;
    for (const double multiple : {5, 2, 1}) {
        step = multiple * power >= rough ? multiple * power : step;
    }
    return {std::floor(low / step) * step, std::ceil(high / step) * step, step};
}

void paintChart(QPainter& painter, const Chart& chart, QRect box, double scale, const Theme& theme) {
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(scale, scale);
    ChartPainter(painter, chart, theme, QSizeF(box.size()) / scale).paint();
    painter.restore();
}

} // namespace cellcade::render
