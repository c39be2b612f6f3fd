#include "hindenburg/picture/art.hpp"
#include "scene.hpp"

using namespace hindenburg;

namespace {

constexpr std::string_view titles = "Stage,Plane,Count,Formation,Height,Seconds,Gift\n";

std::string faultOf(const std::function<void()>& read) {
    try {
        read();
    } catch (const cellcade::Error& fault) {
        return fault.what();
    }
    return "no fault";
}

std::string faultInRows(std::string_view rows) {
    return faultOf([&] { parseWaves(fmt::format("{}{}", titles, rows)); });
}

/// The sprites with one replaced, as a later definition does.
cellcade::SpriteSet spritesWith(std::string_view name, std::string_view rows) {
    return cellcade::SpriteSet::parse(fmt::format("{}\nsprite {}\n{}\n", resources().asset("sprites.txt"), name, rows));
}

} // namespace

TEST_CASE("Waves read the same however the file was saved") {
    const Waves expected{{{{Kind::Scout, 2, Formation::Vee, 55, 6, Gift::Guns}},
                          {{Kind::Bomber, 1, Formation::Line, 0, 30, std::nullopt}}}};
    const std::string text =
        GENERATE(std::string(titles) + "1,scout,2,vee,55,6,guns\n2,bomber,1,line,0,30,\n",
                 std::string("My waves\n\nSTAGE;PLANE;COUNT;FORMATION;HEIGHT;SECONDS;GIFT\n2;Bomber;1;Line;0;30\n;;\n"
                             "1; SCOUT ;2;\"Vee\";55.0;6;Guns"),
                 std::string("gift\tnote\tplane\tstage\tcount\tformation\theight\tseconds\n"
                             "guns\tfirst, easy\tscout\t1\t2\tvee\t55\t6\n\t\tbomber\t2\t1\tline\t0\t30\n"));
    CHECK(parseWaves(text) == expected);
}

TEST_CASE("Unplayable waves are explained") {
    CHECK(faultInRows("1,scout,2,vee,55,6,\n") == "stage 2 has no waves");
    CHECK(faultInRows("1,scout,2,vee,55,6,\n2,rocket,1,line,5,5,\n") ==
          "row 3: Plane is \"rocket\", but must be one of scout, weaver, diver, gunner, racer, bomber");
    CHECK(faultInRows("1,scout,0,vee,55,6,\n") == "row 2: Count is \"0\", but must be a whole number from 1 to 9");
    CHECK(faultInRows("3,scout,1,vee,55,6,\n") == "row 2: Stage is \"3\", but must be a whole number from 1 to 2");
    for (const char* seconds : {"2.5", "nan", "inf"}) {
        CHECK(faultInRows(fmt::format("1,scout,1,vee,5,{},\n", seconds)).starts_with("row 2: Seconds is"));
    }
    CHECK(faultInRows("1,scout,1,vee\n") == "row 2: Height is \"\", but must be a whole number from 0 to 100");
    CHECK(faultOf([] { parseWaves("Stage,Plane\n1,scout\n"); }) ==
          "the waves need one column titled Count, but have 0");
    CHECK(faultOf([] { parseWaves(""); }).starts_with("the waves need a row of titles"));

    std::string many;
    for (int row = 0; row < 1001; ++row) {
        many += "1,scout,1,line,5,5,\n";
    }
    CHECK(faultInRows(many) == "there are more than 1000 waves");
}

TEST_CASE("Each boss comes after about twenty planes, and every kind of plane and gift appears") {
    std::bitset<planeKinds> planes;
    std::bitset<giftNames.size()> gifts;
    for (const std::vector<Wave>& stage : setting().waves) {
        int count = 0;
        for (const Wave& wave : stage) {
            count += wave.count;
            planes.set(static_cast<std::size_t>(wave.plane));
            gifts.set(static_cast<std::size_t>(wave.gift.value_or(Gift::Guns)));
        }
        CHECK(std::abs(count - 20) <= 2);
    }
    CHECK(planes.all());
    CHECK(gifts.all());
}

TEST_CASE("Unplayable sprites are explained") {
    CHECK(faultOf([] { Shapes{spritesWith("scout", "...")}; }) ==
          "the sprite \"scout\" is blank, so nothing could touch it");
    CHECK(faultOf([] { Shapes{spritesWith("airship", "www")}; }).starts_with("the sprite \"airship\" has a hole"));
    CHECK(faultOf([] { Art{spritesWith("hours", "www")}; }).starts_with("the sprite \"hours\" needs three rows"));
}
