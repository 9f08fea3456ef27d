pkg_check_modules(LIBGIT2 REQUIRED IMPORTED_TARGET libgit2)

# Each depends only on those before it.
foreach(part base model lex catalog inventory facts frontend analysis flow rules review translate scan store report
        highlight session)
    add_subdirectory(${part})
endforeach()
