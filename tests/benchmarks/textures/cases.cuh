// SPDX-License-Identifier: GPL-3.0-or-later
// The cases of compare.cu, which includes this once with CUDA's names and once with those of the support headers.

enum Call { Fetch, Tex1D, Tex2D, Tex3D, Layered1D, Layered2D, Gather, Lod2D, Lod3D, Cubemap, CubemapLayered };

struct Shape {
    const char* name;
    Call call;
    hipResourceType resource;
    hipExtent extent;
    unsigned flags;
};

struct Format {
    const char* name;
    hipChannelFormatKind kind;
    int bits;
    bool isNormalised;
    /// How far filtered values may differ. Their magnitude is at most 1.
    float tolerance;
    bool isSrgb;
};

struct Point {
    float x, y, z, level;
    int layer;
};

inline std::mt19937 generator;

inline float uniform(float low, float high) { return low + (high - low) * float(generator() >> 8) / (1 << 24); }

template <typename T>
T* upload(const std::vector<T>& values)
{
    void* memory = nullptr;
    (void)hipMalloc(&memory, values.size() * sizeof(T));
    (void)hipMemcpy(memory, values.data(), values.size() * sizeof(T), hipMemcpyDefault);
    return static_cast<T*>(memory);
}

inline void collect(Result& result, unsigned* words, size_t count)
{
    result.words.resize(result.words.size() + count);
    (void)hipMemcpy(&result.words.back() + 1 - count, words, count * 4, hipMemcpyDefault);
    (void)hipFree(words);
}

// Floats without a tolerance have so few bits that their weighted sums are exact.
inline std::vector<char> randomChannels(const Format& format, size_t count)
{
    std::vector<char> bytes(count * format.bits / 8);
    for (size_t index = 0; index < count; ++index) {
        unsigned word = generator();
        if (format.kind == hipChannelFormatKindFloat && format.bits == 16) {
            word = (word & 0x8000) | (word & 0x7fff) % 0x3c00;
        } else if (format.kind == hipChannelFormatKindFloat) {
            const float value = format.tolerance > 0 ? uniform(-1, 1) : float(word % 4096) - 2048;
            std::memcpy(&word, &value, 4);
        }
        std::memcpy(&bytes[index * format.bits / 8], &word, format.bits / 8);
    }
    return bytes;
}

inline void fill(HOST(Array_t) array, const Format& format, int channels)
{
    HOST(Memcpy3DParms) copy = {};
    (void)HOST(ArrayGetInfo)(nullptr, &copy.extent, nullptr, array);
    hipExtent& extent = copy.extent;
    extent = {extent.width, std::max<size_t>(extent.height, 1), std::max<size_t>(extent.depth, 1)};
    std::vector<char> bytes = randomChannels(format, extent.width * extent.height * extent.depth * channels);
    copy.srcPtr = {bytes.data(), extent.width * channels * format.bits / 8, extent.width, extent.height};
    copy.dstArray = array;
    copy.kind = hipMemcpyHostToDevice;
    (void)HOST(Memcpy3D)(&copy);
}

inline HOST(ResourceDesc) makeResource(const Shape& shape, const Format& format, int channels)
{
    const int bits = format.bits;
    const hipChannelFormatDesc desc = {bits, channels > 1 ? bits : 0, channels / 4 * bits, channels / 4 * bits,
                                       format.kind};
    const hipExtent& extent = shape.extent;
    HOST(ResourceDesc) resource = {};
    resource.resType = shape.resource;
    auto& res = resource.res;
    if (shape.resource == hipResourceTypeLinear) {
        res.linear = {upload(randomChannels(format, extent.width * channels)), desc,
                      extent.width * channels * bits / 8};
    } else if (shape.resource == hipResourceTypePitch2D) {
        res.pitch2D = {upload(randomChannels(format, extent.height * 4096 / bits)), desc, extent.width, extent.height,
                       512};
    } else if (shape.resource == hipResourceTypeArray) {
        (void)HOST(Malloc3DArray)(&res.array.array, &desc, extent, shape.flags);
        fill(res.array.array, format, channels);
    } else {
        (void)HOST(MallocMipmappedArray)(&res.mipmap.mipmap, &desc, extent, 4, shape.flags);
        for (unsigned level = 0; level < 4; ++level) {
            HOST(Array_t) array = nullptr;
            (void)HOST(GetMipmappedArrayLevel)(&array, res.mipmap.mipmap, level);
            fill(array, format, channels);
        }
    }
    return resource;
}

inline void freeResource(const HOST(ResourceDesc) & resource)
{
    (void)(resource.resType == hipResourceTypeArray            ? HOST(FreeArray)(resource.res.array.array)
           : resource.resType == hipResourceTypeMipmappedArray ? HOST(FreeMipmappedArray)(resource.res.mipmap.mipmap)
                                                               : hipFree(resource.res.linear.devPtr));
}

// Inside and outside the texture, on the edges of elements and of weights, and a few extremes.
inline float randomCoordinate(size_t extent, bool isNormalised)
{
    static const float extremes[] = {NAN, INFINITY, -INFINITY, 1e30f, -3e9f, 1e7f + 1, -1e-30f, -1e-40f};
    const float size = float(std::max<size_t>(extent, 1));
    const unsigned kind = generator() % 32;
    float x = kind < 8 ? uniform(-2, 3) * size : uniform(0, size);
    x = kind % 4 == 1 ? std::floor(x * 2) / 2 : kind % 4 == 2 ? std::floor(x * 512) / 512 : x;
    return kind == 0 ? extremes[generator() % 8] : isNormalised ? x / size : x;
}

template <typename T>
__device__ T fetch(Call call, unsigned long long texture, Point p)
{
    switch (call) {
    case Fetch: return DEVICE(tex1Dfetch)<T>(texture, p.layer * 9 - 1);
    case Tex1D: return DEVICE(tex1D)<T>(texture, p.x);
    case Tex2D: return DEVICE(tex2D)<T>(texture, p.x, p.y);
    case Tex3D: return DEVICE(tex3D)<T>(texture, p.x, p.y, p.z);
    case Layered1D: return DEVICE(tex1DLayered)<T>(texture, p.x, p.layer);
    case Layered2D: return DEVICE(tex2DLayered)<T>(texture, p.x, p.y, p.layer);
    case Lod2D: return DEVICE(tex2DLod)<T>(texture, p.x, p.y, p.level);
    case Lod3D: return DEVICE(tex3DLod)<T>(texture, p.x, p.y, p.z, p.level);
    case Cubemap: return DEVICE(texCubemap)<T>(texture, p.x, p.y, p.z);
    default: return DEVICE(texCubemapLayered)<T>(texture, p.x, p.y, p.z, p.layer);
    }
}

inline void sample(Result& result, const Shape& shape, unsigned long long texture, int channels, bool isNormalised,
                   int count)
{
    std::vector<Point> points(count);
    for (Point& point : points) {
        point = {randomCoordinate(shape.extent.width, isNormalised),
                 randomCoordinate(shape.extent.height, isNormalised),
                 randomCoordinate(shape.extent.depth, isNormalised), uniform(-1, 5), int(generator() % 7) - 1};
        // The hardware divides approximately, so the longest component is a power of two.
        if (shape.call >= Cubemap) {
            float direction[] = {uniform(-2, 2), uniform(-2, 2), uniform(-2, 2)};
            for (float& component : direction)
                component = std::floor(component * 4096) / 4096;
            direction[generator() % 3] = point.level < 2 ? 2 : -2;
            point = {direction[0], direction[1], direction[2], 0, point.layer};
        }
    }
    const Call call = shape.call;
    const int width = call == Gather ? 4 : channels;
    Point* const in = upload(points);
    unsigned* const out = upload(std::vector<unsigned>(count * width));
    launch(count, [=] __device__(int i) {
        if (call == Gather)
            reinterpret_cast<uint4*>(out)[i] = DEVICE(tex2Dgather)<uint4>(texture, in[i].x, in[i].y, i % channels);
        else if (channels == 1)
            reinterpret_cast<float*>(out)[i] = fetch<float>(call, texture, in[i]);
        else if (channels == 2)
            reinterpret_cast<int2*>(out)[i] = fetch<int2>(call, texture, in[i]);
        else
            reinterpret_cast<float4*>(out)[i] = fetch<float4>(call, texture, in[i]);
    });
    collect(result, out, count * width);
    (void)hipFree(in);
}

inline void runTextures(Results& results, const Shape& shape, const Format& format, int count)
{
    const bool isInteger = format.kind != hipChannelFormatKindFloat && !format.isNormalised;
    const bool hasLevels = shape.resource == hipResourceTypeMipmappedArray;
    for (int filters = 0; filters < (isInteger ? 1 : hasLevels ? 4 : 2); ++filters) {
        Result& result = results[std::string(format.name) + (filters ? ", filtered, " : ", point, ") + shape.name];
        result.tolerance = filters || format.isSrgb || shape.call == Gather ? format.tolerance : 0;
        for (int variant = 0; variant < 12; ++variant) {
            const int channels = 1 << variant % 3;
            const HOST(ResourceDesc) resource = makeResource(shape, format, channels);
            hipTextureDesc settings = {};
            for (hipTextureAddressMode& mode : settings.addressMode)
                mode = hipTextureAddressMode(variant < 8 ? variant % 4 : generator() % 4);
            for (float& colour : settings.borderColor)
                colour =
                    float(int(generator() % 2049) - 1024) / (format.bits == 32 && format.tolerance == 0 ? 1 : 1024);
            settings.filterMode = hipTextureFilterMode(filters % 2);
            settings.mipmapFilterMode = hipTextureFilterMode(filters / 2);
            settings.readMode = hipTextureReadMode(format.isNormalised);
            settings.normalizedCoords = variant / 4 != 1;
            settings.sRGB = format.isSrgb;
            settings.mipmapLevelBias = variant % 2 ? uniform(-1, 1) : 0;
            settings.minMipmapLevelClamp = variant > 5 ? uniform(0, 1) : 0;
            settings.maxMipmapLevelClamp = uniform(2, 4);
            HOST(TextureObject_t) texture = 0;
            if (HOST(CreateTextureObject)(&texture, &resource, &settings, nullptr) == hipSuccess)
                sample(result, shape, texture, channels, settings.normalizedCoords || hasLevels, count);
            (void)HOST(DestroyTextureObject)(texture);
            freeResource(resource);
        }
    }
}

// Each element is written by one thread, and writes outside the surface are dropped.
template <typename T>
void runSurface(Result& result, const Shape& shape, int channels)
{
    const HOST(ResourceDesc) resource = makeResource(shape, {"", hipChannelFormatKindUnsigned, 8}, channels);
    HOST(SurfaceObject_t) surface = 0;
    (void)HOST(CreateSurfaceObject)(&surface, &resource);
    const Call call = shape.call;
    for (const int step : {0, 1, 2, 1}) {
        unsigned* const out = upload(std::vector<unsigned>(2048));
        launch(2048, [=] __device__(int i) {
            const int x = (i % 32 - 2) * int(sizeof(T)), y = i / 32 % 8 - 1, z = i / 256 - 1;
            const hipSurfaceBoundaryMode mode = step == 0 ? hipBoundaryModeClamp : hipBoundaryModeZero;
            if (step < 2) {
                out[i] = call == Tex1D       ? DEVICE(surf1Dread)<T>(surface, x, mode)
                         : call == Tex2D     ? DEVICE(surf2Dread)<T>(surface, x, y, mode)
                         : call == Tex3D     ? DEVICE(surf3Dread)<T>(surface, x, y, z, mode)
                         : call == Layered1D ? DEVICE(surf1DLayeredread)<T>(surface, x, z, mode)
                                             : DEVICE(surf2DLayeredread)<T>(surface, x, y, z, mode);
            } else if (call == Tex3D) {
                DEVICE(surf3Dwrite)(T(i), surface, x, y, z, mode);
            } else if (call == Layered2D) {
                DEVICE(surf2DLayeredwrite)(T(i), surface, x, y, z, mode);
            } else if (call == Layered1D && y == 0) {
                DEVICE(surf1DLayeredwrite)(T(i), surface, x, z, mode);
            } else if (call == Tex2D && z == 0) {
                DEVICE(surf2Dwrite)(T(i), surface, x, y, mode);
            } else if (call == Tex1D && y == 0 && z == 0) {
                DEVICE(surf1Dwrite)(T(i), surface, x, mode);
            }
        });
        collect(result, out, 2048);
    }
    (void)HOST(DestroySurfaceObject)(surface);
    freeResource(resource);
}

// Whether each call succeeds, and what the arrays hold afterwards.
inline void runHostCalls(Results& results)
{
    const Format format = {"", hipChannelFormatKindUnsigned, 32};
    const HOST(ResourceDesc) flat = makeResource({"", Tex2D, hipResourceTypeArray, {6, 4, 0}}, format, 1);
    const HOST(ResourceDesc) deep = makeResource({"", Tex3D, hipResourceTypeArray, {6, 4, 3}}, format, 1);
    HOST(Array_t) const a = flat.res.array.array, b = deep.res.array.array;
    std::vector<char> host = randomChannels(format, 512);
    char* const h = host.data();
    const hipMemcpyKind any = hipMemcpyDefault;
    const auto note = [&](const char* name, hipError_t error) {
        std::vector<unsigned> state(512 + 24 + 72 + 1, error == hipSuccess);
        std::memcpy(&state[0], h, host.size());
        (void)HOST(Memcpy2DFromArray)(&state[512], 24, a, 0, 0, 24, 4, any);
        const HOST(Memcpy3DParms) all = {b, {}, {}, nullptr, {}, {&state[536], 24, 6, 4}, {6, 4, 3}, any};
        (void)HOST(Memcpy3D)(&all);
        results[std::string("host, ") + name].words = state;
    };
    const auto copy = [&](const HOST(Memcpy3DParms) & parameters) { return HOST(Memcpy3D)(&parameters); };
    note("2D to array", HOST(Memcpy2DToArray)(a, 4, 1, h, 40, 12, 3, any));
    note("2D from array", HOST(Memcpy2DFromArray)(h, 32, a, 8, 2, 16, 2, any));
    note("2D array to array", HOST(Memcpy2DArrayToArray)(a, 0, 0, a, 12, 2, 8, 2, any));
    note("2D past the row", HOST(Memcpy2DToArray)(a, 4, 0, h, 24, 24, 2, any));
    note("2D past the end", HOST(Memcpy2DToArray)(a, 0, 3, h, 24, 24, 2, any));
    note("2D with a short pitch", HOST(Memcpy2DToArray)(a, 0, 0, h, 20, 24, 2, any));
    note("2D of nothing", HOST(Memcpy2DToArray)(a, 0, 0, h, 24, 24, 0, any));
    note("run to array", HOST(MemcpyToArray)(a, 8, 1, h + 100, 48, any));
    note("run from array", HOST(MemcpyFromArray)(h + 200, a, 4, 0, 60, any));
    note("3D to array", copy({nullptr, {4, 1, 1}, {h, 40, 10, 5}, b, {1, 2, 1}, {}, {4, 2, 2}, any}));
    note("3D from array", copy({b, {2, 0, 0}, {}, nullptr, {4, 0, 2}, {h, 32, 8, 4}, {3, 4, 3}, any}));
    note("3D array to array", copy({b, {1, 1, 2}, {}, a, {2, 0, 0}, {}, {4, 3, 1}, any}));
    note("3D in memory", copy({nullptr, {3, 1, 0}, {h, 20, 20, 4}, nullptr, {}, {h + 999, 9, 9, 3}, {7, 2, 3}, any}));
    note("3D past the end", copy({nullptr, {}, {h, 24, 6, 4}, b, {0, 0, 1}, {}, {6, 4, 3}, any}));
    note("3D from two sources", copy({a, {}, {h, 24, 6, 4}, b, {}, {}, {6, 4, 1}, any}));
    note("3D slice without a height", copy({nullptr, {}, {h, 24, 0, 0}, b, {}, {}, {6, 4, 1}, any}));
    note("3D without a depth", copy({nullptr, {}, {h + 40, 24, 6, 4}, b, {}, {}, {6, 4, 0}, any}));

    const auto allocate = [](hipChannelFormatDesc desc, hipExtent extent, unsigned flags) {
        HOST(Array_t) array = nullptr;
        const hipError_t error = HOST(Malloc3DArray)(&array, &desc, extent, flags);
        return error == hipSuccess ? HOST(FreeArray)(array) : error;
    };
    const hipChannelFormatDesc floats = {32, 0, 0, 0, hipChannelFormatKindFloat};
    note("three channels", allocate({32, 32, 32, 0, hipChannelFormatKindFloat}, {4, 4, 0}, 0));
    note("depth without height", allocate(floats, {4, 0, 4}, 0));
    note("no layers", allocate(floats, {4, 4, 0}, hipArrayLayered));
    note("oblong cubemap", allocate(floats, {4, 3, 6}, hipArrayCubemap));
    note("null array", HOST(FreeArray)(nullptr));
    note("null texture", HOST(DestroyTextureObject)(0));

    HOST(TextureObject_t) texture = 0;
    hipTextureDesc settings = {};
    settings.filterMode = hipFilterModeLinear;
    note("filtered integers", HOST(CreateTextureObject)(&texture, &flat, &settings, nullptr));
    settings.readMode = hipReadModeNormalizedFloat;
    note("normalised integers of 32 bits", HOST(CreateTextureObject)(&texture, &flat, &settings, nullptr));
    const Shape layers = {"", Layered2D, hipResourceTypeArray, {6, 4, 5}, hipArrayLayered};
    const HOST(ResourceDesc) layered = makeResource(layers, {"", hipChannelFormatKindUnsigned, 8}, 4);
    const hipResourceViewDesc view = {hipResViewFormatUnsignedChar4, 6, 4, 5, 0, 0, 1, 3};
    settings = {};
    Result& viewed = results["view of some layers"];
    if (HOST(CreateTextureObject)(&texture, &layered, &settings, &view) == hipSuccess)
        sample(viewed, layers, texture, 4, false, 200);
    HOST(ResourceDesc) queried = {};
    const hipError_t error = HOST(GetTextureObjectResourceDesc)(&queried, texture);
    results["host, query"].words = {error == hipSuccess, queried.res.array.array == layered.res.array.array};
    (void)HOST(DestroyTextureObject)(texture);
    for (const auto& resource : {flat, deep, layered})
        freeResource(resource);
}

/// `count` is the number of points for each texture.
inline Results runCases(int count)
{
    const hipResourceType array = hipResourceTypeArray, mipmap = hipResourceTypeMipmappedArray;
    const Shape shapes[] = {{"1D", Tex1D, array, {22, 0, 0}},
                            {"2D", Tex2D, array, {13, 5, 0}},
                            {"3D", Tex3D, array, {7, 5, 3}},
                            {"1D layers", Layered1D, array, {9, 0, 4}, hipArrayLayered},
                            {"2D layers", Layered2D, array, {6, 5, 4}, hipArrayLayered},
                            {"linear memory", Fetch, hipResourceTypeLinear, {30, 0, 0}},
                            {"pitched memory", Tex2D, hipResourceTypePitch2D, {27, 6, 0}},
                            {"wide 2D", Tex2D, array, {20001, 3, 0}},
                            {"tall 3D", Tex3D, array, {3, 9001, 2}},
                            {"deep 3D", Tex3D, array, {5, 3, 2300}},
                            {"deeper 3D", Tex3D, array, {5, 3, 2301}},
                            {"gather", Gather, array, {13, 5, 0}, hipArrayTextureGather},
                            {"2D mipmap", Lod2D, mipmap, {21, 12, 0}},
                            {"2D mipmap without a level", Tex2D, mipmap, {16, 8, 0}},
                            {"3D mipmap", Lod3D, mipmap, {9, 8, 11}},
                            {"cubemap", Cubemap, array, {5, 5, 6}, hipArrayCubemap},
                            {"cubemap layers", CubemapLayered, array, {4, 4, 18}, hipArrayCubemap | hipArrayLayered}};
    const hipChannelFormatKind real = hipChannelFormatKindFloat, natural = hipChannelFormatKindUnsigned,
                               integer = hipChannelFormatKindSigned;
    const Format formats[] = {{"whole floats", real, 32},
                              {"floats", real, 32, false, 1.2e-7f},
                              {"halves", real, 16, false, 4.9e-4f},
                              {"unorm8", natural, 8, true},
                              {"unorm16", natural, 16, true},
                              {"snorm8", integer, 8, true, 3.1e-5f},
                              {"snorm16", integer, 16, true},
                              {"sRGB", natural, 8, true, 1e-2f, true},
                              {"int8", integer, 8},
                              {"uint16", natural, 16},
                              {"int32", integer, 32}};
    Results results;
    generator.seed(1);
    for (const Shape& shape : shapes) {
        const bool isLarge = shape.extent.width + shape.extent.height + shape.extent.depth > 1000;
        for (const Format& format : formats) {
            if (!isLarge || &format == formats)
                runTextures(results, shape, format, count);
        }
        if (&shape < shapes + 5) {
            Shape writable = shape;
            writable.flags |= hipArraySurfaceLoadStore;
            Result& result = results[std::string("surface, ") + shape.name];
            runSurface<unsigned>(result, writable, 4);
            runSurface<unsigned char>(result, writable, 2);
            runSurface<unsigned>(result, writable, 1);
        }
    }
    runHostCalls(results);
    return results;
}

#ifdef __CUDACC__
/// Milliseconds for a kernel that does nothing but fetch 256 floats along each of a million rays.
inline float timeFetches(int dimensions, hipTextureFilterMode filter)
{
    const hipExtent extent = dimensions == 2 ? hipExtent{2048, 2048, 0} : hipExtent{256, 256, 256};
    const auto resource =
        makeResource({"", Tex2D, hipResourceTypeArray, extent}, {"", hipChannelFormatKindFloat, 32}, 1);
    hipTextureDesc settings = {};
    settings.filterMode = filter;
    HOST(TextureObject_t) texture = 0;
    HOST(CreateTextureObject)(&texture, &resource, &settings, nullptr);
    float* const out = upload(std::vector<float>(1 << 20));
    cudaEvent_t start, end;
    cudaEventCreate(&start);
    cudaEventCreate(&end);
    float least = INFINITY;
    for (int run = 0; run < 5; ++run) {
        cudaEventRecord(start);
        launch(1 << 20, [=] __device__(int i) {
            const float x = i % 1024, y = i / 1024;
            float sum = 0;
            for (int step = 0; step < 256; ++step)
                sum += dimensions == 2 ? DEVICE(tex2D)<float>(texture, x + step * 0.9f, y + step * 0.3f)
                                       : DEVICE(tex3D)<float>(texture, x / 5 + step * 0.1f, y / 5, step * 0.9f);
            out[i] = sum;
        });
        cudaEventRecord(end);
        cudaEventSynchronize(end);
        float milliseconds = 0;
        cudaEventElapsedTime(&milliseconds, start, end);
        least = std::min(least, milliseconds);
    }
    return least;
}
#endif
