// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rules/rules.h"

namespace portside {

void checkApiChanged(const Evidence& evidence, Reporter& reporter);
void checkApiCooperativeGroups(const Evidence& evidence, Reporter& reporter);
void checkApiDriver(const Evidence& evidence, Reporter& reporter);
void checkApiMapped(const Evidence& evidence, Reporter& reporter);
void checkApiOverload(const Evidence& evidence, Reporter& reporter);
void checkApiRtc(const Evidence& evidence, Reporter& reporter);
void checkApiTexture(const Evidence& evidence, Reporter& reporter);
void checkApiUnknown(const Evidence& evidence, Reporter& reporter);
void checkApiUnsupported(const Evidence& evidence, Reporter& reporter);
void checkBinaryCudaDependency(const Evidence& evidence, Reporter& reporter);
void checkBuildCudaArch(const Evidence& evidence, Reporter& reporter);
void checkBuildNvccFlag(const Evidence& evidence, Reporter& reporter);
void checkCommMpi(const Evidence& evidence, Reporter& reporter);
void checkDeployContainer(const Evidence& evidence, Reporter& reporter);
void checkDeployScheduler(const Evidence& evidence, Reporter& reporter);
void checkGuardComputeCapability(const Evidence& evidence, Reporter& reporter);
void checkGuardCudaMacro(const Evidence& evidence, Reporter& reporter);
void checkLaunchBlockSize(const Evidence& evidence, Reporter& reporter);
void checkLaunchBounds(const Evidence& evidence, Reporter& reporter);
void checkLaunchDeviceSide(const Evidence& evidence, Reporter& reporter);
void checkLdsCapacity(const Evidence& evidence, Reporter& reporter);
void checkLibrarySubstitute(const Evidence& evidence, Reporter& reporter);
void checkMatrixWmma(const Evidence& evidence, Reporter& reporter);
void checkMemoryManaged(const Evidence& evidence, Reporter& reporter);
void checkNumericFastMath(const Evidence& evidence, Reporter& reporter);
void checkNumericFloatAtomic(const Evidence& evidence, Reporter& reporter);
void checkNumericFp8(const Evidence& evidence, Reporter& reporter);
void checkNumericTf32(const Evidence& evidence, Reporter& reporter);
void checkPerfFixedTile(const Evidence& evidence, Reporter& reporter);
void checkPerfHandRolled(const Evidence& evidence, Reporter& reporter);
void checkPerfOccupancy(const Evidence& evidence, Reporter& reporter);
void checkPerfStridedAccess(const Evidence& evidence, Reporter& reporter);
void checkPtxInline(const Evidence& evidence, Reporter& reporter);
void checkPythonFramework(const Evidence& evidence, Reporter& reporter);
void checkPythonJitSource(const Evidence& evidence, Reporter& reporter);
void checkWaveImplicitSync(const Evidence& evidence, Reporter& reporter);
void checkWaveLaneCount(const Evidence& evidence, Reporter& reporter);
void checkWaveMaskWidth(const Evidence& evidence, Reporter& reporter);
void checkWaveShuffleRange(const Evidence& evidence, Reporter& reporter);
void checkWaveSizeConstant(const Evidence& evidence, Reporter& reporter);
void checkWaveSyncMask(const Evidence& evidence, Reporter& reporter);

} // namespace portside
