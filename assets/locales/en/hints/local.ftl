sum-at-least = { $cells } is at least { $least }
sum-at-most = { $cells } is at most { $most }
sum-gap = { $cells } cannot be { $total }
sum-struck = { $cells } cannot be { $total } in any combination that is left
sum-repeat = { $cells } cannot be { $total } without repeating a digit
so = So { $clause }.
because = { $reason }, so { $result }.
sum-takes-another = which takes another { $digit } where { $cell } sees it
sum-no-combination = which fits no combination that is left
sum-would-repeat = which would repeat a digit
sum-no-candidate = but has no such candidate
sum-unreachable = which the candidates cannot make
sum-exclusion = { $verdict }: { $others } would have to be { $totals }, { $trouble }.
sum-unused = So no cell here is { $digits }.
arrangement-question = Try each candidate of a cell. Can the rest still be filled?
arrangement-breaks-rule = { $verdict }: that would break the rule.
arrangement-no-choice = { $verdict }: no choice of candidates in { $others } would then keep the rule, since cells that see each other differ.

bounds-follows = { $reason }. So { $side } is { $bound } { $working }.
bounds-plain = So { $cell } is { $bound } { $total }.
bounds-alike = The same goes for { $cells }.
bounds-question = How little, or how much, can its cells hold?
only-left = That leaves only its { $digit }.

combination-others = the other { SPELL($count) }
combination-same-digit = { $cells } would both have to be { $digits }
combination-too-few-digits = { $cells } would have only { $digits } to share
combination-no-spot = { $digits } is not a candidate in { $cells }
combination-same-spot = { $digits } would both need { $spots }
combination-too-few-spots = { $digits } have only { $spots } to go in

lack-digit = no digit
lack-place = no place for { A($digit) }
lack-way = no way to be filled
lack-pair = the pair { $cells }
lack-neighbors = no digits that may be neighbors
lack-cell = { $cell } has no digit left
lack-other = { $subject } has { $lack }

min-max-cell = { $cells } is { $bound } { $limit }
min-max-lowest = { $cells } has no candidate below { $limit }
min-max-highest = { $cells } has no candidate above { $limit }
min-max-cells =
    { $is_open ->
        [yes] { $cells } make { $bound } { $sum }
       *[no] With the candidates left, { $cells } make { $bound } { $sum }
    }
min-max-all-differ = { $claim }, as their digits must differ
min-max-part-differs = { $part } differ
min-max-parts-differ = { $claim }, as { $parts }
at-least = at least
at-most = at most

outside-can-only-be = { $outside } { PLURAL($outside, "lies", "lie") } outside { $house }, but can only be { $digits }.
outside-lacks = { $outside } { PLURAL($outside, "lies", "lie") } outside { $house }, but { PLURAL($outside, "has", "have") } no candidate { $digits }.

required-goes-in = Its { $digits } { PLURAL($digits, "goes", "go") } in { $spots }.
required-lie-in = Those cells lie in { $houses }.
required-its-digits = Its { $digits } { PLURAL($digits, "is", "are") } in { $spots }
required-seen = { $confined }. { $victims } { PLURAL($victims, "sees", "see") } all those cells{ $how }.
required-confined = In { $cage }, { $digits } { PLURAL($digits, "fits", "fit") } only in { $spots }
required-cage-in-house = { $cage } lies in { $houses }, whose <target cue>other cells</target> cannot be { $any }.
required-clears = { $confined }, so <target cue>the rest of { $houses }</target> cannot be { $any }.
required-cage-seen = { $victims } { PLURAL($victims, "sees", "see") } all its empty cells.
required-both-have = Both have { $required }
required-all-have = They all have { $required }
required-matters = { $in_common }; { $digits } { PLURAL($digits, "matters", "matter") } here.
required-only-place = { $ways }. Only { $places } can take the { $digits }.
required-always = { $ways }. So it always has { $needed }, in { $places }.
required-sum = The sum needs { $needed } in { $places }, as otherwise { $failure }.
required-search = Try to fill it without { $needed } in { $places }: its other marks allow no way.
required-question = Is there a digit that it cannot do without?
required-question-one = Which digits can make its total?
required-title = Needs { $digits }
only-cell-can-take = Only { $cell } can take the { $digit }.
required-common-only-cell = { $in_common }, and only { $cell } can take the { $digit }.

rule45-nudge =
    Use the rule of { $rule } on { $houses }: compare what the digits there must make with { $has_clues ->
        [yes] the sums that clues give
       *[no] the cages
    }.
rule45-these = these { $noun }
rule45-one-house-first = { $houses } holds 1 to { $highest }, which add up to { $each }.
rule45-one-house = { $houses } totals { $each }.
rule45-houses-first = { $houses } each hold 1 to { $highest }, so they total { $count } x { $each } = { $total }.
rule45-houses = { $houses } total { $count } x { $each } = { $total }.
rule45-crossing = That counts { $twice } twice, where they cross.
rule45-cages-inside = The <base cue>{ PLURAL($count, "cage", "cages") }</base> inside { PLURAL($count, "makes", "make") } { $total }.
rule45-cages-inside-houses = The <base cue>{ PLURAL($count, "cage", "cages") }</base> inside { $there } { PLURAL($count, "makes", "make") } { $total }.
rule45-cages-covering = The <base cue>{ PLURAL($count, "cage", "cages") }</base> covering { $there } { PLURAL($count, "makes", "make") } { $total }.
rule45-cages-covering-part = { SPELL($count) } <base cue>{ PLURAL($count, "cage", "cages") }</base> covering part of { $there } { PLURAL($count, "makes", "make") } { $total }.
rule45-less-placed = Take off { $placed }, which { PLURAL($count, "lies", "lie") } outside: { $rest }.
rule45-placed-inside =
    { $place ->
        [there] Inside, { $placed } { PLURAL($count, "adds", "add") } { $total }.
        [elsewhere]
            { $count ->
                [1] Also inside is { $placed }.
               *[other] Also inside, { $placed } add { $total }.
            }
       *[crossing] { $placed } at the crossing, counted a second time, { PLURAL($count, "adds", "add") } { $total }.
    }
rule45-counted-twice = The houses count { $twice } twice, but the cages only once.
rule45-leaves = That leaves { $cells } = { $working }.
rule45-outies =
    { COUNT($cells) ->
        [1] Only { $cells } sticks out, so it is { $working }.
       *[other] Only { $cells } stick out, making { $working }.
    }
rule45-both-sides = { $innies } { PLURAL($innies, "is", "are") } left over inside, and { $outies } { PLURAL($outies, "sticks", "stick") } out.
rule45-difference =
    All other cells are in both totals, which differ by { $working }. { $total ->
        [0] So { $more } equals { $fewer }.
       *[other] So { $more } is { $total } more than { $fewer }.
    }
rule45-clue = By { $name }, { $line } = { $total }.
rule45-arrow = By { $name }, { $line } = { $circle }. Count that in its place.
rule45-arrow-less = By { $name }, { $line } = { $circle } - { $placed }. Count that in its place.
rule45-placed = the placed digits
