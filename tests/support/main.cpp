#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"
#include "support/scratch.hpp"

int main(int argc, char** argv) try {
    const Scratch awayFromTheUsersFiles;
    return Catch::Session().run(argc, argv);
} catch (const std::exception& fault) {
    std::fputs(fault.what(), stderr);
    return 1;
}
