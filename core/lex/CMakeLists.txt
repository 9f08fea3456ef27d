portside_library(lex
    SOURCES chevrons.cpp codeprint.cpp condition.cpp declarednames.cpp lexer.cpp platformguards.cpp sourcetext.cpp
    USES model)
