# SPDX-License-Identifier: MIT-0
# Translates nvcc's options to Clang's. An option that is not known here is passed on, so Clang reports a wrong one.

# Gives the macros that configure CUDA's headers their HIP names.
function(hip_compat_rename_macros variable)
    set(cuda_names
@CUDA_MACROS@)
    set(hip_names
@HIP_MACROS@)
    string(REGEX REPLACE "-[DU]|[A-Za-z0-9_]+" "<name>\\0<name>" text "${${variable}}")
    foreach(cuda hip IN ZIP_LISTS cuda_names hip_names)
        string(REGEX REPLACE "<name>${cuda}<name>" "${hip}" text "${text}")
    endforeach()
    string(REPLACE "<name>" "" text "${text}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Makes the generator expressions that ask for CUDA ask for HIP.
function(hip_compat_rename_language variable)
    string(REGEX REPLACE "(COMPILE|LINK)_LANG_AND_ID:CUDA,([A-Za-z]+,)*NVIDIA[A-Za-z,]*" "\\1_LANGUAGE:HIP"
        text "${${variable}}")
    string(REGEX REPLACE "((COMPILE|LINK)_LANGUAGE(:|>,)([A-Z]+,)*)CUDA" "\\1HIP" text "${text}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Splits a command line into a list that can stand inside a generator expression.
function(hip_compat_split variable line)
    separate_arguments(words UNIX_COMMAND "${line}")
    string(REPLACE ">" "$<ANGLE-R>" words "${words}")
    set(${variable} "${words}" PARENT_SCOPE)
endfunction()

# Translates one option, which has its value after "=". Adds to the caller's lists `clang` and `math`.
function(_hip_compat_translate_option option)
    set(unneeded
        # These choose NVIDIA's hardware, or tune its compiler.
        arch gpu-architecture code gpu-code gencode generate-code ccbin compiler-bindir cudart cudadevrt x m64 machine
        Xptxas ptxas-options Xcudafe Xcicc Xnvlink nvlink-options Xfatbin maxrregcount t[0-9]* threads split-compile
        dlto dopt lineinfo generate-line-info src-in-ptx source-in-ptx res-usage resource-usage keep keep-dir save-temps
        restrict extra-device-vectorization no-compress compress-mode use-local-env allow-unsupported-compiler
        # These ask for what Clang does anyway.
        expt-relaxed-constexpr expt-extended-lambda extended-lambda forward-unknown-.* static-global-template-stub
        device-entity-has-hidden-visibility rdc=false relocatable-device-code=false default-stream=legacy
        default-stream=null
        # Clang's warnings are not those that the project has chosen.
        diag-.* display-error-number Wno-deprecated-gpu-targets Wext-lambda-captures-this Wdefault-stream-launch
        Wmissing-launch-bounds Werror pedantic-errors
        # nvcc gives these to the host compiler alone. Clang would apply them to the kernels, and break isnan().
        ffast-math ffinite-math-only funsafe-math-optimizations fassociative-math freciprocal-math ffp-contract flto
        f[no-]*fat-lto-objects)
    list(JOIN unneeded "|" unneeded)
    if(option MATCHES "^--?(Xcompiler|compiler-options)=(.*)")
        string(REGEX REPLACE "^\"(.*)\"$" "\\1" options "${CMAKE_MATCH_2}")
        string(REGEX REPLACE "([^\\])[, ]+" "\\1;" options "${options}")
        string(REPLACE "\\," "," options "${options}")
        _hip_compat_translate_words("${options}")
    elseif(option MATCHES "^--?(use_fast_math|ftz=.*|fmad=.*|prec-(div|sqrt)=.*|G|device-debug)$")
        list(APPEND math "${CMAKE_MATCH_1}")
    elseif(option MATCHES "^--?(rdc=true|relocatable-device-code=true|dc|device-c)$")
        list(APPEND clang -fgpu-rdc)
    elseif(option MATCHES "^--?default-stream=per-thread$|^-D=?(CUDA|HIP)_API_PER_THREAD_DEFAULT_STREAM(=1)?$")
        list(APPEND clang -DHIP_API_PER_THREAD_DEFAULT_STREAM=1 -fgpu-default-stream=per-thread)
    elseif(option MATCHES "^--?(std=c\\+\\+.*)")
        list(APPEND clang "-${CMAKE_MATCH_1}")
    elseif(option MATCHES "^--?(Xlinker|linker-options)=(.*)")
        list(APPEND clang "-Wl,${CMAKE_MATCH_2}")
    elseif(option MATCHES "^-(Ofast|O4)$")
        list(APPEND clang -O3)
    elseif(NOT option MATCHES "^--?(${unneeded})(=|$)")
        set(long_names define-macro undefine-macro include-path system-include pre-include library-path library optimize)
        set(short_names D U I isystem include L l O)
        foreach(long short IN ZIP_LISTS long_names short_names)
            string(REGEX REPLACE "^(--${long}|-${short})=" "-${short}" option "${option}")
        endforeach()
        string(REGEX REPLACE "^--debug$" "-g" option "${option}")
        string(REGEX REPLACE "^--disable-warnings$" "-w" option "${option}")
        if(option MATCHES "^(-[DUILl]|-isystem|-include)[^\"'(<\\]*$")
            string(REPLACE "," ";${CMAKE_MATCH_1}" option "${option}")
        endif()
        list(FILTER option EXCLUDE REGEX "^-(I|L|isystem)/(usr/local|opt)/cuda")
        list(APPEND clang "${option}")
    endif()
    set(clang "${clang}" PARENT_SCOPE)
    set(math "${math}" PARENT_SCOPE)
endfunction()

# Joins each option to its value, and translates it. An option whose value is still to come stays in `pending`.
function(_hip_compat_translate_words words)
    set(takes_value
        [DUILlxt] define-macro undefine-macro include-path isystem system-include include pre-include library
        library-path std "X(compiler|linker|ptxas|cudafe|cicc|nvlink|fatbin)" "(compiler|linker|ptxas|nvlink)-options"
        optimize machine arch gpu-architecture code gpu-code gencode generate-code ccbin compiler-bindir cudart
        cudadevrt maxrregcount threads split-compile dopt keep-dir diag-[a-z]* rdc relocatable-device-code
        default-stream ftz fmad prec-div prec-sqrt)
    list(JOIN takes_value "|" takes_value)
    foreach(word IN LISTS words)
        if(pending MATCHES "^--?Werror$" AND word MATCHES "^-")
            set(pending "")
        endif()
        if(word STREQUAL "")
            continue()
        elseif(pending)
            set(option "${pending}=${word}")
            set(pending "")
            _hip_compat_translate_option("${option}")
        elseif(word MATCHES "^--?(Werror|${takes_value})$")
            set(pending "${word}")
        else()
            _hip_compat_translate_option("${word}")
        endif()
    endforeach()
    set(pending "${pending}" PARENT_SCOPE)
    set(clang "${clang}" PARENT_SCOPE)
    set(math "${math}" PARENT_SCOPE)
endfunction()

# Sets `clang` to the translated options, and `math` to those for hip_compat_math_options. Both keep the conditions
# that generator expressions put around the options.
function(hip_compat_translate options)
    set(clang "")
    set(math "")
    set(pending "")
    hip_compat_rename_language(options)
    hip_compat_rename_macros(options)
    string(REGEX REPLACE "\\$<IF:(\\$<[^<>]*>),([^,<>]*),([^,<>]*)>" "$<\\1:\\2>;$<$<NOT:\\1>:\\3>" options "${options}")
    foreach(item IN LISTS options)
        set(opening "")
        set(closing "")
        if(item MATCHES "^(\\$<.*>:|\\$<[01]:|\\$<BUILD_INTERFACE:)(.*)")
            set(opening "${CMAKE_MATCH_1}")
            set(item "${CMAKE_MATCH_2}")
        endif()
        string(REGEX REPLACE "\\$<[^<>]*(\\$<[^<>]*>[^<>]*)*>" "_" bare "${item}")
        if(bare MATCHES ">+$")
            set(closing "${CMAKE_MATCH_0}")
            string(REGEX REPLACE "${closing}$" "" item "${item}")
        endif()
        if(item MATCHES "^SHELL:(.*)|^(--?[^DIX= ][^= ]* .*|-X[a-z]+ .*)")
            separate_arguments(item UNIX_COMMAND "${CMAKE_MATCH_1}${CMAKE_MATCH_2}")
        endif()
        list(APPEND clang ${opening})
        list(APPEND math ${opening})
        _hip_compat_translate_words("${item}")
        list(APPEND clang ${closing})
        list(APPEND math ${closing})
    endforeach()
    if(EXISTS "${HIP_COMPAT_DIR}/include/thrust" OR EXISTS "${HIP_COMPAT_DIR}/include/cub")
        string(REGEX REPLACE "(-std=[a-z]+\\+\\+)(03|0x|1[14y])" "\\117" clang "${clang}")
    endif()
    set(clang "${clang}" PARENT_SCOPE)
    set(math "${math}" PARENT_SCOPE)
endfunction()

# Clang's options for floating point and optimisation. Each depends on several of nvcc's, which may be conditional, so
# they are generator expressions.
function(hip_compat_math_options variable math)
    foreach(option use_fast_math ftz=true ftz=false fmad=false prec-div=true prec-div=false prec-sqrt=true
            prec-sqrt=false G device-debug)
        string(MAKE_C_IDENTIFIER ${option} name)
        set(${name} "$<IN_LIST:${option},${math}>")
    endforeach()
    set(flush "$<OR:${ftz_true},$<AND:${use_fast_math},$<NOT:${ftz_false}>>>")
    set(fast_div "$<OR:${prec_div_false},$<AND:${use_fast_math},$<NOT:${prec_div_true}>>>")
    set(fast_sqrt "$<OR:${prec_sqrt_false},$<AND:${use_fast_math},$<NOT:${prec_sqrt_true}>>>")
    set(per_thread "$<FILTER:$<TARGET_PROPERTY:COMPILE_DEFINITIONS>,INCLUDE,^HIP_API_PER_THREAD_DEFAULT_STREAM>")
    set(${variable}
        # nvcc optimises kernels whatever the host's level is.
        -Xarch_device "$<IF:$<OR:${G},${device_debug}>,-O1,-O3>"
        -Xarch_device "-ffp-contract=$<IF:${fmad_false},off,on>"
        # A lane may pass a variable that it has not set to a function that shuffles it.
        -Xclang=-no-enable-noundef-analysis
        "$<${flush}:-fgpu-flush-denormals-to-zero>"
        "$<$<AND:${fast_div},${fast_sqrt}>:-fno-hip-fp32-correctly-rounded-divide-sqrt>"
        "$<${use_fast_math}:-fgpu-approx-transcendentals>"
        "$<$<BOOL:${per_thread}>:-fgpu-default-stream=per-thread>"
        PARENT_SCOPE)
endfunction()
