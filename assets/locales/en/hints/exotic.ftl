fireworks-cross = { $lines } cross at { $corner }, in { $block }. Outside that { $noun }, they can have { $digits } only in { $wings }.
fireworks-corner = If one of those digits is in neither cell, both lines need it inside { $block }. A { $noun } holds it only once, so it is in { $corner }, the one cell on both lines.
fireworks-places = So each of { $digits } is in { $cells }.
fireworks-name =
    { $count ->
        [1] Triple Fireworks
       *[other] Quadruple Fireworks
    }
fireworks-nudge = Follow { $lines } out of a box where they cross. Several digits escape to the same cells.
fireworks-idea = The idea: each of { $digits } has to be in one of <focus cue>these { SPELL($count) } cells</focus>, which leaves those cells no room for another digit.
fireworks-reason = That is { SPELL($count) } digits for the { SPELL($count) } cells { $cells }, so those cells hold nothing else.

sk-loop-arm = { $arm } { PLURAL($arm, "has", "have") } only { $digits }. Count { $counted } with { $line }.
sk-loop-rest = Count the rest, { $digits }, with { $block }.
labelled = { $label }: { $value }.
sk-loop-supply = A { $noun } holds a digit only once, so { $digits } fill at most { SPELL($supply) } cells.
sk-loop-counted = the digits counted with a { $noun }
sk-loop-trial = Suppose { $cell } were { $digit }. Then { $house } could not give its { $digit } to the ring, which would have { $digit_count } digits for { $cell_count } cells: a contradiction.
sk-loop-nudge = <focus cue>{ SPELL($count) } cells</focus> in { $blocks } form a ring. Count the digits that could fill them.
sk-loop-idea =
    <focus cue>{ SPELL($count) } cells</focus> in { $blocks } form a ring.
    The idea: its four lines and four boxes have only just enough digits to fill it, and cannot spare one.
sk-loop-total = The ring has no other candidates, and { $from_lines } + { $from_boxes } is only just enough for its { SPELL($count) } cells.
sk-loop-gist = The ring has only just enough digits for its { SPELL($count) } cells.
sk-loop-reason = So each of those lines and boxes has its counted digits in the ring, and nowhere else.

exocet-placed = { $cell } (already { $digit })
exocet-no-places = Those outer cells have no place for { $needed }.
exocet-places =
    In those outer cells, the <fin cue>places for { $needed }</fin> all lie in { $cover }, with room for only { SPELL($count) }.
    { $list }
exocet-inside = Three are needed, and at most two fit outside. So each of { $digits } is in one of <second cue>the nine cells where { $crosses } cross { $band }</second>.
exocet-seen = Take either digit that ends up in the base. It cannot be in { $seen }, which share { $houses } with the base.
exocet-already = { $cell } is already { $value }.
exocet-companions =
    Nor can it be in { $cells }.
    { $list }
exocet-targets = That leaves <focus cue>the targets, { $targets }</focus>. The base has two different digits, and each needs a target, so the targets hold the very same two.
exocet-unmatched = Neither target can be { $digits }, so the base cannot.
exocet-nudge = Whichever two digits go in { $base } must appear again in two particular cells of { $band }.
exocet-idea =
    { $base } hold two of { $digits }. Call them the base.
    The idea: the same two digits must come again in { $targets }, the targets.
exocet-crosses = { $crosses } run through the targets and past the base. Together they need three of every digit. Count how many fit in <second cue>their cells outside { $band }</second>.
exocet-gist = { $targets } hold the same two digits as { $base }.
exocet-target-digits = A target can only be { $digits }, like the base.

tridagon-gist = The twelve cells cannot be filled with { $digits } alone.
tridagon-guardians = All four cases fail, so one of the twelve holds another digit. That can only be { $extras }, in { $guardians }.
tridagon-nudge = In each of { $blocks }, <focus cue>three cells</focus> on a diagonal have nearly the same candidates. Could three digits fill them all?
tridagon-idea =
    The idea: { $digits } alone cannot fill <focus cue>these twelve cells</focus>.
    { $list }
tridagon-extras = Apart from <fin cue>the { $extras } in { $guardians }</fin>, they have no candidates but { $digits }.
tridagon-suppose = Suppose all twelve held only { $digits }. Each box would use all three. Whatever their order in { $first }, call them { $letters }.
tridagon-cases = Two ways for each box make four cases. Try to fill { $last } in each.
tridagon-neighbor =
    { $block } shares its { $lines } with { $other }, so { $barred }.
    From top to bottom, that leaves { $one_way } or { $other_way }.
tridagon-case = Case { $number }: { $upper } in { $upper_block }, and { $lower } in { $lower_block }.
tridagon-sees = { $cell } sees { $one } in { $above } and { $other } in { $beside }.
tridagon-contradiction = Both must be { $letter }, in one box: a contradiction.
