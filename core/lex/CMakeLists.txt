portside_library(lex
    SOURCES condition.cpp declarednames.cpp lexer.cpp platformguards.cpp sourcetext.cpp
    USES model)
