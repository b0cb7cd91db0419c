card-ways = { SPELL($size) } cells make { $sum } in { PLURAL($count, "just one way", "two ways") }.
card-ask = Write each digit that the cage can use.
card-wrong = { SPELL($size) } different digits cannot make { $sum } with that one.
card-answer = { $sum } is { $sums }.

correction-other-technique = That digit is right, but it takes another technique. Keep looking.
correction-does-not-follow = That digit does not follow.
correction-no-mark = That cell has no { $digit } to strike.
correction-other-reason = That one goes too, for another reason. Keep to this pattern.
correction-not-ruled-out =
    { $is_in_pattern ->
        [yes] That { $digit } is part of the pattern, and may be right.
       *[no] That { $digit } is not ruled out by this.
    }
correction-wrong-cell = Not that cell.
correction-try-another = Try another.
correction-wrong-house = That is { $house }.
correction-wrong-choice = Not that one.
correction-house-has = That { $noun } already has { $digit }.
correction-cell-sees = That cell already sees { $digit }.
correction-filled = That cell is filled already.
correction-has-its-digit = { $house } already has its { $digit }.
correction-places = { $house } has these { $count } { PLURAL($count, "place", "places") } for its { $digit }.

course-first-patterns = First patterns
course-one-digit = One digit at a time
course-wings = Wings and rectangles
course-larger-patterns = Larger patterns
course-sets = Sets and strange fish
course-hardest = The hardest puzzles
course-cages = Cages
course-inside-cage = Inside a cage
course-hidden-cages = Hidden cages
course-cages-and-houses = Cages and houses
course-cage-against-cage = Cage against cage
course-first-steps = First steps
course-small-grids = Small grids
course-pencil-marks = With pencil marks
course-more-peers = More that a cell sees
course-pairs = Cells and pairs
course-lines = Lines
course-sums = Sums
course-more-rules = More rules
course-further = Thinking further
course-idea = The idea
course-guided = With help
course-check = A short check
course-puzzle = A whole puzzle

drill-look-at-digit = Look at the { $digit }s.
drill-find-and-place =
    { $is_named ->
        [yes] Find it, and place its digit.
       *[no] Find the easiest step, and place its digit.
    }
drill-find-and-strike =
    { $is_named ->
        [yes] Find it, and strike one mark that it rules out.
       *[no] Find the easiest step, and strike one mark that it rules out.
    }
drill-pick-houses = Pick { $houses } where it happens.
drill-pick-region = Pick { $houses } where the rule of 45 leaves only a few cells over.
drill-pick-cells = Pick the pattern's { SPELL($count) } cells.
drill-pick-cage = Pick a cage where that helps now.
drill-these-cells = these cells
drill-where = Where can { A($digit) } go in { $place }?
drill-look-at-digit-in = Look at the { $digit }s of { $place }.

daily-title = Daily

ask-place = One digit is now certain. Place it.
ask-place-leftover = Work out the cell that is left over, and place its digit.
ask-pick-cell = Pick one of its cells.
ask-strike-one = Strike the mark that this rules out.
ask-strike-all = Strike the { SPELL($count) } marks that this rules out.
ask-strike-some = This rules out { $count } marks. Strike any { SPELL($some) }.
ask-total = What is { $sum }?
ask-combination = Which combination cannot fill { $cells }?
ask-places = Where can the { $digit } of { $house } go? Pick each cell.
ask-other-places = Where else can the { $digit } of { $house } go?
ask-group = { SPELL($count) } cells of { $house } have no marks but { $digits }. Pick them.
ask-forced-place = If { $condition }, where must the { $digit } of { $house } go?
ask-forced-digit = If { $condition }, what must { $subject } be?
ask-find = Find { $added } on the grid.

topic-rules = The Rules
topic-notation = Naming Cells
topic-pencil-marks = Pencil Marks
topic-killer-rules = Killer's Rules
topic-sums-by-heart = Sums by Heart
topic-mistake =
    The usual mistake:
    { $mistake }
topic-spot =
    To find one:
    { $spot }
