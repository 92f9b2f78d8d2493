// Links linalg::eigh and linalg::eig for real matrices.
#pragma once

#include "dy/linalg.hpp"
