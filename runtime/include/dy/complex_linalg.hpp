// Links all of dy/linalg.hpp for complex matrices.
#pragma once

#include "dy/linalg.hpp"
