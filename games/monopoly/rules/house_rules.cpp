#include "monopoly/rules/house_rules.hpp"

#include <cellcade/error.hpp>
#include <cellcade/text.hpp>

namespace monopoly {

std::span<const cellcade::Option> ruleOptions() {
    static const std::vector<cellcade::Option> options{
        {"parking-pot",
         "Free Parking pot",
         "Taxes, fines and card fees go to whoever lands on Free Parking.",
         "off",
         {"off", "on"}},
        {"no-auctions", "No auctions", "A deed that is not bought stays with the bank.", "off", {"off", "on"}},
        {"double-salary", "Double salary", "Landing exactly on Go pays $400.", "off", {"off", "on"}},
        {"starting-cash",
         "Starting cash",
         "What each player starts with.",
         std::to_string(Rules().startingCash),
         {},
         0,
         Rules::mostStartingCash},
        {"max-rounds",
         "Round cap",
         "A game that lasts longer ends with no winner.",
         std::to_string(Rules().maxRounds),
         {},
         1,
         Rules::mostRounds},
    };
    return options;
}

void setRule(Rules& rules, std::string_view key, std::string_view value) {
    const auto option = std::ranges::find(ruleOptions(), cellcade::lowerCase(key), &cellcade::Option::key);
    if (option == ruleOptions().end()) {
        throw cellcade::Error("there is no rule \"{}\"; the rules are parking-pot, no-auctions, double-salary, "
                              "starting-cash and max-rounds",
                              key);
    }
    const std::string accepted = option->accept(value);
    if (option->key == "parking-pot") {
        rules.parkingPot = accepted == "on";
    } else if (option->key == "no-auctions") {
        rules.noAuctions = accepted == "on";
    } else if (option->key == "double-salary") {
        rules.doubleSalary = accepted == "on";
    } else {
        (option->key == "starting-cash" ? rules.startingCash : rules.maxRounds) = std::stoi(accepted);
    }
}

} // namespace monopoly
