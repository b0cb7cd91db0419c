html-solution = The solution
html-partial = As far as it goes
html-title = { $title }: a walkthrough
html-titles = { $count } { PLURAL($count, "walkthrough", "walkthroughs") }
by-author = By { $author }
html-puzzle = The puzzle
html-out-of-effort = Search reached its effort limit before the end.
html-solved = The puzzle is already solved.
html-singles = Singles alone solve it.
html-summary = It takes { $count } { PLURAL($count, "step", "steps") } besides singles. Step { $number } ({ $name }) cracks the puzzle.
html-key-cell = r2c3 is the cell in row 2 and column 3.
html-key-colors = Words have the color of what they name in the picture.
html-key-removed = A candidate in a red ring, struck through, is removed.
html-key-marks = A cell with more than { SPELL($most) } candidates shows them only where they matter.
html-solid = solid
html-key-strong = A strong link: if one end is false, the other is true.
html-dashed = dashed
html-key-weak = A weak link: if one end is true, the other is false.
html-dotted = dotted
html-key-summed = A sum decides one end from the other.
count-singles = { $count } { PLURAL($count, "single", "singles") }

legend-lettered-cages = Cages with the same small letter are one cage.
legend-sukaku = Each cell takes one of its small digits.
legend-diagonal = along a marked diagonal
legend-gray-line = along a gray line
legend-shaded = in a shaded region
legend-capitals = among cells with the same capital
legend-course =
    { $has_circle ->
        [yes] { $clue } runs from the circle { $circle } through { $cells }.
       *[no] { $clue } runs through { $cells }.
    }

print-no-answer = no answer is printed for "{ $title }": { $why }
print-findings = hidden cages and struck combinations are not printed
print-font = the PDF's font lacks characters of { $changed }, which svg can show
print-killer = Killer Sudoku
print-sudoku = Sudoku

count-puzzles = { $count } { PLURAL($count, "puzzle", "puzzles") }

n-of-count = { $number } of { $count }
print-solution = Solution
print-not-solved = Not solved
