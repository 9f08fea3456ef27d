// The parts of libcu++ and the primitives that the support headers have. Every kernel must be `same` after translation.
#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/limits>
#include <cuda/std/span>
#include <cuda/std/type_traits>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;

template <class T>
__device__ T& sharedObject()
{
    __shared__ long long storage[(sizeof(T) + 7) / 8];
    return *reinterpret_cast<T*>(storage);
}

// A thread works between arriving and waiting, and a third of the warps leave early.
__global__ void arriveThenWait(const int* in, int* out)
{
    __shared__ int values[192];
    auto& barrier = sharedObject<cuda::barrier<cuda::thread_scope_block>>();
    if (threadIdx.x == 0)
        init(&barrier, blockDim.x);
    __syncthreads();
    cuda::memcpy_async(cg::this_thread_block(), values, in, sizeof(values), barrier);
    barrier.arrive_and_wait();
    int sum = values[191 - threadIdx.x];
    for (int turn = 0; turn < 3; ++turn) {
        if (turn == 1 && threadIdx.x >= 128) {
            barrier.arrive_and_drop();
            break;
        }
        barrier.arrive_and_wait();
        values[threadIdx.x] = sum;
        auto token = barrier.arrive();
        sum = sum % 1000 * 3;
        barrier.wait(cuda::std::move(token));
        sum += values[(threadIdx.x + 45) % 128];
    }
    out[threadIdx.x] = sum;
}

struct CountPhases {
    int* phases;
    __device__ void operator()() const noexcept { ++*phases; }
};

__global__ void completion(const int* in, int* out)
{
    using Barrier = cuda::barrier<cuda::thread_scope_block, CountPhases>;
    __shared__ int phases;
    Barrier& barrier = sharedObject<Barrier>();
    if (threadIdx.x == 0) {
        phases = in[0];
        init(&barrier, blockDim.x, CountPhases{&phases});
    }
    __syncthreads();
    for (int turn = 0; turn < 3; ++turn) {
        barrier.arrive_and_wait();
        out[3 * threadIdx.x + turn] = phases;
    }
}

__global__ void ownPipeline(const int* in, int* out)
{
    __shared__ int4 stages[2][64];
    cuda::pipeline<cuda::thread_scope_thread> pipe = cuda::make_pipeline();
    for (int stage = 0; stage < 2; ++stage) {
        pipe.producer_acquire();
        cuda::memcpy_async(&stages[stage][threadIdx.x], reinterpret_cast<const int4*>(in) + 64 * stage + threadIdx.x,
                           cuda::aligned_size_t<16>(16), pipe);
        pipe.producer_commit();
    }
    cuda::pipeline_consumer_wait_prior<1>(pipe);
    out[threadIdx.x] = stages[0][threadIdx.x].w;
    pipe.consumer_wait();
    __syncthreads();
    out[64 + threadIdx.x] = stages[1][63 - threadIdx.x].y;
    pipe.consumer_release();
}

using TwoStages = cuda::pipeline_shared_state<cuda::thread_scope_block, 2>;

__global__ void sharedPipeline(const int* in, int* out)
{
    __shared__ int stages[2][96];
    const auto block = cg::this_thread_block();
    auto pipe = cuda::make_pipeline(block, &sharedObject<TwoStages>());
    for (int used = 0, fetched = 0; used < 5; ++used) {
        for (; fetched < 5 && fetched < used + 2; ++fetched) {
            pipe.producer_acquire();
            cuda::memcpy_async(block, stages[fetched % 2], in + 96 * fetched, sizeof(stages[0]), pipe);
            pipe.producer_commit();
        }
        pipe.consumer_wait();
        out[96 * used + threadIdx.x] = stages[used % 2][95 - threadIdx.x];
        pipe.consumer_release();
    }
}

// The producers have a wavefront to themselves.
__global__ void producersAndConsumers(const int* in, int* out)
{
    __shared__ int stages[2][64];
    const bool produces = threadIdx.x < 64;
    auto pipe = cuda::make_pipeline(cg::this_thread_block(), &sharedObject<TwoStages>(),
                                    produces ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer);
    for (int turn = 0; turn < 5; ++turn) {
        if (produces) {
            pipe.producer_acquire();
            cuda::memcpy_async(&stages[turn % 2][threadIdx.x], in + 64 * turn + threadIdx.x, sizeof(int), pipe);
            pipe.producer_commit();
        } else {
            pipe.consumer_wait();
            out[160 * turn + threadIdx.x] = stages[turn % 2][threadIdx.x * 7 % 64];
            pipe.consumer_release();
        }
    }
}

__global__ void primitives(const int* in, int* out)
{
    __shared__ int4 values[96];
    __shared__ __mbarrier_t barrier;
    if (threadIdx.x == 0)
        __mbarrier_init(&barrier, blockDim.x);
    __syncthreads();
    __pipeline_memcpy_async(&values[threadIdx.x], in + 4 * threadIdx.x, 16, threadIdx.x % 2 * 7);
    __pipeline_commit();
    __pipeline_wait_prior(0);
    __pipeline_arrive_on(&barrier);
    const __mbarrier_token_t token = __mbarrier_arrive(&barrier);
    while (!__mbarrier_test_wait(&barrier, token)) {}
    const int4 other = values[95 - threadIdx.x];
    out[2 * threadIdx.x] = other.x + other.z + other.w;
    out[2 * threadIdx.x + 1] = __isShared(values) + 2 * __isShared(in) + 4 * __isLocal(in) + 8 * __isLocal(values) +
                               16 * static_cast<int4*>(__cvta_shared_to_generic(__cvta_generic_to_shared(values) + 16))->x;
}

__global__ void atomics(const int* in, int* out)
{
    auto& count = sharedObject<cuda::atomic<unsigned, cuda::thread_scope_block>>();
    auto& sum = sharedObject<cuda::std::atomic<float>>();
    if (threadIdx.x == 0) {
        count = 5;
        sum.store(1, cuda::std::memory_order_release);
    }
    __syncthreads();
    const int value = in[threadIdx.x] % 1000;
    count += 3;
    --count;
    sum.fetch_sub(value, cuda::memory_order_relaxed);
    cuda::atomic_ref<int, cuda::thread_scope_device>(out[0]).fetch_max(value);
    cuda::atomic_ref<int, cuda::thread_scope_device>(out[1]).fetch_min(-value);
    cuda::atomic_ref<int>(out[2]) ^= value;
    const cuda::atomic_ref<int> product(out[3]);
    for (int seen = product.load(); !product.compare_exchange_weak(seen, seen + value, cuda::memory_order_acq_rel);) {}
    cuda::atomic_thread_fence(cuda::memory_order_seq_cst, cuda::thread_scope_block);
    __syncthreads();
    out[4 + threadIdx.x] = cuda::atomic_ref<int>(out[4 + threadIdx.x]).exchange(0) + count + int(sum.load());
}

template <class T>
__device__ void writeLimits(int* out)
{
    using Limits = cuda::std::numeric_limits<T>;
    for (const T value : {Limits::min(), Limits::max(), Limits::lowest(), Limits::epsilon(), Limits::round_error(),
                          Limits::infinity(), Limits::quiet_NaN(), Limits::signaling_NaN(), Limits::denorm_min()})
        *out++ = cuda::std::bit_cast<unsigned short>(value);
    for (const int number : {+Limits::digits, +Limits::digits10, +Limits::max_digits10, +Limits::min_exponent,
                             +Limits::min_exponent10, +Limits::max_exponent, +Limits::max_exponent10})
        *out++ = number;
}

__global__ void utilities(const int* in, int* out)
{
    namespace std = cuda::std;
    static_assert(std::is_same_v<std::remove_cvref_t<const int&>, std::int32_t>);
    cuda::std::array<unsigned, 2> two{unsigned(in[threadIdx.x]) % 4096, threadIdx.x};
    std::swap(two[0], two[1]);
    int* own = out + 32 + 4 * threadIdx.x;
    own[0] = cuda::maximum<>{}(two[0], 9ll) + cuda::minimum<int>{}(two[1], 20) + ::cuda::std::plus<>{}(1, two[1]);
    own[1] = cuda::ceil_div(two[1], 7u) + 1000 * cuda::round_up(two[0], 8u) + std::identity{}(two[0]);
    own[2] = std::popcount(two[1]) + 100 * std::countl_zero(two[1]) + 10000 * std::countr_zero(two[0]);
    own[3] = std::bit_ceil(two[0]) + std::bit_floor(two[1]) + cuda::std::numeric_limits<short>::max();
    const cuda::std::span<const int> rest = cuda::std::span<const int>(in, 70).subspan(threadIdx.x);
    for (const int value : rest.last(3))
        own[3] += value % 100 + rest.front() % 100 + rest.size() + cuda::std::span<unsigned>(two).back();
    if (threadIdx.x == 0) {
        writeLimits<__half>(out);
        writeLimits<__nv_bfloat16>(out + 16);
    }
}

void launch(const int* in, int* out)
{
    arriveThenWait<<<1, 192>>>(in, out);
    completion<<<1, 96>>>(in, out);
    ownPipeline<<<1, 64>>>(in, out);
    sharedPipeline<<<1, 96>>>(in, out);
    producersAndConsumers<<<1, 160>>>(in, out);
    primitives<<<1, 96>>>(in, out);
    atomics<<<1, 96>>>(in, out);
    utilities<<<1, 64>>>(in, out);
}
