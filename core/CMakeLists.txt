pkg_check_modules(LIBGIT2 REQUIRED IMPORTED_TARGET libgit2)

# Each depends only on those before it.
foreach(part base model lex catalog inventory survey facts frontend analysis flow rules review identity team sheet sync
        bench results charts evidence import translate targetcheck kernels overview scan port store report documents highlight session)
    add_subdirectory(${part})
endforeach()
