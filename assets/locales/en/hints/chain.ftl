link-lone-cell = { $options }. It sees the { $digit } in { $cells }{ $how }, so { $result }.
link-gist = If { $supposed }, then { $result }.
link-house = { $house } has just { SPELL($count) } other { PLURAL($count, "place", "places") } for { $needed }, so { $result }.
link-cage = Every combination left for { $cage } has { $needed }. The cage has just { SPELL($count) } other { PLURAL($count, "place", "places") } for it, so { $result }.
link-cell = { $options }, so it is { $digit }.
link-set = { $named }, in { $home }, can only be { $digits }.
link-set-result = the { $digit } can only go in { $places }
link-set-reason =
    With no place left for { $lost }, these { SPELL($count) } cells have just { $left }, and need { $count ->
        [2] both
       *[other] them all
    }. { $result }.
link-fish = A group's cells see each other, so it takes one { $digit } at most. The { SPELL($count) } { $digit }s now have only { SPELL($count) } groups left, one each, so { $result }.
link-in-particular = In particular, { $denied }.
link-same-cell = Being { $digit }, { $denied }.
link-seen = Then { $denied }: { PLURAL($count, "it", "they") } { $sees }.

link-fish-groups = { $lines } each need { A($digit) }. Their places for it fall into { SPELL($count) } groups: { $groups }.

chain-x-loop = X-Chain Loop
chain-x-advice = Follow one digit through the houses where it has just two places.
chain-xy-loop = XY-Chain Loop
chain-xy-advice = Follow cells with two candidates, each of which decides the next.
chain-alternating-loop = Alternating Loop
chain-alternating-advice = Follow a chain through cells with two candidates and digits with two places.
chain-grouped-loop = Grouped Loop
chain-grouped-advice = Follow a chain in which a digit's places within one box and line count as one.
chain-sets-loop = Loop with Sets
chain-sets-advice = Follow a chain that passes through a few cells with one digit to spare.

link-pair-beside = Beside that { $digit }, { $result }
link-pair-one-partner = That { $digit } has one partner left, so { $result }
link-pair-no-partner = { A($digit) } in { $cells } has no other partner, so { $result }
link-pair = Take { $one } and { $other }: { $rule }. { $why }.

chain-sums-name = Chain through Sums
chain-sums-advice = Follow a chain that passes through a sum, where one digit decides another.
chain-fish-name = Chain through a Fish
chain-fish-advice = Follow a chain that passes through lines that are almost an X-Wing or a Swordfish.
chain-clues-name = Chain through Clues
chain-clues-advice = Follow a chain that passes between two cells that a rule ties together.

cells-are-not = { $cells } { PLURAL($cells, "is", "are") } not { $digit }
chain-sees-all = { PLURAL($cells, "sees", "see") } all of those cells{ $how }
chain-sees = { PLURAL($cells, "sees", "see") } { $others }{ $how }

remote-pair-second = { $cell } sees { $before }{ $how }, so it takes the other digit.
remote-pair-same = { $cell } sees { $before }{ $how }, so it flips back to match { $first }.
remote-pair-different = { $cell } sees { $before }{ $how }, so it differs from { $first }.
remote-pair-nudge = Several cells have the same two candidates as { $start }. Follow them from one to the next.
remote-pair-idea = { $cells } can each only be { $low } or { $high }. The idea is to show that { $start } and { $last } differ, since { $in_sight }.
remote-pair-gist = Along the path, the cells take { $low } and { $high } by turns.
remote-pair-reason = So { $first } and { $last } hold { $low } and { $high } between them. { $in_sight }, and cannot be { $digits }.

chain-start = Start from { $start }.
chain-idea = The idea is to show that { $idea }.
chain-suppose-not =
    If { $claim }, we are done. So suppose <off cue>{ $count ->
        [1] it is not
        [2] neither is
       *[other] none is
    }</off>.
chain-since = { $claim }, since { $in_sight }
chain-or-digit = { $claim } or { $digit }
chain-or-else = { $one }, or else { $other }
chain-either-rules-out = { $claim }. Either rules out { $harm }
chain-false-idea = The idea is to show that { A($digit) } in { $victims } leads to a contradiction.
chain-contradiction = But we supposed that { $claim }. That is a contradiction.
chain-seen-contradiction = But we supposed that { $claim }, and { $victims } { $sees }. That is a contradiction.
chain-true-idea = The idea is to show that { $claim }, since anything else leads to a contradiction.
chain-proven = But we supposed that { $claim }. That is a contradiction, so { $result }.
chain-loop-idea = The idea is that <focus cue>these candidates</focus> form a loop, which can be filled in just two ways.
chain-closes = That closes the loop.
chain-loop-gist = The loop can be filled in just two ways, so each link has one true end.
chain-reversed = If instead { $first }, then { $last }, and so on backward, with every step reversed. So there are two ways: the candidates <on cue>ruled in</on> above are all true, or those <off cue>ruled out</off> are.
chain-either-way = Either way, { $reason }
chain-loop-set = Either way, { $set } go without { $one } or { $other }, so they use { $used }. That rules out { $victims }.
suppose = Suppose { $claim }.
chain-two-digits = { $cells } is { $own }, and cannot be { $lost }.
chain-is-or-sees = { $cell } either is { $own } or sees { A($seen) } in { $cells }{ $how }, and cannot be { $seen }.

link-partner-denied = { $statement }. { $wanted } in { $to } would need { $needed } in { $from }, so { $result }.
link-partner = { $statement }. The { $from } means that { $result }.
link-with-digit = With that { $digit }
link-without-digit = With no place left for { A($digit) }
link-ways-lack =
    { $count ->
        [1] That has no { $digit }, so { $result }.
       *[other] None of those has { A($digit) }, so { $result }.
    }
link-ways-have = { PLURAL($count, "That", "Each") } has { A($digit) }, which can only go in { $places }.
link-ways = { $premise }, { $relation } can only be { $listed }.
link-first-sums = First, { PLURAL($count, "a sum", "some sums") } that we will need.
