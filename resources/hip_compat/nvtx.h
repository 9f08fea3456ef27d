// SPDX-License-Identifier: MIT-0
// NVTX's ranges, marks and names, passed on to ROCTx. As with NVTX, there is no library to link: the calls do nothing
// unless ROCTx is loaded, as `rocprofv3 --marker-trace` does. ROCTx has no colours, categories or payloads.
// Unlike the rest of hip_compat, these keep their global names, so that C can call them.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

__attribute__((weak)) int roctxRangePushA(const char* message);

__attribute__((weak)) int roctxRangePop(void);

__attribute__((weak)) uint64_t roctxRangeStartA(const char* message);

__attribute__((weak)) void roctxRangeStop(uint64_t id);

__attribute__((weak)) void roctxMarkA(const char* message);

struct ihipStream_t;
__attribute__((weak)) int roctxNameHipStream(const char* name, const struct ihipStream_t* stream);

__attribute__((weak)) int roctxNameHipDevice(const char* name, int device);

#ifdef __cplusplus
}
#endif

#define NVTX_VERSION 3

#define NVTX_COLOR_ARGB 1

#define NVTX_MESSAGE_TYPE_ASCII 1

#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))

#define nvtxRangeId_t uint64_t

typedef struct nvtxEventAttributes_t {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t messageType;
    struct {
        const char* ascii;
    } message;
} nvtxEventAttributes_t;

static inline int nvtxRangePushA(const char* message) { return roctxRangePushA ? roctxRangePushA(message) : -2; }

static inline int nvtxRangePush(const char* message) { return nvtxRangePushA(message); }

static inline int nvtxRangePushEx(const nvtxEventAttributes_t* event)
{
    return nvtxRangePushA(event->message.ascii ? event->message.ascii : "");
}

static inline int nvtxRangePop(void) { return roctxRangePop ? roctxRangePop() : -2; }

static inline uint64_t nvtxRangeStartA(const char* message) { return roctxRangeStartA ? roctxRangeStartA(message) : 0; }

static inline uint64_t nvtxRangeStart(const char* message) { return nvtxRangeStartA(message); }

static inline uint64_t nvtxRangeStartEx(const nvtxEventAttributes_t* event)
{
    return nvtxRangeStartA(event->message.ascii ? event->message.ascii : "");
}

static inline void nvtxRangeEnd(uint64_t id)
{
    if (roctxRangeStop)
        roctxRangeStop(id);
}

static inline void nvtxMarkA(const char* message)
{
    if (roctxMarkA)
        roctxMarkA(message);
}

static inline void nvtxMark(const char* message) { nvtxMarkA(message); }

static inline void nvtxMarkEx(const nvtxEventAttributes_t* event)
{
    nvtxMarkA(event->message.ascii ? event->message.ascii : "");
}

static inline void nvtxNameCudaStreamA(const struct ihipStream_t* stream, const char* name)
{
    if (roctxNameHipStream)
        roctxNameHipStream(name, stream);
}

static inline void nvtxNameCudaDeviceA(int device, const char* name)
{
    if (roctxNameHipDevice)
        roctxNameHipDevice(name, device);
}

// ROCTx cannot name an event.
static inline void nvtxNameCudaEventA(const void* event, const char* name)
{
    (void)event;
    (void)name;
}
