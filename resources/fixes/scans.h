#if HIP_VERSION < 100000000 && !defined(COOPERATIVE_GROUPS_SCANS)
#define COOPERATIVE_GROUPS_SCANS
namespace cooperative_groups {
// For a tile or a coalesced group of any size.
template <class Group, class T, class Op = plus<T>> __device__ T inclusive_scan(const Group& group, T value, Op op = Op())
{
    for (unsigned step = 1; step < group.size(); step *= 2) {
        const T other = group.shfl_up(value, step);
        if (group.thread_rank() >= step)
            value = op(other, value);
    }
    return value;
}
template <class Group, class T, class Op = plus<T>> __device__ T exclusive_scan(const Group& group, T value, Op op = Op())
{
    const T before = group.shfl_up(inclusive_scan(group, value, op), 1);
    return group.thread_rank() == 0 ? T() : before;
}
}
#endif
