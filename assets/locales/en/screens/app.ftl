clipboard-unreachable = The clipboard cannot be reached from here. Save the picture as a file, and open that.
clipboard-no-picture = There is no picture on the clipboard.
clipboard-name = the clipboard
pasted-title = Pasted

job-failed = a search failed

field-action = an action such as "undo" or "digit-5" (the palette lists them)
keymap-pick-houses = { $row }, { $column } and { $block } pick the cursor's row, column and box.
keymap-no-key = (no key)

assistant-needs-terminal = the assistant needs a terminal; to print instead, use a command such as `ninefold solve` (see `ninefold --help`)
assistant-dumb-terminal = the assistant needs a terminal that can move its cursor, and TERM is dumb; the commands work here (see `ninefold --help`)
assistant-not-saved = the game could not be saved: { $reason }
assistant-no-setup = cannot set up the terminal
assistant-stopped = the assistant had to stop

streak = { $days }-day streak
weekday-1 = Monday
weekday-2 = Tuesday
weekday-3 = Wednesday
weekday-4 = Thursday
weekday-5 = Friday
weekday-6 = Saturday
weekday-7 = Sunday
month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December
date-with-weekday = { $weekday }, { $month } { $day }
date-with-year = { $month } { $day }, { $year }

opening-no-puzzle = there is no puzzle
opening-unread = { $count } { PLURAL($count, "puzzle", "puzzles") } could not be read. The first: { $first }

keys-azerty = { $key } is taken for { $digit }, as on AZERTY. { $settings } sets the keyboard.

leaving-unsaved =
    The game could not be saved: { $reason }.
    Discard it? Or cancel, and save it elsewhere with { $key }.
leaving-kept = What you had open is kept in the library.
leaving-begun = You had begun this puzzle, so here is that game. { $key } restarts it.

app-open-pasted =
    The pasted text holds a puzzle. Open it?
    Any unfinished game stays in the library.
app-pasted-text = the pasted text
app-collection-stays = It stays in the library: { $reason }.
app-history-damaged = Part of this game's history was damaged, so those moves cannot be undone. The board is whole.

window-too-small = Ninefold needs { $least_width }×{ $least_height }. This window is { $width }×{ $height }.
window-not-saved = Not saved: { $reason }. { $key } saves elsewhere.

writing-failed = Could not write { $name }: { $reason }. Nothing was changed.
writing-saved-but = Saved { $name }, but { $warning }.
writing-saved = Saved { $name }.
writing-and-colors = { $warning }, and your colors
writing-without-colors = without your colors

games-copy = This game is open in another window too. Here you play a copy of it.
games-further = You had got further with this puzzle, so here is that game.
games-stays = The game stays on the list: { $reason }.

message-no-such-digit = A { $size } grid has only the digits 1 to { $highest }.
message-copied = Asked the terminal to copy the { $what }.

preferences-defaults =
    { $error }.
    The default settings are in use.
preferences-not-saved = Changed for now, but not saved: { $error }.

status-no-solution-because = This puzzle has no solution: { $cause }.
status-no-solution = This puzzle has no solution. If it was typed in, look for a slip.
status-several = This puzzle has several solutions, so logic cannot finish it. Is a given or a cage missing?
status-given-up = Search reached its effort limit before it could count this puzzle's solutions.
status-unread-rule = Ninefold cannot read one of this puzzle's rules, so it knows no solution.
status-pending = Still working out the solution. Try again in a moment.
status-label-given-up = Too hard to count
status-label-unread-rule = Setter's own rule
status-label-none = No solution
status-label-several = Several solutions
status-label-pending = Rating…

session-corner-warning = your corner marks for { $digit } in { $house } leave out its cell

input-failed = cannot read the keyboard: { $error }

field-color = a color such as "#ffd479"

pane-highlight = Highlight which digit?
pane-color = Color which candidate?
pane-why-not = Why can { $cell } not be… which digit?
pane-hold = Enter which digit? Then pick the cells for it.
