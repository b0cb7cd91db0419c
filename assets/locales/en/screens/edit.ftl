editor-no-solution = This puzzle has no solution, so there is probably a slip in it.
editor-several-solutions = This puzzle has several solutions, so something is probably missing.
editor-unread-rule = It has a rule that Ninefold cannot read
editor-too-open = Too open to count yet
editor-one-solution = One solution
editor-several-slips = Several slips would explain it. Check the lit cells.

editor-keeps-size = A game under way keeps its size.
editor-printed = { $cell } has a printed digit. { $key } skips it.
editor-empty = There is nothing to play yet.
editor-play-anyway = Play it as it is? You can mend it later.
editor-throw-away = Throw away your changes to the puzzle?
editor-kept = Your typing is kept. Continue goes on with it.
editor-title-reading = Is this your puzzle?
editor-title-own = Your own digits
editor-title-add-own = Now add your own
editor-title-mend = Mend the puzzle
editor-title = Type in a puzzle
editor-counting = Counting
editor-second-digit = Sum { $tens }: type its second digit, or { $key } if that is all.
conflict = Conflict: { $conflict }.

editor-printed-count = { $count } printed { PLURAL($count, "digit", "digits") }
editor-own-count = { $own } of your own
editor-total = Total { $total } of { $due }
editor-uncaged = { $free } uncaged
editor-uncaged-count = { $count } cells uncaged
editor-mark-own = Move to each digit that you wrote yourself, and press { $key }. It turns from printed to yours.
editor-ask-own = Are some of these digits your own? Move to each, and press { $key }.
editor-givens =
    Type only the printed digits, row by row. { $skip } or . skips a cell.

    Your own digits come next.
editor-own =
    Type the digits that you have filled in, row by row or with the arrows.

    If there are none, { $key } plays.
editor-lifted = Arrows only move. { $toggle } adds a cell to the new cage, and { $lift } grows again.
editor-merging = Press the arrow toward the cage to merge with.
editor-growing =
    Arrows grow a cage. Type its sum, and the next one starts.
    On a cage, type a new sum, or { $split } splits, { $merge } merges, Del deletes.

reading-unread = Its lines or signs were not read. { $key } adds a variant's rules.
reading-doubtful-one = The lit cell may be misread.
reading-doubtful = { $count } lit cells may be misread.
reading-correct = Type over a wrong digit.
reading-correct-killer = Type over a wrong digit. { $key } corrects a cage.
reading-cages = On a cage, type its sum. { $split } splits it, and { $merge } merges it. After { $grow }, arrows grow a new one.

draw-regions = Type each cell's region, 1 to { $last }, row by row. { $skip } or . keeps a cell's.
draw-delete = Del takes back a cell, or removes the clue under the cursor.
draw-area = { $pick } picks each of its cells, and { $finish } finishes it.
draw-cell = { $pick } marks a cell, or clears it.
draw-greater = { $pick } picks the greater cell, then the smaller.
draw-edge = { $pick } picks one cell, then its neighbor.
draw-numbered-edge = { $pick } picks one cell, then its neighbor. Type the number, then { $finish }.
draw-corner = { $pick } picks the top left of its four cells. Type its digits, then { $finish }.
draw-twins = { $pick } picks a cell, then its twin, then the other cells of the first shape. { $finish } finishes it.
draw-bulb = its bulb
draw-tip = its tip
draw-circle = one circle
draw-other-circle = the other circle
draw-diamond = one diamond
draw-other-diamond = the other diamond
draw-start = its start
draw-end = its end
draw-line = { $pick } picks { $start }, each bend and { $end }. { $finish } finishes it.
draw-arrow = { $pick } picks its circle, each bend and its tip. { $finish } finishes it. { $pill } adds a cell to the circle.
draw-outside = { $pick } picks the cell beside the sum, then the next one along. Type the sum, then { $finish }.

rule-list-falling = Falling diagonal
rule-list-rising = Rising diagonal
rule-list-size = Size
rule-list-about-size = A grid is 9x9, 6x6 or 4x4. What does not fit a smaller one is dropped.
rule-list-about-jigsaw = Regions of any shape take the place of the boxes.
