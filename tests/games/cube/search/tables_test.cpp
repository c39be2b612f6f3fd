#include "cube/search/packed_order.hpp"
#include "cube/search/prepare.hpp"
#include "cube/search/solver.hpp"
#include "cube/search/tables.hpp"
#include "memory_task.hpp"
#include "support/catch.hpp"

using namespace cube;
using namespace cube::search;

TEST_CASE("a symmetry respects products and turns, and has an inverse") {
    cellcade::Random random(1);
    const Cubies a = randomCubies(random);
    const Cubies b = randomCubies(random);
    for (int number = 0; number < Symmetry::count; ++number) {
        const Symmetry& symmetry = Symmetry::numbered(number);
        CHECK(symmetry(a * b) == symmetry(a) * symmetry(b));
        CHECK(Symmetry::numbered(symmetry.inverse())(symmetry(a)) == a);
        for (const Turn turn : Each(allTurns)) {
            CHECK(symmetry(Cubies{} * turn) == Cubies{} * symmetry(turn));
        }
    }
}

TEST_CASE("coordinates and packed edges follow the pieces") {
    const Coordinates& all = coordinates();
    CHECK(all.twists.classCount() == 168);
    CHECK(all.cornerOrder.classCount() == 2768);
    const Coordinate sliceEdges = sliceEdgesCoordinate();
    cellcade::Random random(2);
    for (int count = 0; count < 100; ++count) {
        const Cubies cube = randomCubies(random);
        const Coset coset = cosetOf(cube);
        for (const Turn turn : Each(allTurns)) {
            const Cubies next = cube * turn;
            REQUIRE(cosetSpace().turned(coset, turn).first == cosetOf(next).first);
            REQUIRE(cosetSpace().turned(coset, turn).second == cosetOf(next).second);
            REQUIRE(all.cornerOrder.turned(placesOf(cube).first, turn) == placesOf(next).first);
            REQUIRE(sliceEdges.turned(placesOf(cube).second, turn) == placesOf(next).second);
            REQUIRE(edgeShuffleOf(turn)(pack(cube.edges)) == pack(next.edges));
        }
        for (int symmetry = 0; symmetry < Symmetry::uprightCount; ++symmetry) {
            const Coset image = cosetOf(Symmetry::numbered(symmetry)(cube));
            REQUIRE(all.twists.image(coset.first, symmetry) == image.first);
            REQUIRE(all.flipSlice.image(coset.second, symmetry) == image.second);
            const Pair places = placesOf(Symmetry::numbered(symmetry)(cube));
            REQUIRE(all.cornerOrder.image(placesOf(cube).first, symmetry) == places.first);
            REQUIRE(sliceEdges.image(placesOf(cube).second, symmetry) == places.second);
        }
    }
}

TEST_CASE("the numbers of cosets at each distance are the known ones") {
    const Space<FlipSlice> space = cosetSpace();
    std::vector<int> classSizes(space.rows.classCount());
    for (int twists = 0; twists < space.rows.count(); ++twists) {
        ++classSizes[space.rows.member(twists).classNumber];
    }
    const DistanceTable table(space, 8);
    const Distances distances = table.distances();
    std::vector<int> counts(distances.horizon);
    for (std::uint32_t index = 0; index < space.size(); ++index) {
        if (distances[index] < distances.horizon) {
            counts[distances[index]] += classSizes[index / FlipSlice::count()];
        }
    }
    CHECK(counts == std::vector{1, 4, 50, 592, 7156, 87236, 1043817, 12070278});
}

TEST_CASE("a checked file notices damage to any block, and only to that block") {
    constexpr std::size_t block = CheckedFile::blockSize;
    constexpr std::size_t size = 600 * block + 100;
    std::vector<std::byte> content(size);
    cellcade::Random random(3);
    std::ranges::generate(content, [&] { return static_cast<std::byte>(random.next()); });
    MemoryTask task;
    CheckedWriter writer(task.create(""));
    writer.write(std::span(content).first(5));
    writer.write(std::span(content).subspan(5));
    writer.commit();
    CHECK(std::ranges::equal(CheckedFile(task.map(""), size).checked(0, size), content));

    for (const std::size_t offset : {std::size_t{0}, 7 * block - 1, size - 1, size + 9 * sizeof(std::uint64_t)}) {
        (*task.file)[offset] ^= 1;
        const CheckedFile file(task.map(""), size);
        const std::size_t spoiled = offset < size ? offset : 9 * block;
        CHECK_THROWS_AS(file.check(spoiled), Damaged);
        CHECK_THROWS_AS(file.checked(0, size), Damaged);
        CHECK_NOTHROW(file.check(block));
        (*task.file)[offset] ^= 1;
    }
    task.file->pop_back();
    CHECK_THROWS_AS(CheckedFile(task.map(""), size), Damaged);
}

TEST_CASE("a cache of the wrong size is passed over") {
    MemoryTask task;
    CHECK_FALSE(Solver(task).foundDamage());
    task.file = std::make_shared<std::string>("not tables");
    const Solver solver(task);
    CHECK(solver.foundDamage());
    CHECK_FALSE(solver.hasLargeTables());
    CHECK(solver.fast(Cubies{} * Turn::R1) == Turns{Turn::R3});
}

TEST_CASE("a cancelled build leaves no file") {
    MemoryTask task(2);
    task.patience = 500;
    CHECK_FALSE(Prepare::run(task));
    CHECK_FALSE(task.file);
}

TEST_CASE("a full disk is an error, and leaves no file") {
    MemoryTask task;
    task.diskSpace = 1000;
    CheckedWriter writer(task.create(""));
    writer.write(std::vector<std::byte>(999));
    CHECK_THROWS_AS(writer.commit(), cellcade::Error);
    CHECK_FALSE(task.file);
}

TEST_CASE("the large tables give the answers of the small ones, sound or damaged") {
    MemoryTask task(2);
    REQUIRE(Prepare::run(task));
    CHECK(task.file->size() < 1'000'000'000);
    CHECK(std::ranges::is_sorted(task.reports, {}, &std::pair<double, std::string>::first));

    const Solver small(task, Solver::Use::SmallTables);
    const auto agreesWithSmall = [&](const Solver& solver) {
        cellcade::Random random(4);
        for (int count = 0; count < 45; ++count) {
            const Cubies cube = randomCubies(random);
            REQUIRE(solver.fast(cube) == small.fast(cube));
            Cubies near;
            for (int turn = 0; turn < count % 15; ++turn) {
                near = near * static_cast<Turn>(random.below(turnCount));
            }
            REQUIRE(solver.optimal(near) == small.optimal(near));
        }
    };
    const Solver sound(task);
    agreesWithSmall(sound);
    CHECK(sound.hasLargeTables());

    const std::shared_ptr<std::string> prepared = task.file;
    REQUIRE(Prepare::run(task));
    CHECK(task.file == prepared);

    // Far from the start of the file, so that the damage comes to light in the middle of a search.
    std::fill_n(task.file->begin() + 400'000'000, 1'000'000, '\0');
    const Solver damaged(task);
    CHECK(damaged.hasLargeTables());
    agreesWithSmall(damaged);
    CHECK(damaged.foundDamage());
}
