#include "map/generator/field.hpp"
#include "map/generator/noise.hpp"
#include "map/generator/stages.hpp"
#include "map/world/world.hpp"

#include <cellcade/error.hpp>

namespace map {
namespace {

/// Below this temperature, nothing melts to feed a river.
constexpr int frozen = -8;

/// A cell that the flood has reached, and its index among the reaches.
struct Wetted {
    std::int16_t x;
    std::int16_t y;
    std::int32_t index;
};

/// Cells by height, lowest first. Heights are small whole numbers, so a list for each does without a
/// heap.
class Shoreline {
public:
    bool empty() const { return count_ == 0; }

    void push(int level, Wetted cell) {
        levels_[level].push_back(cell);
        lowest_ = std::min(lowest_, level);
        ++count_;
    }

    Wetted pop() {
        while (levels_[lowest_].empty()) {
            ++lowest_;
        }
        const Wetted cell = levels_[lowest_].back();
        levels_[lowest_].pop_back();
        --count_;
        return cell;
    }

private:
    std::vector<std::vector<Wetted>> levels_{World::heightLimit};
    int lowest_ = 0;
    std::size_t count_ = 0;
};

/// A cell of land, and where its water goes.
struct Reach {
    std::int16_t x;
    std::int16_t y;
    /// The index of the reach that it drains into, which is always an earlier one; -1 for the sea.
    std::int32_t outlet;
    std::uint32_t water;
    /// How far a hollow had to fill, here, before it spilled.
    std::int16_t depth;
    Flow flow;
    bool carriesRiver;

    Point cell() const { return {x, y}; }
};

/// Floods the land from the sea, lowest cell first. Each cell drains the way that the flood came, and is raised to that
/// level if it lies in a hollow. So every way leads to the sea, and none climbs.
class Flood {
public:
    explicit Flood(Draft& draft)
        : draft_(&draft),
          key_(static_cast<std::uint32_t>(draft.random(Purpose::Rivers).next())),
          winding_(0.0016F * std::sqrt(200 / std::max(200.0F, draft.surface.span()))) {}

    std::vector<Reach> run() && {
        const Surface& surface = draft_->surface;
        reaches_.reserve(std::ranges::count_if(draft_->height.values(), [](int height) { return height > 0; }));
        for (int y = 0; y < surface.size.height; ++y) {
            for (int x = 0; x < surface.size.width; ++x) {
                if (draft_->height[{x, y}] > 0) {
                    startIfCoastal({x, y});
                }
            }
        }
        for (int done = 1; !shoreline_.empty(); ++done) {
            if (done % (1 << 16) == 0 && draft_->task->cancelled()) {
                throw cellcade::Error("stopped");
            }
            const Wetted from = shoreline_.pop();
            const auto level = static_cast<std::int16_t>(draft_->height[{from.x, from.y}] - reached);
            for (const Flow side : flows) {
                const Point cell = surface.at(Point{from.x, from.y} + stepOf(side));
                if (const int height = draft_->height[cell]; height > 0 && height < reached) {
                    add(cell, opposite(side), from.index, level);
                }
            }
        }
        for (std::int16_t& height : draft_->height.values()) {
            height -= height > 0 ? reached : 0;
        }
        return std::move(reaches_);
    }

private:
    /// Added to the height of each cell that has been reached. A mark in another array would double the cache misses.
    static constexpr int reached = World::heightLimit;

    void startIfCoastal(Point cell) {
        for (const Flow side : flows) {
            if (draft_->height[draft_->surface.at(cell + stepOf(side))] <= 0) {
                add(cell, side, -1, 0);
                return;
            }
        }
    }

    void add(Point cell, Flow flow, int outlet, std::int16_t level) {
        const std::int16_t ground = draft_->height[cell];
        const std::int16_t filled = std::max(ground, level);
        draft_->height[cell] = filled + reached;
        // Chance in the order, about as great as the slope, keeps rivers from running straight along rows and columns.
        const auto chance = static_cast<int>(static_cast<float>(hashOf(cell, key_) % 256) * (ground + 120) * winding_);
        const Wetted wetted{static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y),
                            static_cast<std::int32_t>(reaches_.size())};
        shoreline_.push(std::min(ground + chance, World::heightLimit - 1), wetted);
        reaches_.push_back({wetted.x, wetted.y, outlet, 0, static_cast<std::int16_t>(filled - ground), flow, false});
    }

    Draft* draft_;
    std::uint32_t key_;
    float winding_;
    Shoreline shoreline_;
    std::vector<Reach> reaches_;
};

/// The deepest hollows hold lakes, and the rest have silted up into plains.
void fillLakes(Draft& draft, const std::vector<Reach>& reaches) {
    // Mountains are full of deep pits, which would otherwise take all the lakes.
    const auto hollowness = [&](const Reach& reach) {
        return reach.depth == 0 ? 0 : static_cast<float>(reach.depth) / (300 + draft.height[reach.cell()]);
    };
    std::vector<float> sample;
    for (std::size_t index = 0; index < reaches.size(); index += 1 + reaches.size() / 10'000) {
        sample.push_back(hollowness(reaches[index]));
    }
    const float needed = Ranking(std::move(sample)).exceededBy(0.012F * draft.recipe.rainfall / 100);
    for (const Reach& reach : reaches) {
        if (Terrain& terrain = draft.terrain[reach.cell()];
            hollowness(reach) > needed && terrain != Terrain::Ice && terrain != Terrain::Beach) {
            terrain = Terrain::Lake;
        }
    }
}

void waterBanks(Draft& draft, Point river) {
    for (const Point side : {Point{}, sides[0], sides[1], sides[2], sides[3]}) {
        if (Terrain& bank = draft.terrain[draft.surface.at(river + side)]; bank == Terrain::Desert) {
            bank = Terrain::Grass;
        }
    }
}

} // namespace

void runRivers(Draft& draft) {
    std::vector<Reach> reaches = Flood(draft).run();
    fillLakes(draft, reaches);
    for (auto reach = reaches.rbegin(); reach != reaches.rend(); ++reach) {
        const int moisture = draft.moisture[reach->cell()];
        reach->water += draft.temperature[reach->cell()] < frozen ? 0 : 6 + moisture * (moisture + 30) / 100;
        if (reach->outlet >= 0) {
            reaches[reach->outlet].water += reach->water;
        }
    }

    // A larger map shows more rivers, but not so many that it is all rivers.
    const float scale = draft.surface.span() / 200;
    const auto enough = static_cast<std::uint32_t>(5200 * std::pow(scale, scale < 1 ? 1.7F : 1.3F));
    for (Reach& reach : reaches) {
        // A river is followed up its main branch to a spring, so that there are no stubs.
        const Reach* below = reach.outlet >= 0 ? &reaches[reach.outlet] : nullptr;
        const bool isMainBranch = below != nullptr && below->carriesRiver && reach.water > below->water * 0.4;
        reach.carriesRiver = reach.water > (isMainBranch ? enough / 10 : enough);
        if (reach.carriesRiver && draft.terrain[reach.cell()] != Terrain::Lake) {
            draft.river[reach.cell()] = reach.flow;
            waterBanks(draft, reach.cell());
        }
    }
}

} // namespace map
