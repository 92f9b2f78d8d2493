#include <string>
#include <thread>
#include <vector>

#include "check.hpp"
#include "constants.hpp"

// The threads also race to be the first to call, and so to run the top level.
void call_threads() {
    std::vector<std::string> results(8);
    std::vector<std::thread> threads;
    for (std::string& result : results) {
        threads.emplace_back([&result] {
            for (int turn = 0; turn < 50; ++turn) result = std::string(constants::summary(2));
        });
    }
    for (std::thread& thread : threads) thread.join();
    for (const std::string& result : results) {
        CHECK(result ==
              "[1.  0.5] [1, 2] the first of the long names the stage with the number 99997 "
              "a text that is too long to be held in place abc X!!");
    }
    CHECK(constants::count() == 1);
}
