// All that the built-in types need.
#pragma once

#include "dy/box.hpp"
#include "dy/exception.hpp"
#include "dy/identity.hpp"
#include "dy/list.hpp"
#include "dy/object.hpp"
