// SPDX-License-Identifier: GPL-3.0-or-later
#include "cuda_runtime.h"
