# docker build -t sweep . && docker run --gpus all sweep
FROM nvidia/cuda:12.6.2-devel-ubuntu24.04

RUN apt-get update && apt-get install -y --no-install-recommends cmake ninja-build python3-dev python3-pip
COPY . /sweep
WORKDIR /sweep
RUN pip install --break-system-packages -r python/requirements.txt
RUN cmake -S . -B build -G Ninja && cmake --build build

HEALTHCHECK CMD nvidia-smi
CMD ["build/sweep"]
