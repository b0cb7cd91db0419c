### Lessons. src/learn/lesson.rs says what each part is for.

lesson-4x4-what = The smallest Sudoku uses only the digits 1 to 4. Its boxes are two cells by two.

lesson-6x6-what = This Sudoku uses the digits 1 to 6. Its boxes are two rows tall and three columns wide, so scan the rows first.

lesson-diagonal-what = In a diagonal Sudoku, also called Sudoku X, the two long diagonals are houses too. Scan them as you scan the rows and columns.
lesson-diagonal-1-say = Each of the two long diagonals must have 1 to 9, like any house.
lesson-diagonal-1-ask = Pick the cell that lies on both.

lesson-windoku-what = A Windoku has four shaded windows, which are houses too. Scan them as you scan the boxes.
lesson-windoku-1-say = Each shaded window must have 1 to 9, like any house. One of them overlaps <base cue>box 1</base>.
lesson-windoku-1-ask = Pick the four cells that they share.

lesson-jigsaw-what = A jigsaw has no boxes. Thick walls cut it into regions, and each region has 1 to 9. Scan region by region.

lesson-anti-king-what = In an anti-king Sudoku, equal digits never touch, not even at a corner. So when you scan a box, look just outside its walls too.
lesson-anti-king-1-say = Here equal digits never touch, so <focus cue>a cell</focus> also sees the cells at its corners.
lesson-anti-king-1-ask = Pick the three of those that lie in other boxes.

lesson-anti-knight-what = In an anti-knight Sudoku, equal digits are never a knight's move apart. Scan by rows and columns first, and then try each place that is left for such a move.
lesson-anti-knight-1-say = Here <focus cue>a cell</focus> also sees those that are a knight's move away: two cells along, and one to the side.
lesson-anti-knight-1-ask = Pick three of them.
lesson-anti-knight-1-wrong = Go two cells in a straight line, and then one to the side.

lesson-disjoint-groups-what = In this Sudoku, cells at the same place in their boxes never hold the same digit. So when you scan a cell, look at its place in the other boxes too.
lesson-disjoint-groups-1-say = <focus cue>This cell</focus> is the middle of its box, so it also sees the middles of all the other boxes.
lesson-disjoint-groups-1-ask = Pick the four of those that lie outside its row and its column.

lesson-odd-even-what = Some cells are marked as odd, and others as even. An odd cell can hold only an odd digit, and an even cell only an even one.
lesson-odd-even-spot = Go through the marked cells first, and strike out the wrong half. Then look at each house: if its even cells take all its even digits, the rest are odd.
lesson-odd-even-mistake = Thinking that a cell with no mark is special. It may be odd or even.

lesson-kropki-dot-what = A white dot joins two digits that are one apart. A black dot joins a digit and its double. Each candidate on one side needs a partner on the other.
lesson-kropki-dot-spot = Start with the black dots, which are always 12, 24, 36 or 48, and so never hold 5, 7 or 9. Then look at dots beside a placed digit, and at strings of dots, where each answer gives the next.
lesson-kropki-dot-mistake = Reading something into a missing dot. Unless the puzzle says that all dots are given, two cells without one can be anything.

lesson-xv-pair-what = An X joins two digits that add up to ten, and a V two that add up to five. Each digit has exactly one partner.
lesson-xv-pair-spot = A V is always 14 or 23. An X is 19, 28, 37 or 46, and never holds a 5. Compare the marks on the two sides, and look first where a V and an X share a cell.
lesson-xv-pair-mistake = Reading something into a missing letter. Unless the puzzle says that all are given, other neighbors may make those sums too.

lesson-greater-than-what = A sign between two cells opens toward the higher digit and points at the lower. The higher cell must beat the lowest that the other can be.
lesson-greater-than-spot = A 1 can go only in a cell that is higher than no neighbor, and a 9 only in one that is lower than none. Follow signs that point the same way one after another: each adds one to the limit.
lesson-greater-than-mistake = Reading the sign backward. Its point is always at the smaller digit.

lesson-forbidden-neighbors-what = Some puzzles forbid a pair wherever no dot or letter allows it. Most often, cells that share an edge may not be one apart. Each digit then keeps others out of the cells beside it.
lesson-forbidden-neighbors-spot = Take each placed digit, and strike the two next to it in value from its four neighbors. Then look at cells with two candidates: beside a 4 or 6 there is no 5, and beside a 4 or 5 there is neither.
lesson-forbidden-neighbors-mistake = Forgetting the rule where it is not drawn. It holds across the borders of boxes too, but not between cells that only touch at a corner.

lesson-thermo-bounds-what = Along a thermo, digits rise from the bulb to the tip, by any steps. Each cell has to leave room for the cells below it and above it.
lesson-thermo-bounds-spot = Start with the longest thermo. The third cell of five is 3 to 7: it has two cells below it and two above. Then push each placed digit, and each cell's lowest and highest candidate, along the line.
lesson-thermo-bounds-mistake = Expecting the digits to be consecutive. They only have to rise, and may jump.

lesson-palindrome-twins-what = A palindrome is a line that reads the same from both ends. Two cells equally far from its ends are twins, and hold the same digit.
lesson-palindrome-twins-spot = Pair the cells off from the ends inward, and compare their marks. Twins far apart see different houses, so each rules out something new for the other.
lesson-palindrome-twins-mistake = Miscounting on a long line. Put a finger on each end, and move them together.

lesson-whisper-neighbors-what = On a whisper, neighbors along the line are five or more apart. So a middling digit has few partners, and the middle one has none.
lesson-whisper-neighbors-spot = Strike the 5 from every whisper. A 4 needs a 9 beside it, and a 6 needs a 1, so neither can stand between two cells that see each other. Then work outward from placed digits.
lesson-whisper-neighbors-mistake = Applying it to cells that touch but are not next to each other on the line. Digits on a whisper may also repeat, where the houses allow it.

lesson-whisper-polarity-what = A whisper's cells are low and high by turns. Once one cell is known to be low or high, so is every cell of the line.
lesson-whisper-polarity-spot = Look for a whisper with a placed digit, or a cell whose candidates are all from 1 to 4 or all from 6 to 9. Then walk the line, saying low, high, low.
lesson-whisper-polarity-mistake = Carrying it over to another whisper. Each line alternates by itself.

lesson-renban-range-what = A renban is a line that holds a run of consecutive digits, in any order and with no repeat. One known digit keeps all the others near it.
lesson-renban-range-spot = Count the cells, and list the runs that reach the digits already placed. A digit that no cell of the line can hold cuts the runs in two, and one side is often too short.
lesson-renban-range-mistake = Expecting the digits in order along the line. They can lie in any order.

lesson-arrow-bounds-what = The digits along an arrow add up to the number in its circle. The circle is at least what the line must make, and no cell of the line can take more than the others leave.
lesson-arrow-bounds-spot = Start with long arrows. Three cells that see each other make at least 1+2+3, so their circle is 6 or more and none of them is above 6. Come back whenever the circle or a cell is filled.
lesson-arrow-bounds-mistake = Forgetting that digits on an arrow may repeat, if their cells do not see each other.

lesson-little-killer-bounds-what = A number outside the grid, with a small arrow, is the sum of the diagonal that it points along. A very low or very high sum leaves each cell little room.
lesson-little-killer-bounds-spot = Start in the corners, where diagonals are short, and with sums far from 5 a cell. Cells of one box must differ, which raises the least that they make.
lesson-little-killer-bounds-mistake = Forgetting that digits may repeat along the diagonal, in different boxes.

lesson-sandwich-ends-what = A number outside a row or column adds up the digits that lie between its lowest and its highest digit, the ends of the sandwich. The sum says how far apart those ends can be.
lesson-sandwich-ends-spot = Start with the extremes. A sum of 0 puts the 1 and the 9 side by side, and 35 puts them at the two borders. Any sum over 21 keeps them out of the middle cell. From a placed 1 or 9, count both ways.
lesson-sandwich-ends-mistake = Counting the ends into the sum, or assuming that the lower one comes first.

lesson-sandwich-filling-what = Once the ends of a sandwich are known, or nearly so, only a few sets of digits fit between them. Those digits stay inside, and the rest outside.
lesson-sandwich-filling-spot = Look for a sandwich with both ends placed. List the sets that make its sum. For a large sum, work from outside: all of 2 to 8 make 35, so the cells outside make the rest.
lesson-sandwich-filling-mistake = Using the lowest or the highest digit in the filling. They are the ends.

lesson-numbered-dot-what = A number in a white dot is the difference of its two digits. In a black dot it is their ratio. Each digit needs a partner on the other side.
lesson-numbered-dot-spot = Start with the high numbers, which have few pairs. A white 8 is always 1 and 9, and a black 4 is 1 and 4, or 2 and 8.
lesson-numbered-dot-mistake = Forgetting that either cell may be the higher one. Beside a 5, a white 3 allows both 2 and 8.

lesson-clone-twins-what = The two shapes of a clone hold the same digits in the same places. So a cell and its twin can only have the marks that both have.
lesson-clone-twins-spot = Compare each cell with its twin. They see different rows, columns and boxes, so each rules out something new for the other.
lesson-clone-twins-mistake = Matching the wrong cells. Slide one shape onto the other, without turning it.

lesson-quadruple-digits-what = A quadruple lists digits that are among the four cells round it. Each of them needs a place there, and four digits leave room for no other.
lesson-quadruple-digits-spot = Take one digit at a time, and see which of the four cells can hold it. If those lie in one row, column or box, the digit leaves the rest of it.
lesson-quadruple-digits-mistake = Reading the digits in order. They may lie in any of the four cells.

lesson-between-bounds-what = The digits along a between line lie strictly between those in its two circles. So the circles limit the line, and the line limits the circles.
lesson-between-bounds-spot = 1 and 9 are never on the line. Look for a circle with a digit: one digit on the line then shows which end is the high one.
lesson-between-bounds-mistake = Expecting the digits to rise along the line. They may come in any order, and may repeat.

lesson-lockout-bounds-what = The diamonds of a lockout line differ by 4 or more. They lock out their own digits and all those between, so the line holds only lower or higher ones.
lesson-lockout-bounds-spot = 5 is never on the line. A digit on the line lies below both diamonds or above both, which pushes them to the other side.
lesson-lockout-bounds-mistake = Letting the line hold a diamond's own digit. That is locked out too.

lesson-entropic-groups-what = Any three cells in a row along an entropic line hold a low digit (123), a middle one (456) and a high one (789). So every third cell is in the same group.
lesson-entropic-groups-spot = Find one cell whose group you know, and count along the line in threes, both ways.
lesson-entropic-groups-mistake = Assuming the order low, middle, high. The groups may take their turns in any order.

lesson-region-sum-parts-what = The walls of the boxes cut a region sum line into parts with the same sum. Any two parts make an equation.
lesson-region-sum-parts-spot = Compare the shortest part with the longest. One cell is at most 9, and three cells are at least 1 + 2 + 3.
lesson-region-sum-parts-mistake = Adding up two parts that lie in the same box. Each time that the line comes back, a new part starts.

lesson-x-sum-digits-what = The first digit beside an X-sum says how many cells to add up, and is one of them. So the sum allows only a few first digits.
lesson-x-sum-digits-spot = Start with the lowest and highest sums. 6 is 2+4 or 3+1+2, and 44 takes eight cells, so it starts with 8.
lesson-x-sum-digits-mistake = Leaving the first digit out of the sum. It counts too.

lesson-clue-arrangement-what = Sometimes a candidate passes every limit, and still fits no way to fill its clue, because cells that see each other must differ.
lesson-clue-arrangement-spot = Pick a clue with few marks left, and write out its ways. On a short arrow, look for an even circle: two cells that see each other cannot both take half of it.
lesson-clue-arrangement-mistake = Leaving out a way in which a digit repeats, in cells that do not see each other.

lesson-clue-required-digit-what = Every way to fill a clue may use one certain digit. A cell that sees all that digit's places on the clue cannot hold it.
lesson-clue-required-digit-spot = A renban of five cells always has a 5. Three different digits that make 8 or less always have a 1. A black dot without 3 and 6 and without 8 always has a 2. Then look along the houses that hold all its places.
lesson-clue-required-digit-mistake = Overlooking one of the digit's places on the clue. The cell must see every one.

lesson-law-of-leftovers-what = In a jigsaw, lay a few rows or columns over as many regions. The cells of the lines that stick out hold the same digits as the cells of the regions that stick out.
lesson-law-of-leftovers-spot = Draw a line across the grid, between two rows or two columns. Find a place where few cells poke over it in each direction, and compare those two groups.
lesson-law-of-leftovers-mistake = Matching the cells one by one. The two groups hold the same digits, but in any order.

lesson-clue-innies-outies-what = Every house adds up to forty-five. Take away the sums that its clues state, and the cells left over have a known total.
lesson-clue-innies-outies-spot = Look for a house that X and V pairs, short diagonals or arrows nearly cover. An arrow's line counts as much as its circle, so you can trade one for the other.
lesson-clue-innies-outies-mistake = Counting a cell twice, when it belongs to two clues.

lesson-cornered-digit-what = A house has few places left for a digit. Each of them rules out the same candidate: by sight, by being its cell, or through a rule about neighbors.
lesson-cornered-digit-spot = Look for a digit with two places side by side. Where neighbors may not be one apart, neither of those cells can hold the digit just above it or just below it.
lesson-cornered-digit-mistake = Forgetting a further place for the digit. Every place must rule the candidate out.

lesson-rules-together-what = Two rules that share cells often allow far less together than each does alone. Take them as one, and list what can fill all their cells.
lesson-rules-together-spot = Look where dots meet in a cell, where two lines cross, and where two small clues lie in one house. A setter's first move is usually there.
lesson-rules-together-mistake = Forgetting that cells which see each other must differ, even when they belong to different clues.

lesson-blocked-way-what = A way to fill a clue may suit the clue, and still take the last digit from a cell nearby, the last place from a house, or the last way from another clue.
lesson-blocked-way-spot = Look for a clue with few ways that shares a house with a cell of two candidates, or with another clue. Try its ways one at a time against them.
lesson-blocked-way-mistake = Striking the digits of a blocked way, when another way uses them too.

lesson-set-equivalence-what = Two groups of four houses each hold every digit four times. Take away the cells that they share, and the two sets that are left still hold the same digits.
lesson-set-equivalence-more = The best known pair is Phistomefel's: the ring round the middle box, and the four squares of four cells in the corners. Since the digits are the same, so are their totals, which is useful wherever sums are given.
lesson-set-equivalence-spot = Suspect it when givens or clues crowd the corners and a ring, and leave the rest of the grid bare.
lesson-set-equivalence-mistake = Matching the sets cell by cell. They hold the same digits, but in any order.
