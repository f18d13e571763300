#include "runtime/town/person.h"

static void insert_task(OddPerson *person, guint index, OddTask task)
{
    if (!person->mind.tasks)
        person->mind.tasks = g_array_new(FALSE, FALSE, sizeof(OddTask));
    g_array_insert_val(person->mind.tasks, index, task);
    if (index == 0)
        person->mind.walk_planned = ODD_NEVER;
}

static void remove_task(OddPerson *person, guint index)
{
    g_array_remove_index(person->mind.tasks, index);
    if (index == 0)
        person->mind.walk_planned = ODD_NEVER;
}

void odd_person_push_task(OddPerson *person, OddTask task)
{
    insert_task(person, 0, task);
}

void odd_person_queue_task(OddPerson *person, OddTask task)
{
    insert_task(person, odd_person_count_tasks(person), task);
}

void odd_person_drop_task(OddPerson *person)
{
    remove_task(person, 0);
}

void odd_person_drop_plan(OddPerson *person)
{
    for (guint i = odd_person_count_tasks(person); i-- > 0;)
        if (!g_array_index(person->mind.tasks, OddTask, i).reflex)
            remove_task(person, i);
}

bool odd_person_has_plan(const OddPerson *person)
{
    for (guint i = 0; i < odd_person_count_tasks(person); i++)
        if (!g_array_index(person->mind.tasks, OddTask, i).reflex)
            return true;
    return false;
}

void odd_person_forget(OddPerson *person)
{
    odd_person_clear(person);
    person->mind.walk_planned = ODD_NEVER;
    person->mind.enemy = ODD_NOBODY;
}

void odd_person_clear(OddPerson *person)
{
    g_clear_pointer(&person->mind.tasks, g_array_unref);
    odd_walk_clear(&person->mind.walk);
}
