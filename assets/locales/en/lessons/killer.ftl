### Lessons. src/learn/lesson.rs says what each part is for.

lesson-killer-rules-what = A killer has cages instead of givens. The digits of a cage add up to its number, and never repeat.
lesson-killer-rules-1-say = A killer is a Sudoku with cages all over its grid. The digits of a cage add up to the number in its corner, and never repeat. <focus cue>This cage</focus> makes 10.
lesson-killer-rules-1-ask = Which cannot fill it?
lesson-killer-rules-1-choice-1 = 3 and 7
lesson-killer-rules-1-choice-2 = 4 and 6
lesson-killer-rules-1-choice-3 = 5 and 5
lesson-killer-rules-1-wrong = Those are two different digits that make 10.
lesson-killer-rules-2-say = The sets that can fill a cage are its combinations. <focus cue>This cage</focus> has only one.
lesson-killer-rules-2-ask = Type the two digits that make 3.
lesson-killer-rules-2-wrong = Two different digits cannot make 3 with that one.
lesson-killer-rules-3-say = Every house, such as <focus cue>box 1</focus>, has each digit from 1 to 9.
lesson-killer-rules-3-ask = What do its cells add up to?
lesson-killer-rules-3-choice-1 = 36
lesson-killer-rules-3-choice-2 = 40
lesson-killer-rules-3-choice-3 = 45
lesson-killer-rules-3-choice-4 = 50
lesson-killer-rules-3-wrong = Add them in pairs: 1+9, 2+8, 3+7 and 4+6, and then the 5.
lesson-killer-rules-4-say =
    That is the rule of 45.
    <base cue>Four cages</base> lie inside the box, and make 41. <focus cue>The cell left over</focus> is an innie.
lesson-killer-rules-4-ask = Place its digit.
lesson-killer-rules-4-wrong = It is 45 less 41.
lesson-killer-rules-5-say = The innie's cage sticks out of the box. <focus cue>The cell outside</focus> is an outie.
lesson-killer-rules-5-ask = Place its digit.
lesson-killer-rules-5-wrong = With the 4, it must make 9.
lesson-killer-rules-6-say = In a game, the panel lists the combinations of the cage under the cursor.

lesson-sums-by-heart-what = A sum that is very low or very high for its size has only one or two combinations. Solvers know these by heart.
lesson-sums-by-heart-1-say = Solvers start every killer from its lowest and highest sums. The lowest for <focus cue>three cells</focus> takes the lowest digits.
lesson-sums-by-heart-1-ask = Type the three digits that make 6.
lesson-sums-by-heart-1-wrong = Take the three lowest digits.
lesson-sums-by-heart-2-say = 6 is 1+2+3. For <focus cue>one more</focus>, only the top digit can move up.
lesson-sums-by-heart-2-ask = Type the three digits that make 7.
lesson-sums-by-heart-2-wrong = Keep the 1 and the 2, and raise the 3.
lesson-sums-by-heart-3-say = 7 is 1+2+4. <focus cue>The high end</focus> is the mirror image.
lesson-sums-by-heart-3-ask = Type the two digits that make 17.
lesson-sums-by-heart-3-wrong = Take the two highest digits.
lesson-sums-by-heart-4-say = 17 is 8+9, and 16 is 7+9. Two steps from either end, <focus cue>a sum</focus> has two combinations.
lesson-sums-by-heart-4-ask = Type each digit that can help to make 5.
lesson-sums-by-heart-4-wrong = That leaves nothing for the other cell.
lesson-sums-by-heart-5-say = 5 is 1+4 or 2+3. A few flash cards will fix such sums in your memory.

lesson-cage-last-cell-what = When a cage has one empty cell left, that cell is the cage's sum less the digits already placed in it.
lesson-cage-last-cell-spot = Fill every cage of one cell first. After that, glance at the cage each time you place a digit: in a cage of two cells, one digit gives the other.
lesson-cage-last-cell-mistake = Missing a cell of the cage that lies around a corner or across the border of a box. Trace the whole outline before you subtract.

lesson-single-innie-outie-what = A row, column or box adds up to 45. If its cages leave just one cell over, or just one sticks out, a subtraction gives that cell's digit.
lesson-single-innie-outie-1-say = <base cue>This box</base> holds each digit from 1 to 9, like every row, column and box.
lesson-single-innie-outie-1-ask = What do its digits add up to?
lesson-single-innie-outie-1-choice-1 = 36
lesson-single-innie-outie-1-choice-2 = 45
lesson-single-innie-outie-1-choice-3 = 50
lesson-single-innie-outie-1-wrong = Add 1 + 9, 2 + 8, 3 + 7 and 4 + 6, and then the 5.
lesson-single-innie-outie-more =
    That is the rule of 45, and the cell left over is an innie.
    If cages cover a box and one cell sticks out, that is an outie. It is the cages' total less 45.
lesson-single-innie-outie-spot = Follow the border of each box, and of the rows and columns at the edge of the grid, and look for one that only a single cage crosses. Two houses together make 90, and three make 135. Placed digits count as known, so look again as the grid fills.
lesson-single-innie-outie-mistake = Forgetting the digits already placed, or subtracting the wrong way around. An innie is the houses less the cages; an outie is the cages less the houses.

lesson-cage-combinations-what = A combination is a set of different digits that makes a cage's sum, one for each cell. A mark that is in none of its cage's combinations can be removed.
lesson-cage-combinations-spot = Start with sums that are very low or very high for their size, such as 3, 4, 16 or 17 in two cells, and 6, 7, 23 or 24 in three. Come back to a cage whenever it loses a digit, since every combination with that digit goes too.
lesson-cage-combinations-mistake = Allowing a repeat. The digits of a cage all differ, so an even sum in two cells is never made of two halves.

lesson-cage-required-digit-what = A digit that is in every combination of a cage must be in that cage. If it has one place there, place it. If it has several, remove it from every cell that sees all of them.
lesson-cage-required-digit-spot = List the combinations of a cage that has only a few, and look for a digit that they share. A cage with one combination requires all of its digits. Then check the row, column and box in which the digit's places lie.
lesson-cage-required-digit-mistake = Treating a cage like a house. A cage need not hold a digit just because it is a candidate in only one of its cells.

lesson-cage-bounds-what = A digit is too high for a cell if the sum is passed even when the other cells are as low as they can be. It is too low if the sum is missed even when they are as high as they can be.
lesson-cage-bounds-spot = Look for a cage in which some cells have only high candidates, or only low ones. Add up their lowest or highest candidates and see what that leaves for the last cell. You need no list of combinations.
lesson-cage-bounds-mistake = Using the same digit twice. Two cells of a cage with the same lowest candidate cannot both take it, so one of them takes the next.

lesson-cage-arrangement-what = A combination must also fit the candidates: each of its digits needs a cell of its own. Remove a candidate if no combination can be completed around it.
lesson-cage-arrangement-more = In a cage of two cells, each digit has one partner, and goes if the other cell cannot take that. In a larger cage, a combination is out if two of its digits fit only in the same cell.
lesson-cage-arrangement-spot = In a cage of two cells, check that each candidate has its partner in the other cell. In a larger cage, start from the cell with the fewest candidates, and drop the combinations that offer it nothing.
lesson-cage-arrangement-mistake = Removing a candidate because one combination fails with it. It stays as long as any other combination can use it in that cell.

lesson-innies-outies-what = The rule of 45 can leave several cells over, all inside the houses or all outside. Their total is known, so they form a hidden cage. Use it like a printed one.
lesson-innies-outies-more = It works for several houses at once: two make 90, and three make 135.
lesson-innies-outies-spot = Try single houses, then runs of rows or columns and groups of boxes. The best leftovers have two or three cells and a total that is very low or very high. If the innies tell you nothing, try the outies of the same houses.
lesson-innies-outies-mistake = Assuming that the digits of a hidden cage must differ. Cells that share no row, column, box or printed cage may hold the same digit.

lesson-cage-split-what = When you know the total of part of a cage, you know the total of the rest. The cage then works as two hidden cages.
lesson-cage-split-spot = Look for a house, or a group of houses, whose border is crossed by just one large cage. Look also for a hidden cage that you found earlier and that lies inside another cage.
lesson-cage-split-mistake = Forgetting that the parts are still one cage. A digit used in one part cannot appear in the other.

lesson-cage-house-overlap-what = When all the places for a digit in a house lie inside one cage, the cage must hold that digit. Its combinations without the digit are out, and so is the digit in any of its cells outside the house.
lesson-cage-house-overlap-spot = Look for a digit with two or three places left in a house, and check whether one cage, printed or hidden, surrounds them all. The digits 1 and 9 are the likeliest, since many sums shut them out.
lesson-cage-house-overlap-mistake = Overlooking a place for the digit in the house that lies outside the cage. A single one spoils the argument.

lesson-innie-outie-difference-what = The rule of 45 may leave some cells over inside a house while others stick out. Neither total is known, but their difference is, so each side limits the other.
lesson-innie-outie-difference-spot = Look for a house whose border is crossed by two or three cages, one nearly all inside and one nearly all outside. A large difference is the most useful. A difference of 0 between two cells makes them equal.
lesson-innie-outie-difference-mistake = Mixing up which side is larger. If the cages make more than the houses, the outies are larger; if they make less, the innies are.

lesson-cage-parity-what = Parity is whether a number is odd or even. If every cell of a sum but one is known to be odd or even, the total tells which the last one is.
lesson-cage-parity-spot = Look for cells whose candidates are all odd, such as 1 and 3, or all even, such as 2, 6 and 8. When they fill all but one cell of a cage, or of the cells that the rule of 45 leaves over, count the odd ones.
lesson-cage-parity-mistake = Counting the even cells. Only the number of odd cells matters.

lesson-blocked-combination-what = A combination is blocked if it would take the digits that a neighboring cell or cage cannot do without. Strike it out, and remove the digits that no other combination uses.
lesson-blocked-combination-spot = Compare cages that share a house and have few combinations. Check each combination against cells with two candidates as well: a cell that is 2 or 8 blocks any combination with both, if it sees their places.
lesson-blocked-combination-mistake = Blocking with a neighbor that does not see every place of those digits in the cage. If the cage can put one of them out of the neighbor's sight, the combination stands.

lesson-killer-subset-what = Two cages or cells in a house each need one of the same two digits. Between them they use both, so the rest of the house loses those digits. The same goes for three or four digits.
lesson-killer-subset-spot = Learn what small cages always hold. In two cells, 5 and 6 each need 1 or 2, and 14 and 15 each need 8 or 9. Then look in the same house for another cage or cell with the same need.
lesson-killer-subset-mistake = Counting a cage that has even one combination with none of the digits, or one that could hold them outside the house.

lesson-hidden-killer-subset-what = Some digits of a house fit only in a few cages and cells, which have just enough room for them. Each must take its full share, so combinations with too few of the digits are out.
lesson-hidden-killer-subset-spot = Pick the highest or the lowest digits that a house still needs, and see which cages can take them. Count the most that each can hold. If the counts add up to exactly the number of digits, none has any slack.
lesson-hidden-killer-subset-mistake = Counting too little room. Check every combination of each cage, since one that holds two of the digits raises its count to two.
