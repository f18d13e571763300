/* What every AdwMessageDialog of the program needs. */
#pragma once

/* Has the heading of each later dialog wrap. Call it once, after GTK has started. */
void odd_message_dialogs_init(void);
