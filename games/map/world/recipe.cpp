#include "map/world/recipe.hpp"

#include <cellcade/archive.hpp>
#include <cellcade/text.hpp>

namespace map {
namespace {

using namespace cellcade;

template <auto Field>
Setting setting(Option option, std::string_view unit = {}, int increment = 0) {
    using Type = std::remove_cvref_t<decltype(Recipe{}.*Field)>;
    Setting made{std::move(option), unit, increment,
                 [](const Recipe& recipe) { return static_cast<int>(recipe.*Field); },
                 [](Recipe& recipe, int value) { recipe.*Field = static_cast<Type>(value); }};
    made.option.initial = made.text({});
    return made;
}

Option number(std::string key, std::string help, int lowest, int highest) {
    std::string label = capitalized(key);
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .lowest = lowest,
            .highest = highest};
}

} // namespace

const std::vector<Setting>& settings() {
    static const std::vector<Setting> all{
        setting<&Recipe::style>({.key = "style",
                                 .label = "Style",
                                 .help = "How the land is made",
                                 .choices = {"earthlike", "archipelago", "pangaea", "classic"}}),
        setting<&Recipe::wrap>({.key = "wrap",
                                .label = "Wrap",
                                .help = "Which edges join: x is east and west, xy is all four",
                                .choices = {"x", "xy", "none"}}),
        setting<&Recipe::width>(number("width", "Cells from west to east", smallestSide, largestSide)),
        setting<&Recipe::height>(number("height", "Cells from pole to pole", smallestSide, largestSide)),
        setting<&Recipe::land>(number("land", "The share of the world that is land, in per cent", 5, 90), "%", 5),
        setting<&Recipe::mountains>(number("mountains", "Mountains, in per cent of the usual", 0, 300), "%", 25),
        setting<&Recipe::forests>(number("forests", "Forests, in per cent of the usual", 0, 250), "%", 25),
        setting<&Recipe::warmth>(number("warmth", "Degrees Celsius added everywhere", -20, 20), "°C", 2),
        setting<&Recipe::rainfall>(number("rainfall", "Rain, in per cent of the usual", 25, 200), "%", 25),
        setting<&Recipe::spokes>(number("spokes", "Spokes to a classic circle: 10 makes webs, 1000 discs", 10, 1000)),
    };
    return all;
}

std::string Setting::text(const Recipe& recipe) const {
    return option.choices.empty() ? std::to_string(get(recipe)) : option.choices[get(recipe)];
}

void Setting::parse(Recipe& recipe, std::string_view text) const {
    text = trim(text);
    text.remove_suffix(text.ends_with(unit) ? unit.size() : 0);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    const std::string value = option.accept(trim(text));
    const auto& choices = option.choices;
    set(recipe, choices.empty() ? std::stoi(value) : std::ranges::find(choices, value) - choices.begin());
}

void Setting::nudge(Recipe& recipe, int direction) const {
    const int value = get(recipe);
    if (const int count = static_cast<int>(option.choices.size()); count > 0) {
        set(recipe, (value + count + direction) % count);
        return;
    }
    const int scaled = direction > 0 ? value * 2 : value / 2;
    set(recipe, std::clamp<int>(increment > 0 ? value + direction * increment : scaled, option.lowest, option.highest));
}

bool Recipe::sharesCoastsWith(const Recipe& other) const {
    return seed == other.seed && style == other.style && wrap == other.wrap && width == other.width &&
           height == other.height && land == other.land && (style != Style::Classic || spokes == other.spokes);
}

void Recipe::persist(Archive& archive) {
    archive.field("seed", seed);
    for (const Setting& each : settings()) {
        const Option& option = each.option;
        int value = each.get(*this);
        archive.field(option.key, value, option.lowest,
                      option.choices.empty() ? option.highest : std::ssize(option.choices) - 1);
        if (archive.loading()) {
            each.set(*this, value);
        }
    }
    archive.field("stage", stage, 0, 99);
}

void parseSize(Recipe& recipe, std::string_view text) {
    std::string plain = lowerCase(text);
    if (const std::size_t times = plain.find("×"); times != std::string::npos) {
        plain.replace(times, std::string_view("×").size(), "x");
    }
    const std::vector<std::string_view> parts = split(plain, 'x');
    const auto side = [&](std::string_view part) {
        const int length = parseNumber<int>(part).value_or(0);
        if (parts.size() != 2 || length < smallestSide || length > largestSide) {
            throw Error(R"(a size is WIDTHxHEIGHT, each from {} to {}, not "{}")", smallestSide, largestSide, text);
        }
        return length;
    };
    const int width = side(parts.empty() ? "" : parts.front());
    recipe.height = side(parts.back());
    recipe.width = width;
}

std::uint64_t parseSeed(std::string_view text) {
    if (const auto seed = parseNumber<std::uint64_t>(trim(text))) {
        return *seed;
    }
    throw Error(R"(a seed is a whole number from 0 to {}, not "{}")", UINT64_MAX, text);
}

} // namespace map
