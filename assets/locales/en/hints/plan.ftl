listing-using = { $location }, using { $cells }

location-on = on { $clue }
location-from = from { $cell }
location-in = in { $place }

opens-next = This opens up: { $name } { $location }.
opens-later = This helps toward a later step: { $name } { $location }.
opens-finished = This finishes the puzzle.
opens-singles-finish = From here, singles finish the puzzle.
opens-no-single = No single follows from it yet.
opens-one-single = A single then gives one more digit.
opens-singles = Singles then give { $gained } more digits.

recall-noted = You have noted { $noted }, so { $denials }.
recall-sums = By { PLURAL($count, "its sum", "their sums") }, { $limits }.

scan-hard = This step is hard to follow without marks. <focus cue>The marks that it uses</focus> are drawn in for you.
scan-where = Where can { $house } have { A($digit) }?

walkthrough-toward = Toward { $cell } = { $digit }
walkthrough-toward-digit = Toward a digit
walkthrough-crux = This one cracks the puzzle.
walkthrough-step = { $goal }: step { $number } of { $count }.
walkthrough-single = Single { $number } of { $count }.
