ways-question = Few ways to fill it are left. What are they?
ways-listed = Its marks allow just { SPELL($count) } { PLURAL($count, "way", "ways") } to fill it. Read from { $start }: { $ways }.
ways-gist = There { PLURAL($count, "is", "are") } just { SPELL($count) } { PLURAL($count, "way", "ways") } to fill it.
ways-reason = No other mark is used.

blocked-way-question = Would some way to fill it take too much from the cells nearby?
blocked-way-with = With { A($digit) } in { $cell }
blocked-way-not = So { $cell } is not { $digit }.
blocked-way-without = With no { $digit } in { $cells }
blocked-way-has = So the { $noun } has { A($digit) }, in { $cells }.
blocked-way-ways = { $condition }, it could only be { $all }, read from { $start }.
blocked-way-gist = { $condition }, the { $noun } is blocked.
blocked-way-that = that
blocked-way-harm = But { $ways } would leave { $subject } { $lack }.

arrow-pill-question = How little, and how much, can its line make?
arrow-last-question = It has one empty cell left.
arrow-last-cell = Only { $cell } is empty, and { $equation }.
arrow-gist = The line makes { $bound }.
arrow-pill =
    { $has_placed ->
        [yes] With its placed digits, the line makes { $bound }, and so must the circle.
       *[no] The line makes { $bound }, and so must the circle.
    }
arrow-circle = <base cue>Its circle</base> is { $total }, so { $line } is { $left }.
arrow-line-gist = The line must make { $total }.

clue-equation-with-rest = Here { $equation }, so { $rest }.
clue-equation = Here { $equation }.

entropic-question = Which of its cells are low, middle and high?
entropic-idea = The groups take turns along it, so every third cell is in the same group.
digit-group =
    { $group ->
        [low] low
        [middle] middle
       *[high] high
    }
so-it-is = { $fact }, so it is { $group }.
entropic-gist = { $cell } is { $group }.
entropic-alike = Counting in threes, { $cells } { PLURAL($cells, "is", "are") } { $group } too.
entropic-unlike = { $cells } { PLURAL($cells, "is", "are") } not { $group }.

cornered-nudge = One digit has few places left in { $house }. What do they all rule out?
cornered-needs = { $house } needs { A($digit) }, in { $spots }. Watch { $target }.
they-are = they are { $relation }
cornered-same-cell = If { $cell } is { $digit }, it is not { $lost }.
cornered-case = If { $cell } is { $digit }, { $target } is not { $lost }: { $why }.
cornered-reason = One of those must be so.

leftovers-nudge = Compare { $lines } with { PLURAL($lines, "the region that fills most of it", "the regions that fill most of them") }.
leftovers-lines =
    { $count ->
        [1] { $lines } holds each digit once.
       *[other] { $lines } hold each digit { SPELL($count) } times.
    }
leftovers-regions =
    { $count ->
        [1] So does <focus cue>this region</focus>.
       *[other] So do <focus cue>these { SPELL($count) } regions</focus>.
    }
leftovers-take-away = Take away <focus cue>what they share</focus>, and the leftovers hold the same digits: { $own } on one side, { $theirs } on the other.
leftovers-gist = Both sets of leftovers hold the same digits.
leftovers-reason = There is no { $missing } in { $theirs }, so there is none on the other side.

line-at-ends =
    { $count ->
        [1] At the other end, { $facts }.
       *[other] At its ends, { $facts }.
    }
line-along = On the line, { $facts }.
line-whatever =
    { $count ->
        [1] Whatever the other end is, { $follows }.
       *[other] Whatever its ends are, { $follows }.
    }
line-inner = the cells along it can only be { $digits }
line-inner-gist = The line can only hold { $digits }.
line-inner-question = What do its ends leave for the cells along it?
line-end-must-be = { $end } must be { $digits }
line-take-end = Take the end at { $end }.
line-room = { $cells } all differ, so its ends must leave { SPELL($count) } digits.
line-room-among = { $cells } all differ, so its ends must leave { SPELL($count) } digits out of { $options }.
line-end-question = What room must its ends leave for the line?

neighbors-nudge = What can the neighbors of { $cell } not be?
neighbors-barred = So { $lost } cannot go there.
neighbors-would-empty = { $lost } there would leave { $cell } no digit.
neighbors-beside = { $cells } { PLURAL($cells, "lies", "lie") } beside it, and { $rule }.

partners-question = What does one cell leave for its partner?
partners-never-question = Which digits can never be there?
partners-greater = { $greater } is the greater, so it is never 1, and { $smaller } is never { $highest }.
partners-whisper = No digit is that far from { $middle }, so { $middle } is never on a whisper.
partners-no-pair = No two digits fit { A($noun) }.
partners-always = { A($noun) } is always { $pairs }.
partners-only-left = Of the candidates in { $cell }, that leaves only { $digit }.
partners-palindrome-twin = its twin on the palindrome, { $target },
partners-clone-twin = its twin in the clone, { $target },
partners-greater-cell = the greater cell, { $target },
partners-smaller-cell = the smaller cell, { $target },
partners-by-clue = by the { $noun }, { $target }
partners-must-be = { $fact }, so { $target } must be { $digits }.
partners-cannot-be = { $source } cannot be { $wanted }, so { $target } cannot be { $digits }.
partners-last = Only { $digit } is left there.

cell-is = { $cell } is { $digit }
leaves-cell-only = That leaves { $cell } only its { $digit }.

quadruple-needs =
    { $is_begun ->
        [yes] It still needs { $digits }
       *[no] It needs { $digits }
    }
quadruple-only-cells = { $needs }. Only { $cells } can take the { $digit }s.
quadruple-question = Where can its digits go?
quadruple-full = { $needs }, which leaves no room for another digit.
quadruple-full-question = Is there room for any other digit?
quadruple-its-cells = its cells

region-sum-question = Compare two of its parts.
region-sum-equal =
    Its parts in { $one } and { $other } are equal: { $equation }{ $is_news ->
        [yes] , so { $rest }.
       *[no] .
    }

renban-question = Which runs of digits can still fill it?
renban-no-run = no run fits
renban-runs = the run is { $listed }
renban-missing = None of its cells can be { $digits }, so { $left }.

ways-unordered = In some order, it is { $ways }
ways-ordered = Read from { $start }, it is { $ways }

rule45-only-digit = Only { A($digit) } in { $cell } helps to make that.
rule45-to-make = To make that, { $kept }.
rule45-doubled = By the arrow, { $line } = { $circle }{ $less }, so the circle counts twice: { $equation }.
rule45-other-marks = Their other marks cannot make that.

sandwich-other-end-question = From one end, how far away can the other be?
sandwich-length-question = How many cells does its sum take, and where does that let its ends be?
sandwich-impossible = Nothing makes { $sum }.
sandwich-empty = With a sum of 0, the ends lie side by side.
sandwich-lengths = A sum of { $sum } takes { $lengths } { PLURAL($lengths, "cell", "cells") }.
sandwich-between = Only 2 to { $highest } can lie between them.
sandwich-call-ends = Call the { $ends } its ends.
sandwich-no-room = From { $cells }, there is no room for that and the other end, either way.
sandwich-other-end =
    { $is_supposed ->
        [yes] If { $end } were an end, the other would be { $other }.
       *[no] { $end } is an end, so the other is { $other }.
    }
sandwich-unable = But { $unable } cannot be the other end, { $missing }.
sandwich-with-end = With { $other } as the other end, { $misfit }.
sandwich-no-end = So { $end } is no end.
sandwich-no-other-end = No other cell is an end.
sandwich-rest-misfit = the rest of the line could not be filled
sandwich-inside-misfit = { $inside } would have to be { $fillings }, which the digits and marks of the line do not allow
sandwich-filling-question = Which digits can lie between its ends, and which must stay outside?
sandwich-side-by-side = side by side
sandwich-all-that-fits = and all that fits <second cue>between them</second> is { $fillings }
sandwich-ends =
    { $count ->
        [1] Its ends, the { $crusts }, can only be in { $ends }, { $between }.
       *[other] Its ends, the { $crusts }, can lie in { SPELL($count) } ways. They may be in { $ends }, { $between }.
    }
sandwich-other-ends = Or they are in { $ends }, { $between }.
sandwich-filling = The filling is { $filling }.
sandwich-ways = The sandwich can be made in { $count } ways.
sandwich-reason = Those digits lie between the ends, and all others outside.
sandwich-length = { SPELL($count) }
sandwich-off-grid = off the grid

equivalence-corners = the corners
equivalence-ring = the ring
first-set = the first set
second-set = the second set
equivalence-phistomefel = Phistomefel Ring
equivalence-nudge = Compare { $columns } with { $others }.
equivalence-four-times = { $columns } hold every digit four times. So do { $others }.
equivalence-take-away = Take away the cells that both have. Then { $one } and { $other } still hold the same 16 digits.
equivalence-gist = The two sets hold the same digits.
equivalence-digits = To match { $other }, the empty cells of { $own } must be { $missing }.
equivalence-known-sums = known sums
equivalence-totals = So their totals are equal. Placed digits and { $sums } make { $one } in { $first }, and { $other } in { $second }.
equivalence-cancel = So their totals are equal. Cancel the placed digits and the { $sums }.

thermo-length-question = How much room does each cell have to leave for the others?
thermo-cell-question = One of its cells limits those above or below it.
thermo-range = { $cell } is { $low } to { $high }
thermo-length-first =
    It has { SPELL($count) } cells, and each must leave a digit for every cell below it and above it.
    { $ranges }.
thermo-length =
    It has { SPELL($count) } cells, so:
    { $ranges }.
thermo-gist = Digits rise through { SPELL($count) } cells.
thermo-limits =
    { $cell } is { $digit }. { $is_above ->
        [yes] Above it, { $limits }.
       *[no] Below it, { $limits }.
    }

whisper-partner-question = Some digits have only one partner. Can they stand between two cells?
whisper-between = { $cell } lies between { $sides }. If it were { $digits }, both would have to be the same digit, { $partners }.
whisper-equal = { $sides } would be equal.
whisper-differ = But they are { $relation }, so they differ.
whisper-polarity-question = Which of its cells are low, and which high?
whisper-idea = Two low digits ({ $low }) are too close, and so are two high ones ({ $high }). So its cells alternate low and high.
whisper-gist = The cells alternate, and { $cell } is { $pole }.
whisper-side = { $cells } { PLURAL($cells, "is", "are") } { $pole }

x-sum-length-question = How many cells can make its sum?
x-sum-misfit-question = Can each of its first cell's marks make the sum?
x-sum-length =
    { $first } counts the cells, and is one of them. Only { $counts } can start a sum of { $sum }{ $is_plain ->
        [yes] .
       *[no] , as in { $examples }.
    }
x-sum-order = The first digit comes first, and the others in any order.
x-sum-ways = With the line's marks, { $sum } can only be { $listed }.
x-sum-gist = It is { $listed }.
x-sum-reason = The rest of the line takes the other digits.
x-sum-with = With { $count } in { $first }, the sum would be { $listed }.
x-sum-misfit-gist = With { $count } in { $first }, no way fits.
x-sum-misfit =
    { $count ->
        [1] That does not fit the line's marks.
       *[other] None of those fits the line's marks.
    }

together-title-one = { $kinds } with Its Neighbors
together-title = { $kinds } Together
together-counted =
    { $count ->
        [1] the { $noun }
       *[other] the { SPELL($count) } { $noun }
    }
together-at = { $clues } at { $cell }
together-half =
    { $is_new ->
        [yes] The circle, { $circle }, equals the rest of the cage, so it is half of { $total }.
       *[no] The circle is half of { $total }.
    }
together-sets = In some order, they can only be { $listed }.
together-left-for = { $digits } for { $cell }
together-place = place { $placed }, which leaves { $left }
together-needed = Every way has { $needed }, so { PLURAL($needed, "it", "each") } leaves <target cue>the cells that see all its places</target>.
together-take-where = Take { $names }, where { $rule }.
together-take = Take { $names } together.
together-question = What can fill them?
together-marks-allow = In the order { $cells }, their marks allow only { $left }.
together-ways = In the order { $cells }, they can only be { $ways }.
together-narrowed = { $cell } cannot be { $lost }, which leaves { $left }.
together-marks-leave = The marks there leave only { $left }.
