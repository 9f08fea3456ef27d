// SPDX-License-Identifier: MIT-0
// libcu++'s atomic and atomic_ref, for host and device code.
#pragma once

#include "qualifiers.h"
#include "thread_scope.h"

#include <stddef.h>
#include <type_traits>

namespace hip_compat {

// The host has one scope.
#ifdef __HIP_DEVICE_COMPILE__
#define HIP_COMPAT_ATOMIC(operation, scope, ...) __scoped_atomic_##operation(__VA_ARGS__, int(scope))
#else
#define HIP_COMPAT_ATOMIC(operation, scope, ...) (void(scope), __atomic_##operation(__VA_ARGS__))
#endif

namespace detail {

// Lets other wavefronts run between two looks at a variable.
HIP_COMPAT_HOST_DEVICE inline void backOff()
{
#ifdef __HIP_DEVICE_COMPILE__
    __builtin_amdgcn_s_sleep(1);
#endif
}

// The operations on a variable that is `Stored` in the object, or elsewhere if that is a reference.
template <class T, cuda::thread_scope Scope, class Stored>
class AtomicVariable {
public:
    using value_type = T;
    using difference_type = typename std::conditional<std::is_pointer<T>::value, ptrdiff_t, T>::type;
    using Order = std::memory_order;
    AtomicVariable() = default;
    HIP_COMPAT_HOST_DEVICE constexpr AtomicVariable(Stored value) : m_value(value) {}

    static constexpr bool is_always_lock_free = sizeof(T) <= 8;

    HIP_COMPAT_HOST_DEVICE bool is_lock_free() const { return is_always_lock_free; }

    HIP_COMPAT_HOST_DEVICE T load(Order order = std::memory_order_seq_cst) const
    {
        alignas(sizeof(T)) char bytes[sizeof(T)];
        HIP_COMPAT_ATOMIC(load, Scope, address(), reinterpret_cast<T*>(bytes), int(order));
        return __builtin_bit_cast(T, bytes);
    }

    HIP_COMPAT_HOST_DEVICE void store(T value, Order order = std::memory_order_seq_cst) const
    {
        HIP_COMPAT_ATOMIC(store, Scope, address(), &value, int(order));
    }

    HIP_COMPAT_HOST_DEVICE T exchange(T value, Order order = std::memory_order_seq_cst) const
    {
        T old = value;
        HIP_COMPAT_ATOMIC(exchange, Scope, address(), &value, &old, int(order));
        return old;
    }

    HIP_COMPAT_HOST_DEVICE bool compare_exchange_strong(T& expected, T value, Order success, Order failure) const
    {
        return HIP_COMPAT_ATOMIC(compare_exchange, Scope, address(), &expected, &value, false, int(success),
                                 int(failure));
    }
    HIP_COMPAT_HOST_DEVICE bool compare_exchange_strong(T& expected, T value,
                                                        Order order = std::memory_order_seq_cst) const
    {
        const Order reading = order == std::memory_order_acq_rel ? std::memory_order_acquire : order;
        return compare_exchange_strong(expected, value, order,
                                       order == std::memory_order_release ? std::memory_order_relaxed : reading);
    }

    template <class... Orders>
    HIP_COMPAT_HOST_DEVICE bool compare_exchange_weak(T& expected, T value, Orders... orders) const
    {
        return compare_exchange_strong(expected, value, orders...);
    }

    HIP_COMPAT_HOST_DEVICE T fetch_add(difference_type value, Order order = std::memory_order_seq_cst) const
    {
        return addTo(value, order, HasInstruction<std::is_arithmetic<T>::value>());
    }

    HIP_COMPAT_HOST_DEVICE T fetch_sub(difference_type value, Order order = std::memory_order_seq_cst) const
    {
        return subtractFrom(value, order, HasInstruction<std::is_arithmetic<T>::value>());
    }

    HIP_COMPAT_HOST_DEVICE T fetch_min(T value, Order order = std::memory_order_seq_cst) const
    {
        return lowerTo(value, order, HasInstruction<std::is_integral<T>::value>());
    }

    HIP_COMPAT_HOST_DEVICE T fetch_max(T value, Order order = std::memory_order_seq_cst) const
    {
        return raiseTo(value, order, HasInstruction<std::is_integral<T>::value>());
    }

    HIP_COMPAT_HOST_DEVICE T fetch_and(T value, Order order = std::memory_order_seq_cst) const
    {
        return HIP_COMPAT_ATOMIC(fetch_and, Scope, address(), value, int(order));
    }

    HIP_COMPAT_HOST_DEVICE T fetch_or(T value, Order order = std::memory_order_seq_cst) const
    {
        return HIP_COMPAT_ATOMIC(fetch_or, Scope, address(), value, int(order));
    }

    HIP_COMPAT_HOST_DEVICE T fetch_xor(T value, Order order = std::memory_order_seq_cst) const
    {
        return HIP_COMPAT_ATOMIC(fetch_xor, Scope, address(), value, int(order));
    }

    HIP_COMPAT_HOST_DEVICE void wait(T old, Order order = std::memory_order_seq_cst) const
    {
        while (load(order) == old)
            backOff();
    }

    // A waiting thread sees the change by itself.
    HIP_COMPAT_HOST_DEVICE void notify_one() const {}

    HIP_COMPAT_HOST_DEVICE void notify_all() const {}

    HIP_COMPAT_HOST_DEVICE operator T() const { return load(); }
    HIP_COMPAT_HOST_DEVICE T operator++(int) const { return fetch_add(1); }
    HIP_COMPAT_HOST_DEVICE T operator--(int) const { return fetch_sub(1); }
    HIP_COMPAT_HOST_DEVICE T operator++() const { return fetch_add(1) + 1; }
    HIP_COMPAT_HOST_DEVICE T operator--() const { return fetch_sub(1) - 1; }
    HIP_COMPAT_HOST_DEVICE T operator+=(difference_type value) const { return fetch_add(value) + value; }
    HIP_COMPAT_HOST_DEVICE T operator-=(difference_type value) const { return fetch_sub(value) - value; }
    HIP_COMPAT_HOST_DEVICE T operator&=(T value) const { return fetch_and(value) & value; }
    HIP_COMPAT_HOST_DEVICE T operator|=(T value) const { return fetch_or(value) | value; }
    HIP_COMPAT_HOST_DEVICE T operator^=(T value) const { return fetch_xor(value) ^ value; }

private:
    HIP_COMPAT_HOST_DEVICE T* address() const { return const_cast<T*>(&m_value); }

    // Without an instruction, an operation is a compare-and-swap loop.
#ifdef __HIP_DEVICE_COMPILE__
    template <bool OnDevice>
    using HasInstruction = std::integral_constant<bool, OnDevice>;
#else
    template <bool OnDevice>
    using HasInstruction = std::false_type;
#endif

    template <class Operation>
    HIP_COMPAT_HOST_DEVICE T applyInLoop(Order order, Operation operation) const
    {
        T old = load(std::memory_order_relaxed);
        while (!compare_exchange_strong(old, operation(old), order)) {}
        return old;
    }

    HIP_COMPAT_HOST_DEVICE T addTo(T value, Order order, std::true_type) const
    {
        return HIP_COMPAT_ATOMIC(fetch_add, Scope, address(), value, int(order));
    }
    HIP_COMPAT_HOST_DEVICE T addTo(difference_type value, Order order, std::false_type) const
    {
        return applyInLoop(order, [=](T old) { return T(old + value); });
    }

    HIP_COMPAT_HOST_DEVICE T subtractFrom(T value, Order order, std::true_type) const
    {
        return HIP_COMPAT_ATOMIC(fetch_sub, Scope, address(), value, int(order));
    }
    HIP_COMPAT_HOST_DEVICE T subtractFrom(difference_type value, Order order, std::false_type) const
    {
        return applyInLoop(order, [=](T old) { return T(old - value); });
    }

    HIP_COMPAT_HOST_DEVICE T lowerTo(T value, Order order, std::true_type) const
    {
        return HIP_COMPAT_ATOMIC(fetch_min, Scope, address(), value, int(order));
    }
    HIP_COMPAT_HOST_DEVICE T lowerTo(T value, Order order, std::false_type) const
    {
        return applyInLoop(order, [=](T old) { return value < old ? value : old; });
    }

    HIP_COMPAT_HOST_DEVICE T raiseTo(T value, Order order, std::true_type) const
    {
        return HIP_COMPAT_ATOMIC(fetch_max, Scope, address(), value, int(order));
    }
    HIP_COMPAT_HOST_DEVICE T raiseTo(T value, Order order, std::false_type) const
    {
        return applyInLoop(order, [=](T old) { return old < value ? value : old; });
    }

    alignas(std::is_reference<Stored>::value ? sizeof(void*) : sizeof(T)) Stored m_value;
};

} // namespace detail

namespace cuda {

template <class T, thread_scope Scope = thread_scope_system>
struct atomic : detail::AtomicVariable<T, Scope, T> {
    atomic() = default;
    HIP_COMPAT_HOST_DEVICE constexpr atomic(T value) : detail::AtomicVariable<T, Scope, T>(value) {}
    atomic(const atomic&) = delete;
    atomic& operator=(const atomic&) = delete;
    HIP_COMPAT_HOST_DEVICE T operator=(T value) { return this->store(value), value; }
};

template <class T, thread_scope Scope = thread_scope_system>
struct atomic_ref : detail::AtomicVariable<T, Scope, T&> {
    HIP_COMPAT_HOST_DEVICE explicit atomic_ref(T& value) : detail::AtomicVariable<T, Scope, T&>(value) {}
    HIP_COMPAT_HOST_DEVICE T operator=(T value) const { return this->store(value), value; }
    static constexpr size_t required_alignment = sizeof(T);
};

HIP_COMPAT_HOST_DEVICE inline void atomic_thread_fence(::std::memory_order order,
                                                       thread_scope scope = thread_scope_system)
{
    HIP_COMPAT_ATOMIC(thread_fence, scope, int(order));
}

namespace std {

template <class T>
using atomic = cuda::atomic<T>;

template <class T>
using atomic_ref = cuda::atomic_ref<T>;

using cuda::atomic_thread_fence;

} // namespace std

} // namespace cuda

} // namespace hip_compat
