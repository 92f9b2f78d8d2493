#include <string>
#include <vector>

#include "check.hpp"
#include "classes.hpp"

using namespace classes;

namespace {

// This runs before main(), and perhaps before the initialisers in classes.cpp.
const dy::ref<Member> founder = dy::make<Member>(99);

template <class T>
constexpr bool shows_private_members = requires(T& account) {
    account._record(1.0);
};
static_assert(!shows_private_members<Account>);

void members() {
    const dy::ref<Account> account = dy::make<Account>("ann", 10);
    CHECK(account->deposit(5) == account && account->balance == 15 && account->owner == "ann");
    account->set_limit(-3);
    const auto other = Account::joint("bo", "cy");
    transfer(account, other, 17);
    CHECK(account->limit() == 3 && account->len() == 2 && other->balance == 17 && greeting(other) == "BO & CY!!");
    const double turnover = account->turnover;
    CHECK(turnover == 22 && dy::make<Account>("new")->turnover == 0 && reserves() == 100);
    account->balance = 1;
    account->turnover = 0.5;
    CHECK(account->deposit(1)->balance == 2 && account->turnover == 1.5);
    double sum = 0;
    for (const double amount : account->amounts()) sum += amount;
    CHECK(sum == -11);
}

void exceptions() {
    CHECK(throws<dy::ValueError>([] { dy::make<Account>(""); }));
    CHECK(throws<BankError>([] { dy::make<Account>("ann")->withdraw(1); }));
    static_assert(std::is_base_of_v<dy::ValueError, NeverRaised> && std::is_base_of_v<std::exception, BankError>);
    bool is_caught = false;
    try {
        dy::make<Account>("ann", 1.0)->withdraw(3);
    } catch (const Overdrawn& error) {
        is_caught = error->missing == 2 && std::string(error.what()) == "2.0 short";
    }
    CHECK(is_caught);
    CHECK(throws<dy::ValueError>([] { dy::make<Member>(-1); }));
    CHECK(ages().size() == 2 && ages()[0] == founder->age && ages()[1] == -1);
}

void dataclasses() {
    const auto point = dy::make<Point>(1.5);
    CHECK(point->scaled(2)->x == 3 && point->y == 0 && point->tags.size() == 0 && origin()->x == 0);
    CHECK(dy::make<Point>(1, 2, std::vector<std::string>{"a"})->tags[0] == "a");
    const auto chain = dy::make<Link>(1, dy::make<Link>(2));
    CHECK(chain->last() == 2 && chain->rest->rest == nullptr);
}

void subclasses() {
    const auto square = dy::make<Square>(2);
    CHECK(square->describe() == "Square of 4.0");
    CHECK(total_area({square, dy::make<Triangle>(3, 2)}) == 7);
}

void from_examples() {
    double reported = 0;
    const auto smoother = dy::make<Smoother>(0.25, [&](double level) { reported = level; });
    CHECK((*smoother)(8) == 2 && reported == 2);
}

}  // namespace

void call_classes() {
    members();
    exceptions();
    dataclasses();
    subclasses();
    from_examples();
}
