// SPDX-License-Identifier: GPL-3.0-or-later
// FindCUDA recognises the include folder by this file.
