/** Who the history says made a change from a terminal. */
export const COMMAND_LINE_ACTOR = 'Command line';
