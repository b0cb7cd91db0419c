link-neighbor-rule = the rule about neighbors

diagnosis-at = { $cause } (at { $cells })
diagnosis-total = the cages total { $total }, not { $due }
diagnosis-dead-end = nothing repeats, but the digits lead to a dead end
diagnosis-no-grid = no grid keeps all its rules
diagnosis-candidates = its candidates contradict each other
diagnosis-clues = its clues contradict each other, but only a long search shows how
diagnosis-after-singles = once the lone candidates are placed, { $cause }
count-cages = { $count } { PLURAL($count, "cage", "cages") }
count-clues = { $count } { PLURAL($count, "clue", "clues") }
count-givens = { $count } { PLURAL($count, "given", "givens") }
diagnosis-culprits =
    { $names } cannot { $count ->
        [1] be
        [2] both be
       *[other] all be
    } right

examine-subset = { $cells } use up { $held } between them
examine-fish = the { $digit }s of { $rows } and { $columns } make a fish
examine-third-place = { $house } has a third { $digit }, at { $cell }
examine-another-place = { $house } has another place for { $digit }, at { $cell }
examine-another-digit = { $cell } can also be { $digit }

meaning-breaks-solution = The setter's solution breaks that rule.
meaning-no-solution = With that rule, the puzzle has no solution.
meaning-usual = the { $noun } have their usual rule
meaning-claim = the { $noun } are { $clues }
meaning-outside = { $noun } outside the grid
meaning-signs = signs { $sign }

sum-error-thrice = { $cell } lies in three of those houses, so they make no plain sum.
sum-error-uncaged = Those houses cross in a cell that is in no cage, so they make no plain sum.
sum-error-nothing-left = Cages and digits fill those houses exactly, and leave nothing over.
sum-error-not-implied = No adding and subtracting of houses and cages gives the total of those cells.
sum-error-wrong = The houses and cages do not make that { $total }. Count again.
sum-error-no-candidate = That is right, but { $cell } has no such candidate: something on the grid is wrong.
sum-error-known = That is right, and is known already.
sum-error-too-large = That is right, but has too many cells to be of use as a cage.

typo-value =
    { $typed } { $is_probable ->
        [yes] is probably
       *[no] may be
    } { $meant }
typo-between =
    { $typed } { $is_probable ->
        [yes] probably belongs
       *[no] may belong
    } between { $cells }
typo-reversed =
    { $typed } { $is_probable ->
        [yes] is probably
       *[no] may be
    } the wrong way round
typo-shifted =
    the { $given } { $is_probable ->
        [yes] probably belongs
       *[no] may belong
    } in { $to }
typo-swapped =
    { $one } and { $other } { $is_probable ->
        [yes] probably have
       *[no] may have
    } each other's sums
typo-moved =
    { $cell } { $is_probable ->
        [yes] probably belongs
       *[no] may belong
    } to { $to }
typo-stray =
    { $clue } { $is_probable ->
        [yes] is probably not
       *[no] may not be
    } printed
typo-or = Or { $clause }.
typo-several = Several slips would explain it equally well, so check your source.

what-if-no-combination = no combination fits { $cage }

chain-claim =
    { $is_denial ->
        [yes] no { $digits } in { $cells }
       *[no] { $digits } in { $cells }
    }

chain-error-no-candidate = { $digit } is no candidate in { $cells }
chain-error-out-of-turn = strong and weak links must take turns
chain-error-too-long = a chain has at most { $most } nodes
chain-error-repeated = the chain ends there already
chain-error-both-possible = no weak link: different digits in different cells can both be true
chain-error-common-cell = no weak link: they have a cell in common, so both can be true
chain-error-out-of-sight = no weak link: { $one } and { $other } do not see each other
chain-error-unproven-sum = no strong link: houses and cages do not give { $sum }
chain-error-no-house = no strong link: no house holds both { $digit }s
chain-error-third-place = no strong link: { $house } has a third { $digit }, at { $cell }
chain-error-other-places = no strong link: { $house } can also have its { $digit } in { $cells }
chain-error-other-digits = no strong link: { $cell } can also be { $digits }
chain-error-unrelated = no strong link: they are different digits, and no cell, set or sum ties them
chain-error-unexpected = At character { $place }, { $expected } should come, but there is { $found }.
chain-error-cut-short = At character { $place }, { $expected } should come, but the line ends.
chain-error-false-link = At character { $place }, { $cause }.
chain-error-false-conclusion = Every link holds, but the chain does not rule out the { $candidate }.
chain-error-expected-link = '=' or '-'
chain-error-expected-digit = a digit from 1 to 9
chain-error-expected-cell = a cell such as r4c7
chain-error-expected-lines = lines such as r38
chain-error-expected-total = a total

link-by-fish = by the fish in { $lines }
link-by = by { $reason }
link-in-set = in the set
