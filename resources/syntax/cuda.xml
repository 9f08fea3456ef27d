<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<!-- C++ with the words that CUDA and HIP add. It outranks the C and C++ definitions, as any of their files may hold both. -->
<language name="CUDA and HIP" section="Sources" version="1" kateversion="5.79" priority="20" license="GPL-3.0-or-later"
          extensions="*.cu;*.cuh;*.hip;*.c;*.cc;*.cpp;*.cxx;*.h;*.hh;*.hpp;*.hxx;*.inl">
  <highlighting>
    <list name="qualifiers">
      <item>__constant__</item>
      <item>__device__</item>
      <item>__forceinline__</item>
      <item>__global__</item>
      <item>__grid_constant__</item>
      <item>__host__</item>
      <item>__launch_bounds__</item>
      <item>__managed__</item>
      <item>__noinline__</item>
      <item>__restrict__</item>
      <item>__shared__</item>
    </list>
    <list name="variables">
      <item>blockDim</item>
      <item>blockIdx</item>
      <item>gridDim</item>
      <item>threadIdx</item>
      <item>warpSize</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <keyword String="qualifiers" attribute="Qualifier"/>
        <keyword String="variables" attribute="Built-in"/>
        <RegExpr String="\b(dim3|__half2?|half2?|(u?(char|short|int|long|longlong)|float|double)[1-4])\b" attribute="Type"/>
        <RegExpr String="\b(__[a-z]\w*[^_\W]|atomic[A-Z]\w*)(?=\s*\()" attribute="Built-in"/>
        <IncludeRules context="##C++"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Qualifier" defStyleNum="dsKeyword"/>
      <itemData name="Built-in" defStyleNum="dsBuiltIn"/>
      <itemData name="Type" defStyleNum="dsDataType"/>
    </itemDatas>
  </highlighting>
</language>
