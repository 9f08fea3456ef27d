portside_library(review
    SOURCES checkresult.cpp closure.cpp decision.cpp decisionlog.cpp dependencyrecord.cpp fields.cpp fixes.cpp
        manualfinding.cpp ownedit.cpp pathrules.cpp proof.cpp retest.cpp reviewedscan.cpp split.cpp stack.cpp
        testnames.cpp testrun.cpp translatorrun.cpp wording.cpp
    USES lex)
