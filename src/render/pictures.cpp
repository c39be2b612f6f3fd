#include "render/pictures.hpp"

namespace cellcade::render {

const QImage& Pictures::fitted(const std::string& path, QSize box) {
    const auto [entry, fresh] = pictures_.try_emplace(path);
    Picture& picture = entry->second;
    // Starting only at the second request leaves every core to the window's first frame.
    if (fresh && policy_ == std::launch::async) {
        incomplete_ = true;
        return picture.fitted;
    }
    if (!picture.whole.valid()) {
        picture.whole = std::async(policy_, [path] { return QImage(QString::fromStdString(path), "PNG"); });
    }
    if (picture.whole.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
        incomplete_ = true;
        return picture.fitted;
    }
    const QImage& whole = picture.whole.get();
    const QSize size = whole.size().scaled(box, Qt::KeepAspectRatio).boundedTo(whole.size());
    // QPainter only interpolates, which drops thin lines when it shrinks a picture.
    if (!whole.isNull() && picture.fitted.size() != size) {
        picture.fitted = whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return picture.fitted;
}

} // namespace cellcade::render
