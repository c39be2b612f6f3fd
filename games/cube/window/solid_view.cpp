#include "cube/window/solid_view.hpp"

#include "cube/window/canvas.hpp"
#include "cube/window/paints.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace cube {
namespace {

using namespace cellcade;
using Place = Vector<double>;

constexpr double halfCube = 1.5;
/// Above and to the right, but nearer the front, so that it is plain which face that is.
constexpr Place eye{6.6, 7.4, 10.6};

Place real(Vector<int> vector) {
    return {static_cast<double>(vector.x), static_cast<double>(vector.y), static_cast<double>(vector.z)};
}

Place unit(Place vector) {
    return vector * (1 / std::sqrt(vector.dot(vector)));
}

class Camera {
public:
    explicit Camera(Range frame)
        : middle_{frame.x + frame.width / 2.0, frame.y + frame.height / 2.0}, scale_(frame.height / 5.35) {}

    Spot project(Place place) const {
        const double nearness = eye.dot(forward_) / (eye - place).dot(forward_);
        return middle_ + Spot{place.dot(right_), -place.dot(up_)} * (scale_ * nearness);
    }

    /// Cells to a piece.
    double scale() const { return scale_; }

private:
    Spot middle_;
    double scale_;
    Place forward_ = unit(eye);
    Place right_ = unit(Place{0, 1, 0}.cross(eye));
    Place up_ = forward_.cross(right_);
};

/// A rectangle in space. `across` and `down` reach from its middle to its sides.
struct Tile {
    Place middle;
    Place outward;
    Place across;
    Place down;

    static Tile ofSticker(int sticker) {
        const Face face = faceOfSticker(sticker);
        const Place normal = real(outwardOf(face));
        return {real(positionOf(sticker)) + normal * 0.5, normal, real(outwardOf(neighboursOf(face)[1])) * 0.5,
                real(outwardOf(neighboursOf(face)[2])) * 0.5};
    }

    bool facesEye() const { return outward.dot(eye - middle) > 0; }

    Spot at(const Camera& camera, double x, double y) const { return camera.project(middle + across * x + down * y); }

    std::array<Spot, 4> corners(const Camera& camera) const {
        return {at(camera, -1, -1), at(camera, 1, -1), at(camera, 1, 1), at(camera, -1, 1)};
    }

    /// A little smaller than the tile, with its corners cut off.
    std::array<Spot, 8> label(const Camera& camera) const {
        constexpr double far = 0.86;
        constexpr double near = 0.70;
        return {at(camera, -near, -far), at(camera, near, -far), at(camera, far, -near), at(camera, far, near),
                at(camera, near, far),   at(camera, -near, far), at(camera, -far, near), at(camera, -far, -near)};
    }
};

/// Neighbouring layers that move as one: those from depth `low` to `high` along `axis`.
struct Block {
    Vector<int> axis{0, 1, 0};
    int low = -1;
    int high = 1;
    double angle = 0;

    bool holds(int sticker) const {
        const int depth = positionOf(sticker).dot(axis);
        return depth >= low && depth <= high;
    }

    Tile place(const Tile& tile) const {
        const auto turn = [&](Place vector) { return vector.turned(real(axis), std::cos(angle), std::sin(angle)); };
        return {turn(tile.middle), turn(tile.outward), turn(tile.across), turn(tile.down)};
    }

    Tile side(Face face) const {
        const auto reach = [&](Face towards) {
            return real(outwardOf(towards)) * (outwardOf(towards).dot(axis) == 0 ? halfCube : (high - low + 1) / 2.0);
        };
        return place({real(axis) * ((low + high) / 2.0) + reach(face), real(outwardOf(face)),
                      reach(neighboursOf(face)[1]), reach(neighboursOf(face)[2])});
    }
};

int signedQuarters(Move move) {
    return move.quarters == 3 ? -1 : move.quarters;
}

/// Farthest first. Each is convex, so drawing them in this order hides what it should.
std::vector<Block> blocksOf(const Pose& pose) {
    if (!pose.move || pose.fraction == 0) {
        return {Block()};
    }
    const Vector<int> axis = outwardOf(pose.move->face);
    const double angle = pose.fraction * signedQuarters(*pose.move) * std::numbers::pi / 2;
    std::vector<Block> blocks;
    for (int depth = -1; depth <= 1; ++depth) {
        if (depth > -1 && pose.move->takes(depth) == pose.move->takes(depth - 1)) {
            blocks.back().high = depth;
        } else {
            blocks.push_back({axis, depth, depth, pose.move->takes(depth) ? angle : 0});
        }
    }
    if (real(axis).dot(eye) < 0) {
        std::ranges::reverse(blocks);
    }
    return blocks;
}

class Painter {
public:
    Painter(Sheet& sheet, const SolidView& view, const Pose& pose)
        : canvas_(sheet, view.frame), camera_(view.frame), pose_(pose), transparent_(view.transparent) {}

    void draw() {
        const std::vector<Block> blocks = blocksOf(pose_);
        for (const Block& block : blocks) {
            body(block);
            for (int sticker = 0; sticker < stickerCount; ++sticker) {
                if (const Tile tile = block.place(Tile::ofSticker(sticker)); block.holds(sticker) && shows(tile)) {
                    label(tile, sticker);
                }
            }
        }
        if (transparent_) {
            std::ranges::for_each(blocks, [&](const Block& block) { glass(block); });
        } else if (pose_.move) {
            arrows(*pose_.move);
        }
    }

private:
    bool shows(const Tile& tile) const { return tile.facesEye() != transparent_; }

    void body(const Block& block) {
        for (const Face face : allFaces) {
            const int along = outwardOf(face).dot(block.axis);
            const bool inner = (along == 1 && block.high < 1) || (along == -1 && block.low > -1);
            if (const Tile side = block.side(face); shows(side) && !(transparent_ && inner)) {
                canvas_.polygon(side.corners(camera_), plastic, 1, 0.5);
            }
        }
    }

    void label(const Tile& tile, int sticker) {
        // Lit from the top and the front, so that faces of one colour still stand apart.
        const Place normal = tile.outward * (transparent_ ? -1 : 1);
        const auto shade = static_cast<int>(std::clamp(17 - 17 * normal.y - 12 * normal.z, 0.0, 20.0));
        const Colour colour = pose_.cube[sticker];
        canvas_.polygon(tile.label(camera_), mix(paintOf(colour), plastic, shade));

        const bool edgeOn = std::abs(tile.outward.dot(unit(eye - tile.middle))) < 0.25;
        if (edgeOn || colour == Colour::Blank) {
            return;
        }
        const Spot middle = camera_.project(tile.middle);
        if ((pose_.suspects & setOf(sticker)) != 0) {
            canvas_.letter('?', middle, inkOn(colour));
        } else if (pose_.letters) {
            canvas_.letter(colourLetters[indexOf(colour)], middle, inkOn(colour));
        } else if ((pose_.followed & setOf(sticker)) != 0) {
            const Tile dot{tile.middle, tile.outward, tile.across * 0.4, tile.down * 0.4};
            canvas_.polygon(dot.label(camera_), inkOn(colour));
        }
    }

    /// The edges of the sides that we look through.
    void glass(const Block& block) {
        for (const Face face : allFaces) {
            if (const Tile side = block.side(face); side.facesEye()) {
                const std::array<Spot, 4> corners = side.corners(camera_);
                for (std::size_t corner = 0; corner < corners.size(); ++corner) {
                    canvas_.line(corners[corner], corners[(corner + 1) % corners.size()], 0.9, rgb(0xcfe3ff), 0.42);
                }
            }
        }
    }

    /// One along each layer that moves: on the front, or on the top if the front only spins.
    void arrows(Move move) {
        const Place axis = real(outwardOf(move.face));
        const Place surface = real(outwardOf(axis.z == 0 ? Face::F : Face::U));
        const Place heading = surface.cross(axis) * (move.quarters == 3 ? -1 : 1);
        for (int depth = -1; depth <= 1; ++depth) {
            if (move.takes(depth)) {
                const Tile strip{surface * halfCube + axis * depth, surface, heading, axis * (axis.z == 0 ? 1 : 1.3)};
                arrow(strip, move.quarters == 2, plastic, camera_.scale() / 16);
                arrow(strip, move.quarters == 2, arrowPaint, 0);
            }
        }
    }

    /// A half turn has two heads.
    void arrow(const Tile& strip, bool twice, Color colour, double grow) {
        const auto at = [&](double along, double aside) { return strip.at(camera_, along, aside); };
        canvas_.polygon(std::array{at(-1.15, -0.13), at(0.8, -0.13), at(0.8, 0.13), at(-1.15, 0.13)}, colour, 1, grow);
        for (int head = 0; head < (twice ? 2 : 1); ++head) {
            const double tip = 1.3 - 0.62 * head;
            canvas_.polygon(std::array{at(tip, 0), at(tip - 0.62, 0.34), at(tip - 0.62, -0.34)}, colour, 1, grow);
        }
    }

    Canvas canvas_;
    Camera camera_;
    const Pose& pose_;
    bool transparent_;
};

} // namespace

void SolidView::draw(Sheet& sheet, const Pose& pose) const {
    Painter(sheet, *this, pose).draw();
}

std::optional<int> SolidView::stickerAt(Point cell) const {
    const Camera camera(frame);
    for (int sticker = 0; sticker < stickerCount && frame.contains(cell); ++sticker) {
        if (const Tile tile = Tile::ofSticker(sticker);
            tile.facesEye() != transparent && covers(tile.corners(camera), cell)) {
            return sticker;
        }
    }
    return std::nullopt;
}

} // namespace cube
