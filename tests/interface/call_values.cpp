#include <array>
#include <set>
#include <utility>
#include <vector>

#include "check.hpp"
#include "values.hpp"

using namespace values;

namespace {

void named_tuples() {
    const Point point = Point(1, 2).scaled();
    const auto [x, y] = point;
    CHECK(point.x == 2 && x == 2 && y == 4 && point.id() == "2.0:4.0" && coordinate(point, -1) == 4);
    CHECK(origin() == Point(0, 0) && origin() < point && std::set{point, point.scaled(1)}.size() == 1);
    CHECK(point.boxed().high.y == 4 && Point_within(point) && !Point_within(origin(), point.boxed()));
    CHECK(std::get<Side>(sizes()[0]).length == 2 && std::get<Radius>(sizes()[1]).length == 1);
    CHECK(describe(Settings()) == "1.0 plain None" && describe(Settings(2)) == "2.0 plain None");
    CHECK(describe({2, "bold"}) == "2.0 bold None" && describe({2, "bold", 3}) == "2.0 bold 3");

    std::array<double, 3> buffer{1, 2, 3};
    const Sample sample = first_sample(dy::view(buffer));
    buffer[0] = 9;
    CHECK(sample.name == "the origin of everything" && sample.values(0) == 1);
    CHECK(throws<dy::ValueError>([&] { first_sample(dy::view(buffer.data(), {2})); }));
}

void flags_and_mixed_numbers() {
    CHECK(ways_in(Access::FOOT | Access::CAR) == 2 && ~Access::BIKE == (Access::FOOT ^ Access::CAR));

    const std::array<double, 3> step{0, 3, 4};
    const auto track = dy::make<Track>();
    track->add(dy::view(step));
    track->add(dy::view(step));
    track->costs.append(0.5);
    double total = 0;
    for (const double cost : track->costs) total += cost;
    for (const auto& [turn, height] : climb(3)) total += height;
    CHECK(total == 10.5);
}

void subclasses() {
    const AnyAnimal pet = adopt("Rex");
    CHECK(pet->introduce() == "Rex: yipyip" && pet->speak(1) == "yip" && pet->speak() == "yipyip" &&
          pet->name() == "Rex");
    CHECK(std::holds_alternative<dy::ref<Puppy>>(pet) && mother()->speak() == "woofwoof");
    CHECK(chorus(dy::make<Dog>("Rover")) == "woof" && chorus(mother(), pet) == "woofyip");
    CHECK(chorus(dy::make<Animal>("Fish"), nullptr) == ".");
    CHECK(!find_dog({dy::make<Animal>("Fish")}));
    const auto found = find_dog({dy::make<Animal>("Fish"), pet});
    CHECK(found && found->name() == "Rex" && chorus(*found, found) == "yipyip");
}

void dataclasses() {
    const auto version = dy::make<Version>(1, 0, "new");
    CHECK(version->eq(first_release()) && version != first_release() && version->lt(dy::make<Version>(1, 1)));
    CHECK(version->repr() == "Version(major=1, minor=0, note='new')");
    CHECK(dy::make<Node>(lone_value(), dy::make<Node>(5))->repr() == "Node(value=4, next=Node(value=5, next=None))");
}

void returned_functions() {
    const dy::function<std::int64_t()> next = counter(5);
    CHECK(next() == 5 && next() == 10 && counter(1)() == 1);
    CHECK((*activation("relu"))(-2) == 0 && (*activation("abs"))(-2) == 2 && !activation("other"));

    std::vector<double> position{0, 0, 0};
    const auto moved = distance_from(dy::view(position));
    for (const double place : {1.0, 3.0, 7.0}) {
        const double earlier = std::exchange(position[1], place);
        CHECK(moved(dy::view(position)) == place - earlier);
    }
}

}  // namespace

void call_values() {
    named_tuples();
    flags_and_mixed_numbers();
    subclasses();
    dataclasses();
    returned_functions();
}
