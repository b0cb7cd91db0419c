they-share = share { $home }
are-related = are { $relation }
aligned-same-digit = Not { $digit } as well: the two cells { $why }.
aligned-witness = Not { $other }: { $witness } can only be { $options }. It sees both { $both }, so it would have nothing left.
aligned-nudge = List the pairs of digits that { $both } could take. Which would leave another cell empty?
aligned-question = Look at { $both } together. If { $cell } were { $digit }, what could { $partner } be? Its candidates are { $digits }.
aligned-gist = If { $cell } were { $digit }, what could { $partner } be?
aligned-reason = So { $supposed } in { $cell } leaves no digit for { $partner }: a contradiction.

als-loop-name = ALS Loop
als-chain-advice = Follow sets of cells with one digit to spare, each of which decides the next.

als-xy-loop-name = ALS-XY-Wing Loop
als-xy-advice = Look for three sets of cells, each with one digit to spare, where each decides the next.

sue-de-coq-nudge = Start <base cue>where { $line } crosses { $block }</base>. Add cells from each house until you have as many cells as digits.
sue-de-coq-idea = The idea: <base cue>{ SPELL($count) } cells of { $line } and { $block }</base> have only just enough digits to fill them, so they use every one.
sue-de-coq-core = { $core } lie in both { $line } and { $block }. They can hold only { $digits }.
sue-de-coq-flank = From { $house }, add { $cells }, with only { $digits } as candidates.
sue-de-coq-twice = That leaves { $twice }, which can come twice: once in { $line } and once in { $block }.
sue-de-coq-no-repeats = Among these { SPELL($count) } cells, every place for { $line_digits } is in { $line }, and every place for { $block_digits } is in { $block }. So none of those digits can repeat.
sue-de-coq-count =
    The { SPELL($count) } cells need { SPELL($count) } digits, and there are just { SPELL($count) }: { $all }{ $has_twice ->
        [yes] , with { $twice } counted twice.
       *[no] .
    } Every one of them is used.
sue-de-coq-gist = The { SPELL($count) } cells use every one of { $all }.
sue-de-coq-victims = So { $house } gets its { $digits } from these cells, and not from { $victims }.

als-xz-see-each-other = see each other{ $how }
als-xz-link =
    { $is_second ->
        [yes] Nor can they both use { $digit }.
       *[no] The two sets cannot both use { $digit }.
    } The first set can have it only in { $first }, and the second only in { $second }. Those cells { $why }.
als-xz-single = So one of the sets leaves out { $x }, and must use all its other digits. Whichever set it is, that includes { $digits }.
als-xz-single-gist = One of the two sets goes without { $x }, and so uses { $digits }.
als-xz-double = Each set can leave out only one digit. So one takes the { $x }, the other takes the { $y }, and both use all their other digits.
als-xz-double-gist = The two sets share out { $x } and { $y }, and use all their other digits.
als-xz-uses = { $set } uses its { $digit }, so { $result }
so-sentences = So { $rest }
als-xz-double-name = Doubly Linked ALS-XZ
als-xz-nudge = There is one digit to spare in { $set }. Find a second such set that competes with it for a digit.
als-xz-idea = The idea: two sets of cells each have one digit to spare, and compete for a digit. The set that goes without it must use all its others.

blossom-try-cell = Try each candidate of { $cells } on the cells that it sees.
blossom-try-house = Try each place for one digit of { $house } on the cells that it sees.
blossom-try-set = Try each digit of { $cells } on the cells that it sees.
blossom-same-result = They all rule out the same thing.
blossom-idea = The idea: one of a few cases must be true, and each of them rules out the { $victims }.
blossom-cell-stem = { $cells } must be { $digits }
blossom-house-stem = { $house } must have its { $digit } in { $places }
blossom-set-stem = { $cells } see each other and can hold only { $digits }. Just two of these digits are left out.
blossom-set-claim = So at least one of { $three } is used there
blossom-each-case = { $claim }. Take each case in turn.
blossom-denial = If { $case } is { $digit }, then { $lost } cannot be { $digit }, as they are { $link }.
blossom-petal = { $set } have no other place for { A($digit) }, and must use all their other digits. So { $result }.
blossom-direct-case = The remaining case is that { $cells } is { $digit } itself. In every case, { $result }.
blossom-other-digit-case = If { $cell } is { $other }, it is not { $digit }. In every other case, { $result }.
blossom-every-case = In every case, { $result }.
blossom-gist = Whatever the case, { $result }.
blossom-reason = { $victims } { PLURAL($victims, "sees", "see") } that { $digit } wherever it is, and cannot be { $digit }.
