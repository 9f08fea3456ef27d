// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/rules/rules.h"

namespace portside {

void checkApiChanged(const RuleInputs& inputs, Reporter& reporter);
void checkApiCooperativeGroups(const RuleInputs& inputs, Reporter& reporter);
void checkApiDriver(const RuleInputs& inputs, Reporter& reporter);
void checkApiDroppedStatus(const RuleInputs& inputs, Reporter& reporter);
void checkApiEnumerator(const RuleInputs& inputs, Reporter& reporter);
void checkApiGraphics(const RuleInputs& inputs, Reporter& reporter);
void checkApiHostCallback(const RuleInputs& inputs, Reporter& reporter);
void checkApiMapped(const RuleInputs& inputs, Reporter& reporter);
void checkApiOverload(const RuleInputs& inputs, Reporter& reporter);
void checkApiRtc(const RuleInputs& inputs, Reporter& reporter);
void checkApiTexture(const RuleInputs& inputs, Reporter& reporter);
void checkApiUnknown(const RuleInputs& inputs, Reporter& reporter);
void checkApiUnsupported(const RuleInputs& inputs, Reporter& reporter);
void checkApiWarp(const RuleInputs& inputs, Reporter& reporter);
void checkBinaryCudaDependency(const RuleInputs& inputs, Reporter& reporter);
void checkBuildCudaArch(const RuleInputs& inputs, Reporter& reporter);
void checkBuildCudaMacro(const RuleInputs& inputs, Reporter& reporter);
void checkBuildDeviceExtern(const RuleInputs& inputs, Reporter& reporter);
void checkBuildNvccFlag(const RuleInputs& inputs, Reporter& reporter);
void checkCommMpi(const RuleInputs& inputs, Reporter& reporter);
void checkDeployContainer(const RuleInputs& inputs, Reporter& reporter);
void checkDeployScheduler(const RuleInputs& inputs, Reporter& reporter);
void checkGuardComputeCapability(const RuleInputs& inputs, Reporter& reporter);
void checkGuardCudaMacro(const RuleInputs& inputs, Reporter& reporter);
void checkLanguageMissingReturn(const RuleInputs& inputs, Reporter& reporter);
void checkLanguageNvccDialect(const RuleInputs& inputs, Reporter& reporter);
void checkLanguageShiftCount(const RuleInputs& inputs, Reporter& reporter);
void checkLaunchBlockSize(const RuleInputs& inputs, Reporter& reporter);
void checkLaunchBounds(const RuleInputs& inputs, Reporter& reporter);
void checkLaunchDeviceSide(const RuleInputs& inputs, Reporter& reporter);
void checkLaunchGridSize(const RuleInputs& inputs, Reporter& reporter);
void checkLdsCapacity(const RuleInputs& inputs, Reporter& reporter);
void checkLibraryCubStorage(const RuleInputs& inputs, Reporter& reporter);
void checkLibraryFftInput(const RuleInputs& inputs, Reporter& reporter);
void checkLibraryRadixSort(const RuleInputs& inputs, Reporter& reporter);
void checkLibraryReduction(const RuleInputs& inputs, Reporter& reporter);
void checkLibrarySubstitute(const RuleInputs& inputs, Reporter& reporter);
void checkMatrixWmma(const RuleInputs& inputs, Reporter& reporter);
void checkMemoryAsyncSource(const RuleInputs& inputs, Reporter& reporter);
void checkMemoryDeviceAlloca(const RuleInputs& inputs, Reporter& reporter);
void checkMemoryHostPointer(const RuleInputs& inputs, Reporter& reporter);
void checkMemoryManaged(const RuleInputs& inputs, Reporter& reporter);
void checkMemoryManagedAtomic(const RuleInputs& inputs, Reporter& reporter);
void checkNumericApproximateEquality(const RuleInputs& inputs, Reporter& reporter);
void checkNumericFastMath(const RuleInputs& inputs, Reporter& reporter);
void checkNumericFloatAtomic(const RuleInputs& inputs, Reporter& reporter);
void checkNumericFp8(const RuleInputs& inputs, Reporter& reporter);
void checkNumericTf32(const RuleInputs& inputs, Reporter& reporter);
void checkPerfFixedTile(const RuleInputs& inputs, Reporter& reporter);
void checkPerfHandRolled(const RuleInputs& inputs, Reporter& reporter);
void checkPerfOccupancy(const RuleInputs& inputs, Reporter& reporter);
void checkPerfStridedAccess(const RuleInputs& inputs, Reporter& reporter);
void checkPtxInline(const RuleInputs& inputs, Reporter& reporter);
void checkPythonFramework(const RuleInputs& inputs, Reporter& reporter);
void checkPythonJitSource(const RuleInputs& inputs, Reporter& reporter);
void checkWaveImplicitSync(const RuleInputs& inputs, Reporter& reporter);
void checkWaveLaneCount(const RuleInputs& inputs, Reporter& reporter);
void checkWaveMaskWidth(const RuleInputs& inputs, Reporter& reporter);
void checkWaveShuffleRange(const RuleInputs& inputs, Reporter& reporter);
void checkWaveSizeConstant(const RuleInputs& inputs, Reporter& reporter);
void checkWaveSyncMask(const RuleInputs& inputs, Reporter& reporter);

} // namespace portside
