count-marks = { $count } { PLURAL($count, "mark", "marks") }
count-candidates = { $count } { PLURAL($count, "candidate", "candidates") }
cage-tool-select = Move to a cage, or select up to { $most } cells to add up.
cage-tool-total = { $total } in { $size }
cage-tool-hidden = Hidden cage { $sum } in { $size }
cage-tool-type-total = Type a total to see its combinations.
cage-tool-may-repeat = These cells may repeat a digit. Ways that do are not listed.
cage-tool-removed = Removed { $marks }.
cage-tool-would-remove = What is left would remove { $marks }.

game-error-first = First, { $error }. { $key } offers to rewind.
game-no-mark = There is no mark { $digit } to color here.
game-given = { $cells } is a given. To change the puzzle itself, press { $key }.
game-select-first = First select the cells to ask about, with { $key } on each.
game-no-cages = The rule of { $total } is for puzzles with cages.
game-why-given = { $cell } is a given. Move to a cell of yours, and ask again.
game-mark-refused = The mark { $digit } cannot go there: { $why }.
game-all-shown = Every candidate is on show already. { $key } switches to your own notes.
game-no-undo = Nothing to undo.
game-no-redo = Nothing to redo.
game-restarted = Restarted. { $key } brings your game back.
game-no-guess = You have supposed nothing. { $key } supposes a digit.
game-flaw = No wrong digit, but { $flaw }.
game-no-mistake = No wrong digit so far.
game-no-singles = There are no singles now.
game-singles = Placed { $count } { PLURAL($count, "single", "singles") }.
game-position = position, in the { $format } format
game-candidates-on = Candidates are on, in new games too. In notes mode ({ $notes }), digits strike them.
game-candidates-off = Candidates are off, in new games too. { $notes } writes notes, and { $fill } fills a cell.
game-filled = only an empty cell takes marks
game-sees = { $cell } sees the { $digit } in { $holder }
game-barred = the puzzle does not allow { $digit } in { $cell }
game-wrong-digits = Wrong { PLURAL($cells, "digit", "digits") } in { $cells }.

paused = Paused
paused-note = The clock is stopped.
finish-no-hints = no hints
finish-time = You finished in { $time }, with { $hints }.
finish-to-learn = Next to learn: { $unit }.
finish-solved = Solved!
finish-helped = You were shown most of it, so the unit will give you another puzzle.
finish-next = Next comes { $unit }.
finish-completes = That completes { $unit }.
finish-unread-rule = Ninefold cannot check the setter's own rule, so look that over yourself.
finish-peeked = You had seen digits still to come, so the time is no record.
finish-record = That is your best time at this level.
finish-best = Your best at this level is { $time }.

game-digits-unsolvable = These digits leave no solution. { $key } helps to find the mistake.
game-unsolvable = This puzzle has no solution.
game-unsolvable-because = No solution: { $cause }.
game-find-slip = { $key } finds the slip.
game-own-right = Your digits are right so far. { $key } gives the next step.
game-own-one-wrong = One of your digits is wrong. { $key } shows which.
game-own-wrong = { $wrong } of your digits are wrong. { $key } shows which.
game-unit-goal = This puzzle needs { $name }, and nothing that comes later.
game-digit-first = Digit first: { $key } or a click puts { A($digit) } in a cell.
game-digit-first-marks = Digit first: { $digit }.
game-corner-marks = Corner marks say: this digit goes in one of these cells of the box.
game-conflicts = Conflict: { $conflict }, and { $others } more.
game-selected = Selected: { $what }.

panel-stuck = Stuck? Press { $key } for a nudge.
panel-too-small = Too small for all clues
panel-rules = Rules
panel-suggestion = { $claim }?
panel-here = Here: { $drawn }.
panel-notes = NOTES
panel-corners = CORNERS
panel-minutes = { $minutes } min

hint-conflict-first = First mend the conflict: { $conflict }.
hint-none-several = There is no simple step left, and the puzzle has several solutions.
hint-none-effort = Search found no step within its effort limit.
hint-none-allowed = Search found no step among the techniques that your settings allow.
hint-open-cells = The { $count } { PLURAL($count, "cell", "cells") } that the solutions differ in are lit.
hint-title = Hint
hint-none = No hint
hint-unread-rule = The next step needs the setter's own rule, which Ninefold cannot read.
hint-suggestion = It seems that { $claim }. { $key } goes by that.
hint-name-rule = If the drawings are a common rule, { $key } lets you name it.
hint-reveal = { $key } copies { $cell } from the setter's solution, with no reason.
hint-revealed = The setter's solution has { $digit }.
hint-improper = This puzzle has several solutions, so logic cannot finish it.

meanings-adopted = Hints now take it that { $claim }.
meanings-unchecked = That cannot be checked. If it is wrong, the hints will be too.
meanings-question = The { $noun } are…
meanings-title = The drawings
meanings-none = None has the shape of a clue that Ninefold knows.

mistake-digits = your digits in { $wrong } are wrong
mistake-title = First, a mistake
mistake-rewind = { $key } rewinds { $moves } { PLURAL($moves, "move", "moves") }, to just before it.
mistake-take-out = { $key } takes out only what is wrong.
mistake-rewound = Rewound { $moves } { PLURAL($moves, "move", "moves") }.

pad-notes = Notes
pad-erase = Erase
pad-undo = Undo
pad-hint = Hint
pad-left = { $count } left
pad-label = left

plan-no-other = No other way to a digit was found. In the game, { $key } lists every step.
plan-warning = Take care: { $warning }.
plan-progress =
    { $is_whole ->
        [yes] step { $number } of { $count }
       *[no] step { $number } of { $count } or more
    }
plan-nudge = nudge
plan-whole = That is the whole hint. { $key } applies it.
count-steps = { $count } { PLURAL($count, "step", "steps") }
plan-onward = { $key } gives { $progress }.
plan-place-and-remove = place { $placed }, with { $removed } ruled out
plan-removed = { $removed } ruled out
plan-applied = applied
plan-one-step = One step to a digit.
plan-toward = { $progress } toward a digit.
plan-long = It is long: { $key } skips to its end.

rules-checked = What Ninefold checks
rules-unread = It cannot read all the rules. Conflicts and hints go by these alone.
rules-as-read = As Ninefold reads them
rules-jigsaw = Each row and column holds every digit once.
rules-classic = Each row, column and box holds every digit once.
rules-said = You have said that { $claim }.
rules-name-drawings = { $key } lets you say what the setter's drawings mean.

solution-incomplete = Search could not reach the end within its effort limit.
solution-singles = Singles alone finish the puzzle.
solution-summary = { $work } besides singles. { $name } (*) cracks the puzzle.

steps-title = All steps
steps-filter = Only:
steps-none = Search found no step.
steps-no-match = No step matches.
steps-all = all
steps-filter-help = Type a digit, a cell such as r4c7, or part of a technique's name.
steps-finishes = Singles then finish the puzzle.
steps-no-digit = It unlocks no digit yet.
steps-unlocks = It unlocks { $count } { PLURAL($count, "digit", "digits") }.
