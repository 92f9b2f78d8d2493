#include <doctest/doctest.h>

#include <string>
#include <thread>

#include "dy/core.hpp"

namespace {

using Int = std::int64_t;

int live_links = 0;

struct Link : dy::object {
    explicit Link(dy::ref<Link> rest) : next(std::move(rest)) { ++live_links; }
    ~Link() override { --live_links; }
    dy::ref<Link> next;
};

constinit const dy::exception_class missing_class("store.Missing", dy::KeyError::type);

Int descend(Int depth) {
    dy::check_stack();
    const volatile Int deeper = depth < 0 ? 0 : descend(depth + 1);
    return deeper;
}

dy::generator<Int, std::optional<Int>, dy::str> running_total(std::string* log) {
    Int total = 0;
    try {
        while (const std::optional<Int> amount = co_yield total) total += *amount;
    } catch (const dy::BaseException& error) {
        *log += error.type_name();
        throw;
    }
    co_return "done";
}

dy::generator<Int> stops_wrongly() {
    co_await dy::no_handlers;
    co_yield 1;
    throw dy::StopIteration();
}

}  // namespace

TEST_CASE("a long chain is dropped without recursion") {
    dy::ref<Link> head;
    for (int i = 0; i < 1000000; ++i) head = dy::make<Link>(head);
    head = head->next;
    CHECK(live_links == 999999);
    head = nullptr;
    CHECK(live_links == 0);
}

TEST_CASE("an object outlives the thread that made it") {
    dy::list<Int> items;
    for (Int turn = 0; turn < 3; ++turn) std::thread([&] { items = dy::list<Int>{turn}.repeated(5); }).join();
    CHECK(items[4] == 2);
}

TEST_CASE("a box is shared and may be unset") {
    const auto variable = dy::box<Int>::create();
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the copy is what is tested
    const auto captured = variable;
    CHECK_THROWS_AS(captured.get(), dy::NameError);
    variable.set(3);
    CHECK(captured.get() == 3);
}

TEST_CASE("identity sees through unions") {
    const dy::list<Int> items;
    CHECK(dy::same(std::variant<Int, dy::list<Int>>(items), items));
    CHECK_FALSE(dy::same(items, items.copy()));
    CHECK(dy::same(dy::ref<Link>(), std::optional<Int>()));
    CHECK_FALSE(dy::same(Int{1}, true));
}

TEST_CASE("a user's exception is thrown as its built-in base") {
    const dy::exception error = dy::make_exception(missing_class, "key");
    CHECK_THROWS_WITH_AS(dy::raise(error), "'key'", dy::LookupError);
    dy::add_argument(error, 1.5);
    CHECK(dy::repr_of(error) == "Missing('key', 1.5)");
    dy::KeyError(error).note_line("first.py", 1);
    dy::KeyError(error).note_line("second.py", 2);
    CHECK(dy::KeyError(error).origin().line == 1);
}

TEST_CASE("endless recursion raises RecursionError in any thread") {
    std::thread([] { CHECK_THROWS_AS(descend(0), dy::RecursionError); }).join();
}

TEST_CASE("run_main gives the exit status") {
    CHECK(dy::run_main(0, nullptr, [] {}) == 0);
    CHECK(dy::run_main(0, nullptr, [] {
              const dy::exception request = dy::make_exception(dy::SystemExit::type);
              dy::add_argument(request, Int{3});
              dy::raise(request);
          }) == 3);
}

TEST_CASE("a generator receives values and returns one") {
    std::string log;
    const auto totals = running_total(&log);
    CHECK_THROWS_AS(totals.send(1), dy::TypeError);
    REQUIRE(totals.advance());
    REQUIRE(totals.send(5));
    CHECK(totals.current() == 5);
    CHECK_FALSE(totals.advance());
    CHECK(totals.result() == "done");
    CHECK_FALSE(totals.advance());
}

TEST_CASE("a suspended generator sees GeneratorExit when it is dropped") {
    std::string log;
    running_total(&log);
    CHECK(log.empty());
    running_total(&log).advance();
    CHECK(log == "GeneratorExit");
}

TEST_CASE("StopIteration does not escape from a generator") {
    const auto numbers = stops_wrongly();
    REQUIRE(numbers.advance());
    CHECK_THROWS_AS(numbers.advance(), dy::RuntimeError);
}
