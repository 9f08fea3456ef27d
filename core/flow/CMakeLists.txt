portside_library(flow
    SOURCES amdexchange.cpp arithmetic.cpp calls.cpp codeindex.cpp constants.cpp flow.cpp interpreter.cpp intrinsics.cpp
        memory.cpp statements.cpp value.cpp
    USES analysis)
