#include "core/storage/json_archive.hpp"
#include "support/catch.hpp"

#include <cellcade/random.hpp>
#include <cellcade/tiled_grid.hpp>

using namespace cellcade;

namespace {

std::string saved(TiledGrid grid) {
    return core::toJson([&](Archive& archive) { grid.persist(archive); });
}

TiledGrid loaded(const std::string& json) {
    TiledGrid grid;
    core::fromJson(json, [&](Archive& archive) { grid.persist(archive); });
    return grid;
}

} // namespace

TEST_CASE("A tiled grid behaves as a plain one, and its copies never change") {
    Random random(1);
    const Size size = GENERATE(Size{1, 1}, Size{128, 128}, Size{129, 3}, Size{257, 300});
    TiledGrid grid(size, 7);
    Grid<std::uint8_t> model(size, 7);
    std::vector<std::pair<TiledGrid, Grid<std::uint8_t>>> copies;
    for (int change = 0; change < 20; ++change) {
        copies.emplace_back(grid, model);
        const Range range{random.between(-50, size.width), random.between(-50, size.height), random.below(400),
                          random.below(400)};
        const auto value = static_cast<std::uint8_t>(random.next());
        grid.fill(range, value);
        const Range inside = range.intersection(grid.bounds());
        for (int y = inside.y; y < inside.bottom(); ++y) {
            for (int x = inside.x; x < inside.right(); ++x) {
                model[{x, y}] = value;
            }
        }
        const Point place{random.below(size.width), random.below(size.height)};
        grid.set(place, ++model[place]);
        REQUIRE(grid[place] == model[place]);
    }
    for (const auto& [copy, expected] : copies) {
        CHECK(copy.flat() == expected);
        CHECK(copy == TiledGrid(expected));
        CHECK_FALSE(copy == grid);
        CHECK(copy.highest() == std::ranges::max(expected.values()));
        CHECK(loaded(saved(copy)) == copy);
    }
}

TEST_CASE("A tiled grid is saved as runs") {
    TiledGrid grid({5, 3});
    grid.set({2, 2}, 1);
    grid.set({4, 2}, 255);
    CHECK_THAT(saved(grid), mentions(R"("12abaIv")"));
    CHECK(saved(TiledGrid({4096, 4096}, 2)).size() < 60);
    CHECK(loaded(saved(TiledGrid())) == TiledGrid());
}

TEST_CASE("A tiled grid refuses runs that do not fill it, and sizes past its limit") {
    const std::string runs =
        GENERATE("", "3a", "5a", "0a4a", "4", "3aA", "4Iw", "4Za", "4?", "99999999999999999999a3a");
    CHECK_THROWS_WITH(loaded(R"({"width":2,"height":2,"runs":")" + runs + "\"}"), mentions("fill the grid"));
    CHECK_THROWS_WITH(TiledGrid(Size{4097, 1}), mentions("the largest is 4096"));
}
