#include <mpi.h>

void swap_edges(int peer, int count) {
  float *edge, staged[64];
  cudaMalloc(&edge, count * sizeof(float));
  MPI_Send(edge, count, MPI_FLOAT, peer, 0, MPI_COMM_WORLD);
  MPI_Send(staged, 64, MPI_FLOAT, peer, 1, MPI_COMM_WORLD);
}

bool can_send_directly() {
  return MPIX_Query_cuda_support() == 1;
}
