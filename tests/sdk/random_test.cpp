#include "support/catch.hpp"

#include <cellcade/random.hpp>

#include <map>
#include <set>

using cellcade::Random;

TEST_CASE("Seeds and streams give different draws, and each repeats") {
    std::set<std::uint64_t> firstDraws;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        for (std::uint64_t stream = 0; stream < 50; ++stream) {
            REQUIRE(Random(seed, stream).next() == Random(seed, stream).next());
            firstDraws.insert(Random(seed, stream).next());
        }
    }
    CHECK(firstDraws.size() == 2500);
}

TEST_CASE("A bounded draw has no bias where a plain remainder would") {
    Random random(1);
    constexpr int third = 1 << 29;
    int low = 0;
    for (int draw = 0; draw < 30000; ++draw) {
        low += random.below(3 * third) < third ? 1 : 0;
    }
    CHECK(std::abs(low - 10000) < 350);
}

TEST_CASE("A shuffle gives every order equally often") {
    Random random(2);
    std::map<std::string, int> seen;
    for (int round = 0; round < 24000; ++round) {
        std::string letters = "abcd";
        random.shuffle(letters);
        ++seen[letters];
    }
    REQUIRE(seen.size() == 24);
    for (const auto& [order, count] : seen) {
        CHECK(std::abs(count - 1000) < 130);
    }
}
