# SPDX-License-Identifier: MIT-0
# Makes a makefile that was written for CUDA build for AMD GPUs. It puts a stand-in for the CUDA toolkit first on the
# PATH, whose nvcc runs ROCm's Clang, and whose host compilers use ROCm's headers and libraries. See README.md.

ifndef hip_compat_folder
hip_compat_folder := $(dir $(lastword $(MAKEFILE_LIST)))
unexport hip_compat_folder

# A host compiler that is named by its path bypasses the PATH, so it gets a stand-in under $(HIP_COMPAT_HOST).
hip_compat_path = $(filter /%,$(if $(findstring /toolkit/host/,$(1)),,$(firstword $(1))))
HIP_HOST_COMPILERS += $(call hip_compat_path,$(CC)) $(call hip_compat_path,$(CXX))

# Before version 4.4, make does not pass its variables on to $(shell).
export HIP_TOOLKIT := $(shell ROCM_PATH='$(ROCM_PATH)' HIP_ARCHITECTURES='$(HIP_ARCHITECTURES)' \
                              python3 -B $(hip_compat_folder)hip_toolkit.py $(HIP_HOST_COMPILERS))
ifeq ($(HIP_TOOLKIT),)
$(error BUILD_WITH_HIP=1 needs ROCm and python3)
endif

export PATH := $(abspath $(HIP_TOOLKIT))/bin:$(PATH)
export CUDA_HOME := $(HIP_TOOLKIT)
export CUDA_PATH := $(HIP_TOOLKIT)
export HIP_NVCC := $(HIP_TOOLKIT)/bin/nvcc
export HIP_COMPAT_HOST := $(HIP_TOOLKIT)/host

ifneq ($(call hip_compat_path,$(CC)),)
override CC := $(HIP_COMPAT_HOST)$(CC)
endif
ifneq ($(call hip_compat_path,$(CXX)),)
override CXX := $(HIP_COMPAT_HOST)$(CXX)
endif

# This lets $(shell which nvcc) find the stand-in too.
HIP_COMPAT_SHELL := $(HIP_TOOLKIT)/bin/with-hip-path $()
SHELL := $(HIP_COMPAT_SHELL)$(SHELL)
endif

# The makefile may look for its own name at the end of this list.
MAKEFILE_LIST := $(filter-out %hip_compat/hip.mk,$(MAKEFILE_LIST))
