# Each depends only on those before it.
foreach(part base model lex catalog inventory facts frontend analysis rules translate scan review store report
        highlight session)
    add_subdirectory(${part})
endforeach()
