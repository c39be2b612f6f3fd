#pragma once

#include "art.hpp"

namespace hindenburg {

/// Copies sprites onto a sheet, by their centres.
struct Canvas {
    static constexpr int opaque = 16;

    cellcade::Sheet& sheet;
    const Art& art;
    /// Added to every position, to shake the picture.
    Point offset;
    /// How many of every 16 cells are painted, in an ordered dither. Fading this way needs no colour outside the
    /// palette.
    int opacity = opaque;

    Canvas faded(int to) const { return {sheet, art, offset, std::min(to, opacity)}; }

    void put(const Sprite& sprite, Point centre) const;
    void put(const Body& body) const { put(body.sprite, body.centre); }
    /// Its outline filled with one colour.
    void silhouette(const Body& body, Color color) const;
    /// Only the part that lies on `ground`.
    void decal(const Body& body, const Body& ground) const;
    /// Copies it across the whole field, with its bottom at `bottom`, moved left by `scroll`.
    void strip(const Sprite& sprite, int bottom, int scroll) const;
    void dot(Point place, Color color, int size = 1) const;
    /// With a dark edge, so that it reads on any sky. `anchor` is the middle of its top.
    void label(std::string_view text, Point anchor, Color color) const;
};

/// The frame of an animation that goes round and round.
inline const Sprite& looped(const std::vector<Sprite>& frames, int tick, int ticksPerFrame) {
    return frames[static_cast<unsigned>(tick / ticksPerFrame) % frames.size()];
}

/// The frame of one that runs once, in `length` ticks. `tick` must be within those.
inline const Sprite& once(const std::vector<Sprite>& frames, int tick, int length) {
    return frames[tick * std::ssize(frames) / length];
}

} // namespace hindenburg
