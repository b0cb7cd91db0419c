### Lessons. src/learn/lesson.rs says what each part is for.

lesson-rules-what = Fill the grid so that every row, column and box has each digit from 1 to 9.
lesson-rules-1-say = In a Sudoku, every <focus cue>row</focus> must have each digit from 1 to 9, once.
lesson-rules-1-ask = One digit is missing from this row. Type it in.
lesson-rules-2-say = So must every <focus cue>column</focus>.
lesson-rules-2-ask = Go to this column's empty cell, and type its digit.
lesson-rules-3-say = And so must every <focus cue>box</focus> of three by three cells.
lesson-rules-3-ask = Fill this box.
lesson-rules-4-say =
    Those are all the rules. You never need to guess.
    Rows, columns and boxes are all called houses. The heavy digits, which were there from the start, are the givens.

lesson-notation-what = Hints name a cell by its row and its column, as in r3c7.
lesson-notation-1-say = Rows count from the top, and columns from the left. Their numbers are on the edges of the grid.
lesson-notation-1-ask = Pick row 3.
lesson-notation-2-say = The cell in row 3 and column 7 is called <focus cue>r3c7</focus>.
lesson-notation-2-ask = Now pick r6c2.
lesson-notation-2-wrong = r6c2 is in row 6 and column 2.
lesson-notation-3-say = Boxes count as you read a page: 1, 2 and 3 along the top, and 9 at the bottom right.
lesson-notation-3-ask = Pick box 6.
lesson-notation-4-say = We say that <focus cue>a cell</focus> sees <base cue>the rest of its row, column and box</base>.
lesson-notation-4-ask = Pick the 7 that this cell sees.
lesson-notation-4-wrong = Look for a 7 among the colored cells.
lesson-notation-5-say = A cell can never have a digit that it sees. So <focus cue>r6c2</focus> is not 7, because of <base cue>the 7 in r6c8</base>.

lesson-pencil-marks-what = Pencil marks are small digits that say what a cell could still be.
lesson-pencil-marks-1-say = When no digit is certain, note what <focus cue>a cell</focus> could be: any digit that is not in <base cue>its row, column or box</base>.
lesson-pencil-marks-1-ask = Notes mode is on. Type the two digits that it could be.
lesson-pencil-marks-2-say =
    Those small digits are its marks, or candidates. Now every cell has them.
    Most techniques only rule a mark out. Say that one has ruled out the 9 of <focus cue>r1c3</focus>.
lesson-pencil-marks-2-ask = Type 9 there to strike it.
lesson-pencil-marks-3-say = <focus cue>The cell</focus> has one mark left, so it is a naked single.
lesson-pencil-marks-3-ask = Notes mode is off again. Place its digit.
lesson-pencil-marks-4-say =
    In a game, the key n turns notes mode on and off, and the key a shows every candidate.
    From here on, the course shows them for you.

lesson-last-digit-what = When a row, column or box has eight digits and one empty cell, that cell takes the one digit still missing.
lesson-last-digit-1-say = <focus cue>Row 7</focus> has just one empty cell. Count from 1 to 9, and find each digit in the row until one is missing.
lesson-last-digit-1-ask = Place the missing digit.
lesson-last-digit-2-say = That 9 has left another house with just one empty cell.
lesson-last-digit-2-ask = Pick that box.
lesson-last-digit-3-say = <focus cue>Box 7</focus> now lacks only one digit.
lesson-last-digit-3-ask = Place it.
lesson-last-digit-4-say = So each time you fill a cell, glance at its row, column and box. One of them may be down to its last digit.
lesson-last-digit-mistake = Counting too fast, and writing a digit that the house already has.

lesson-hidden-single-what = A digit that fits in only one cell of a row, column or box goes in that cell.
lesson-hidden-single-1-say = <focus cue>Box 5</focus> needs a 2. But no cell can be 2 if its row or column already has one.
lesson-hidden-single-1-ask = Pick the two 2s whose rows run through this box.
lesson-hidden-single-1-wrong = Look for a 2 to the left of the box, or to its right.
lesson-hidden-single-2-say = <base cue>Those 2s</base> rule out four of the five empty cells.
lesson-hidden-single-2-ask = Place the 2 in the cell that is left.
lesson-hidden-single-3-say =
    That is a hidden single: a digit with only one place in a house.
    Box 3 needs a 2 as well. <base cue>Two 2s</base> leave it <focus cue>these cells</focus>.
lesson-hidden-single-3-ask = Can you place it yet?
lesson-hidden-single-3-choice-1 = Yes, in r2c8
lesson-hidden-single-3-choice-2 = Yes, in r3c8
lesson-hidden-single-3-choice-3 = Not yet
lesson-hidden-single-3-wrong = It fits there, but it also fits in the other cell.
lesson-hidden-single-4-say =
    Fitting is not enough. Every other cell must be ruled out.
    Now <focus cue>box 5</focus> needs a 3. Follow the rows and columns of the other 3s.
lesson-hidden-single-4-ask = Place its 3.
lesson-hidden-single-5-say =
    To find one, take a digit that is on the grid several times. Run your eye along its rows and columns, into each box that lacks it.
    When boxes give nothing, try rows and columns.
lesson-hidden-single-mistake = Stopping at the first cell where the digit fits. Check that every other empty cell of the house is ruled out.

lesson-naked-single-what = A cell where only one digit fits takes that digit.
lesson-naked-single-1-say = This time, start from <focus cue>one cell</focus>, and ask what it can be. <base cue>Its row</base> already has 1, 3, 4 and 5.
lesson-naked-single-1-ask = Its column rules out three more digits. Pick them.
lesson-naked-single-1-wrong = Look down its column for digits other than 1, 3, 4 and 5.
lesson-naked-single-2-say = With <base cue>7, 8 and 9</base> gone too, <focus cue>the cell</focus> is 2 or 6.
lesson-naked-single-2-ask = Pick the digit in its box that decides it.
lesson-naked-single-2-wrong = Look in its box for a 2 or a 6.
lesson-naked-single-3-say = <focus cue>The cell</focus> sees <base cue>eight different digits</base>.
lesson-naked-single-3-ask = Place the ninth.
lesson-naked-single-4-say = That is a naked single. Now try <focus cue>the cell below it</focus>: count from 1 to 9, and skip each digit that <base cue>it sees</base>.
lesson-naked-single-4-ask = Place its digit.
lesson-naked-single-5-say = To find one, try the cells where a crowded row crosses a crowded column.
lesson-naked-single-mistake = Forgetting one of the three houses, most often the box.

lesson-pointing-what = Inside one box, a digit fits only in cells of one line: a row or a column. It can then be removed from the rest of that line.
lesson-pointing-1-say = Only the marks for 5 are shown. <base cue>Box 1</base> still needs its 5.
lesson-pointing-1-ask = Pick each cell of the box where it can go.
lesson-pointing-2-say = You cannot tell which of <focus cue>these two</focus> is the 5. But they lie in one line: a row or a column.
lesson-pointing-2-ask = Pick the row that gets its 5 from this box.
lesson-pointing-3-say = Either way, row 2 has its 5 in <focus cue>one of them</focus>. <target cue>The rest of the row</target> cannot have another.
lesson-pointing-3-ask = Strike the other 5s from row 2.
lesson-pointing-3-wrong = Strike only the 5s of row 2 that lie outside the box.
lesson-pointing-4-say =
    Those two cells are a pointing pair.
    <base cue>Box 7</base> has <focus cue>three places</focus> for its 5.
lesson-pointing-4-ask = Do they point along row 8?
lesson-pointing-4-choice-1 = Yes
lesson-pointing-4-choice-2 = No
lesson-pointing-4-wrong = The 5 might go in r9c2, which is not in row 8.
lesson-pointing-5-say =
    All of its places must be in the line.
    So when you look for a hidden single and find two or three places, check whether they line up.
lesson-pointing-mistake = Overlooking a place for the digit elsewhere in the box.

lesson-claiming-what = In one row or column, a digit fits only in cells of one box. It can then be removed from the rest of that box.
lesson-claiming-1-say = Only the marks for 4 are shown. <base cue>Column 6</base> still needs its 4.
lesson-claiming-1-ask = Pick each cell of the column where it can go.
lesson-claiming-2-say = You cannot tell which of <focus cue>these two</focus> is the 4. But they lie in one box.
lesson-claiming-2-ask = Pick the box that gets its 4 from this column.
lesson-claiming-3-say = Either way, box 5 has its 4 in <focus cue>one of them</focus>. <target cue>The rest of the box</target> cannot have another.
lesson-claiming-3-ask = Strike the other 4s from box 5.
lesson-claiming-3-wrong = Strike only the 4s of box 5 that lie outside the column.
lesson-claiming-4-say =
    The column has claimed the box's 4.
    <base cue>Row 2</base> has <focus cue>two places</focus> for its 4.
lesson-claiming-4-ask = Does it claim the 4 of box 1?
lesson-claiming-4-choice-1 = Yes
lesson-claiming-4-choice-2 = No
lesson-claiming-4-wrong = The 4 might go in r2c5, which is not in box 1.
lesson-claiming-5-say =
    All of its places must be in the box.
    So when a row or column has two or three places for a digit, check whether they share a box.
lesson-claiming-mistake = Mixing it up with pointing. When a line confines the digit, you clear the box. When a box confines it, you clear the line.

lesson-naked-pair-what = Two cells in the same row, column or box have the same two candidates and no others.
lesson-naked-pair-1-say = Look at the marks in <base cue>row 9</base>.
lesson-naked-pair-1-ask = Two cells have the same two marks, and no others. Pick them.
lesson-naked-pair-1-wrong = Look for a cell of row 9 with exactly two marks.
lesson-naked-pair-2-say = <focus cue>Each of them</focus> is 4 or 5.
lesson-naked-pair-2-ask = If r9c2 is 4, what is r9c6?
lesson-naked-pair-2-choice-1 = 4
lesson-naked-pair-2-choice-2 = 5
lesson-naked-pair-2-choice-3 = Either
lesson-naked-pair-2-wrong = The row cannot have two 4s.
lesson-naked-pair-3-say = And if r9c2 is 5, r9c6 is 4. Either way, <focus cue>the pair</focus> uses up both digits.
lesson-naked-pair-3-ask = Strike 4 and 5 from the other cells of the row.
lesson-naked-pair-3-wrong = Strike only 4s and 5s, and only from the other cells of row 9.
lesson-naked-pair-4-say =
    That is a naked pair. It works in any house.
    <focus cue>These two cells</focus> have two marks each.
lesson-naked-pair-4-ask = Are they a naked pair?
lesson-naked-pair-4-choice-1 = Yes
lesson-naked-pair-4-choice-2 = No
lesson-naked-pair-4-wrong = One is 3 or 4, and the other 3 or 5. That is three digits.
lesson-naked-pair-5-say =
    The two marks must be the same. So find a cell with two marks, and scan its row, column and box for its twin.
    If the twins share both a line and a box, clear both.
lesson-naked-pair-mistake = Striking the digits from the pair itself. They leave only the other cells.

lesson-x-wing-what = In two rows, a digit fits in just two cells each, and those cells lie in the same two columns. It works with rows and columns swapped, too.
lesson-x-wing-1-say = Only the marks for 8 are shown. <base cue>Row 1</base> has just two places for its 8.
lesson-x-wing-1-ask = One other row has its only two places in the same two columns. Pick it.
lesson-x-wing-2-say = The four places in <base cue>these rows</base> are the corners of a rectangle. Suppose that the 8 of row 1 is in <focus cue>r1c1</focus>.
lesson-x-wing-2-ask = Where must the 8 of row 6 go?
lesson-x-wing-2-wrong = Row 6 has two places, and column 1 would have its 8 already.
lesson-x-wing-3-say = And if it is in r1c6, the other is in r6c1. The two 8s always take <focus cue>opposite corners</focus>.
lesson-x-wing-3-ask = Pick the two columns that get their 8s from these corners.
lesson-x-wing-4-say = Either way, <focus cue>these columns</focus> get their 8s in <base cue>the two rows</base>. They cannot have another.
lesson-x-wing-4-ask = Strike the other 8s from the two columns.
lesson-x-wing-4-wrong = Strike only 8s in columns 1 and 6, outside the two rows.
lesson-x-wing-5-say =
    That is an X-Wing, the smallest of the patterns called fish.
    <base cue>Rows 2 and 4</base> also have two places each.
lesson-x-wing-5-ask = Are they an X-Wing?
lesson-x-wing-5-choice-1 = Yes
lesson-x-wing-5-choice-2 = No
lesson-x-wing-5-wrong = They share column 3, but their other places do not line up.
lesson-x-wing-6-say =
    Both places must line up.
    To find one, take a digit, and compare the rows where it has just two places. Then do the same with columns: it works either way round.
lesson-x-wing-mistake = Clearing the lines that you started from. If you start with rows, you clear columns.

lesson-hidden-pair-what = Two digits fit in only two cells of a row, column or box, and it is the same two cells for both. Other candidates in those cells hide the pair.
lesson-hidden-pair-spot = Take one row, column or box and note the digits that have just two places in it. If two of them have the same two places, you have a pair.
lesson-hidden-pair-mistake = A naked pair clears other cells, but a hidden pair clears its own two cells. Check that neither digit has a third place.

lesson-naked-triple-what = Three cells in one row, column or box have only three candidates between them. A cell may have all three, or just two of them.
lesson-naked-triple-spot = Pick a cell with two or three candidates, and look for two more cells that bring the total to no more than three digits.
lesson-naked-triple-mistake = Do not wait for three cells with identical candidates. What counts is the number of different digits across all three.

lesson-swordfish-what = In three rows, all the places for a digit lie in the same three columns. Each row may have two or three places.
lesson-swordfish-1-say = A Swordfish is an X-Wing with three rows. <base cue>These three</base> each need a 2, and have only <focus cue>these places</focus>.
lesson-swordfish-1-ask = The places lie in just three columns. Pick those.
lesson-swordfish-2-say = No two of the 2s can share a column. Suppose that the 2 of row 5 is in <focus cue>r5c1</focus>.
lesson-swordfish-2-ask = Where must the 2 of row 9 go?
lesson-swordfish-2-wrong = Row 9 has two places, and column 1 would have its 2 already.
lesson-swordfish-3-say = <focus cue>Those two</focus> use up columns 1 and 8.
lesson-swordfish-3-ask = Where must the 2 of row 7 go?
lesson-swordfish-3-wrong = Row 7 has two places, and column 8 would have its 2 already.
lesson-swordfish-4-say = However you start, <base cue>the three rows</base> give one 2 to each of <focus cue>the three columns</focus>. Those cannot have another.
lesson-swordfish-4-ask = Strike the other 2s from the three columns.
lesson-swordfish-4-wrong = Strike only 2s in columns 1, 6 and 8, outside the three rows.
lesson-swordfish-5-say = Here each of <base cue>the rows</base> has two places.
lesson-swordfish-5-ask = Would it still work if row 5 had a third, in column 8?
lesson-swordfish-5-choice-1 = Yes
lesson-swordfish-5-choice-2 = No
lesson-swordfish-5-wrong = All the places would still lie in the same three columns.
lesson-swordfish-6-say =
    A row may have two places or three. Only a fourth column would spoil it.
    To find one, look for three rows that keep a digit to three columns, or three columns that keep it to three rows.
lesson-swordfish-mistake = Waiting for all nine corners. A Swordfish rarely has them.

lesson-xy-wing-what = Three cells have two candidates each. One, the pivot, sees the other two, the wings. Each wing shares a different digit with the pivot, and both wings have the same third digit.
lesson-xy-wing-1-say = <base cue>This cell</base> is 3 or 4. Call it the pivot. It sees <focus cue>two more cells</focus> with two marks, the wings.
lesson-xy-wing-1-ask = Suppose that the pivot is 3. Pick the wing that loses a mark.
lesson-xy-wing-1-wrong = Look for the wing that has a 3.
lesson-xy-wing-2-say = <focus cue>That wing</focus> loses its 3, and must be 2.
lesson-xy-wing-2-ask = Now suppose that the pivot is 4. What must the other wing, r8c1, be?
lesson-xy-wing-2-choice-1 = 2
lesson-xy-wing-2-choice-2 = 4
lesson-xy-wing-2-choice-3 = Either
lesson-xy-wing-2-wrong = It is in the same row as the pivot, so it cannot be 4 too.
lesson-xy-wing-3-say = Whichever digit <base cue>the pivot</base> takes, one of <focus cue>the wings</focus> is 2.
lesson-xy-wing-3-ask = Two other cells have a 2, and see both wings. Pick them.
lesson-xy-wing-3-wrong = It must have a 2, and share a row, column or box with each wing.
lesson-xy-wing-4-say = One of <focus cue>the wings</focus> is 2, so <target cue>a cell that sees both</target> is not.
lesson-xy-wing-4-ask = Strike those 2s.
lesson-xy-wing-4-wrong = Strike only the 2s of the cells that see both wings.
lesson-xy-wing-5-say =
    That is an XY-Wing.
    To find one, look only at cells with two marks. Try each as the pivot: it needs two wings that each share a different digit with it, and a third with each other.
lesson-xy-wing-mistake = Striking from a cell that sees only one wing. Seeing the pivot does not matter.

lesson-remote-pair-what = A remote pair is a path of four, six or more cells that all have the same two candidates, each cell seeing the next. A cell that sees both ends of the path can hold neither digit.
lesson-remote-pair-spot = Watch for one pair of candidates that turns up in cell after cell. Walk from one to the next, saying "this one, the other one", and then look for a cell that sees one of each.
lesson-remote-pair-mistake = The path needs an even number of cells. With three or five, the ends hold the same digit, and nothing can be removed.

lesson-hidden-triple-what = Three digits fit only in the same three cells of a row, column or box. Each digit may appear in two of the cells or in all three.
lesson-hidden-triple-spot = In a crowded row, column or box, list the digits that have only two or three places. See whether three of them keep to the same three cells.
lesson-hidden-triple-mistake = One stray place for one of the digits breaks the triple. Count the places in the whole row, column or box before you remove anything.

lesson-skyscraper-what = In two rows, a digit has just two places each. Two of the places share a column, like a floor, and the other two are the roofs.
lesson-skyscraper-spot = While looking for an X-Wing, notice two lines that match at one end only. The roofs have to lie in boxes that are in line. Try columns as well as rows.
lesson-skyscraper-mistake = The floor's line is not cleared. Only cells that see both roofs lose the digit.

lesson-two-string-kite-what = A row and a column each have just two places for a digit. One place from each lies in the same box, and the other two are the ends of the strings.
lesson-two-string-kite-spot = Find a box where a two-place row and a two-place column both start. Follow each to its far end, and look where the lines through those ends cross.
lesson-two-string-kite-mistake = The places in the box must be different cells. A string may have two places in the box, but only one outside it.

lesson-turbot-fish-what = Two rows, columns or boxes each have just two places for a digit, and a place in one sees a place in the other. The Skyscraper and the Two-String Kite are special cases.
lesson-turbot-fish-spot = For one digit, find every row, column and box with exactly two places. Look for two of these pairs whose ends see each other.
lesson-turbot-fish-mistake = The two pairs must have exactly two places each. The line or box that joins them may have any number.

lesson-finned-x-wing-what = An X-Wing with one or two extra places, called fins, in the same box as one corner. If that corner is missing altogether, the fish is called sashimi.
lesson-finned-x-wing-spot = When an X-Wing fails because of an extra place, see whether that place shares a box with a corner. Then look in that box, along the crossing line.
lesson-finned-x-wing-mistake = Only the cells that see every fin lose the digit. The rest of the crossing lines keep it.

lesson-empty-rectangle-what = In a box, all the places for a digit lie in one row and one column, so the four cells off that cross are empty of it. Elsewhere, a line has just two places for the digit, one of them in line with an arm of the cross.
lesson-empty-rectangle-spot = Find a box whose places form a cross, a T or an L. Follow one arm out of the box until it meets a line with only two places.
lesson-empty-rectangle-mistake = The line's two places must both lie outside the box. The removal is outside the box too, in line with the other arm.

lesson-xyz-wing-what = An XY-Wing whose pivot has three candidates: its own two, and the digit that the wings share.
lesson-xyz-wing-spot = From a cell with three candidates, look for one wing in its box and the other in its row or column. The removals lie in both that box and that line.
lesson-xyz-wing-mistake = Here a cell has to see the pivot as well as both wings.

lesson-w-wing-what = Two cells that do not see each other have the same two candidates. Some row, column or box has just two places for one of those digits, and each place sees one of the two cells.
lesson-w-wing-spot = Find two matching cells with two candidates. Ask whether making both the same digit would leave some row, column or box without it.
lesson-w-wing-mistake = Remove the other digit, not the one that links the two cells.

lesson-unique-rectangle-what = Four empty cells form a rectangle over two rows, two columns and just two boxes, and could all be the same two digits. In a proper puzzle they cannot end up with only those two.
lesson-unique-rectangle-more = That is the simplest of six types, in which only one corner has other candidates. All of them rest on one fact: some corner must hold another digit.
lesson-unique-rectangle-spot = Look for two cells in a line with the same two candidates, then for two more cells across from them that also have both.
lesson-unique-rectangle-mistake = A rectangle over four boxes cannot be swapped, and proves nothing. The puzzle must be known to have one solution.
lesson-unique-rectangle-killer = The swap must also leave every cage's digits the same, so few rectangles count.

lesson-unique-loop-what = Six or more empty cells could all be the same two digits, with exactly two of the cells in every row, column and box that they touch.
lesson-unique-loop-spot = When many cells have the same two candidates, step from one to the next along rows and columns, and see whether you come back to the start.
lesson-unique-loop-mistake = Check the boxes too. A box with only one cell of the loop makes the swap impossible.

lesson-avoidable-rectangle-what = A rectangle over two boxes has two or three corners that you filled yourself, and no givens. The remaining corners must not complete a pattern of two digits that could be swapped.
lesson-avoidable-rectangle-spot = After placing a digit, look for a rectangle of your own digits with the same one in two opposite corners, and one corner still empty.
lesson-avoidable-rectangle-mistake = If any corner is a given, the digits cannot be swapped and the pattern proves nothing.

lesson-hidden-rectangle-what = A Unique Rectangle in which one corner has only the two digits. In the row and the column of the opposite corner, one of the two fits only in the rectangle.
lesson-hidden-rectangle-spot = Start from a corner with just two candidates, however crowded the others are. Go to the opposite corner, and count each digit's places in its row and column.
lesson-hidden-rectangle-mistake = Remove the digit that is not confined to the rectangle, and only from the opposite corner.

lesson-naked-quad-what = Four cells in one row, column or box have only four candidates between them.
lesson-naked-quad-spot = Try it where seven or more cells are empty. Set aside the cells with five or more candidates, and look for four of the rest that keep to four digits.
lesson-naked-quad-mistake = No cell has to hold all four digits, but a fifth digit in any of them spoils the quad.

lesson-jellyfish-what = In four rows, all the places for a digit lie in the same four columns.
lesson-jellyfish-spot = Try digits that are placed once at most. List the rows with two to four places, and look for four that use only four columns in all. Then exchange rows and columns.
lesson-jellyfish-mistake = A row needs only two of the four columns, but a single place in a fifth column breaks the pattern.

lesson-hidden-quad-what = Four digits fit only in the same four cells of a row, column or box.
lesson-hidden-quad-spot = Look where all nine cells are empty. With fewer, the remaining cells form a naked pair, triple or quad that does the same job and is easier to see.
lesson-hidden-quad-mistake = Remove the other digits from the four cells, not the four digits from other cells: they have no other places.

lesson-simple-coloring-what = Where a digit has just two places in a row, column or box, give them opposite colors. Keep going from pair to pair with the same two colors.
lesson-simple-coloring-more = If two cells of one color see each other, that color is the false one.
lesson-simple-coloring-spot = Choose a digit with many two-place rows, columns and boxes. Color until no pair is left to follow, then check both rules.
lesson-simple-coloring-mistake = Pass a color on only where there are exactly two places. With three, both colored cells might be false.

lesson-sue-de-coq-what = A Sue de Coq starts from two or three cells where a line crosses a box, with at least two more digits than cells. Cells from the line and cells from the box, which share none of those digits, bring the count to as many cells as digits.
lesson-sue-de-coq-spot = Look for two cells in one box and line that hold four digits between them. Then look for a cell in the line with just two of those, and a cell in the box with just the other two.
lesson-sue-de-coq-mistake = The line's digits leave only the line, and the box's digits only the box. If the two added cells share a digit, it may be used twice, and the count fails.

lesson-finned-swordfish-what = A Swordfish with extra places, called fins, that all lie in one box.
lesson-finned-swordfish-spot = Look for three lines that would form a Swordfish if you covered up part of one box. The removals are in that box.
lesson-finned-swordfish-mistake = Fins in two different boxes usually leave no cell that sees them all.

lesson-wxyz-wing-what = Three cells in one row, column or box have four candidates between them. A fourth cell has just two of those, and sees every place in the three for one of them.
lesson-wxyz-wing-spot = Look for a naked triple that fails by one digit, then for a nearby cell with two candidates that would take that digit away.
lesson-wxyz-wing-mistake = A cell loses the digit only if it sees every place for it in all four cells.

lesson-bug-plus-one-what = Every empty cell has two candidates but one, which has three. Without one of those three, each candidate would appear exactly twice in its row, column and box. BUG stands for bivalue universal grave, the name for such a grid.
lesson-bug-plus-one-spot = Near the end of a puzzle, find the only cell with three candidates. Its digit is the one that appears three times in its row, its column and its box.
lesson-bug-plus-one-mistake = Check every empty cell first. A second cell with three candidates breaks the argument.

lesson-multi-coloring-what = One digit has two separate colorings, A and B for one, C and D for the other. A cell of color A sees a cell of color C.
lesson-multi-coloring-spot = When Simple Coloring runs out, start again on an uncolored pair with two new colors, and look for where the two colorings see each other.
lesson-multi-coloring-mistake = The removals come from the two opposite colors, not from the two that see each other.

lesson-finned-jellyfish-what = A Jellyfish with extra places, called fins, that all lie in one box.
lesson-finned-jellyfish-spot = Choose a digit with many places left. Cover up one box at a time, and look for four lines that keep to four crossing lines.
lesson-finned-jellyfish-mistake = Never remove the digit from the four lines that you started with, or from a cell that does not see every fin.

lesson-aligned-exclusion-what = Aligned pair exclusion looks at two cells together and lists the pairs of digits that they could take. A candidate that is in no possible pair is removed.
lesson-aligned-exclusion-spot = Look for two cells that both see several cells with two candidates, all sharing one digit. Try that digit in one of the two, against each candidate of the other.
lesson-aligned-exclusion-mistake = Every partner must fail, not most of them. And two cells that do not see each other may hold the same digit.

lesson-xy-chain-what = An XY-Chain is a path of cells with two candidates each, where each cell sees the next and shares a digit with it. Both ends have the same digit left over, and that digit leaves every cell that sees both.
lesson-xy-chain-spot = Start at a cell with two candidates, set one aside, and follow what the other forces. Stop when the digit that you set aside is forced somewhere. An XY-Wing is the shortest case, with three cells.
lesson-xy-chain-mistake = You must leave each cell by the digit that you did not come in on. The chain also does not say which end holds the digit: both may.

lesson-x-chain-what = An X-Chain follows one digit through houses where it has just two places, and shows that one of the chain's two ends must hold it. The digit leaves every cell that sees both ends.
lesson-x-chain-spot = Pick a digit and note every house where it has just two places. Join those pairs end to end, wherever an end of one sees an end of another. A Skyscraper is the shortest case, with two pairs.
lesson-x-chain-mistake = The step from "is not" to "is" needs a house with exactly two places. Only the step from "is" to "is not" works in any house.

lesson-medusa-what = Coloring across all digits. Besides a digit's two places in a row, column or box, the two candidates of a cell also get opposite colors.
lesson-medusa-more = A whole color is false if it appears twice in one cell, repeats a digit in a row, column or box, or would leave a cell with nothing.
lesson-medusa-spot = Start where many cells have two candidates, and color candidates rather than cells. Then look at uncolored candidates in colored cells.
lesson-medusa-mistake = Change digits only in a cell with exactly two candidates.

lesson-aic-what = An alternating chain, or AIC, goes "is not, is, is not, is" through any mix of cells with two candidates and digits with two places in a house. Its first or its last candidate must be true, so anything that clashes with both is false.
lesson-aic-more = The ends may be different digits: then, if their cells see each other, neither cell can take the other's digit. If the last candidate rules out the first, the chain is a loop, and it works at every joint.
lesson-aic-spot = Suppose that a candidate is false and follow what is forced, changing digits within a cell when you can. After each "is", ask whether it and your first candidate rule out the same thing.
lesson-aic-mistake = A chain must start with "is not" and end with "is". What you find along the way holds only under the supposition, so do not write it into the grid.
lesson-aic-killer = A digit that a cage needs and has two places for is a step too. So are two cells with a known total, since each decides the other, and that can turn an "is" into another "is".

lesson-grouped-aic-what = A grouped chain is an alternating chain in which two or three places for a digit, all in one box and one line, count as a single step: "one of these is the digit".
lesson-grouped-aic-spot = When a chain stalls because a digit has three or four places in a house, see whether they fall into two bunches, such as two boxes of a row, or a row and a column of a box.
lesson-grouped-aic-mistake = The next cell must see every cell of the group, not just one of them.

lesson-als-xz-what = An almost locked set, or ALS, is a group of cells in one house with just one more digit than cells. ALS-XZ takes two of them that cannot both use a digit X. Another digit that they share, Z, leaves every cell that sees all its places in both.
lesson-als-xz-more = If there are two digits that they cannot both use, each set leaves out one of those, and both use all their other digits.
lesson-als-xz-spot = Start with a cell that has two candidates, the smallest such set. Look for a second set in which every place for one of those digits sees that cell, and which has the other digit too.
lesson-als-xz-mistake = Every X in one set must see every X in the other. Likewise, a cell loses Z only if it sees every Z in both sets.

lesson-als-xy-wing-what = An ALS-XY-Wing is an XY-Wing made of three almost locked sets. The middle set competes with one outer set for a digit X, and with the other for a digit Y. A digit Z that is in both outer sets leaves every cell that sees all its places in them.
lesson-als-xy-wing-spot = Look for an XY-Wing that fails because a wing has a third candidate. A neighbor in the same house may join that wing to make a set.
lesson-als-xy-wing-mistake = X and Y must be different digits. If both outer sets compete for the same one, the middle set can simply leave it out.

lesson-als-chain-what = An ALS chain is a row of almost locked sets, each competing with the next for a digit. A digit that is in the first and the last set leaves every cell that sees all its places in those two.
lesson-als-chain-spot = Follow an XY-Chain until it stalls, and see whether its last digit turns a few cells into a naked pair or triple that carries it on.
lesson-als-chain-mistake = A set must pass on a different digit from the one that it lost, and all the places for that digit in the two sets must see each other.

lesson-death-blossom-what = A Death Blossom has a stem, usually one cell, and for each of the stem's candidates a petal: an almost locked set that would lose that digit. A digit that is in all the petals leaves every cell that sees all its places in them.
lesson-death-blossom-more = The stem can also be a digit's places in a house, or any three digits of a group that has only two to spare.
lesson-death-blossom-spot = Pick a cell with three candidates. For each one, look for a pair or triple that it would lock, and see whether the same digit comes out every time.
lesson-death-blossom-mistake = Every case needs an answer. If one candidate of the stem has no petal, and does not rule out the digit by itself, nothing follows.

lesson-franken-fish-what = A fish in which boxes stand in for some of the rows, or for some of the columns. It may have fins.
lesson-franken-fish-spot = When a fish is one line short, look for a box whose places for the digit lie in the same crossing lines.
lesson-franken-fish-mistake = A place that lies in both a starting row and a starting box would serve two at once and spoil the count. Treat it as a fin.

lesson-mutant-fish-what = A fish whose two sides are any mix of rows, columns and boxes. It may have fins.
lesson-mutant-fish-spot = Start from a row and a column that pass through the same box, with few places for the digit. Add more until the two sides are equal in number.
lesson-mutant-fish-mistake = The starting rows, columns and boxes must not share a place. Any that they do share is a fin, and a removal has to see it.

lesson-als-aic-what = This alternating chain passes through an almost locked set: cells in one house that have just one more digit than cells. It may instead pass through lines that are almost a fish.
lesson-als-aic-more = Lines that are almost an X-Wing or a Swordfish work alike: deny the digit to one group of their places, and every other group has it.
lesson-als-aic-spot = When a chain stalls, look at the cells from which its last step removed a digit. Do some of them now make a naked pair or triple?
lesson-als-aic-mistake = The digit that you take away must be gone from every cell of the set, and the next step must see every place in the set for the digit that you go on with.
lesson-als-aic-killer = A chain can pass through a sum too. Has a cage lost a combination, so that it needs or lacks a digit?

lesson-pattern-overlay-what = List every way to lay out the remaining copies of one digit. A candidate that is in none of them is false.
lesson-pattern-overlay-spot = Choose a digit with few places left. Start where it has only two, follow each choice through, and write down the layouts that work.
lesson-pattern-overlay-mistake = The list has to be complete. One layout missed can remove the true digit.

lesson-nishio-what = Nishio tries one candidate and follows only that digit. Each copy that you suppose leaves another row, column or box with a single place for it. If some house ends up with no place at all, the candidate is false.
lesson-nishio-spot = Pick a digit with few places left and look at nothing else. Suppose one of its candidates, cross out the places that it sees, and look for a house with one place left. Repeat until a house has none, or nothing more is forced.
lesson-nishio-mistake = A trial that simply runs out of steps proves nothing: the candidate may still be false. Only a contradiction lets you remove it, and only the first candidate goes, not the ones along the way.

lesson-cell-forcing-what = Take a cell and follow a chain from each of its candidates in turn. If every chain places the same digit, or rules out the same candidate, that result is true.
lesson-cell-forcing-spot = Start from a cell with three candidates, near cells with two candidates and digits with two places in a house. Note what the first case rules out, then see whether the other cases can reach any of the same candidates.
lesson-cell-forcing-mistake = Every candidate of the cell needs its own chain: two cases out of three prove nothing. Start each case from the real grid, without the digits of the case before.

lesson-house-forcing-what = Take a digit that a row, column or box still needs, and follow a chain from each of its places in turn. If every chain places the same digit, or rules out the same candidate, that result is true.
lesson-house-forcing-spot = Look for a digit with three places in a house. Often one or two of them already see a candidate of that digit elsewhere, so only the last place needs a chain to reach it.
lesson-house-forcing-mistake = Count the places with care, since one that you overlook may be the true one. The result is what the cases share; it does not tell you which case is right.

lesson-fireworks-what = A row and a column cross in a box. Outside that box, three digits fit in only one cell of the row and one cell of the column.
lesson-fireworks-more = Two such patterns of two digits each can fill a rectangle in the same way.
lesson-fireworks-spot = For a crowded cell, check each candidate's places along its row and column outside its box. Look for several digits with the same two.
lesson-fireworks-mistake = The digits may have any number of places inside the box, but no second place outside it in either line.

lesson-forcing-net-what = Suppose that a candidate is true and solve on from there, using everything found so far. If a cell runs out of digits, or a house has no place for a digit, the candidate is false.
lesson-forcing-net-spot = Keep it for when no pattern helps. Try a candidate that forces two or three digits at once, best of all in a cell with two candidates, where a contradiction settles the cell.
lesson-forcing-net-mistake = Keep the trial apart from your real digits, and undo all of it afterward. Never guess a second time along the way, or you will not know which guess caused the contradiction.
lesson-forcing-net-killer = A cage that cannot make its sum is a contradiction too. Try the highest or lowest digits of a tight cage.

lesson-exocet-what = Two base cells in one box and row have three or four candidates. Each other box along those three rows has a target cell: the only one of its column there that could repeat a base digit. In the targets' columns and the column beside the base, each base digit fits at most twice in the other six rows.
lesson-exocet-spot = In a very hard puzzle, look for two cells with the same few candidates, where those digits are confined to two rows in each of three columns. Rows and columns may be exchanged.
lesson-exocet-mistake = Count digits that are already placed as well as candidates, and check every base digit.

lesson-sk-loop-what = Four filled cells form a rectangle over four boxes. The cells in line with them inside those boxes, usually sixteen, form a ring through two rows, two columns and the four boxes.
lesson-sk-loop-spot = In a very hard puzzle, look for four boxes with three givens on a diagonal. Check that each pair of ring cells has four candidates: two shared along its line, two within its box.
lesson-sk-loop-mistake = The count has to be exact, and has to cover every candidate in the ring.

lesson-tridagon-what = Four boxes form a rectangle, and each has three cells on a diagonal, which may wrap around the box. One diagonal slants against the other three, and nearly all twelve cells have only the same three candidates.
lesson-tridagon-spot = Look for three digits that are hardly placed at all, and boxes in which they are the only ones missing. Find the one cell that has other candidates.
lesson-tridagon-mistake = If the diagonals all slant the same way, or two slant each way, the three digits do fit and nothing follows.

lesson-nested-forcing-what = When a trial stalls, open a second trial inside it. If the inner one reaches a contradiction, its candidate is false for as long as the outer trial lasts, and the outer trial can go on. A contradiction in the outer trial itself removes its candidate for good.
lesson-nested-forcing-spot = Only the hardest puzzles need it. Start with a candidate that forces a lot, and where it stalls, try a cell with two candidates or a digit with two places. Number your trials and write down where each began.
lesson-nested-forcing-mistake = What an inner trial rules out is not ruled out in the real grid: it still depends on the outer supposition. Only the very first candidate may be removed.
