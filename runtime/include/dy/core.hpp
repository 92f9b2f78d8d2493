// All that the built-in types need.
#pragma once

#include "dy/box.hpp"
#include "dy/dict.hpp"
#include "dy/exception.hpp"
#include "dy/exception_details.hpp"
#include "dy/generator.hpp"
#include "dy/identity.hpp"
#include "dy/key.hpp"
#include "dy/list.hpp"
#include "dy/object.hpp"
#include "dy/range.hpp"
#include "dy/repr_guard.hpp"
#include "dy/set.hpp"
#include "dy/sort.hpp"
#include "dy/tuple.hpp"
