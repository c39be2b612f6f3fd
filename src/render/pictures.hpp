#pragma once

#include <QImage>

#include <future>
#include <map>
#include <string>
#include <utility>

namespace cellcade::render {

/// PNG files, each read once and kept at the size at which it was last shown.
class Pictures {
public:
    /// From now on, files are read on workers, so that a window need not wait for them.
    void readInBackground() { policy_ = std::launch::async; }
    /// Whether a picture was left out because it was still being read.
    bool takeIncomplete() { return std::exchange(incomplete_, false); }

    /// The picture, made no larger than `box`. Null if it cannot be read, or not yet.
    const QImage& fitted(const std::string& path, QSize box);

private:
    struct Picture {
        std::shared_future<QImage> whole;
        QImage fitted;
    };

    std::launch policy_ = std::launch::deferred;
    bool incomplete_ = false;
    std::map<std::string, Picture> pictures_;
};

} // namespace cellcade::render
