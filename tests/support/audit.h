/* Watches a town match for what must never happen: somebody in a solid or in water, through the
 * back of a door, outside a quarter, in another quarter without having crossed a gate or a cut,
 * or stuck. */
#pragma once

#include "runtime/town/match.h"

typedef struct TestAudit TestAudit;

TestAudit *test_audit_new(const OddTownMatch *match);
void test_audit_free(TestAudit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestAudit, test_audit_free)

/* Call after every tick. Describes a fault, to g_free(), or returns NULL. */
char *test_audit_check(TestAudit *audit);
