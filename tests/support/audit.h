/* Watches a town match for what must never happen: somebody in a solid, outside a quarter, in
 * another quarter without having crossed a gate, or stuck for ten seconds. */
#pragma once

#include "runtime/town/match.h"

typedef struct TestAudit TestAudit;

TestAudit *test_audit_new(const OddTownMatch *match);
void test_audit_free(TestAudit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestAudit, test_audit_free)

/* Call after every tick. Describes a fault, to g_free(), or returns NULL. */
char *test_audit_check(TestAudit *audit);
