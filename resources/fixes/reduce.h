#if HIP_VERSION < 71300000 && !defined(COOPERATIVE_GROUPS_REDUCE)
#define COOPERATIVE_GROUPS_REDUCE
namespace cooperative_groups {
// For a tile or a coalesced group of any size. Every thread gets the result.
template <class Group, class T, class Op> __device__ T reduce(const Group& group, T value, Op op)
{
    for (unsigned step = 1; step < group.size(); step *= 2) {
        const T other = group.shfl_down(value, step);
        if (group.thread_rank() + step < group.size())
            value = op(value, other);
    }
    return group.shfl(value, 0);
}
}
#endif
