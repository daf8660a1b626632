tourney_add_fixture(parallel container moody parallel/fixtures/moody.cpp)
tourney_add_fixture(parallel container umpired parallel/fixtures/umpired.cpp)
tourney_add_tests(parallel tourney-test-designs RUNS tourney fixture-moody fixture-umpired)
target_compile_definitions(test-parallel PRIVATE TOURNEY_HAS_MPI=$<BOOL:${TOURNEY_HAS_MPI}>)
# A rank that waits for ever must fail the test, and not hold up the others.
set_tests_properties(parallel PROPERTIES TIMEOUT 300)
