// Links linalg::svd and linalg::qr for real matrices.
#pragma once

#include "dy/linalg.hpp"
